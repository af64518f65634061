//! Units of time.

/// A time on the page's clock.
pub type Millis = f64;

/// A time in ticks.
pub type Ticks = u32;

/// The pace of every game, on every display.
pub const TICKS_A_SECOND: Ticks = 60;

/// The length of a tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_A_SECOND as f32;

/// The nearest whole number of ticks.
pub const fn ticks(seconds: f32) -> Ticks {
    (seconds * TICKS_A_SECOND as f32 + 0.5) as Ticks
}
