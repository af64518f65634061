//! The rules of a run.

use glam::Vec2;

use super::waves::Waves;
use super::{Dolphin, FIELD, Fish, Species, Track};
use crate::{Button, ButtonRun, Pad, Run, Score, TICK_SECONDS, TICKS_A_SECOND, Ticks, ticks};

/// The dolphin swims in for this long, and takes no input.
pub const OPENING: Ticks = ticks(3.0);

/// The hearts at the start, and the most.
pub const HEARTS: u32 = 5;

const ENTRANCE: Vec2 = Vec2::new(-120.0, FIELD.y / 2.0);
const START_POSITION: Vec2 = Vec2::new(FIELD.x * 3.0 / 8.0, FIELD.y / 2.0);
const HIGHEST_PITCH: f32 = 3.0;

const RELOAD: Ticks = 8;
const SHOT_SPEED: f32 = 1400.0;
const SHOT_RADIUS: f32 = 16.0;

const INVULNERABILITY: Ticks = ticks(1.6);
const SINKING: Ticks = ticks(1.2);

/// How long a hit shows. A third of a second, so that no rate of fire makes a fish flash faster.
const HIT_FLASH: Ticks = TICKS_A_SECOND / 3;

/// Every so many fish without a touch add 1 to the multiplier.
const STREAK_STEP: u32 = 15;
const HIGHEST_MULTIPLIER: u32 = 5;

/// Something to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A wave began.
    Wave,
    /// A shot left the nose.
    Fired,
    /// One hit a fish here.
    Hit(Vec2),
    /// A fish was destroyed here, for these points.
    Caught(Species, Vec2, Score),
    /// The multiplier rose to this.
    Multiplier(u32),
    /// The dolphin lost a heart.
    Hurt,
    /// It won one back.
    Healed,
}

/// One run of Dolphin Shooter.
#[derive(Clone, Debug, Default)]
pub struct DolphinRun {
    /// The dolphin.
    pub dolphin: Dolphin,
    /// The hearts that are left.
    pub hearts: u32,
    /// The ticks for which a touch still costs nothing.
    pub invulnerability: Ticks,
    reload: Ticks,
    sunk: Ticks,
    /// The shots in flight.
    pub shots: Vec<Track>,
    /// The fish in the sea, and those about to enter it.
    pub fish: Vec<Fish>,
    waves: Waves,
    streak: u32,
    score: Score,
    ticks: Ticks,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl DolphinRun {
    /// The seed decides the shoals.
    pub fn new(seed: u32) -> Self {
        Self {
            dolphin: Dolphin::resting(ENTRANCE),
            hearts: HEARTS,
            waves: Waves::new(seed),
            ..Self::default()
        }
    }

    fn swim_in(&mut self) {
        let left = 1.0 - self.ticks as f32 / OPENING as f32;
        let at = START_POSITION + (ENTRANCE - START_POSITION) * left * left;
        self.dolphin.track.move_to(at);
    }

    fn shoot(&mut self, is_firing: bool) {
        self.reload = self.reload.saturating_sub(1);
        for shot in &mut self.shots {
            shot.move_to(shot.at + Vec2::X * SHOT_SPEED * TICK_SECONDS);
        }
        if is_firing && self.reload == 0 {
            self.reload = RELOAD;
            let nose = self.dolphin.track.at + Dolphin::NOSE;
            self.shots.push(Track::new(nose));
            self.events.push(Event::Fired);
        }
        self.shots.retain(|shot| {
            let is_struck = |fish: &&mut Fish| {
                fish.health > 0
                    && fish.track.at.distance(shot.at) < fish.species.radius() + SHOT_RADIUS
            };
            let Some(fish) = self.fish.iter_mut().find(is_struck) else {
                return shot.at.x < FIELD.x;
            };
            (fish.health, fish.hit_flash) = (fish.health - 1, HIT_FLASH);
            self.events.push(Event::Hit(shot.at));
            false
        });
    }

    fn move_fish(&mut self) {
        let (wave, dolphin) = (self.waves.number, self.dolphin.track.at);
        self.fish.iter_mut().for_each(|fish| fish.swim(dolphin));
        self.fish.retain(|fish| !fish.has_left());
        let mut new = self.waves.tick(self.angler().is_some());
        new.extend(self.fish.iter().filter_map(Fish::spit));
        self.fish.append(&mut new);
        if self.waves.number > wave {
            self.events.push(Event::Wave);
        }
    }

    fn count_catch(&mut self) {
        let caught: Vec<_> = self.fish.extract_if(.., |fish| fish.health == 0).collect();
        for Fish { species, track, .. } in caught {
            let multiplier = self.multiplier();
            let points = species.points() * multiplier;
            self.score += points;
            self.streak += 1;
            self.events.push(Event::Caught(species, track.at, points));
            if self.multiplier() > multiplier {
                self.events.push(Event::Multiplier(multiplier + 1));
            }
            if species == Species::Angler && self.hearts < HEARTS {
                self.hearts += 1;
                self.events.push(Event::Healed);
            }
        }
    }

    fn touch(&mut self) {
        self.invulnerability = self.invulnerability.saturating_sub(1);
        let touches = |fish: &Fish| self.dolphin.gap_to(fish.track.at, fish.species.radius()) < 0.0;
        if self.invulnerability == 0 && self.fish.iter().any(touches) {
            self.hearts -= 1;
            (self.invulnerability, self.streak) = (INVULNERABILITY, 0);
            self.events.push(Event::Hurt);
        }
    }

    /// The angler, if it is there.
    pub fn angler(&self) -> Option<&Fish> {
        self.fish
            .iter()
            .find(|fish| fish.species == Species::Angler)
    }

    /// The number of the wave, counted from 1.
    pub const fn wave(&self) -> u32 {
        self.waves.number
    }

    /// What a fish's points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / STREAK_STEP).min(HIGHEST_MULTIPLIER)
    }

    /// The pitch of the music, where 1 is as written.
    pub fn pitch(&self) -> f32 {
        if self.ticks <= OPENING {
            HIGHEST_PITCH * self.ticks as f32 / OPENING as f32
        } else {
            1.0
        }
    }
}

impl Run for DolphinRun {
    fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn score(&self) -> Score {
        self.score
    }

    fn is_over(&self) -> bool {
        self.sunk == SINKING
    }
}

impl ButtonRun for DolphinRun {
    fn step(&mut self, pad: Pad) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.events.clear();
        if self.ticks <= OPENING {
            return self.swim_in();
        }
        self.move_fish();
        if self.hearts == 0 {
            self.sunk += 1;
            self.shots.clear();
            let track = &mut self.dolphin.track;
            return track.move_to(track.at + Vec2::new(-1.0, 3.0));
        }
        self.dolphin.swim(pad.held.arrows());
        self.shoot(pad.held.has(Button::Fire));
        self.count_catch();
        self.touch();
        // Staying alive is worth a little.
        if self.ticks.is_multiple_of(TICKS_A_SECOND) {
            self.score += 5;
        }
    }
}
