//! Every screen of the experiments fits, passes axe-core, is translated, and works by keyboard and in forced colours.

use std::cell::RefCell;
use std::env;

use teratrias_arcade::ginkgo::{Tile, TowerKind};
use teratrias_game::Experiment::{Beat, Dolphin, Flappy, Ginkgo};
use teratrias_puzzle::{Direction, Language};
use teratrias_tests::{ArcadeGame, Device, Files, Key, Tab, Viewport};

use super::ginkgo::{self, Hand, Player};
use super::{beat, dolphin, flappy, open, silence};
use crate::language::expect_korean;

/// Calls `stop` on each screen, with its name.
fn walk(tab: &Tab, stop: impl Fn(&ArcadeGame, &str)) {
    let game = tab.enter(Flappy);
    stop(&game, "flappy start");
    game.click("help");
    stop(&game, "flappy help");
    game.seed(5);
    tab.press(Key::ENTER);
    game.load(&flappy::recorded(5, 9).0);
    game.pass(21.0);
    stop(&game, "flappy playing");
    game.await_screen("result");
    stop(&game, "flappy win");
    game.click("play");
    stop(&game, "flappy ready");
    game.await_screen("result");
    stop(&game, "flappy fail");

    let game = tab.enter(Dolphin);
    stop(&game, "dolphin intro");
    game.click("enter");
    game.pass(0.5);
    stop(&game, "dolphin loading");
    game.await_screen("menu");
    stop(&game, "dolphin menu");
    game.click("quit");
    stop(&game, "dolphin quit");
    game.click("cancel");
    game.seed(3);
    tab.press(Key::ENTER);
    game.load(&dolphin::recorded(3, 80.0).0);
    game.pass(72.0);
    stop(&game, "dolphin playing");
    game.click("pause");
    stop(&game, "pause");
    game.click("settings");
    stop(&game, "settings");
    game.click("back");
    game.click("resume");
    game.await_screen("result");
    stop(&game, "dolphin result");

    let game = tab.enter(Ginkgo);
    ginkgo::load(tab, &game, "5\n1 0\n-1 -1");
    stop(&game, "ginkgo menu");
    game.click("help");
    stop(&game, "ginkgo help");
    game.click("play");
    stop(&game, "ginkgo start");
    game.frames(1, 60);
    let player = Player {
        tab,
        game: &game,
        hand: Hand::Mouse,
    };
    player.build(7);
    game.pass(15.0);
    stop(&game, "ginkgo tower");
    game.frames(1, 60);
    player.choose(TowerKind::Sweeper);
    player.confirm_at(Tile::new(3, 3));
    stop(&game, "ginkgo refusal");
    game.await_screen("result");
    stop(&game, "ginkgo win");
    game.click("next");
    game.pass(36.0);
    stop(&game, "ginkgo level 2");
    game.await_screen("result");
    stop(&game, "ginkgo loss");

    let game = tab.enter(Beat);
    stop(&game, "beat songs");
    game.click("options");
    stop(&game, "beat options");
    game.click("calibrate");
    stop(&game, "beat calibration");
    for (song, seconds) in [(0, 53.0), (1, 31.2), (2, 53.0)] {
        let game = tab.enter(Beat);
        (0..song).for_each(|_| tab.press(Key::arrow(Direction::Down)));
        tab.press(Key::ENTER);
        game.load(&beat::TAPES[song].parse().expect("it is a tape"));
        game.pass(seconds);
        stop(&game, &format!("beat song {}", song + 1));
    }
    let game = tab.enter(Beat);
    ["play", "pause", "settings"]
        .into_iter()
        .for_each(|action| game.click(action));
    stop(&game, "beat settings");
    game.click("back");
    game.click("resume");
    game.await_screen("result");
    stop(&game, "beat loss");
    game.click("menu");
    game.pick(&Files::new(&[(
        "1.2",
        beat::OWN_CHART.replace("Chase", "추격").as_bytes(),
    )]));
    stop(&game, "beat own chart");
    game.click("play");
    game.await_screen("result");
    stop(&game, "beat win");
}

/// Notes the faults that were found under a condition, with a picture.
type Report<'walk> = &'walk dyn Fn(&str, Vec<String>);

/// Calls `check` on each screen, and at the end fails with all that was reported.
fn tour(tab: &Tab, check: impl Fn(Report)) {
    let album = env::var("TERATRIAS_ALBUM").ok();
    let faults = RefCell::new(Vec::new());
    walk(tab, |game, name| {
        if album.as_ref().is_some_and(|part| !name.contains(part)) {
            return;
        }
        check(&|condition, found| {
            let place = format!("{name} ({condition})");
            if album.is_some() || !found.is_empty() {
                game.frames(1, 1000);
                tab.screenshot(&place);
            }
            faults
                .borrow_mut()
                .extend(found.iter().map(|fault| format!("{place}: {fault}")));
        });
        // The pointer is placed by the layout of the last frame.
        game.frames(1, 1000);
    });
    assert!(faults.borrow().is_empty(), "{:#?}", faults.borrow());
}

fn phone(language: Language) -> Tab {
    silence(open(Device::phone(360, 640).speaking(language)))
}

/// Tries each of `frames`, and ends on a phone.
fn inspect(tab: &Tab, frames: &[Viewport], report: Report) {
    for &frame in frames {
        report(&frame.to_string(), tab.layout_faults(frame));
    }
    let faults = [tab.layout_faults(Viewport::PHONE), tab.axe_faults()];
    report(&Viewport::PHONE.to_string(), faults.concat());
}

/// Leaves the focus where it was, since the walk goes on by Enter.
fn keyboard_faults(tab: &Tab) -> Vec<String> {
    let mut faults = Vec::from_iter(tab.focus_fault());
    tab.evaluate::<()>("void (window.rest = document.activeElement)");
    faults.extend(tab.missed_by_tab());
    tab.evaluate::<()>("rest.focus()");
    faults
}

#[test]
fn in_english_by_keyboard_and_in_forced_colours() {
    let frames = [
        Viewport::new(320, 568),
        Viewport::new(844, 390),
        Viewport::new(768, 1024),
        Viewport::LAPTOP,
    ];
    let tab = phone(Language::English);
    tour(&tab, |report| {
        inspect(&tab, &frames, report);
        report("by Tab", keyboard_faults(&tab));
        tab.prefer(&[("forced-colors", "active")]);
        report("forced", tab.forced_colour_faults());
        tab.prefer(&[]);
    });
}

#[test]
fn in_korean_and_the_dark_around_a_notch_and_with_large_text() {
    let frames = [
        Viewport::new(320, 568),
        Viewport::new(844, 340).notched([0, 47, 21, 47]),
        Viewport::new(390, 844).with_large_text(),
    ];
    let tab = phone(Language::Korean);
    tab.prefer(&[("prefers-color-scheme", "dark")]);
    tour(&tab, |report| {
        inspect(&tab, &frames, report);
        expect_korean(&tab);
    });
}
