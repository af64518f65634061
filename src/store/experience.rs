//! What the player has met so far, which decides what the game explains and where it continues.

use leptos::prelude::*;
use teratrias_game::elements::Element;
use teratrias_game::modes::Mode;
use teratrias_game::route::Route;
use teratrias_game::text::{modes, warm_up};
use teratrias_puzzle::{Board, Campaign};
use teratrias_save::{Place, Save, SaveStore};

use super::Store;
use crate::platform::device;

pub(super) fn is_newcomer(save: &Save) -> bool {
    let has_result = |stage| save.results.record(stage).is_some();
    let has_record = |mode| save.mode(mode).record(Campaign::Classic).cleared > 0;
    !Campaign::Classic.stages().any(has_result)
        && !Mode::ALL.into_iter().any(has_record)
        && save.dailies.days().is_empty()
        && (save.practice.all_played().iter()).all(|played| played.first_clear.is_none())
}

impl Store {
    /// The boards of the bundled stages that are open or were previewed.
    pub fn boards_met(self) -> Vec<Board> {
        let results = self.results().read_untracked();
        let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
        let met = stages.filter(|&stage| results.is_open(stage) || results.record(stage).is_some());
        met.filter_map(|stage| Some(teratrias_stages::level(stage)?.board))
            .collect()
    }

    /// The elements of `board` that the player has cleared no warm-up and no board with.
    pub fn unmet(self, board: &Board) -> Vec<Element> {
        let mut unmet = Element::all_on(board);
        self.with_save_store(|it| unmet.retain(|&element| !it.save().experience.has_met(element)));
        // Clears of an earlier release left no note of their elements.
        unmet.retain(|&element| element != Element::Basics || self.is_newcomer());
        let results = self.results().read_untracked();
        for stage in Campaign::ALL.into_iter().flat_map(Campaign::stages) {
            if !unmet.is_empty()
                && results
                    .record(stage)
                    .is_some_and(|it| it.result.clear.is_some())
                && let Some(level) = teratrias_stages::level(stage)
            {
                let met = Element::all_on(&level.board);
                unmet.retain(|element| !met.contains(element));
            }
        }
        unmet
    }

    /// Those of them whose warm-up the player has not turned down.
    pub fn warm_ups_due(self, board: &Board) -> Vec<Element> {
        let mut due = self.unmet(board);
        self.with_save_store(|it| {
            due.retain(|&element| !it.save().experience.has_declined(element))
        });
        due
    }

    /// The warm-ups for a player who asks: those on offer, or else those turned down, or else all.
    pub fn warm_ups_for(self, board: &Board) -> Vec<Element> {
        let wanted = [self.warm_ups_due(board), self.unmet(board)];
        let wanted = wanted.into_iter().find(|elements| !elements.is_empty());
        wanted.unwrap_or_else(|| Element::all_on(board))
    }

    pub fn meet(self, elements: &[Element]) {
        let is_news = |save: &Save| !elements.iter().all(|&it| save.experience.has_met(it));
        if self.with_save_store(|it| is_news(it.save())) {
            self.update(|save| save.experience.meet(elements));
        }
    }

    pub fn decline(self, elements: &[Element]) {
        self.update(|save| save.experience.decline(elements));
    }

    /// Whoever has finished a stage has seen what became of its score.
    pub fn knows_score(self) -> bool {
        !self.is_newcomer() || self.with_save_store(|it| it.save().experience.knows_score())
    }

    /// What the administrator says to a newcomer.
    pub fn welcome(self) -> Option<String> {
        (self.is_newcomer()).then(|| self.fill(modes::GOAL, &[&self.how_to_ask()]))
    }

    /// What the administrator says of the new elements of `board`, where there is no time for a warm-up.
    pub fn introduce(self, board: &Board) -> Option<String> {
        let unmet = self.unmet(board);
        let names = (!unmet.is_empty()).then(|| warm_up::list(&unmet, self.language()))?;
        Some(self.fill(modes::NOVELTY, &[&names, &self.how_to_ask()]))
    }

    fn how_to_ask(self) -> &'static str {
        self.say(match device::is_touch_screen() {
            true => modes::ASK_BY_TOUCH,
            false => modes::ASK_BY_MOUSE,
        })
    }

    /// How many stages the player may leave out at the start of a run.
    pub fn head_starts(self, mode: Mode) -> &'static [u32] {
        let is_veteran = self.results().read_untracked().is_unlocked(Campaign::Ex);
        let record = self.mode_record(mode).read_untracked();
        record.head_starts(mode, is_veteran)
    }

    /// The stage select of `campaign`, or of the classic stages while that is locked.
    pub fn stage_list(self, campaign: Campaign) -> Route {
        let is_unlocked = self.results().read_untracked().is_unlocked(campaign);
        Route::Stages(if is_unlocked {
            campaign
        } else {
            Campaign::Classic
        })
    }

    pub fn place_to_continue(self) -> Place {
        self.results().track();
        self.dailies().track();
        self.bookmark();
        self.with_save_store(SaveStore::place_to_continue)
    }
}
