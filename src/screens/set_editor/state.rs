//! The set being made. Each change is stored before it is shown.

use teratrias_game::editor::DraftId;
use teratrias_game::sets::{SetDraft, StageKey};
use teratrias_game::text::set_editor as words;
use teratrias_puzzle::{Level, StageSet};

use crate::platform::clock;
use crate::screens::prelude::*;

#[derive(Clone, Copy)]
pub struct SetEditor {
    pub store: Store,
    pub navigation: Navigation,
    id: DraftId,
    pub draft: RwSignal<SetDraft>,
    /// Those of its stages, in order.
    pub keys: Memo<Vec<StageKey>>,
    /// `None` while it has no stage, or would not fit in a link.
    pub set: Memo<Option<StageSet>>,
    /// The stages that were removed on this screen, with their places and their notes. The latest is last.
    pub removed: RwSignal<Vec<(usize, Level)>>,
    /// Words for a screen reader alone.
    pub spoken: RwSignal<String>,
    /// Set when another tab deletes the set.
    pub is_deleted: RwSignal<bool>,
}

pub fn use_set_editor() -> SetEditor {
    expect_context()
}

impl SetEditor {
    pub fn open(id: DraftId, draft: SetDraft) -> Self {
        let draft = RwSignal::new(draft);
        let state = Self {
            store: use_store(),
            navigation: use_navigation(),
            id,
            draft,
            keys: Memo::new(move |_| draft.read().keys()),
            set: Memo::new(move |_| draft.read().set().ok()),
            removed: RwSignal::default(),
            spoken: RwSignal::default(),
            is_deleted: RwSignal::new(false),
        };
        on_stored_change(move |change| {
            if change.is_set_draft(id) {
                state.change(|_| {});
            }
        });
        state
    }

    /// Works on the set as it is stored, which another tab may have changed.
    pub fn change(self, work: impl FnOnce(&mut SetDraft)) {
        let (shown, now) = (self.draft.get_untracked(), clock::millis_since_1970());
        let changed = (self.store)
            .with_save_store(|save_store| save_store.change_set_draft(self.id, &shown, now, work));
        match changed {
            Some(draft) => set_if_changed(self.draft, &draft),
            None => self.is_deleted.set(true),
        }
    }

    pub fn count(self) -> usize {
        self.keys.read().len()
    }

    /// From 0.
    pub fn place(self, stage: StageKey) -> Option<usize> {
        self.keys.read().iter().position(|&key| key == stage)
    }

    /// Reads a stage, unless it has left the set.
    pub fn with_stage<T>(self, stage: StageKey, read: impl FnOnce(&Level) -> T) -> Option<T> {
        let place = self.place(stage)?;
        self.draft.read().stages().get(place).map(read)
    }

    /// A stage that was removed by mistake comes back with its notes.
    pub fn add(self, level: Level) {
        let mut removed = self.removed.write();
        let earlier = removed.iter().rposition(|(_, it)| it.board == level.board);
        let level = earlier.map_or(level, |index| removed.remove(index).1);
        drop(removed);
        self.change(|draft| draft.add(level));
    }

    pub fn remove(self, stage: StageKey) {
        let mut removed = None;
        self.change(|draft| removed = draft.remove(stage));
        if let Some((place, level)) = removed {
            let title = text::title(&level, self.store.language());
            self.spoken.set(self.store.fill(words::REMOVED, &[&title]));
            self.removed.write().push((place, level));
        }
    }

    pub fn put_back(self) {
        let latest = self.removed.write().pop();
        if let Some((place, level)) = latest {
            self.change(|draft| draft.insert(place, level));
            self.tell_place(place);
            self.navigation.rescue_focus();
        }
    }

    pub fn shift(self, stage: StageKey, step: isize) {
        let mut moved_to = None;
        self.change(|draft| moved_to = draft.shift(stage, step));
        if let Some(place) = moved_to {
            self.tell_place(place);
        }
    }

    fn tell_place(self, place: usize) {
        let draft = self.draft.read_untracked();
        if let Some(level) = draft.stages().get(place) {
            let (title, count) = (
                text::title(level, self.store.language()),
                draft.stages().len(),
            );
            (self.spoken).set(
                self.store
                    .fill(words::MOVED, &[&title, &(place + 1), &count]),
            );
        }
    }

    /// Opens the set by its link, as its players will.
    pub fn try_out(self) {
        if let Some(set) = self.set.get_untracked() {
            (self.store).with_save_store(|it| it.try_set_draft(self.id, set.fingerprint()));
            self.navigation.go_to_hash(&set.to_link());
        }
    }
}
