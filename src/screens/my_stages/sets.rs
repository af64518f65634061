//! The sets in My stages: those in the making, the received ones, and the bundled one as an example.

use std::sync::Arc;

use teratrias_game::editor::{DraftId, Origin};
use teratrias_game::sets::{BUNDLED_SET, SetDraft, SetProgress, draft_address};
use teratrias_game::text::{level_files, links, set_editor as words};
use teratrias_puzzle::{Fingerprint, Language, StageSet};
use teratrias_save::SaveStore;

use super::shelf::{Kind, Pages, Shelf, ShelfView};
use crate::screens::prelude::*;

const SHARE: DialogId = DialogId("share-set");
const DELETE: DialogId = DialogId("delete-set");

/// How many of a set's stages its card shows.
const PICTURES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name {
    Own(DraftId),
    Received(Fingerprint),
    Bundled,
}

#[derive(Clone, PartialEq)]
struct Listed {
    name: Name,
    /// For a set that is not the player's own, this is what a copy may have of it.
    draft: SetDraft,
    /// `None` while it is not fit to be shared.
    set: Option<Arc<StageSet>>,
    cleared: usize,
    /// A copy of a blind set would tell par, so it waits until every stage is handed in.
    may_be_copied: bool,
}

fn names(save_store: &mut SaveStore) -> Vec<Name> {
    let bundled = teratrias_stages::set().map(|set| set.fingerprint());
    let (own, mut received) = (save_store.set_draft_ids(), save_store.set_fingerprints());
    received.retain(|&set| Some(set) != bundled);
    let names = own.into_iter().map(Name::Own);
    let names = names.chain(received.into_iter().map(Name::Received));
    names.chain([Name::Bundled]).collect()
}

fn read(save_store: &mut SaveStore, name: Name) -> Option<Listed> {
    let progress = match name {
        Name::Own(id) => {
            let draft = save_store.set_draft(id)?;
            let set = draft.set().ok().filter(|_| draft.unsolved() == 0);
            return Some(Listed {
                name,
                draft,
                set: set.map(Arc::new),
                cleared: 0,
                may_be_copied: true,
            });
        }
        Name::Received(set) => save_store.set_progress(set)?,
        Name::Bundled => {
            let set = teratrias_stages::set()?;
            let progress = save_store.set_progress(set.fingerprint());
            progress.unwrap_or_else(|| SetProgress::new(Arc::new(set), 0))
        }
    };
    let set = progress.set();
    let origin = |place: usize| match name {
        Name::Bundled => Origin::Game,
        _ if progress.sealed_by(place).is_some() => Origin::Sealed,
        _ => Origin::Sender {
            is_cleared: progress.best(place).is_some(),
        },
    };
    Some(Listed {
        name,
        draft: SetDraft::copy_of(set, origin),
        set: Some(Arc::clone(set)),
        cleared: progress.cleared(),
        may_be_copied: !set.rules().blind || progress.is_finished(),
    })
}

impl Listed {
    fn title(&self, language: Language) -> String {
        text::name(self.draft.title.as_ref(), language)
    }

    fn address(&self) -> String {
        match self.name {
            Name::Own(id) => draft_address(id),
            Name::Received(_) => self.set.iter().map(|set| set.to_link()).collect(),
            Name::Bundled => BUNDLED_SET.to_owned(),
        }
    }

    fn note(&self, language: Language) -> String {
        let (count, unsolved) = (self.draft.stages().len(), self.draft.unsolved());
        match self.name {
            Name::Own(_) if unsolved > 0 => {
                let unchecked = words::UNCHECKED.fill(language, &[&unsolved]);
                format!(
                    "{} · {unchecked}",
                    words::YOUR_SET.fill(language, &[&count])
                )
            }
            Name::Own(_) => words::YOUR_SET.fill(language, &[&count]),
            Name::Received(_) => words::RECEIVED_SET.fill(language, &[&self.cleared, &count]),
            Name::Bundled => words::EXAMPLE_SET.fill(language, &[&self.cleared, &count]),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sets {
    listed: Memo<Vec<Listed>>,
    pub pages: Pages,
    changed: Trigger,
    /// The set that a dialog is about.
    chosen: RwSignal<Option<Listed>>,
}

impl Sets {
    pub fn open(changed: Trigger) -> Self {
        let Shelf { pages, shown } = Shelf::new(Kind::Sets, changed, names, read);
        Self {
            listed: shown,
            pages,
            changed,
            chosen: RwSignal::new(None),
        }
    }
}

#[component]
pub fn SetShelf(sets: Sets) -> impl IntoView {
    let card = move |name: Name| {
        let listed = Memo::new(move |_| {
            sets.listed
                .read()
                .iter()
                .find(|it| it.name == name)
                .cloned()
        });
        let card = move |listed: Option<Listed>| {
            listed.map(|listed| view! { <SetCard listed chosen=sets.chosen /> })
        };
        view! { <Keyed key=move || listed.get() children=card /> }
    };
    let shown = move || Vec::from_iter(sets.listed.read().iter().map(|it| it.name));
    view! { <ShelfView pages=sets.pages><For each=shown key=|name| *name children=card /></ShelfView> }
}

#[component]
pub fn SetDialogs(sets: Sets) -> impl IntoView {
    let (store, chosen) = (use_store(), sets.chosen);
    let consequence = Signal::derive(move || {
        let words = chosen.get().map(|listed| {
            let phrase = match listed.name {
                Name::Own(_) => words::DELETE_DRAFT,
                _ => words::DELETE_RECEIVED,
            };
            store.fill(phrase, &[&listed.title(store.language())])
        });
        words.unwrap_or_default()
    });
    let delete = move || {
        let name = chosen.get_untracked().map(|listed| listed.name);
        store.with_save_store(|save_store| match name {
            Some(Name::Own(id)) => save_store.delete_set_draft(id),
            Some(Name::Received(set)) => save_store.delete_set(set),
            Some(Name::Bundled) | None => {}
        });
        sets.changed.notify();
    };
    let links = Signal::derive(move || {
        let (set, runs) = (chosen.get()?.set?, Vec::new());
        Some(SetLinks { set, runs })
    });
    view! {
        <ShareSetDialog id=SHARE links />
        <Confirm id=DELETE question=words::DELETE_TITLE detail=consequence verb=level_files::DELETE on_confirm=delete />
    }
}

#[component]
fn SetCard(listed: Listed, chosen: RwSignal<Option<Listed>>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (title, note) = (
        listed.title(store.language()),
        listed.note(store.language()),
    );
    let stages = listed.draft.stages().iter().take(PICTURES);
    let pictures = stages
        .map(|it| view! { <BoardThumbnail board=it.board.clone() /> })
        .collect_view();
    let (name, address) = (listed.name, listed.address());
    let (is_own, is_whole, may_be_copied) = (
        matches!(name, Name::Own(_)),
        listed.set.is_some(),
        listed.may_be_copied,
    );
    let listed = StoredValue::new(listed);
    let ask = move |dialog| {
        chosen.set(Some(listed.get_value()));
        navigation.open_dialog(dialog);
    };
    let open = move || navigation.go_to_hash(&listed.get_value().address());
    let copy = move || navigation.go_to_hash(&store.copied_set_address(listed.get_value().draft));
    let (action, label, icon) = match is_own {
        true => ("edit-set", level_files::EDIT, "edit"),
        false => ("play-set", level_files::PLAY, "play"),
    };
    view! {
        <li class="card">
            <a href=address data-action="open-set" draggable="false">
                <div class="mosaic">{pictures}</div>
                <div><h3>{title.clone()}</h3> <p class="note">{note}</p></div>
            </a>
            <div class="card-actions" role="group" aria-label=title>
                <Button action label icon look=Look::IconOnly on_press=open />
                {may_be_copied.then(|| view! { <Button action="copy-set" label=links::EDIT_COPY icon="duplicate" look=Look::IconOnly on_press=copy /> })}
                {is_whole.then(|| view! { <Button action="share-set" label=words::SHARE_SET icon="share" look=Look::IconOnly on_press=move || ask(SHARE) /> })}
                {(name != Name::Bundled).then(|| view! { <Button action="delete-set" label=level_files::DELETE icon="delete" look=Look::IconOnly on_press=move || ask(DELETE) /> })}
            </div>
        </li>
    }
}
