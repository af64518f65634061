//! The play screen, the same for every [`Source`].

mod aids;
mod callout;
mod controls;
mod gauges;
mod hint;
mod meter;
mod outcome;
mod overlay;
mod pointer;
mod reader;
mod result;
mod review;
mod sharing;

use leptos::prelude::*;
use teratrias_puzzle::{Item, Scene};

use crate::board::{BoardView, Reach, Targets};
use crate::input::{self, Intent};
use crate::source::Source;
use crate::store::{Adviser, Beat, Session, Store};
use crate::text::controls::BOARD_KEYS;
use crate::text::{self, advice, announce, daily, links, ui};
use crate::widgets::{Control, arrive, icon, speech, unseen};
use crate::{browser, live};
pub use aids::{aids, marks};
pub use hint::callout as hint;
pub use overlay::Overlay;
pub use reader::Reader;

/// Where the focus rests during play, so that Space and Enter reach the game.
const REST: &str = "[data-board]";

/// `overlay` is the caller's, because the pause of Time Attack outlasts its stage.
pub fn play(store: Store, session: Session, overlay: RwSignal<Option<Overlay>>) -> AnyView {
    let (source, level) = (session.source, session.level.get_value());
    let title = text::title(&level, store.language());
    let briefing = (level.briefing.as_ref()).map(|line| line.get(store.language()).to_owned());
    let adviser = Adviser::open(store, session);
    let is_reviewing = Memo::new(move |_| overlay.get() == Some(Overlay::Review));
    arrive(&title, REST);

    let reader = Reader::new();
    let take = move |intent| {
        let is_finished = session.finish.get_untracked().is_some();
        match intent {
            _ if is_reviewing.get_untracked() => return false,
            Intent::Restart if is_finished && source.is_forgiving() => {
                overlay.set(None);
                session.retry();
            }
            Intent::Help if overlay.get_untracked() == Some(Overlay::Help) => overlay.set(None),
            _ if is_finished || overlay.get_untracked().is_some() => return false,
            _ if untrack(|| {
                store
                    .late()
                    .get()
                    .is_some_and(|late| (late.read)(reader, store, session, intent))
            }) => {}
            Intent::Help => overlay.set(Some(Overlay::Help)),
            Intent::Hint => adviser.press(),
            Intent::Skip if source.is_timed() => session.skip(),
            Intent::Skip => return false,
            Intent::Cancel if session.aim.get_untracked().is_none() => {
                overlay.set(Some(Overlay::Menu))
            }
            _ => session.dispatch(intent),
        }
        true
    };
    input::listen(move |intent| {
        let is_taken = take(intent);
        if is_taken {
            browser::focus(REST);
        }
        is_taken
    });
    pointer::listen(session, take);

    let mood = Memo::new(move |_| store.mood());
    let briefing = live::view(move || Some(speech(store, mood.get(), briefing.clone()?)));
    let announcement = live::text(move || match &*session.beat.read() {
        Some(Beat { serial, outcome }) => {
            let state = session.state.read_untracked();
            // A screen reader repeats nothing unless the text changes.
            let change = if serial % 2 == 0 { "" } else { "\u{a0}" };
            announce::outcome(outcome, &state, store.language()) + change
        }
        None => String::new(),
    });
    let bar = bar(store, session, adviser, title, overlay);
    let aids = live::view(move || {
        let late = store.late().get()?;
        Some(untrack(|| (late.aids)(reader, store, session)))
    });
    let dialog = live::view(move || match store.late().get() {
        Some(late) => (late.dialog)(store, session, overlay),
        None if session.finish.read().is_none() && overlay.read().is_none() => None,
        None => Some(store.late().stand_in(store)),
    });

    view! {
        <main
            class="play"
            data-pad=live::text(move || store.settings().shows_pad)
            data-hand=live::text(move || if store.settings().left_handed { "left" } else { "right" })
            data-paused=live::text(move || source.is_timed() && overlay.read().is_some())
            hidden=move || is_reviewing.get()
            on:touchmove=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            {bar}
            {gauges::gauges(store, session)}
            <div class="briefing">{briefing}</div>
            {arena(store, session, adviser, reader)}
            {callout::callout(store, session, adviser)}
            {aids}
            {swipe_prompt(store)}
            {controls::controls(store, session)}
            <p class="unseen" role="status" data-announcer="">{announcement}</p>
        </main>
        {dialog}
    }
    .into_any()
}

/// What lies over the stage just now. Only [`crate::late`] may name this.
pub fn dialog(
    store: Store,
    session: Session,
    overlay: RwSignal<Option<Overlay>>,
) -> Option<AnyView> {
    let (finish, shown) = (session.finish.get(), overlay.get());
    untrack(|| match finish {
        Some(finish) if session.source.is_timed() => {
            Some(meter::bonus(store, finish.settlement.result.clear?.medal))
        }
        Some(finish) if !shown.is_some_and(Overlay::follows_result) => {
            Some(match session.appraisal {
                None => result::result(store, session, finish, overlay),
                Some(_) => outcome::outcome(store, session, finish, overlay),
            })
        }
        _ => shown?.show(store, session, overlay),
    })
}

fn bar(
    store: Store,
    session: Session,
    adviser: Adviser,
    title: String,
    overlay: RwSignal<Option<Overlay>>,
) -> AnyView {
    let source = session.source;
    let is_practice = Memo::new(move |_| store.with_save(|save| source.is_practice(save)));
    let practice = live::view(move || {
        let note = store.say(source.practice_note());
        let badge = view! {
            <span class="badge" role="status" data-practice="" title=note>
                {store.say(ui::PRACTICE)} {unseen(format!(". {note}"))}
            </span>
        };
        is_practice.get().then(|| badge.into_any())
    });
    let open =
        move |control: Control, shown| control.button(store, move || overlay.set(Some(shown)));
    let menu =
        Control::new("menu", ui::MENU).plain(if source.is_timed() { "pause" } else { "menu" });
    let mut extras = Vec::new();
    extras.extend(
        session
            .runner
            .map(|runner| meter::meter(store, session, runner)),
    );
    if source.is_timed() {
        extras.push(meter::skip(store, session));
    }
    if matches!(source, Source::Daily { .. }) && !is_practice.get() {
        let calendar = Control::new("calendar", daily::CALENDAR).plain("calendar");
        extras.push(open(calendar, Overlay::Calendar));
    }
    if matches!(source, Source::Test(_)) {
        extras.push(
            overlay::back_to_editor()
                .plain("edit")
                .link(store, source.parent()),
        );
    }
    if source.is_forgiving() {
        let hint = Control::new("hint", advice::HINT).plain("hint");
        extras.push(hint.button(store, move || adviser.press()));
    }
    let label = match session.moves_to_beat() {
        Some(moves) => store.fill(links::TO_BEAT, &[&moves]),
        None => source.label(store.language()),
    };
    view! {
        <header class="play-bar" data-challenge=session.moves_to_beat().map(|moves| moves.to_string())>
            {open(menu, Overlay::Menu)}
            <div class="play-title">
                <p class="eyebrow">{label} {practice}</p>
                <h1>{title}</h1>
            </div>
            {extras}
            {Control::new("restart", ui::RESTART).plain("restart").button(store, move || session.dispatch(Intent::Restart))}
            {open(Control::new("share-stage", links::SHARE_STAGE).plain("share"), Overlay::Share)}
            {open(Control::new("help", ui::HELP).plain("help"), Overlay::Help)}
        </header>
    }
    .into_any()
}

/// A phone shows no keys, so a player who has finished no stage yet is told how to move.
fn swipe_prompt(store: Store) -> Option<AnyView> {
    let words = store.say(ui::SWIPE_PROMPT);
    store
        .is_newcomer()
        .then(|| view! { <p class="swipe-prompt">{icon("hand")} {words}</p> }.into_any())
}

/// An application, so that a screen reader hands over the arrows and letters that it would browse by.
fn arena(store: Store, session: Session, adviser: Adviser, reader: Reader) -> AnyView {
    let Session {
        state, beat, aim, ..
    } = session;
    let size = state.read_untracked().size();
    let player = move || {
        let cell = state.read().player();
        format!("{},{}", cell.x, cell.y)
    };
    let marks = live::view(move || {
        let late = store.late().get()?;
        Some(untrack(|| (late.marks)(reader, session, adviser)))
    });
    view! {
        <div
            class="arena"
            role="application"
            tabindex="0"
            aria-describedby="board-keys"
            aria-label=store.fill(ui::BOARD, &[&size.width(), &size.height()])
            data-board=""
            data-status=live::text(move || state.read().status().name())
            data-moves=live::text(move || state.read().moves())
            data-player=live::text(player)
            data-held=live::text(move || String::from_iter(state.read().held().map(Item::sign)))
        >
            <BoardView state beat>
                <Reach state />
                {marks}
                <Targets state aim choose=Callback::new(move |way| session.dispatch(Intent::Go(way))) />
            </BoardView>
            <p id="board-keys" hidden>{store.say(BOARD_KEYS)}</p>
        </div>
    }
    .into_any()
}
