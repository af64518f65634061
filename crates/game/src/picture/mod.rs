//! What a board looks like, as class names, SVG paths and keyframes. The app puts them in the page.

mod effects;
mod fit;
mod items;
mod keyframes;
mod motion;
mod outline;
mod poster;
mod preview;
mod props;
mod puffs;
mod reaction;
mod symbols;
mod thumbnail;
mod tile;
mod trail;
mod victory;

pub use effects::{VisualEffect, effects};
pub use fit::{Extent, Fit};
pub use items::{LyingItem, has_flown, item_class, rearrange};
pub use keyframes::Keyframes;
pub use motion::{Motion, face_transform, facing, quake, stride_millis, travel_millis};
pub use outline::Outlines;
pub use poster::{POSTER_LINES, POSTER_SIDE, PosterLine, poster_file};
pub use preview::{Reach, aim_has_target, course};
pub use props::Prop;
pub use puffs::{PUFF_NODES, Puff};
pub use reaction::{Cue, Reaction};
pub use symbols::{
    direction_name, item_symbol, medal_name, sign_name, terrain_class, terrain_symbol, view_box,
};
pub use thumbnail::thumbnail_markup;
pub use tile::{TEXTURED, TileLook, area_of};
pub use trail::TrailPaths;
pub use victory::{LitHole, VICTORY_MILLIS, Victory, WaveRing};
