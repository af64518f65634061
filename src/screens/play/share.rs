//! What the Share control offers in a stage.

use teratrias_coach::Par;
use teratrias_game::modes::{BLIND_MARK, Date, challenge_link};
use teratrias_game::results::{Subject, Tables};
use teratrias_game::text::links;
use teratrias_puzzle::{Level, Link, MarkedRun, PlayerName, Sender};

use super::dialogs::BEST_CLEAR;
use super::{CHALLENGE, SHARE, use_slots};
use crate::platform::{clock, history};
use crate::screens::prelude::*;
use crate::screens::results::open_table;

#[component]
pub fn ShareDialogs() -> impl IntoView {
    view! {
        <ShareDialog id=SHARE><Offers leads_with_result=false /></ShareDialog>
        <ShareDialog id=CHALLENGE><Offers leads_with_result=true /></ShareDialog>
    }
}

/// The clear that Review and Share are about: the one just made, or else the stored one.
pub fn clear_in_view(session: Session, navigation: Navigation) -> Option<MarkedRun> {
    let present = session.present_clear();
    let present = present.filter(|_| !navigation.is_open(BEST_CLEAR));
    present.or_else(|| session.mode().best_clear(&session.level.read_value()))
}

#[component]
fn Offers(leads_with_result: bool) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (offers, language) = (
        untrack(|| offers(store, navigation, session)),
        store.language(),
    );
    view! {
        <Show when=move || *session.par.read() == Par::Unsolvable>
            <p class="share-check" role="alert"><Icon name="warning" /> {links::UNSOLVABLE.get(language)}</p>
        </Show>
        <ShareOffers offers leads_with_result />
    }
}

fn offers(store: Store, navigation: Navigation, session: Session) -> Vec<ShareOffer> {
    let (mode, level) = (session.mode(), level_to_send(session));
    let clear = clear_in_view(session, navigation).filter(|_| !mode.is_blind());
    let moves = clear.as_ref().map(|clear| clear.run.moves());
    let (date, dailies) = (mode.slot().date(), store.dailies().get());
    // A day that the first release recorded has a result to tell, but no run.
    let has_result = clear.is_some() || date.is_some_and(|date| dailies.result(date).is_some());
    let plain =
        clear.map(|clear| ViewFn::from(move || view! { <PlainChallenge clear=clear.clone() /> }));
    let result = use_slots().share.filter(|_| has_result).or(plain);
    let mut offers = match mode.set_links() {
        Some(links) => set_offers(store, links),
        None => Vec::from_iter(result.map(|view| ShareOffer {
            kind: ShareKind::Result,
            view,
        })),
    };
    let is_blind_day = date.is_some_and(|date| dailies.was_blind(date));
    let alone = match mode.short_route() {
        Some(route) if is_blind_day => {
            Some((format!("{route}{BLIND_MARK}"), links::BLIND_DAY_NOTE))
        }
        Some(route) => Some((route.to_string(), links::STAGE_NOTE)),
        // Such a link would show par to whoever opened it.
        None if mode.is_blind() => None,
        None => Some((level.to_link_with_notes(), links::STAGE_NOTE)),
    };
    offers.extend(alone.map(|(hash, note)| stage_offer(store, &level, hash, note)));
    let caption = links::caption(&mode.result_label(), moves, store.language());
    offers.push(poster_offer(
        &level,
        text::title(&level, store.language()),
        caption,
    ));
    offers
}

/// The notes of the game's own stages are the administrator's, and would only make the link longer.
fn level_to_send(session: Session) -> Level {
    match session.mode().has_proved_par() {
        true => session.level.read_value().without_notes(),
        false => session.level.get_value(),
    }
}

/// A challenge with the usual words.
#[component]
pub fn PlainChallenge(clear: MarkedRun) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let title = text::title(&session.level.read_value(), store.language());
    let (moves, par) = (clear.run.moves(), session.par.get_untracked());
    let message = links::boast(&title, moves, clear.assisted, &par, store.language());
    // A reply to a challenge on a day that has not come here yet belongs in the same league.
    let received = Link::read(&history::hash()).ok();
    let daily = received.and_then(|link| Date::try_from(link.sender?.ok()?.daily?).ok());
    view! { <ChallengeLink clear message daily /> }
}

/// A clear of the stage in play, under the player's name. One on a daily joins their own league as it is sent.
#[component]
pub fn ChallengeLink(
    clear: MarkedRun,
    #[prop(into)] message: Signal<String>,
    daily: Option<Date>,
    #[prop(optional)] is_blind: bool,
    /// Whether the message is shown, and is copied with the link.
    #[prop(optional)]
    is_one_text: bool,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let mut level = level_to_send(use_session());
    // The receiver's page shows a budget as a score before it can know that the round is blind.
    level.budget = level.budget.filter(|_| !is_blind);
    let mut note = store.fill(links::CHALLENGE_NOTE, &[&clear.run.moves()]);
    if clear.assisted {
        note.extend([" ", store.say(links::ASSISTED_NOTE)]);
    }
    let unsigned = challenge_link(&level, &clear.run, clear.assisted);
    let sender = move |name: Option<PlayerName>| Sender {
        name,
        is_blind,
        daily: daily.map(Into::into),
    };
    let join_league = Callback::new(move |()| {
        let mut tables = Tables::default();
        tables.add_challenge(
            &level,
            clear.clone(),
            sender(untrack(|| store.player_name())),
        );
        store.with_save_store(|it| it.add_tables(tables, clock::seconds_since_1970()));
    });
    let on_send = daily.map(|_| join_league);
    let link = move |name: Option<PlayerName>| {
        let hash = format!("{unsigned}{}", sender(name).to_parameter());
        view! { <ShareLink hash note=note.clone() message is_one_text on_send /> }
    };
    let league = move |date: Date| {
        let open = move || {
            join_league.run(());
            open_table(&Subject::League(date.month()).id(), navigation);
        };
        view! { <Button action="league" label=links::LEAGUE icon="challenge" on_press=open /> }
    };
    view! {
        <NameField />
        <Keyed key=move || store.player_name() children=link />
        {daily.map(league)}
    }
}
