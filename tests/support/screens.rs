//! Every screen and dialog, and the way to each. A new one goes here, and is then held to every
//! check that takes a [`tour`](crate::Tab::tour).

use teratrias_puzzle::{Challenge, Level, Run};

use self::Step::{Choose, Clear, Click, Go, Link, Press, Script};
use crate::saves::{SavedGame, TINY, largest_level};
use crate::{Key, Stage, daily_level};

/// The day of a tour. Its month needs six rows.
pub(crate) const TODAY: &str = "2027-05-31";

/// A screen, or a dialog over one.
#[derive(Clone, Debug)]
pub(crate) struct Screen {
    /// Names it in a failure and in a screenshot.
    pub name: &'static str,
    /// Matches once it is there.
    pub mark: &'static str,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Go(&'static str),
    Link(String),
    /// Presses the control with this `data-action`, in the dialog if one is open.
    Click(&'static str),
    /// Gives the setting with this `data-action` this value.
    Choose(&'static str, &'static str),
    Press(Key),
    /// Wins the stage on the screen, from its start.
    Clear(Box<Level>, Run),
    /// Breaks a part of the browser, until the next [`SavedGame`].
    Script(&'static str),
}

fn screen(name: &'static str, mark: &'static str, way: &[Step], more: &[Step]) -> Screen {
    let steps = [way, more].concat();
    Screen { name, mark, steps }
}

fn solve(level: &Level) -> Step {
    let run = level.solution.clone().expect("it has a solution");
    Clear(Box::new(level.clone()), run)
}

/// In the order of a visit: a screen may rely on what those before it left in the save.
pub(crate) fn all() -> [(SavedGame, Vec<Screen>); 7] {
    let bad_ending = screen("bad ending", "[data-ending=bad]", &[Go("#/ending")], &[]);
    let ex_ending = screen(
        "happy ending, Ex",
        "[data-ending=happy]",
        &[Go("#/ending/ex")],
        &[],
    );
    let damaged = screen(
        "damaged save",
        "[data-action=export-damaged]",
        &[Go("#/settings")],
        &[],
    );
    [
        (
            SavedGame::Empty,
            [first_visit(), links(), workshop(), troubles()].concat(),
        ),
        (SavedGame::GaveUp(11), cold()),
        (SavedGame::GaveUp(18), vec![bad_ending]),
        (SavedGame::ClassicCleared, [ex(), daily()].concat()),
        (SavedGame::ClassicCleared, runs()),
        (SavedGame::AllCleared, [vec![ex_ending], layouts()].concat()),
        (SavedGame::Damaged, vec![damaged]),
    ]
}

#[rustfmt::skip]
fn first_visit() -> Vec<Screen> {
    let stage = &[Go("#/stage/1")];
    let first = Stage::number(1);
    let slow = first.slow_solution(first.target.par).expect("there is room to pace");
    let cleared = &[Go("#/stage/1"), Clear(Box::new(first.level), slow)];
    vec![
        screen("title", ".title", &[Go("#/")], &[]),
        screen("stages", "[data-total]", &[Go("#/stages")], &[]),
        screen("settings", ".settings", &[Go("#/settings")], &[]),
        screen("reset", "dialog", &[Go("#/settings")], &[Click("reset")]),
        screen("no such page", ".dead-end", &[Go("#/stage/99")], &[]),
        screen("locked", ".dead-end", &[Go("#/stages/ex")], &[]),
        screen("my stages, empty", ".my-stages", &[Go("#/my-stages")], &[]),
        screen("experiments", ".hub", &[Go("#/lab")], &[]),
        screen("endless lobby", ".rules", &[Go("#/endless")], &[]),
        screen("time attack lobby", ".rules", &[Go("#/time-attack")], &[]),
        screen("stage", "[data-board]", stage, &[]),
        screen("menu", "dialog.menu", stage, &[Click("menu")]),
        screen("stage help", "dialog .guide", stage, &[Click("menu"), Click("guide")]),
        screen("give up", "[data-action=confirm]", stage, &[Click("menu"), Click("give-up")]),
        screen("result", "[data-result]", cleared, &[]),
        screen("challenge", ".sharing", cleared, &[Click("challenge")]),
        screen("review", "[data-review=complete]", cleared, &[Click("review")]),
        screen("par run", "[data-action=confirm]", cleared, &[Click("review"), Click("par-run")]),
        screen("hint", "[data-step]", &[Go("#/stage/18")], &[Click("hint")]),
    ]
}

#[rustfmt::skip]
fn links() -> Vec<Screen> {
    let largest = &[Link(largest_level().to_link())];
    let tiny: Level = TINY.parse().expect("it is a level");
    let run = "rlrgrx".parse().expect("it is a run");
    let dare = tiny.to_challenge_link(&Challenge::new(&tiny.board, run).expect("it wins"));
    let cut = |length: usize| [Link(dare[..length].to_owned())];
    let dared = &[Link(dare.clone())];
    vec![
        screen("largest stage", "[data-board]", largest, &[]),
        screen("largest stage, menu", "dialog.menu", largest, &[Click("menu")]),
        screen("largest stage, share", ".qr", largest, &[Click("menu"), Click("share-stage")]),
        screen("largest stage, help", "dialog .guide", largest, &[Press(Key::QUESTION_MARK)]),
        screen("cut link", ".dead-end", &cut(14), &[]),
        screen("cut challenge", ".callout.alarm", &cut(dare.len() - 4), &[]),
        screen("challenge beaten", "[data-result=gold]", dared, &[solve(&tiny)]),
        screen("both runs", "[data-review=complete]", dared, &[solve(&tiny), Click("review")]),
        screen("their run", "[data-action=confirm]", dared, &[Click("menu"), Click("their-run")]),
    ]
}

#[rustfmt::skip]
fn workshop() -> Vec<Screen> {
    let copy = |way| [way, Click("menu"), Click("edit-copy")];
    let (editor, shelves) = (&[Go("#/editor")], &[Go("#/my-stages")]);
    let first = Stage::number(1).level;
    vec![
        screen("editor, largest", ".canvas", &copy(Link(largest_level().to_link())), &[]),
        screen("editor", "[data-verdict=proved]", &copy(Go("#/stage/1")), &[]),
        screen("editor details", ".details", editor, &[Click("details")]),
        screen("editor report", ".inspection", editor, &[Click("inspection")]),
        screen("editor menu", "dialog.menu", editor, &[Click("menu")]),
        screen("editor help", "dialog.wide", editor, &[Click("menu"), Click("guide")]),
        screen("test play result", "[data-result=gold]", editor, &[Click("test"), solve(&first)]),
        screen("my stages", ".shelf", shelves, &[]),
        screen("import", "dialog.import", shelves, &[Click("import")]),
        screen("delete", "[data-action=confirm]", shelves, &[Click("delete")]),
    ]
}

#[rustfmt::skip]
fn troubles() -> Vec<Screen> {
    let idle = Script("Worker = class extends EventTarget { postMessage() {} terminate() {} }");
    let blocked = Script("Storage.prototype.setItem = new Proxy(localStorage.setItem, {apply(set, to, item) {
        if (item[0].includes('draft')) throw new DOMException();
        set.apply(to, item);
    }})");
    vec![
        screen("waiting", "[data-waiting]", &[idle], &[Go("#/endless"), Click("start")]),
        screen("no worker", "[data-action=try-again]", &[Script("Worker = null")], &[Go("#/endless")]),
        screen("cannot save", ".save-notice", &[blocked], &[Go("#/stage/3"), Click("menu"), Click("edit-copy")]),
    ]
}

#[rustfmt::skip]
fn cold() -> Vec<Screen> {
    let stage = &[Go("#/stage/12")];
    vec![
        screen("stages, cold", "[data-mood=cold] [data-total]", &[Go("#/stages")], &[]),
        screen("stage, cold", "[data-mood=cold] [data-board]", stage, &[]),
        screen("milestone", "dialog [data-action=back-up]", stage, &[solve(&Stage::number(12).level)]),
        screen("given up", "[data-result]", &[Go("#/stage/13")], &[Click("menu"), Click("give-up"), Click("confirm")]),
    ]
}

#[rustfmt::skip]
fn ex() -> Vec<Screen> {
    vec![
        screen("title, veteran", ".title", &[Go("#/")], &[]),
        screen("help", ".guide", &[Go("#/help")], &[]),
        screen("happy ending", "[data-ending=happy]", &[Go("#/ending")], &[]),
        screen("stages, Ex", "[data-campaign=ex] [data-total]", &[Go("#/stages/ex")], &[]),
        screen("stage, Ex", "[data-campaign=ex] [data-board]", &[Go("#/stage/ex-18")], &[]),
        screen("bad ending, Ex", "[data-ending=bad]", &[Go("#/ending/ex")], &[]),
    ]
}

#[rustfmt::skip]
fn layouts() -> Vec<Screen> {
    let largest = &[Link(largest_level().to_link())];
    let choose = |setting, value| [Go("#/settings"), Choose(setting, value)];
    vec![
        screen("direction pad", "[data-pad=true] .pad", &choose("pad", "on"), largest),
        screen("left hand", "[data-hand=left] .pad", &choose("hand", "left"), largest),
    ]
}

#[rustfmt::skip]
fn daily() -> Vec<Screen> {
    let today = &[Go("#/daily")];
    let level = daily_level(TODAY.parse().expect("it is a date"));
    vec![
        screen("daily", "[data-board]", today, &[]),
        screen("daily result", "[data-result]", today, &[solve(&level)]),
        screen("calendar", "dialog.calendar", today, &[Click("menu"), Click("calendar")]),
    ]
}

#[rustfmt::skip]
fn runs() -> Vec<Screen> {
    let (endless, timed) = (&[Go("#/endless")], &[Go("#/time-attack")]);
    let end = &[Click("give-up"), Click("confirm")];
    vec![
        screen("endless", "[data-meter]", endless, &[]),
        screen("endless result", "[data-result]", endless, &[solve(&TINY.parse().expect("it is a level"))]),
        screen("time attack", "main .board", timed, &[Click("resume")]),
        screen("paused", "dialog.menu", timed, &[]),
        screen("run result", "[data-cleared]", timed, end),
        screen("records", ".records", timed, &[]),
    ]
}
