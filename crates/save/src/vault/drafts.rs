//! The player's own stages. They are work and not progress, so nothing but deleting removes one.

use std::cmp::Reverse;

use teratrias_game::editor::Sketch;

use super::Vault;
use crate::shelf::Shelved;
use crate::{Draft, DraftId, MAX_DRAFTS, Storage};

/// There are [`MAX_DRAFTS`] already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {MAX_DRAFTS} drafts already")]
pub struct NoRoom;

/// What became of a change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It replaced the old version.
    Change,
    /// Another tab had changed the draft meanwhile, and its version is now a draft of its own.
    Both,
    /// The draft has been deleted, and stays so.
    Nothing,
}

impl<S: Storage> Vault<S> {
    /// One draft.
    pub fn draft(&mut self, id: DraftId) -> Option<Draft> {
        self.document(&id.to_string())
    }

    /// All of them, the last changed first.
    pub fn drafts(&mut self) -> Vec<(DraftId, Draft)> {
        let mut drafts: Vec<(DraftId, Draft)> = Vec::new();
        for (name, draft) in self.documents::<Draft>() {
            let place = drafts
                .partition_point(|(_, other)| Reverse(other.changed) <= Reverse(draft.changed));
            drafts.splice(place..place, name.parse().ok().map(|id| (id, draft)));
        }
        drafts
    }

    /// Keeps a new draft under `id`, or the next that is free.
    pub fn add_draft(&mut self, id: DraftId, draft: &Draft) -> Result<DraftId, NoRoom> {
        self.sync();
        if self.names_under(Draft::PREFIX).len() >= MAX_DRAFTS {
            return Err(NoRoom);
        }
        Ok(self.shelve_apart(id, draft))
    }

    /// Stores a change that was made to `before`.
    pub fn change_draft(&mut self, id: DraftId, before: &Sketch, draft: &Draft) -> Kept {
        self.sync();
        let Some(stored) = self.draft(id) else {
            return Kept::Nothing;
        };
        let is_contested = stored.sketch != *before && stored.sketch != draft.sketch;
        if is_contested {
            self.shelve_apart(id, &stored);
        }
        self.store_document(&id.to_string(), draft);
        if is_contested {
            Kept::Both
        } else {
            Kept::Change
        }
    }

    /// Forgets a draft, in every tab.
    pub fn delete_draft(&mut self, id: DraftId) {
        self.remove_document::<Draft>(&id.to_string());
    }

    /// Adds those that are not here yet, past the limit if need be. Of two versions, both stay.
    pub(super) fn import_drafts(&mut self, imported: impl Iterator<Item = (DraftId, Draft)>) {
        let own = self.documents::<Draft>();
        for (id, draft) in imported {
            if !own.values().any(|own| own.sketch == draft.sketch) {
                self.shelve_apart(id, &draft);
            }
        }
    }

    fn shelve_apart(&mut self, mut id: DraftId, draft: &Draft) -> DraftId {
        let is_taken =
            |key: String| self.unsaved.contains_key(&key) || self.storage.get(&key).is_some();
        while is_taken(Draft::key(&id.to_string())) {
            id.0 = id.0.wrapping_add(1);
        }
        self.store_document(&id.to_string(), draft);
        id
    }
}
