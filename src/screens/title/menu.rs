//! The title's other destinations, each one press away.

use teratrias_game::campaign::played;
use teratrias_game::modes::Mode;
use teratrias_game::practice::Course;
use teratrias_game::sets::BUNDLED_SET;
use teratrias_game::text::{lab, modes, practice, results, set_play, title};
use teratrias_puzzle::{Campaign, STAGES_PER_CAMPAIGN, StageId};

use super::Caption;
use crate::screens::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
    let store = use_store();
    let note = move |phrase| store.fill(phrase, &[]);
    view! {
        <nav>
            <div class="title-entries">
                {move || stages_entry(store)}
                <Entry action="practice" icon="practice" name=practice::PRACTICE note=note(title::ABOUT_PRACTICE) to=Route::Practice(Course::Mix).to_string() />
                {Mode::ALL.map(|mode| move || run_entry(mode, store))}
                <Entry action="bundled-set" icon="flag" name=set_play::BUNDLED note=note(set_play::ABOUT_BUNDLED) to=BUNDLED_SET.to_owned() />
                <Entry action="lab" icon="lab" name=lab::HEADING note=note(title::ABOUT_ARCADE) to=Route::Lab(None).to_string() />
                <Entry action="editor" icon="edit" name=ui::EDITOR note=note(title::ABOUT_EDITOR) to=Route::Editor(None).to_string() />
                <Entry action="results" icon="challenge" name=results::RESULTS note=note(set_play::ABOUT_RESULTS) to=Route::Results.to_string() />
            </div>
            <div class="title-links">
                <Link action="my-stages" label=ui::MY_STAGES icon="folder" to=Route::MyStages />
                <Link action="help" label=ui::HELP icon="help" to=Route::Help />
                <Link action="settings" label=ui::SETTINGS icon="settings" to=Route::Settings />
            </div>
        </nav>
    }
}

/// It opens the campaign of the stage in play, or else the latest.
fn stages_entry(store: Store) -> AnyView {
    let results = store.results().read();
    let in_play = store.bookmark().and_then(|slot| slot.stage());
    let unlocked = (in_play.map(StageId::campaign)).filter(|&it| results.is_unlocked(it));
    let campaign = unlocked.unwrap_or_else(|| results.latest_campaign());
    let played = played(&results.progress(campaign));
    let note = match (campaign, played) {
        (Campaign::Classic, 0) => title::ABOUT_STAGES,
        (Campaign::Classic, _) => title::PLAYED,
        (Campaign::Ex, _) => title::EX_PLAYED,
    };
    let note = store.fill(note, &[&played, &STAGES_PER_CAMPAIGN]);
    view! { <Entry action="stages" icon="stages" name=ui::STAGES note to=Route::Stages(campaign).to_string() /> }.into_any()
}

/// A run in progress shows here, whatever the first card leads to.
fn run_entry(mode: Mode, store: Store) -> AnyView {
    let record = store.mode_record(mode).read();
    let stage = record
        .in_progress()
        .map(|run| run.height().saturating_add(1));
    let note = match stage {
        Some(stage) => store.fill(title::RUN_WAITS, &[&stage]),
        None => store.fill(title::about(mode), &[]),
    };
    view! { <Entry action=mode.name() icon=mode.name() name=modes::name(mode) note to=Route::Run(mode).to_string() is_running=stage.is_some() /> }.into_any()
}

#[component]
fn Entry(
    action: &'static str,
    icon: &'static str,
    name: Phrase,
    note: String,
    to: String,
    #[prop(optional)] is_running: bool,
) -> impl IntoView {
    view! {
        <a class="button" data-action=action data-running=is_running.then_some("") href=to>
            <Icon name=icon />
            <Caption name=use_store().fill(name, &[]) note />
        </a>
    }
    .into_any()
}
