//! An ending, with the subject's report.

use teratrias_game::campaign::{ReportLine, most_recoverable, report};
use teratrias_game::picture::sign_name;
use teratrias_game::text::endings;
use teratrias_puzzle::{Campaign, Ending, Points, Progress, StageId};
use teratrias_save::Slot;

use super::error::{ErrorPage, Obstacle};
use super::fellows::Farewells;
use super::stages::{CampaignLink, WhenUnlocked};
use crate::platform::dom::effect;
use crate::screens::prelude::*;

#[component]
pub fn EndingScreen(campaign: Campaign) -> impl IntoView {
    view! {
        <WhenUnlocked campaign let:progress>
            {match progress.ending() {
                Some(ending) => view! { <Story progress ending /> }.into_any(),
                None => {
                    let stage = progress.frontier().unwrap_or(StageId::first(campaign));
                    view! { <ErrorPage obstacle=Obstacle::Unplayed(stage) /> }.into_any()
                }
            }}
        </WhenUnlocked>
    }
}

#[component]
fn Story(progress: Progress, ending: Ending) -> impl IntoView {
    let store = use_store();
    let (campaign, total, lines) = (progress.campaign(), progress.total(), report(&progress));
    let story = endings::story(campaign, ending);
    let (name, mood) = match ending {
        Ending::Happy => ("happy", Mood::Delighted),
        Ending::Bad => ("bad", Mood::Cold),
    };
    let paragraphs = story.paragraphs.iter().enumerate();
    let paragraphs = paragraphs.map(|(order, &paragraph)| {
        view! { <p style=("--order", order.to_string())>{store.say(paragraph)}</p> }
    });
    if ending == Ending::Bad {
        // Each mended stage leads back to the list of those to mend.
        use_navigation().keep_scroll(Route::Ending(campaign));
    }
    // The title leads here until the ending has been read.
    if store.bookmark() == Some(Slot::of_ending(campaign)) {
        effect(move || store.update(|save| save.bookmark = None));
    }
    let opens_ex = ending == Ending::Happy && campaign == Campaign::Classic;
    view! {
        <main class="page narrow" data-ending=name>
            <PageHead heading=story.kind><CampaignLink campaign icon="back" look=Look::IconOnly /></PageHead>
            <div class="ending-head"><Portrait mood /> <h2>{store.say(story.headline)}</h2></div>
            <div class="letter">{paragraphs.collect_view()}</div>
            <Farewells progress />
            {opens_ex.then(|| view! { <CampaignLink campaign=Campaign::Ex look=Look::Strong /> })}
            {(ending == Ending::Bad).then(|| view! { <Recommendations lines=most_recoverable(lines.clone()) total /> })}
            <Report lines total ending />
            <BackupOffer />
            <HomeLink />
        </main>
    }
}

#[component]
fn Recommendations(lines: Vec<ReportLine>, total: Points) -> impl IntoView {
    let store = use_store();
    let links = lines.iter().map(|line| view! {
        <a class="button" data-action="mend" data-mend=line.stage.to_string() href=Route::Stage(line.stage).to_string()>
            <span>{format!("{:02} {}", line.stage.number(), text::title(&line.level, store.language()))}</span>
            <span data-sign="plus">{store.fill(ui::UP_TO, &[&text::signed(line.recoverable())])}</span>
        </a>
    });
    view! {
        <section class="mend stack">
            <h2>{store.say(ui::MEND)}</h2>
            <p class="note">{store.fill(ui::MEND_NOTE, &[&total.unsigned_abs()])}</p>
            {links.collect_view()}
        </section>
    }
}

#[component]
fn Report(lines: Vec<ReportLine>, total: Points, ending: Ending) -> impl IntoView {
    let store = use_store();
    let rows = lines.into_iter().map(|ReportLine { stage, level, target, result }| {
        let assisted = result.clear.filter(|clear| clear.assisted).map(|_| format!(" ({})", store.say(ui::ASSISTED)));
        let par = store.results().read_untracked().par_played(stage).unwrap_or(target.par);
        view! {
            <tr>
                <th scope="row"><b>{format!("{:02}", stage.number())}</b> {text::title(&level, store.language())} {assisted}</th>
                <td>{result.clear.map_or("–".to_owned(), |clear| clear.moves.to_string())}</td>
                <td>{par.to_string()}</td>
                <td data-sign=sign_name(result.points)>{text::signed(result.points)}</td>
                <td><Award result /></td>
            </tr>
        }
    });
    let columns = [ui::STAGE, ui::MOVES, ui::PAR, ui::SCORE]
        .map(|name| view! { <th class="eyebrow" scope="col">{store.say(name)}</th> });
    let verdict = match ending {
        Ending::Happy => ui::PASSED,
        Ending::Bad => ui::FAILED,
    };
    view! {
        <section class="report card">
            <h2>{store.say(ui::REPORT)}</h2>
            <p class="stamp" data-sign=sign_name(total)>{store.say(verdict)}</p>
            <table>
                <thead><tr>{columns} <th scope="col"><ScreenReaderText text=store.say(ui::MEDAL) /></th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="3">{store.say(ui::TOTAL)}</th>
                        <td data-sign=sign_name(total)>{text::signed(total)}</td>
                        <td></td>
                    </tr>
                </tfoot>
            </table>
        </section>
    }
}
