//! The ground of a level.

use std::fmt;

use glam::Vec2;

use super::{Tile, TowerKind};

/// A path with no fork, the towers that stand at the start, and the leaves to destroy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(super) quota: u32,
    pub(super) size: Tile,
    /// At least two tiles, each beside the one before.
    pub(super) path: Vec<Tile>,
    pub(super) towers: Vec<(Tile, TowerKind)>,
}

impl Map {
    /// Destroying this many leaves wins.
    pub const fn quota(&self) -> u32 {
        self.quota
    }

    /// Columns and rows.
    pub const fn size(&self) -> Tile {
        self.size
    }

    /// From where leaves enter to where they cost a life.
    pub fn path(&self) -> &[Tile] {
        &self.path
    }

    /// Whether `tile` is on the map.
    pub fn has(&self, tile: Tile) -> bool {
        tile.cmpge(Tile::ZERO).all() && tile.cmplt(self.size).all()
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Tile::new(x, y)))
    }

    /// The distance from the first tile to the last.
    pub(super) fn length(&self) -> f32 {
        (self.path.len() - 1) as f32
    }

    /// The point at this distance along the path. Before its start, that is off the left edge.
    pub fn along(&self, distance: f32) -> Vec2 {
        let index = (distance as usize).min(self.path.len() - 2);
        let (from, to) = (self.path[index].as_vec2(), self.path[index + 1].as_vec2());
        from + (distance - index as f32) * if distance < 0.0 { Vec2::X } else { to - from }
    }
}

/// The text of its file.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ground = |tile| i8::from(self.path.contains(&tile));
        let tower = |tile| {
            self.towers
                .iter()
                .find(|(at, _)| *at == tile)
                .map_or(-1, |&(_, kind)| kind as i8)
        };
        writeln!(f, "{}", self.quota)?;
        for grid in [&ground as &dyn Fn(Tile) -> i8, &tower] {
            writeln!(f)?;
            for tile in self.tiles() {
                write!(
                    f,
                    "{:2}{}",
                    grid(tile),
                    if tile.x + 1 == self.size.x { '\n' } else { ' ' }
                )?;
            }
        }
        Ok(())
    }
}
