//! The rules of one step.

use super::course::Course;
use super::{BIRD_COLUMN, COLUMNS, Cat, Cell, Item, PILLAR_WIDTH, Pillar, Power, ROWS};
use crate::Score;

const RISE: i32 = 2;
const FALL: i32 = 1;
const DAMAGE: u32 = 3;
const TONIC_DAMAGE: u32 = 5;

/// What is held during a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The bird beats its wings.
    pub lift: bool,
    /// It shoots.
    pub fire: bool,
}

/// A shot in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    /// Its cell.
    pub at: Cell,
}

/// What ends a run.
#[expect(missing_docs, reason = "each is its own name")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Pillar,
    Cat,
    Floor,
    Ceiling,
}

/// Something to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The bird began to beat its wings.
    Flapped,
    /// A bullet left it.
    Fired,
    /// A bullet hit this cat, which has the health that is left, for this damage.
    Hit(Cat, u32),
    /// A bullet hit stone here.
    Chipped(Cell),
    /// A pillar is behind the bird.
    Passed,
    /// An item was picked up.
    Took(Item),
    /// A power ran out.
    Expired(Power),
    /// The run is lost.
    Crashed(Obstacle),
}

/// The grid, and all that is on it.
#[derive(Clone, Debug)]
pub struct World {
    course: Course,
    bird: Cell,
    was_lifting: bool,
    bullets: Vec<Bullet>,
    /// The steps left of each power.
    powers: [u32; 3],
    passed: u32,
    damage_done: u32,
    crash: Option<Obstacle>,
}

impl World {
    /// The bird is in the middle of the sky.
    pub fn new(seed: u32) -> Self {
        Self {
            course: Course::new(seed),
            bird: Cell::new(BIRD_COLUMN, ROWS / 2 - 2),
            was_lifting: false,
            bullets: Vec::new(),
            powers: [0; 3],
            passed: 0,
            damage_done: 0,
            crash: None,
        }
    }

    /// Scrolls one column, and says what happened. After a crash it does nothing.
    pub fn step(&mut self, controls: Controls) -> Vec<Event> {
        let mut events = Vec::new();
        if self.crash.is_some() {
            return events;
        }
        let from = self.bird;
        let descent = if controls.lift { -RISE } else { FALL };
        self.bird += Cell::new(
            1,
            if self.has(Power::GravityCollapse) {
                -descent
            } else {
                descent
            },
        );
        events.extend((controls.lift && !self.was_lifting).then_some(Event::Flapped));
        self.was_lifting = controls.lift;
        self.course.scroll_to(self.scrolled());

        self.move_bullets(controls.fire, &mut events);
        self.run_down_powers(&mut events);
        self.pick_up(from, &mut events);
        self.crash = self.obstacle();
        events.extend(self.crash.map(Event::Crashed));
        if self.crash.is_none()
            && self
                .pillars()
                .iter()
                .any(|pillar| pillar.left + PILLAR_WIDTH == self.bird.x)
        {
            self.passed += 1;
            events.push(Event::Passed);
        }
        events
    }

    fn move_bullets(&mut self, fires: bool, events: &mut Vec<Event>) {
        // One column of the screen, which has itself moved on by one.
        self.bullets.iter_mut().for_each(|bullet| bullet.at.x += 2);
        if fires {
            self.bullets.push(Bullet {
                at: self.bird + Cell::X,
            });
            events.push(Event::Fired);
        }
        let damage = if self.has(Power::Tonic) {
            TONIC_DAMAGE
        } else {
            DAMAGE
        };
        let right = self.scrolled() + COLUMNS;
        self.bullets.retain(|&Bullet { at }| {
            if let Some(cat) = self
                .course
                .cats
                .iter_mut()
                .find(|cat| cat.health > 0 && cat.covers(at))
            {
                cat.health = cat.health.saturating_sub(damage);
                self.damage_done += damage;
                events.push(Event::Hit(*cat, damage));
                return false;
            }
            let is_stopped = self.course.is_stone(at);
            events.extend(is_stopped.then_some(Event::Chipped(at)));
            !is_stopped && at.x < right
        });
        self.course.cats.retain(|cat| cat.health > 0);
    }

    fn run_down_powers(&mut self, events: &mut Vec<Event>) {
        for (power, left) in Power::ALL.into_iter().zip(&mut self.powers) {
            events.extend((*left == 1).then_some(Event::Expired(power)));
            *left = left.saturating_sub(1);
        }
    }

    /// An item is larger than a cell, and a rising bird cannot skip it.
    fn pick_up(&mut self, from: Cell, events: &mut Vec<Event>) {
        let rows = from.y.min(self.bird.y) - 1..=from.y.max(self.bird.y) + 1;
        let is_touched = |item: &mut Item| item.at.x == self.bird.x && rows.contains(&item.at.y);
        for item in self.course.items.extract_if(.., is_touched) {
            self.powers[item.power as usize] = item.power.steps();
            events.push(Event::Took(item));
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        match self.bird.y {
            ..0 => Some(Obstacle::Ceiling),
            ROWS.. => Some(Obstacle::Floor),
            _ if self.course.is_stone(self.bird) => Some(Obstacle::Pillar),
            _ => self
                .cats()
                .iter()
                .any(|cat| cat.covers(self.bird))
                .then_some(Obstacle::Cat),
        }
    }

    /// The steps so far, which is also the first column of the screen.
    pub const fn scrolled(&self) -> i32 {
        self.bird.x - BIRD_COLUMN
    }

    /// The bird's cell.
    pub const fn bird(&self) -> Cell {
        self.bird
    }

    /// The pillars on or near the screen, from the left.
    pub fn pillars(&self) -> &[Pillar] {
        &self.course.pillars
    }

    /// The cats on or near the screen.
    pub fn cats(&self) -> &[Cat] {
        &self.course.cats
    }

    /// The items on or near the screen.
    pub fn items(&self) -> &[Item] {
        &self.course.items
    }

    /// The bullets in flight.
    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    /// The steps for which `power` still holds.
    pub const fn steps_left(&self, power: Power) -> u32 {
        self.powers[power as usize]
    }

    /// Whether `power` holds.
    pub const fn has(&self, power: Power) -> bool {
        self.steps_left(power) > 0
    }

    /// The count of pillars behind the bird.
    pub const fn passed(&self) -> u32 {
        self.passed
    }

    /// The damage done, and 1 for each pillar.
    pub const fn score(&self) -> Score {
        self.damage_done + self.passed
    }

    /// What the bird flew into.
    pub const fn crash(&self) -> Option<Obstacle> {
        self.crash
    }
}

#[cfg(test)]
mod tests;
