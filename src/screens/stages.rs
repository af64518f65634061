//! Stage select: the total, the medals and every room in miniature.

use teratrias_game::picture::{medal_name, sign_name};
use teratrias_game::text::{remarks, wings};
use teratrias_game::wing::Wing;
use teratrias_puzzle::{Campaign, Medal, Progress, STAGES_PER_CAMPAIGN, Scene, StageId};

use super::error::{ErrorPage, Obstacle};
use super::fellows::WaitingRoom;
use crate::screens::prelude::*;

#[component]
pub fn StagesScreen(campaign: Campaign) -> impl IntoView {
    view! { <WhenUnlocked campaign let:progress><StageList progress /></WhenUnlocked> }
}

/// Shows a page about a campaign, anew whenever another tab adds to its progress.
#[component]
pub fn WhenUnlocked<V: IntoView + 'static>(
    campaign: Campaign,
    children: impl Fn(Progress) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let results = use_store().results();
    let progress = Memo::new(move |_| {
        let results = results.read();
        let is_unlocked = results.is_unlocked(campaign);
        is_unlocked.then(|| results.progress(campaign))
    });
    view! {
        <Keyed key=move || progress.get() let:progress>
            {match progress {
                Some(progress) => children(progress).into_any(),
                None => view! { <ErrorPage obstacle=Obstacle::Locked /> }.into_any(),
            }}
        </Keyed>
    }
}

/// A link to a campaign's stage select.
#[component]
pub fn CampaignLink(
    campaign: Campaign,
    #[prop(default = "stages")] icon: &'static str,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let action = match campaign {
        Campaign::Classic => "stages",
        Campaign::Ex => "stages-ex",
    };
    view! { <Link action label=heading(campaign) icon look to=Route::Stages(campaign) /> }
}

fn heading(campaign: Campaign) -> Phrase {
    match campaign {
        Campaign::Classic => ui::STAGES,
        Campaign::Ex => ui::EX_STAGES,
    }
}

#[component]
fn StageList(progress: Progress) -> impl IntoView {
    let store = use_store();
    let campaign = progress.campaign();
    use_navigation().keep_scroll(Route::Stages(campaign));
    let wings =
        Wing::all_in(campaign).map(|wing| view! { <WingStages wing progress=progress.clone() /> });
    let others = Campaign::ALL
        .into_iter()
        .filter(|&other| other != campaign && store.results().read_untracked().is_unlocked(other));
    view! {
        <main class="page">
            <PageHead heading=heading(campaign) />
            <Totals progress=progress.clone() />
            <WaitingRoom progress=progress.clone() />
            <div class="wings">{wings}</div>
            {others.map(|campaign| view! { <CampaignLink campaign /> }).collect_view()}
        </main>
    }
}

/// A wing's picture and name, over its stages.
#[component]
fn WingStages(wing: Wing, progress: Progress) -> impl IntoView {
    let store = use_store();
    let stages = progress
        .campaign()
        .stages()
        .filter(|&stage| Wing::of_stage(stage) == wing);
    let stages: Vec<_> = stages.collect();
    let mut tiers: Vec<_> = stages.iter().map(|&stage| store.say(tier(stage))).collect();
    tiers.dedup();
    view! {
        <section class="wing" data-wing=wing.name()>
            <header>
                <h2>{store.say(wings::name(wing))}</h2>
                <p>{tiers.join(" · ")}</p>
            </header>
            <ol>{stages.into_iter().map(|stage| view! { <StageCard stage progress=progress.clone() /> }).collect_view()}</ol>
        </section>
    }
}

/// The half of its campaign that a stage is in.
fn tier(stage: StageId) -> Phrase {
    let is_early = stage.number() <= STAGES_PER_CAMPAIGN / 2;
    match (stage.campaign(), is_early) {
        (Campaign::Classic, true) => ui::BASIC,
        (Campaign::Classic, false) => ui::ADVANCED,
        (Campaign::Ex, true) => ui::EVENING_SHIFT,
        (Campaign::Ex, false) => ui::NIGHT_SHIFT,
    }
}

#[component]
fn Totals(progress: Progress) -> impl IntoView {
    let (campaign, total) = (progress.campaign(), progress.total());
    let results = campaign.stages().map_while(|stage| progress.result(stage));
    let counted: Vec<_> = results.collect();
    let (played, mood) = (counted.len(), Mood::of(total));
    let medals = [Medal::Gold, Medal::Silver, Medal::Bronze].map(|medal| {
        let clears = counted.iter().filter_map(|result| result.clear);
        let earned = clears.filter(|clear| clear.medal == medal);
        view! { <MedalPicture medal /> {earned.count().to_string()} }
    });
    view! {
        <section class="standing card">
            <Speech mood line=use_store().say(remarks::standing(played, mood)) />
            <dl class="figures">
                <Figure label=ui::TOTAL><span data-total=total.to_string() data-sign=sign_name(total)>{text::signed(total)}</span></Figure>
                <Figure label=ui::PLAYED>{played.to_string()} <small>{format!("/{STAGES_PER_CAMPAIGN}")}</small></Figure>
                <Figure label=ui::MEDALS>{medals}</Figure>
            </dl>
            {progress.ending().map(|_| view! {
                <Link action="ending" label=ui::READ_REPORT icon="report" look=Look::Strong to=Route::Ending(campaign) />
            })}
        </section>
    }
}

#[component]
fn StageCard(stage: StageId, progress: Progress) -> impl IntoView {
    let store = use_store();
    let level = teratrias_stages::level(stage)?;
    let (result, is_open) = (progress.result(stage), progress.is_open(stage));
    let (clear, start) = (result.and_then(|result| result.clear), level.board.start());
    let state = match result {
        _ if !is_open => "locked",
        None => "open",
        Some(_) if clear.is_some() => "cleared",
        Some(_) => "given-up",
    };
    let mark = match result {
        _ if !is_open => {
            view! { <Icon name="lock" /> <ScreenReaderText text=store.say(ui::LOCKED) /> }
                .into_any()
        }
        None => view! { <Icon name="play" /> }.into_any(),
        Some(result) => view! { <SignedPoints points=result.points /> <Award result /> }.into_any(),
    };
    let is_assisted = clear.is_some_and(|clear| clear.assisted);
    let footnote = match result.map(|result| text::signed(result.points)) {
        Some(points) if !is_open => Some(format!("{} {points}", store.say(ui::PREVIEW))),
        _ => is_assisted.then(|| store.fill(ui::ASSISTED, &[])),
    };
    Some(view! {
        <li>
            <a
                class="stage card"
                href=Route::Stage(stage).to_string()
                data-stage=stage.to_string()
                data-state=state
                data-medal=clear.map(|clear| medal_name(clear.medal))
            >
                <div class="stage-head"><span>{format!("{:02}", stage.number())}</span> {mark}</div>
                <div class="stage-map">
                    <Thumbnail terrain=start.terrain_layer().clone() items=start.item_layer().clone() player=Some(start.player()) />
                </div>
                <div class="stage-name">
                    {text::title(&level, store.language())}
                    {footnote.map(|footnote| view! { <small>{footnote}</small> })}
                </div>
            </a>
        </li>
    })
}
