//! The ground of a level.

use std::fmt;

use glam::Vec2;

use super::{Tile, TowerKind};

/// A path with no fork, the towers that stand at the start, and the leaves to destroy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    /// Destroying this many leaves wins.
    pub quota: u32,
    /// Columns and rows.
    pub size: Tile,
    /// From where leaves enter to where they cost a life: at least two tiles, each beside the one before.
    pub path: Vec<Tile>,
    pub(super) towers: Vec<(Tile, TowerKind)>,
}

impl Map {
    /// Whether `tile` is on the map.
    pub fn has(&self, tile: Tile) -> bool {
        tile.cmpge(Tile::ZERO).all() && tile.cmplt(self.size).all()
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Tile::new(x, y)))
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
            let found = self.towers.iter().find(|(at, _)| *at == tile);
            found.map_or(-1, |&(_, kind)| kind as i8)
        };
        writeln!(f, "{}", self.quota)?;
        for grid in [&ground as &dyn Fn(Tile) -> i8, &tower] {
            writeln!(f)?;
            for tile in self.tiles() {
                let end = if tile.x + 1 == self.size.x { '\n' } else { ' ' };
                write!(f, "{:2}{end}", grid(tile))?;
            }
        }
        Ok(())
    }
}
