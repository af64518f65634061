//! A level under the player's hands: the cursor, the tower in hand, and the speed.

use glam::{IVec2, Vec2};
use teratrias_arcade::ginkgo::{Event, GinkgoRun, Order, Outcome, Refusal, Tile, Tower, TowerKind};
use teratrias_arcade::{Run, TICKS_A_SECOND, Ticks};

use super::ground::Lie;
use super::scene::{self, BEAM_TICKS};
use super::{Site, record_name, sounds};
use crate::shell::{Area, Desk, Pointer, Sparks};

#[derive(Clone, Copy)]
pub enum Move {
    /// One tile, as the screen shows it.
    Cursor(IVec2),
    Choose(TowerKind),
    /// Places the tower in hand at the cursor, or selects the one that is there.
    Confirm,
    Cancel,
    Upgrade,
    Sell,
    CallWave,
    SwitchSpeed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Nothing,
    InHand(TowerKind),
    Selected(Tile),
}

pub struct Beam {
    pub guard: TowerKind,
    pub from: Tile,
    pub to: Vec2,
    pub age: Ticks,
    /// The ticks until the next, if that is so soon that fading in between would flash.
    pub steady_for: Option<Ticks>,
}

pub struct Battle {
    pub site: Site,
    pub defence: GinkgoRun,
    pub lie: Lie,
    pub cursor: Option<Tile>,
    pub is_fast: bool,
    pub beams: Vec<Beam>,
    pub sparks: Sparks,
    choice: Choice,
    is_pressing: bool,
    /// The cursor was last moved by a pointer, and not by a key.
    was_pointed: bool,
}

impl Battle {
    pub fn new(site: Site) -> Option<Self> {
        let map = match &site {
            Site::Level(level) => level.map().ok()?,
            Site::Custom(_, map) => map.clone(),
        };
        Some(Self {
            defence: GinkgoRun::new(map, site.rules()),
            site,
            lie: Lie::Level,
            cursor: None,
            is_fast: false,
            beams: Vec::new(),
            sparks: Sparks::default(),
            choice: Choice::Nothing,
            is_pressing: false,
            was_pointed: false,
        })
    }

    pub fn lay_out(&mut self, room: Vec2) -> Area {
        self.lie = Lie::best(self.defence.map(), room);
        self.lie.view(self.defence.map())
    }

    pub fn has_choice(&self) -> bool {
        self.choice != Choice::Nothing
    }

    pub const fn in_hand(&self) -> Option<TowerKind> {
        if let Choice::InHand(guard) = self.choice {
            Some(guard)
        } else {
            None
        }
    }

    pub fn selected(&self) -> Option<&Tower> {
        if let Choice::Selected(tile) = self.choice {
            self.defence.tower_at(tile)
        } else {
            None
        }
    }

    /// Why the tower in hand cannot be placed: for its tile, or with no cursor for its price.
    pub fn refusal(&self) -> Option<Refusal> {
        let guard = self.in_hand()?;
        match self.cursor {
            Some(tile) => self.defence.preview(Order::Build(guard, tile)).err(),
            None => (guard.price() > self.defence.coins())
                .then(|| Refusal::Short(guard.price() - self.defence.coins())),
        }
    }

    pub fn make(&mut self, made: Move, desk: &mut Desk) {
        match made {
            Move::Cursor(way) => self.move_cursor(way),
            Move::Choose(guard) if self.in_hand() == Some(guard) => self.choice = Choice::Nothing,
            Move::Choose(guard) => {
                self.choice = Choice::InHand(guard);
                // Where a pointer last was says nothing of where this tower goes.
                self.cursor.take_if(|_| self.was_pointed);
            }
            Move::Confirm => self.confirm(desk),
            Move::Cancel => self.choice = Choice::Nothing,
            Move::Upgrade | Move::Sell => {
                if let Some(&Tower { tile, .. }) = self.selected() {
                    self.order(
                        if matches!(made, Move::Sell) {
                            Order::Sell(tile)
                        } else {
                            Order::Upgrade(tile)
                        },
                        desk,
                    );
                }
            }
            Move::CallWave => self.order(Order::CallWave, desk),
            Move::SwitchSpeed => self.is_fast = !self.is_fast,
        }
    }

    /// Without a tower in hand, the one under the cursor is selected.
    fn move_cursor(&mut self, way: IVec2) {
        let size = self.defence.map().size();
        let tile = self.cursor.map_or(size / 2, |tile| {
            tile + self.lie.turn(way.as_vec2()).as_ivec2()
        });
        let tile = tile.clamp(Tile::ZERO, size - 1);
        (self.cursor, self.was_pointed) = (Some(tile), false);
        if self.in_hand().is_none() {
            self.select(tile);
        }
    }

    fn select(&mut self, tile: Tile) {
        self.choice = self
            .defence
            .tower_at(tile)
            .map_or(Choice::Nothing, |_| Choice::Selected(tile));
    }

    fn confirm(&mut self, desk: &mut Desk) {
        match (self.cursor, self.in_hand()) {
            (None, _) => self.move_cursor(IVec2::ZERO),
            (Some(tile), Some(guard)) => self.order(Order::Build(guard, tile), desk),
            (Some(tile), None) => self.select(tile),
        }
    }

    fn order(&mut self, order: Order, desk: &mut Desk) {
        let done = self.defence.apply(order);
        desk.speaker
            .play(done.map_or(sounds::REFUSED, |()| sounds::of_order(order)));
        if let (Ok(()), Order::Build(_, tile) | Order::Upgrade(tile) | Order::Sell(tile)) =
            (done, order)
        {
            self.select(tile);
            scene::show_work(self.lie.turn(tile.as_vec2()), &mut self.sparks);
        }
    }

    /// A tower is placed on lifting, so that a finger can see its range and slide it first.
    pub fn point(&mut self, pointer: Pointer, desk: &mut Desk) {
        if let Pointer::Down(place) | Pointer::Moved(place) = pointer {
            self.was_pointed = true;
            self.cursor = Some(self.lie.turn(place).round().as_ivec2())
                .filter(|&tile| self.defence.map().has(tile));
        }
        match pointer {
            Pointer::Down(_) => self.is_pressing = true,
            Pointer::Moved(_) => {}
            Pointer::Up | Pointer::Lost => {
                if std::mem::take(&mut self.is_pressing)
                    && pointer == Pointer::Up
                    && self.cursor.is_some()
                {
                    self.confirm(desk);
                }
            }
        }
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        self.sparks.tick();
        self.beams.retain_mut(|beam| {
            beam.age += 1;
            beam.age < beam.steady_for.unwrap_or(BEAM_TICKS)
        });
        for _ in 0..=u8::from(self.is_fast) {
            if !self.defence.is_over() {
                self.step(desk);
            }
        }
    }

    fn step(&mut self, desk: &mut Desk) {
        self.defence.step();
        for &event in self.defence.events() {
            desk.speaker.play(sounds::of(event));
            scene::show(event, &self.defence, self.lie, &mut self.sparks);
            if let Event::Beam(guard, from, to) = event {
                let reload = self
                    .defence
                    .tower_at(from)
                    .map(|tower| tower.reload().div_ceil(1 + Ticks::from(self.is_fast)));
                let steady_for = reload.filter(|&ticks| ticks < TICKS_A_SECOND / 3);
                self.beams.push(Beam {
                    steady_for,
                    guard,
                    from,
                    to,
                    age: 0,
                });
            }
        }
        let Some(outcome) = self.defence.outcome() else {
            return;
        };
        desk.speaker.stop_music();
        desk.speaker.play(if outcome == Outcome::Won {
            sounds::WIN
        } else {
            sounds::LOSS
        });
        if let Site::Level(level) = self.site {
            desk.record(record_name(level), self.defence.stars());
        }
    }
}
