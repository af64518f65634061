//! The rules of one step.

use super::course::Course;
use super::{BIRD_COLUMN, COLUMNS, Cat, Cell, Item, PILLAR_WIDTH, Power, ROWS};
use crate::{Button, Buttons, Score};

const RISE: i32 = 2;
const FALL: i32 = 1;
const DAMAGE: u32 = 3;
const TONIC_DAMAGE: u32 = 5;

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
#[derive(Clone, Debug, Default)]
pub struct World {
    /// The pillars, cats and items.
    pub course: Course,
    /// The bird's cell.
    pub bird: Cell,
    was_lifting: bool,
    /// The bullets in flight.
    pub bullets: Vec<Cell>,
    /// The steps left of each power.
    powers: [u32; 3],
    /// The count of pillars behind the bird.
    pub passed: u32,
    damage_done: u32,
    /// What the bird flew into.
    pub crash: Option<Obstacle>,
}

impl World {
    /// The bird is in the middle of the sky.
    pub fn new(seed: u32) -> Self {
        Self {
            course: Course::new(seed),
            bird: Cell::new(BIRD_COLUMN, ROWS / 2 - 2),
            ..Self::default()
        }
    }

    /// Scrolls one column, and says what happened. After a crash it does nothing.
    pub fn step(&mut self, held: Buttons) -> Vec<Event> {
        let mut events = Vec::new();
        if self.crash.is_some() {
            return events;
        }
        let (from, lifts) = (self.bird, held.has(Button::Lift));
        let descent = if lifts { -RISE } else { FALL };
        let is_reversed = self.has(Power::GravityCollapse);
        self.bird += Cell::new(1, if is_reversed { -descent } else { descent });
        events.extend((lifts && !self.was_lifting).then_some(Event::Flapped));
        self.was_lifting = lifts;
        self.course.scroll_to(self.scrolled());

        self.move_bullets(held.has(Button::Fire), &mut events);
        self.run_down_powers(&mut events);
        self.pick_up(from, &mut events);
        self.crash = self.obstacle();
        events.extend(self.crash.map(Event::Crashed));
        let mut ends = self.course.pillars.iter().map(|it| it.left + PILLAR_WIDTH);
        if self.crash.is_none() && ends.any(|end| end == self.bird.x) {
            self.passed += 1;
            events.push(Event::Passed);
        }
        events
    }

    fn move_bullets(&mut self, fires: bool, events: &mut Vec<Event>) {
        // One column of the screen, which has itself moved on by one.
        self.bullets.iter_mut().for_each(|bullet| bullet.x += 2);
        if fires {
            self.bullets.push(self.bird + Cell::X);
            events.push(Event::Fired);
        }
        let has_tonic = self.has(Power::Tonic);
        let damage = if has_tonic { TONIC_DAMAGE } else { DAMAGE };
        let right = self.scrolled() + COLUMNS;
        self.bullets.retain(|&at| {
            let is_hit = |cat: &&mut Cat| cat.health > 0 && cat.covers(at);
            if let Some(cat) = self.course.cats.iter_mut().find(is_hit) {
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
            _ => self.course.is_cat(self.bird).then_some(Obstacle::Cat),
        }
    }

    /// The steps so far, which is also the first column of the screen.
    pub const fn scrolled(&self) -> i32 {
        self.bird.x - BIRD_COLUMN
    }

    /// The steps for which `power` still holds.
    pub const fn steps_left(&self, power: Power) -> u32 {
        self.powers[power as usize]
    }

    /// Whether `power` holds.
    pub const fn has(&self, power: Power) -> bool {
        self.steps_left(power) > 0
    }

    /// The damage done, and 1 for each pillar.
    pub const fn score(&self) -> Score {
        self.damage_done + self.passed
    }
}

#[cfg(test)]
mod tests;
