//! The best tree of errands, by dynamic programming over their sets.
//!
//! A set is a bit mask over slots. Rows hold one cost for each spot.

use std::rc::Rc;

use super::MOST_ERRANDS;
use super::atlas::{Atlas, Way};
use super::errand::{Errand, Purpose};
use crate::cost::{Cost, NEVER, Work, least, lower, lower_to_sum};
use crate::guide::order::{members, subsets};
use crate::memory::Footprint;

/// The costs of doing one set of errands, beginning by picking up a certain one of them.
#[derive(Clone, Default)]
struct Opening {
    /// To each spot, still holding the first item, with all the others done in loops on the way.
    holding: Vec<Cost>,
    /// To each spot, with the first item used last.
    nested: Vec<Cost>,
    /// To each spot, in any order.
    done: Vec<Cost>,
    /// To the end of the stage, which is on a hole. Optional errands may be left out.
    finish: Cost,
}

/// The costs of doing one set of errands.
#[derive(Clone, Default)]
struct Set {
    is_known: bool,
    /// By slot; only those of the set's members mean anything.
    openings: [Opening; MOST_ERRANDS],
    /// From each spot and back to it.
    round_trip: Vec<Cost>,
}

/// Keeps its tables between layouts: moving one item spoils only the sets that contain it.
#[derive(Default)]
pub(super) struct Trees {
    atlas: Option<Rc<Atlas>>,
    slots: Vec<Errand>,
    sets: Vec<Set>,
    /// For the held item: by the set still to do, the cost from each spot to the end.
    onward: Vec<Vec<Cost>>,
    seeds: Vec<Cost>,
    /// The costs read or written so far, roughly.
    effort: Work,
}

impl Trees {
    /// The cost of finishing from each spot.
    pub(super) fn costs(
        &mut self,
        atlas: &Rc<Atlas>,
        errands: &[Errand],
        held: Option<Purpose>,
    ) -> Vec<Cost> {
        let all = self.assign_slots(atlas, errands);
        for set in subsets(all).skip(1) {
            if !self.sets[set].is_known {
                self.work_out(atlas, set);
            }
        }
        match held {
            None => self.empty_handed(atlas, all),
            Some(purpose) => self.holding(atlas, all, purpose),
        }
    }

    pub(super) fn work(&self) -> Work {
        self.effort / 1500
    }

    /// Gives each errand a slot, its old one if it has one, and returns the set of them.
    fn assign_slots(&mut self, atlas: &Rc<Atlas>, errands: &[Errand]) -> usize {
        if !self
            .atlas
            .as_ref()
            .is_some_and(|last| Rc::ptr_eq(last, atlas))
        {
            self.atlas = Some(Rc::clone(atlas));
            self.slots.clear();
            self.seeds.resize(atlas.graph.len(), NEVER);
        }
        let is_kept = |slot: &usize| errands.contains(&self.slots[*slot]);
        let kept: usize = (0..self.slots.len())
            .filter(is_kept)
            .map(|slot| 1 << slot)
            .sum();
        let mut all = kept;
        for &errand in errands {
            if !members(kept).any(|slot| self.slots[slot] == errand) {
                let slot = all.trailing_ones() as usize;
                self.slots.resize(self.slots.len().max(slot + 1), errand);
                self.slots[slot] = errand;
                all |= 1 << slot;
            }
        }
        let count = self.sets.len().max(1 << self.slots.len());
        self.sets.resize_with(count, Set::default);
        self.onward.resize_with(count, Vec::new);
        for (set, costs) in self.sets.iter_mut().enumerate() {
            costs.is_known &= set & all & !kept == 0;
        }
        all
    }

    fn work_out(&mut self, atlas: &Atlas, set: usize) {
        let spots = atlas.graph.len();
        let (smaller, rest) = self.sets.split_at_mut(set);
        let this = &mut rest[0];
        reset(&mut this.round_trip, spots);
        for first in members(set) {
            let Errand { home, purpose } = self.slots[first];
            let others = set ^ 1 << first;
            let Opening {
                holding,
                nested,
                done,
                finish,
            } = &mut this.openings[first];

            reset(holding, spots);
            if others == 0 {
                lower(holding, 0, atlas.walks(home, Way::Forward));
            } else {
                self.seeds.fill(NEVER);
                for last_loop in subsets(others).skip(1) {
                    let before = &smaller[set ^ last_loop].openings[first].holding;
                    lower_to_sum(&mut self.seeds, before, &smaller[last_loop].round_trip);
                }
                atlas.walk(holding, &self.seeds, Way::Forward);
            }

            reset(nested, spots);
            atlas.spend(nested, holding, purpose, Way::Forward, &mut self.seeds);

            done.clone_from(nested);
            for tail in subsets(others).skip(1) {
                let head = &smaller[set ^ tail].openings[first].done;
                for last in members(tail) {
                    lower(
                        done,
                        head[self.slots[last].home.index()],
                        &smaller[tail].openings[last].nested,
                    );
                }
            }

            let skipping = members(others)
                .filter(|&slot| self.slots[slot].purpose.is_optional())
                .map(|slot| smaller[set ^ 1 << slot].openings[first].finish);
            *finish = least(
                atlas
                    .graph
                    .holes
                    .iter()
                    .map(|hole| done[hole.1.index()])
                    .chain(skipping),
            );
            lower_to_sum(&mut this.round_trip, atlas.walks(home, Way::Backward), done);

            let rows = ((2 + others.count_ones()) << others.count_ones()) / 2;
            self.effort += (spots as Work + 40)
                * Work::from(rows + if purpose.is_optional() { 100 } else { 35 });
        }
        this.is_known = true;
    }

    fn empty_handed(&self, atlas: &Atlas, set: usize) -> Vec<Cost> {
        let mut costs = vec![NEVER; atlas.graph.len()];
        for first in members(set) {
            let finish = self.sets[set].openings[first].finish;
            lower(
                &mut costs,
                finish,
                atlas.walks(self.slots[first].home, Way::Backward),
            );
        }
        if members(set).all(|slot| self.slots[slot].purpose.is_optional()) {
            for &(_, hole) in &atlas.graph.holes {
                lower(&mut costs, 0, atlas.walks(hole, Way::Backward));
            }
        }
        costs
    }

    fn holding(&mut self, atlas: &Atlas, all: usize, purpose: Purpose) -> Vec<Cost> {
        let spots = atlas.graph.len();
        for set in subsets(all) {
            let after = self.empty_handed(atlas, set);
            let (smaller, rest) = self.onward.split_at_mut(set);
            let costs = &mut rest[0];
            reset(costs, spots);
            if purpose.is_optional() {
                costs.clone_from(&after);
            }
            atlas.spend(costs, &after, purpose, Way::Backward, &mut self.seeds);

            self.seeds.fill(NEVER);
            for first_loop in subsets(set).skip(1) {
                lower_to_sum(
                    &mut self.seeds,
                    &self.sets[first_loop].round_trip,
                    &smaller[set ^ first_loop],
                );
            }
            atlas.walk(costs, &self.seeds, Way::Backward);
            self.effort += (spots as Work + 40) * (50 + (1 << set.count_ones()));
        }
        self.onward[all].clone()
    }
}

fn reset(row: &mut Vec<Cost>, spots: usize) {
    row.clear();
    row.resize(spots, NEVER);
}

impl Footprint for Trees {
    fn footprint(&self) -> usize {
        let rows = 2 + 3 * self.slots.len().div_ceil(2);
        self.sets.len() * (size_of::<Set>() + rows * self.seeds.capacity() * size_of::<Cost>())
    }
}
