//! A list of stages or sets, of which only one page is read and drawn.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use leptos::html::Section;
use teratrias_game::text::{editor, level_files as words, set_editor};
use teratrias_save::SaveStore;

use crate::screens::prelude::*;

/// This many fill their rows in one, two or three columns.
const PAGE_LENGTH: usize = 12;

#[derive(Clone, Copy)]
pub enum Kind {
    Drafts,
    Received,
    Sets,
}

/// Where a list was left, for as long as the page is open.
struct Bookmark {
    number: AtomicUsize,
    total: AtomicUsize,
}

static BOOKMARKS: [Bookmark; 3] = [const {
    Bookmark {
        number: AtomicUsize::new(0),
        total: AtomicUsize::new(0),
    }
}; 3];

/// Which part of a list is shown.
#[derive(Clone, Copy)]
pub struct Pages {
    kind: Kind,
    total: Memo<usize>,
    /// From 0. It may lie past the end of a list that has shrunk.
    wanted: RwSignal<usize>,
}

impl Pages {
    fn open(kind: Kind, total: Memo<usize>) -> Self {
        let bookmark = &BOOKMARKS[kind as usize];
        // A new stage is at the front, and is what the player will look for.
        let has_grown = move |total| bookmark.total.swap(total, Relaxed) < total;
        if has_grown(total.get_untracked()) {
            bookmark.number.store(0, Relaxed);
        }
        let wanted = RwSignal::new(bookmark.number.load(Relaxed));
        Effect::new(move || {
            if has_grown(total.get()) {
                wanted.set(0);
            }
            bookmark.number.store(wanted.get(), Relaxed);
        });
        Self {
            kind,
            total,
            wanted,
        }
    }

    pub fn total(self) -> usize {
        self.total.get()
    }

    fn last(self) -> usize {
        self.total().saturating_sub(1) / PAGE_LENGTH
    }

    fn number(self) -> usize {
        self.wanted.get().min(self.last())
    }

    /// The last page is full too, so that turning to it moves nothing on the screen.
    fn range(self) -> Range<usize> {
        let end = self.total().min((self.number() + 1) * PAGE_LENGTH);
        end.saturating_sub(PAGE_LENGTH)..end
    }
}

/// The stages of the page that is shown.
pub struct Shelf<T: Send + Sync + 'static> {
    pub pages: Pages,
    pub shown: Memo<Vec<T>>,
}

impl<T: PartialEq + Send + Sync + 'static> Shelf<T> {
    /// `list` names the stages in order, and `read` gives one. Both are asked again when `changed`.
    pub fn new<Name: Copy + PartialEq + Send + Sync + 'static>(
        kind: Kind,
        changed: Trigger,
        list: fn(&mut SaveStore) -> Vec<Name>,
        read: fn(&mut SaveStore, Name) -> Option<T>,
    ) -> Self {
        let store = use_store();
        let names = Memo::new(move |_| {
            changed.track();
            store.with_save_store(list)
        });
        let pages = Pages::open(kind, Memo::new(move |_| names.read().len()));
        let shown = Memo::new(move |_| {
            changed.track();
            let (range, names) = (pages.range(), names.get());
            let names = names.get(range).unwrap_or_default().iter();
            let stages = names.filter_map(|&name| store.with_save_store(|it| read(it, name)));
            stages.collect()
        });
        Self { pages, shown }
    }
}

#[component]
pub fn ShelfView(pages: Pages, children: ChildrenFn) -> impl IntoView {
    let store = use_store();
    let (name, heading, if_empty) = match pages.kind {
        Kind::Drafts => ("drafts", words::DRAFTS, words::NO_DRAFTS),
        Kind::Received => ("received", words::RECEIVED, words::NONE_RECEIVED),
        Kind::Sets => ("sets", set_editor::SETS, set_editor::SETS_NOTE),
    };
    let section = NodeRef::<Section>::new();
    view! {
        <section data-shelf=name node_ref=section>
            <div class="shelf-head">
                <h2 class="eyebrow">{store.say(heading)}</h2>
                <Show when=move || pages.last() != 0><ShelfPager pages section /></Show>
            </div>
            <Show when=move || pages.total() != 0 fallback=move || view! { <p class="note">{store.say(if_empty)}</p> }>
                <ul class="stage-list">{children()}</ul>
            </Show>
        </section>
    }
}

#[component]
fn ShelfPager(pages: Pages, section: NodeRef<Section>) -> impl IntoView {
    let store = use_store();
    let on_turn = Callback::new(move |number| {
        if let Some(section) = section.get_untracked() {
            pages.wanted.set(number);
            let top = section.get_bounding_client_rect().top();
            window().scroll_by_with_x_and_y(0.0, top.min(0.0));
        }
    });
    let range = Signal::derive(move || {
        let Range { start, end } = pages.range();
        store.fill(editor::PAGE_RANGE, &[&(start + 1), &end, &pages.total()])
    });
    view! { <Pager number=Signal::derive(move || pages.number()) last=Signal::derive(move || pages.last()) range on_turn /> }
}
