//! How far a player has come in a set.

use std::cmp::Reverse;
use std::sync::Arc;

use teratrias_puzzle::{MarkedRun, Medal, Moves, StageSet};

use crate::text::links;

/// A set, with what the player has done on each stage. Stages are given by their index, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetProgress {
    set: Arc<StageSet>,
    /// One for each stage.
    stages: Vec<StageProgress>,
    opened: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageProgress {
    pub best: Option<MarkedRun>,
    /// Only in a blind set.
    pub handed_in: Option<HandedIn>,
    /// What the player's own search has proved.
    pub par: Option<Moves>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedIn {
    pub run: MarkedRun,
    /// In seconds since 1970. Of two copies, the earlier stays.
    pub time: u64,
}

impl HandedIn {
    /// Within one second, the longer run is taken to be the earlier.
    fn order(&self) -> (u64, Reverse<(Moves, bool)>) {
        let MarkedRun { run, assisted } = &self.run;
        (self.time, Reverse((run.moves(), *assisted)))
    }
}

impl SetProgress {
    /// A set that was opened at `opened`, in seconds since 1970, with nothing played.
    pub fn new(set: Arc<StageSet>, opened: u64) -> Self {
        let stages = vec![StageProgress::default(); set.stages().len()];
        Self {
            set,
            stages,
            opened,
        }
    }

    /// As the latest link gave it.
    pub fn set(&self) -> &Arc<StageSet> {
        &self.set
    }

    pub fn opened(&self) -> u64 {
        self.opened
    }

    pub fn stages(&self) -> &[StageProgress] {
        &self.stages
    }

    /// The clear that counts against others: the best, or in a blind set the one that was handed in.
    pub fn run(&self, index: usize) -> Option<&MarkedRun> {
        let stage = self.stages.get(index)?;
        match self.set.rules().blind {
            true => stage.handed_in.as_ref().map(|it| &it.run),
            false => stage.best.as_ref(),
        }
    }

    /// The same, for every stage.
    pub fn runs(&self) -> Vec<Option<MarkedRun>> {
        self.indices().map(|it| self.run(it).cloned()).collect()
    }

    /// The player's own best, whether or not it counts.
    pub fn best(&self, index: usize) -> Option<&MarkedRun> {
        self.stages.get(index)?.best.as_ref()
    }

    /// How many stages have a clear that counts.
    pub fn cleared(&self) -> usize {
        self.indices().filter_map(|it| self.run(it)).count()
    }

    pub fn is_finished(&self) -> bool {
        self.cleared() == self.stages.len()
    }

    /// Whether whatever tells the stage's par must still be hidden.
    pub fn is_blind(&self, index: usize) -> bool {
        self.set.rules().blind && self.run(index).is_none()
    }

    /// The stage's par, if it is proved and the player may know it.
    pub fn par(&self, index: usize) -> Option<Moves> {
        let par = self.stages.get(index)?.par;
        par.filter(|_| !self.is_blind(index))
    }

    /// The medal of the clear that counts, unless that may be at a par which nobody has proved.
    pub fn medal(&self, index: usize) -> Option<Medal> {
        let (level, moves) = (self.set.stages().get(index)?, self.run(index)?.run.moves());
        let shorter = || {
            let solution = level.board.replay(level.solution.as_ref()?);
            solution.winning_moves().filter(|&known| known < moves)
        };
        links::medal(moves, Some(self.par(index).or_else(shorter)?), level.budget)
    }

    /// The first stage from `index` on that has no clear that counts.
    pub fn unfinished_from(&self, index: usize) -> Option<usize> {
        (index..self.stages.len()).find(|&it| self.run(it).is_none())
    }

    /// The earlier stage whose clear this one's notes wait for. In a blind set, that must be handed in.
    ///
    /// Stages may be played in any order, so that nobody is stuck. But notes come in order, so that a
    /// treasure hunt cannot be begun at its end.
    pub fn sealed_by(&self, index: usize) -> Option<usize> {
        let mut earlier = self.indices().zip(self.set.stages()).take(index);
        earlier.position(|(it, level)| level.debriefing.is_some() && self.run(it).is_none())
    }

    /// Takes a run that wins the stage. It does not hand it in.
    pub fn clear(&mut self, index: usize, run: MarkedRun) {
        if let Some(stage) = self.stages.get_mut(index)
            && stage.best.as_ref().is_none_or(|best| run.beats(best))
        {
            stage.best = Some(run);
        }
    }

    /// Makes `run` the clear that counts, if the stage is still blind.
    pub fn hand_in(&mut self, index: usize, run: MarkedRun, time: u64) {
        self.clear(index, run.clone());
        if self.is_blind(index)
            && let Some(stage) = self.stages.get_mut(index)
        {
            stage.handed_in = Some(HandedIn { run, time });
        }
    }

    pub fn prove_par(&mut self, index: usize, par: Moves) {
        if let Some(stage) = self.stages.get_mut(index) {
            stage.par = Some(par);
        }
    }

    /// Takes in another copy of the same set. The notes are those of the copy that was opened last.
    pub fn merge(&mut self, other: Self) {
        if self.set.fingerprint() != other.set.fingerprint() {
            return;
        }
        if other.opened > self.opened {
            (self.set, self.opened) = (other.set, other.opened);
        }
        for (index, theirs) in other.stages.into_iter().enumerate() {
            if let Some(own) = self.stages.get_mut(index) {
                let both = own.handed_in.take().into_iter().chain(theirs.handed_in);
                own.handed_in = both.min_by_key(HandedIn::order);
                own.par = own.par.or(theirs.par);
            }
            if let Some(best) = theirs.best {
                self.clear(index, best);
            }
        }
    }

    fn indices(&self) -> std::ops::Range<usize> {
        0..self.stages.len()
    }
}
