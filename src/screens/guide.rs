//! The guide to the game: a picture legend of what the player has met, the controls and the scoring.

use teratrias_game::elements;
use teratrias_game::text::{advice, blind, controls, guide, modes, things};
use teratrias_puzzle::{Board, Item, Letter, Medal, Scene, Terrain};

use crate::platform::device;
use crate::platform::input::use_layout;
use crate::screens::prelude::*;

#[component]
pub fn Guide(
    /// The stage in play, whose board counts as met and whose mode decides what is offered.
    #[prop(optional)]
    session: Option<Session>,
) -> impl IntoView {
    let store = use_store();
    let mode = session.map(Session::mode);
    let has_hints = session.is_none_or(Session::has_hints);
    let is_blind = session.is_some_and(Session::is_blind);
    let is_timed = mode.as_ref().is_some_and(|mode| mode.is_timed());
    let mut boards = store.boards_met();
    boards.extend(session.map(|session| session.level.read_value().board.clone()));
    let can_throw = boards.iter().any(|board| board.start().can_throw());
    let optional = [
        (guide::THROW, can_throw),
        (advice::HINT_KEYS, has_hints),
        (
            modes::SKIP,
            mode.as_ref().is_some_and(|mode| mode.can_skip()),
        ),
    ];
    let offered = move |rows: &[(&'static str, Phrase)]| {
        rows.iter()
            .copied()
            .filter(|&(_, effect)| !optional.contains(&(effect, false)))
            .collect()
    };
    let is_touch_first = device::is_touch_screen();
    let touch =
        || view! { <Section heading=guide::TOUCH><GestureTable rows=&guide::GESTURES /></Section> };
    view! {
        <div class="guide" translate="yes">
            <p>{store.say(if is_timed { modes::TIMED_GOAL } else { guide::GOAL })}</p>
            {is_blind.then(|| view! { <p>{store.say(blind::RULE)}</p> })}
            {mode.and_then(|mode| mode.rules()).map(|rules| view! { <p>{rules}</p> })}
            {is_touch_first.then(touch)}
            <Section heading=guide::LEGEND><Legend boards can_throw /></Section>
            <div class="guide-controls">
                <Section heading=guide::KEYBOARD><StageKeys rows=offered(&controls::KEYS) /></Section>
                {(!is_touch_first).then(touch)}
                <Section heading=controls::GAMEPAD><KeyTable rows=offered(&controls::GAMEPAD_BUTTONS) /></Section>
            </div>
            <Section heading=guide::SCORING>
                <p>{store.say(guide::SCORE_RULE)}</p>
                <ul class="legend">
                    <Entry name=ui::GOLD rule=guide::GOLD_RULE><MedalPicture medal=Medal::Gold /></Entry>
                    <Entry name=ui::SILVER rule=guide::SILVER_RULE><MedalPicture medal=Medal::Silver /></Entry>
                    <Entry name=ui::BRONZE rule=guide::BRONZE_RULE><MedalPicture medal=Medal::Bronze /></Entry>
                </ul>
                {has_hints.then(|| view! { <p>{store.say(advice::HINT_RULE)}</p> })}
            </Section>
        </div>
    }
}

#[component]
fn Section(heading: Phrase, children: Children) -> impl IntoView {
    view! { <section><h2 class="eyebrow">{use_store().say(heading)}</h2> {children()}</section> }
}

#[component]
fn Entry(name: Phrase, rule: Phrase, children: Children) -> impl IntoView {
    let store = use_store();
    view! {
        <li class="card">
            {children()}
            <div><h3>{store.say(name)}</h3> <p class="note">{store.say(rule)}</p></div>
        </li>
    }
}

#[component]
fn Legend(boards: Vec<Board>, can_throw: bool) -> impl IntoView {
    let of_item = |item, name| view! { <Entry name rule=guide::item(item)><Swatch item /></Entry> };
    let of_terrain = |terrain| view! { <Entry name=things::terrain_kind(terrain) rule=guide::terrain(terrain)><Swatch terrain /></Entry> };
    view! {
        <ul class="legend">
            {of_item(Item::Key(Letter::A), guide::KEY)}
            {of_terrain(Terrain::Hole(Letter::A))}
            {elements::terrain_kinds(&boards).into_iter().map(of_terrain).collect_view()}
            {elements::tools(&boards).into_iter().map(|tool| of_item(Item::Tool(tool), things::tool(tool))).collect_view()}
            {can_throw.then(|| view! {
                <Entry name=ui::THROW rule=guide::THROW_RULE><div class="swatch"><Icon name="throw" /></div></Entry>
            })}
        </ul>
    }
}

/// A [`KeyTable`] for the player's own layout, on which one of the letters may move instead.
#[component]
fn StageKeys(rows: Vec<(&'static str, Phrase)>) -> impl IntoView {
    let layout = use_layout();
    let row = move |(us_names, effect)| {
        view! {
            <Keyed key=move || layout.get().names(us_names) let:names>
                {(!names.is_empty()).then(|| view! { <Binding effect><Keys names /></Binding> })}
            </Keyed>
        }
    };
    view! { <dl class="bindings card">{rows.into_iter().map(row).collect_view()}</dl> }
}

#[component]
pub fn KeyTable(rows: Vec<(&'static str, Phrase)>) -> impl IntoView {
    let rows = rows
        .into_iter()
        .map(|(names, effect)| view! { <Binding effect><Keys names /></Binding> });
    view! { <dl class="bindings card">{rows.collect_view()}</dl> }
}

#[component]
pub fn GestureTable(rows: &'static [(Phrase, Phrase)]) -> impl IntoView {
    let store = use_store();
    let rows = rows
        .iter()
        .map(|&(gesture, effect)| view! { <Binding effect>{store.say(gesture)}</Binding> });
    view! { <dl class="bindings card">{rows.collect_view()}</dl> }
}
