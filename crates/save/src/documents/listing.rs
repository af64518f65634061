//! The order of the drafts and of the received stages, found without building any board.

use std::cmp::Reverse;

use teratrias_game::editor::DraftId;
use teratrias_puzzle::Fingerprint;

use crate::json::{self, text::Textual};
use crate::store::Document;
use crate::{Draft, Received, SaveStore};

impl SaveStore {
    /// The drafts' ids, the last changed first.
    pub fn draft_ids(&mut self) -> Vec<DraftId> {
        let names = self.newest_first("changed", |draft: Draft| draft.changed);
        names.iter().filter_map(|name| name.parse().ok()).collect()
    }

    /// The received stages' boards, the last opened first.
    pub fn received_boards(&mut self) -> Vec<Fingerprint> {
        let names = self.newest_first("opened", |stage: Received| stage.opened);
        (names.iter().filter_map(|name| Fingerprint::from_text(name))).collect()
    }

    /// A document is read whole only if it waits to be stored, or its `field` holds no time.
    pub(super) fn newest_first<D: Document>(
        &mut self,
        field: &str,
        time: fn(D) -> u64,
    ) -> Vec<String> {
        let mut timed = Vec::new();
        for name in self.names(D::PREFIX) {
            let key = D::key(&name);
            let text = self.storage.get(&key).filter(|_| !self.is_waiting(&key));
            let stored = text.and_then(|text| json::parse(&text)?.get(field)?.as_u64());
            let time = stored.or_else(|| self.document(&name).map(time));
            timed.extend(time.map(|time| (Reverse(time), name)));
        }
        timed.sort_unstable();
        timed.into_iter().map(|(_, name)| name).collect()
    }
}
