//! Where the player left off.

use teratrias_game::route::Route;
use teratrias_puzzle::Campaign;

use crate::Save;

impl Save {
    /// Where one press on the title leads: what was left open, the next stage, or the last ending.
    pub fn place_to_continue(&self) -> Route {
        let bookmarked = self.bookmark.as_ref().and_then(|slot| {
            let mode = slot
                .mode()
                .filter(|&mode| self.mode(mode).in_progress().is_some());
            (slot.stage().map(Route::Stage))
                .or(mode.map(Route::Run))
                .or(slot.date().map(|date| Route::Daily(Some(date))))
        });
        let unlocked = Campaign::ALL
            .into_iter()
            .rfind(|&campaign| self.results.is_unlocked(campaign));
        let campaign = unlocked.unwrap_or(Campaign::Classic);
        bookmarked
            .or(self.results.progress(campaign).frontier().map(Route::Stage))
            .unwrap_or(Route::Ending(campaign))
    }
}

#[cfg(test)]
mod tests {
    use teratrias_game::modes::Mode;
    use teratrias_puzzle::{Level, Run, StageId, StageResult, Target};

    use super::*;
    use crate::Record;

    #[test]
    fn continue_leads_to_the_next_stage_and_then_to_the_ending() {
        let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse().unwrap();
        let mut save = Save::default();
        for stage in Campaign::Classic.stages() {
            assert_eq!(save.place_to_continue(), Route::Stage(stage));
            let result = StageResult::given_up(Target { par: 2, budget: 4 });
            save.results.submit(
                stage,
                Record {
                    result,
                    solution: Run::default(),
                    board: level.board.fingerprint(),
                },
            );
        }
        assert_eq!(save.place_to_continue(), Route::Ending(Campaign::Classic));
    }

    #[test]
    fn continue_leads_into_a_run_only_while_it_lasts() {
        let (mut save, mode) = (Save::default(), Mode::Endless);
        save.endless.begin(mode, Campaign::Classic, 1);
        save.bookmark = Some(mode.into());
        assert_eq!(save.place_to_continue(), Route::Run(mode));
        let stage = save.endless.current_stage().unwrap();
        save.endless.give_up(stage);
        assert_eq!(
            save.place_to_continue(),
            Route::Stage(StageId::first(Campaign::Classic))
        );
    }
}
