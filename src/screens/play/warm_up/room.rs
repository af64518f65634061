//! One warm-up. Its session never joins the save, so nothing of it is stored but that it was cleared.

use std::sync::Arc;
use std::time::Duration;

use leptos::html::Div;
use teratrias_game::elements::Element;
use teratrias_game::input::Intent;
use teratrias_game::play::Game;
use teratrias_game::text::{announce, warm_up as words};
use teratrias_game::warm_up::{self, Controller, Step};
use teratrias_puzzle::{Action, Item, Letter, Level, Status};
use teratrias_save::Slot;

use super::Series;
use crate::platform::input::{self, use_layout};
use crate::platform::{clock, device};
use crate::screens::play::aids::AccessAids;
use crate::screens::play::controls::Controls;
use crate::screens::play::reader::Reader;
use crate::screens::play::{BoardMarks, pointer};
use crate::screens::prelude::*;

/// How long a cleared room stays.
const CLEAR_TIME: Duration = Duration::from_millis(900);
/// The same for the last, whose line says where the player goes next.
const FAREWELL_TIME: Duration = Duration::from_millis(1400);
/// How long a dead end stays before the room begins again.
const DEAD_END_TIME: Duration = Duration::from_millis(2100);

#[derive(Clone, Copy, PartialEq)]
enum Situation {
    Next(Action),
    DeadEnd,
    Cleared,
}

#[component]
pub(super) fn Room(series: Series, element: Element) -> impl IntoView {
    let store = use_store();
    let level = warm_up::room(element)?;
    let session = Session::open(store, Arc::new(Unrecorded), &level);
    provide_context(session);
    let position = session.position;
    let situation = Memo::new(move |_| {
        let state = position.state().read();
        match state.status() {
            Status::Won => Situation::Cleared,
            _ => warm_up::next_action(&level, &state).map_or(Situation::DeadEnd, Situation::Next),
        }
    });
    let is_last = series.left().len() == 1;
    Effect::new(move || match situation.get() {
        Situation::Next(_) => {}
        Situation::DeadEnd => {
            clock::after(DEAD_END_TIME, move || session.dispatch(Intent::Restart))
        }
        Situation::Cleared => {
            store.meet(&[Element::Basics, element]);
            let time = if is_last { FAREWELL_TIME } else { CLEAR_TIME };
            clock::after(time, move || series.move_on());
        }
    });
    let reader = Reader::listen();
    input::on_intent(move |intent| {
        match intent {
            _ if reader.take(intent) => {}
            Intent::Skip => series.skip(),
            Intent::Cancel if session.aim.get().is_none() => series.skip_all(),
            _ => session.dispatch(intent),
        }
        series.navigation.restore_focus();
        true
    });
    let step = Memo::new(move |_| match situation.get() {
        Situation::Next(action) => Some(Step::toward(
            action,
            &position.state().read(),
            session.aim.get(),
        )),
        _ => None,
    });
    let next_control = move || match step.get()? {
        Step::Press(control) => Some(control.name()),
        Step::Go(_) => None,
    };
    let way = move || {
        let Situation::Next(action @ Action::Move(_)) = situation.get() else {
            return None;
        };
        Some(view! { <Trail class="advised" start=position.state().get() actions=vec![action] /> })
    };
    let frame = NodeRef::<Div>::new();
    pointer::listen_on("main.warm-up", session, frame);
    let (settings, name) = (
        untrack(|| store.settings()),
        store.say(words::name(element)),
    );

    Some(view! {
        <main
            class="play warm-up"
            data-warm-up=element.name()
            data-next=next_control
            data-pad=settings.shows_pad.to_string()
            data-hand=if settings.left_handed { "left" } else { "right" }
            on:touchmove=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            <Bar series name />
            <Instructions element situation step is_last />
            <div
                class="arena"
                role="application"
                tabindex="0"
                aria-label=name
                aria-describedby="warm-up-words"
                data-board=""
                data-status=move || position.status().get().name()
                data-moves=move || position.moves().get().to_string()
                node_ref=frame
                use:focus_home
            >
                <BoardView position><BoardMarks /> {way}</BoardView>
            </div>
            <AccessAids reader />
            <Controls />
        </main>
    })
}

#[component]
fn Bar(series: Series, name: &'static str) -> impl IntoView {
    let (store, count) = (series.store, series.len());
    let number = series.passed.get_untracked() + 1;
    let (leave, progress) = match count {
        1 => (words::TO_THE_STAGE, store.fill(words::WARM_UP, &[])),
        _ => (
            words::SKIP_ALL,
            store.fill(words::PROGRESS, &[&number, &count]),
        ),
    };
    let mark = |it| view! { <i class:passed={it < number} class:present={it == number}></i> };
    view! {
        <header class="play-bar">
            <Button action="close" label=leave icon="close" look=Look::IconOnly on_press=move || series.skip_all() />
            <div class="play-title"><p class="eyebrow">{progress}</p> <h1>{name}</h1></div>
            <Button action="skip" label=words::SKIP_ONE on_press=move || series.skip() attr:aria-keyshortcuts="N" />
        </header>
        <div class="warm-up-progress" aria-hidden="true">{(1..=count).map(mark).collect_view()}</div>
    }
}

/// The element's rule, and under it the next thing to do.
#[component]
fn Instructions(
    element: Element,
    situation: Memo<Situation>,
    step: Memo<Option<Step>>,
    is_last: bool,
) -> impl IntoView {
    let (store, session, layout) = (use_store(), use_session(), use_layout());
    let (position, limit) = (session.position, session.level.read_value().budget);
    let controller = move || match () {
        () if input::is_gamepad_in_use() => Controller::Gamepad,
        () if device::is_touch_screen() => Controller::Touch,
        () => Controller::Keyboard(layout.get()),
    };
    let line = move || {
        let Some(step) = step.get() else {
            let line = match situation.get() {
                Situation::Cleared if is_last => words::READY,
                Situation::Cleared => words::DONE,
                _ if limit.is_some() => words::TOO_FAR,
                _ => words::DEAD_END,
            };
            return store.fill(line, &[]);
        };
        let state = position.state().read();
        step.words(&state, session.aim.get(), controller(), store.language())
    };
    let complaint = move || {
        let last = position.last_outcome().get()?;
        announce::complaint(&last.outcome).map(|why| store.say(why))
    };
    let picture = match element {
        Element::Basics => view! { <Swatch item=Item::Key(Letter::A) /> }.into_any(),
        Element::Tool(tool) => view! { <Swatch item=Item::Tool(tool) /> }.into_any(),
        _ if let Some(terrain) = words::tile(element) => view! { <Swatch terrain /> }.into_any(),
        _ => view! { <div class="swatch"><Icon name="throw" /></div> }.into_any(),
    };
    let situation_name = move || match situation.get() {
        Situation::Next(_) => "playing",
        Situation::DeadEnd => "dead-end",
        Situation::Cleared => "cleared",
    };
    view! {
        <div class="instructions" id="warm-up-words" translate="yes">
            <div class="rule">
                {picture}
                <p>{store.say(words::rule(element))} " " {limit.map(|most| store.fill(words::LIMIT, &[&most]))}</p>
            </div>
            <p class="step" data-instruction=situation_name>
                <small aria-hidden="true">{complaint}</small>
                <b role="status">{line}</b>
            </p>
        </div>
    }
}

/// The mode of a room that counts for nothing.
struct Unrecorded;

impl PlayMode for Unrecorded {
    fn slot(&self) -> Slot {
        Slot::named("warm-up")
    }

    fn label(&self) -> String {
        String::new()
    }

    fn exit(&self) -> Route {
        Route::Title
    }

    fn record_clear(&self, _: &Level, _: &Game) -> Option<Summary> {
        None
    }
}
