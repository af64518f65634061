//! Making, changing, opening and exporting drafts.

use leptos::prelude::untrack;
use teratrias_game::editor::{DraftId, Findings, Origin, Sketch, copy_title, file_name};
use teratrias_game::route::Route;
use teratrias_puzzle::{Ideas, Level};
use teratrias_save::{Draft, DraftChange, TooManyDrafts};

use super::Store;
use crate::platform::{clock, device, files};

impl Store {
    pub fn add_draft(self, sketch: Sketch) -> Result<DraftId, TooManyDrafts> {
        let id = DraftId(device::random() as u32);
        self.with_save_store(|save_store| save_store.add_draft(id, &as_of_now(sketch)))
    }

    pub fn change_draft(self, id: DraftId, before: &Sketch, sketch: Sketch) -> DraftChange {
        self.with_save_store(|save_store| save_store.change_draft(id, before, &as_of_now(sketch)))
    }

    /// Adds a draft, and says where to edit it. With no room for one that is My stages, which says so.
    pub fn new_draft_route(self, sketch: Sketch) -> Route {
        self.add_draft(sketch)
            .map_or(Route::MyStages, |id| Route::Editor(Some(id)))
    }

    /// The same for a copy of a stage that is not the player's own.
    pub fn copy_route(self, level: Level, origin: Origin) -> Route {
        self.duplicate_route(origin.copy_of(level).into())
    }

    /// The same for a copy that keeps everything, under a title that no other draft has.
    pub fn duplicate_route(self, mut sketch: Sketch) -> Route {
        let drafts = self.with_save_store(|save_store| save_store.drafts());
        let taken = Vec::from_iter(drafts.iter().filter_map(|(_, it)| it.sketch.tidy_title()));
        let title = copy_title(sketch.tidy_title().as_ref(), &taken, self.language());
        sketch.title = Some(title);
        self.new_draft_route(sketch)
    }

    /// The same for an empty room. A draft that was never drawn in is used again.
    pub fn blank_draft_route(self) -> Route {
        let drafts = self.with_save_store(|save_store| save_store.drafts());
        let blank = Sketch::default();
        match drafts.iter().find(|(_, draft)| draft.sketch == blank) {
            Some(&(id, _)) => Route::Editor(Some(id)),
            None => self.new_draft_route(blank),
        }
    }

    /// Forgets the last test play of a draft, and says where to play it from its start.
    pub fn new_test_route(self, id: DraftId) -> Route {
        self.with_save_store(|save_store| save_store.end_attempt(&id.into()));
        Route::Test(id)
    }

    /// Offers a sketch as a level file, unless it has problems. `found` is the solver's answer.
    pub fn export_sketch(self, mut sketch: Sketch, mut found: Option<Findings>) -> Option<()> {
        let board = sketch.board()?.fingerprint();
        // A run gets no help, so its board leaves without a solution or ideas.
        if untrack(|| self.run_playing(board)).is_some() {
            (sketch.claim.solution, sketch.claim.ideas, found) = (None, Ideas::NONE, None);
        }
        if let Some(needed) = found.as_ref().and_then(|found| found.ideas) {
            sketch.claim.correct_ideas(needed);
        }
        let title = sketch.tidy_title();
        let title = title.as_ref().map_or("", |it| it.get(self.language()));
        files::download(
            &file_name(title),
            &sketch.file(found.map(|it| it.par).as_ref())?,
        )
    }
}

fn as_of_now(sketch: Sketch) -> Draft {
    Draft {
        sketch,
        changed: clock::millis_since_1970(),
    }
}
