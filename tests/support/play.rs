//! A stage in the page, beside the same stage under the rules.

use teratrias_puzzle::{Action, Attempt, Item, Level, Points, Scene, State, Terrain};

use crate::{Key, Stage, Tab, control, is_full};

/// The selector of the board.
pub const BOARD: &str = "[data-board]";

/// A stage being played. Each step changes an [`Attempt`] too, and the board must come to match it.
pub struct Play<'tab> {
    tab: &'tab Tab,
    attempt: Attempt,
}

impl Tab {
    /// Follows the link to a stage, which must be at its start.
    #[track_caller]
    pub fn play(&self, stage: &Stage) -> Play<'_> {
        self.go(&stage.route());
        self.expect_stage(stage)
    }

    /// Waits until a stage is on the screen, at its start.
    #[track_caller]
    pub fn expect_stage(&self, stage: &Stage) -> Play<'_> {
        self.expect_route(&stage.route());
        self.expect_level(&stage.level)
    }

    /// Waits until the board is at the start of `level`, at whatever address.
    #[track_caller]
    pub fn expect_level(&self, level: &Level) -> Play<'_> {
        let play = Play {
            tab: self,
            attempt: Attempt::new(level.board.clone()),
        };
        play.expect_board();
        play
    }

    /// Gives up the stage on the screen, by way of its menu.
    #[track_caller]
    pub fn give_up(&self) {
        for name in ["menu", "give-up", "confirm"] {
            self.click(&control(name));
        }
        self.expect_shown(&control("next"));
    }

    /// Goes to stage select, and waits until it shows this total.
    #[track_caller]
    pub fn expect_total(&self, total: Points) {
        self.go("#/stages");
        self.expect_attribute("data-total", total);
    }
}

impl Play<'_> {
    /// What the rules say the position is.
    pub fn state(&self) -> &State {
        self.attempt.state()
    }

    pub(crate) fn tab(&self) -> &Tab {
        self.tab
    }

    /// Goes on in another tab, which must come to show the same position.
    #[track_caller]
    pub fn switch_to(self, tab: &Tab) -> Play<'_> {
        tab.bring_to_front();
        let play = Play {
            tab,
            attempt: self.attempt,
        };
        play.expect_board();
        play
    }

    /// Waits until the board's attributes agree with the rules.
    #[track_caller]
    pub fn expect_board(&self) {
        let state = self.state();
        let held = state.held().map(Item::sign).map(String::from);
        let wanted = [
            ("data-status", state.status().name().to_owned()),
            ("data-moves", state.moves().to_string()),
            (
                "data-player",
                format!("{},{}", state.player().x, state.player().y),
            ),
            ("data-held", held.unwrap_or_default()),
        ];
        self.tab.wait(
            &format!(
                "the board to be {wanted:?} after \"{}\"",
                self.attempt.run()
            ),
            || self.tab.attributes(BOARD),
            |seen| {
                wanted
                    .iter()
                    .all(|(name, value)| seen.get(*name) == Some(value))
            },
        );
    }

    /// Expects that the input just sent did `action`.
    #[track_caller]
    pub fn expect_action(&mut self, action: Action) {
        self.attempt.act(action).expect("the rules allow it");
        self.expect_board();
    }

    /// Expects that the input just sent took a step back.
    #[track_caller]
    pub fn expect_undo(&mut self) {
        self.expect_undos(1);
    }

    /// Expects that the input just sent took several steps back.
    #[track_caller]
    pub fn expect_undos(&mut self, steps: usize) {
        for _ in 0..steps {
            self.attempt.undo().expect("there is a step to undo");
        }
        self.expect_board();
    }

    /// Expects that the input just sent did an undone step again.
    #[track_caller]
    pub fn expect_redo(&mut self) {
        self.attempt.redo().expect("there is a step to redo");
        self.expect_board();
    }

    /// Expects that the input just sent went back to the start.
    #[track_caller]
    pub fn expect_restart(&mut self) {
        assert!(self.attempt.restart(), "the stage was at its start already");
        self.expect_board();
    }

    /// Does actions with the arrows, Space, Q, E, Shift and T. It compares the board with the rules
    /// after every ten and at the end, or in a full run after each.
    #[track_caller]
    pub fn by_keys(&mut self, actions: &[Action]) {
        for actions in actions.chunks(if is_full() { 1 } else { 10 }) {
            self.tab.press_all(&Vec::from_iter(
                actions.iter().copied().flat_map(usual_keys),
            ));
            for &action in actions {
                self.attempt.act(action).expect("the rules allow it");
            }
            self.expect_board();
        }
    }

    /// Does each action with the keys that `choose` gives, or the usual ones where it gives none.
    #[track_caller]
    pub fn by_other_keys(
        &mut self,
        actions: &[Action],
        choose: impl Fn(&State, Action) -> Vec<Key>,
    ) {
        for &action in actions {
            let mut keys = choose(self.state(), action);
            if keys.is_empty() {
                keys = usual_keys(action);
            }
            for key in keys {
                self.tab.press(key);
            }
            self.expect_action(action);
        }
    }

    /// Does actions with swipes and the buttons under the thumb.
    #[track_caller]
    pub fn by_touch(&mut self, actions: &[Action]) {
        for &action in actions {
            let (button, swipe) = match action {
                _ if action == natural_action(self.state()) => (Some("primary"), None),
                Action::Move(way) => (None, Some(way)),
                Action::Get => (Some("primary"), None),
                Action::Put => (Some("put"), None),
                Action::Use => (Some("use"), None),
                Action::UseToward(way) => (Some("use"), Some(way)),
                Action::Throw(way) => (Some("throw"), Some(way)),
            };
            if let Some(name) = button {
                self.tab.tap(&control(name));
            }
            if let Some(way) = swipe {
                self.tab.swipe(way);
            }
            self.expect_action(action);
        }
    }
}

fn usual_keys(action: Action) -> Vec<Key> {
    match action {
        Action::Move(way) => vec![Key::arrow(way)],
        Action::Get => vec![Key::SPACE],
        Action::Put => vec![Key::letter('q')],
        Action::Use => vec![Key::letter('e')],
        Action::UseToward(way) => vec![Key::arrow(way).shift()],
        Action::Throw(way) => vec![Key::letter('t'), Key::arrow(way)],
    }
}

/// What Space and the main button do.
pub fn natural_action(state: &State) -> Action {
    match state.held() {
        None => Action::Get,
        Some(Item::Key(letter)) if state.terrain(state.player()) == Terrain::Hole(letter) => {
            Action::Use
        }
        Some(_) => Action::Put,
    }
}
