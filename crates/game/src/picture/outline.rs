//! Joins cells into shapes.

use std::fmt::Write;

use teratrias_puzzle::{Cell, Direction, Grid, Terrain};

/// The radius of a corner, in hundredths of a cell.
const OUTER_RADIUS: i32 = 22;
const INNER_RADIUS: i32 = 10;

/// The outlines of a board, as SVG paths in hundredths of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlines {
    /// The floor and the walls around it.
    pub room: String,
    pub walls: String,
}

impl Outlines {
    pub fn of(terrain: &Grid<Terrain>) -> Self {
        let outside = outside(terrain);
        let shape = |holds: &dyn Fn(Cell) -> bool| outline(&Grid::from_fn(terrain.size(), holds));
        Self {
            room: shape(&|cell| !outside[cell]),
            walls: shape(&|cell| !outside[cell] && terrain[cell] == Terrain::Wall),
        }
    }
}

/// The walls that only fill the rectangle: those that touch no floor and reach the edge.
pub(super) fn outside(terrain: &Grid<Terrain>) -> Grid<bool> {
    let size = terrain.size();
    let is_buried = |&cell: &Cell| size.around(cell).all(|near| terrain[near] == Terrain::Wall);
    let neighbours = |cell| Direction::ALL.map(|way| size.next(cell, way));
    let is_on_edge = |&cell: &Cell| neighbours(cell).contains(&None);
    let mut outside = Grid::filled(size, false);
    let mut reached: Vec<_> = size.cells().filter(is_on_edge).collect();
    while let Some(cell) = reached.pop() {
        if !outside[cell] && is_buried(&cell) {
            outside[cell] = true;
            reached.extend(neighbours(cell).into_iter().flatten());
        }
    }
    outside
}

type Vector = (i32, i32);

/// Follows each boundary with the shape on the right hand, and rounds every corner.
fn outline(shape: &Grid<bool>) -> String {
    let holds = |(x, y): Vector| match (u8::try_from(x), u8::try_from(y)) {
        (Ok(x), Ok(y)) => shape.get(Cell::new(x, y)) == Some(true),
        _ => false,
    };
    let mut path = String::new();
    let mut traced = Grid::filled(shape.size(), false);
    for first in shape.size().cells() {
        // Every boundary runs along the top of some cell.
        let start = ((i32::from(first.x), i32::from(first.y)), (1, 0));
        let ((x, y), _) = start;
        if traced[first] || !holds((x, y)) || holds((x, y - 1)) {
            continue;
        }
        let (mut edge, mut command) = (start, 'M');
        loop {
            let ((x, y), (dx, dy)) = edge;
            if (dx, dy) == (1, 0) {
                traced[Cell::new(x as u8, y as u8)] = true;
            }
            let (left, right) = ((dy, -dx), (-dy, dx));
            let ahead = (x + dx, y + dy);
            let diagonal = (ahead.0 + left.0, ahead.1 + left.1);
            let radius;
            (edge, radius) = match (holds(ahead), holds(diagonal)) {
                (false, _) => (((x, y), right), Some(OUTER_RADIUS)),
                (true, true) => ((diagonal, left), Some(INNER_RADIUS)),
                (true, false) => ((ahead, (dx, dy)), None),
            };
            if let Some(radius) = radius {
                let corner_x = 100 * x + 50 * (1 + dx + left.0);
                let corner_y = 100 * y + 50 * (1 + dy + left.1);
                let (before_x, before_y) = (corner_x - dx * radius, corner_y - dy * radius);
                let (_, (next_dx, next_dy)) = edge;
                let (after_x, after_y) = (corner_x + next_dx * radius, corner_y + next_dy * radius);
                _ = write!(
                    path,
                    "{command}{before_x} {before_y}Q{corner_x} {corner_y} {after_x} {after_y}"
                );
                command = 'L';
            }
            if edge == start {
                break;
            }
        }
        path.push('Z');
    }
    path
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use teratrias_puzzle::{Size, arbitrary};

    use super::*;

    fn terrain(rows: &[&str]) -> Grid<Terrain> {
        Grid::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), |cell| {
            Terrain::from_sign(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].into())
                .unwrap()
        })
    }

    /// The area inside the corners of a path, in cells. Holes wind the other way, and subtract.
    fn area(path: &str) -> i32 {
        let twice = path.split_terminator('Z').map(|ring| {
            let corners: Vec<Vec<i32>> = (ring.split('Q').skip(1))
                .map(|curve| {
                    curve
                        .split(' ')
                        .take(2)
                        .map(|n| n.parse().unwrap())
                        .collect()
                })
                .collect();
            let next = corners.iter().cycle().skip(1);
            corners
                .iter()
                .zip(next)
                .map(|(a, b)| a[0] * b[1] - a[1] * b[0])
                .sum::<i32>()
        });
        twice.sum::<i32>() / 20_000
    }

    #[test]
    fn neighbours_join_into_one_shape() {
        let walls = Outlines::of(&terrain(&["##", ".."])).walls;
        assert_eq!(
            walls,
            "M178 0Q200 0 200 22L200 78Q200 100 178 100L22 100Q0 100 0 78L0 22Q0 0 22 0Z"
        );
    }

    #[test]
    fn filler_at_the_edge_is_left_out_but_a_pillar_stays_solid() {
        let filler = Outlines::of(&terrain(&["#####", "#.###", "#####"]));
        assert_eq!((area(&filler.room), area(&filler.walls)), (9, 8));
        let pillar = Outlines::of(&terrain(&[".....", ".###.", ".###.", ".###.", "....."]));
        assert_eq!((area(&pillar.room), area(&pillar.walls)), (25, 9));
    }

    proptest! {
        #![proptest_config(arbitrary::config(200))]

        #[test]
        fn an_outline_encloses_exactly_its_cells(cells in prop::array::uniform32(any::<bool>())) {
            let size = Size::new(8, 4).unwrap();
            let shape = Grid::from_fn(size, |cell| cells[size.index(cell)]);
            let count = cells.iter().filter(|&&holds| holds).count();
            prop_assert_eq!(area(&outline(&shape)), count as i32);
        }
    }
}
