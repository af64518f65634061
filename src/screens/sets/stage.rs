//! One stage of a set, in play.

use std::sync::Arc;

use teratrias_game::play::Game;
use teratrias_game::text::set_play as words;
use teratrias_puzzle::{Challenge, Level, MarkedRun, Moves};
use teratrias_save::Slot;

use super::OpenSet;
use crate::platform::clock;
use crate::platform::dom::effect;
use crate::screens::modes::run_in_place_of;
use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

#[component]
pub fn SetStageScreen(open: OpenSet, index: usize) -> impl IntoView {
    let (store, navigation, set) = (use_store(), use_navigation(), open.set());
    let mut level = set.stages().get(index)?.clone();
    if let Some(run) = run_in_place_of(&level.board) {
        return Some(run);
    }
    let is_blind = Memo::new(move |_| open.progress.read().is_blind(index));
    let has_notes = level.briefing.is_some() || level.debriefing.is_some();
    let sealed_by = untrack(|| open.sealed_by(index)).filter(|_| has_notes);
    let has_sealed_debriefing = sealed_by.is_some() && level.debriefing.is_some();
    let briefing = match (sealed_by, &level.briefing) {
        (Some(earlier), _) => {
            // Share and the editor would show whatever the level holds.
            (level.briefing, level.debriefing) = (None, None);
            store.fill(words::SEALED_BRIEFING, &[&(earlier + 1)])
        }
        (None, Some(note)) => note.get(store.language()).to_owned(),
        (None, None) => (store
            .welcome()
            .filter(|_| open.progress.read_untracked().cleared() == 0))
        .unwrap_or_else(|| store.fill(words::briefing(index, is_blind.get_untracked()), &[])),
    };

    let next = move || open.progress.read_untracked().unfinished_from(index + 1);
    let go_on = move || {
        let address = next().map_or_else(|| open.address(), |it| open.stage_address(it));
        navigation.go_to_hash(&address);
    };
    let to_set = move || navigation.go_to_hash(&open.address());
    let slots = Slots {
        menu: Some(ViewFn::from(move || {
            let is_done = open.progress.read_untracked().run(index).is_some();
            let label = if is_done { ui::NEXT } else { words::SKIP };
            view! {
                {next().map(|_| view! { <Button action="skip" label icon="skip" on_press=go_on /> })}
                <Button action="open-set" label=words::ALL_STAGES icon="stages" on_press=to_set />
            }
        })),
        next: Some(ViewFn::from(move || {
            let (label, icon) = match next() {
                Some(_) => (ui::NEXT, "next"),
                None => (words::TO_THE_SET, "stages"),
            };
            view! { <Button action="next" label icon look=Look::Strong on_press=go_on /> }
        })),
        dialogs: Some(ViewFn::from(move || keep_par(open, index))),
        ..Slots::default()
    };
    let mode = SetStage {
        store,
        open,
        index,
        slot: Slot::in_set(set.fingerprint(), index),
        is_blind,
        has_sealed_debriefing,
    };
    Some(view! { <PlayScreen mode=Arc::new(mode) level briefing slots /> }.into_any())
}

/// The set's page gives medals by the par that was proved here.
fn keep_par(open: OpenSet, index: usize) {
    let session = use_session();
    effect(move || {
        if let Some(way) = session.par_way() {
            untrack(|| open.keep_par(index, way.moves));
        }
    });
}

struct SetStage {
    store: Store,
    open: OpenSet,
    index: usize,
    slot: Slot,
    is_blind: Memo<bool>,
    has_sealed_debriefing: bool,
}

impl SetStage {
    fn best(&self) -> Option<MarkedRun> {
        let progress = self.open.progress.read_untracked();
        progress.best(self.index).cloned()
    }

    fn best_moves(&self) -> Option<Moves> {
        self.best().map(|best| best.run.moves())
    }

    fn summary(&self, earlier_moves: Option<Moves>) -> Summary {
        let progress = self.open.progress.read_untracked();
        let remark = match () {
            () if progress.is_blind(self.index) => {
                let best = self.best_moves();
                return Summary::Blind { best };
            }
            () if self.has_sealed_debriefing => words::SEALED_REMARK,
            () if progress.is_finished() => words::FINISHED_REMARK,
            () => words::remark(self.index),
        };
        Summary::Unscored {
            earlier_moves,
            remark: Some(remark),
        }
    }
}

impl PlayMode for SetStage {
    fn slot(&self) -> Slot {
        self.slot.clone()
    }

    fn label(&self) -> String {
        let count = self.open.set().stages().len();
        self.store.fill(words::LABEL, &[&(self.index + 1), &count])
    }

    /// The set's page is no route, so [`Self::leave`] leads there.
    fn exit(&self) -> Route {
        Route::Title
    }

    fn leave(&self, navigation: Navigation) {
        navigation.go_to_hash(&self.open.address());
    }

    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary> {
        let clear = MarkedRun {
            run: Challenge::new(&level.board, game.attempt().run()).ok()?,
            assisted: game.notes().assisted,
        };
        let earlier = self.best_moves();
        self.open.update(|it| it.clear(self.index, clear));
        Some(self.summary(earlier))
    }

    fn is_blind(&self) -> bool {
        self.is_blind.get()
    }

    fn hand_in(&self, _: &Level, run: MarkedRun) -> Option<Summary> {
        let now = clock::seconds_since_1970();
        self.open.update(|it| it.hand_in(self.index, run, now));
        Some(self.summary(None))
    }

    fn best_clear(&self, _: &Level) -> Option<MarkedRun> {
        self.best()
    }

    fn set_links(&self) -> Option<SetLinks> {
        Some(self.open.links())
    }

    fn has_proved_par(&self) -> bool {
        false
    }

    fn allows_hints(&self) -> bool {
        self.open.set().rules().hints
    }

    fn offers_warm_ups(&self) -> bool {
        true
    }

    /// The editor would show par and the route.
    fn offers_copy(&self) -> bool {
        let progress = self.open.progress.read_untracked();
        self.allows_hints() && progress.run(self.index).is_some()
    }
}
