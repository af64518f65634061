//! Ginkgo Defense: leaves follow a path across the campus, and towers beside it stop them.

mod defence;
mod leaf;
mod level;
mod map;
mod order;
pub mod players;
mod read;
mod tower;
mod waves;

pub use defence::{Defence, Event, Outcome};
pub use leaf::{Foliage, Leaf};
pub use level::{Level, Rules};
pub use map::Map;
pub use order::{Order, Refusal};
pub use read::{LARGEST_FILE, LARGEST_QUOTA, LONGEST_SIDE, MapError, MapFault};
pub use tower::{Guard, Tower};

/// A square of the map, counted from the top left. Its middle is at its own coordinates.
pub type Tile = glam::IVec2;

/// An amount of money.
pub type Coins = u32;
