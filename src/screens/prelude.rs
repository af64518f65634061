//! What nearly every screen uses.

pub use leptos::prelude::*;
pub use teratrias_game::mood::Mood;
pub use teratrias_game::route::Route;
pub use teratrias_game::text::{self, Phrase, ui};

pub use crate::board::*;
pub use crate::components::*;
pub use crate::store::*;
