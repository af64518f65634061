//! Beat Runner: a platformer whose hazards move with the music.
//!
//! The code knows no entity and no event. A [`Chart`] defines them all, with a [`Formula`] for each thing that moves.

mod body;
mod bot;
mod chart;
mod entity;
mod formula;
mod run;
mod runner;
mod song;
mod timed_effects;

pub use body::Body;
pub use bot::{find_safe_run, is_close_call};
pub use chart::{
    Chart, ChartError, ChartPart, Contact, Drive, Kind, LARGEST_FILE, LONGEST_PICTURE_NAME, Layer,
    Limit, Look, Picture, PictureName, Rgb, Scenery, Shape,
};
pub use entity::Entity;
pub use formula::{
    DEEPEST_NESTING, Formula, FormulaError, FormulaFault, LONGEST_FORMULA, Scope, Variable,
};
use glam::Vec2;
pub use run::{BeatRun, Event, Outcome};
pub use runner::Runner;
pub use song::Song;
pub use timed_effects::TimedEffects;

/// The size of the stage. Its y points down.
pub const FIELD: Vec2 = Vec2::new(1280.0, 720.0);

/// A time in a chart.
pub type Beats = f64;
