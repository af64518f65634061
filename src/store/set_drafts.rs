//! Beginning, copying and exporting sets in the making.

use leptos::prelude::untrack;
use teratrias_game::editor::{DraftId, copy_title, file_name};
use teratrias_game::route::Route;
use teratrias_game::sets::{SetDraft, draft_address};
use teratrias_game::text;
use teratrias_puzzle::Level;
use teratrias_save::TooManyDrafts;

use super::Store;
use crate::platform::{clock, device, files};

impl Store {
    pub fn add_set_draft(self, draft: SetDraft) -> Result<DraftId, TooManyDrafts> {
        let (id, now) = (DraftId(device::random() as u32), clock::millis_since_1970());
        self.with_save_store(|save_store| save_store.add_set_draft(id, draft, now))
    }

    /// Begins a set, and says where to edit it. One that was never changed is used again.
    pub fn blank_set_address(self) -> String {
        let (all, blank) = (self.set_drafts(), SetDraft::default());
        match all.iter().find(|(_, draft)| *draft == blank) {
            Some(&(id, _)) => draft_address(id),
            None => self.new_set_address(blank),
        }
    }

    /// The same for a copy, under a title that no other set in the making has.
    pub fn copied_set_address(self, mut draft: SetDraft) -> String {
        let taken = Vec::from_iter(self.set_drafts().into_iter().filter_map(|(_, it)| it.title));
        draft.title = Some(copy_title(draft.title.as_ref(), &taken, self.language()));
        self.new_set_address(draft)
    }

    /// Offers a set file. A run gets no help, so its board leaves without a solution or ideas.
    pub fn export_set(self, draft: &SetDraft) {
        let is_in_run =
            |level: &Level| untrack(|| self.run_playing(level.board.fingerprint())).is_some();
        let title = text::name(draft.title.as_ref(), self.language());
        files::download(&file_name(&title), &draft.file(is_in_run));
    }

    /// With no room for another that is My stages, which says so.
    fn new_set_address(self, draft: SetDraft) -> String {
        (self.add_set_draft(draft)).map_or_else(|_| Route::MyStages.to_string(), draft_address)
    }

    fn set_drafts(self) -> Vec<(DraftId, SetDraft)> {
        self.with_save_store(|save_store| {
            let ids = save_store.set_draft_ids().into_iter();
            ids.filter_map(|id| Some((id, save_store.set_draft(id)?)))
                .collect()
        })
    }
}
