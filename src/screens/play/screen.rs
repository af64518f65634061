//! The frame of the play screen: all that a stage needs to take input.

use std::sync::Arc;

use leptos::html::Div;
use teratrias_game::input::Intent;
use teratrias_game::text::controls::BOARD_KEYS;
use teratrias_puzzle::{Item, Level};

use super::bar::PlayBar;
use super::controls::Controls;
use super::gauges::Gauges;
use super::{HELP, HeldSlots, MENU, REVIEW, Slots, pointer};
use crate::platform::input;
use crate::screens::prelude::*;

#[component]
pub fn PlayScreen(
    mode: Arc<dyn PlayMode>,
    level: Level,
    /// What the administrator says, in place of the level's own briefing.
    #[prop(optional)]
    briefing: Option<String>,
    #[prop(optional)] slots: Slots,
) -> impl IntoView {
    let store = use_store();
    let briefing =
        briefing.or_else(|| Some(level.briefing.as_ref()?.get(store.language()).to_owned()));
    let join = move |session: Session, mode, level| {
        expect_context::<HeldSlots>().set_value(slots.clone());
        session.join(mode, level, briefing.clone());
    };
    // The first download may have put the stage on the screen already.
    if let Some(session) = use_context::<Session>() {
        join(session, mode, level);
        return ().into_any();
    }
    use_navigation().set_title(&text::title(&level, store.language()));
    // Erasing progress in another tab ends the attempt here too.
    view! {
        <Keyed key=move || store.resets() let:_resets>
            {
                let session = Session::open(store, Arc::clone(&mode), &level);
                provide_context(session);
                provide_context(HeldSlots::default());
                join(session, Arc::clone(&mode), level.clone());
                view! { <Stage /> }
            }
        </Keyed>
    }
    .into_any()
}

#[component]
pub fn Stage() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    input::on_intent(move |intent| {
        let is_taken = take(session, navigation, intent);
        if is_taken {
            navigation.restore_focus();
        }
        is_taken
    });
    let is_timed = session.mode().is_timed();
    let has_joined = move || session.has_joined.get();
    let shows_par = move || has_joined() && !session.is_blind();
    let briefing = move || {
        let line = match has_joined() {
            true => session.briefing.get_value()?,
            false => "…".to_owned(),
        };
        Some(view! { <Speech mood=session.mode().mood() line /> }.into_any())
    };
    // A phone shows no keys, so a player who has finished no stage yet is told how to move.
    let prompt = move || {
        has_joined();
        store.is_newcomer().then(|| view! { <p class="swipe-prompt"><Icon name="hand" /> {store.say(ui::SWIPE_PROMPT)}</p> }.into_any())
    };
    let is_needed = Signal::derive(move || session.is_waiting(navigation));

    view! {
        <main
            class="play"
            data-joined=move || has_joined().to_string()
            data-pad=move || store.settings().shows_pad.to_string()
            data-hand=move || String::from(if store.settings().left_handed { "left" } else { "right" })
            data-paused=move || (is_timed && navigation.has_dialog()).to_string()
            hidden=move || navigation.is_open(REVIEW)
            on:touchmove=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            <Keyed key=shows_par let:_shows_par><PlayBar /> <Gauges /></Keyed>
            <div class="briefing" translate="yes">{move || briefing()}</div>
            <PlayBoard />
            <OnceJoined part=Part::PlayAids />
            {move || prompt()}
            <Controls />
        </main>
        <OnceJoined part=Part::PlayDialogs is_needed />
    }
}

/// A lazy part that needs the stage's own mode.
#[component]
fn OnceJoined(
    part: Part,
    #[prop(default = false.into())] is_needed: Signal<bool>,
) -> impl IntoView {
    let session = use_session();
    view! {
        <Keyed key=move || session.has_joined.get() let:has_joined>
            {has_joined.then(|| view! { <Lazy part=part.clone() is_needed /> }.into_any())}
        </Keyed>
    }
}

/// Whether `intent` means anything on this screen just now.
fn take(session: Session, navigation: Navigation, intent: Intent) -> bool {
    let mode = session.mode();
    match intent {
        _ if navigation.is_open(REVIEW) => return false,
        Intent::Help if navigation.is_on_top(HELP) => navigation.close_dialog(),
        _ if session.is_finished() || navigation.has_dialog() => return false,
        _ if mode.take(intent) => {}
        Intent::Skip => return false,
        Intent::Help => navigation.open_dialog(HELP),
        Intent::Hint => session.wants_hint.set(session.has_hints()),
        Intent::Cancel if session.aim.get().is_none() => navigation.open_dialog(MENU),
        _ => session.dispatch(intent),
    }
    true
}

/// Its role is `application`, so that a screen reader hands over the arrows and letters that it would browse by.
#[component]
fn PlayBoard() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let position = session.position;
    let size = position.terrain().read_untracked().size();
    let frame = NodeRef::<Div>::new();
    pointer::listen(session, frame);
    view! {
        <div
            class="arena"
            role="application"
            tabindex="0"
            aria-describedby="board-keys"
            aria-label=store.fill(ui::BOARD, &[&size.width(), &size.height()])
            data-board=""
            data-status=move || position.status().get().name().to_owned()
            data-moves=move || position.moves().get().to_string()
            data-player=move || position.player().with(|cell| format!("{},{}", cell.x, cell.y))
            data-held=move || String::from_iter(position.held().get().map(Item::sign))
            node_ref=frame
            use:focus_home
        >
            <BoardView position>
                <OnceJoined part=Part::BoardMarks />
            </BoardView>
            <p id="board-keys" hidden>{store.say(BOARD_KEYS)}</p>
        </div>
    }
}
