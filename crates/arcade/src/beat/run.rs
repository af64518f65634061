//! The rules of a song in play.

use std::rc::Rc;

use glam::Vec2;

use super::entity::Moment;
use super::timed_effects::FASTEST_FADE;
use super::{Beats, Chart, Contact, Entity, Runner, TimedEffects};
use crate::{ButtonRun, Pad, Run, Score, TICKS_A_SECOND, Ticks, ticks};

const INVULNERABILITY: Ticks = ticks(1.3);

/// The run lasts this much longer than its outcome, so that the end can be seen.
const END_DELAY: Ticks = ticks(1.0);

const BEAT_POINTS: Score = 10;
const GEM_POINTS: Score = 100;
const HIT_POINT_POINTS: Score = 500;

/// How a song ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The runner lasted to its end.
    Cleared,
    /// It has no hit point left.
    Failed,
}

/// Something to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The runner left the ground.
    Jumped,
    /// It jumped again, in the air.
    JumpedAgain,
    /// It came down.
    Landed,
    /// An entity that is here acted on it.
    Touched(Contact, Vec2),
}

/// One run of a chart.
#[derive(Clone, derive_more::Debug)]
pub struct BeatRun {
    /// What is being played. It never changes, so the digest leaves it out.
    #[debug(skip)]
    pub chart: Rc<Chart>,
    ticks: Ticks,
    /// How many of the chart's entities have appeared.
    appeared: usize,
    /// The active entities and those that are still warnings, oldest first.
    pub entities: Vec<Entity>,
    /// The player's character.
    pub runner: Runner,
    /// What the timed events are doing.
    pub timed_effects: TimedEffects,
    /// The hit points that are left.
    pub hit_points: u32,
    /// How often the runner was hurt.
    pub hits: u32,
    /// How many things that score it has touched.
    pub gems: u32,
    /// The ticks for which nothing hurts.
    pub invulnerability: Ticks,
    /// How it ended, and at which tick.
    end: Option<(Outcome, Ticks)>,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl BeatRun {
    /// At beat 0.
    pub fn new(chart: Rc<Chart>) -> Self {
        Self {
            runner: Runner::new(chart.start),
            hit_points: chart.hit_points,
            chart,
            ticks: 0,
            appeared: 0,
            entities: Vec::new(),
            timed_effects: TimedEffects::NONE,
            hits: 0,
            gems: 0,
            invulnerability: 0,
            end: None,
            events: Vec::new(),
        }
    }

    fn move_entities(&mut self, moment: Moment) {
        let chart = &*self.chart;
        self.entities.retain(|entity| moment.beat < entity.ends);
        for entity in &mut self.entities {
            entity.advance(&chart.kinds[entity.kind], moment, FASTEST_FADE);
        }
        let coming = chart.schedule[self.appeared..].iter();
        for scheduled in coming.take_while(|scheduled| scheduled.appears <= moment.beat) {
            self.appeared += 1;
            if moment.beat < scheduled.ends {
                self.entities.push(Entity::new(chart, scheduled, moment));
            }
        }
    }

    fn move_runner(&mut self, pad: Pad, moment: Moment) {
        let ledges = (self.entities.iter())
            .filter(|entity| entity.active_from <= moment.beat)
            .filter_map(|entity| entity.ledge(self.chart.kinds[entity.kind].contact));
        let event = self.runner.step(pad, moment.speed, ledges);
        self.events.extend(event);
    }

    fn touch(&mut self, beat: Beats) {
        self.invulnerability = self.invulnerability.saturating_sub(1);
        self.entities.retain(|entity| {
            let kind = &self.chart.kinds[entity.kind];
            let is_active = entity.active_from <= beat && entity.body.size.min_element() != 0.0;
            if !is_active || !entity.body.overlaps(self.runner.at, Runner::SIZE) {
                return true;
            }
            match kind.contact {
                Contact::Hurt if self.invulnerability == 0 => {
                    (self.hit_points, self.hits, self.invulnerability) =
                        (self.hit_points - 1, self.hits + 1, INVULNERABILITY)
                }
                Contact::Heal if self.hit_points > 0 => {
                    self.hit_points = self.chart.hit_points.min(self.hit_points + 1)
                }
                Contact::Score => self.gems += 1,
                Contact::Bounce if self.runner.velocity.y >= 0.0 => self.runner.bounce(),
                Contact::None | Contact::Platform | Contact::Floor => return !kind.vanishes,
                Contact::Hurt | Contact::Heal | Contact::Bounce => return true,
            }
            self.events
                .push(Event::Touched(kind.contact, entity.body.middle));
            !kind.vanishes
        });
    }

    fn beat_at(&self, ticks: Ticks) -> Beats {
        f64::from(ticks) / f64::from(TICKS_A_SECOND) / self.chart.music.beat_seconds
    }

    /// The chart's time. No event changes its pace.
    pub fn beat(&self) -> Beats {
        self.beat_at(self.ticks)
    }

    /// How much of the song was survived, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.beat_at(self.end.map_or(self.ticks, |(_, at)| at)) / self.chart.beats).min(1.0)
    }

    /// `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }
}

impl Run for BeatRun {
    fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn score(&self) -> Score {
        let is_cleared = self.outcome() == Some(Outcome::Cleared);
        let bonus = Score::from(is_cleared) * self.hit_points * HIT_POINT_POINTS;
        let beats = (self.progress() * self.chart.beats) as Score;
        let gems = self.gems.saturating_mul(GEM_POINTS);
        gems.saturating_add(beats * BEAT_POINTS + bonus)
    }

    fn is_over(&self) -> bool {
        self.end.is_some_and(|(_, at)| self.ticks == at + END_DELAY)
    }
}

impl ButtonRun for BeatRun {
    fn step(&mut self, pad: Pad) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.events.clear();
        if self.outcome() == Some(Outcome::Failed) {
            return;
        }
        let mut moment = Moment {
            beat: self.beat(),
            tick: self.beat_at(1),
            speed: 1.0,
            player: self.runner.at,
        };
        self.timed_effects = self.timed_effects.next(&self.chart, moment);
        moment.speed = self.timed_effects.speed;
        self.move_entities(moment);
        self.move_runner(pad, moment);
        if self.end.is_none() {
            self.touch(moment.beat);
            if self.hit_points == 0 {
                self.end = Some((Outcome::Failed, self.ticks));
            } else if moment.beat >= self.chart.beats {
                self.end = Some((Outcome::Cleared, self.ticks));
            }
        }
    }
}
