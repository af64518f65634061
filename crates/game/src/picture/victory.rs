//! The moment of a win: a wave of light goes out from the last lock, and the filled holes light up in turn.

use teratrias_puzzle::{Cell, Grid, Letter, Terrain};

/// How long a result waits for the moment to pass. `result.css` has the same delay.
pub const VICTORY_MILLIS: u32 = 1100;

/// The last key turns for this long.
const TURN_MILLIS: u32 = 300;

/// The time that the wave takes to cross a room of any size.
const SPREAD_MILLIS: u32 = 480;

/// Each ring is a layer as large as the board, so a large room has wider rings and not more.
const MAX_RINGS: u32 = 8;

pub struct Victory {
    pub rings: Vec<WaveRing>,
    pub holes: Vec<LitHole>,
}

/// The floor that the wave reaches at one time.
pub struct WaveRing {
    /// In the coordinates of [`view_box`](super::view_box).
    pub path: String,
    pub wait_millis: u32,
}

pub struct LitHole {
    pub at: Cell,
    pub letter: Letter,
    pub wait_millis: u32,
}

impl Victory {
    /// `start` is the terrain as the stage began, since a filled hole is plain floor in `end`.
    pub fn of(start: &Grid<Terrain>, end: &Grid<Terrain>, last_lock: Cell) -> Self {
        let distance = |cell: Cell| {
            let span = |a: u8, b: u8| u32::from(a.abs_diff(b));
            span(cell.x, last_lock.x) + span(cell.y, last_lock.y)
        };
        let wait = |turn: u32, turns: u32| TURN_MILLIS + SPREAD_MILLIS * turn / turns;

        let floor = || {
            let cells = end.iter();
            cells.filter(|(_, terrain)| !matches!(terrain, Terrain::Wall | Terrain::Pit))
        };
        let reach = 1 + floor().map(|(cell, _)| distance(cell)).max().unwrap_or(0);
        let count = reach.min(MAX_RINGS);
        let mut rings = Vec::from_iter((0..count).map(|ring| WaveRing {
            path: String::new(),
            wait_millis: wait(ring, count),
        }));
        for (cell, _) in floor() {
            let ring = &mut rings[(distance(cell) * count / reach) as usize];
            ring.path += &format!("M{}14 {}14h72v72h-72z", cell.x, cell.y);
        }

        let mut holes = Vec::new();
        for (at, terrain) in start.iter() {
            if let Terrain::Hole(letter) = terrain {
                // There are at most eight, and a sort would add its code to the download.
                let place = holes.partition_point(|&(other, _)| distance(other) <= distance(at));
                holes.insert(place, (at, letter));
            }
        }
        let turns = holes.len() as u32;
        let lit = |((at, letter), turn): (_, u32)| LitHole {
            at,
            letter,
            wait_millis: wait(turn + 1, turns + 1),
        };
        let holes = holes.into_iter().zip(0..).map(lit).collect();
        Self { rings, holes }
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Level;

    use super::*;

    fn victory() -> Victory {
        let file = r#"{"terrain": ["B.#_........C.A"], "items": [".@.......abc..."]}"#;
        let level: Level = file.parse().unwrap();
        let terrain = level.board.start().terrain_layer();
        Victory::of(terrain, terrain, Cell::new(14, 0))
    }

    #[test]
    fn the_holes_light_one_after_another_from_the_last_lock() {
        let holes = victory().holes;
        assert_eq!(Vec::from_iter(holes.iter().map(|it| it.at.x)), [14, 12, 0]);
        assert!(holes.is_sorted_by(|a, b| a.wait_millis < b.wait_millis));
        assert!(holes[2].wait_millis < VICTORY_MILLIS);
    }

    #[test]
    fn the_wave_spreads_over_each_cell_of_floor_once() {
        let rings = victory().rings;
        assert_eq!(rings.len(), 8);
        assert!(rings[0].path.contains("M1414 ") && rings[7].path.contains("M014 "));
        let whole = String::from_iter(rings.into_iter().map(|ring| ring.path));
        assert_eq!(whole.matches('M').count(), 13);
        assert!(!whole.contains("M214 ") && !whole.contains("M314 "));
    }
}
