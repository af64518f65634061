//! A stage that came by link, with or without a challenge.

use std::sync::Arc;

use leptos::ev;
use teratrias_game::modes::has_help_mark;
use teratrias_game::play::Game;
use teratrias_game::text::{level_files, links, set_play};
use teratrias_puzzle::{Board, Challenge, Fingerprint, Level, Link, MarkedRun, Sender};
use teratrias_save::Slot;

use crate::platform::dom::{effect, on_window};
use crate::platform::{clock, history};
use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

/// `link` is what the first download read, which leaves out the notes, the solution and the sender.
#[component]
pub fn SharedScreen(link: Arc<Link>) -> impl IntoView {
    let (store, navigation, hash) = (use_store(), use_navigation(), history::hash());
    let link = Link::read(&hash).map_or(link, Arc::new);
    let (level, is_assisted) = (link.level.clone(), has_help_mark(&hash));
    let kept = store.with_save_store(|save_store| {
        save_store.receive_link(&link, is_assisted, clock::seconds_since_1970())
    });
    if let Some(run) = run_in_place_of(&level.board) {
        return run;
    }
    // To the navigation, two links that differ only in what it left out are one address.
    on_window(ev::hashchange, move |_| {
        if history::hash() != hash {
            navigation.refresh();
        }
    });
    let briefing = briefing(store, &link, is_assisted, kept.best);
    let slots = match table_sender(&link) {
        Some(_) => slots_with_table(store),
        None => Slots {
            aside: Some(lazy(Part::SharedInvitation)),
            ..Slots::default()
        },
    };
    let mode = SharedStage {
        store,
        board: level.board.fingerprint(),
        link,
        is_assisted,
    };
    view! { <PlayScreen mode=Arc::new(mode) level briefing slots /> }.into_any()
}

/// The sender of a challenge that belongs in a table, which is one that names a player or a daily.
pub fn table_sender(link: &Link) -> Option<&Sender> {
    link.challenge.as_ref()?.as_ref().ok()?;
    let sender = link.sender.as_ref()?.as_ref().ok();
    sender.filter(|sender| sender.name.is_some() || sender.daily.is_some())
}

fn briefing(store: Store, link: &Link, is_assisted: bool, best: Option<MarkedRun>) -> String {
    let language = store.language();
    let note = link.level.briefing.as_ref().map(|note| note.get(language));
    let name = table_sender(link).and_then(|sender| sender.name.as_ref());
    match (&link.challenge, note, best) {
        (Some(Ok(sent)), None, _) if name.is_none() => {
            links::dare(sent.moves(), is_assisted, language)
        }
        (Some(Ok(sent)), ..) => {
            let dare = set_play::dare(name, sent.moves(), is_assisted, language);
            format!("{dare} {}", note.unwrap_or(store.say(set_play::YOUR_TURN)))
        }
        (_, Some(note), _) => note.to_owned(),
        (_, None, Some(best)) => store.fill(links::RETURN_VISIT, &[&best.run.moves()]),
        (_, None, None) => (store.welcome()).unwrap_or_else(|| store.fill(links::OUTSIDE, &[])),
    }
}

fn lazy(part: Part) -> ViewFn {
    ViewFn::from(move || view! { <Lazy part=part.clone() /> })
}

/// A result has room for one row, and a newcomer needs the way into the game more. The menu always has the table.
fn slots_with_table(store: Store) -> Slots {
    let row = move || {
        view! { <div class="invitation"><p>{store.say(set_play::CHALLENGE_FILED)}</p> <Lazy part=Part::ChallengeTable /></div> }
    };
    Slots {
        menu: Some(lazy(Part::ChallengeTable)),
        aside: Some(match store.is_newcomer() {
            true => lazy(Part::SharedInvitation),
            false => row.into(),
        }),
        dialogs: Some(lazy(Part::ChallengeFiling)),
        ..Slots::default()
    }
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
    link: Arc<Link>,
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
        self.link.challenge.clone()?.ok()
    }

    fn is_challenge_assisted(&self) -> bool {
        self.is_assisted
    }

    fn opening_warning(&self) -> Option<Phrase> {
        match (&self.link.challenge, &self.link.sender) {
            (Some(Err(error)), _) => Some(level_files::lost_run(*error)),
            (Some(Ok(_)), Some(Err(_))) => Some(set_play::SENDER_LOST),
            _ => None,
        }
    }
}
