//! The rules of Teratrias, with no browser, clock or I/O.
//!
//! A [`Level`] file holds a [`Board`], which is a [`Setup`] that passed validation. Play starts
//! from the board's [`State`]. Each [`Action`] is either refused, or yields the [`Event`]s that
//! say what happened; the new state is nothing more than the old one with those events applied.
//!
//! ```
//! use teratrias_puzzle::{Level, Run, Status};
//!
//! let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse()?;
//! let run: Run = "rgrx".parse()?;
//!
//! let end = level.board.replay(&run).state;
//! assert_eq!((end.status(), end.moves()), (Status::Won, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod arbitrary;
mod attempt;
mod board;
mod event;
pub mod file;
mod geometry;
mod grid;
mod history;
mod idea;
mod item;
mod level;
mod link;
mod player;
mod progress;
mod refusal;
mod rules;
mod score;
mod set;
mod stage;
mod state;
mod terrain;

pub use action::{Action, MAX_ACTIONS, NotationError, Run};
pub use attempt::Attempt;
pub use board::{Abilities, Board, BoardError, Fingerprint, MAX_ITEMS, Replay, Setup};
pub use event::Event;
pub use geometry::{Cell, Direction, MAX_SIDE, Size};
pub use grid::Grid;
pub use history::{History, Step};
pub use idea::{Idea, IdeaFinder, Ideas, UnknownIdea};
pub use item::{Item, Letter, Tool};
pub use level::{
    Field, Language, Layer, Level, LevelError, MAX_FILE_BYTES, MAX_TITLE_CHARS, Place, Reading,
    SetReading, Text, Warning, first_undecoded_line,
};
pub use link::{
    Challenge, Fragment, Link, LinkError, MAX_LINK_BYTES, MAX_NOTE_CHARS, SetLink, TransferLink,
};
pub use player::{Day, MAX_NAME_CHARS, MarkedRun, NameError, PlayerName, Sender, SetResult};
pub use progress::{Ending, Progress};
pub use refusal::Refusal;
pub use rules::{BOOST_THRUST, Scene, resolve};
pub use score::{Clear, Medal, Moves, Points, StageResult, Target};
pub use set::{MAX_SET_LINK_BYTES, MAX_SET_STAGES, SetError, SetRules, StageSet};
pub use stage::{Campaign, STAGES_PER_CAMPAIGN, StageId, UnknownStage};
pub use state::{State, Status};
pub use terrain::{Channel, Terrain};
