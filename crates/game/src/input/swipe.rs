//! Turns a drag into one direction, and tells it from a tap.

use teratrias_puzzle::Direction;

/// How far a finger must travel, in CSS pixels.
const THRESHOLD: i32 = 20;

/// How far a tap may slip. A drag between this and a swipe means nothing.
const SLIP: i32 = 10;

/// One swipe is one move, however long: moves cost points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swipe {
    /// The pointer being followed, and where it went down.
    origin: Option<(i32, [i32; 2])>,
    has_slipped: bool,
}

impl Swipe {
    pub fn begin(&mut self, pointer: i32, at: [i32; 2]) {
        (self.origin, self.has_slipped) = (Some((pointer, at)), false);
    }

    /// The direction, as soon as it is clear.
    pub fn drag(&mut self, pointer: i32, [x, y]: [i32; 2]) -> Option<Direction> {
        let (_, [from_x, from_y]) = self.origin.filter(|&(followed, _)| followed == pointer)?;
        let (dx, dy) = (x - from_x, y - from_y);
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        self.has_slipped |= long > SLIP;
        // A near diagonal gets longer to make up its mind.
        if long < THRESHOLD + short.min(THRESHOLD) {
            return None;
        }
        self.end();
        Some(match (dx.abs() > dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// Where the pointer went down, if it was a tap.
    pub fn lift(&mut self, pointer: i32) -> Option<[i32; 2]> {
        let (_, at) = self.origin.take_if(|(followed, _)| *followed == pointer)?;
        (!self.has_slipped).then_some(at)
    }

    pub fn end(&mut self) {
        self.origin = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_moves_once_and_a_tap_not_at_all() {
        let mut swipe = Swipe::default();
        swipe.begin(1, [100, 100]);
        assert_eq!(swipe.drag(1, [105, 92]), None);
        assert_eq!(swipe.drag(2, [300, 100]), None);
        assert_eq!(swipe.drag(1, [104, 60]), Some(Direction::Up));
        assert_eq!(swipe.drag(1, [104, 0]), None);
    }

    #[test]
    fn only_a_pointer_that_stayed_put_taps() {
        let lift_after = |path: &[[i32; 2]]| {
            let mut swipe = Swipe::default();
            swipe.begin(1, [50, 50]);
            path.iter().for_each(|&at| _ = swipe.drag(1, at));
            assert_eq!(swipe.lift(2), None);
            swipe.lift(1)
        };
        assert_eq!(lift_after(&[[56, 47]]), Some([50, 50]));
        assert_eq!(lift_after(&[[65, 50], [50, 50]]), None);
        assert_eq!(lift_after(&[[90, 50], [50, 50]]), None);
    }

    #[test]
    fn a_diagonal_start_does_not_decide() {
        let mut swipe = Swipe::default();
        swipe.begin(1, [0, 0]);
        assert_eq!(swipe.drag(1, [-20, 22]), None);
        assert_eq!(swipe.drag(1, [-60, 25]), Some(Direction::Left));
    }
}
