//! Where a board comes from, and what finishing it means. The play screen knows nothing else.

use teratrias_game::modes::{Date, Mode, Stock, Ticket, Timing};
use teratrias_puzzle::{
    Campaign, Challenge, Fingerprint, Language, Level, Points, Run, StageId, StageResult, Target,
};
use teratrias_save::{Best, DraftId, Record, Save, Slot, Storage, Vault};

use crate::game::Game;
use crate::route::Route;
use crate::text::{Phrase, daily, dates, links, modes, ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Stage(StageId),
    /// A stage of Endless or Time Attack.
    Trial(Ticket),
    /// The stage of `date`, which came on the screen on `opened`.
    Daily {
        date: Date,
        opened: Date,
    },
    /// A stage that came by link, named by its board.
    Link(Fingerprint),
    /// A draft, tried out by its maker. No result is kept.
    Test(DraftId),
}

/// What a finished attempt did to the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub result: StageResult,
    /// The best result before this one.
    pub earlier: Option<StageResult>,
    /// The campaign's total now, or the run's reserve. Zero where there is neither.
    pub total: Points,
    pub is_practice: bool,
    /// Where Next leads.
    pub next: Route,
}

impl Source {
    pub fn slot(self) -> Slot {
        match self {
            Self::Stage(stage) => stage.into(),
            Self::Trial(ticket) => ticket.mode.into(),
            Self::Daily { date, .. } => date.into(),
            Self::Link(board) => board.into(),
            Self::Test(_) => Slot::test_play(),
        }
    }

    /// The line above the title, such as "Stage 7".
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Stage(stage) => match stage.campaign() {
                Campaign::Classic => ui::STAGE_N,
                Campaign::Ex => ui::EX_STAGE_N,
            }
            .fill(language, &[&stage.number()]),
            Self::Trial(ticket) => ui::STAGE_N.fill(language, &[&ticket.passed.saturating_add(1)]),
            Self::Daily { date, .. } => daily::LABEL.fill(language, &[&dates::day(date, language)]),
            Self::Test(_) => links::TEST_PLAY.fill(language, &[]),
            Self::Link(_) => links::SHARED_STAGE.fill(language, &[]),
        }
    }

    /// The label for where nothing else names the mode.
    pub fn full_label(self, language: Language) -> String {
        let label = self.label(language);
        match self {
            Self::Trial(ticket) => format!("{} · {label}", modes::name(ticket.mode).get(language)),
            Self::Stage(_) | Self::Daily { .. } | Self::Link(_) | Self::Test(_) => label,
        }
    }

    /// A number that differs from one stage of its series to the next.
    pub fn ordinal(self) -> usize {
        match self {
            Self::Stage(stage) => stage.index(),
            Self::Trial(ticket) => ticket.passed as usize,
            Self::Daily { date, .. } => date.day().into(),
            Self::Link(_) | Self::Test(_) => 0,
        }
    }

    /// The screen that leaving leads to.
    pub fn parent(self) -> Route {
        match self {
            Self::Stage(stage) => Route::Stages(stage.campaign()),
            Self::Trial(_) | Self::Daily { .. } | Self::Link(_) => Route::Title,
            Self::Test(id) => Route::Editor(Some(id)),
        }
    }

    /// The route that gives everyone this stage, where there is one. It is shorter than a code.
    pub fn own_route(self) -> Option<Route> {
        match self {
            Self::Stage(stage) => Some(Route::Stage(stage)),
            Self::Daily { date, .. } => Some(Route::Daily(Some(date))),
            Self::Trial(_) | Self::Link(_) | Self::Test(_) => None,
        }
    }

    /// Whether there are hints, the dead-end notice, the par run and Retry.
    pub fn is_forgiving(self) -> bool {
        !matches!(self, Self::Trial(_))
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Trial(ticket) if ticket.mode == Mode::TimeAttack)
    }

    /// Whether the level's own par and solution are to be believed: the tests prove those of a
    /// bundled stage, and the generator its own. Any other board is appraised.
    pub fn is_trusted(self) -> bool {
        match self {
            Self::Stage(_) | Self::Trial(_) | Self::Daily { .. } => true,
            Self::Link(_) | Self::Test(_) => false,
        }
    }

    pub fn is_practice(self, save: &Save) -> bool {
        match self {
            Self::Stage(stage) => !save.is_open(stage),
            Self::Trial(_) | Self::Link(_) | Self::Test(_) => false,
            Self::Daily { date, opened } => date > opened,
        }
    }

    /// Why it is practice, when it is.
    pub fn practice_note(self) -> Phrase {
        match self {
            Self::Stage(_) | Self::Trial(_) | Self::Link(_) | Self::Test(_) => ui::PRACTICE_NOTE,
            Self::Daily { .. } => daily::PRACTICE_NOTE,
        }
    }

    pub fn can_give_up(self, save: &Save) -> bool {
        match self {
            Self::Stage(stage) => save.is_open(stage) && save.record(stage).is_none(),
            Self::Trial(_) => true,
            Self::Daily { .. } | Self::Link(_) | Self::Test(_) => false,
        }
    }

    /// Records a clear, or a campaign's stage given up. `None` if there was nothing to record: the
    /// level has no par and budget, or its run has moved on.
    pub fn settle(
        self,
        level: &Level,
        won: Option<&Game>,
        today: Date,
        vault: &mut Vault<impl Storage>,
    ) -> Option<Settlement> {
        match self {
            Self::Stage(stage) => vault.update(|save| settle_stage(stage, level, won, save)),
            Self::Trial(ticket) => vault.update(|save| settle_trial(ticket, won?, save)),
            Self::Daily { date, opened } => {
                let timing = Timing::of(date, opened, today);
                vault.update(|save| settle_day(date, timing, level, won?, save))
            }
            Self::Link(_) | Self::Test(_) => {
                let run = Challenge::new(&level.board, won?.attempt().run()).ok()?;
                let clear = Best {
                    run,
                    assisted: won?.notes().assisted,
                };
                let earlier = match self {
                    Self::Link(board) => vault.clear_received(board, clear.clone()),
                    _ => None,
                };
                Some(Settlement::unscored(
                    &clear,
                    earlier.as_ref(),
                    self.parent(),
                ))
            }
        }
    }
}

impl Settlement {
    /// For an appraised board. Only the moves count here, since its medal must wait for its par.
    fn unscored(clear: &Best, earlier: Option<&Best>, next: Route) -> Self {
        let unknown = Target { par: 0, budget: 0 };
        let result = |best: &Best| StageResult::cleared(unknown, best.run.moves(), best.assisted);
        Self {
            result: result(clear),
            earlier: earlier.map(result),
            total: 0,
            is_practice: false,
            next,
        }
    }
}

fn settle_stage(
    stage: StageId,
    level: &Level,
    won: Option<&Game>,
    save: &mut Save,
) -> Option<Settlement> {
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
        is_practice: !save.is_open(stage),
        next,
    })
}

fn settle_trial(ticket: Ticket, won: &Game, save: &mut Save) -> Option<Settlement> {
    let log = save.log_mut(ticket.mode);
    Some(Settlement {
        result: log.clear(ticket, won.state().moves())?,
        earlier: None,
        total: match log.trial.as_ref()?.stock {
            Stock::Reserve(reserve) => reserve,
            Stock::Time(_) => 0,
        },
        is_practice: false,
        next: Route::Trial(ticket.mode),
    })
}

fn settle_day(
    date: Date,
    timing: Timing,
    level: &Level,
    won: &Game,
    save: &mut Save,
) -> Option<Settlement> {
    let target = level.target()?;
    let result = StageResult::cleared(target, won.state().moves(), won.notes().assisted);
    let earlier = save.diary().result(date).map(|day| day.clear);
    save.diary_mut().record(date, result.clear?, timing);
    save.set_bookmark(None);
    Some(Settlement {
        result,
        earlier: earlier.map(|clear| StageResult::cleared(target, clear.moves, clear.assisted)),
        total: 0,
        is_practice: timing == Timing::Early,
        next: Route::Title,
    })
}

/// Where one press on the title leads: what was left open, the next stage, or the last ending.
pub fn place_to_continue(save: &Save) -> Route {
    let bookmarked = save.bookmark().and_then(|slot| {
        let mode = slot.mode().filter(|&mode| save.log(mode).live().is_some());
        (slot.stage().map(Route::Stage))
            .or(mode.map(Route::Trial))
            .or(slot.date().map(|date| Route::Daily(Some(date))))
    });
    let campaign = (Campaign::ALL.into_iter())
        .rfind(|&campaign| save.is_unlocked(campaign))
        .unwrap_or(Campaign::Classic);
    bookmarked
        .or(save.progress(campaign).frontier().map(Route::Stage))
        .unwrap_or(Route::Ending(campaign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stage(number: u8) -> StageId {
        StageId::new(Campaign::Classic, number).unwrap()
    }

    fn give_up(number: u8, save: &mut Save) -> Settlement {
        let level = teratrias_stages::level(stage(number)).unwrap();
        settle_stage(stage(number), &level, None, save).unwrap()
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
    fn continue_leads_into_a_run_only_while_it_lasts() {
        let (mut save, mode) = (Save::default(), Mode::Endless);
        save.log_mut(mode).begin(mode, Campaign::Classic);
        save.set_bookmark(Some(mode.into()));
        assert_eq!(place_to_continue(&save), Route::Trial(mode));
        let ticket = save.log(mode).ticket().unwrap();
        save.log_mut(mode).give_up(ticket);
        assert_eq!(place_to_continue(&save), Route::Stage(stage(1)));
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
