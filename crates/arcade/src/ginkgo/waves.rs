//! Which leaves come, and when. Nothing is left to chance, so a plan that worked works again.

use std::collections::VecDeque;

use super::LeafKind::{self, Flurry, Gust, Nut, Plain, Tough};
use super::Rules;
use crate::{Ticks, ticks};

const FIRST_BREAK: Ticks = ticks(20.0);
const BREAK: Ticks = ticks(9.0);

/// The groups of each wave. After the last, those from [`FIRST_REPEATED`] on come again.
const WAVES: [&[LeafKind]; 12] = [
    &[Plain],
    &[Plain, Plain],
    &[Flurry],
    &[Tough],
    &[Plain, Gust],
    &[Nut, Flurry],
    &[Tough, Plain],
    &[Gust, Gust],
    &[Flurry, Tough, Flurry],
    &[Plain, Gust, Plain],
    &[Tough, Tough, Gust],
    &[Nut, Flurry, Plain],
];
const FIRST_REPEATED: usize = 6;

/// Health is multiplied up to this wave, and then only added to, so that a long map can be won.
const STEEP_WAVES: u32 = 14;

/// The present wave, and the wait for the next.
#[derive(Clone, Debug)]
pub struct Waves {
    /// Counted from 1. It is 0 before the first.
    pub number: u32,
    /// What the health of this wave's leaves is multiplied by.
    pub health_factor: f32,
    /// Each leaf still to enter, and the ticks from it to the next.
    waiting: VecDeque<(LeafKind, Ticks)>,
    pub(super) wait: Ticks,
}

impl Waves {
    pub(super) const fn new() -> Self {
        Self {
            number: 0,
            health_factor: 1.0,
            waiting: VecDeque::new(),
            wait: FIRST_BREAK,
        }
    }

    /// The groups of the next wave.
    pub fn coming(&self) -> &'static [LeafKind] {
        let repeated = &WAVES[FIRST_REPEATED..];
        match (self.number as usize).checked_sub(WAVES.len()) {
            None => WAVES[self.number as usize],
            Some(beyond) => repeated[beyond % repeated.len()],
        }
    }

    /// The ticks until it starts, if this one has all entered.
    pub fn countdown(&self) -> Option<Ticks> {
        self.waiting.is_empty().then_some(self.wait)
    }

    /// The leaf that enters in this tick.
    pub(super) fn tick(&mut self, rules: &Rules) -> Option<LeafKind> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return None;
        }
        if self.waiting.is_empty() {
            self.queue_wave(rules);
        }
        let (kind, gap) = self.waiting.pop_front()?;
        self.wait = if self.waiting.is_empty() { BREAK } else { gap };
        Some(kind)
    }

    fn queue_wave(&mut self, rules: &Rules) {
        for &kind in self.coming() {
            let (count, seconds) = match kind {
                Plain => (7.0, 0.85),
                Tough => (5.0, 1.3),
                Flurry => (18.0, 0.2),
                Gust => (6.0, 0.7),
                Nut => (1.0, 3.0),
            };
            let count = (count * rules.crowd).round() as usize;
            let leaf = (kind, ticks(seconds / rules.crowd));
            self.waiting.extend(std::iter::repeat_n(leaf, count));
        }
        self.health_factor = match self.number {
            0 => 1.0,
            1..STEEP_WAVES => self.health_factor * rules.growth,
            STEEP_WAVES.. => self.health_factor + 4.0 * (rules.growth - 1.0),
        };
        self.number += 1;
    }
}
