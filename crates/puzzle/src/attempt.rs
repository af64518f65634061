//! Play with undo, redo and restart.

use crate::history::MAX_STEPS;
use crate::{Action, Board, Event, History, MAX_ACTIONS, Refusal, Run, State, Step};

/// A state that the attempt has been in.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    state: State,
    /// The actions since the start or the last restart.
    run_length: usize,
}

impl Snapshot {
    fn start_of(board: &Board) -> Self {
        Self {
            state: board.start().clone(),
            run_length: 0,
        }
    }
}

/// A player's work on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    board: Board,
    history: History,
    now: Snapshot,
    /// The moment before each step that is done.
    past: Vec<Snapshot>,
}

impl Attempt {
    /// An attempt at the start of `board`.
    pub fn new(board: Board) -> Self {
        Self {
            now: Snapshot::start_of(&board),
            board,
            history: History::default(),
            past: Vec::new(),
        }
    }

    /// Takes up a saved attempt, unless the history does not fit the board.
    pub fn resume(board: Board, history: &History) -> Result<Self, Refusal> {
        let mut attempt = Self::new(board);
        attempt.history.steps.clone_from(&history.steps);
        for &step in &history.steps {
            attempt.advance(step)?;
        }
        for _ in history.undone() {
            attempt.undo();
        }
        Ok(attempt)
    }

    /// The board being played.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The present state.
    pub fn state(&self) -> &State {
        &self.now.state
    }

    /// Every step, done and undone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The actions that lead from the start to the present state.
    pub fn run(&self) -> Run {
        let done = self.history.done();
        done[done.len() - self.now.run_length..]
            .iter()
            .filter_map(|step| match *step {
                Step::Act(action) => Some(action),
                Step::Restart => None,
            })
            .collect()
    }

    /// Does an action. An accepted one ends what could be redone; a refused one changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.take(Step::Act(action))
    }

    /// Returns to the start, as a step that undo takes back. `false` if already there.
    pub fn restart(&mut self) -> bool {
        self.now.run_length > 0 && self.take(Step::Restart).is_ok()
    }

    /// Takes back the last step, and says which it was.
    pub fn undo(&mut self) -> Option<Step> {
        self.now = self.past.pop()?;
        self.history.done -= 1;
        self.history.undone().first().copied()
    }

    /// Does the last undone step again, and says what happened. A restart has no events.
    pub fn redo(&mut self) -> Option<(Step, Vec<Event>)> {
        let step = *self.history.undone().first()?;
        Some((step, self.advance(step).ok()?))
    }

    fn take(&mut self, step: Step) -> Result<Vec<Event>, Refusal> {
        let events = self.advance(step)?;
        self.history.steps.truncate(self.history.done - 1);
        self.history.steps.push(step);
        if self.history.steps.len() > MAX_STEPS {
            self.forget_oldest_run();
        }
        Ok(events)
    }

    fn advance(&mut self, step: Step) -> Result<Vec<Event>, Refusal> {
        let mut next = self.now.clone();
        let events = match step {
            Step::Act(_) if next.run_length == MAX_ACTIONS => return Err(Refusal::RunTooLong),
            Step::Act(action) => {
                next.run_length += 1;
                next.state.apply(action)?
            }
            Step::Restart => {
                next = Snapshot::start_of(&self.board);
                Vec::new()
            }
        };
        self.past.push(std::mem::replace(&mut self.now, next));
        self.history.done += 1;
        Ok(events)
    }

    /// Keeps the history bounded. What follows a restart does not depend on what came before it.
    fn forget_oldest_run(&mut self) {
        let done = self.history.done();
        if let Some(restart) = done.iter().position(|&step| step == Step::Restart) {
            self.history.steps.drain(..=restart);
            self.past.drain(..=restart);
            self.history.done -= restart + 1;
        }
    }
}
