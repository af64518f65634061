//! The title: one press continues, while a small room shows how the game goes.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::modes::Mode;
use teratrias_puzzle::{Campaign, Level, Scene, StageId};
use teratrias_save::Slot;

use crate::board::BoardView;
use crate::browser::{self, happened_in, on_window};
use crate::game::Outcome;
use crate::live;
use crate::route::Route;
use crate::source::{Source, place_to_continue};
use crate::store::{Beat, Store};
use crate::text::{daily, lab, links, modes, ui};
use crate::widgets::{Control, arrive, icon, picture, unseen};

const DEMO: &str = include_str!("title.json");

const DEMO_PACE: Duration = Duration::from_millis(620);

/// The beats for which the finished room stays in view.
const DEMO_PAUSE: usize = 4;

#[component]
pub fn Title() -> impl IntoView {
    let store = Store::get();
    let place = move || store.with_save(place_to_continue);
    // The save knows only the board of a received stage that was left open, and the vault its link.
    let left_open = store.with_save(|save| save.bookmark().and_then(Slot::board));
    let left_open = left_open.and_then(|board| store.with_vault(|vault| vault.received(board)));
    let has_link = left_open.is_some();
    let link = StoredValue::new(left_open.map(|stage| stage.link()));
    let target = move || link.get_value().unwrap_or_else(|| place().to_string());
    let is_new = move || {
        !has_link
            && place() == Route::Stage(StageId::first(Campaign::Classic))
            && store.with_save(|save| save.bookmark().and_then(Slot::stage).is_none())
    };
    let detail = move || match place() {
        _ if has_link => store.fill(links::SHARED_STAGE, &[]),
        _ if is_new() => String::new(),
        Route::Stage(stage) => Source::Stage(stage).label(store.language()),
        Route::Trial(mode) => store.fill(modes::name(mode), &[]),
        Route::Daily(Some(date)) => Source::Daily { date, opened: date }.label(store.language()),
        _ => store.say(ui::ENDING).to_owned(),
    };
    let campaign = place().campaign();
    let has_done_today = store.with_save(|save| save.diary().result(browser::today()).is_some());
    let today = Control::new("daily", daily::DAILY).icon(if has_done_today {
        "calendar-done"
    } else {
        "calendar"
    });
    let trials = Mode::ALL.map(|mode| {
        let control = Control::new(mode.name(), modes::name(mode)).icon(mode.name());
        control.link(store, Route::Trial(mode))
    });
    arrive("", "h1");
    on_window(ev::keydown, move |event| {
        if matches!(event.key().as_str(), " " | "Enter")
            && !event.repeat()
            && !happened_in(&event, "a, button")
        {
            event.prevent_default();
            store.follow(&target());
        }
    });

    view! {
        <main class="title">
            <header>
                <h1 tabindex="-1">{picture("wordmark", "wordmark")} {unseen("Teratrias")}</h1>
                <p>{store.say(ui::TAGLINE)}</p>
            </header>
            <div class="arena" aria-hidden="true">{DEMO.parse().ok().map(|level| demo(store, level))}</div>
            <nav>
                <a class="button strong" data-action="continue" href=live::text(target)>
                    {icon("play")}
                    {live::text(move || store.say(if is_new() { ui::BEGIN } else { ui::CONTINUE }))}
                    <small>{live::text(detail)}</small>
                </a>
                <div>{today.link(store, Route::Daily(None))} {Vec::from(trials)}</div>
                <div class="workshop">
                    {Control::new("editor", ui::EDITOR).icon("edit").link(store, Route::Editor(None))}
                    {Control::new("my-stages", ui::MY_STAGES).icon("folder").link(store, Route::MyStages)}
                    {Control::new("lab", lab::EXPERIMENTS).icon("lab").link(store, Route::Lab(None))}
                </div>
                <div>
                    {Control::new("stages", ui::STAGES).icon("stages").link(store, Route::Stages(campaign))}
                    {Control::new("help", ui::HELP).icon("help").link(store, Route::Help)}
                    {Control::new("settings", ui::SETTINGS).icon("settings").link(store, Route::Settings)}
                </div>
            </nav>
        </main>
    }
}

/// Plays the level's solution over and over, in silence.
fn demo(store: Store, level: Level) -> impl IntoView {
    let (start, run) = (
        level.board.start().clone(),
        level.solution.unwrap_or_default(),
    );
    let position = RwSignal::new(start.clone());
    let beat = RwSignal::new(None);
    let played = StoredValue::new(0);
    let advance = move || {
        if store.reduces_motion() {
            return;
        }
        let index = played.get_value();
        played.set_value((index + 1) % (run.len() + DEMO_PAUSE + 1));
        let from = position.read_untracked().player();
        let outcome = match run.get(index) {
            Some(&action) => position
                .write()
                .apply(action)
                .ok()
                .map(|events| Outcome::Acted { from, events }),
            None => (index == run.len() + DEMO_PAUSE).then(|| {
                position.set(start.clone());
                Outcome::Restarted
            }),
        };
        if let Some(outcome) = outcome {
            beat.update(|beat| *beat = Some(Beat::after(beat.as_ref(), outcome)));
        }
    };
    if let Ok(timer) = set_interval_with_handle(advance, DEMO_PACE) {
        on_cleanup(move || timer.clear());
    }
    view! { <BoardView state=Memo::new(move |_| position.get()) beat /> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_demo_wins_without_a_stumble() {
        let level: Level = DEMO.parse().unwrap();
        let replay = level.board.replay(&level.solution.unwrap());
        assert_eq!(replay.refused, []);
        assert!(replay.winning_moves().is_some());
    }
}
