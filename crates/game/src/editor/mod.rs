//! Drawing a stage, with no browser, clock or I/O.
//!
//! A [`Sketch`] is a level in the making, and may have any number of [`Problem`]s. An [`Editor`]
//! changes one with [`Brush`]es, and can take each change back.
//!
//! ```
//! use teratrias_game::editor::{Brush, Editor, Problem, Sketch};
//! use teratrias_puzzle::Cell;
//!
//! let mut editor = Editor::new(Sketch::default());
//! assert_eq!(editor.sketch().drawing.problems(), [Problem::NoKey]);
//!
//! editor.paint_cell(Brush::NextKey, Cell::new(3, 3));
//! editor.paint_cell(Brush::NextHole, Cell::new(5, 3));
//! assert!(editor.sketch().level().is_some());
//! ```

mod brush;
mod claim;
mod copy;
mod draft_id;
mod drawing;
mod edits;
mod entry;
mod file_name;
mod findings;
mod keys;
mod layouts;
mod palette;
mod problem;
mod report;
mod resize;
mod sketch;
mod stroke;

pub use brush::Brush;
pub use claim::Claim;
pub use copy::{Origin, copy_title};
pub use draft_id::DraftId;
pub use drawing::Drawing;
pub use edits::{Editor, MAX_UNDOS};
pub(crate) use entry::retype;
pub use entry::{BadEntry, Entry, Note, Side};
pub use file_name::file_name;
pub use findings::Findings;
pub use keys::Command;
pub use palette::{BRUSHES, brush_keys};
pub use problem::Problem;
pub use report::{Remark, Verdict};
pub use resize::Corner;
pub use sketch::{Sketch, suggested_budget};
