//! The tiles that cover the intro on the way to the menu.

use glam::Vec2;
use teratrias_arcade::dolphin::FIELD;
use teratrias_arcade::{Rng, Ticks, ticks};

use crate::shell::{Area, Colour, Desk, Layers};

const TILE: f32 = 64.0;
const LENGTH: Ticks = ticks(1.3);

/// The share of that which one tile takes to come in.
const FADE: f32 = 0.25;

struct Tile {
    area: Area,
    colour: Colour,
    /// When it starts to come in, as a share of the whole.
    start: f32,
}

/// Each tile comes once and keeps its colour, so nothing flashes.
pub struct Mosaic {
    tiles: Vec<Tile>,
    age: Ticks,
}

impl Mosaic {
    pub fn new(seed: u32) -> Self {
        let (mut rng, count) = (Rng::new(seed), (FIELD / TILE).ceil().as_uvec2());
        let tile = |index: u32| Tile {
            area: Area::new(
                glam::uvec2(index % count.x, index / count.x).as_vec2() * TILE,
                Vec2::splat(TILE),
            ),
            colour: Colour::hex(rng.int_in(0..=0xff_ffff) as u32 | 0x20_4060),
            start: rng.float_in(0.0..1.0 - FADE),
        };
        Self {
            tiles: (0..count.element_product()).map(tile).collect(),
            age: 0,
        }
    }

    /// Says whether it is complete.
    pub const fn tick(&mut self) -> bool {
        self.age += 1;
        self.age >= LENGTH
    }

    /// With reduced motion the tiles fade in together, and faintly.
    pub fn draw(&self, layers: &mut Layers, desk: &Desk) {
        let (mut paint, progress) = (layers.front(), self.age as f32 / LENGTH as f32);
        for Tile {
            area,
            colour,
            start,
        } in &self.tiles
        {
            let opacity = if desk.is_calm() {
                progress * 0.35
            } else {
                (progress - start) / FADE
            };
            paint.block(*area, colour.faded(opacity.clamp(0.0, 1.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_of_64_px_and_many_colours_cover_the_field() {
        let tiles = Mosaic::new(1).tiles;
        assert!(tiles.iter().all(|tile| tile.area.size == Vec2::splat(64.0)));
        assert_eq!(tiles.last().unwrap().area.end(), Vec2::new(1600.0, 960.0));
        assert!(
            std::collections::BTreeSet::from_iter(tiles.iter().map(|tile| tile.colour)).len() > 300
        );
    }
}
