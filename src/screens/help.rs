//! Help: a picture legend of what the player has met, and the controls.

use std::mem::discriminant;

use leptos::prelude::*;
use teratrias_puzzle::{Board, Campaign, Item, Letter, Medal, Scene, Terrain, Tool};

use crate::board::swatch;
use crate::route::Route;
use crate::source::Source;
use crate::store::Store;
use crate::text::{Phrase, advice, controls, guide, modes, reading, things, ui};
use crate::widgets::{home, icon, medal, page_head};

#[component]
pub fn Help() -> impl IntoView {
    let store = Store::get();
    view! {
        <main class="page">
            {page_head(store, ui::HELP, home(), Route::Title)}
            {guide(store, None)}
        </main>
    }
}

/// The boards of the stages that are open or were practised.
fn boards_met(store: Store) -> Vec<Board> {
    let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
    stages
        .filter(|&stage| {
            store.with_save(|save| save.is_open(stage) || save.record(stage).is_some())
        })
        .filter_map(|stage| Some(teratrias_stages::level(stage)?.board))
        .collect()
}

/// The names of what is on `board` and on no board that the player has met.
pub fn novelties(store: Store, board: &Board) -> Vec<Phrase> {
    let met: Vec<_> = boards_met(store).iter().flat_map(elements).collect();
    let mut names = elements(board);
    names.retain(|name| !met.contains(name));
    names
}

/// What the administrator says of `novelties`, unless there are none. A newcomer is told the goal too.
pub fn introduce(store: Store, novelties: &[Phrase]) -> Option<String> {
    let names: Vec<_> = novelties.iter().map(|&name| store.say(name)).collect();
    let line = match (store.is_newcomer(), names.is_empty()) {
        (false, true) => return None,
        (false, false) => modes::NOVELTY,
        (true, true) => modes::GOAL,
        (true, false) => modes::GOAL_AND_NOVELTY,
    };
    Some(store.fill(line, &[&names.join(", ")]))
}

/// The name of each kind of terrain, tool and ability on a board, once.
fn elements(board: &Board) -> Vec<Phrase> {
    let start = board.start();
    let terrain = (start.terrain_layer().iter()).map(|(_, terrain)| things::terrain_kind(terrain));
    let tools = start
        .item_layer()
        .iter()
        .filter_map(|(_, item)| match item? {
            Item::Tool(tool) => Some(things::tool(tool)),
            Item::Key(_) => None,
        });
    let mut names = Vec::from_iter(start.can_throw().then_some(ui::THROW));
    for name in terrain.chain(tools) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The whole guide. The board being played counts as met, whatever the progress.
pub fn guide(store: Store, playing: Option<(Source, Board)>) -> AnyView {
    let (source, playing) = playing.unzip();
    let has_hints = source.is_none_or(Source::is_forgiving);
    let is_timed = source.is_some_and(Source::is_timed);
    let aim = match source {
        Some(Source::Trial(ticket)) => Some(modes::rules(ticket.mode, store.language()).join(" ")),
        _ => None,
    };
    let mut boards = boards_met(store);
    boards.extend(playing);
    let can_throw = boards.iter().any(|board| board.start().can_throw());
    let absent = [
        (can_throw, guide::THROW),
        (has_hints, advice::HINT_KEYS),
        (is_timed, modes::SKIP),
    ]
    .map(|(is_offered, effect)| (!is_offered).then_some(effect));
    let section = |heading, content: AnyView| {
        view! { <section><h2 class="eyebrow">{store.say(heading)}</h2> {content}</section> }
    };
    view! {
        <div class="guide">
            <p>{store.say(if is_timed { modes::TIMED_GOAL } else { guide::GOAL })}</p>
            {aim.map(|aim| view! { <p>{aim}</p> })}
            {section(guide::LEGEND, legend(store, &boards))}
            <div class="guide-controls">
                {section(guide::KEYBOARD, keyboard(store, &absent))}
                {section(guide::TOUCH, touch(store))}
                {section(controls::GAMEPAD, gamepad(store, &absent))}
            </div>
            {section(guide::SCORING, scoring(store, has_hints))}
        </div>
    }
    .into_any()
}

fn entry(picture: AnyView, name: &'static str, rule: &'static str) -> AnyView {
    view! {
        <li class="card">
            {picture}
            <div><h3>{name}</h3> <p class="note">{rule}</p></div>
        </li>
    }
    .into_any()
}

fn legend(store: Store, boards: &[Board]) -> AnyView {
    let starts = || boards.iter().map(Board::start);
    let has_item = |&item: &Item| {
        starts().any(|start| {
            start
                .item_layer()
                .iter()
                .any(|(_, lying)| lying == Some(item))
        })
    };
    let has_kind = |terrain: &Terrain| {
        starts().any(|start| {
            start
                .terrain_layer()
                .iter()
                .any(|(_, met)| discriminant(&met) == discriminant(terrain))
        })
    };
    let of_item = |item, name: Phrase| {
        entry(
            swatch(Terrain::Space, Some(item)).into_any(),
            store.say(name),
            store.say(guide::item(item)),
        )
    };
    let of_terrain = |terrain| {
        entry(
            swatch(terrain, None).into_any(),
            store.say(things::terrain_kind(terrain)),
            store.say(guide::terrain(terrain)),
        )
    };

    let hole = Terrain::Hole(Letter::A);
    let mut kinds: Vec<_> = Terrain::all().filter(has_kind).collect();
    kinds.dedup_by_key(|terrain| discriminant(terrain));
    kinds.retain(|&terrain| terrain != hole && terrain != Terrain::Space);
    let tools = Tool::ALL
        .into_iter()
        .filter(|&tool| has_item(&Item::Tool(tool)));

    let mut entries = vec![of_item(Item::Key(Letter::A), guide::KEY), of_terrain(hole)];
    entries.extend(kinds.into_iter().map(of_terrain));
    entries.extend(tools.map(|tool| of_item(Item::Tool(tool), things::tool(tool))));
    if starts().any(Scene::can_throw) {
        let picture = view! { <div class="swatch">{icon("throw")}</div> }.into_any();
        entries.push(entry(
            picture,
            store.say(ui::THROW),
            store.say(guide::THROW_RULE),
        ));
    }
    view! { <ul class="legend">{entries}</ul> }.into_any()
}

pub fn bindings(store: Store, rows: impl Iterator<Item = (AnyView, Phrase)>) -> AnyView {
    let rows = rows
        .map(|(input, effect)| view! { <div><dt>{input}</dt> <dd>{store.say(effect)}</dd></div> });
    view! { <dl class="bindings card">{rows.collect_view()}</dl> }.into_any()
}

/// Key caps, from their names with spaces between.
pub fn caps(keys: &'static str) -> AnyView {
    keys.split(' ')
        .map(|key| view! { <kbd>{key}</kbd> })
        .collect_view()
        .into_any()
}

fn keyboard(store: Store, absent: &[Option<Phrase>]) -> AnyView {
    let rows = [
        ("←↑↓→ WASD", ui::MOVE),
        ("Space", guide::NATURAL),
        ("Q", ui::PUT),
        ("E Enter", guide::USE),
        ("Shift+←↑↓→", guide::USE_AT_ONCE),
        ("T", guide::THROW),
        ("Z Backspace", ui::UNDO),
        ("Y", ui::REDO),
        ("R", ui::RESTART),
        ("H", advice::HINT_KEYS),
        ("N", modes::SKIP),
        ("C", reading::LOOK_KEYS),
        ("B", reading::DESCRIBE_KEYS),
        ("?", ui::HELP),
        ("Esc", guide::ESCAPE),
    ];
    keyed(store, &rows, absent)
}

fn gamepad(store: Store, absent: &[Option<Phrase>]) -> AnyView {
    keyed(store, &controls::GAMEPAD_BUTTONS, absent)
}

fn keyed(store: Store, rows: &[(&'static str, Phrase)], absent: &[Option<Phrase>]) -> AnyView {
    let rows = rows
        .iter()
        .copied()
        .filter(|&(_, effect)| !absent.contains(&Some(effect)));
    bindings(store, rows.map(|(keys, effect)| (caps(keys), effect)))
}

fn touch(store: Store) -> AnyView {
    let rows = guide::GESTURES.into_iter();
    bindings(
        store,
        rows.map(|(gesture, effect)| (store.say(gesture).into_any(), effect)),
    )
}

fn scoring(store: Store, has_hints: bool) -> AnyView {
    let medals = [
        (Medal::Gold, ui::GOLD, guide::GOLD_RULE),
        (Medal::Silver, ui::SILVER, guide::SILVER_RULE),
        (Medal::Bronze, ui::BRONZE, guide::BRONZE_RULE),
    ];
    let entries = medals
        .map(|(kind, name, rule)| entry(medal(store, kind), store.say(name), store.say(rule)));
    view! {
        <p>{store.say(guide::SCORE_RULE)}</p>
        <ul class="legend">{Vec::from(entries)}</ul>
        {has_hints.then(|| view! { <p>{store.say(advice::HINT_RULE)}</p> })}
    }
    .into_any()
}
