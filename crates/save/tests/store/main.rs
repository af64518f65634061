//! The store against a storage in memory, as one tab or several use it.
#![expect(clippy::unwrap_used, reason = "the helpers of tests may panic too")]

mod arcade;
mod attempts;
mod blind;
mod drafts;
mod experience;
mod failures;
mod first_release;
mod format;
mod help;
mod import;
mod link;
mod memory;
mod model;
mod modes;
mod music;
mod place;
mod practice;
mod received;
mod retired;
mod set_drafts;
mod sets;
mod tables;
mod tabs;

use serde_json::Value;
use teratrias_game::editor::Sketch;
use teratrias_game::modes::{Date, Mode};
use teratrias_game::play::{Game, Notes, Walks};
use teratrias_puzzle::{
    Attempt, Board, Campaign, Challenge, Clear, Level, MarkedRun, Medal, Moves, Points, StageId,
    StageResult, Target,
};
use teratrias_save::{ArcadeRecord, Draft, Record, SaveStore, SavedAttempt};

use crate::memory::Memory;

const SAVE_KEY: &str = "teratrias.save";
const NOW: u64 = 1_798_200_000_000;
const TARGET: Target = Target {
    par: 10,
    budget: 20,
};
const GOLD: Clear = Clear {
    moves: 31,
    medal: Medal::Gold,
    assisted: false,
};

fn stage(number: u8) -> StageId {
    StageId::new(Campaign::Classic, number).expect("a stage from 1 to 18")
}

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn json(text: &str) -> Value {
    text.parse().expect("JSON")
}

fn board() -> Board {
    let level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse::<Level>();
    level.expect("a valid level").board
}

/// A board of its own for each number. The runs that win [`board`] win it too.
fn numbered_level(number: usize) -> Level {
    let floor = format!("{number:016b}").replace('0', ".").replace('1', "~");
    let items = ".".repeat(17);
    let file = format!(r#"{{"terrain": ["..A{floor}"], "items": ["@a{items}"]}}"#);
    file.parse().expect("a valid level")
}

fn attempt_on(board: &Board, history: &str) -> SavedAttempt {
    let history = history.parse().expect("a valid history");
    let attempt = Attempt::resume(board.clone(), &history).expect("a history that fits");
    let game = Game::resume(attempt, Notes::default(), Walks::default());
    SavedAttempt::new(&game, board.fingerprint(), None)
}

fn attempt(history: &str) -> SavedAttempt {
    attempt_on(&board(), history)
}

fn history(saved: &SavedAttempt) -> String {
    let game = saved.resume(&board()).expect("the same board");
    game.attempt().history().to_string()
}

fn best(run: &str, assisted: bool) -> MarkedRun {
    let run = Challenge::new(&board(), run.parse().expect("a run")).expect("a win");
    MarkedRun { run, assisted }
}

/// An empty room, told apart by its budget.
fn draft(number: u32) -> Draft {
    let sketch = Sketch {
        budget: Some(number),
        ..Sketch::default()
    };
    let changed = number.into();
    Draft { sketch, changed }
}

fn score(score: u32, options: &[(&str, i32)]) -> ArcadeRecord {
    let options = options.iter().map(|&(name, value)| (name.into(), value));
    ArcadeRecord {
        bests: [("score".into(), score)].into(),
        options: options.collect(),
    }
}

fn clear(tab: &mut SaveStore, number: u8, moves: Moves) {
    let record = Record {
        result: StageResult::cleared(TARGET, moves, false),
        solution: "rgrx".parse().expect("a valid run"),
        board: board().fingerprint(),
    };
    tab.update(|save| save.results.submit(stage(number), record));
}

fn total(tab: &SaveStore) -> Points {
    tab.save().results.progress(Campaign::Classic).total()
}

/// Begins a run of Endless at `now` if need be, and puts `board` in play with par 2.
fn open_endless(tab: &mut SaveStore, board: Board, now: u64) {
    let mut level = Level::new(board);
    (level.par, level.budget) = (Some(2), Some(4));
    tab.update(|save| {
        save.endless.begin(Mode::Endless, Campaign::Classic, now);
        let stage = save.endless.current_stage().expect("a run in progress");
        save.endless.set_stage(stage, level);
    });
}

fn clear_endless(tab: &mut SaveStore, moves: Moves) {
    open_endless(tab, board(), NOW);
    tab.update(|save| {
        let stage = save.endless.current_stage().expect("a run in progress");
        save.endless.clear(stage, moves).expect("a stage in play");
    });
}

fn give_up_endless(tab: &mut SaveStore) {
    tab.update(|save| {
        let stage = save.endless.current_stage();
        stage.into_iter().for_each(|it| save.endless.give_up(it));
    });
}
