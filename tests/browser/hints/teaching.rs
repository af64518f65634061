//! What the game tells of ideas: in hints, in the review, after a gold and in the editor.

use teratrias_game::text::first_hints;
use teratrias_puzzle::{Idea, Ideas, Language, Level, Run};
use teratrias_solver::{Ban, Options, Solver, Work};
use teratrias_tests::{CANVAS, Device, Key, Site, Stage, Tab, control};

/// Stage 8 needs `relay`.
fn relay_stage() -> Stage {
    Stage::number(8)
}

/// The same board, as a file that claims another idea.
fn with_a_false_claim(stage: &Stage) -> Level {
    let mut level = Level::new(stage.level.board.clone());
    level.ideas = Idea::Pier.into();
    level
}

fn without_the_relay(stage: &Stage) -> Run {
    let board = &stage.level.board;
    let ban = Ban::new(board, Idea::Relay);
    let mut solver = Solver::with_ban(board.start(), Options::default(), ban);
    solver.advance(Work::MAX);
    solver.answer().solution.expect("there is a way round").run
}

fn marked_cells(tab: &Tab) -> Vec<String> {
    tab.evaluate(
        "Array.from(document.querySelectorAll('.clue'), it =>
             `${it.textContent}@${it.style.getPropertyValue('--x')},${it.style.getPropertyValue('--y')}`)",
    )
}

#[test]
fn on_a_shared_stage_each_press_gives_more_and_a_gold_tells_the_idea() {
    let stage = relay_stage();
    let level = with_a_false_claim(&stage);
    let host = Site::built().with_patient_coach().publish();
    let tab = Device::desktop()
        .visiting(host.path())
        .open(&level.to_link());
    let mut play = tab.expect_level(&level);
    tab.ask_for_hint();
    tab.expect_text("[data-hint=nudge]", "the idea: relay");
    tab.expect_shown("[data-assisted]");
    tab.expect_absent(".clue, .trail.advised");

    tab.press(Key::letter('h'));
    tab.expect_text("[data-hint=order]", "square, circle, triangle");
    assert_eq!(marked_cells(&tab), ["1@1,4", "2@4,5", "3@1,7"]);
    tab.press(Key::letter('h'));
    tab.expect_text("[data-hint=cell]", "put the circle key on the marked cell");
    assert_eq!(marked_cells(&tab), ["@2,4"]);

    // The mark stays on the way to it, and what has been told is not told again.
    play.by_keys(&stage.solution[..1]);
    tab.expect_attribute("data-step", stage.solution[1]);
    assert_eq!(marked_cells(&tab), ["@2,4"]);
    tab.press(Key::letter('h'));
    tab.expect_text("[data-hint=step]", "get the circle key");

    play.by_keys(&stage.solution[1..]);
    tab.expect_text("[data-insight=relay]", "put a key down");
    assert_eq!(tab.rects("[data-insight]").len(), 1);
}

#[test]
fn the_review_names_the_missed_idea_and_trying_from_there_is_help() {
    let stage = relay_stage();
    let run = without_the_relay(&stage);
    let host = Site::built().with_patient_coach().publish();
    let tab = Device::phone(360, 640)
        .visiting(host.path())
        .open(&stage.route());
    tab.expect_stage(&stage).by_keys(&run);
    tab.expect_shown("[data-result]");
    tab.expect_absent("[data-insight]");
    tab.tap(&control("review"));
    tab.expect_attribute("data-review", "complete");
    tab.expect_text(
        "[data-missed=relay]",
        "the better route puts the circle key down",
    );
    tab.expect_text(".comment", "the idea you missed is “relay”");
    tab.screenshot("missed");

    let position = &tab.attributes("[data-position]")["data-position"];
    let done = position.parse::<usize>().expect("it is a number") + 1;
    tab.tap(&control("step-on"));
    tab.expect_attribute("data-position", done);
    tab.tap(&control("try-from-here"));
    tab.expect_text("dialog", "marked as assisted");
    tab.tap(&control("confirm"));
    tab.expect_shown("[data-assisted]");
    tab.reload();
    let there = stage.level.board.replay(&run[..done]).state;
    tab.expect_attribute("data-moves", there.moves());
    tab.expect_shown("[data-assisted]");
}

#[test]
fn a_gold_in_the_campaign_has_the_stages_own_line() {
    let stage = Stage::number(1);
    let tab = Device::phone(360, 640).open(&stage.route());
    tab.expect_stage(&stage).by_keys(&stage.solution);
    tab.expect_text("[data-insight='1']", "round the pillar");
}

#[test]
fn the_editor_lists_and_exports_the_ideas_that_it_proves() {
    let host = Site::built().with_patient_coach().publish();
    let tab = Device::desktop().visiting(host.path()).open("#/editor");
    tab.expect_shown(CANVAS);
    tab.paste(&with_a_false_claim(&relay_stage()).to_json());
    tab.expect_text("[data-idea=relay]", "needs “relay”");
    tab.click(&control("menu"));
    let file = tab.download_by(&control("export")).1;
    let level: Level = file.parse().expect("it is a level");
    assert_eq!(level.ideas, Ideas::from(Idea::Relay));
}

#[test]
fn what_a_briefing_would_give_away_comes_with_the_first_hint() {
    let host = Site::built().with_patient_coach().publish();
    let tab = Device::phone(360, 640).visiting(host.path()).open("#/");
    for stage in Stage::all() {
        let Some(line) = first_hints::of_stage(stage.id) else {
            continue;
        };
        tab.play(&stage);
        tab.ask_for_hint();
        tab.expect_text("[data-hint=nudge]", line.get(Language::English));
    }
    tab.screenshot("hint");
}
