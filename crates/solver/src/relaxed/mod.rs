//! The board with every doubt settled in the player's favour.
//!
//! A relaxed board never changes. It has every move that the real one could come to have: a gate is
//! both open and closed, a crack both floor and pit, a wall near a bomb both there and gone. So a
//! distance on it is never more than the real one, now or later.

mod cache;
mod graph;
mod outlook;
mod roads;

pub(crate) use cache::Cache;
pub(crate) use graph::{Graph, Spot};
pub(crate) use outlook::Blasts;
pub(crate) use roads::{Edge, Roads};
