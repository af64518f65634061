//! An ending, with the subject's report.

use leptos::prelude::*;
use teratrias_puzzle::{Campaign, Ending, Points, Progress, StageId, StageResult, Target};

use super::dead_end::Obstacle;
use super::stages::campaign_link;
use crate::mood::Mood;
use crate::route::Route;
use crate::store::Store;
use crate::text::{self, endings, ui};
use crate::widgets::{award, backup_offer, home, page_head, portrait, sign, unseen};

/// The stages that a bad ending recommends.
const RECOMMENDED: usize = 3;

/// One line of the report.
struct Line {
    stage: StageId,
    title: String,
    target: Target,
    result: StageResult,
}

impl Line {
    /// What a clear at par would add to the total.
    fn recoverable(&self) -> Points {
        self.target
            .score(self.target.par)
            .saturating_sub(self.result.points)
    }
}

pub fn ending(store: Store, progress: &Progress) -> Result<AnyView, Obstacle> {
    let campaign = progress.campaign();
    let Some(ending) = progress.ending() else {
        return Err(Obstacle::Unplayed(
            progress.frontier().unwrap_or(StageId::first(campaign)),
        ));
    };
    let line = |stage| {
        let level = teratrias_stages::level(stage)?;
        let title = text::title(&level, store.language());
        Some(Line {
            stage,
            title,
            target: level.target()?,
            result: progress.result(stage)?,
        })
    };
    let lines: Vec<_> = campaign.stages().filter_map(line).collect();
    let story = endings::story(campaign, ending);
    let (name, mood, sequel) = match ending {
        Ending::Happy => (
            "happy",
            Mood::Delighted,
            (campaign == Campaign::Classic).then(|| invitation(store)),
        ),
        Ending::Bad => (
            "bad",
            Mood::Cold,
            Some(mending(store, &lines, progress.total())),
        ),
    };
    let paragraphs = (0..)
        .zip(story.paragraphs)
        .map(|(order, &paragraph): (u8, _)| {
            view! { <p style=("--order", order.to_string())>{store.say(paragraph)}</p> }
        });
    let screen = view! {
        <main class="page narrow" data-ending=name>
            {page_head(store, story.kind, campaign_link(campaign), Route::Stages(campaign))}
            <div class="ending-head">{portrait(mood)} <h2>{store.say(story.headline)}</h2></div>
            <div class="letter">{paragraphs.collect_view()}</div>
            {sequel}
            {report(store, &lines, progress.total(), ending)}
            {backup_offer(store)}
            {home().link(store, Route::Title)}
        </main>
    };
    Ok(screen.into_any())
}

fn invitation(store: Store) -> AnyView {
    campaign_link(Campaign::Ex)
        .strong()
        .link(store, Route::Stages(Campaign::Ex))
}

/// The stages with the most to give back, best first.
fn most_recoverable(lines: &[Line]) -> Vec<&Line> {
    let mut chosen: Vec<&Line> = Vec::new();
    for line in lines.iter().filter(|line| line.recoverable() > 0) {
        let place = chosen.partition_point(|other| other.recoverable() >= line.recoverable());
        chosen.insert(place, line);
    }
    chosen.truncate(RECOMMENDED);
    chosen
}

fn mending(store: Store, lines: &[Line], total: Points) -> AnyView {
    let links = most_recoverable(lines).into_iter().map(|line| {
        view! {
            <a class="button" data-action="mend" data-mend=line.stage.to_string() href=Route::Stage(line.stage).to_string()>
                <span>{format!("{:02} {}", line.stage.number(), line.title)}</span>
                <span data-sign="plus">{store.fill(ui::UP_TO, &[&text::signed(line.recoverable())])}</span>
            </a>
        }
    });
    view! {
        <section class="mend stack">
            <h2>{store.say(ui::MEND)}</h2>
            <p class="note">{store.fill(ui::MEND_NOTE, &[&total.unsigned_abs()])}</p>
            {links.collect_view()}
        </section>
    }
    .into_any()
}

fn report(store: Store, lines: &[Line], total: Points, ending: Ending) -> AnyView {
    let rows = lines.iter().map(|Line { stage, title, target, result }| {
        let assisted = result.clear.is_some_and(|clear| clear.assisted);
        view! {
            <tr>
                <th scope="row">
                    <b>{format!("{:02}", stage.number())}</b>
                    {if assisted { format!("{title} ({})", store.say(ui::ASSISTED)) } else { title.clone() }}
                </th>
                <td>{result.clear.map_or("–".to_owned(), |clear| clear.moves.to_string())}</td>
                <td>{target.par.to_string()}</td>
                <td data-sign=sign(result.points)>{text::signed(result.points)}</td>
                <td>{award(store, *result)}</td>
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
            <p class="stamp" data-sign=sign(total)>{store.say(verdict)}</p>
            <table>
                <thead><tr>{Vec::from(columns)} <th scope="col">{unseen(store.say(ui::MEDAL))}</th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="3">{store.say(ui::TOTAL)}</th>
                        <td data-sign=sign(total)>{text::signed(total)}</td>
                        <td></td>
                    </tr>
                </tfoot>
            </table>
        </section>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_ending_recommends_the_stages_with_most_to_gain() {
        let target = Target {
            par: 10,
            budget: 14,
        };
        let lines: Vec<_> = (Campaign::Classic.stages().zip([10, 12, 99, 11, 20]))
            .map(|(stage, moves)| Line {
                stage,
                title: String::new(),
                target,
                result: StageResult::cleared(target, moves, false),
            })
            .collect();
        let advice = |lines| -> Vec<_> {
            most_recoverable(lines)
                .iter()
                .map(|line| (line.stage.number(), line.recoverable()))
                .collect()
        };
        assert_eq!(advice(&lines), [(3, 18), (5, 10), (2, 2)]);
        assert_eq!(advice(&lines[..2]), [(2, 2)]);
    }
}
