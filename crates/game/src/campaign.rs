//! Where a campaign leads after a stage, and what its ending reports.

use teratrias_puzzle::{
    Campaign, Ending, Level, Points, Progress, STAGES_PER_CAMPAIGN, StageId, StageResult, Target,
};

use crate::route::Route;

/// How many stages a bad ending recommends.
const RECOMMENDED: usize = 3;

/// Where Next leads from `stage`, whose result changed the progress from `before` to `after`.
pub fn next_route(stage: StageId, before: &Progress, after: &Progress, is_unlocked: bool) -> Route {
    let has_ending = is_unlocked && after.ending().is_some();
    // A bad ending lists the stages to mend, so it is where each mended stage leads.
    let stays_happy = [before, after].map(Progress::ending) == [Some(Ending::Happy); 2];
    match stage.next() {
        Some(next) if !has_ending || stays_happy => Route::Stage(next),
        _ if has_ending => Route::Ending(stage.campaign()),
        _ if is_unlocked => Route::Stages(stage.campaign()),
        _ => Route::Stages(Campaign::Classic),
    }
}

/// How many stages count toward the total.
pub fn played(progress: &Progress) -> usize {
    let frontier = progress.frontier();
    frontier.map_or(STAGES_PER_CAMPAIGN.into(), StageId::index)
}

/// One stage in the report of an ending.
#[derive(Clone, Debug)]
pub struct ReportLine {
    pub stage: StageId,
    pub level: Level,
    pub target: Target,
    pub result: StageResult,
}

impl ReportLine {
    /// What a clear at par would add to the total.
    pub fn recoverable(&self) -> Points {
        self.target
            .score(self.target.par)
            .saturating_sub(self.result.points)
    }
}

/// A line for each stage that has a result.
pub fn report(progress: &Progress) -> Vec<ReportLine> {
    let line = |stage| {
        let level = teratrias_stages::level(stage)?;
        Some(ReportLine {
            stage,
            target: level.target()?,
            result: progress.result(stage)?,
            level,
        })
    };
    progress.campaign().stages().filter_map(line).collect()
}

/// The stages with the most points to win back, best first.
pub fn most_recoverable(mut lines: Vec<ReportLine>) -> Vec<ReportLine> {
    lines.retain(|line| line.recoverable() > 0);
    lines.sort_by_key(|line| -line.recoverable());
    lines.truncate(RECOMMENDED);
    lines
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Campaign::Classic;

    use super::*;

    fn stage(number: u8) -> StageId {
        StageId::new(Classic, number).unwrap()
    }

    fn give_up(number: u8, progress: &mut Progress) -> Route {
        let before = progress.clone();
        progress.record(
            stage(number),
            StageResult::given_up(Target {
                par: 10,
                budget: 14,
            }),
        );
        next_route(stage(number), &before, progress, true)
    }

    #[test]
    fn next_leads_on_and_then_to_the_ending() {
        let mut progress = Progress::new(Classic);
        for number in 1..18 {
            assert_eq!(
                give_up(number, &mut progress),
                Route::Stage(stage(number + 1))
            );
        }
        assert_eq!(give_up(18, &mut progress), Route::Ending(Classic));
        assert_eq!(give_up(3, &mut progress), Route::Ending(Classic));
    }

    #[test]
    fn after_a_happy_ending_next_leads_on_again() {
        let mut progress = Progress::new(Classic);
        let target = Target { par: 4, budget: 8 };
        for stage in Classic.stages() {
            progress.record(stage, StageResult::cleared(target, 4, false));
        }
        assert_eq!(give_up(3, &mut progress), Route::Stage(stage(4)));
    }

    #[test]
    fn the_last_stage_of_a_locked_campaign_leads_to_the_classic_stages() {
        let (last, progress) = ("ex-18".parse().unwrap(), Progress::new(Campaign::Ex));
        let next = next_route(last, &progress, &progress, false);
        assert_eq!(next, Route::Stages(Classic));
    }

    #[test]
    fn a_preview_counts_once_its_stage_opens() {
        let mut progress = Progress::new(Classic);
        assert_eq!(give_up(18, &mut progress), Route::Stages(Classic));
        assert_eq!(progress.total(), 0);
        (1..17).for_each(|number| _ = give_up(number, &mut progress));
        assert_eq!(give_up(17, &mut progress), Route::Ending(Classic));
    }

    #[test]
    fn a_bad_ending_recommends_the_stages_with_most_to_gain() {
        let mut progress = Progress::new(Classic);
        for (stage, lost) in Classic.stages().zip([0, 2, 5, 1, 4]) {
            let target = teratrias_stages::level(stage).unwrap().target().unwrap();
            progress.record(
                stage,
                StageResult::cleared(target, target.par + lost, false),
            );
        }
        let advice = |count| -> Vec<_> {
            let lines = most_recoverable(report(&progress)[..count].to_vec());
            lines
                .iter()
                .map(|line| (line.stage.number(), line.recoverable()))
                .collect()
        };
        assert_eq!(advice(5), [(3, 5), (5, 4), (2, 2)]);
        assert_eq!(advice(2), [(2, 2)]);
    }
}
