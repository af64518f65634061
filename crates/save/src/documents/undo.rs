//! The editor's undo and redo. They are stored only where there is room, and are not exported.

use serde_json::{Value, json};
use teratrias_game::editor::{DraftId, Editor, Sketch};

use super::draft;
use crate::json::{self, Json, Unknown};
use crate::store::UNDO_PREFIX;
use crate::{Draft, SaveStore};

/// The most that the steps of one draft take. The furthest are left out.
const MAX_BYTES: usize = 64 * 1024;

/// The most drafts whose steps are kept: those changed last.
const MAX_HISTORIES: usize = 4;

impl SaveStore {
    /// A draft, with the steps that [`Self::keep_undo`] stored. A change made since is one more step.
    pub fn editor(&mut self, id: DraftId) -> Option<Editor> {
        let sketch = self.draft(id)?.sketch;
        let Some(mut editor) = self.stored_editor(id) else {
            return Some(Editor::new(sketch));
        };
        editor.replace(sketch);
        Some(editor)
    }

    /// Stores the steps that undo and redo lead to.
    pub fn keep_undo(&mut self, id: DraftId, editor: &Editor) {
        if !self.flush() || self.draft(id).is_none() {
            return;
        }
        self.limit_histories(id);
        let (future, used) = steps_within(MAX_BYTES / 2, &mut editor.future());
        let (past, _) = steps_within(MAX_BYTES - used, &mut editor.past());
        let present = draft::write(editor.settled(), None);
        let steps = json!({ "present": present, "past": past, "future": future });
        self.write_if_room(&key(id), &json::write_text(steps, &Unknown::default()));
    }

    pub(super) fn forget_undo(&self, id: DraftId) {
        self.discard(&key(id));
    }

    fn stored_editor(&self, id: DraftId) -> Option<Editor> {
        let steps = json::parse(&self.storage.get(&key(id))?)?;
        let sketch = |step| Some(Draft::read(step).ok()?.sketch);
        let sketches = |name| {
            let list = steps.get(name)?.as_array()?;
            Some(list.iter().map_while(sketch).collect())
        };
        let (past, future) = (sketches("past")?, sketches("future")?);
        Some(Editor::resume(sketch(steps.get("present")?)?, past, future))
    }

    fn limit_histories(&mut self, kept: DraftId) {
        let names = self.names(UNDO_PREFIX);
        let ids = names.iter().filter_map(|name| name.parse().ok());
        let others: Vec<DraftId> = ids.filter(|&id| id != kept).collect();
        if others.len() >= MAX_HISTORIES {
            let oldest = (others.into_iter()).min_by_key(|&id| self.draft(id).map(|it| it.changed));
            oldest.into_iter().for_each(|id| self.forget_undo(id));
        }
    }
}

fn key(id: DraftId) -> String {
    format!("{UNDO_PREFIX}{id}")
}

/// As many of the first steps as fit, and the bytes that they take.
fn steps_within(bytes: usize, sketches: &mut dyn Iterator<Item = &Sketch>) -> (Vec<Value>, usize) {
    let (mut steps, mut used) = (Vec::new(), 0);
    for sketch in sketches {
        let step = json::finish(draft::write(sketch, None), &Unknown::default());
        let size = step.to_string().len() + 1;
        if used + size > bytes {
            break;
        }
        used += size;
        steps.push(step);
    }
    (steps, used)
}
