//! A finished run, to step through in both directions.

use teratrias_puzzle::{Action, Board, Run, Scene, State};

use crate::play::Outcome;

/// A run with the state before each action, and the one after the last.
#[derive(Clone, Debug)]
pub struct Playback {
    run: Run,
    states: Vec<State>,
    /// How many of the actions are shown as done.
    position: usize,
}

impl Playback {
    pub fn new(board: &Board, run: Run) -> Self {
        let mut state = board.start().clone();
        let mut states = vec![state.clone()];
        for &action in run.iter() {
            _ = state.apply(action);
            states.push(state.clone());
        }
        Self {
            states,
            run,
            position: 0,
        }
    }

    pub fn run(&self) -> &[Action] {
        &self.run
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.run.len()
    }

    pub fn state(&self) -> &State {
        self.state_at(self.position)
    }

    /// The state after `position` actions.
    pub fn state_at(&self, position: usize) -> &State {
        &self.states[position.min(self.run.len())]
    }

    /// Goes to a position, and says how the board should show that. One step on is played out.
    pub fn seek(&mut self, position: usize) -> Option<Outcome> {
        let (position, from) = (position.min(self.run.len()), self.state().player());
        let outcome = match position.checked_sub(self.position) {
            Some(0) => return None,
            Some(1) => Outcome::Acted {
                from,
                events: self.state().preview(self.run[self.position]).ok()?,
            },
            _ if position + 1 == self.position => Outcome::Undone { from },
            _ => Outcome::Restarted,
        };
        self.position = position;
        Some(outcome)
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Level;

    use super::*;

    #[test]
    fn every_position_is_that_of_the_run_so_far() {
        let board = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse::<Level>().unwrap().board;
        let run: Run = "rgrx".parse().unwrap();
        let mut playback = Playback::new(&board, run.clone());
        for position in [1, 4, 3, 0, 2] {
            assert!(playback.seek(position).is_some());
            assert_eq!(playback.state(), &board.replay(&run[..position]).state);
        }
        assert_eq!(playback.seek(2), None);
        playback.seek(99);
        assert!(playback.is_at_end());
    }
}
