//! Before a run and after one: the rules or the result, the records, and the way in.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::modes::{Log, Mode, Stock, Tally, Trial};
use teratrias_puzzle::Campaign;

use crate::browser::{self, happened_in, on_window};
use crate::live;
use crate::mood::Mood;
use crate::route::Route;
use crate::store::{Runner, Store};
use crate::text::{self, Phrase, modes};
use crate::widgets::{Control, backup_offer, figure, home, icon, page_head, share, speech};

/// A run can end in the middle of a flurry of presses, which must not begin the next.
const BREATHER: Duration = Duration::from_millis(800);

pub fn lobby(store: Store, runner: Runner, has_just_ended: bool, start: Callback<()>) -> AnyView {
    let mode = runner.mode;
    let is_deaf = RwSignal::new(has_just_ended);
    set_timeout(move || _ = is_deaf.try_set(false), BREATHER);
    on_window(ev::keydown, move |event| {
        if matches!(event.key().as_str(), " " | "Enter")
            && !happened_in(&event, "a, button, textarea")
        {
            event.prevent_default();
            if !event.repeat() && !is_deaf.get_untracked() {
                start.run(());
            }
        }
    });

    let has_ex = store.with_save(|save| save.is_unlocked(Campaign::Ex));
    let ended = runner.with_trial(Trial::clone).filter(|_| has_just_ended);
    let (card, verb) = match &ended {
        Some(trial) => (result(store, trial), modes::AGAIN),
        None => (rules(store, mode), modes::START),
    };
    let shows_last = ended.is_none();
    let is_milestone = ended.as_ref().is_some_and(Trial::is_record);
    view! {
        <main class="page narrow lobby" data-lobby=mode.name() data-deaf=live::text(move || is_deaf.get())>
            {page_head(store, modes::name(mode), home(), Route::Title)}
            {card}
            {has_ex.then(|| sets(store, runner))}
            {Control::new("start", verb).icon("play").strong().button(store, move || start.run(()))}
            {store.with_save(|save| records(store, save.log(mode), has_ex, shows_last))}
            {is_milestone.then(|| backup_offer(store))}
        </main>
    }
    .into_any()
}

fn rules(store: Store, mode: Mode) -> AnyView {
    let rules = modes::rules(mode, store.language()).map(|rule| view! { <li>{rule}</li> });
    view! {
        <section class="card">
            {speech(store, Mood::Hopeful, store.fill(modes::welcome(mode), &[]))}
            <ul class="rules">{Vec::from(rules)}</ul>
        </section>
    }
    .into_any()
}

fn result(store: Store, trial: &Trial) -> AnyView {
    let (mood, farewell) = modes::farewell(trial);
    let (label, reading) = match trial.stock {
        Stock::Reserve(reserve) => (modes::RESERVE, text::points(reserve)),
        Stock::Time(_) => (modes::SKIPPED, trial.skipped.to_string()),
    };
    let record = (trial.is_record()).then(
        || view! { <span class="badge" data-record="">{store.say(modes::NEW_RECORD)}</span> },
    );
    view! {
        <section class="card" data-cleared=trial.tally.cleared.to_string()>
            <div class="verdict" role="status">
                {icon(trial.mode().name())}
                <h2>{store.say(modes::verdict(trial))}</h2>
                {record}
            </div>
            <dl class="figures">
                {figure(store.say(modes::CLEARED), trial.tally.cleared.to_string())}
                {figure(store.say(modes::AT_PAR), trial.tally.at_par.to_string())}
                {figure(store.say(label), reading)}
            </dl>
            {speech(store, mood, store.fill(farewell, &[]))}
            {share_run(store, modes::SHARE, trial)}
        </section>
    }
    .into_any()
}

fn share_run(store: Store, label: Phrase, trial: &Trial) -> AnyView {
    let link = browser::link_to(Route::Trial(trial.mode()));
    let text = format!("{}\n{link}", modes::boast(trial, store.language()));
    share(store, label, text)
}

fn sets(store: Store, runner: Runner) -> AnyView {
    let choices = Campaign::ALL.map(|set| {
        view! {
            <button
                data-action="set"
                data-value=set.name()
                aria-pressed=live::text(move || runner.set.get() == set)
                on:click=move |_| runner.set.set(set)
            >
                {store.say(modes::set(set))}
            </button>
        }
    });
    view! {
        <div class="choices card" role="group" aria-label=store.say(modes::SET)>{Vec::from(choices)}</div>
    }
    .into_any()
}

fn records(store: Store, log: &Log, has_ex: bool, shows_last: bool) -> Option<AnyView> {
    let last = Some(log.trial.as_ref()?).filter(|_| shows_last);
    let entry = |name: &'static str, label: String, tally: Tally| {
        view! {
            <div data-best=name>
                <dt class="eyebrow">{label}</dt>
                <dd>{tally.cleared.to_string()} <small>{store.fill(modes::AT_PAR_N, &[&tally.at_par])}</small></dd>
            </div>
        }
        .into_any()
    };
    let mut entries = Vec::new();
    for set in Campaign::ALL.into_iter().take(if has_ex { 2 } else { 1 }) {
        let label = if has_ex { modes::BEST_IN } else { modes::BEST };
        let label = store.fill(label, &[&store.say(modes::set(set))]);
        entries.push(entry(set.name(), label, log.record(set)));
    }
    entries.push(match last {
        Some(trial) => entry("last", store.fill(modes::LAST_RUN, &[]), trial.tally),
        None => figure(store.say(modes::RUNS), log.trials.to_string()),
    });
    let card = view! {
        <section class="card records">
            <dl class="figures">{entries}</dl>
            {last.map(|trial| share_run(store, modes::SHARE_LAST, trial))}
        </section>
    };
    Some(card.into_any())
}
