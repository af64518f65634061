//! Asks the solver about each stage that came without a proved par, one after another.

use std::collections::HashMap;

use teratrias_coach::Question;
use teratrias_game::editor::Findings;
use teratrias_game::sets::StageKey;
use teratrias_game::text::editor as words;

use super::state::SetEditor;
use crate::platform::coach::Query;
use crate::screens::prelude::*;

#[derive(Clone, Copy)]
pub struct Checks {
    state: SetEditor,
    /// What the solver said as it stopped.
    verdicts: RwSignal<HashMap<StageKey, Phrase>>,
}

pub fn use_checks() -> Checks {
    expect_context()
}

impl Checks {
    pub fn open(state: SetEditor) -> Self {
        let (coach, verdicts) = (state.store.coach, RwSignal::new(HashMap::new()));
        // Finding a route for every stage comes before shortening any.
        let next = Memo::new(move |_| {
            let (keys, draft) = (state.keys.get(), state.draft.read());
            let open = (keys.into_iter().zip(draft.stages()))
                .filter(|(_, level)| level.solution.is_none() || level.par.is_none())
                .filter(|(key, _)| !verdicts.read().contains_key(key));
            let next = open.min_by_key(|(_, level)| level.solution.is_some());
            next.map(|(key, level)| (key, level.board.clone()))
        });
        Effect::new(move || {
            let Some((key, board)) = next.get() else {
                return coach.cancel();
            };
            let findings = Findings::new(board.clone());
            coach.ask(Query::new(Question::Par, board), move |advice| {
                let mut findings = findings.clone();
                findings.hear(advice);
                state.change(|draft| draft.hear(key, &findings.par));
                if findings.par.is_final() {
                    verdicts.write().insert(key, findings.before_sharing());
                }
            });
        });
        on_cleanup(move || coach.release());
        Self { state, verdicts }
    }

    /// What the maker should know of a stage, unless it is known to be clearable.
    pub fn doubt(self, stage: StageKey) -> Option<Phrase> {
        let is_unsolved = (self.state).with_stage(stage, |level| level.solution.is_none())?;
        let verdict = self.verdicts.read().get(&stage).copied();
        is_unsolved.then(|| verdict.unwrap_or(words::CHECKING))
    }
}

#[component]
pub fn Doubt(stage: StageKey) -> impl IntoView {
    let (store, checks) = (use_store(), use_checks());
    let doubt = Memo::new(move |_| checks.doubt(stage));
    move || {
        doubt.get().map(|phrase| match phrase {
            words::CHECKING => view! { <p class="doubt">{store.say(phrase)}</p> }.into_any(),
            _ => view! { <p class="doubt" role="alert"><Icon name="warning" /> {store.say(phrase)}</p> }
                .into_any(),
        })
    }
}
