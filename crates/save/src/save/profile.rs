//! How the player meets others.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use teratrias_puzzle::PlayerName;

use super::changed;
use crate::json::text;

/// Like the settings, it outlasts erasing progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The name that the player's results go under.
    #[serde(with = "text")]
    pub name: Option<PlayerName>,
    /// A day that is opened for the first time is played blind.
    #[serde(skip_serializing_if = "Not::not")]
    pub prefers_blind: bool,
}

impl Profile {
    /// Takes each choice in which `own` differs from `before`.
    pub(crate) fn take_changes(&mut self, before: &Self, own: &Self) {
        if let Some(name) = changed(&before.name, &own.name) {
            self.name.clone_from(name);
        }
        self.prefers_blind =
            changed(before.prefers_blind, own.prefers_blind).unwrap_or(self.prefers_blind);
    }

    /// Takes from another device each choice that was not made here.
    pub(crate) fn fill_in(&mut self, other: Self) {
        self.name = self.name.take().or(other.name);
        self.prefers_blind |= other.prefers_blind;
    }
}
