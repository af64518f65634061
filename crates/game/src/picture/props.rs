//! Where a wing's props stand on the outer walls. Each is two cells long, which no item or tile is.

use teratrias_puzzle::{Cell, Direction, Grid, Terrain};

use super::outline::outside;

/// For each prop, the side of the room that it is on, and the spot that it keeps near, in hundredths of the board.
const SPOTS: [(Direction, [i32; 2]); 6] = [
    (Direction::Up, [27, 0]),
    (Direction::Down, [73, 100]),
    (Direction::Up, [73, 0]),
    (Direction::Down, [27, 100]),
    (Direction::Left, [0, 45]),
    (Direction::Right, [100, 55]),
];

/// A wing has this many pictures that lie across, and then two that stand upright.
const WIDE_PICTURES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    /// Which of the wing's pictures it is.
    pub picture: usize,
    /// From the left, or from the top.
    pub cells: [Cell; 2],
}

impl Prop {
    /// The props of a board, apart from each other. `variety` decides which picture goes where.
    pub fn place_all(terrain: &Grid<Terrain>, variety: u64) -> Vec<Self> {
        let (size, outside) = (terrain.size(), outside(terrain));
        let is_outer_wall = |cell: Cell, side| {
            let faces_out = size.next(cell, side).is_none_or(|beyond| outside[beyond]);
            terrain[cell] == Terrain::Wall && !outside[cell] && faces_out
        };
        let shift = (variety % WIDE_PICTURES as u64) as usize;
        let mut props: Vec<Self> = Vec::new();
        for (index, (side, [x, y])) in SPOTS.into_iter().enumerate() {
            let (along, picture) = match side {
                Direction::Up | Direction::Down => {
                    (Direction::Right, (index + shift) % WIDE_PICTURES)
                }
                Direction::Left | Direction::Right => (Direction::Down, index),
            };
            let is_free = |cell| {
                let is_taken = |near| props.iter().any(|prop| prop.cells.contains(&near));
                is_outer_wall(cell, side) && !size.around(cell).any(is_taken)
            };
            let distance = |[first, last]: &[Cell; 2]| {
                let middle = |from: u8, to: u8| 50 * (i32::from(from) + i32::from(to) + 1);
                (middle(first.x, last.x) - x * i32::from(size.width())).abs()
                    + (middle(first.y, last.y) - y * i32::from(size.height())).abs()
            };
            let pairs = size
                .cells()
                .filter_map(|cell| Some([cell, size.next(cell, along)?]));
            let nearest = pairs
                .filter(|pair| pair.iter().copied().all(is_free))
                .min_by_key(distance);
            props.extend(nearest.map(|cells| Self { picture, cells }));
        }
        props
    }

    /// A prop goes when a Bomb takes any of its wall.
    pub fn stands_in(self, terrain: &Grid<Terrain>) -> bool {
        self.cells
            .iter()
            .all(|&cell| terrain.get(cell) == Some(Terrain::Wall))
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Campaign, Size};

    use super::*;

    #[test]
    fn every_stage_has_different_props_on_its_walls_and_loses_each_with_its_wall() {
        for stage in Campaign::ALL.into_iter().flat_map(Campaign::stages) {
            let level = teratrias_stages::level(stage).unwrap();
            let terrain = level.board.start().terrain_layer();
            let props = Prop::place_all(terrain, stage.number().into());
            assert!(props.len() >= 3, "{stage} has {props:?}");
            for (index, prop) in props.iter().enumerate() {
                let [first, last] = prop.cells;
                assert_eq!(first.y == last.y, prop.picture < WIDE_PICTURES, "{stage}");
                for earlier in &props[..index] {
                    assert_ne!(earlier.picture, prop.picture, "{stage}");
                    assert!(
                        !earlier.cells.iter().any(|cell| prop.cells.contains(cell)),
                        "{stage}"
                    );
                }
                assert!(prop.stands_in(terrain), "{stage}");
                for cell in prop.cells {
                    assert_eq!(terrain[cell], Terrain::Wall, "{stage}");
                    let mut blasted = terrain.clone();
                    blasted[cell] = Terrain::Space;
                    assert!(!prop.stands_in(&blasted), "{stage}");
                }
            }
        }
    }

    #[test]
    fn a_board_without_walls_has_none() {
        let floor = Grid::filled(Size::new(3, 3).unwrap(), Terrain::Space);
        assert_eq!(Prop::place_all(&floor, 0), []);
    }
}
