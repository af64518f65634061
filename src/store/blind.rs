//! Blind play, and the clear that ends it.

use leptos::prelude::*;
use teratrias_puzzle::{Challenge, MarkedRun};
use teratrias_save::SavedAttempt;

use super::{Session, Summary};

impl Session {
    /// Whether par, and all that would tell it, must stay hidden.
    pub fn is_blind(self) -> bool {
        self.mode().is_blind()
    }

    /// Whether there are hints just now.
    pub fn has_hints(self) -> bool {
        self.mode().allows_hints() && !self.is_blind()
    }

    /// The attempt, if it has won.
    pub fn present_clear(self) -> Option<MarkedRun> {
        Some(MarkedRun {
            run: Challenge::new(&self.level.read_value().board, self.run()).ok()?,
            assisted: self.is_assisted.get_untracked(),
        })
    }

    /// The better of the clear on the board and the one that is kept.
    pub fn best_clear(self) -> Option<MarkedRun> {
        let kept = self.mode().best_clear(&self.level.read_value());
        match (self.present_clear(), kept) {
            (Some(present), Some(kept)) if kept.beats(&present) => Some(kept),
            (present, kept) => present.or(kept),
        }
    }

    /// Hands in the best clear, and shows it with its result. An attempt in progress stays saved.
    pub fn hand_in(self) {
        let Some(clear) = self.best_clear() else {
            return;
        };
        let level = self.level.get_value();
        if self.present_clear().as_ref() != Some(&clear) {
            let mut game = SavedAttempt::game(&level.board, None);
            game.take_up(clear.run.run());
            if clear.assisted {
                game.accept_help();
            }
            self.game.set(game);
            self.show(None);
        }
        match self.mode().hand_in(&level, clear) {
            None => self.record_clear(),
            summary => self.summary.set(summary),
        }
    }

    /// A blind result becomes the usual one when another tab hands in.
    pub fn follow_hand_in(self) {
        let is_shown_blind = matches!(self.summary.get_untracked(), Some(Summary::Blind { .. }));
        if !self.is_blind() && is_shown_blind {
            untrack(|| self.record_clear());
        }
    }
}
