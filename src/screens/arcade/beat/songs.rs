//! The list of songs.

use std::rc::Rc;
use std::time::Duration;

use leptos::html::Section;
use teratrias_arcade::beat::LARGEST_FILE;
use teratrias_arcade::play::beat::{BeatRunner, EXAMPLE_CHART, SongEntry, cover};
use teratrias_arcade::play::{GameContext, Screen};
use teratrias_game::text::arcade::{self as shared, beat as words};

use super::loader::ChartLoader;
use super::show;
use crate::platform::clock;
use crate::platform::dom::effect;
use crate::screens::arcade::controls::{Corners, LeadButton};
use crate::screens::arcade::driver::use_game;
use crate::screens::arcade::own_file::{ExampleButton, ExampleDialog, FileKind};
use crate::screens::arcade::parts::{FileError, Logo, Sprite};
use crate::screens::prelude::*;

const CHARTS: FileKind = FileKind {
    about: words::ABOUT_FILE,
    largest_bytes: LARGEST_FILE,
    example_name: "example-chart.json",
    example: EXAMPLE_CHART,
};

#[component]
pub fn Songs() -> impl IntoView {
    let (game, loader) = (use_game::<BeatRunner>(), expect_context::<ChartLoader>());
    let is_decoding = game.watch(|game| game.songs.is_decoding);
    let songs = move || {
        let places = 0..game.read(|game| game.songs.entries.len());
        places
            .map(|place| view! { <SongButton place /> })
            .collect_view()
    };
    // On a phone a fault would be out of sight, below the list.
    let sheet = NodeRef::<Section>::new();
    effect(move || {
        if let (Some(Err(_)), Some(sheet)) = (loader.notice.get(), sheet.get()) {
            clock::after(Duration::ZERO, move || {
                sheet.set_scroll_top(sheet.scroll_height())
            });
        }
    });
    let notice = |notice| match notice {
        Ok(message) => view! { <p class="record loaded" role="status">{message}</p> }.into_any(),
        Err(message) => view! { <FileError message /> }.into_any(),
    };
    view! {
        <Corners><Button action="help" label=shared::HELP icon="help" look=Look::IconOnly on_press=show(Screen::Help) /></Corners>
        <section class="sheet" node_ref=sheet>
            <Logo />
            <div class="songs"><Keyed key=move || loader.list_changed.track() let:_change>{songs()}</Keyed></div>
            <div class="buttons">
                <Button action="options" label=words::OPTIONS on_press=show(Screen::Options) />
                <ExampleButton />
                <FilePicker label=words::LOAD icon="import" multiple=true on_pick=Callback::new(move |files| loader.load(files)) />
                <LeadButton action="play" label=shared::PLAY on_press=game.action(BeatRunner::play) attr:disabled=is_decoding />
            </div>
            {move || loader.notice.get().map(notice)}
        </section>
        <ExampleDialog kind=CHARTS on_play=game.action(BeatRunner::play_example) />
    }
}

#[component]
fn SongButton(place: usize) -> impl IntoView {
    let (store, game) = (use_store(), use_game::<BeatRunner>());
    let entry = game.read(|game| game.songs.entries.get(place).cloned())?;
    let (chart, records) = (&entry.chart, entry.records());
    let (seconds, difficulty) = (chart.seconds().round() as u32, chart.difficulty);
    let (title, cover) = (
        chart.title.get(store.language()).to_owned(),
        cover(chart.scenery),
    );
    let best = move |name: String| game.driver.context.best(&name);
    let is_audible = game.watch(move |game| {
        game.songs
            .entries
            .get(place)
            .is_some_and(SongEntry::is_audible)
    });
    let (pictures, own_chart) = (
        expect_context::<ChartLoader>().pictures,
        StoredValue::new_local(Rc::clone(chart)),
    );
    let record = move || match records.clone().map(|names| names.map(best)) {
        None if !is_audible.get() => store.fill(words::NO_AUDIO, &[]),
        None if !pictures.has_all(&own_chart.read_value()) => store.fill(words::NO_PICTURES, &[]),
        None => store.fill(words::OWN_CHART, &[]),
        Some([0, 0]) => store.fill(words::UNPLAYED, &[]),
        Some([0, reach]) => store.fill(words::REACHED, &[&reach]),
        Some([best, _]) => store.fill(words::BEST, &[&best]),
    };
    let is_selected = game.watch(move |game| game.songs.place == place);
    let choose = move |_| _ = game.act(|game, _| game.songs.select(place));
    Some(view! {
        <button class="button song" data-action="song" data-value=place + 1 aria-pressed=move || is_selected.get().to_string() on:click=choose>
            <Sprite class="cover" name=cover />
            <span class="song-name">{title} <small>{format!("{}:{:02} · ", seconds / 60, seconds % 60)} {record}</small></span>
            <span class="difficulty" role="img" aria-label=store.fill(words::DIFFICULTY, &[&difficulty])>
                {(0..5).map(|bar| view! { <i class:lit={bar < difficulty}></i> }).collect_view()}
            </span>
        </button>
    })
}
