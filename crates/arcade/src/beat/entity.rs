//! One thing on the stage, moved by its formulas.

use glam::Vec2;

use super::Variable::{
    Angle, Argument, Beat, Index, PlayerStartX, PlayerStartY, PlayerX, PlayerY, StartX, StartY,
    Step, Time, X, Y,
};
use super::chart::ScheduledEntity;
use super::runner::Ledge;
use super::{Beats, Body, Chart, Contact, Formula, Kind, Scope, Shape};

/// A thing that a chart has spawned.
#[derive(Clone, Debug)]
pub struct Entity {
    /// Its place in [`Chart::kinds`].
    pub kind: usize,
    /// Where its middle was a tick ago.
    pub before: Vec2,
    /// Its outline in this tick.
    pub body: Body,
    /// From 0 to 1.
    pub opacity: f32,
    /// When its warning ends, and it begins to move and act.
    pub active_from: Beats,
    pub(super) ends: Beats,
    scope: Scope,
}

/// What all formulas see of one tick.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub beat: Beats,
    /// The beats in a tick, and what motion multiplies them by.
    pub tick: Beats,
    pub speed: f32,
    pub player: Vec2,
}

impl Moment {
    pub fn write_into(self, scope: &mut Scope) {
        (scope[Beat], scope[PlayerX], scope[PlayerY]) =
            (self.beat as f32, self.player.x, self.player.y);
    }
}

impl Entity {
    pub(super) fn new(chart: &Chart, scheduled: &ScheduledEntity, moment: Moment) -> Self {
        let (spawn, mut scope) = (&chart.spawns[scheduled.spawn], Scope::default());
        moment.write_into(&mut scope);
        scope[Beat] = scheduled.active_from as f32;
        scope[Index] = scheduled.index as f32;
        [scope[X], scope[Y], scope[Argument]] =
            [&spawn.x, &spawn.y, &spawn.argument].map(|formula| formula.value(&scope));
        (scope[StartX], scope[StartY]) = (scope[X], scope[Y]);
        (scope[PlayerStartX], scope[PlayerStartY]) = moment.player.into();
        let kind = &chart.kinds[spawn.kind];
        let mut entity = Self {
            kind: spawn.kind,
            before: Vec2::ZERO,
            body: Body {
                shape: kind.shape,
                middle: Vec2::ZERO,
                size: kind.size,
                angle: 0.0,
            },
            opacity: 1.0,
            active_from: scheduled.active_from,
            ends: scheduled.ends,
            scope,
        };
        entity.advance(kind, moment, 1.0);
        entity.before = entity.body.middle;
        entity
    }

    /// The angle first, so that a position can follow it. Then x and y together, and then the rest.
    pub(super) fn advance(&mut self, kind: &Kind, moment: Moment, most_fade: f32) {
        self.before = self.body.middle;
        let (scope, motion) = (&mut self.scope, &kind.motion);
        moment.write_into(scope);
        scope[Step] =
            (moment.beat - self.active_from).clamp(0.0, moment.tick) as f32 * moment.speed;
        scope[Time] += scope[Step];
        let value = |formula: &Option<Formula>, scope: &Scope, usual| match formula {
            Some(formula) => formula.value(scope),
            None => usual,
        };
        scope[Angle] = value(&motion.angle, scope, 0.0);
        let x = value(&motion.x, scope, scope[X]);
        let y = value(&motion.y, scope, scope[Y]);
        (scope[X], scope[Y]) = (x, y);
        (self.body.middle, self.body.angle) = (Vec2::new(x, y), scope[Angle]);
        let width = value(&motion.width, scope, kind.size.x);
        let height = match kind.shape {
            Shape::Circle => width,
            Shape::Rectangle => value(&motion.height, scope, kind.size.y),
        };
        self.body.size = Vec2::new(width, height).clamp(Vec2::ZERO, Vec2::splat(4000.0));
        let opacity = value(&motion.opacity, scope, 1.0).clamp(0.0, 1.0);
        self.opacity += (opacity - self.opacity).clamp(-most_fade, most_fade);
    }

    pub(super) fn ledge(&self, contact: Contact) -> Option<Ledge> {
        matches!(contact, Contact::Platform | Contact::Floor).then(|| Ledge {
            top: self.body.middle - Vec2::Y * self.body.size.y / 2.0,
            displacement: self.body.middle - self.before,
            width: self.body.size.x,
            is_solid: contact == Contact::Floor,
        })
    }
}
