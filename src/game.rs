//! An attempt under the player's hands: intents in, outcomes out. Pure.

use teratrias_puzzle::{
    Action, Attempt, Board, Cell, Direction, Event, Item, Refusal, Scene, State, Status, Step, Tool,
};
use teratrias_save::{Notes, SavedAttempt};

use crate::input::Intent;

/// What the next direction will do instead of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Tool,
    Throw,
}

impl Aim {
    pub fn action(self, direction: Direction) -> Action {
        match self {
            Self::Tool => Action::UseToward(direction),
            Self::Throw => Action::Throw(direction),
        }
    }
}

/// What came of an intent. `from` is where the player stood before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Acted { from: Cell, events: Vec<Event> },
    Refused { action: Action, refusal: Refusal },
    Undone { from: Cell },
    Restarted,
    NothingToUndo,
    NothingToRedo,
    AimTaken,
    AimDropped,
}

impl Outcome {
    pub fn events(&self) -> &[Event] {
        match self {
            Self::Acted { events, .. } => events,
            _ => &[],
        }
    }

    pub fn changes_attempt(&self) -> bool {
        matches!(
            self,
            Self::Acted { .. } | Self::Undone { .. } | Self::Restarted
        )
    }
}

/// What Space and the main button do: Get, Use for a key on its hole, and otherwise Put.
pub fn natural_action(state: &State) -> Action {
    match state.held() {
        None => Action::Get,
        Some(Item::Key(_)) if state.preview(Action::Use).is_ok() => Action::Use,
        Some(_) => Action::Put,
    }
}

/// Whether using the held item now would destroy a key or a hole.
pub fn use_would_ruin(state: &State) -> bool {
    state
        .preview(Action::Use)
        .is_ok_and(|events| ruins(&events))
}

fn ruins(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Ruined { .. }))
}

#[derive(Clone, Debug)]
pub struct Game {
    attempt: Attempt,
    notes: Notes,
    aim: Option<Aim>,
}

impl Game {
    /// Takes up `saved` if it was made on this board, and otherwise begins afresh.
    pub fn new(board: &Board, saved: Option<SavedAttempt>) -> Self {
        let (attempt, notes) = saved
            .and_then(|saved| Some((saved.resume(board)?, saved.notes)))
            .filter(|(attempt, _)| attempt.state().status() != Status::Won)
            .unwrap_or_else(|| (Attempt::new(board.clone()), Notes::default()));
        Self {
            attempt,
            notes,
            aim: None,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn state(&self) -> &State {
        self.attempt.state()
    }

    pub fn notes(&self) -> Notes {
        self.notes
    }

    /// Notes that a hint or a solution was shown.
    pub fn accept_help(&mut self) {
        self.notes.assisted = true;
    }

    pub fn aim(&self) -> Option<Aim> {
        self.aim
    }

    pub fn to_saved(&self) -> SavedAttempt {
        SavedAttempt::new(&self.attempt, self.notes)
    }

    /// A tool that lay on the board and that the run never used.
    pub fn unused_tool(&self) -> Option<Tool> {
        let mut state = self.attempt.board().start().clone();
        let lying: Vec<_> = state
            .item_layer()
            .iter()
            .filter_map(|(_, item)| item)
            .collect();
        let run = self.attempt.run();
        let used: Vec<_> = (run.iter())
            .flat_map(|&action| state.apply(action).unwrap_or_default())
            .filter_map(|event| match event {
                Event::ToolUsed { tool, .. } => Some(tool),
                _ => None,
            })
            .collect();
        (Tool::ALL.into_iter())
            .find(|tool| lying.contains(&Item::Tool(*tool)) && !used.contains(tool))
    }

    /// Carries out an intent. `None` if it means nothing now: an attempt ends at its clear.
    pub fn handle(&mut self, intent: Intent) -> Option<Outcome> {
        if self.state().status() == Status::Won {
            return None;
        }
        let from = self.state().player();
        let outcome = match intent {
            Intent::Go(way) => self.act(self.aim.map_or(Action::Move(way), |aim| aim.action(way))),
            Intent::UseToward(way) => self.act(Action::UseToward(way)),
            Intent::Natural => self.act(natural_action(self.state())),
            Intent::Put => self.act(Action::Put),
            Intent::Use => match self.state().held() {
                Some(Item::Tool(tool)) if tool.is_aimed() => self.toggle_aim(Aim::Tool),
                _ => self.act(Action::Use),
            },
            Intent::Throw if self.state().can_throw() && self.state().held().is_some() => {
                self.toggle_aim(Aim::Throw)
            }
            // Refused in any direction, and the rules say why.
            Intent::Throw => self.act(Action::Throw(Direction::Up)),
            Intent::Cancel => self.aim.take().map(|_| Outcome::AimDropped)?,
            Intent::Undo => self.undo(1),
            Intent::Rewind(steps) => self.undo(steps),
            Intent::Redo => match self.attempt.redo() {
                Some((Step::Act(_), events)) => Outcome::Acted { from, events },
                Some((Step::Restart, _)) => Outcome::Restarted,
                None => Outcome::NothingToRedo,
            },
            Intent::Restart => self.attempt.restart().then_some(Outcome::Restarted)?,
            Intent::Help | Intent::Hint | Intent::Skip => return None,
        };
        if outcome.changes_attempt() {
            self.aim = None;
            self.notes.ruined |= ruins(outcome.events());
        }
        Some(outcome)
    }

    fn act(&mut self, action: Action) -> Outcome {
        let from = self.state().player();
        match self.attempt.act(action) {
            Ok(events) => Outcome::Acted { from, events },
            Err(refusal) => Outcome::Refused { action, refusal },
        }
    }

    fn undo(&mut self, steps: usize) -> Outcome {
        let from = self.state().player();
        if (0..steps).map_while(|_| self.attempt.undo()).count() == 0 {
            return Outcome::NothingToUndo;
        }
        self.notes.undos = self.notes.undos.saturating_add(1);
        Outcome::Undone { from }
    }

    fn toggle_aim(&mut self, aim: Aim) -> Outcome {
        if self.aim.replace(aim) == Some(aim) {
            self.aim = None;
            return Outcome::AimDropped;
        }
        Outcome::AimTaken
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Direction::{Left, Right};
    use teratrias_puzzle::Level;

    use super::*;
    use crate::input::Intent::{Cancel, Go, Natural, Restart, Throw, Undo, Use};

    fn play(terrain: &str, items: &str, intents: &[Intent]) -> Game {
        let file = format!(r#"{{"terrain": ["{terrain}"], "items": ["{items}"]}}"#);
        let mut game = Game::new(&file.parse::<Level>().unwrap().board, None);
        for &intent in intents {
            game.handle(intent);
        }
        game
    }

    #[test]
    fn the_natural_action_gets_puts_and_turns() {
        let intents = [
            Go(Right),
            Natural,
            Natural,
            Natural,
            Go(Right),
            Natural,
            Undo,
        ];
        let game = play("..A", "@a.", &intents);
        assert_eq!(game.attempt().run().to_string(), "rgpgrx");
        assert_eq!(game.state().status(), Status::Won);
    }

    #[test]
    fn an_aim_outlasts_a_refusal_and_ends_with_its_use() {
        let intents = [Go(Right), Natural, Use, Go(Left), Go(Right), Go(Right)];
        let game = play("..#..A", "@J..a.", &intents);
        assert_eq!(game.attempt().run().to_string(), "rgRr");
    }

    #[test]
    fn an_aim_can_be_dropped() {
        for drop in [Use, Cancel] {
            let game = play(
                "..#..A",
                "@J..a.",
                &[Go(Right), Natural, Use, drop, Go(Left)],
            );
            assert_eq!(game.attempt().run().to_string(), "rgl");
        }
    }

    #[test]
    fn throwing_takes_no_aim_where_it_is_not_granted() {
        let mut game = play("..A", "@a.", &[Go(Right), Natural]);
        let outcome = game.handle(Throw);
        assert!(matches!(
            outcome,
            Some(Outcome::Refused {
                refusal: Refusal::CannotThrow,
                ..
            })
        ));
    }

    #[test]
    fn notes_outlast_undo_restart_and_saving() {
        let mut game = play("....A", "@Xa.J", &[Go(Right), Natural]);
        assert!(use_would_ruin(game.state()));
        for intent in [Use, Undo, Restart] {
            game.handle(intent);
        }
        let resumed = Game::new(game.attempt().board(), Some(game.to_saved()));
        assert_eq!(
            resumed.notes(),
            Notes {
                assisted: false,
                undos: 1,
                ruined: true
            }
        );
    }

    #[test]
    fn a_tool_is_unused_until_the_run_uses_it() {
        let unused = |intents: &[Intent]| play("....A", "@X.a.", intents).unused_tool();
        assert_eq!(unused(&[Go(Right), Natural]), Some(Tool::Bomb));
        assert_eq!(unused(&[Go(Right), Natural, Use]), None);
    }
}
