//! Beat Runner: a platformer whose hazards move with the music.
//!
//! The code knows no entity and no event. A [`Chart`] defines them all, with a [`Formula`] for each thing that moves.

mod body;
mod chart;
mod dancer;
mod entity;
mod formula;
mod performance;
mod runner;
mod song;
mod stagecraft;

pub use body::Body;
pub use chart::{
    Chart, ChartError, Contact, Drive, Kind, LARGEST_FILE, Layer, Limit, Look, Owner, Rgb, Scenery,
    Shape,
};
pub use dancer::{dance, is_close_call};
pub use entity::Entity;
pub use formula::{
    DEEPEST_NESTING, Formula, FormulaError, FormulaFault, LONGEST_FORMULA, Scope, Variable,
};
use glam::Vec2;
pub use performance::{Event, Outcome, Performance};
pub use runner::Runner;
pub use song::Song;
pub use stagecraft::Stagecraft;

/// The size of the stage. Its y points down.
pub const FIELD: Vec2 = Vec2::new(1280.0, 720.0);

/// A time in a chart.
pub type Beats = f64;
