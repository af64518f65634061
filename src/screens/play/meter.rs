//! What a run lives on: the reserve of Endless, or the clock of Time Attack.

use leptos::prelude::*;
use teratrias_game::modes::{Millis, Mode, SKIP_COST, Stock, time_bonus};
use teratrias_puzzle::Medal;

use crate::live;
use crate::mood::Mood;
use crate::store::{Runner, Session, Store};
use crate::text::dates::{clock, seconds};
use crate::text::{self, modes};
use crate::widgets::{icon, medal, unseen};

/// From here down the clock is red.
const LITTLE_TIME: Millis = 20_000;

pub fn meter(store: Store, session: Session, runner: Runner) -> AnyView {
    let stock = move || runner.with_trial(|trial| trial.stock);
    let reading = live::text(move || match stock() {
        Some(Stock::Reserve(reserve)) => text::points(reserve),
        Some(Stock::Time(time)) => clock(time),
        None => String::new(),
    });
    let class = live::text(move || {
        let is_low = match stock() {
            Some(Stock::Reserve(reserve)) => {
                Mood::of_reserve(reserve) != Mood::Hopeful || session.is_overdrawn()
            }
            Some(Stock::Time(time)) => time <= LITTLE_TIME,
            None => false,
        };
        if is_low { "meter low" } else { "meter" }
    });
    let (label, role) = match runner.mode {
        Mode::Endless => (modes::RESERVE, None),
        Mode::TimeAttack => (modes::TIME, Some("timer")),
    };
    view! {
        <div class=class role=role>
            <span class="eyebrow">{store.say(label)}</span>
            <b data-meter="">{reading}</b>
        </div>
    }
    .into_any()
}

pub fn skip(store: Store, session: Session) -> AnyView {
    let name = store.say(modes::SKIP);
    view! {
        <button class="button plain skip" data-action="skip" title=name aria-keyshortcuts="N" on:click=move |_| session.skip()>
            {icon("skip")} {unseen(name)}
            <small>{store.fill(modes::MINUS_SECONDS, &[&seconds(SKIP_COST)])}</small>
        </button>
    }
    .into_any()
}

/// All the result that a stage of Time Attack has time for.
pub fn bonus(store: Store, earned: Medal) -> AnyView {
    let words = store.fill(modes::PLUS_SECONDS, &[&seconds(time_bonus(earned))]);
    view! { <p class="bonus card" role="status">{medal(store, earned)} {words}</p> }.into_any()
}
