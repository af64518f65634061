//! What comes next for the player, which the title leads with.

use teratrias_game::modes::{Date, Mode};
use teratrias_game::practice::Course;
use teratrias_game::route::Route;
use teratrias_game::sets::{SetProgress, stage_address};
use teratrias_puzzle::{Campaign, Clear, Ending, Medal, StageId};

use crate::{Received, SaveStore, Slot};

/// Where one press on the title leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The first stage of a campaign in which no move has been made.
    Start(Campaign),
    /// The next stage, or one that is being played again.
    Stage(StageId),
    /// A run in progress, or one whose result has not been shown.
    Run(Mode),
    /// The stage of a day.
    Day(Date),
    /// The stage in play in a course of Practice.
    Practice(Course),
    /// A stage that came by link.
    Received(Box<Received>),
    /// A set, and the index of a stage in it.
    Set(SetProgress, usize),
    /// An ending that has not been read, or a bad one, which lists the stages to mend.
    Ending(Campaign),
    /// With both campaigns won, the first stage that has no gold.
    MissingGold(StageId),
    /// Every stage has its gold, which leaves Endless.
    AllGold,
}

impl Place {
    /// Its address, from the `#` on.
    pub fn link(&self) -> String {
        let route = match *self {
            Self::Received(ref stage) => return stage.link(),
            Self::Set(ref it, index) => return stage_address(&it.set().to_link(), index),
            Self::Start(campaign) => Route::Stage(StageId::first(campaign)),
            Self::Stage(stage) | Self::MissingGold(stage) => Route::Stage(stage),
            Self::Run(mode) => Route::Run(mode),
            Self::Day(date) => Route::Daily(Some(date)),
            Self::Practice(course) => Route::Practice(course),
            Self::Ending(campaign) => Route::Ending(campaign),
            Self::AllGold => Route::Run(Mode::Endless),
        };
        route.to_string()
    }
}

/// How far the player is with the stage of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    /// No move has been made.
    Unplayed,
    /// It is begun, and has never been cleared.
    UnderWay,
    /// It has this best clear.
    Cleared(Clear),
}

impl SaveStore {
    /// What was last left unfinished, or else a run in progress, or else the way on in the campaigns.
    pub fn place_to_continue(&mut self) -> Place {
        let bookmark = self.save.bookmark.clone();
        let unfinished = bookmark.and_then(|slot| self.unfinished(&slot));
        unfinished.unwrap_or_else(|| self.next_place())
    }

    /// `place`, or the next best if that is `day`, which has a card of its own on the title.
    pub fn place_beside_day(&mut self, place: Place, day: Date) -> Place {
        if place == Place::Day(day) {
            self.next_place()
        } else {
            place
        }
    }

    /// How far the player is with the stage of `day`.
    pub fn day_state(&mut self, day: Date) -> DayState {
        match self.save.dailies.result(day) {
            Some(result) => DayState::Cleared(result.clear),
            None if self.save.dailies.kept(day).is_some() => DayState::UnderWay,
            None if self.is_begun(&day.into()) => DayState::UnderWay,
            None => DayState::Unplayed,
        }
    }

    /// The stage of a set to play next: the first unfinished one from where the player last was.
    pub fn stage_to_continue(&self, progress: &SetProgress) -> Option<usize> {
        let last = self.save.bookmark.as_ref().and_then(Slot::set_stage);
        let last = last.filter(|&(set, _)| set == progress.set().fingerprint());
        (last.and_then(|(_, index)| progress.unfinished_from(index)))
            .or_else(|| progress.unfinished_from(0))
    }

    /// A stage that has a result is unfinished only once it is being played again. A run that has
    /// ended keeps the bookmark until its result has been shown, and so does an ending.
    fn unfinished(&mut self, slot: &Slot) -> Option<Place> {
        let (place, has_result) = if let Some(stage) = slot.stage() {
            let has_result = self.save.results.record(stage).is_some();
            (self.place_of(stage), has_result)
        } else if let Some(date) = slot.date() {
            (Place::Day(date), self.save.dailies.result(date).is_some())
        } else if let Some(mode) = slot.mode() {
            return self.save.mode(mode).run.as_ref().map(|_| Place::Run(mode));
        } else if let Some(course) = slot.course() {
            return (self.is_practising(course)).then_some(Place::Practice(course));
        } else if let Some((set, index)) = slot.set_stage() {
            let progress = self.set_progress(set)?;
            let begun = self.is_begun(slot).then_some(index);
            let index = begun.or_else(|| self.stage_to_continue(&progress))?;
            return Some(Place::Set(progress, index));
        } else if let Some(campaign) = slot.ending() {
            let ending = self.save.results.progress(campaign).ending();
            return ending.map(|_| Place::Ending(campaign));
        } else {
            let stage = self.received(slot.board()?)?;
            let has_result = stage.best.is_some();
            (Place::Received(Box::new(stage)), has_result)
        };
        (self.is_begun(slot) || !has_result).then_some(place)
    }

    fn next_place(&mut self) -> Place {
        if let Some(mode) = self.newest_run() {
            return Place::Run(mode);
        }
        let results = &self.save.results;
        let progress = results.progress(results.latest_campaign());
        if let Some(stage) = progress.frontier() {
            return self.place_of(stage);
        }
        if progress.ending() == Some(Ending::Bad) {
            return Place::Ending(progress.campaign());
        }
        let medal = |stage| Some(results.record(stage)?.result.clear?.medal);
        let mut stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
        let missing = stages.find(|&stage| medal(stage) != Some(Medal::Gold));
        missing.map_or(Place::AllGold, Place::MissingGold)
    }

    /// A run that was only looked at is not worth leading back to.
    fn newest_run(&mut self) -> Option<Mode> {
        let runs = Mode::ALL.into_iter().filter_map(|mode| {
            let run = self.save.mode(mode).in_progress()?;
            let (id, has_passed) = (run.id, run.passed() > 0);
            (has_passed || self.is_begun(&mode.into())).then_some((id, mode))
        });
        runs.max_by_key(|&(id, _)| id).map(|(_, mode)| mode)
    }

    fn place_of(&mut self, stage: StageId) -> Place {
        let (campaign, results) = (stage.campaign(), &self.save.results);
        let is_first = stage == StageId::first(campaign) && results.is_open(stage);
        if is_first && results.record(stage).is_none() && !self.is_begun(&stage.into()) {
            Place::Start(campaign)
        } else {
            Place::Stage(stage)
        }
    }

    fn is_begun(&mut self, slot: &Slot) -> bool {
        self.attempt(slot).is_some_and(|it| it.steps() > 0)
    }
}
