//! The attempts in progress.

use teratrias_game::modes::Date;

use super::Vault;
use crate::shelf::Shelved;
use crate::{SavedAttempt, Slot, Storage};

/// The most days that can have an attempt in progress. Past that the earliest go.
pub const MAX_DAILY_ATTEMPTS: usize = 31;

impl<S: Storage> Vault<S> {
    /// The attempt in progress in a slot.
    pub fn attempt(&mut self, slot: &Slot) -> Option<SavedAttempt> {
        self.document(&slot.0)
    }

    /// Stores an attempt and bookmarks it, unless another tab has just reset the progress.
    pub fn keep_attempt(&mut self, slot: &Slot, attempt: SavedAttempt) {
        let resets = self.save.resets();
        self.sync();
        if self.save.resets() != resets {
            return;
        }
        if self.save.bookmark() != Some(slot) && *slot != Slot::test_play() {
            self.save.set_bookmark(Some(slot.clone()));
            self.is_dirty = true;
            self.make_room_for(slot);
        }
        if self.is_dirty {
            self.store_save();
        }
        self.store_document(&slot.0, &attempt);
    }

    /// Forgets an attempt that reached its clear.
    pub fn end_attempt(&mut self, slot: &Slot) {
        self.sync();
        self.remove_document::<SavedAttempt>(&slot.0);
    }

    /// The days whose stage has an attempt in progress, earliest first.
    pub fn days_begun(&self) -> Vec<Date> {
        // Dates are written so that they sort as text.
        let slots = self.names_under(SavedAttempt::PREFIX).into_iter().map(Slot);
        slots.filter_map(|slot| slot.date()).collect()
    }

    /// An attempt in progress here wins, but the help that the other had counts.
    pub(super) fn import_attempt(&mut self, slot: &Slot, imported: &SavedAttempt) {
        let mut attempt = self.attempt(slot).unwrap_or_else(|| imported.clone());
        attempt.inherit_help(imported);
        self.make_room_for(slot);
        self.store_document(&slot.0, &attempt);
    }

    /// Every day has a slot, so days begun and abandoned would otherwise pile up for ever.
    fn make_room_for(&mut self, slot: &Slot) {
        let Some(kept) = slot.date() else { return };
        let others = self.days_begun().into_iter().filter(|&date| date != kept);
        for date in others.rev().skip(MAX_DAILY_ATTEMPTS - 1) {
            self.remove_document::<SavedAttempt>(&Slot::from(date).0);
        }
    }
}
