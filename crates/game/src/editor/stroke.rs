//! One drag of a brush.

use teratrias_puzzle::{Cell, Direction, Item, Terrain};

use crate::editor::{Brush, Drawing};

/// A stroke under way. The drawing is worked out from its beginning at each cell, so that crossing
/// a cell twice does no more than crossing it once.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    brush: Brush,
    beneath: Drawing,
    at: Cell,
}

impl Stroke {
    /// Puts the brush down, unless it has run out of letters or digits.
    pub fn begin(brush: Brush, cell: Cell, drawing: &mut Drawing) -> Option<Self> {
        let mut beneath = drawing.clone();
        let brush = lift(brush, cell, &mut beneath).or_else(|| brush.next_on(drawing))?;
        let stroke = Self {
            brush,
            beneath,
            at: cell,
        };
        let way = match drawing.terrain[cell] {
            Terrain::Belt(way) => clockwise(way),
            _ => Direction::Right,
        };
        stroke.paint(way, drawing);
        Some(stroke)
    }

    /// Goes on to `cell` by single steps, since a quick pointer skips cells.
    pub fn extend(&mut self, cell: Cell, drawing: &mut Drawing) {
        let across = self.at.x.abs_diff(cell.x);
        let down = self.at.y.abs_diff(cell.y);
        while self.at != cell {
            let left = |at: u8, to: u8, other: u8| u16::from(at.abs_diff(to)) * u16::from(other);
            let is_across = self.at.y == cell.y
                || self.at.x != cell.x
                    && left(self.at.x, cell.x, down) >= left(self.at.y, cell.y, across);
            let way = match is_across {
                true if self.at.x < cell.x => Direction::Right,
                true => Direction::Left,
                false if self.at.y < cell.y => Direction::Down,
                false => Direction::Up,
            };
            let Some(next) = drawing.size().next(self.at, way) else {
                return;
            };
            // Again, so that a belt at a corner points round it.
            self.paint(way, drawing);
            self.at = next;
            self.paint(way, drawing);
        }
    }

    fn paint(&self, way: Direction, drawing: &mut Drawing) {
        let at = self.at;
        if self.brush.is_piece() {
            drawing.clone_from(&self.beneath);
        }
        match self.brush {
            Brush::Terrain(terrain) => {
                if let Terrain::Hole(_) = terrain {
                    for old in drawing.cells_of(terrain) {
                        drawing.terrain[old] = Terrain::Space;
                    }
                }
                if !terrain.can_hold_item() {
                    drawing.clear(at);
                }
                drawing.terrain[at] = terrain;
            }
            Brush::Conveyor => drawing.terrain[at] = Terrain::Belt(way),
            Brush::Item(item) => {
                if let Item::Key(_) = item {
                    for old in drawing.cells_holding(item) {
                        drawing.items[old] = None;
                    }
                }
                make_room(drawing, at);
                drawing.items[at] = Some(item);
            }
            Brush::Start => {
                make_room(drawing, at);
                drawing.start = Some(at);
            }
            Brush::Eraser => {
                drawing.clear(at);
                if self.beneath.items[at].is_none() && self.beneath.start != Some(at) {
                    drawing.terrain[at] = Terrain::Space;
                }
            }
            // `begin` has chosen their letter or digit.
            Brush::NextKey | Brush::NextHole | Brush::NextPortal => {}
        }
    }
}

/// Picks up the piece on `cell` if it is of the brush's kind, so that the stroke moves it.
fn lift(brush: Brush, cell: Cell, drawing: &mut Drawing) -> Option<Brush> {
    let is_its_kind = |held: &Brush| brush.is_piece() && (brush == *held || brush == held.family());
    if let Some(item) = drawing.items[cell].map(Brush::Item).filter(is_its_kind) {
        drawing.items[cell] = None;
        return Some(item);
    }
    let ground = Some(Brush::Terrain(drawing.terrain[cell])).filter(is_its_kind)?;
    drawing.terrain[cell] = Terrain::Space;
    Some(ground)
}

fn make_room(drawing: &mut Drawing, cell: Cell) {
    drawing.clear(cell);
    if !drawing.terrain[cell].can_hold_item() {
        drawing.terrain[cell] = Terrain::Space;
    }
}

fn clockwise(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
