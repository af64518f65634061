//! Every screen and dialog outside the arcade games, and the way to each. A new one goes here.
//!
//! A screen may rely on what those before it left in the save.

use teratrias_game::practice::example;
use teratrias_game::sets::BUNDLED_SET;
use teratrias_puzzle::{
    Challenge, Direction, Idea, Level, MarkedRun, SetResult, SetRules, StageSet,
};
use teratrias_tests::{Key, SavedGame, Stage, TINY, daily_level, largest_level, slow_solution};

use super::tour::Step::{self, Choose, Clear, Click, Go, Link, Press, Script};
use super::tour::Tour;

/// The day of a tour. Its month needs six rows.
const TODAY: &str = "2027-05-31";

/// A clear of stage 8 that never puts a key down.
const WITHOUT_THE_RELAY: &str = "lgldlddrrdxullugldxrrrrglddlldlx";

pub fn of_a_new_player(tour: &Tour) {
    tour.tab
        .hold_clock(TODAY.parse().expect("it is a date"), "12:00");
    welcome(tour);
    first_visit(tour);
    // Before any link has put a table there.
    results(tour);
    links(tour);
    set_play(tour);
    editor(tour);
    failures(tour);
}

#[rustfmt::skip]
pub fn of_a_returning_player(tour: &Tour) {
    tour.tab.hold_clock(TODAY.parse().expect("it is a date"), "12:00");
    tour.load_save(SavedGame::GaveUp(11));
    cold(tour);
    tour.load_save(SavedGame::GaveUp(18));
    tour.visit("bad ending", "[data-ending=bad]", &[Go("#/ending")], &[]);
    tour.load_save(SavedGame::ClassicCleared);
    ex(tour);
    daily(tour);
    practice(tour);
    tour.load_save(SavedGame::ClassicCleared);
    runs(tour);
    tour.load_save(SavedGame::AllCleared);
    tour.visit("happy ending, Ex", "[data-ending=happy]", &[Go("#/ending/ex")], &[]);
    tour.visit("endless lobby, higher start", ".head-starts .note", &[Go("#/endless")], &[Choose("start-at", "7")]);
    another_device(tour);
    layouts(tour);
    tour.load_save(SavedGame::Damaged);
    tour.visit("damaged save", "[data-action=export-damaged]", &[Go("#/settings")], &[]);
}

fn solve(level: &Level) -> Step {
    let run = level.solution.clone().expect("it has a solution");
    Clear(Box::new(level.clone()), run)
}

#[rustfmt::skip]
fn welcome(tour: &Tour) {
    let daily = &[Go("#/daily/2027-01-15")];
    let right = Press(Key::arrow(Direction::Right));
    tour.visit("warm-up offer", "[data-offer]", daily, &[]);
    tour.visit("warm-up", ".warm-up", daily, &[Click("warm-up")]);
    tour.visit("cell note", "[data-note]", &[Go("#/stage/1")], &[Press(Key::letter('c')), right.clone(), right.clone(), right]);
}

#[rustfmt::skip]
fn first_visit(tour: &Tour) {
    let stage = &[Go("#/stage/1")];
    let first = Stage::number(1);
    let slow = first.slow_solution(first.target.par).expect("there is room to pace");
    let cleared = &[Go("#/stage/1"), Clear(Box::new(first.level), slow)];
    tour.visit("title", ".title", &[Go("#/")], &[]);
    tour.visit("stages", "[data-total]", &[Go("#/stages")], &[]);
    tour.visit("settings", ".settings", &[Go("#/settings")], &[]);
    tour.visit("reset", "dialog", &[Go("#/settings")], &[Click("reset")]);
    tour.visit("transfer", ".qr", &[Go("#/settings")], &[Click("transfer")]);
    tour.visit("transfer, cut link", ".arrival [role=alert]", &[Link("#/transfer/T0".into())], &[]);
    tour.visit("no such page", ".dead-end", &[Go("#/stage/99")], &[]);
    tour.visit("locked", ".dead-end", &[Go("#/stages/ex")], &[]);
    tour.visit("my stages, empty", ".my-stages", &[Go("#/my-stages")], &[]);
    tour.visit("experiments", ".hub", &[Go("#/lab")], &[]);
    tour.visit("ideas, none found", "[data-grasp=unknown]", &[Go("#/practice/ideas")], &[]);
    tour.visit("practice, drill", "[data-board]", &[Go("#/practice/double-blast")], &[]);
    tour.visit("endless lobby", ".rules", &[Go("#/endless")], &[]);
    tour.visit("time attack lobby", ".rules", &[Go("#/time-attack")], &[]);
    tour.visit("stage", "[data-board]", stage, &[]);
    tour.visit("menu", "dialog.menu", stage, &[Click("menu")]);
    tour.visit("stage help", "dialog .guide", stage, &[Click("menu"), Click("guide")]);
    tour.visit("give up", "[data-action=confirm]", stage, &[Click("menu"), Click("give-up")]);
    tour.visit("result", "[data-result]", cleared, &[]);
    tour.visit("challenge", ".sharing", cleared, &[Click("challenge")]);
    tour.visit("picture", "img.poster", cleared, &[Click("challenge"), Click("share-picture")]);
    tour.visit("review", "[data-review=complete]", cleared, &[Click("review")]);
    tour.visit("par run", "[data-action=confirm]", cleared, &[Click("review"), Click("par-run")]);
    tour.visit("try from here", "[data-action=confirm]", cleared, &[Click("review"), Click("try-from-here")]);
    tour.visit("best clear", "dialog.best-clear", stage, &[Click("menu"), Click("best-clear")]);
    tour.visit("hint offer", "[data-hint=offer]", &[Go("#/stage/17")], &[Click("hint")]);
    tour.visit("hint", "[data-hint=nudge]", &[Go("#/stage/18")], &[Click("hint"), Click("hint-offer")]);
    let [once, more] = [Click("hint"), Press(Key::letter('h'))];
    tour.visit("hint, order", "[data-hint=order]", &[Go("#/stage/18")], &[once.clone(), more.clone()]);
    tour.visit("hint, cell", "[data-hint=cell]", &[Go("#/stage/18")], &[once.clone(), more.clone(), more.clone()]);
    tour.visit("hint, step", "[data-hint=step]", &[Go("#/stage/18")], &[once, more.clone(), more.clone(), more]);
    let slipped = Clear(Box::new(Stage::number(8).level), WITHOUT_THE_RELAY.parse().expect("it is a run"));
    tour.visit("review, missed idea", "[data-missed]", &[Go("#/stage/8"), slipped], &[Click("review")]);
    tour.visit("gold", "[data-insight]", &[Go("#/stage/7"), solve(&Stage::number(7).level)], &[]);
}

#[rustfmt::skip]
fn links(tour: &Tour) {
    let largest = &[Link(largest_level().to_link())];
    let tiny: Level = TINY.parse().expect("it is a level");
    let run = "rlrgrx".parse().expect("it is a run");
    let challenge = tiny.to_challenge_link(&Challenge::new(&tiny.board, run).expect("it wins"));
    let cut = |length: usize| [Link(challenge[..length].to_owned())];
    let challenged = &[Link(challenge.clone())];
    tour.visit("largest stage", "[data-board]", largest, &[]);
    tour.visit("largest stage, menu", "dialog.menu", largest, &[Click("menu")]);
    tour.visit("largest stage, share", ".qr", largest, &[Click("menu"), Click("share-stage")]);
    tour.visit("largest stage, help", "dialog .guide", largest, &[Press(Key::QUESTION_MARK)]);
    tour.visit("cut link", ".dead-end", &cut(14), &[]);
    tour.visit("cut challenge", ".callout.alarm", &cut(challenge.len() - 4), &[]);
    tour.visit("challenge beaten", "[data-result=gold]", challenged, &[solve(&tiny)]);
    tour.visit("both runs", "[data-review=complete]", challenged, &[solve(&tiny), Click("review")]);
    tour.visit("their run", "[data-action=confirm]", challenged, &[Click("menu"), Click("their-run")]);
}

#[rustfmt::skip]
fn set_play(tour: &Tour) {
    let bundled = teratrias_stages::set().expect("it is bundled");
    let (page, first) = (&[Go(BUNDLED_SET)], solve(&bundled.stages()[0]));
    let clear = |level: &Level| Challenge::new(&level.board, level.solution.clone()?).ok();
    let runs = bundled.stages()[..2].iter().map(|level| Some(MarkedRun { run: clear(level)?, assisted: true }));
    let result = SetResult { name: "민아".parse().expect("it is a name"), runs: runs.collect() };
    let rules = SetRules { hints: false, blind: true };
    let blind = StageSet::new(None, rules, bundled.stages()[..3].to_vec()).expect("it is a set").to_result_link(&result);
    tour.visit("set", ".set-page", page, &[]);
    tour.visit("set, stage", "[data-board]", page, &[Click("play-set")]);
    tour.visit("set, menu", "dialog.menu", page, &[Click("play-set"), Click("menu")]);
    tour.visit("set, result", "[data-result=gold]", &[Go("#/set/small-wonders?stage=1"), first], &[]);
    tour.visit("set, under way", ".set-note", page, &[]);
    tour.visit("set, damaged results", ".set-fault", &[Link(blind[..blind.len() - 3].to_owned())], &[]);
    tour.visit("set, hidden results", "[data-action=show-counts]", &[Link(blind.clone())], &[]);
    tour.visit("set, results", "[data-set-total]", &[Link(blind)], &[Click("show-counts")]);
}

#[rustfmt::skip]
fn editor(tour: &Tour) {
    let copy = |way| [way, Click("menu"), Click("edit-copy")];
    let (editor, my_stages) = (&[Go("#/editor")], &[Go("#/my-stages")]);
    let first = Stage::number(1).level;
    tour.visit("editor, ideas", "[data-idea]", &copy(Go("#/stage/11")), &[Click("inspection")]);
    tour.visit("editor, largest", ".canvas", &copy(Link(largest_level().to_link())), &[]);
    tour.visit("editor", "[data-verdict=proved]", &copy(Go("#/stage/1")), &[]);
    tour.visit("editor details", ".details", editor, &[Click("details")]);
    tour.visit("editor report", ".inspection", editor, &[Click("inspection")]);
    tour.visit("editor menu", "dialog.menu", editor, &[Click("menu")]);
    tour.visit("editor help", "dialog.wide", editor, &[Click("menu"), Click("guide")]);
    tour.visit("editor share", ".share-check", editor, &[Click("share-stage")]);
    tour.visit("test play result", "[data-result=gold]", editor, &[Click("test"), solve(&first)]);
    tour.visit("my stages", ".stage-list", my_stages, &[]);
    tour.visit("import", "dialog.import", my_stages, &[Click("import")]);
    tour.visit("delete", "[data-action=confirm]", my_stages, &[Click("delete")]);
    tour.visit("editor notes", ".note-boxes", editor, &[Click("details"), Click("notes")]);
    let in_set = &[Go("#/my-stages"), Click("edit-set")];
    tour.visit("new set", ".set-editor", &[Go("#/my-stages"), Click("new-set")], &[]);
    tour.visit("set picker, practice", ".idea-chooser ~ .picks", in_set, &[Click("add-stages"), Choose("source", "practice")]);
    tour.visit("set picker", ".picks .badge", in_set, &[Click("add-stages"), Choose("source", "bundled"), Click("pick")]);
    tour.visit("set notes", ".set-stages .note-boxes", in_set, &[Click("notes")]);
    tour.visit("delete a set", "[data-action=confirm]", my_stages, &[Click("delete-set")]);
}

#[rustfmt::skip]
fn results(tour: &Tour) {
    let log = |title: &str| {
        let set = teratrias_tests::bundled_set(title, 2, teratrias_puzzle::SetRules::default());
        let clear = |index, is_slow| Some(teratrias_tests::bundled_clear(index, is_slow, is_slow));
        let reply = |name, runs| teratrias_tests::reply(&set, name, runs);
        Step::Paste(reply("민아", vec![clear(0, false), clear(1, true)]) + &reply("보라", vec![None, clear(1, false)]) + "#/set/S0")
    };
    let results = &[Go("#/results")];
    tour.visit("results, empty", ".introduction", results, &[]);
    tour.visit("results", "[data-action=run]", results, &[log("1주")]);
    tour.visit("results, player", "dialog.table-player", results, &[Click("player")]);
    tour.visit("results, see run", "[data-action=confirm]", results, &[Click("run")]);
    tour.visit("results, review", "[data-review=complete]", results, &[Click("run"), Click("confirm")]);
    tour.visit("results, tables", ".table-list", results, &[log("2주"), Click("tables")]);
    tour.visit("results, delete", "[data-action=confirm]", results, &[Click("delete")]);
}

#[rustfmt::skip]
fn failures(tour: &Tour) {
    let idle = Script("Worker = class extends EventTarget { postMessage() {} terminate() {} }");
    let blocked = Script("Storage.prototype.setItem = new Proxy(localStorage.setItem, {apply(set, to, item) {
        if (item[0].includes('draft')) throw new DOMException();
        set.apply(to, item);
    }})");
    tour.visit("waiting", "[data-waiting]", &[idle], &[Go("#/endless"), Click("start")]);
    tour.visit("no worker", "[data-action=try-again]", &[Script("Worker = null")], &[Go("#/endless")]);
    tour.visit("cannot save", ".save-notice", &[blocked], &[Go("#/stage/3"), Click("menu"), Click("edit-copy")]);
}

#[rustfmt::skip]
fn cold(tour: &Tour) {
    let stage = &[Go("#/stage/12")];
    tour.visit("stages, cold", "[data-mood=cold] [data-total]", &[Go("#/stages")], &[]);
    tour.visit("stage, cold", "[data-mood=cold] [data-board]", stage, &[]);
    tour.visit("milestone", "dialog [data-action=back-up]", stage, &[solve(&Stage::number(12).level)]);
    tour.visit("title, cold", "[data-mood=cold] .title", &[Go("#/")], &[]);
    tour.visit("given up", "[data-result]", &[Go("#/stage/13")], &[Click("menu"), Click("give-up"), Click("confirm")]);
}

#[rustfmt::skip]
fn ex(tour: &Tour) {
    tour.visit("title, returning", ".title", &[Go("#/")], &[]);
    tour.visit("help", ".guide", &[Go("#/help")], &[]);
    tour.visit("happy ending", "[data-ending=happy]", &[Go("#/ending")], &[]);
    tour.visit("stages, Ex", "[data-campaign=ex] [data-total]", &[Go("#/stages/ex")], &[]);
    tour.visit("stage, Ex", "[data-campaign=ex] [data-board]", &[Go("#/stage/ex-18")], &[]);
    tour.visit("bad ending, Ex", "[data-ending=bad]", &[Go("#/ending/ex")], &[]);
}

#[rustfmt::skip]
fn another_device(tour: &Tour) {
    let settings = &[Go("#/settings")];
    let arrival = &[Link(include_str!("../../../crates/save/tests/fixtures/transfer-link.txt").trim().into())];
    tour.visit("transfer, long link", "[data-action=result-codes]", settings, &[Click("transfer")]);
    tour.visit("transfer, codes", ".result-codes .qr", settings, &[Click("transfer"), Click("result-codes")]);
    tour.visit("transfer, offer", ".arrival .contents", arrival, &[]);
    tour.visit("transfer, merged", ".arrival [role=status]", arrival, &[Click("merge")]);
}

#[rustfmt::skip]
fn layouts(tour: &Tour) {
    let largest = &[Link(largest_level().to_link())];
    let choose = |setting, value| [Go("#/settings"), Choose(setting, value)];
    tour.visit("direction pad", "[data-pad=true] .pad", &choose("pad", "on"), largest);
    tour.visit("left hand", "[data-hand=left] .pad", &choose("hand", "left"), largest);
}

#[rustfmt::skip]
fn daily(tour: &Tour) {
    let today = &[Go("#/daily")];
    let level = daily_level(TODAY.parse().expect("it is a date"));
    tour.visit("daily", "[data-board]", today, &[]);
    let slow = slow_solution(&level, level.par.unwrap_or_default()).expect("there is room to pace");
    tour.visit("daily result", "[data-result] [data-strip]", today, &[Clear(Box::new(level.clone()), slow)]);
    tour.visit("daily result, bettered", "[data-result] [data-strip]", today, &[solve(&level)]);
    tour.visit("calendar", "dialog.calendar", today, &[Click("menu"), Click("calendar")]);
    tour.visit("daily menu", ".menu .blind-switch", today, &[Click("menu")]);
    tour.visit("daily share", ".sharing .message", today, &[Click("menu"), Click("best-clear"), Click("challenge")]);
    let blind = &[Go("#/daily/2027-01-04?blind=1")];
    let level = daily_level("2027-01-04".parse().expect("it is a date"));
    tour.visit("blind daily", "[data-blind]", blind, &[]);
    tour.visit("blind result", "[data-result=blind]", blind, &[solve(&level)]);
    tour.visit("hand in", "[data-action=confirm]", blind, &[Click("menu"), Click("hand-in")]);
}

#[rustfmt::skip]
fn practice(tour: &Tour) {
    let mix = &[Go("#/practice")];
    let in_play = example(Idea::GlueBrake).expect("each idea has one");
    tour.visit("ideas", "[data-grasp=mastered]", &[Go("#/practice/ideas")], &[]);
    tour.visit("practice, menu", "dialog.menu", mix, &[Click("menu")]);
    tour.visit("practice, result", "[data-result] .lesson", mix, &[solve(&in_play)]);
}

#[rustfmt::skip]
fn runs(tour: &Tour) {
    let (endless, timed) = (&[Go("#/endless")], &[Go("#/time-attack")]);
    let end = &[Click("give-up"), Click("confirm")];
    tour.visit("endless", "[data-meter]", endless, &[]);
    tour.visit("endless result", "[data-result]", endless, &[solve(&TINY.parse().expect("it is a level"))]);
    tour.visit("time attack", "main .board", timed, &[Click("resume")]);
    tour.visit("paused", "dialog.menu", timed, &[]);
    tour.visit("run result", "[data-cleared]", timed, end);
    tour.visit("records", ".records", timed, &[]);
}
