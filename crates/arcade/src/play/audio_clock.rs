//! When sound is heard, from what a browser says about its audio.
//!
//! `getOutputTimestamp` is the best source, but it cannot be trusted. In WebKitGTK its
//! `performanceTime` runs ahead by `contextTime`. In Safari its `contextTime` is reported to be
//! divided by the sample rate, and in Firefox to move in steps of 42 ms.

use crate::Millis;

/// No output device lags by more seconds than this.
const LONGEST_LATENCY: f64 = 1.0;

/// A true timestamp is at most this many seconds ahead of the clocks that it is checked against.
const TOLERANCE: f64 = 0.1;

/// Several of the largest steps in which an audio clock moves.
const WINDOW: Millis = 250.0;

/// What an `AudioContext` says at one moment.
#[derive(Clone, Copy, Debug)]
pub struct AudioReading {
    pub now: Millis,
    /// `currentTime` and `outputLatency`, in seconds.
    pub current_time: f64,
    pub latency: f64,
    /// The two fields of `getOutputTimestamp()`.
    pub context_time: f64,
    pub performance_time: Millis,
}

impl AudioReading {
    /// The audio's time less the page's, by the timestamp, if that agrees with `currentTime`.
    fn stamped_offset(self) -> Option<f64> {
        let age = (self.now - self.performance_time) / 1000.0;
        let lag = self.current_time - (self.context_time + age);
        let is_sound = (-TOLERANCE..LONGEST_LATENCY).contains(&lag)
            && age > -TOLERANCE
            && self.context_time > self.current_time / 1000.0;
        is_sound.then(|| self.context_time - self.performance_time / 1000.0)
    }
}

#[derive(Default)]
pub struct AudioClock {
    /// The latest readings, each with the offset that it gave.
    recent: Vec<(AudioReading, f64)>,
    /// Until when the clock counts as one that moves in steps.
    coarse_until: Millis,
}

impl AudioClock {
    /// The context's time of the sound that leaves the speaker at `moment`, in seconds.
    pub fn heard_at(&mut self, moment: Millis, reading: AudioReading) -> f64 {
        let (now, stamped) = (reading.now, reading.stamped_offset());
        let has_stood_still = self.recent.last().is_some_and(|(last, _)| {
            last.context_time == reading.context_time
                && last.performance_time + 4.0 < reading.performance_time
        });
        if stamped.is_none() || has_stood_still {
            self.coarse_until = now + WINDOW;
        }
        let mut offset = stamped.unwrap_or(reading.current_time - reading.latency - now / 1000.0);
        self.recent
            .retain(|(earlier, _)| earlier.now > now - WINDOW);
        self.recent.push((reading, offset));
        // A clock that moves in steps is right just after a step, and behind until the next.
        if now < self.coarse_until {
            offset = (self.recent.iter()).fold(offset, |most, &(_, offset)| most.max(offset));
        }
        moment / 1000.0 + offset
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LATENCY: f64 = 0.08;

    /// The worst error in milliseconds over a minute of frames, in a browser that spoils its readings so.
    fn worst_error(spoil: fn(&mut AudioReading)) -> f64 {
        let mut clock = AudioClock::default();
        let errors = (1..3600).map(|frame| {
            let seconds = f64::from(frame) / 60.0;
            let now = 5000.0 + seconds * 1000.0;
            let mut reading = AudioReading {
                now,
                current_time: seconds - seconds % 0.003,
                latency: LATENCY,
                context_time: seconds - LATENCY - 0.005,
                performance_time: now - 5.0,
            };
            spoil(&mut reading);
            (clock.heard_at(now, reading) - (seconds - LATENCY)).abs() * 1000.0
        });
        errors.skip(30).fold(0.0, f64::max)
    }

    #[test]
    fn a_true_timestamp_is_followed_exactly() {
        assert!(worst_error(|reading| reading.latency = 0.0) < 0.001);
    }

    #[test]
    fn the_faults_of_webkitgtk_safari_and_firefox_cost_less_than_a_tick() {
        let webkitgtk = worst_error(|it| it.performance_time += it.context_time * 1000.0);
        let safari = worst_error(|it| it.context_time /= 48_000.0);
        let firefox = worst_error(|it| {
            it.current_time -= it.current_time % 0.042;
            (it.context_time, it.performance_time) = (it.current_time - LATENCY, it.now);
        });
        let errors = [webkitgtk, safari, firefox];
        // The clock is read once a frame, so a step can be seen up to a frame late.
        assert!(errors.iter().all(|&error| error < 16.0), "{errors:?}");
    }
}
