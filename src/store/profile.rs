//! How the player meets others: under which name, and whether blind.

use leptos::prelude::*;
use teratrias_puzzle::PlayerName;
use teratrias_save::Profile;

use super::{Store, set_if_changed};

thread_local! {
    /// A field of the store would be part of the first download.
    static PROFILE: ArcRwSignal<Profile> = ArcRwSignal::default();
}

pub(super) fn copy_profile(profile: &Profile) {
    set_if_changed(PROFILE.with(Clone::clone), profile);
}

impl Store {
    /// The name that the player's results go under.
    pub fn player_name(self) -> Option<PlayerName> {
        PROFILE.with(|profile| profile.read().name.clone())
    }

    /// Whether a day that is opened for the first time is played blind.
    pub fn prefers_blind(self) -> bool {
        PROFILE.with(|profile| profile.read().prefers_blind)
    }
}
