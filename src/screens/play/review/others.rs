//! The review of someone else's run, away from any stage in play.

use std::sync::Arc;

use teratrias_coach::Par;
use teratrias_game::play::Game;
use teratrias_puzzle::{Challenge, Level};
use teratrias_save::Slot;

use super::Review;
use crate::screens::prelude::*;

#[derive(Clone, Copy)]
struct OthersRun;

/// Whether the run under review is someone else's.
pub(super) fn is_shown() -> bool {
    use_context::<OthersRun>().is_some()
}

/// The caller shows it while the review's dialog is open. The level's title should name whose run it is.
#[component]
pub fn OthersReview(level: Level, run: Challenge, par: Par) -> impl IntoView {
    let session = Session::open(use_store(), Arc::new(Watching), &level);
    session.par.set(par);
    provide_context(session);
    provide_context(OthersRun);
    view! { <Review own=Some(run) /> }
}

/// Its session never joins the save, so nothing is stored.
struct Watching;

impl PlayMode for Watching {
    fn slot(&self) -> Slot {
        Slot::named("review")
    }

    fn label(&self) -> String {
        String::new()
    }

    fn exit(&self) -> Route {
        Route::Results
    }

    fn record_clear(&self, _: &Level, _: &Game) -> Option<Summary> {
        None
    }

    fn allows_help(&self) -> bool {
        false
    }
}
