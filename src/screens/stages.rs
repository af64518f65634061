//! Stage select: the total, the medals and every room in miniature.

use leptos::prelude::*;
use teratrias_puzzle::{Campaign, Medal, Progress, STAGES_PER_CAMPAIGN, StageId};

use crate::board::Thumbnail;
use crate::mood::Mood;
use crate::route::Route;
use crate::store::Store;
use crate::text::{self, Phrase, remarks, ui};
use crate::widgets::{
    Control, award, figure, home, icon, medal, medal_name, page_head, sign, speech, unseen,
};

fn heading(campaign: Campaign) -> Phrase {
    match campaign {
        Campaign::Classic => ui::STAGES,
        Campaign::Ex => ui::EX_STAGES,
    }
}

/// A link to a campaign's stage select.
pub fn campaign_link(campaign: Campaign) -> Control {
    let action = match campaign {
        Campaign::Classic => "stages",
        Campaign::Ex => "stages-ex",
    };
    Control::new(action, heading(campaign)).icon("stages")
}

pub fn stages(store: Store, progress: &Progress) -> AnyView {
    let campaign = progress.campaign();
    let all: Vec<_> = campaign.stages().collect();
    let (basic, advanced) = all.split_at(all.len() / 2);
    let (first_half, second_half) = match campaign {
        Campaign::Classic => (ui::BASIC, ui::ADVANCED),
        Campaign::Ex => (ui::EVENING_SHIFT, ui::NIGHT_SHIFT),
    };
    let tier = |name, stages: &[StageId]| {
        view! {
            <section class="tier">
                <h2 class="eyebrow">{store.say(name)}</h2>
                <ol>{stages.iter().filter_map(|&stage| entry(store, progress, stage)).collect_view()}</ol>
            </section>
        }
    };
    let others = (Campaign::ALL.into_iter())
        .filter(|&other| other != campaign && store.with_save(|save| save.is_unlocked(other)))
        .map(|other| campaign_link(other).link(store, Route::Stages(other)));
    view! {
        <main class="page">
            {page_head(store, heading(campaign), home(), Route::Title)}
            {standing(store, progress)}
            <div class="tiers">{tier(first_half, basic)} {tier(second_half, advanced)}</div>
            {others.collect_view()}
        </main>
    }
    .into_any()
}

fn standing(store: Store, progress: &Progress) -> AnyView {
    let campaign = progress.campaign();
    let counted: Vec<_> = campaign
        .stages()
        .map_while(|stage| progress.result(stage))
        .collect();
    let tally = |kind| {
        let earned = counted.iter().filter_map(|result| result.clear);
        (
            medal(store, kind),
            earned
                .filter(|clear| clear.medal == kind)
                .count()
                .to_string(),
        )
    };
    let total = progress.total();
    let mood = Mood::of(total);
    let report = Control::new("ending", ui::READ_REPORT)
        .icon("report")
        .strong();
    view! {
        <section class="standing card">
            {speech(store, mood, store.say(remarks::standing(counted.len(), mood)).to_owned())}
            <dl class="figures">
                {figure(store.say(ui::TOTAL), view! { <span data-total=total.to_string() data-sign=sign(total)>{text::signed(total)}</span> })}
                {figure(store.say(ui::PLAYED), (counted.len().to_string(), view! { <small>{format!("/{STAGES_PER_CAMPAIGN}")}</small> }))}
                {figure(store.say(ui::MEDALS), Vec::from([Medal::Gold, Medal::Silver, Medal::Bronze].map(tally)))}
            </dl>
            {progress.ending().map(|_| report.link(store, Route::Ending(campaign)))}
        </section>
    }
    .into_any()
}

fn entry(store: Store, progress: &Progress, stage: StageId) -> Option<AnyView> {
    let level = teratrias_stages::level(stage)?;
    let (result, is_open) = (progress.result(stage), progress.is_open(stage));
    let clear = result.and_then(|result| result.clear);
    let (state, mark) = match result {
        _ if !is_open => (
            "locked",
            (icon("lock"), unseen(store.say(ui::LOCKED))).into_any(),
        ),
        None => ("open", icon("play")),
        Some(result) => {
            let points =
                view! { <span data-sign=sign(result.points)>{text::signed(result.points)}</span> };
            (
                if clear.is_some() {
                    "cleared"
                } else {
                    "given-up"
                },
                (points, award(store, result)).into_any(),
            )
        }
    };
    let footnote = match result {
        Some(result) if !is_open => Some(format!(
            "{} {}",
            store.say(ui::PRACTICE),
            text::signed(result.points)
        )),
        _ => clear
            .filter(|clear| clear.assisted)
            .map(|_| store.say(ui::ASSISTED).to_owned()),
    };
    let entry = view! {
        <li>
            <a
                class="stage card"
                href=Route::Stage(stage).to_string()
                data-stage=stage.to_string()
                data-state=state
                data-medal=clear.map(|clear| medal_name(clear.medal))
            >
                <div class="stage-head"><span>{format!("{:02}", stage.number())}</span> {mark}</div>
                <div class="stage-map"><Thumbnail state=level.board.start().clone() /></div>
                <div class="stage-name">
                    {text::title(&level, store.language())}
                    {footnote.map(|footnote| view! { <small>{footnote}</small> })}
                </div>
            </a>
        </li>
    };
    Some(entry.into_any())
}
