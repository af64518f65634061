//! A song under the player's hands.

use std::rc::Rc;

use glam::Vec2;
use teratrias_arcade::beat::{BeatRun, Outcome};
use teratrias_arcade::{Button, ButtonRun, Buttons, Pad, Run, Score};

use super::shelf::Entry;
use super::{scene, sounds};
use crate::shell::{Desk, Pointer, Sparks, Track};

pub struct Show {
    pub entry: Entry,
    pub performance: BeatRun,
    pub sparks: Sparks,
    /// The best clear when it began.
    pub to_beat: Option<Score>,
    /// Where the mouse or a finger is pressing the field, and the buttons that this held in the last tick.
    lure: Option<Vec2>,
    lured: Buttons,
}

impl Show {
    pub fn begin(entry: Entry, desk: &mut Desk) -> Self {
        desk.speaker.cue(entry.track.clone(), entry.track_start());
        Self {
            performance: BeatRun::new(Rc::clone(&entry.chart)),
            to_beat: entry.records().map(|[best, _]| desk.best(&best)),
            entry,
            sparks: Sparks::default(),
            lure: None,
            lured: Buttons::NONE,
        }
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.lure = match pointer {
            Pointer::Down(place) => Some(place),
            Pointer::Moved(place) => self.lure.and(Some(place)),
            Pointer::Up | Pointer::Lost => None,
        };
    }

    /// The runner goes toward a press, and jumps while that is well above it.
    fn follow_lure(&mut self) -> Pad {
        let runner = self.performance.runner();
        let way = self.lure.map_or(Vec2::ZERO, |lure| lure - runner.at);
        // Letting go at the top of a jump makes the next tick a press, for the jump in the air.
        let rises = way.y < -60.0 && !(self.lured.has(Button::Lift) && runner.velocity.y >= 0.0);
        let held = Buttons::toward(way.with_y(0.0), 14.0).with(Button::Lift, rises);
        Pad::after(std::mem::replace(&mut self.lured, held), held)
    }

    pub fn tick(&mut self, pad: Pad, desk: &mut Desk) {
        if self.performance.is_over() {
            return;
        }
        let (lured, was_decided) = (self.follow_lure(), self.performance.outcome().is_some());
        self.sparks.tick();
        // Up on the stick jumps, as it does on the keyboard.
        let [held, pressed] =
            [pad.held, pad.pressed].map(|down| down.with(Button::Lift, down.has(Button::Up)));
        self.performance.step(Pad {
            held: held.and(lured.held),
            pressed: pressed.and(lured.pressed),
        });
        for &event in self.performance.events() {
            desk.speaker.play(sounds::of(event));
            scene::spark(event, self.performance.runner(), &mut self.sparks);
        }
        if let Some(outcome) = self.performance.outcome().filter(|_| !was_decided) {
            self.conclude(outcome, desk);
        }
        if self.performance.is_over() && matches!(self.entry.track, Track::Recording(_)) {
            desk.speaker.stop_music();
        }
    }

    fn conclude(&mut self, outcome: Outcome, desk: &mut Desk) {
        if outcome == Outcome::Failed {
            desk.speaker.stop_music();
        }
        desk.speaker.play(if outcome == Outcome::Cleared {
            sounds::CLEARED
        } else {
            sounds::FAILED
        });
        match (outcome, self.entry.records()) {
            (Outcome::Cleared, Some([best, _])) => desk.record(&best, self.performance.score()),
            (Outcome::Failed, Some([_, reach])) => {
                desk.record(&reach, (self.performance.progress() * 100.0) as u32)
            }
            (_, None) => {}
        }
    }
}
