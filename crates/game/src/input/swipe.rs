//! Turns a drag into one direction, and tells it from a tap.

use teratrias_puzzle::Direction;

/// How far a finger must travel, in CSS pixels.
const THRESHOLD: i32 = 20;

/// How far a tap may slip. A drag between this and a swipe means nothing.
pub const TAP_SLIP: i32 = 10;

/// One swipe is one move, however long: moves cost points.
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    /// The pointer being followed, and where it went down.
    origin: Option<(i32, [i32; 2])>,
    has_slipped: bool,
    /// Every pointer that is down.
    down: Vec<i32>,
}

impl Swipe {
    /// A second finger makes a pinch, so neither it nor the first swipes or taps. A primary pointer is
    /// the only one down.
    pub fn begin(&mut self, pointer: i32, at: [i32; 2], is_primary: bool) {
        self.down.retain(|_| !is_primary);
        self.origin = self.down.is_empty().then_some((pointer, at));
        self.has_slipped = false;
        self.down.push(pointer);
    }

    /// The direction, as soon as it is clear.
    pub fn drag(&mut self, pointer: i32, [x, y]: [i32; 2]) -> Option<Direction> {
        let (_, [from_x, from_y]) = self.origin.filter(|&(followed, _)| followed == pointer)?;
        let (dx, dy) = (x - from_x, y - from_y);
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        self.has_slipped |= long > TAP_SLIP;
        // A near diagonal gets longer to make up its mind.
        if long < THRESHOLD + short.min(THRESHOLD) {
            return None;
        }
        self.origin = None;
        Some(match (dx.abs() > dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// Where the pointer went down, if it was a tap.
    pub fn lift(&mut self, pointer: i32) -> Option<[i32; 2]> {
        self.down.retain(|&other| other != pointer);
        let (_, at) = self.origin.take_if(|(followed, _)| *followed == pointer)?;
        (!self.has_slipped).then_some(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_moves_once_and_a_tap_not_at_all() {
        let mut swipe = Swipe::default();
        swipe.begin(1, [100, 100], true);
        assert_eq!(swipe.drag(1, [105, 92]), None);
        assert_eq!(swipe.drag(2, [300, 100]), None);
        assert_eq!(swipe.drag(1, [104, 60]), Some(Direction::Up));
        assert_eq!(swipe.drag(1, [104, 0]), None);
    }

    #[test]
    fn only_a_pointer_that_stayed_put_taps() {
        let lift_after = |path: &[[i32; 2]]| {
            let mut swipe = Swipe::default();
            swipe.begin(1, [50, 50], true);
            path.iter().for_each(|&at| _ = swipe.drag(1, at));
            assert_eq!(swipe.lift(2), None);
            swipe.lift(1)
        };
        assert_eq!(lift_after(&[[56, 47]]), Some([50, 50]));
        assert_eq!(lift_after(&[[65, 50], [50, 50]]), None);
        assert_eq!(lift_after(&[[90, 50], [50, 50]]), None);
    }

    #[test]
    fn no_finger_of_a_pinch_moves_or_taps() {
        let mut swipe = Swipe::default();
        swipe.begin(1, [0, 0], true);
        swipe.begin(2, [50, 0], false);
        assert_eq!([1, 2].map(|id| swipe.drag(id, [200, 0])), [None; 2]);
        assert_eq!(swipe.lift(1), None);
        swipe.begin(3, [0, 0], false);
        assert_eq!([3, 2].map(|id| swipe.lift(id)), [None; 2]);

        // The other thumb is on a button.
        swipe.begin(5, [0, 0], false);
        assert_eq!(swipe.drag(5, [40, 0]), Some(Direction::Right));
    }

    #[test]
    fn a_diagonal_start_does_not_decide() {
        let mut swipe = Swipe::default();
        swipe.begin(1, [0, 0], true);
        assert_eq!(swipe.drag(1, [-20, 22]), None);
        assert_eq!(swipe.drag(1, [-60, 25]), Some(Direction::Left));
    }
}
