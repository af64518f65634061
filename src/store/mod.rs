//! The reactive state of the app.
//!
//! [`Store`] and [`Navigation`] last as long as the page. A [`Session`] lasts as long as one stage
//! is on the screen. Components take all three from context.

mod appearance;
mod blind;
mod drafts;
mod experience;
mod help;
mod hints;
mod mode;
mod navigation;
mod position;
mod practice;
mod profile;
mod run;
mod saved;
mod session;
mod set_drafts;

pub use appearance::{mirror_appearance, mirror_mood};
pub use mode::{GiveUpOffer, PlayMode, Scored, SetLinks, Standing, Summary};
pub use navigation::{DialogId, Navigation, focus_home, use_navigation};
pub use position::{LastOutcome, Position, PositionFields, new_position, show};
pub use practice::{PracticeController, Supply, fetch_practice};
pub use run::{Phase, RunController};
pub use saved::{Store, on_stored_change, use_store};
pub use session::{Session, use_session};

use leptos::prelude::{Set, WithUntracked};

/// Sets a signal or a field, and wakes nothing if it already holds `value`.
pub fn set_if_changed<T: Clone + PartialEq>(
    target: impl Set<Value = T> + WithUntracked<Value = T>,
    value: &T,
) {
    if target.with_untracked(|held| held != value) {
        target.set(value.clone());
    }
}
