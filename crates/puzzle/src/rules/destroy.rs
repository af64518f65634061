//! What a Bomb or a falling Crack does to a cell.

use super::Scene;
use crate::{Cell, Event, Item, Terrain};

/// Replaces a cell's terrain with `to`, and destroys the item on it.
pub(super) fn destroy(scene: &impl Scene, at: Cell, to: Terrain, events: &mut Vec<Event>) {
    let from = scene.terrain(at);
    if from != to {
        events.push(Event::TerrainChanged { at, from, to });
    }
    if let Terrain::Hole(letter) = from {
        events.push(Event::Ruined { letter });
    }
    if let Some(item) = scene.item(at) {
        events.push(Event::ItemDestroyed { item, at });
        if let Item::Key(letter) = item {
            events.push(Event::Ruined { letter });
        }
    }
}
