//! Which control lies that way.

use teratrias_puzzle::Direction;

/// How much more a pixel to the side counts than a pixel ahead.
const SIDEWAYS: f64 = 3.0;

/// A stretch of one axis, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    fn middle(self) -> f64 {
        self.start.midpoint(self.end)
    }

    fn gap(self, other: Self) -> f64 {
        (other.start - self.end)
            .max(self.start - other.end)
            .max(0.0)
    }

    fn reversed(self) -> Self {
        Self {
            start: -self.end,
            end: -self.start,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub across: Span,
    pub down: Span,
}

impl Area {
    /// Its extent along `way`, and to the side.
    fn facing(self, way: Direction) -> (Span, Span) {
        match way {
            Direction::Right => (self.across, self.down),
            Direction::Left => (self.across.reversed(), self.down),
            Direction::Down => (self.down, self.across),
            Direction::Up => (self.down.reversed(), self.across),
        }
    }
}

/// The index of the area that a player at `from` means by `way`.
pub fn nearest(from: Area, way: Direction, areas: &[Area]) -> Option<usize> {
    let (from_ahead, from_aside) = from.facing(way);
    let distances = areas.iter().enumerate().filter_map(|(index, area)| {
        let (ahead, aside) = area.facing(way);
        let is_ahead = ahead.start > from_ahead.middle() && ahead.middle() > from_ahead.end;
        // Among equals, the one most in line.
        let skew = (aside.middle() - from_aside.middle()).abs() / 100.0;
        let distance = from_ahead.gap(ahead) + SIDEWAYS * from_aside.gap(aside) + skew;
        is_ahead.then_some((index, distance))
    });
    distances
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_keeps_to_rows_and_columns_and_stops_at_the_edge() {
        let area = |(left, top, width): (f64, f64, f64)| Area {
            across: Span {
                start: left,
                end: left + width,
            },
            down: Span {
                start: top,
                end: top + 44.0,
            },
        };
        // A wide button over a row of three, and one far below the last.
        let areas = [
            (0.0, 0.0, 300.0),
            (0.0, 50.0, 90.0),
            (105.0, 50.0, 90.0),
            (210.0, 50.0, 90.0),
            (210.0, 400.0, 90.0),
        ]
        .map(area);
        let from = |index: usize| Direction::ALL.map(|way| nearest(areas[index], way, &areas));
        assert_eq!(from(0), [None, Some(2), None, None]);
        assert_eq!(from(1), [Some(0), Some(4), None, Some(2)]);
        assert_eq!(from(3), [Some(0), Some(4), Some(2), None]);
    }
}
