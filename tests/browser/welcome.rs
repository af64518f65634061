//! Arriving by link: warm-ups, and the way on into the game.

mod access;
mod notes;

use teratrias_game::elements::Element;
use teratrias_puzzle::{Direction, Level};
use teratrias_tests::{Device, Key, SavedGame, Stage, TINY, Tab, control, daily_level};

/// Today, in the tests. It has a belt, a crack and a Jump.
const EX_DAY: &str = "2027-01-15";

const INSTRUCTION: &str = "[data-instruction] b";

fn ex_daily() -> Level {
    daily_level(EX_DAY.parse().expect("it is a date"))
}

fn in_warm_up(name: &str) -> String {
    format!(".warm-up {}", control(name))
}

/// Does only what the lines say, finding each button by its words, until the room is cleared.
#[track_caller]
fn follow_by_touch(tab: &Tab, element: Element) {
    let room = format!("[data-warm-up={}]", element.name());
    // Each action is announced in other words than the last.
    let announced = format!("document.querySelector('{room} [data-announcer]')?.textContent");
    let progress = || tab.evaluate::<Option<String>>(&format!("{announced} ?? null"));
    tab.expect_shown(&room);
    loop {
        let (before, line) = (progress(), tab.text(INSTRUCTION));
        let way = |way: &Direction| {
            line.ends_with(&format!("Swipe {}.", format!("{way:?}").to_lowercase()))
        };
        if let Some(way) = Direction::ALL.into_iter().find(way) {
            tab.swipe(way);
        } else {
            let has_label = |it: &String| line.contains(&format!("“{}”", tab.text(it).trim()));
            let buttons = ["primary", "use"].map(in_warm_up);
            tab.tap(&buttons.into_iter().find(has_label).expect(&line));
        }
        if line.contains("Unlock") {
            return;
        }
        tab.wait("the next line", progress, |now| *now != before);
    }
}

#[test]
fn a_newcomer_warms_up_for_an_ex_daily_and_finds_the_attempt_as_it_was() {
    let (tab, level) = (Device::phone(360, 640).open("#/daily"), ex_daily());
    let solution = level.solution.as_ref().unwrap();
    let mut play = tab.expect_level(&level);
    tab.expect_attribute("data-offer", "basics crack belt jump");
    tab.expect_fit();
    play.by_touch(&solution[..1]);
    let mut before = tab.stored();

    tab.tap(&control("warm-up"));
    tab.expect_text(".warm-up .eyebrow", "1 of 4");
    tab.expect_fit();
    for element in Element::all_on(&level.board) {
        follow_by_touch(&tab, element);
    }
    tab.expect_absent(".warm-up, [data-offer], [data-assisted]");
    play.expect_board();
    let (mut after, mut save) = (tab.stored(), tab.save());
    let met = save.as_object_mut().unwrap().remove("met").unwrap();
    assert!(met.as_str().unwrap().starts_with("basics crack belt jump"));
    let earlier = before.remove("teratrias.save").unwrap();
    assert_eq!(save, earlier.parse::<serde_json::Value>().unwrap());
    after.remove("teratrias.save");
    assert_eq!(after, before);

    play.by_touch(&solution[1..]);
    tab.expect_attribute("data-result", "gold");
    tab.tap(&control("next-stage"));
    tab.expect_stage(&Stage::number(1));
}

#[test]
fn a_dead_end_begins_again_and_what_is_skipped_waits_in_the_menu() {
    let tab = Device::desktop().open("#/daily");
    tab.click(&control("warm-up"));
    tab.expect_text(INSTRUCTION, "Press the right arrow.");
    tab.press(Key::letter('n'));
    tab.expect_attribute("data-warm-up", "crack");
    tab.press_all(&[Key::arrow(Direction::Right); 3]);
    tab.expect_attribute("data-instruction", "dead-end");
    tab.fire_timeouts(1);
    tab.expect_shown(".warm-up [data-moves='0']");

    // Back leaves the offer standing, and Esc turns it down. No timer outlives its room.
    tab.press_all(&[Key::arrow(Direction::Right); 3]);
    tab.expect_attribute("data-instruction", "dead-end");
    tab.back();
    tab.expect_absent(".warm-up");
    tab.fire_timeouts(1);
    tab.expect_attribute("data-offer", "crack belt jump");
    tab.click(&control("warm-up"));
    tab.expect_shown(".warm-up");
    tab.press(Key::ESCAPE);
    tab.expect_absent(".warm-up, [data-offer]");
    assert_eq!(tab.save()["bookmark"], serde_json::Value::Null);
    tab.expect_level(&ex_daily());

    tab.reload();
    tab.click(&control("menu"));
    tab.expect_absent("[data-offer]");
    tab.click(&control("warm-up"));
    tab.expect_text(".warm-up .eyebrow", "1 of 4");
}

#[test]
fn only_what_was_never_cleared_or_declined_is_offered_and_never_against_the_clock() {
    let link = |terrain: &str| {
        let file = format!(r#"{{"terrain": ["..A{terrain}"], "items": ["@a..."]}}"#);
        file.parse::<Level>().unwrap()
    };
    let tab = Device::phone(360, 640).open("#/time-attack");
    tab.tap(&control("start"));
    tab.expect_shown("[data-announcer]");
    tab.expect_absent("[data-offer]");

    tab.go(&link("~.").to_link());
    tab.expect_attribute("data-offer", "basics ice");
    let run: teratrias_puzzle::Run = "rgrx".parse().unwrap();
    tab.expect_level(&link("~.")).by_touch(&run);
    tab.expect_shown("[data-result]");
    tab.go(&link("~%").to_link());
    tab.expect_text("[data-offer]", "New to you: Glue.");
    tab.tap(&control("no-warm-up"));
    tab.expect_absent("[data-offer]");
    tab.go(&link("%_").to_link());
    tab.expect_attribute("data-offer", "pit");

    tab.load_save(SavedGame::ClassicCleared);
    tab.go("#/daily");
    tab.expect_attribute("data-offer", "crack belt");
}

#[test]
fn a_shared_clear_invites_to_the_next_stage_and_the_daily() {
    let level: Level = TINY.parse().unwrap();
    let tab = Device::phone(360, 640).open(&level.to_link());
    let clear = || (tab.expect_level(&level)).by_keys(level.solution.as_ref().unwrap());
    clear();
    tab.expect_text(&control("next-stage"), "Stage 1");
    tab.tap(&control("daily"));
    tab.expect_level(&ex_daily());

    tab.load_save(SavedGame::GaveUp(11));
    tab.go(&level.to_link());
    clear();
    tab.tap(&control("next-stage"));
    tab.expect_stage(&Stage::number(12));
}

#[test]
fn help_on_a_phone_begins_with_touch_and_the_editor_names_its_brush() {
    let tab = Device::phone(360, 640).open("#/help");
    tab.expect_shown(".guide h2");
    assert_eq!(
        tab.text(".guide > section:first-of-type h2").to_lowercase(),
        "touch"
    );

    tab.go("#/editor");
    tab.tap("[data-brush='~']");
    tab.fire_timeouts(1);
    tab.expect_absent(".notice p");
    tab.expect_shown("[data-chosen-brush]");
    tab.expect_text("[data-chosen-brush]", "Brush: Ice");
}
