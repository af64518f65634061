//! Where a board comes from, and what finishing it means. The play screen knows nothing else.

use teratrias_puzzle::{Campaign, Language, Level, Points, Run, StageId, StageResult};
use teratrias_save::{Record, Save, Slot};

use crate::game::Game;
use crate::route::Route;
use crate::text::ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Stage(StageId),
}

/// What a finished attempt did to the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub result: StageResult,
    /// The best result before this one.
    pub earlier: Option<StageResult>,
    /// The campaign's total now.
    pub total: Points,
    pub is_practice: bool,
    /// Where Next leads.
    pub next: Route,
}

impl Source {
    pub fn slot(self) -> Slot {
        let Self::Stage(stage) = self;
        stage.into()
    }

    /// The line above the title, such as "Stage 7".
    pub fn label(self, language: Language) -> String {
        let Self::Stage(stage) = self;
        let label = match stage.campaign() {
            Campaign::Classic => ui::STAGE_N,
            Campaign::Ex => ui::EX_STAGE_N,
        };
        label.fill(language, &[&stage.number()])
    }

    /// Its place in its series, from 0.
    pub fn ordinal(self) -> usize {
        let Self::Stage(stage) = self;
        stage.index()
    }

    /// The screen that leaving leads to.
    pub fn parent(self) -> Route {
        let Self::Stage(stage) = self;
        Route::Stages(stage.campaign())
    }

    /// The level's solution, if it is known to be shortest. The tests prove that of a bundled stage.
    pub fn par_run(self, level: &Level) -> Option<Run> {
        let Self::Stage(_) = self;
        level.solution.clone()
    }

    pub fn is_practice(self, save: &Save) -> bool {
        let Self::Stage(stage) = self;
        !save.is_open(stage)
    }

    pub fn can_give_up(self, save: &Save) -> bool {
        let Self::Stage(stage) = self;
        save.is_open(stage) && save.record(stage).is_none()
    }

    /// Records a clear, or a stage given up. `None` if the level has no par and budget.
    pub fn settle(self, level: &Level, won: Option<&Game>, save: &mut Save) -> Option<Settlement> {
        let Self::Stage(stage) = self;
        let (campaign, target) = (stage.campaign(), level.target()?);
        let (result, solution) = match won {
            Some(game) => (
                StageResult::cleared(target, game.state().moves(), game.notes().assisted),
                game.attempt().run(),
            ),
            None => (StageResult::given_up(target), Run::default()),
        };
        let before = save.progress(campaign);
        let board = level.board.fingerprint();
        save.submit(
            stage,
            Record {
                result,
                solution,
                board,
            },
        );
        save.set_bookmark(None);

        let after = save.progress(campaign);
        let has_ending = save.is_unlocked(campaign) && after.ending().is_some();
        let next = match stage.next() {
            Some(next) if !has_ending || after.ending() == before.ending() => Route::Stage(next),
            _ if has_ending => Route::Ending(campaign),
            _ => Route::Stages(campaign),
        };
        Some(Settlement {
            result,
            earlier: before.result(stage),
            total: after.total(),
            is_practice: self.is_practice(save),
            next,
        })
    }
}

/// Where one press on the title leads: the attempt left open, the next stage, or the last ending.
pub fn place_to_continue(save: &Save) -> Route {
    let bookmarked = save.bookmark().and_then(Slot::stage);
    let campaign = (Campaign::ALL.into_iter())
        .rfind(|&campaign| save.is_unlocked(campaign))
        .unwrap_or(Campaign::Classic);
    bookmarked
        .or(save.progress(campaign).frontier())
        .map_or(Route::Ending(campaign), Route::Stage)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stage(number: u8) -> StageId {
        StageId::new(Campaign::Classic, number).unwrap()
    }

    fn give_up(number: u8, save: &mut Save) -> Settlement {
        let level = teratrias_stages::level(stage(number)).unwrap();
        Source::Stage(stage(number))
            .settle(&level, None, save)
            .unwrap()
    }

    #[test]
    fn next_leads_on_and_then_to_the_ending() {
        let mut save = Save::default();
        for number in 1..18 {
            assert_eq!(
                give_up(number, &mut save).next,
                Route::Stage(stage(number + 1))
            );
            assert_eq!(place_to_continue(&save), Route::Stage(stage(number + 1)));
        }
        assert_eq!(
            give_up(18, &mut save).next,
            Route::Ending(Campaign::Classic)
        );
        assert_eq!(place_to_continue(&save), Route::Ending(Campaign::Classic));
        assert_eq!(give_up(3, &mut save).next, Route::Stage(stage(4)));
    }

    #[test]
    fn practice_counts_once_its_stage_opens() {
        let mut save = Save::default();
        let last = give_up(18, &mut save);
        assert!(last.is_practice);
        assert_eq!(
            (last.total, last.next),
            (0, Route::Stages(Campaign::Classic))
        );
        for number in 1..17 {
            give_up(number, &mut save);
        }
        assert_eq!(
            give_up(17, &mut save).next,
            Route::Ending(Campaign::Classic)
        );
    }
}
