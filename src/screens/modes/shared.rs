//! A stage that came by link, with or without a challenge.

use std::sync::Arc;

use teratrias_game::modes::has_help_mark;
use teratrias_game::play::Game;
use teratrias_game::text::{level_files, links};
use teratrias_puzzle::{Board, Challenge, Fingerprint, Level, Link, LinkError, MarkedRun};
use teratrias_save::Slot;

use crate::platform::dom::effect;
use crate::platform::{clock, history};
use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

#[component]
pub fn SharedScreen(link: Arc<Link>) -> impl IntoView {
    let store = use_store();
    let level = link.level.clone();
    let sent = link.challenge.clone().and_then(Result::ok);
    let is_assisted = has_help_mark(&history::hash());
    let kept = store.with_save_store(|save_store| {
        save_store.receive_marked(
            level.clone(),
            sent.clone(),
            is_assisted,
            clock::seconds_since_1970(),
        )
    });
    if let Some(run) = run_in_place_of(&level.board) {
        return run;
    }
    let briefing = match (&sent, kept.best) {
        (Some(challenge), _) => links::dare(challenge.moves(), is_assisted, store.language()),
        (None, Some(best)) => store.fill(links::RETURN_VISIT, &[&best.run.moves()]),
        (None, None) => (store.welcome()).unwrap_or_else(|| store.fill(links::OUTSIDE, &[])),
    };
    let mode = SharedStage {
        store,
        board: level.board.fingerprint(),
        challenge: link.challenge.clone(),
        is_assisted,
    };
    let slots = Slots {
        aside: Some(ViewFn::from(
            || view! { <Lazy part=Part::SharedInvitation /> },
        )),
        ..Slots::default()
    };
    view! { <PlayScreen mode=Arc::new(mode) level briefing slots /> }.into_any()
}

/// The run that has `board` in play. A copy of its stage would give hints, and time to think.
pub fn run_in_place_of(board: &Board) -> Option<AnyView> {
    let route = Route::Run(use_store().run_playing(board.fingerprint())?);
    let navigation = use_navigation();
    effect(move || navigation.redirect(route));
    Some(().into_any())
}

struct SharedStage {
    store: Store,
    board: Fingerprint,
    challenge: Option<Result<Challenge, LinkError>>,
    /// Whether the link says that the challenge was made with help.
    is_assisted: bool,
}

impl PlayMode for SharedStage {
    fn slot(&self) -> Slot {
        self.board.into()
    }

    fn label(&self) -> String {
        self.store.fill(links::SHARED_STAGE, &[])
    }

    fn exit(&self) -> Route {
        Route::Title
    }

    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary> {
        let clear = MarkedRun {
            run: Challenge::new(&level.board, game.attempt().run()).ok()?,
            assisted: game.notes().assisted,
        };
        let earlier = self.store.with_save_store(|save_store| {
            save_store.clear_received(level, clear, clock::seconds_since_1970())
        });
        Some(Summary::Unscored {
            earlier_moves: earlier.map(|best| best.run.moves()),
            remark: None,
        })
    }

    fn best_clear(&self, _: &Level) -> Option<MarkedRun> {
        (self.store).with_save_store(|save_store| save_store.received(self.board)?.best)
    }

    fn offers_warm_ups(&self) -> bool {
        true
    }

    fn has_proved_par(&self) -> bool {
        false
    }

    fn challenge(&self) -> Option<Challenge> {
        self.challenge.clone()?.ok()
    }

    fn is_challenge_assisted(&self) -> bool {
        self.is_assisted
    }

    fn opening_warning(&self) -> Option<Phrase> {
        let error = self.challenge.as_ref()?.as_ref().err()?;
        Some(level_files::lost_run(*error))
    }
}
