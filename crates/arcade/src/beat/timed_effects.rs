//! Timed events: the screen's effects, and the speed of motion.

use super::chart::TimedEvent;
use super::entity::Moment;
use super::{Chart, Drive, Scope, Variable};
use crate::TICK_SECONDS;

/// The most that a fade or an opacity changes in a tick, so that neither can flash.
pub(super) const FASTEST_FADE: f32 = 1.5 * TICK_SECONDS;

/// What the timed events add up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedEffects {
    /// In units of the field.
    pub shake: f32,
    /// 1 shows the whole field.
    pub zoom: f32,
    /// Clockwise, in radians.
    pub turn: f32,
    /// 1 is black.
    pub fade: f32,
    /// Of all motion, where 1 is as written.
    pub speed: f32,
}

impl TimedEffects {
    /// With no event.
    pub const NONE: Self = Self {
        shake: 0.0,
        zoom: 1.0,
        turn: 0.0,
        fade: 0.0,
        speed: 1.0,
    };

    pub(super) fn next(self, chart: &Chart, moment: Moment) -> Self {
        let (mut all, mut scope) = (Self::NONE, Scope::default());
        moment.write_into(&mut scope);
        let is_on = |it: &&TimedEvent| (it.since..it.since + it.duration).contains(&moment.beat);
        for event in chart.events.iter().filter(is_on) {
            scope[Variable::Time] = (moment.beat - event.since) as f32;
            let value = event.formula.value(&scope);
            match event.drive {
                Drive::Shake => all.shake = (all.shake + value).clamp(-60.0, 60.0),
                Drive::Zoom => all.zoom = (all.zoom * value).clamp(0.25, 4.0),
                Drive::Turn => all.turn += value,
                Drive::Fade => all.fade = (all.fade + value).clamp(0.0, 1.0),
                Drive::Speed => all.speed = (all.speed * value).clamp(0.0, 3.0),
            }
        }
        all.fade = self.fade + (all.fade - self.fade).clamp(-FASTEST_FADE, FASTEST_FADE);
        all
    }
}
