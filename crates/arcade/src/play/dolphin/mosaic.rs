//! The tiles that cover the intro on the way to the menu.

use glam::Vec2;

use crate::dolphin::FIELD;
use crate::play::{Area, Colour, GameContext, Layer, Painter, STILL, rgb};
use crate::{Rng, Ticks, ticks};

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
#[derive(Default)]
pub struct Mosaic {
    tiles: Vec<Tile>,
    age: Ticks,
}

impl Mosaic {
    pub fn new(seed: u32) -> Self {
        let (mut rng, count) = (Rng::new(seed), (FIELD / TILE).ceil().as_uvec2());
        let corner = |index| glam::uvec2(index % count.x, index / count.x).as_vec2() * TILE;
        let tile = |index: u32| Tile {
            area: Area::new(corner(index), Vec2::splat(TILE)),
            colour: rgb(rng.int_in(0..=0xff_ffff) as u32 | 0x20_4060),
            start: rng.float_in(0.0..1.0 - FADE),
        };
        Self {
            tiles: (0..count.element_product()).map(tile).collect(),
            age: 0,
        }
    }

    pub const fn tick(&mut self) {
        self.age += 1;
    }

    /// As it will be after this tick.
    pub const fn is_complete(&self) -> bool {
        self.age + 1 >= LENGTH
    }

    /// With reduced motion the tiles fade in together, and faintly.
    pub fn draw(&self, paint: &mut dyn Painter, context: &dyn GameContext) {
        let progress = self.age as f32 / LENGTH as f32;
        paint.select(Layer::Front, STILL);
        for tile in &self.tiles {
            let opacity = if context.reduces_motion() {
                progress * 0.35
            } else {
                (progress - tile.start) / FADE
            };
            paint.rectangle(tile.area, tile.colour.faded(opacity.clamp(0.0, 1.0)));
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
