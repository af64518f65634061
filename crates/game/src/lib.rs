//! All of Teratrias around the rules that needs no browser, clock or storage.
//!
//! The app turns an event into an [`input::Intent`]. A [`play::Game`] answers with a [`play::Outcome`],
//! and the picture, the sound and the [`text`] all follow from that.

// Only this workspace uses the crate, and most of its items are phrases or plain fields.
#![allow(missing_docs)]

pub mod editor;
mod experiment;
pub mod hints;
pub mod input;
pub mod modes;
pub mod mood;
pub mod play;
pub mod route;
pub mod text;

pub use experiment::Experiment;
