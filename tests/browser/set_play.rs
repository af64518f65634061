//! Playing a set, and opening what other players send.

use teratrias_game::sets::{BUNDLED_SET, stage_address};
use teratrias_puzzle::{
    Challenge, Level, MarkedRun, Run, Sender, SetLink, SetResult, SetRules, StageSet, Text,
};
use teratrias_tests::{Device, Key, Tab, control};

const MARKUP: &str = "<img src=x onerror=struck=1>";

/// A corridor whose par is `number + 1`, with both notes.
fn room(number: usize) -> Level {
    let floor = ".".repeat(number);
    let file = format!(
        r#"{{"terrain": [".{floor}A"], "items": ["@a{floor}"], "budget": 6, "title": "Room {number}",
        "briefing": "Before {number}.", "debriefing": "After {number}."}}"#
    );
    file.parse().expect("it is a level")
}

/// A clear of that room which wastes two moves for each of `laps`.
fn run(number: usize, laps: usize) -> Run {
    let actions = format!("{}rg{}x", "rl".repeat(laps), "r".repeat(number));
    actions.parse().expect("it is a run")
}

fn marked(number: usize, laps: usize, assisted: bool) -> MarkedRun {
    let run = Challenge::new(&room(number).board, run(number, laps)).expect("it wins");
    MarkedRun { run, assisted }
}

fn set_of(rules: SetRules, stages: Vec<Level>) -> StageSet {
    StageSet::new(Some(Text::Plain("Friday hunt".into())), rules, stages).expect("it is a set")
}

fn hunt(hints: bool, blind: bool) -> StageSet {
    set_of(SetRules { hints, blind }, (1..=3).map(room).collect())
}

/// The results of a player who had help in the first room and left the second.
fn result_link(set: &StageSet, name: &str) -> String {
    set.to_result_link(&SetResult {
        name: name.parse().expect("it is a name"),
        runs: vec![Some(marked(1, 1, true)), None, Some(marked(3, 0, false))],
    })
}

fn card(number: usize) -> String {
    format!("[data-set-stage='{number}']")
}

#[track_caller]
fn clear(tab: &Tab, number: usize, laps: usize) {
    tab.expect_text(".play-title", &format!("Room {number}"));
    tab.expect_level(&room(number)).by_keys(&run(number, laps));
    tab.expect_shown("[data-result]");
}

#[track_caller]
fn expect_no_text(tab: &Tab, words: &str) {
    let text: String = tab.evaluate("document.body.textContent");
    assert!(!text.contains(words), "{words} is in {text}");
}

#[test]
fn the_bundled_set_is_played_from_the_title_to_its_results() {
    let set = teratrias_stages::set().unwrap();
    let tab = Device::phone(360, 640).open("#/");
    tab.tap(&control("bundled-set"));
    tab.expect_attribute("data-set-cleared", 0);
    tab.screenshot("set-page");
    tab.tap(&control("play-set"));
    tab.expect_shown("[data-offer]");
    for (index, level) in set.stages().iter().enumerate() {
        tab.expect_route(&stage_address(BUNDLED_SET, index));
        let mut play = tab.expect_level(level);
        play.by_keys(level.solution.as_ref().unwrap());
        tab.expect_attribute("data-result", "gold");
        tab.tap(&control("next"));
    }
    tab.expect_route(BUNDLED_SET);
    let total: u32 = set.stages().iter().filter_map(|level| level.par).sum();
    tab.expect_attribute("data-set-total", total);
    assert_eq!(tab.rects("[data-set-stage][data-medal=gold]").len(), 12);
    tab.expect_absent(&control("play-set"));
    tab.screenshot("set-finished");

    tab.tap(".strong[data-action=open-share]");
    tab.click(&control("player-name"));
    tab.press(Key::letter('m'));
    let sent = SetLink::read(&tab.shared_route()).unwrap();
    let runs = sent.result.unwrap().unwrap().runs;
    let sent_total: u32 = runs.iter().flatten().map(|it| it.run.moves()).sum();
    assert_eq!(sent_total, total);
}

#[test]
fn a_stage_survives_a_reload_and_the_title_leads_back_to_it() {
    let link = hunt(true, false).to_link();
    let tab = Device::desktop().open(&link);
    tab.click(&control("play-set"));
    tab.expect_text(".briefing", "Before 1.");
    clear(&tab, 1, 1);
    tab.click(&control("next"));
    let mut play = tab.expect_level(&room(2));
    play.by_keys(&run(2, 0)[..3]);
    tab.reload();
    play.expect_board();
    tab.back();
    tab.expect_route(&stage_address(&link, 0));

    tab.go("#/");
    tab.expect_text(&control("continue"), "Friday hunt");
    tab.click(&control("continue"));
    play.expect_board();

    let mut mended = Vec::from_iter((1..=3).map(room));
    mended[0].debriefing = Some(Text::Plain(MARKUP.into()));
    let other = tab.open_another(&set_of(SetRules::default(), mended).to_link());
    other.expect_text(".set-note", MARKUP);
    other.expect_text(&card(1), "4 moves");
    other.expect_absent(".set-page img");
    tab.bring_to_front();
    play.by_keys(&run(2, 0)[3..]);
    other.expect_attribute("data-set-total", 7);

    tab.go(&stage_address(&link, 3));
    tab.expect_text(".set-fault", "no stage 4");
}

#[test]
fn a_stage_can_be_skipped_but_later_notes_wait_for_it() {
    let link = hunt(true, false).to_link();
    let tab = Device::desktop().open(&stage_address(&link, 0));
    tab.click(&control("menu"));
    tab.expect_shown(&control("skip"));
    tab.expect_absent(&control("edit-copy"));
    tab.click(&control("skip"));
    tab.expect_text(".briefing", "until you clear stage 1");
    expect_no_text(&tab, "Before 2.");
    clear(&tab, 2, 0);
    tab.expect_text("[data-result]", "has a note for you");
    expect_no_text(&tab, "After 2.");

    tab.go(&link);
    tab.expect_text(".set-note", "once stage 1 is cleared");
    expect_no_text(&tab, "After ");
    tab.click(&card(1));
    clear(&tab, 1, 0);
    tab.expect_text("[data-result]", "After 1.");
    tab.click(&control("next"));
    tab.expect_text(".briefing", "Before 3.");
    tab.go(&link);
    tab.expect_text(".set-cards", "After 2.");
    expect_no_text(&tab, "After 3.");
}

#[test]
fn a_blind_set_counts_the_clear_that_was_handed_in() {
    let link = hunt(true, true).to_link();
    let tab = Device::desktop().open(&stage_address(&link, 0));
    clear(&tab, 1, 1);
    tab.go(&link);
    tab.expect_shown("[data-state=to-hand-in]");
    tab.expect_attribute("data-set-cleared", 0);
    tab.expect_absent("[data-medal]");
    expect_no_text(&tab, "Par 2");

    tab.click(&control("play-set"));
    clear(&tab, 1, 1);
    tab.click(&control("hand-in"));
    tab.click(&control("confirm"));
    tab.expect_attribute("data-result", "silver");
    tab.expect_text("[data-result] .figures", "2");
    tab.click(&control("retry"));
    clear(&tab, 1, 0);
    tab.expect_attribute("data-result", "gold");
    tab.go(&link);
    tab.expect_attribute("data-set-total", 4);
    tab.expect_text(&card(1), "Par 2 · Your best since: 2");
    tab.expect_attribute("data-medal", "silver");
}

#[test]
fn a_set_without_hints_has_none_and_help_seen_elsewhere_marks_its_clear() {
    let link = hunt(false, false).to_link();
    let tab = Device::desktop().open(&room(1).to_link());
    tab.ask_for_hint();
    tab.go(&stage_address(&link, 0));
    tab.expect_text(".play-title", "1 of 3");
    tab.expect_absent(&control("hint"));
    clear(&tab, 1, 0);
    tab.go(&link);
    tab.expect_text(&card(1), "Assisted");
}

#[test]
fn a_result_link_fills_the_table_and_a_damaged_one_still_opens_its_set() {
    let link = result_link(&hunt(true, false), MARKUP);
    let tab = Device::desktop().open(&link);
    tab.expect_text("h1", MARKUP);
    tab.expect_absent(".set-result img");
    tab.expect_text(&card(1), "4 moves");
    tab.expect_text(&card(1), "Assisted");
    tab.expect_text(&card(2), "Not cleared");
    tab.expect_attribute("data-set-total", 8);
    expect_no_text(&tab, "After ");
    tab.click(&control("table"));
    tab.expect_text("table", MARKUP);

    tab.go(&link[..link.len() - 3]);
    tab.expect_text(".set-fault", "cut short");
    tab.click(&control("play-set"));
    tab.expect_level(&room(1));
}

#[test]
fn a_result_on_a_blind_set_shows_no_count_unasked() {
    let tab = Device::phone(360, 640).open(&result_link(&hunt(true, true), "Mina"));
    tab.expect_attribute("data-set-cleared", 2);
    tab.expect_absent("[data-set-total]");
    expect_no_text(&tab, "4 moves");
    tab.tap(&control("show-counts"));
    tab.expect_text(&card(3), "4 moves");
    tab.tap(&control("open-set"));
    tab.expect_shown(&control("play-set"));
    tab.expect_absent(&control("table"));
}

#[test]
fn a_shared_stage_has_its_notes_and_its_senders_go_into_a_table() {
    let challenge = |name: &str| {
        let sender = Sender {
            name: name.parse().ok(),
            ..Sender::default()
        };
        let run = marked(2, 1, false).run.to_parameter();
        room(2).to_link_with_notes() + &run + &sender.to_parameter()
    };
    let tab = Device::desktop().open(&challenge("Mina"));
    tab.expect_text(".briefing", "Mina cleared this in 5 moves. Before 2.");
    tab.expect_attribute("data-par", 3);
    tab.go(&challenge(MARKUP));
    tab.expect_text(".briefing", MARKUP);
    clear(&tab, 2, 0);
    tab.expect_text("[data-result]", "After 2.");
    tab.click(&control("retry"));
    tab.click(&control("menu"));
    tab.click(&control("table"));
    tab.expect_text("table", "Mina");
    tab.expect_text("table", MARKUP);

    tab.go(&room(2).to_link());
    tab.expect_text(".briefing", "been here before");
    tab.go("#/my-stages");
    tab.click(&control("play"));
    tab.expect_text(".briefing", "Before 2.");
}

#[test]
fn a_hidden_solution_is_the_best_known_count_before_any_search() {
    let mut level = room(2);
    level.solution = Some(run(2, 3));
    let tab = Device::desktop().open("#/");
    tab.on_every_load("Worker = class extends EventTarget { postMessage() {} terminate() {} }");
    tab.reload();
    tab.go(&level.to_link_with_notes());
    tab.expect_text(".gauges", "Best known");
    tab.expect_text(".gauges", "9");
    tab.expect_absent("[data-hint], [data-assisted]");
}

#[test]
fn a_test_play_shows_the_notes_of_its_draft() {
    let tab = Device::desktop().open(&room(1).to_link_with_notes());
    clear(&tab, 1, 0);
    tab.go("#/my-stages");
    tab.click(&control("edit"));
    tab.click(&control("test"));
    tab.expect_text(".briefing", "Before 1.");
    clear(&tab, 1, 0);
    tab.expect_text("[data-result]", "After 1.");
}
