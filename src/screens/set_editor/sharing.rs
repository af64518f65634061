//! What stands between a set and its players: the length of its link, and stages that may not be clearable.

use std::sync::Arc;

use teratrias_game::sets::{Reach, StageKey};
use teratrias_game::text::set_editor as words;

use super::checks::Doubt;
use super::state::{SetEditor, use_set_editor};
use crate::platform::site;
use crate::screens::prelude::*;

const DOUBTS: DialogId = DialogId("doubts");
const SHARE: DialogId = DialogId("share-set");

pub fn share(state: SetEditor) {
    let has_doubts = state.draft.read_untracked().unsolved() > 0;
    (state.navigation).open_dialog(if has_doubts { DOUBTS } else { SHARE });
}

#[component]
pub fn LinkLength() -> impl IntoView {
    let (language, state) = (use_store().language(), use_set_editor());
    let link = Memo::new(move |_| Some(site::link_to(state.set.read().as_ref()?.to_link())));
    let is_long = move || (link.read().as_deref()).is_none_or(|it| Reach::of(it) != Reach::QrCode);
    let length = move || match link.get() {
        Some(link) => words::link_length(&link, language),
        None => words::too_long(language),
    };
    view! { <p class="note link-length" class:long=is_long>{length}</p> }
}

/// A button that needs the set to have a link.
#[component]
pub fn Action(
    action: &'static str,
    label: Phrase,
    icon: &'static str,
    look: Look,
    press: fn(SetEditor),
) -> impl IntoView {
    let state = use_set_editor();
    let is_idle = move || state.set.read().is_none();
    let on_press = move || match untrack(is_idle) {
        true => state.spoken.set(words::too_long(state.store.language())),
        false => press(state),
    };
    view! { <Button action label icon look attr:aria-disabled=move || is_idle().to_string() on_press /> }
}

#[component]
pub fn SharingDialogs() -> impl IntoView {
    let (navigation, state) = (use_navigation(), use_set_editor());
    let go_on = move || {
        navigation.close_dialog();
        navigation.open_dialog(SHARE);
    };
    // Whoever only waited for the solver need not press again.
    Effect::new(move || {
        if navigation.is_on_top(DOUBTS) && state.draft.read().unsolved() == 0 {
            go_on();
        }
    });
    let unsolved = move || {
        let mut keys = state.keys.get();
        keys.retain(|&key| state.with_stage(key, |it| it.solution.is_none()) == Some(true));
        keys
    };
    let links = Signal::derive(move || {
        let (set, runs) = (Arc::new(state.set.get()?), Vec::new());
        Some(SetLinks { set, runs })
    });
    view! {
        <Dialog id=DOUBTS heading=words::BEFORE_SHARING>
            <ul class="stack doubts"><For each=unsolved key=|stage| *stage let:stage><DoubtfulStage stage /></For></ul>
            <div class="buttons">
                <Button action="share-anyway" label=words::SHARE_ANYWAY on_press=go_on />
                <Button action="cancel" label=words::KEEP_EDITING look=Look::Strong on_press=move || navigation.close_dialog() />
            </div>
        </Dialog>
        <ShareSetDialog id=SHARE links />
    }
}

#[component]
fn DoubtfulStage(stage: StageKey) -> impl IntoView {
    let (store, state) = (use_store(), use_set_editor());
    let name = move || {
        let title = state.with_stage(stage, |level| text::title(level, store.language()))?;
        Some(store.fill(words::IN_STAGE, &[&(state.place(stage)? + 1), &title]))
    };
    view! { <li><h3>{name}</h3> <Doubt stage /></li> }
}
