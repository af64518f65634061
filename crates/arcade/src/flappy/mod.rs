//! Flappy Attack: fly through the gaps in pillars, and shoot the cats.
//!
//! A [`World`] is the grid, and moves in steps. A [`FlappyRun`] paces those steps in ticks.

mod bot;
mod course;
mod run;
mod world;

pub use bot::{flappy_bot, way_through};
pub use course::{Breed, Cat, Course, Item, PILLAR_WIDTH, Pillar, Power};
pub use run::{FlappyRun, Phase};
pub use world::{Event, Obstacle, World};

/// A place on the grid. Rows are counted from the ceiling, and columns from where the run began.
pub type Cell = glam::IVec2;

/// The width of the screen, in cells.
pub const COLUMNS: i32 = 60;

/// The height of the sky, in cells.
pub const ROWS: i32 = 24;

/// The column of the screen that the bird stays in.
pub const BIRD_COLUMN: i32 = 8;
