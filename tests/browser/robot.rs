//! The subject: what it holds, and how it reacts.

use teratrias_puzzle::{Action, Direction, Level, Run};
use teratrias_tests::{Device, Key, Rect, Tab};

const RIGHT: Action = Action::Move(Direction::Right);

fn level(terrain: &str, items: &str) -> Level {
    let file = format!(r#"{{"terrain": ["{terrain}"], "items": ["{items}"]}}"#);
    file.parse().expect("it is a level")
}

/// The face and the arms that are drawn, if the page has their symbols.
fn looks(tab: &Tab) -> Vec<String> {
    tab.evaluate(
        "[...document.querySelectorAll('.subject :is(.eyes, .arms, .grip) use')]
            .filter(it => it.getBoundingClientRect().width > 0).map(it => it.getAttribute('href'))",
    )
}

#[track_caller]
fn expect_looks(tab: &Tab, arms: &str, face: &str) {
    let wanted = [format!("#arms-{arms}"), format!("#face-{face}")];
    tab.wait(
        &format!("{wanted:?}"),
        || looks(tab),
        |seen| *seen == wanted,
    );
}

#[test]
fn every_item_is_held_on_both_hands_over_the_head_whichever_way_the_subject_faces() {
    let (terrain, items) = ("..........AB........", "@JBXKFab............");
    let level = level(terrain, items);
    // These give cells of 22 px and of over 50.
    for device in [Device::phone(448, 800), Device::desktop()] {
        let tab = device.open(&level.to_link());
        let mut play = tab.expect_level(&level);
        for _ in 0..7 {
            play.by_keys(&[RIGHT, Action::Get]);
            for way in Direction::ALL {
                // The edge of the board turns the subject without moving it.
                tab.press(Key::arrow(way));
                if matches!(way, Direction::Left | Direction::Right) {
                    play.expect_action(Action::Move(way));
                }
                let [cell, item, hands, eyes] =
                    [".subject", ".carried", ".grip use", ".eyes use"].map(|it| tab.rects(it)[0]);
                let middle = |it: Rect| it.left + it.width / 2.0;
                assert!((middle(item) - middle(cell)).abs() < 1.0, "{item:?}");
                assert!((middle(hands) - middle(item)).abs() < 1.0, "{hands:?}");
                assert!(hands.top < item.top + item.height * 0.7, "{hands:?}");
                assert!(item.top + item.height / 2.0 > cell.top, "{item:?}");
                assert!(item.top + item.height / 2.0 < eyes.top, "{item:?}");
            }
            play.by_keys(&[Action::Put]);
            tab.expect_absent(".carried, .grip");
        }
    }
}

#[test]
fn with_reduced_motion_a_reaction_stays_until_the_next_action() {
    let level = level(".~.%...A", "@...X.a.");
    let tab = Device::desktop().open(&level.to_link());
    let mut play = tab.expect_level(&level);
    tab.expect_shown("[data-announcer]");
    let steps = [
        ("r", "slide", "slide"),
        ("r", "strain", "strain"),
        ("r", "calm", "calm"),
        ("g", "grip", "calm"),
        ("x", "flinch", "flinch"),
    ];
    for (run, arms, face) in steps {
        play.by_keys(&run.parse::<Run>().unwrap());
        expect_looks(&tab, arms, face);
        tab.fire_timeouts(1);
        expect_looks(&tab, arms, face);
    }
    tab.press(Key::letter('z'));
    play.expect_undo();
    expect_looks(&tab, "grip", "calm");
    play.by_keys(&"rrx".parse::<Run>().unwrap());
    expect_looks(&tab, "daze", "daze");
}

#[test]
fn a_reaction_passes_by_itself_and_a_cheer_stays() {
    let level = level(".~.A", "@.a.");
    let tab = Device::desktop().animated().open(&level.to_link());
    let mut play = tab.expect_level(&level);
    tab.expect_attribute("data-par", 2);
    tab.expect_shown("[data-announcer]");
    tab.evaluate::<()>(
        "void (window.seen = [], new MutationObserver(([it]) => seen.push(it.target.dataset.reaction))
            .observe(document.querySelector('.subject'), {attributeFilter: ['data-reaction']}))",
    );
    play.by_keys(&[RIGHT]);
    let seen = || tab.evaluate::<Vec<String>>("seen");
    tab.wait("the slide to pass", seen, |seen| seen == &["slide", "calm"]);
    play.by_keys(&[Action::Get, RIGHT, Action::Use]);
    tab.expect_shown("[data-result]");
    tab.expect_still();
    expect_looks(&tab, "cheer", "cheer");
}
