//! What a board looks like, as class names, SVG paths and keyframes. The app puts them in the page.

mod effects;
mod items;
mod motion;
mod outline;
mod preview;
mod symbols;
mod thumbnail;
mod tile;
mod trail;

pub use effects::{VisualEffect, effects};
pub use items::{LyingItem, has_flown, is_blast, item_class, rearrange};
pub use motion::{Motion, facing, stride_millis, travel_millis};
pub use outline::Outlines;
pub use preview::{Reach, aim_has_target, course};
pub use symbols::{direction_name, item_symbol, medal_name, sign_name, terrain_symbol, view_box};
pub use thumbnail::thumbnail_markup;
pub use tile::TileLook;
pub use trail::TrailPaths;
