//! The stages that came by link.

use teratrias_puzzle::{Challenge, Fingerprint, Level};

use super::Vault;
use crate::shelf::Shelved;
use crate::{Best, MAX_RECEIVED, Received, Storage};

impl<S: Storage> Vault<S> {
    /// The received stage with this board.
    pub fn received(&mut self, board: Fingerprint) -> Option<Received> {
        self.document(&board.to_string())
    }

    /// Every received stage, the latest opened first.
    pub fn all_received(&mut self) -> Vec<Received> {
        let mut all: Vec<Received> = Vec::new();
        for stage in self.documents::<Received>().into_values() {
            all.insert(
                all.partition_point(|other| other.opened >= stage.opened),
                stage,
            );
        }
        all
    }

    /// Keeps a stage that was opened by link at `now`, with any result that its board already has.
    pub fn receive(&mut self, level: Level, challenge: Option<Challenge>, now: u64) {
        self.sync();
        let best = self
            .received(level.board.fingerprint())
            .and_then(|old| old.best);
        self.shelve(&Received {
            level,
            challenge,
            best,
            opened: now,
        });
    }

    /// Records a clear of a received stage, unless that has been deleted. Returns the best before it.
    pub fn clear_received(&mut self, board: Fingerprint, clear: Best) -> Option<Best> {
        self.update(|save| save.set_bookmark(None));
        let mut stage = self.received(board)?;
        let earlier = stage.best.clone();
        if stage.submit(clear) {
            self.shelve(&stage);
        }
        earlier
    }

    /// Forgets a received stage, with its result and its attempt.
    pub fn delete_received(&mut self, board: Fingerprint) {
        self.end_attempt(&board.into());
        self.remove_document::<Received>(&board.to_string());
    }

    /// Says whether it brought a better result.
    pub(super) fn import_received(&mut self, imported: Received) -> bool {
        let best = imported.best.clone();
        let mut stage = self.received(imported.board()).unwrap_or(Received {
            best: None,
            ..imported
        });
        let is_better = best.is_some_and(|best| stage.submit(best));
        self.shelve(&stage);
        is_better
    }

    fn shelve(&mut self, stage: &Received) {
        self.store_document(&stage.board().to_string(), stage);
        if self.names_under(Received::PREFIX).len() > MAX_RECEIVED {
            let others = self
                .all_received()
                .into_iter()
                .filter(|other| other.level.board != stage.level.board);
            if let Some(least) = others.min_by_key(|other| (other.best.is_some(), other.opened)) {
                self.delete_received(least.board());
            }
        }
    }
}
