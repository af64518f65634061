//! How the subject gets from where it was to where it already is.

use teratrias_puzzle::{Action, Cell, Direction, Event, Tool};

use super::Keyframes;
use crate::play::Outcome;

/// The time that a travel of `steps` cells takes. Long ones go faster.
pub fn travel_millis(steps: usize) -> u32 {
    match steps {
        0 => 0,
        _ => 70 + 40 * steps.min(14) as u32,
    }
}

/// The steps among the events of one action, and the time that each takes.
pub(super) fn steps_and_pace(events: &[Event]) -> (usize, u32) {
    let is_step = |event: &&Event| matches!(event, Event::Stepped { .. });
    let steps = events.iter().filter(is_step).count();
    (steps, travel_millis(steps) / steps.max(1) as u32)
}

/// The time that each step of a walk takes. Long walks hurry.
pub fn stride_millis(steps: usize) -> u32 {
    (900 / steps.max(1) as u32).clamp(2, 96)
}

/// An offset from the subject's cell and a stretch, both in percent, and a clockwise tilt in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pose {
    offset: (i32, i32),
    stretch: (i32, i32),
    tilt: i32,
}

const REST: Pose = Pose::stretched(100, 100);
const SQUASHED: Pose = Pose::stretched(116, 84);
const SUNK: Pose = Pose::stretched(124, 70);
const STRAINING: Pose = Pose::stretched(82, 122);
const DUCKING: Pose = Pose::stretched(114, 72);
const GONE: Pose = Pose::stretched(0, 0);

impl Pose {
    const fn stretched(wide: i32, tall: i32) -> Self {
        Self {
            offset: (0, 0),
            stretch: (wide, tall),
            tilt: 0,
        }
    }

    fn tilted(self, tilt: i32) -> Self {
        Self { tilt, ..self }
    }

    fn moved(self, dx: i32, dy: i32) -> Self {
        Self {
            offset: (self.offset.0 + dx, self.offset.1 + dy),
            ..self
        }
    }
}

/// Poses, each with the time at which it is reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion(Vec<(u32, Pose)>);

impl Motion {
    /// The motion that ends with the subject at rest on `here`.
    pub fn of(outcome: &Outcome, here: Cell) -> Option<Self> {
        let on = |cell: Cell| {
            let percent = |from: u8, to: u8| 100 * (i32::from(from) - i32::from(to));
            REST.moved(percent(cell.x, here.x), percent(cell.y, here.y))
        };
        let motion = match *outcome {
            Outcome::Acted { from, ref events } => Self::of_events(events, on(from), on),
            Outcome::Walked { from, ref events } => Self::of_walk(events, on(from), on),
            Outcome::Undone { from } => Self::starting(on(from)).then(90, REST),
            Outcome::Restarted => Self::starting(GONE).then(130, SQUASHED).then(70, REST),
            Outcome::Refused { action, .. } => match heading(action).map(Direction::offset) {
                Some((dx, dy)) => {
                    let (dx, dy) = (i32::from(dx), i32::from(dy));
                    let flat = Pose::stretched(110 - 24 * dx.abs(), 86 + 22 * dx.abs());
                    let reeling = REST.moved(-5 * dx, -5 * dy).tilted(-12 * dx + 7 * dy);
                    Self::starting(REST)
                        .then(50, flat.moved(20 * dx, 20 * dy))
                        .then(90, reeling)
                        .then(130, REST)
                }
                None => Self::shake(),
            },
            Outcome::NoWalk(_) | Outcome::NothingToUndo | Outcome::NothingToRedo => Self::shake(),
            Outcome::AimTaken | Outcome::AimDropped | Outcome::WalkPreviewed { .. } => return None,
        };
        Some(motion)
    }

    fn of_events(events: &[Event], start: Pose, on: impl Fn(Cell) -> Pose) -> Self {
        let (steps, pace) = steps_and_pace(events);
        let motion = events.iter().fold(Self::starting(start), |motion, event| {
            let (x, y) = motion.last().offset;
            match *event {
                Event::Stepped { to, .. } if steps == 1 => motion.stride(pace, on(to)),
                Event::Stepped { to, direction } => {
                    let lean = lean(direction, motion.last().tilt);
                    motion.then(pace, on(to).tilted(lean))
                }
                Event::Hopped { .. } => (1..=6).fold(motion, |motion, part| {
                    let (left, height) = (6 - part, 9 * part * (6 - part));
                    let pose = Pose::stretched(100 + height / 4, 100 + height / 3);
                    motion.then(42, pose.moved(x * left / 6, y * left / 6 - height))
                }),
                Event::Teleported { .. } => motion
                    .then(110, GONE.moved(x, y - 40).tilted(200))
                    .then(1, GONE.moved(0, -40).tilted(-200))
                    .then(150, REST),
                Event::Stuck => motion
                    .then(80, SUNK)
                    .then(150, STRAINING.moved(0, -10).tilted(-7))
                    .then(150, STRAINING.moved(0, -18).tilted(7))
                    .then(60, SQUASHED)
                    .then(80, REST),
                Event::ToolUsed {
                    tool: Tool::Bomb, ..
                } => motion
                    .then(70, STRAINING.moved(0, -22))
                    .then(90, DUCKING.tilted(-8))
                    .tremble(DUCKING, 100),
                Event::ToolUsed {
                    tool: Tool::Frost, ..
                } => motion.tremble(REST, 60).tremble(REST, 60),
                _ => motion,
            }
        });
        match motion.last().tilt {
            _ if events.contains(&Event::Stuck) => motion,
            0 if steps == 1 => motion,
            0 => motion.then(50, SQUASHED).then(90, REST),
            // The feet stop first, and the subject teeters.
            lean => motion.then(110, REST.tilted(-lean * 3 / 4)).then(160, REST),
        }
    }

    fn of_walk(events: &[Event], start: Pose, on: impl Fn(Cell) -> Pose) -> Self {
        let pace = stride_millis(events.len());
        events
            .iter()
            .fold(Self::starting(start), |motion, event| match *event {
                Event::Stepped { to, .. } => motion.stride(pace, on(to)),
                _ => motion,
            })
    }

    /// One step on foot, with a bob.
    fn stride(self, millis: u32, end: Pose) -> Self {
        let ((x, y), (end_x, end_y)) = (self.last().offset, end.offset);
        let midway = REST.moved((x + end_x) / 2, (y + end_y) / 2 - 9);
        self.then(millis * 2 / 5, midway).then(millis * 3 / 5, end)
    }

    fn tremble(self, pose: Pose, swing_millis: u32) -> Self {
        [4, -4, 3, 0].into_iter().fold(self, |motion, dx| {
            motion.then(swing_millis, pose.moved(dx, 0))
        })
    }

    fn shake() -> Self {
        let swings = [-8, 8, -5, 0].into_iter();
        swings.fold(Self::starting(REST), |motion, dx| {
            motion.then(50, REST.moved(dx, 0))
        })
    }

    fn starting(pose: Pose) -> Self {
        Self(vec![(0, pose)])
    }

    fn then(mut self, millis: u32, pose: Pose) -> Self {
        self.0.push((self.millis() + millis, pose));
        self
    }

    fn last(&self) -> Pose {
        self.0.last().map_or(REST, |&(_, pose)| pose)
    }

    fn millis(&self) -> u32 {
        self.0.last().map_or(0, |&(time, _)| time)
    }

    /// For a node that covers the board's first cell. `here` is where the motion ends.
    pub fn keyframes(&self, here: Cell) -> Keyframes {
        let ever_tilts = self.0.iter().any(|(_, pose)| pose.tilt != 0);
        let frame = |&(time, pose): &(u32, Pose)| {
            let Pose {
                offset: (x, y),
                stretch: (wide, tall),
                tilt,
            } = pose.moved(100 * i32::from(here.x), 100 * i32::from(here.y));
            // A plain step gives the browser no rotation to work out.
            let turn = match ever_tilts {
                true => format!(" rotate({tilt}deg)"),
                false => String::new(),
            };
            (
                time,
                format!(r#""transform":"translate({x}%,{y}%){turn} scale({wide}%,{tall}%)""#),
            )
        };
        Keyframes::new(&Vec::from_iter(self.0.iter().map(frame)))
    }
}

/// The tilt of a subject whose feet run ahead of it. Going up or down, it sways from its last tilt.
fn lean(direction: Direction, before: i32) -> i32 {
    match direction {
        Direction::Left => 22,
        Direction::Right => -22,
        Direction::Up | Direction::Down if before > 0 => -14,
        Direction::Up | Direction::Down => 14,
    }
}

/// The `transform` of the subject's face as it looks one way.
pub fn face_transform(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "translate(-5.5%,0)",
        Direction::Right => "translate(5.5%,0)",
        Direction::Up => "translate(0,-6%)",
        Direction::Down => "translate(0,2%)",
    }
}

/// The shaking of the board, if a bomb went off.
pub fn quake(outcome: &Outcome) -> Option<Keyframes> {
    let is_blast =
        |event: &Event| matches!(event, Event::ToolUsed { tool, .. } if *tool == Tool::Bomb);
    let jolts = [
        (0, 0, 0),
        (60, -4, 3),
        (135, 4, -2),
        (210, -2, -1),
        (300, 0, 0),
    ];
    let frame = |(time, x, y)| (time, format!(r#""translate":"{x}px {y}px""#));
    (outcome.events().iter().any(is_blast)).then(|| Keyframes::new(&jolts.map(frame)))
}

fn heading(action: Action) -> Option<Direction> {
    match action {
        Action::Move(direction) | Action::UseToward(direction) => Some(direction),
        Action::Get | Action::Put | Action::Use | Action::Throw(_) => None,
    }
}

/// The way that the subject looks after an outcome, if it turned.
pub fn facing(outcome: &Outcome) -> Option<Direction> {
    if let Outcome::Refused { action, .. } = *outcome {
        return heading(action);
    }
    outcome
        .events()
        .iter()
        .rev()
        .find_map(|event| match *event {
            Event::Stepped { direction, .. } | Event::Hopped { direction, .. } => Some(direction),
            _ => None,
        })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use teratrias_puzzle::{Scene, arbitrary};

    use super::*;

    #[test]
    fn a_slide_leans_back_and_a_plain_step_does_not_turn() {
        let frames = |steps: u8| {
            let step = |x| Event::Stepped {
                to: Cell::new(x, 0),
                direction: Direction::Right,
            };
            let (from, here) = (Cell::new(0, 0), Cell::new(steps, 0));
            let events = (1..=steps).map(step).collect();
            let motion = Motion::of(&Outcome::Acted { from, events }, here).unwrap();
            motion.keyframes(here).json
        };
        assert!(!frames(1).contains("rotate"));
        assert!(frames(3).contains("translate(200%,0%) rotate(-22deg)"));
    }

    proptest! {
        #![proptest_config(arbitrary::config(200))]

        #[test]
        fn every_motion_ends_at_rest_on_the_new_cell(
            board in arbitrary::board(3..=7, 1..=2, 0..=5),
            run in arbitrary::run(40),
        ) {
            let mut state = board.start().clone();
            for &action in run.iter() {
                let from = state.player();
                let outcome = match state.apply(action) {
                    Ok(events) => Outcome::Acted { from, events },
                    Err(refusal) => Outcome::Refused { action, refusal },
                };
                let motion = Motion::of(&outcome, state.player()).unwrap();
                prop_assert_eq!(motion.last(), REST);
                prop_assert!((1..1200).contains(&motion.millis()));
            }
        }
    }
}
