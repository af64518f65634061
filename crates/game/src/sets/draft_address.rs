//! The address of a set in the making. It begins as a set's does, so the first download need not know it.

use crate::editor::DraftId;

const ROUTE: &str = "#/set/draft/";

pub fn draft_address(id: DraftId) -> String {
    format!("{ROUTE}{id}")
}

/// The set in the making whose address `hash` is.
pub fn draft_at(hash: &str) -> Option<DraftId> {
    hash.strip_prefix(ROUTE)?.parse().ok()
}
