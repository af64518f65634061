//! One player's results on a set, as they came by link.

use teratrias_game::text::set_play as words;
use teratrias_puzzle::{MarkedRun, SetResult};

use super::OpenSet;
use super::cards::{CardState, Count, StageCard};
use super::summary::{Fault, SetHead, SetSummary, Tally};
use crate::screens::prelude::*;

#[component]
pub fn ResultPage(open: OpenSet, result: SetResult) -> impl IntoView {
    let store = use_store();
    let is_in_table = open.add_to_table(result.clone());
    let heading = store.fill(words::RESULTS_OF, &[&result.name]);
    let (runs, has_asked) = (StoredValue::new(result.runs), RwSignal::new(false));
    let shows_moves = Memo::new(move |_| has_asked.get() || !open.is_blind());
    let cards = move || {
        let card = |(index, run)| sent_card(open, index, run, shows_moves.get());
        (runs.get_value().into_iter().enumerate().map(card)).collect_view()
    };
    view! {
        <main class="page set-result">
            <SetHead heading />
            {(!is_in_table).then(|| view! { <Fault text=store.fill(words::TABLE_FULL, &[]) /> })}
            <div class="set-body">
                <SetSummary open>
                    <h2 dir="auto">{words::title(&open.set(), store.language())}</h2>
                    <Keyed key=move || shows_moves.get() let:shows_moves>
                        <Tally open runs=runs.get_value() shows_moves />
                        <Actions open is_in_table shows_moves has_asked />
                    </Keyed>
                </SetSummary>
                <ol class="set-cards">{cards}</ol>
            </div>
        </main>
    }
}

/// The table leads, unless it would tell a blind player too much.
#[component]
fn Actions(
    open: OpenSet,
    is_in_table: bool,
    shows_moves: bool,
    has_asked: RwSignal<bool>,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (note, table_look, set_look) = match shows_moves {
        true => (
            is_in_table.then_some(words::IN_TABLE),
            Look::Strong,
            Look::Normal,
        ),
        false => (Some(words::COUNTS_HIDDEN), Look::Normal, Look::Strong),
    };
    let label = match open.progress.read().is_finished() {
        true => words::TO_THE_SET,
        false => words::PLAY_SET,
    };
    let ask = move || {
        has_asked.set(true);
        navigation.restore_focus();
    };
    let table = view! { <Button action="table" label=words::TABLE icon="challenge" look=table_look on_press=move || open.open_table(navigation) /> }.into_any();
    let set = view! { <Button action="open-set" label icon="play" look=set_look on_press=move || navigation.go_to_hash(&open.address()) /> }.into_any();
    let counts = || {
        view! { <Button action="show-counts" label=words::SHOW_COUNTS on_press=ask /> }.into_any()
    };
    let buttons = match shows_moves {
        true => vec![table, set],
        false => vec![set, counts(), table],
    };
    view! {
        {note.map(|note| view! { <p class="note">{store.say(note)}</p> })}
        <div class="buttons">{buttons}</div>
    }
}

fn sent_card(open: OpenSet, index: usize, run: Option<MarkedRun>, shows_moves: bool) -> AnyView {
    let store = use_store();
    let (state, count) = match run {
        Some(clear) if shows_moves => (CardState::Cleared, view! { <Count clear /> }.into_any()),
        Some(_) => (CardState::Cleared, store.say(words::HANDED_IN).into_any()),
        None => (CardState::Open, store.say(words::NOT_CLEARED).into_any()),
    };
    let own = open.progress.read().run(index).map(|own| own.run.moves());
    let own = (own.filter(|_| shows_moves)).map(|moves| store.fill(words::YOURS, &[&moves]));
    view! { <StageCard open index state><span>{count}</span> " " <span>{own}</span></StageCard> }
        .into_any()
}
