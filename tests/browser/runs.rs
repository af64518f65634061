//! Endless and Time Attack.

use teratrias_game::modes::Mode::{Endless, TimeAttack};
use teratrias_game::modes::{FIRST_DAY, FIRST_RESERVE, FIRST_TIME, Millis, PAR_BONUS, SKIP_COST};
use teratrias_puzzle::{Level, Run};
use teratrias_tests::{BOARD, Device, Key, SavedGame, Tab, control, slow_solution};

const TILES: &str = "main .board";

fn solution(level: &Level) -> &Run {
    level
        .solution
        .as_ref()
        .expect("a generated stage has a solution")
}

#[track_caller]
fn expect_meter(tab: &Tab, reading: &str) {
    tab.wait(reading, || tab.text("[data-meter]"), |seen| seen == reading);
}

#[track_caller]
fn expect_time(tab: &Tab, millis: Millis) {
    expect_meter(
        tab,
        &format!("{}:{:02}", millis / 60_000, millis / 1000 % 60),
    );
}

#[test]
fn endless_is_resumed_and_played_until_the_reserve_is_spent() {
    let tab = Device::desktop().open("#/");
    tab.click(&control("endless"));
    tab.expect_absent(&control("set"));
    tab.click(&control("start"));
    let first = tab.expect_generated(Endless, 1);
    let (opening, rest) = solution(&first).split_at(2);
    let mut play = tab.expect_level(&first);
    play.by_keys(opening);

    tab.go("#/");
    tab.reload();
    tab.click(&control("continue"));
    assert_eq!(tab.expect_generated(Endless, 1), first);
    play.expect_board();
    tab.press(Key::letter('h'));
    tab.press(Key::letter('z'));
    play.expect_undo();
    tab.expect_absent("[data-hint], [data-action=hint]");
    play.by_keys(&opening[1..]);
    play.by_keys(rest);

    let mut reserve = FIRST_RESERVE + 4;
    tab.expect_attribute("data-result", "gold");
    tab.press(Key::letter('r'));
    tab.expect_absent(&control("retry"));
    tab.click(&control("review"));
    tab.expect_shown(&control("own-run"));
    tab.expect_absent(&control("par-run"));
    tab.reload();

    let mut cleared = 1;
    while reserve >= 0 {
        let level = tab.expect_generated(Endless, cleared + 1);
        expect_meter(&tab, &reserve.to_string());
        let target = level.target().unwrap();
        let run = slow_solution(&level, target.budget + reserve.unsigned_abs());
        let mut play = tab.expect_level(&level);
        play.by_keys(run.as_ref().unwrap_or(solution(&level)));
        reserve += target.score(play.state().moves()).max(target.floor());
        cleared += 1;
        tab.click(&control("next"));
    }
    tab.expect_message("The reserve is spent");
    tab.expect_attribute("data-cleared", cleared);
    tab.expect_shown("[data-record]");
    tab.screenshot("result");
    tab.reload();
    tab.expect_text("[data-best=classic] dd", &cleared.to_string());
}

#[test]
fn an_ex_run_is_given_up_with_a_record_of_its_own_and_shared_without_a_clipboard() {
    let tab = Device::phone(360, 640).open("#/endless");
    tab.store(
        "teratrias.save",
        r#"{"format": 1, "results": {}, "ex_unlocked": true}"#,
    );
    tab.reload();
    tab.tap("[data-action=set][data-value=ex]");
    tab.tap(&control("start"));
    let level = tab.expect_generated(Endless, 1);
    tab.expect_attribute("data-campaign", "ex");
    tab.expect_level(&level).by_touch(solution(&level));
    tab.tap(&control("next"));
    tab.expect_generated(Endless, 2);
    for name in ["menu", "give-up", "confirm"] {
        tab.tap(&control(name));
    }
    tab.expect_text("[data-best=ex] dd", "1 at par");
    tab.expect_text("[data-best=classic] dd", "0 at par");

    tab.evaluate::<bool>(
        "delete Navigator.prototype.share && delete Navigator.prototype.clipboard",
    );
    tab.tap(&control("share"));
    tab.expect_message("selected");
    let selected = "(({value, selectionStart, selectionEnd}) =>
        value?.slice(selectionStart, selectionEnd) ?? '')(document.activeElement)";
    let text = tab.wait(
        "a selection",
        || tab.evaluate::<String>(selected),
        |text| !text.is_empty(),
    );
    assert!(text.contains("Endless (Ex)\nStages cleared: 1"), "{text}");
    assert!(text.ends_with("/games/teratrias/#/endless"), "{text}");
}

#[test]
fn time_attack_gains_and_loses_time_until_none_is_left() {
    let tab = Device::desktop().open("#/time-attack");
    tab.hold_clock(FIRST_DAY, "12:00");
    tab.press(Key::ENTER);
    let level = tab.expect_generated(TimeAttack, 1);
    expect_time(&tab, FIRST_TIME);
    for step in [33, 250] {
        tab.pass_time(2000, step);
    }
    expect_time(&tab, FIRST_TIME - 4000);
    tab.expect_level(&level).by_keys(solution(&level));

    tab.expect_generated(TimeAttack, 2);
    tab.click(&control("skip"));
    tab.expect_generated(TimeAttack, 3);
    tab.press(Key::letter('n'));
    tab.expect_generated(TimeAttack, 4);
    let left = FIRST_TIME - 4000 + PAR_BONUS - 2 * SKIP_COST;
    expect_time(&tab, left);

    tab.pass_time(left - 1000, 1000);
    expect_time(&tab, 1000);
    tab.pass_time(1000, 100);
    tab.expect_message("Time is up");
    tab.expect_attribute("data-cleared", 1);
    tab.click(&control("start"));
    tab.expect_generated(TimeAttack, 1);
    expect_time(&tab, FIRST_TIME);
}

#[test]
fn the_clock_never_leaps_and_stops_with_the_board_hidden() {
    let tab = Device::desktop().open("#/time-attack");
    tab.hold_clock(FIRST_DAY, "12:00");
    tab.click(&control("start"));
    let level = tab.expect_generated(TimeAttack, 1);
    let mut play = tab.expect_level(&level);
    play.by_keys(&solution(&level)[..2]);
    tab.pass_time(600_000, 600_000);
    let mut left = FIRST_TIME - 1000;

    let interruptions: [&dyn Fn(); 4] = [
        &|| tab.press(Key::ESCAPE),
        &|| _ = tab.evaluate::<bool>("dispatchEvent(new Event('blur'))"),
        &|| tab.reload(),
        &|| {
            ["#/help", "#/time-attack"]
                .into_iter()
                .for_each(|route| tab.go(route))
        },
    ];
    for interrupt in interruptions {
        interrupt();
        tab.expect_text("dialog[open] h2", "Paused");
        tab.expect_absent(TILES);
        tab.pass_time(5000, 500);
        expect_time(&tab, left);
        tab.click(&control("resume"));
        tab.expect_shown(TILES);
        play.expect_board();
        tab.pass_time(2000, 500);
        left -= 2000;
        expect_time(&tab, left);
    }
}

#[test]
fn a_worker_that_cannot_start_costs_no_time_and_is_tried_again() {
    let tab = Device::desktop().open("#/");
    tab.hold_clock(FIRST_DAY, "12:00");
    tab.evaluate::<()>("void ([window.RealWorker, window.Worker] = [Worker, undefined])");
    tab.click(&control("time-attack"));
    tab.click(&control("start"));
    tab.expect_text("[role=alert]", "could not be loaded");
    tab.expect_absent(BOARD);
    tab.pass_time(5000, 500);

    tab.evaluate::<()>("void (window.Worker = RealWorker)");
    tab.click(&control("try-again"));
    tab.expect_generated(TimeAttack, 1);
    expect_time(&tab, FIRST_TIME);
}

#[test]
fn two_tabs_share_one_run() {
    let tab = Device::desktop().open("#/endless");
    tab.click(&control("start"));
    let level = tab.expect_generated(Endless, 1);
    let (opening, rest) = solution(&level).split_at(2);
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);

    let other = tab.open_another("#/endless");
    play.switch_to(&other).by_keys(rest);
    other.click(&control("next"));
    other.expect_generated(Endless, 2);
    tab.bring_to_front();
    tab.expect_generated(Endless, 2);
    expect_meter(&tab, &(FIRST_RESERVE + 4).to_string());
}

#[test]
fn a_veteran_starts_higher_and_only_the_clears_count() {
    let tab = Device::desktop().open("#/endless");
    tab.expect_shown(&control("start"));
    tab.expect_absent(&control("start-at"));
    tab.load_save(SavedGame::AllCleared);
    tab.click("[data-action=start-at][data-value='7']");
    tab.click(&control("start"));
    let level = tab.expect_generated(Endless, 7);
    tab.reload();
    tab.expect_level(&level).by_keys(solution(&level));
    tab.expect_attribute("data-result", "gold");
    let reserve = (FIRST_RESERVE + 3).to_string();
    tab.expect_text("[data-result] .figures > :last-child", &reserve);
    tab.click(&control("next"));
    tab.expect_generated(Endless, 8);
    expect_meter(&tab, &reserve);
    for name in ["menu", "give-up", "confirm"] {
        tab.click(&control(name));
    }
    tab.expect_attribute("data-cleared", 1);
    let text = tab.shared_text();
    assert!(
        text.contains("cleared: 1, with 1 at par\nBegun at stage 7"),
        "{text}"
    );
}
