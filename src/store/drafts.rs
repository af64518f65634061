//! The vault's drafts, with the browser's clock and dice.

use teratrias_game::editor::Sketch;
use teratrias_save::{Draft, DraftId, Kept, NoRoom, Slot};

use super::Store;
use crate::route::Route;

impl Store {
    pub fn add_draft(self, sketch: Sketch) -> Result<DraftId, NoRoom> {
        let id = DraftId((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        self.with_vault(|vault| vault.add_draft(id, &as_of_now(sketch)))
    }

    pub fn change_draft(self, id: DraftId, before: &Sketch, sketch: Sketch) -> Kept {
        self.with_vault(|vault| vault.change_draft(id, before, &as_of_now(sketch)))
    }

    /// Opens a new draft in the editor. With no room for one, My stages says so.
    pub fn edit_anew(self, sketch: Sketch) {
        let id = self.add_draft(sketch);
        self.go(id.map_or(Route::MyStages, |id| Route::Editor(Some(id))));
    }

    /// Opens an empty room: one that was never drawn in, or else a new one.
    pub fn edit_blank(self) {
        let drafts = self.with_vault(|vault| vault.drafts());
        match drafts
            .iter()
            .find(|(_, draft)| draft.sketch == Sketch::default())
        {
            Some(&(id, _)) => self.go(Route::Editor(Some(id))),
            None => self.edit_anew(Sketch::default()),
        }
    }

    /// Plays a draft from its start.
    pub fn test(self, id: DraftId) {
        self.with_vault(|vault| vault.end_attempt(&Slot::test_play()));
        self.go(Route::Test(id));
    }
}

fn as_of_now(sketch: Sketch) -> Draft {
    let changed = js_sys::Date::now() as u64;
    Draft { sketch, changed }
}
