//! A challenge on a daily stage opens that day, so that the receiver's clear counts for their streak.

use std::sync::Arc;

use teratrias_game::modes::{Date, has_help_mark};
use teratrias_game::results::Tables;
use teratrias_game::text::daily;
use teratrias_puzzle::{Link, MarkedRun};
use teratrias_save::{SaveStore, Slot};

use super::daily::fetch_level;
use super::shared::SharedScreen;
use crate::platform::dom::spawn;
use crate::platform::{clock, history};
use crate::screens::prelude::*;

/// The screen of any link that holds a stage.
#[component]
pub fn LinkScreen(link: Arc<Link>) -> impl IntoView {
    let whole = Link::read(&history::hash()).ok();
    let date = whole.and_then(|link| Date::try_from(link.sender?.ok()?.daily?).ok());
    match date
        .filter(|&date| date <= clock::today())
        .map(Part::DailyChallenge)
    {
        Some(part) if use_context::<Session>().is_some() => view! { <Lazy part /> }.into_any(),
        Some(part) => view! { <LazyScreen part /> }.into_any(),
        None => view! { <SharedScreen link /> }.into_any(),
    }
}

/// The date is only a claim. Unless that day has the link's board, it opens as any other link does.
#[component]
pub fn DailyChallenge(date: Date) -> impl IntoView {
    let (store, navigation, hash) = (use_store(), use_navigation(), history::hash());
    let link = Arc::new(Link::read(&hash).ok()?);
    let (is_other, received) = (RwSignal::new(false), Arc::clone(&link));
    spawn(async move {
        let level = fetch_level(date).await;
        if is_other.is_disposed() {
            return;
        }
        match level.is_ok_and(|level| level.board == received.level.board) {
            true => {
                store.with_save_store(|it| take_in(it, date, &received, has_help_mark(&hash)));
                navigation.redirect(Route::Daily(Some(date)));
            }
            false => is_other.set(true),
        }
    });
    let is_shown_early = use_context::<Session>().is_some();
    let screen = move |is_other: bool| {
        match is_other {
        true => view! { <SharedScreen link=Arc::clone(&link) /> }.into_any(),
        false if is_shown_early => ().into_any(),
        false => view! { <WaitingPage heading=text::day_label(date, store.language()) status=store.say(daily::FETCHING) /> }.into_any(),
    }
    };
    Some(view! { <Keyed key=move || is_other.get() children=screen /> })
}

/// Keeps the challenge for the day's screen and for the league, and opens the day as its sender played it.
fn take_in(save_store: &mut SaveStore, date: Date, link: &Link, assisted: bool) {
    let (now, day) = (clock::seconds_since_1970(), Slot::from(date));
    let sender = (link.sender.clone().and_then(Result::ok)).unwrap_or_default();
    let challenge = link.challenge.clone().and_then(Result::ok);
    let wants_blind = sender.is_blind || save_store.save().profile.prefers_blind;
    save_store.open_day(date, wants_blind);
    save_store.receive_link(link, assisted, now);
    if let Some(run) = challenge {
        let mut tables = Tables::default();
        tables.add_challenge(&link.level, MarkedRun { run, assisted }, sender);
        save_store.add_tables(tables, now);
    }
    // The first download may have taken moves already.
    let linked = Slot::from(link.level.board.fingerprint());
    if save_store.attempt(&day).is_none()
        && let Some(attempt) = save_store.attempt(&linked)
    {
        save_store.keep_attempt(&day, &attempt);
        save_store.end_attempt(&linked);
    }
    save_store.update(|save| save.bookmark = Some(day));
}
