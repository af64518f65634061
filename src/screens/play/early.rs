//! A linked stage as the first download shows it, before the save and the stage's mode have loaded.
//!
//! It takes input and stores the attempt. The mode's own screen then joins it, and the board keeps its nodes.

use std::sync::Arc;

use teratrias_game::play::Game;
use teratrias_game::text::links;
use teratrias_puzzle::{Fragment, Level, Link, StageId};
use teratrias_save::Slot;

use super::screen::Stage;
use crate::screens::prelude::*;

/// Each bundled stage's name and link, which `build.rs` makes from `levels/`. It spares the first download the
/// level files and their reader.
const BUNDLED: &str = include_str!(concat!(env!("OUT_DIR"), "/stage-links.txt"));

#[component]
pub fn BundledStage(stage: StageId) -> impl IntoView {
    let name = format!("{stage} ");
    let link = BUNDLED
        .split('\n')
        .find_map(|line| line.strip_prefix(&name))?;
    let level = Link::without_notes_in(Fragment::all_in(link).first()?)?
        .ok()?
        .level;
    let label = text::stage_label(stage, use_store().language());
    Some(early_screen(
        level,
        stage.into(),
        label,
        Part::Campaign(stage),
    ))
}

#[component]
pub fn LinkedStage(link: Arc<Link>) -> impl IntoView {
    let (level, label) = (
        link.level.clone(),
        use_store().fill(links::SHARED_STAGE, &[]),
    );
    let board = level.board.fingerprint();
    use_store().receive_early(board);
    early_screen(level, board.into(), label, Part::Shared(link))
}

/// `part` is the mode's own screen.
fn early_screen(level: Level, slot: Slot, label: String, part: Part) -> AnyView {
    let (store, navigation) = (use_store(), use_navigation());
    let mode: Arc<dyn PlayMode> = Arc::new(Loading { slot, label });
    // Erasing progress in another tab ends the attempt here too.
    view! {
        <Keyed key=move || store.resets() let:_resets>
            {match Session::open_early(store, Arc::clone(&mode), &level) {
                Some(session) => {
                    provide_context(session);
                    provide_context(super::HeldSlots::default());
                    navigation.set_title(&text::title(&level, store.language()));
                    let is_needed = Signal::derive(move || session.is_waiting(navigation));
                    view! { <Stage /> <Lazy part=part.clone() is_needed /> }.into_any()
                }
                None => view! { <LazyScreen part=part.clone() /> }.into_any(),
            }}
        </Keyed>
    }
    .into_any()
}

/// Stands in for a mode that has not loaded yet.
struct Loading {
    slot: Slot,
    label: String,
}

impl PlayMode for Loading {
    fn slot(&self) -> Slot {
        self.slot.clone()
    }

    fn label(&self) -> String {
        self.label.clone()
    }

    fn exit(&self) -> Route {
        Route::Title
    }

    /// The winning attempt is stored, and the real mode records it when it joins.
    fn record_clear(&self, _: &Level, _: &Game) -> Option<Summary> {
        None
    }
}
