//! The draft being drawn, and what the maker has in hand.

use std::cell::RefCell;

use leptos::prelude::*;
use teratrias_game::editor::{Brush, Drawing, Editor, Problem, Sketch};
use teratrias_puzzle::{Cell, Level, Terrain};
use teratrias_save::{DraftId, Kept};

use super::lens::FRAME;
use crate::browser;
use crate::store::Store;
use crate::text::editor as words;

/// The most drafts whose undo history is remembered during a visit.
const HISTORIES_KEPT: usize = 4;

thread_local! {
    /// These outlive the screen, so that test play or a change of language loses no history.
    static HISTORIES: RefCell<Vec<(DraftId, ArcRwSignal<Editor>)>> = RefCell::default();
}

/// What a small screen shows beside the board. A large one shows all three.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Brushes,
    Details,
    Report,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub store: Store,
    pub id: DraftId,
    pub editor: RwSignal<Editor>,
    /// With the stroke under way.
    pub drawing: Memo<Drawing>,
    pub problems: Memo<Vec<Problem>>,
    pub brush: RwSignal<Brush>,
    pub panel: RwSignal<Panel>,
    pub shows_cursor: RwSignal<bool>,
    /// A few words over the board, for a moment.
    pub notice: RwSignal<Option<String>>,
    /// Words for a screen reader alone.
    pub spoken: RwSignal<String>,
    /// May lie off a drawing that has shrunk.
    cursor: RwSignal<Cell>,
    /// The draft as this tab last read or wrote it.
    stored: StoredValue<Sketch>,
}

impl Desk {
    pub fn open(store: Store, id: DraftId, sketch: Sketch) -> Self {
        let editor = RwSignal::from(history_of(id, &sketch));
        let drawing = Memo::new(move |_| editor.read().sketch().drawing.clone());
        Self {
            store,
            id,
            editor,
            drawing,
            problems: Memo::new(move |_| drawing.read().problems()),
            brush: RwSignal::new(Brush::Terrain(Terrain::Wall)),
            panel: RwSignal::new(Panel::Brushes),
            shows_cursor: RwSignal::new(false),
            notice: RwSignal::new(None),
            spoken: RwSignal::new(String::new()),
            cursor: RwSignal::new(sketch.drawing.start().unwrap_or(Cell::new(0, 0))),
            stored: StoredValue::new(sketch),
        }
    }

    /// Works on the editor, and saves whatever that settles.
    pub fn change<T>(self, work: impl FnOnce(&mut Editor) -> T) -> T {
        let answer = work(&mut self.editor.write());
        self.save();
        answer
    }

    fn save(self) {
        let sketch = self.editor.read_untracked().settled().clone();
        if *self.stored.read_value() != sketch {
            let before = std::mem::replace(&mut *self.stored.write_value(), sketch.clone());
            if self.store.change_draft(self.id, &before, sketch) == Kept::Both {
                self.tell(self.store.fill(words::KEPT_BOTH, &[]));
            }
        }
    }

    /// Shows what another tab has drawn, as a step that undo takes back.
    pub fn follow(self, sketch: Sketch) {
        if *self.stored.read_value() != sketch && !self.editor.read_untracked().is_drawing() {
            self.stored.set_value(sketch.clone());
            self.editor.write().replace(sketch);
        }
    }

    pub fn cursor(self) -> Cell {
        let (cell, size) = (self.cursor.get(), self.drawing.read().size());
        Cell::new(cell.x.min(size.width() - 1), cell.y.min(size.height() - 1))
    }

    pub fn point_at(self, cell: Cell) {
        if self.cursor.get_untracked() != cell {
            self.cursor.set(cell);
        }
    }

    pub fn tell(self, words: String) {
        self.notice.set(Some(words));
    }

    pub fn choose(self, brush: Brush) {
        self.brush.set(brush);
        self.tell(words::brush_with_tip(brush, self.store.language()));
    }

    pub fn begin_stroke(self, brush: Brush, cell: Cell) {
        self.point_at(cell);
        self.notice.set(None);
        if !self.change(|editor| editor.begin_stroke(brush, cell)) {
            self.tell(self.store.fill(words::ALL_IN_USE, &[]));
        }
    }

    /// Opens a panel, or closes it if it is open.
    pub fn toggle(self, panel: Panel) {
        let is_open = self.panel.get_untracked() == panel;
        self.panel.set(if is_open { Panel::Brushes } else { panel });
    }

    pub fn close_panel(self) {
        self.panel.set(Panel::Brushes);
        browser::focus(FRAME);
    }

    /// The level. If there is none yet, the maker is shown why.
    pub fn finished(self) -> Option<Level> {
        let level = self.editor.read_untracked().settled().level();
        if level.is_none() {
            self.panel.set(Panel::Report);
            self.tell(self.store.fill(words::MEND_FIRST, &[]));
        }
        level
    }
}

fn history_of(id: DraftId, sketch: &Sketch) -> ArcRwSignal<Editor> {
    HISTORIES.with_borrow_mut(|histories| {
        let editor = match histories.iter().position(|(other, _)| *other == id) {
            Some(place) => histories.remove(place).1,
            None => ArcRwSignal::new(Editor::new(sketch.clone())),
        };
        editor.update_untracked(|editor| {
            editor.cancel_stroke();
            editor.replace(sketch.clone());
        });
        histories.truncate(HISTORIES_KEPT - 1);
        histories.insert(0, (id, editor.clone()));
        editor
    })
}
