//! How far a player is through a campaign.

use crate::{Campaign, Points, STAGES_PER_CAMPAIGN, StageId, StageResult};

/// How a campaign ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A total of 0 or more: the experiment succeeded.
    Happy,
    /// A total below 0: it failed.
    Bad,
}

/// The best result of each stage of one campaign.
///
/// Stages of the other campaign are never open, and their results are not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    campaign: Campaign,
    results: [Option<StageResult>; STAGES_PER_CAMPAIGN as usize],
}

impl Progress {
    /// A campaign with nothing played.
    pub fn new(campaign: Campaign) -> Self {
        Self {
            campaign,
            results: Default::default(),
        }
    }

    /// The campaign that this is about.
    pub fn campaign(&self) -> Campaign {
        self.campaign
    }

    /// Keeps `result` if it is the stage's best, and says whether it was.
    pub fn record(&mut self, stage: StageId, result: StageResult) -> bool {
        let is_best = stage.campaign() == self.campaign
            && self.result(stage).is_none_or(|best| result.beats(best));
        if is_best {
            self.results[stage.index()] = Some(result);
        }
        is_best
    }

    /// The best result of a stage, whether it counts yet or was practice.
    pub fn result(&self, stage: StageId) -> Option<StageResult> {
        self.results[stage.index()].filter(|_| stage.campaign() == self.campaign)
    }

    /// The first stage not played yet, which is the last one open.
    pub fn frontier(&self) -> Option<StageId> {
        self.campaign
            .stages()
            .find(|&stage| self.result(stage).is_none())
    }

    /// Whether every earlier stage has been played. Playing a stage that is not open is practice.
    pub fn is_open(&self, stage: StageId) -> bool {
        stage.campaign() == self.campaign
            && self.frontier().is_none_or(|frontier| stage <= frontier)
    }

    /// The sum of the results of the open stages.
    pub fn total(&self) -> Points {
        let counted = self.results.iter().map_while(|result| *result);
        counted
            .map(|result| result.points)
            .fold(0, Points::saturating_add)
    }

    /// The ending that the total earns, once every stage has been played.
    pub fn ending(&self) -> Option<Ending> {
        match self.frontier() {
            Some(_) => None,
            None if self.total() >= 0 => Some(Ending::Happy),
            None => Some(Ending::Bad),
        }
    }
}
