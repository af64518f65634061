//! A set's own page: its rules, its total and its stages.

use teratrias_game::sets::SetProgress;
use teratrias_game::text::set_play as words;

use super::OpenSet;
use super::cards::{CardState, Count, StageCard};
use super::summary::{Fault, SetHead, SetSummary, Tally};
use crate::screens::prelude::*;

const SHARE: DialogId = DialogId("share-set");

/// `fault` says what else the link asked for, and why that is not shown.
#[component]
pub fn SetPage(open: OpenSet, fault: Option<String>) -> impl IntoView {
    let (store, set) = (use_store(), open.set());
    let next = Memo::new(move |_| {
        store.bookmark();
        let progress = open.progress.read();
        store.with_save_store(|it| it.stage_to_continue(&progress))
    });
    let cards = move || {
        let (progress, next) = (open.progress.get(), next.get());
        let card = |index| own_card(open, &progress, index, next == Some(index));
        (0..progress.stages().len()).map(card).collect_view()
    };
    let heading = words::title(&set, store.language());
    view! {
        <main class="page set-page">
            <SetHead heading />
            {fault.map(|text| view! { <Fault text /> })}
            <div class="set-body">
                <SetSummary open>
                    <Rules open />
                    {move || view! { <Tally open runs=open.progress.read().runs() /> }}
                    <Keyed key=move || next.get() let:next><Actions open next /></Keyed>
                </SetSummary>
                <ol class="set-cards">{cards}</ol>
            </div>
        </main>
        <ShareSetDialog id=SHARE links=Signal::derive(move || Some(open.links())) />
    }
}

#[component]
fn Rules(open: OpenSet) -> impl IntoView {
    let (store, set) = (use_store(), open.set());
    let (count, [counting, hints]) = (set.stages().len(), words::rules(set.rules()));
    let size = match count {
        1 => words::ONE_STAGE,
        _ => words::ANY_ORDER,
    };
    let mut leading = set.stages().iter().rev().skip(1);
    let is_hunt = open.has_notes_in_order() && leading.any(|level| level.debriefing.is_some());
    let rules = [
        Some(("stages", size)),
        Some(("flag", counting)),
        Some(("hint", hints)),
        is_hunt.then_some(("report", words::NOTES_IN_ORDER)),
    ];
    let rule = |(name, words)| view! { <li><Icon name /> {store.fill(words, &[&count])}</li> };
    view! { <ul class="set-rules">{rules.into_iter().flatten().map(rule).collect_view()}</ul> }
}

/// Play leads until the set is finished, and then Share does.
#[component]
fn Actions(open: OpenSet, next: Option<usize>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let play = next.map(|index| {
        let label = match index {
            0 if open.progress.read().cleared() == 0 => store.fill(words::BEGIN, &[]),
            _ => store.fill(words::CONTINUE_AT, &[&(index + 1)]),
        };
        view! { <a class="button strong" data-action="play-set" href=open.stage_address(index)><Icon name="play" /> {label}</a> }
    });
    let (label, look) = match next {
        Some(_) if open.progress.read().cleared() == 0 => (words::SHARE, Look::Normal),
        // A player who stops early sends results too.
        Some(_) => (words::SEND_RESULTS, Look::Normal),
        None => (words::SEND_RESULTS, Look::Strong),
    };
    // The table tells par.
    let has_table = !open.is_blind() && open.has_table();
    view! {
        <div class="buttons">
            {play}
            <Button action="open-share" label icon="share" look on_press=move || navigation.open_dialog(SHARE) />
            {has_table.then(|| view! { <Button action="table" label=words::TABLE icon="challenge" on_press=move || open.open_table(navigation) /> })}
        </div>
    }
}

fn own_card(open: OpenSet, progress: &SetProgress, index: usize, is_next: bool) -> AnyView {
    let store = use_store();
    let (counted, best) = (progress.run(index), progress.best(index));
    let (state, remarks) = match (counted, best) {
        (Some(counted), _) => {
            let par = (progress.par(index)).map(|par| store.fill(words::PAR, &[&par]));
            let later = (best.map(|best| best.run.moves()))
                .filter(|&moves| moves < counted.run.moves())
                .map(|moves| store.fill(words::LATER_BEST, &[&moves]));
            let remarks = Vec::from_iter(par.into_iter().chain(later));
            (CardState::Cleared, remarks.join(" · "))
        }
        (None, Some(_)) => (CardState::ToHandIn, store.fill(words::TO_HAND_IN, &[])),
        (None, None) if is_next => (CardState::Open, store.fill(words::UP_NEXT, &[])),
        (None, None) => (CardState::Open, store.fill(words::NOT_CLEARED, &[])),
    };
    let (clear, medal) = (counted.or(best).cloned(), progress.medal(index));
    let note = counted.and_then(|_| revealed_note(open, index));
    view! {
        <StageCard open index state is_next medal note>
            {clear.map(|clear| view! { <Count clear /> })} <span>{remarks}</span>
        </StageCard>
    }
    .into_any()
}

/// The note of a stage that is cleared, or what it still waits for.
fn revealed_note(open: OpenSet, index: usize) -> Option<AnyView> {
    let (store, set) = (use_store(), open.set());
    let note = set.stages().get(index)?.debriefing.as_ref()?;
    Some(match open.sealed_by(index) {
        Some(earlier) => {
            let words = store.fill(words::NOTE_SEALED, &[&(earlier + 1)]);
            view! { <p class="set-note sealed"><Icon name="lock" /> {words}</p> }.into_any()
        }
        None => {
            let note = note.get(store.language()).to_owned();
            view! { <p class="set-note" dir="auto" translate="yes">{note}</p> }.into_any()
        }
    })
}
