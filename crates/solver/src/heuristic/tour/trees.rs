//! The best tree of trips, by dynamic programming over their sets.
//!
//! Each trip has a slot, and a set of trips is a bit mask over the slots. A row holds one cost for each vertex.

use std::rc::Rc;

use super::matrix::DistanceMatrix;
use super::matrix::TimeDirection::{Backward, Forward};
use super::trip::{MOST_TRIPS, Purpose, Trip};
use crate::cost::{Cost, NEVER, Work, least, lower, lower_to_sum};
use crate::heuristic::order::{members, subsets};
use crate::memory::Footprint;

/// The costs of doing one set of trips, beginning by picking up a certain one of them.
#[derive(Clone, Default)]
struct WithFirst {
    /// To each vertex, still holding the first item, with all the others done in loops on the way.
    holding: Vec<Cost>,
    /// To each vertex, with the first item used last.
    nested: Vec<Cost>,
    /// To each vertex, in any order.
    done: Vec<Cost>,
    /// To the end of the stage, which is on a hole. Optional trips may be left out.
    finish: Cost,
}

/// The costs of doing one set of trips.
#[derive(Clone, Default)]
struct Set {
    is_known: bool,
    /// Indexed by slot. Only the entries of the set's members are meaningful.
    with_first: [WithFirst; MOST_TRIPS],
    /// From each vertex and back to it.
    round_trip: Vec<Cost>,
}

/// Keeps its tables between layouts, because moving one item invalidates only the sets that contain it.
#[derive(Default)]
pub(super) struct Trees {
    matrix: Option<Rc<DistanceMatrix>>,
    slots: Vec<Trip>,
    sets: Vec<Set>,
    /// For the held item: by the set still to do, the cost from each vertex to the end.
    onward: Vec<Vec<Cost>>,
    sources: Vec<Cost>,
    /// The costs read or written so far, roughly.
    effort: Work,
}

impl Trees {
    /// The cost of finishing from each vertex.
    pub(super) fn costs(
        &mut self,
        matrix: &Rc<DistanceMatrix>,
        trips: &[Trip],
        held: Option<Purpose>,
    ) -> Vec<Cost> {
        let all = self.assign_slots(matrix, trips);
        for set in subsets(all).skip(1) {
            if !self.sets[set].is_known {
                self.compute_set(matrix, set);
            }
        }
        match held {
            None => self.empty_handed(matrix, all),
            Some(purpose) => self.holding(matrix, all, purpose),
        }
    }

    pub(super) fn work(&self) -> Work {
        self.effort / 1500
    }

    /// Gives each trip a slot, its old one if it has one, and returns the set of them.
    fn assign_slots(&mut self, matrix: &Rc<DistanceMatrix>, trips: &[Trip]) -> usize {
        if self.matrix.as_ref().map(Rc::as_ptr) != Some(Rc::as_ptr(matrix)) {
            self.matrix = Some(Rc::clone(matrix));
            self.slots.clear();
            self.sources.resize(matrix.graph.len(), NEVER);
        }
        let is_kept = |slot: &usize| trips.contains(&self.slots[*slot]);
        let kept: usize = (0..self.slots.len())
            .filter(is_kept)
            .map(|slot| 1 << slot)
            .sum();
        let mut all = kept;
        for &trip in trips {
            if !members(kept).any(|slot| self.slots[slot] == trip) {
                let slot = all.trailing_ones() as usize;
                self.slots.resize(self.slots.len().max(slot + 1), trip);
                self.slots[slot] = trip;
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

    fn compute_set(&mut self, matrix: &DistanceMatrix, set: usize) {
        let vertices = matrix.graph.len();
        let (smaller, rest) = self.sets.split_at_mut(set);
        let this = &mut rest[0];
        reset(&mut this.round_trip, vertices);
        for first in members(set) {
            let Trip { start, purpose } = self.slots[first];
            let others = set ^ 1 << first;
            let WithFirst {
                holding,
                nested,
                done,
                finish,
            } = &mut this.with_first[first];

            reset(holding, vertices);
            if others == 0 {
                lower(holding, 0, matrix.walks(start, Forward));
            } else {
                self.sources.fill(NEVER);
                for last_loop in subsets(others).skip(1) {
                    let before = &smaller[set ^ last_loop].with_first[first].holding;
                    lower_to_sum(&mut self.sources, before, &smaller[last_loop].round_trip);
                }
                matrix.walk(holding, &self.sources, Forward);
            }

            reset(nested, vertices);
            matrix.use_item(nested, holding, purpose, Forward, &mut self.sources);

            done.clone_from(nested);
            for tail in subsets(others).skip(1) {
                let head = &smaller[set ^ tail].with_first[first].done;
                for last in members(tail) {
                    let reached = head[self.slots[last].start.index()];
                    lower(done, reached, &smaller[tail].with_first[last].nested);
                }
            }

            let skipping = members(others)
                .filter(|&slot| self.slots[slot].purpose.is_optional())
                .map(|slot| smaller[set ^ 1 << slot].with_first[first].finish);
            let holes = matrix.graph.holes.iter();
            *finish = least(holes.map(|hole| done[hole.1.index()]).chain(skipping));
            lower_to_sum(&mut this.round_trip, matrix.walks(start, Backward), done);

            let rows = ((2 + others.count_ones()) << others.count_ones()) / 2;
            self.effort += (vertices as Work + 40)
                * Work::from(rows + if purpose.is_optional() { 100 } else { 35 });
        }
        this.is_known = true;
    }

    fn empty_handed(&self, matrix: &DistanceMatrix, set: usize) -> Vec<Cost> {
        let mut costs = vec![NEVER; matrix.graph.len()];
        for first in members(set) {
            let finish = self.sets[set].with_first[first].finish;
            let walks = matrix.walks(self.slots[first].start, Backward);
            lower(&mut costs, finish, walks);
        }
        if members(set).all(|slot| self.slots[slot].purpose.is_optional()) {
            for &(_, hole) in &matrix.graph.holes {
                lower(&mut costs, 0, matrix.walks(hole, Backward));
            }
        }
        costs
    }

    fn holding(&mut self, matrix: &DistanceMatrix, all: usize, purpose: Purpose) -> Vec<Cost> {
        let vertices = matrix.graph.len();
        for set in subsets(all) {
            let after = self.empty_handed(matrix, set);
            let (smaller, rest) = self.onward.split_at_mut(set);
            let costs = &mut rest[0];
            reset(costs, vertices);
            if purpose.is_optional() {
                costs.clone_from(&after);
            }
            matrix.use_item(costs, &after, purpose, Backward, &mut self.sources);

            self.sources.fill(NEVER);
            for first_loop in subsets(set).skip(1) {
                let round_trip = &self.sets[first_loop].round_trip;
                lower_to_sum(&mut self.sources, round_trip, &smaller[set ^ first_loop]);
            }
            matrix.walk(costs, &self.sources, Backward);
            self.effort += (vertices as Work + 40) * (50 + (1 << set.count_ones()));
        }
        self.onward[all].clone()
    }
}

fn reset(row: &mut Vec<Cost>, vertices: usize) {
    row.clear();
    row.resize(vertices, NEVER);
}

impl Footprint for Trees {
    fn footprint(&self) -> usize {
        let rows = 2 + 3 * self.slots.len().div_ceil(2);
        self.sets.len() * (size_of::<Set>() + rows * self.sources.capacity() * size_of::<Cost>())
    }
}
