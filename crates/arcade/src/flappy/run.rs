//! A run in ticks: a moment to get ready, the steps, and the fall.

use super::{Event, Power, World};
use crate::{Button, ButtonRun, Buttons, Pad, Run, Score, Ticks, ticks};

/// Twelve steps a second, or seven and a half.
const PACE: Ticks = 5;
const SLOW_PACE: Ticks = 8;

const GET_READY: Ticks = ticks(3.0);
const FALL: Ticks = ticks(0.9);

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The bird hovers until the first press, or for this many ticks more.
    Ready(Ticks),
    /// The world scrolls.
    Flying,
    /// The crash was this many ticks ago.
    Falling(Ticks),
}

/// One run of Flappy Attack.
#[derive(Clone, Debug)]
pub struct FlappyRun {
    /// As the latest step left it.
    pub world: World,
    /// Where it stands.
    pub phase: Phase,
    ticks: Ticks,
    /// The bird's row before the latest step.
    pub row_before: i32,
    /// The length of the present step, and how much of it has gone.
    pace: Ticks,
    into_step: Ticks,
    /// A tap between two steps counts for the second.
    tapped: Buttons,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl FlappyRun {
    /// The seed decides the course.
    pub fn new(seed: u32) -> Self {
        let world = World::new(seed);
        Self {
            row_before: world.bird.y,
            world,
            phase: Phase::Ready(GET_READY),
            ticks: 0,
            pace: PACE,
            into_step: PACE,
            tapped: Buttons::NONE,
            events: Vec::new(),
        }
    }

    /// How much of the latest step has been shown, from 0 to 1, at a moment `between` two ticks.
    pub fn progress(&self, between: f32) -> f32 {
        ((self.into_step as f32 + between) / self.pace as f32).min(1.0)
    }

    /// How long `power` will last, unless an item is picked up.
    pub fn ticks_left(&self, power: Power) -> Ticks {
        let steps = self.world.steps_left(power);
        let slow_steps = steps.min(self.world.steps_left(Power::Slow));
        (slow_steps * SLOW_PACE + (steps - slow_steps) * PACE)
            .saturating_sub(self.into_step.min(self.pace))
    }

    /// Whether the next tick takes a step, if the bird is flying.
    pub const fn is_step_due(&self) -> bool {
        self.into_step + 1 >= self.pace
    }

    fn fly(&mut self, pad: Pad) {
        self.tapped = self.tapped.and(pad.pressed);
        if !self.is_step_due() {
            self.into_step += 1;
            return;
        }
        let held = pad.held.and(std::mem::take(&mut self.tapped));
        self.row_before = self.world.bird.y;
        self.events = self.world.step(held);
        let is_slow = self.world.has(Power::Slow);
        self.pace = if is_slow { SLOW_PACE } else { PACE };
        self.into_step = 0;
        let has_crashed = self.world.crash.is_some();
        self.phase = if has_crashed {
            Phase::Falling(0)
        } else {
            Phase::Flying
        };
    }
}

impl Run for FlappyRun {
    fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn score(&self) -> Score {
        self.world.score()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Falling(FALL)
    }
}

impl ButtonRun for FlappyRun {
    fn step(&mut self, pad: Pad) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.events.clear();
        match self.phase {
            Phase::Ready(left @ 1..) if !pad.held.has(Button::Lift) => {
                self.phase = Phase::Ready(left - 1)
            }
            Phase::Ready(_) | Phase::Flying => self.fly(pad),
            Phase::Falling(since) => {
                (self.phase, self.into_step) = (Phase::Falling(since + 1), since + 1)
            }
        }
    }
}
