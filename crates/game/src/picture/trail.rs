//! A route drawn over the board.

use std::fmt::Write;

use teratrias_puzzle::{Action, Cell, Direction, Event, Scene, State};

/// The side of a cell, in the drawing's units.
const CELL: i32 = 100;

/// A line keeps this far to the right of a cell's middle, so that there and back do not overlap.
const LANE: i32 = 11;

/// How far short of a cell's middle an arrow's wings begin, and half their span.
const WING: i32 = 15;

/// The SVG paths of some actions.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct TrailPaths {
    /// Where the player goes.
    pub ground: String,
    /// Where a portal, a hook or a throw carries something.
    pub air: String,
    /// A ring on each cell where the hand does something.
    pub stops: String,
}

type Point = [i32; 2];

fn middle(cell: Cell) -> Point {
    [cell.x, cell.y].map(|at| i32::from(at) * CELL + CELL / 2)
}

/// The point `ahead` of a cell's middle and `aside` to its right, for someone facing `way`.
fn near(cell: Cell, way: Direction, ahead: i32, aside: i32) -> Point {
    let ([x, y], (dx, dy)) = (middle(cell), way.offset());
    let (dx, dy) = (i32::from(dx), i32::from(dy));
    [x + dx * ahead - dy * aside, y + dy * ahead + dx * aside]
}

fn draw(path: &mut String, command: char, points: &[Point]) {
    path.push(command);
    for [x, y] in points {
        _ = write!(path, "{x} {y} ");
    }
}

impl TrailPaths {
    pub fn of(start: &State, actions: &[Action]) -> Self {
        let (mut strokes, mut state) = (Self::default(), start.clone());
        let mut here = state.player();
        // The direction of the line being drawn, if there is one.
        let mut heading = None;
        let events = |&action| state.apply(action).unwrap_or_default();
        for event in actions.iter().flat_map(events) {
            match event {
                Event::Stepped { to, direction } | Event::Hopped { to, direction } => {
                    let (ground, is_drawing) = (&mut strokes.ground, heading.is_some());
                    let start = near(here, direction, LANE, LANE);
                    let bend = near(here, direction, CELL, CELL * 3 / 4);
                    let end = near(to, direction, -LANE, LANE);
                    draw(ground, if is_drawing { 'L' } else { 'M' }, &[start]);
                    match event {
                        Event::Hopped { .. } => draw(ground, 'Q', &[bend, end]),
                        _ => draw(ground, 'L', &[end]),
                    }
                    (here, heading) = (to, Some(direction));
                }
                Event::Teleported { to } => {
                    strokes.arrive(here, heading.take());
                    strokes.fly(std::mem::replace(&mut here, to), to);
                }
                Event::Took { from: cell, .. }
                | Event::Laid { on: cell, .. }
                | Event::KeyTurned { at: cell, .. } => {
                    strokes.arrive(here, heading.take());
                    strokes.fly(here, cell);
                    strokes.ring(cell);
                }
                Event::ToolUsed { tool, at } if !tool.is_aimed() => {
                    strokes.arrive(here, heading.take());
                    strokes.ring(at);
                }
                Event::ToolUsed { .. }
                | Event::Conveyed
                | Event::Stuck
                | Event::Threw
                | Event::GatesMoved { .. }
                | Event::TerrainChanged { .. }
                | Event::ItemDestroyed { .. }
                | Event::Ruined { .. } => {}
            }
        }
        strokes.arrive(here, heading);
        strokes
    }

    /// Ends a line with an arrowhead.
    fn arrive(&mut self, cell: Cell, heading: Option<Direction>) {
        if let Some(way) = heading {
            let wing = |side: i32| near(cell, way, -LANE - WING, LANE + side * WING);
            let tip = near(cell, way, -LANE, LANE);
            draw(&mut self.ground, 'M', &[wing(-1), tip, wing(1)]);
        }
    }

    fn fly(&mut self, from: Cell, to: Cell) {
        if from != to {
            draw(&mut self.air, 'M', &[middle(from), middle(to)]);
        }
    }

    fn ring(&mut self, cell: Cell) {
        let [x, y] = middle(cell);
        _ = write!(self.stops, "M{x} {}a46 46 0 1 0 .1 0", y - 46);
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Level, Run};

    use super::*;

    fn strokes(terrain: &str, items: &str, run: &str) -> TrailPaths {
        let level: Level = format!(r#"{{"terrain": ["{terrain}"], "items": ["{items}"]}}"#)
            .parse()
            .unwrap();
        TrailPaths::of(level.board.start(), &run.parse::<Run>().unwrap())
    }

    #[test]
    fn there_and_back_keep_to_their_own_lanes() {
        let ground = strokes("..A", "@a.", "rl").ground;
        assert_eq!(ground, "M61 61 L139 61 L139 39 L61 39 M76 54 61 39 76 24 ");
    }

    #[test]
    fn a_hook_flies_and_rings_its_catch() {
        let strokes = strokes(".._.A", "@K.a.", "rgR");
        assert_eq!(strokes.air, "M150 50 350 50 ");
        assert_eq!(strokes.stops.matches('M').count(), 2);
    }
}
