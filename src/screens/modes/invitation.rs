//! A row of the result that leads a visitor on into the rest of the game.

use teratrias_game::text::warm_up as words;
use teratrias_puzzle::{Campaign, StageId};

use crate::screens::prelude::*;

/// After a stage that came by link: the player's next stage, and today's daily while that is uncleared.
#[component]
pub fn SharedInvitation() -> impl IntoView {
    let store = use_store();
    let results = store.results().read_untracked();
    let mut open = (Campaign::ALL.into_iter()).filter(|&it| results.is_unlocked(it));
    let stage = open.find_map(|it| results.progress(it).frontier());
    let today = untrack(|| store.today());
    let has_daily = store.dailies().read_untracked().result(today).is_none();
    (stage.is_some() || has_daily).then(|| view! { <Row line=words::MORE_ROOMS stage has_daily /> })
}

/// After a daily: stage 1, for a player who has not begun the campaign.
#[component]
pub fn DailyInvitation() -> impl IntoView {
    let results = use_store().results().read_untracked();
    let first = Campaign::Classic.stages().next();
    let stage = first.filter(|&it| results.record(it).is_none());
    stage.map(|_| view! { <Row line=words::CAMPAIGN_WAITS stage has_daily=false /> })
}

#[component]
fn Row(line: Phrase, stage: Option<StageId>, has_daily: bool) -> impl IntoView {
    let store = use_store();
    let link = move |stage| {
        let label = text::stage_label(stage, store.language());
        view! { <a class="button" data-action="next-stage" href=Route::Stage(stage).to_string()>{label}</a> }
    };
    view! {
        <div class="invitation">
            <p>{store.say(line)}</p>
            {stage.map(link)}
            {has_daily.then(|| view! { <Link action="daily" label=words::TODAYS_DAILY to=Route::Daily(None) /> })}
        </div>
    }
}
