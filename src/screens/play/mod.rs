//! The play screen, the same for every [`Source`].

mod callout;
mod controls;
mod gauges;
mod overlay;
mod result;

use leptos::prelude::*;
use teratrias_puzzle::{Level, Scene};
use web_sys::PointerEvent;

use crate::board::{BoardView, Reach, Targets};
use crate::browser::{self, happened_in};
use crate::input::{Intent, Swipe, listen_to_keys};
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::{self, announce, ui};
use crate::widgets::{Control, arrive, speech, unseen};
use overlay::Overlay;

/// Where the focus rests during play, so that Space and Enter reach the game.
const REST: &str = "main.play";

#[component]
pub fn Play(source: Source, level: Level) -> impl IntoView {
    let store = Store::get();
    let title = text::title(&level, store.language());
    let briefing = (level.briefing.as_ref()).map(|line| line.get(store.language()).to_owned());
    let session = Session::open(store, source, level);
    let overlay = RwSignal::new(None::<Overlay>);
    arrive(&title, REST);

    listen_to_keys(move |intent| {
        let is_finished = session.finish.get_untracked().is_some();
        match intent {
            Intent::Restart if is_finished => session.retry(),
            Intent::Help if overlay.get_untracked() == Some(Overlay::Help) => overlay.set(None),
            _ if is_finished || overlay.get_untracked().is_some() => return false,
            Intent::Help => overlay.set(Some(Overlay::Help)),
            Intent::Cancel if session.aim.get_untracked().is_none() => {
                overlay.set(Some(Overlay::Menu))
            }
            _ => {
                browser::focus(REST);
                session.dispatch(intent);
            }
        }
        true
    });

    let swipe = StoredValue::new(Swipe::default());
    let point = |event: &PointerEvent| [event.client_x(), event.client_y()];
    let press = move |event: PointerEvent| {
        browser::focus(REST);
        if event.button() == 0 && !happened_in(&event, ".button") {
            swipe.write_value().begin(event.pointer_id(), point(&event));
        }
    };
    let drag = move |event: PointerEvent| {
        let direction = swipe.write_value().drag(event.pointer_id(), point(&event));
        if let Some(direction) = direction {
            session.dispatch(Intent::Go(direction));
        }
    };
    // On the window, because a mouse may be let go anywhere.
    browser::on_window(leptos::ev::pointerup, move |_| swipe.write_value().end());
    browser::on_window(leptos::ev::pointercancel, move |_| {
        swipe.write_value().end()
    });

    let mood = Memo::new(move |_| store.mood());
    let announcement = move || {
        let beat = session.beat.read();
        let beat = beat.as_ref()?;
        let words = announce::outcome(&beat.outcome, &session.state.read(), store.language());
        // A screen reader repeats nothing unless the text changes.
        Some(if beat.serial % 2 == 0 {
            words
        } else {
            words + "\u{a0}"
        })
    };

    view! {
        <main
            class="play"
            tabindex="-1"
            on:pointerdown=press
            on:pointermove=drag
            on:mousedown=|event| event.prevent_default()
            on:touchmove=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            {bar(store, session, title, overlay)}
            {gauges::gauges(store, session)}
            <div class="briefing">{move || briefing.clone().map(|line| speech(store, mood.get(), line))}</div>
            {arena(store, session)}
            {callout::callout(store, session)}
            {controls::controls(store, session)}
            <p class="unseen" role="status" data-announcer="">{announcement}</p>
        </main>
        <For each=move || overlay.get() key=|shown| *shown children=move |shown| shown.show(store, session, overlay) />
        {move || session.finish.get().map(|finish| untrack(|| result::result(store, session, finish)))}
    }
}

fn bar(
    store: Store,
    session: Session,
    title: String,
    overlay: RwSignal<Option<Overlay>>,
) -> AnyView {
    let is_practice = Memo::new(move |_| store.with_save(|save| session.source.is_practice(save)));
    let practice = move || {
        let note = store.say(ui::PRACTICE_NOTE);
        is_practice.get().then(|| {
            view! {
                <span class="badge" role="status" data-practice="" title=note>
                    {store.say(ui::PRACTICE)} {unseen(format!(". {note}"))}
                </span>
            }
        })
    };
    view! {
        <header class="play-bar">
            {Control::new("menu", ui::MENU).plain("menu").button(store, move || overlay.set(Some(Overlay::Menu)))}
            <div class="play-title">
                <p class="eyebrow">{session.source.label(store.language())} {practice}</p>
                <h1>{title}</h1>
            </div>
            {Control::new("restart", ui::RESTART).plain("restart").button(store, move || session.dispatch(Intent::Restart))}
            {Control::new("help", ui::HELP).plain("help").button(store, move || overlay.set(Some(Overlay::Help)))}
        </header>
    }
    .into_any()
}

fn arena(store: Store, session: Session) -> AnyView {
    let Session {
        state, beat, aim, ..
    } = session;
    let size = state.read_untracked().size();
    let player = move || {
        let cell = state.read().player();
        format!("{},{}", cell.x, cell.y)
    };
    view! {
        <div
            class="arena"
            role="group"
            aria-label=store.fill(ui::BOARD, &[&size.width(), &size.height()])
            data-board=""
            data-status=move || state.read().status().name()
            data-moves=move || state.read().moves().to_string()
            data-player=player
            data-held=move || state.read().held().map(|item| item.sign().to_string()).unwrap_or_default()
        >
            <BoardView state beat>
                <Reach state />
                <Targets state aim choose=Callback::new(move |way| session.dispatch(Intent::Go(way))) />
            </BoardView>
        </div>
    }
    .into_any()
}
