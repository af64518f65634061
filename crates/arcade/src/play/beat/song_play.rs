//! A song in play.

use std::rc::Rc;

use glam::Vec2;

use super::{SongEntry, scene, sounds};
use crate::beat::{BeatRun, Outcome};
use crate::play::{GameContext, Particles, Sound, Track};
use crate::{Button, ButtonRun, Buttons, Pad, Run, Score};

pub struct SongPlay {
    pub run: BeatRun,
    /// The best clear when it began.
    pub to_beat: Option<Score>,
    pub(super) entry: SongEntry,
    pub(super) particles: Particles,
    /// Where the mouse or a finger is pressing the field, and the buttons that this held in the last tick.
    pub(super) target: Option<Vec2>,
    held_by_target: Buttons,
}

impl SongPlay {
    pub(super) fn begin(entry: SongEntry, context: &dyn GameContext) -> Self {
        context.sound(Sound::Music(entry.track.clone(), entry.track_start()));
        Self {
            run: BeatRun::new(Rc::clone(&entry.chart)),
            to_beat: entry.records().map(|[best, _]| context.best(&best)),
            entry,
            particles: Particles::default(),
            target: None,
            held_by_target: Buttons::NONE,
        }
    }

    pub fn percent_survived(&self) -> u32 {
        (self.run.progress() * 100.0) as u32
    }

    /// The runner goes toward a press, and jumps while that is well above it.
    fn follow_target(&mut self) -> Pad {
        let (runner, before) = (&self.run.runner, self.held_by_target);
        let way = self.target.map_or(Vec2::ZERO, |target| target - runner.at);
        // Letting go at the top of a jump makes the next tick a press, for the jump in the air.
        let rises = way.y < -60.0 && !(before.has(Button::Lift) && runner.velocity.y >= 0.0);
        self.held_by_target = Buttons::toward(way.with_y(0.0), 14.0).with(Button::Lift, rises);
        Pad::after(before, self.held_by_target)
    }

    pub(super) fn tick(&mut self, pad: Pad, context: &dyn GameContext) {
        let (pointed, was_decided) = (self.follow_target(), self.run.outcome().is_some());
        self.particles.tick();
        // Up on the stick jumps, as it does on the keyboard.
        let with_jump = |down: Buttons| down.with(Button::Lift, down.has(Button::Up));
        self.run.step(Pad {
            held: with_jump(pad.held).and(pointed.held),
            pressed: with_jump(pad.pressed).and(pointed.pressed),
        });
        for &event in &self.run.events {
            context.play(sounds::of(event));
            scene::add_particles(event, &self.run.runner, &mut self.particles);
        }
        match self.run.outcome().filter(|_| !was_decided) {
            Some(Outcome::Cleared) => {
                context.play(sounds::CLEARED);
                if let Some([best, _]) = self.entry.records() {
                    context.record(&best, self.run.score());
                }
            }
            Some(Outcome::Failed) => {
                context.sound(Sound::StopMusic);
                context.play(sounds::FAILED);
                if let Some([_, reach]) = self.entry.records() {
                    context.record(&reach, self.percent_survived());
                }
            }
            None => {}
        }
        if self.run.is_over() && self.entry.track == Track::Recording {
            context.sound(Sound::StopMusic);
        }
    }
}
