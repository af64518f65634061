//! From the time of a frame to the ticks that are due.

use crate::{Millis, TICKS_A_SECOND};

const TICK: Millis = 1000.0 / TICKS_A_SECOND as Millis;

/// At most this much of a gap between two frames is played.
const LONGEST_GAP: Millis = 200.0;

/// Counts ticks at the same pace on any display.
#[derive(Clone, Copy, Debug)]
pub struct TickClock {
    /// When the first tick began.
    origin: Millis,
    done: u32,
}

impl TickClock {
    /// The first tick begins at `now`.
    pub const fn start(now: Millis) -> Self {
        Self {
            origin: now,
            done: 0,
        }
    }

    /// Skips time that was lost to a stall or a hidden tab, so that the game does not jump ahead.
    pub fn skip_gap(&mut self, now: Millis) {
        self.origin += (now - self.latest() - LONGEST_GAP).max(0.0);
    }

    /// Synchronises with another clock, which at `now` is `lead` past the end of the latest tick.
    ///
    /// A small difference is made up slowly, since an audio clock jitters and the picture must not.
    pub fn follow(&mut self, now: Millis, lead: Millis) {
        let difference = now - lead - self.latest();
        let is_jitter = difference.abs() <= TICK / 3.0;
        self.origin += difference / if is_jitter { 10.0 } else { 1.0 };
    }

    /// The end of the next tick, if it has come by `now`.
    pub fn next(&mut self, now: Millis) -> Option<Millis> {
        (self.latest() + TICK <= now).then(|| {
            self.done += 1;
            self.latest()
        })
    }

    /// How far `now` is into the tick that is not done yet, from 0 to 1.
    pub fn between(&self, now: Millis) -> f32 {
        ((now - self.latest()) / TICK).clamp(0.0, 1.0) as f32
    }

    fn latest(&self) -> Millis {
        self.origin + f64::from(self.done) * TICK
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn frame(tick_clock: &mut TickClock, now: Millis) -> usize {
        tick_clock.skip_gap(now);
        iter::from_fn(|| tick_clock.next(now)).count()
    }

    #[test]
    fn every_display_gets_the_same_ticks() {
        for hertz in [30, 60, 144] {
            let mut tick_clock = TickClock::start(0.0);
            let times =
                (1..=10 * hertz).map(|count| f64::from(count) * 1000.0 / f64::from(hertz) + 1.0);
            assert_eq!(
                times.map(|now| frame(&mut tick_clock, now)).sum::<usize>(),
                600
            );
        }
    }

    #[test]
    fn ticks_stay_within_one_of_a_clock_that_drifts_jitters_and_outruns_a_stall() {
        let (mut tick_clock, mut rng, mut now, mut done) =
            (TickClock::start(0.0), crate::Rng::new(1), 0.0, 0);
        while now < 180_000.0 {
            now += if rng.int_in(0..=500) == 0 {
                500.0
            } else {
                16.7
            };
            let audio = now * 1.001 - 30.0 + f64::from(rng.float_in(-2.0..2.0));
            tick_clock.follow(now, audio - done as f64 * TICK);
            done += iter::from_fn(|| tick_clock.next(now)).count();
            assert!(
                (done as f64 - (audio / TICK).floor()).abs() <= 1.0,
                "at {now}"
            );
        }
    }

    #[test]
    fn minutes_away_are_not_played() {
        assert!(frame(&mut TickClock::start(0.0), 300_000.0) <= 12);
    }
}
