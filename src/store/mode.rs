//! What the play screen needs to know of a mode. It never asks which mode it is showing.

use std::sync::Arc;

use teratrias_game::input::Intent;
use teratrias_game::modes::Date;
use teratrias_game::mood::Mood;
use teratrias_game::play::Game;
use teratrias_game::route::Route;
use teratrias_game::text::Phrase;
use teratrias_puzzle::{Challenge, Level, MarkedRun, Moves, Points, StageResult, StageSet};
use teratrias_save::Slot;

use super::Navigation;

/// One way of playing a stage. Methods that read the store are reactive.
pub trait PlayMode: Send + Sync + 'static {
    /// Where the attempt in progress is saved.
    fn slot(&self) -> Slot;

    /// The line above the title, such as "Stage 7".
    fn label(&self) -> String;

    /// The screen that leaving leads to.
    fn exit(&self) -> Route;

    /// Saves a clear. `None` if it no longer counts. It may be called twice for one clear, since
    /// every tab that shows the stage sees it.
    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary>;

    /// Leaves the stage from its result.
    fn leave(&self, navigation: Navigation) {
        navigation.go(self.exit());
    }

    /// Whether par, and all that would tell it, stays hidden until a clear is handed in.
    fn is_blind(&self) -> bool {
        false
    }

    /// Makes `run` the clear that counts, which ends blind play. It gives the usual result.
    fn hand_in(&self, _level: &Level, _run: MarkedRun) -> Option<Summary> {
        None
    }

    /// The best clear that is stored, to review, send or hand in without playing it again.
    fn best_clear(&self, _level: &Level) -> Option<MarkedRun> {
        None
    }

    /// The label on the result, where nothing else names the mode.
    fn result_label(&self) -> String {
        self.label()
    }

    /// The administrator's mood during play.
    fn mood(&self) -> Mood {
        Mood::Hopeful
    }

    /// A route that gives everyone this stage. Without one, a link must hold the whole board.
    fn short_route(&self) -> Option<Route> {
        None
    }

    /// The set that the stage is played in, which Share then offers.
    fn set_links(&self) -> Option<SetLinks> {
        None
    }

    /// Whether the level's own par and solution are known to be right. If not, the solver looks for them.
    fn has_proved_par(&self) -> bool {
        true
    }

    /// Whether there is Retry, and with it anything that [`Self::allows_hints`] names.
    fn allows_help(&self) -> bool {
        true
    }

    /// Whether there are hints, the dead-end notice and the par run, once play is not blind.
    fn allows_hints(&self) -> bool {
        self.allows_help()
    }

    /// Whether a clock runs. Then a dialog hides the board, and a clear shows no result.
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether [`Self::take`] takes a skip.
    fn can_skip(&self) -> bool {
        self.is_timed()
    }

    /// Whether the player is offered warm-ups for what is new on the board.
    fn offers_warm_ups(&self) -> bool {
        false
    }

    /// Whether the menu offers to open the stage in the editor.
    fn offers_copy(&self) -> bool {
        self.allows_hints()
    }

    /// The clear that someone sent with the stage. A blind mode holds it back, since it bounds par.
    fn challenge(&self) -> Option<Challenge> {
        None
    }

    /// Whether the sender had help with that clear.
    fn is_challenge_assisted(&self) -> bool {
        false
    }

    /// The day on which the attempt was begun, if the mode depends on that.
    fn begun(&self) -> Option<Date> {
        None
    }

    /// Why a clear would not count just now.
    fn preview_note(&self) -> Option<Phrase> {
        None
    }

    /// What the player should know before beginning. It is shown until the first action.
    fn opening_warning(&self) -> Option<Phrase> {
        None
    }

    /// What the player should know after `moves`.
    fn warning(&self, _moves: Moves) -> Option<Phrase> {
        None
    }

    /// The mode's own rules, for Help.
    fn rules(&self) -> Option<String> {
        None
    }

    /// What the menu offers to a player who wants to stop.
    fn give_up_offer(&self) -> Option<GiveUpOffer> {
        None
    }

    /// With a summary, the result is shown.
    fn give_up(&self, _level: &Level) -> Option<Summary> {
        None
    }

    /// Takes an intent that only this mode knows, and says whether it did.
    fn take(&self, _intent: Intent) -> bool {
        false
    }
}

/// What there is to share of a set.
#[derive(Clone, PartialEq)]
pub struct SetLinks {
    pub set: Arc<StageSet>,
    /// For each stage, the player's clear that counts against others.
    pub runs: Vec<Option<MarkedRun>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct GiveUpOffer {
    pub verb: Phrase,
    pub question: Phrase,
    /// `{0}` is the stage's lowest score.
    pub consequence: Phrase,
}

/// What the result shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    /// The stage has a proved par and a budget.
    Scored(Scored),
    /// Only the moves are certain, since the medal must wait for the solver.
    Unscored {
        earlier_moves: Option<Moves>,
        remark: Option<Phrase>,
    },
    /// The clear is kept, but is not handed in yet.
    Blind {
        /// The fewest moves of a clear that is kept.
        best: Option<Moves>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scored {
    pub result: StageResult,
    /// The best result before this one.
    pub earlier: Option<StageResult>,
    pub standing: Option<Standing>,
    pub mood: Mood,
    /// Said in place of the administrator's usual remark.
    pub remark: Option<Phrase>,
    /// Chooses among the usual remarks, so it should differ from one stage to the next.
    pub variety: usize,
    /// Why the standing did not simply move.
    pub note: Option<Phrase>,
    /// Whether to offer a backup.
    pub is_milestone: bool,
    /// Where Next leads, unless the mode has a button of its own.
    pub next: Route,
}

impl Scored {
    /// A result that adds to nothing, with the administrator's usual remark.
    pub fn new(result: StageResult, next: Route) -> Self {
        Self {
            result,
            earlier: None,
            standing: None,
            mood: Mood::Hopeful,
            remark: None,
            variety: 0,
            note: None,
            is_milestone: false,
            next,
        }
    }
}

/// The figure that the stage adds to.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// A campaign's total, shown with its sign.
    Total(Points),
    Other(Phrase, Points),
}
