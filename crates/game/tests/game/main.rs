//! The game crate, through its public items.

mod daily;
mod editor;
mod fellows;
mod passed_text;
mod practice;
mod results;
mod runs;
mod set_drafts;
mod sets;
mod warm_up;
