//! Ginkgo Defense: leaves follow a path across the campus, and towers beside it stop them.

pub mod bots;
mod leaf;
mod level;
mod map;
mod order;
mod read;
mod run;
mod tower;
mod tower_kind;
mod waves;

pub use leaf::{Leaf, LeafKind};
pub use level::{Level, Rules};
pub use map::Map;
pub use order::{Order, Refusal};
pub use read::{LARGEST_FILE, LARGEST_QUOTA, LONGEST_SIDE, MapError, MapFault};
pub use run::{Event, GinkgoRun, Outcome};
pub use tower::Tower;
pub use tower_kind::{Tier, TowerKind};
pub use waves::Waves;

/// A square of the map, counted from the top left. Its middle is at its own coordinates.
pub type Tile = glam::IVec2;

/// An amount of money.
pub type Coins = u32;
