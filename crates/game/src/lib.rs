//! All of Teratrias around the rules that needs no browser, clock or storage.
//!
//! The app turns an event into an [`input::Intent`]. A [`play::Game`] answers with a [`play::Outcome`],
//! and the picture, the sound and the [`text`] all follow from that.

// Only this workspace uses the crate, and most of its items are phrases or plain fields.
#![allow(missing_docs)]

pub mod campaign;
pub mod demo;
pub mod editor;
pub mod elements;
mod experiment;
pub mod explain;
pub mod fellows;
pub mod field;
pub mod hints;
pub mod import;
pub mod input;
pub mod modes;
pub mod mood;
pub mod music;
pub mod picture;
pub mod play;
pub mod practice;
pub mod qr;
pub mod results;
pub mod review;
pub mod route;
pub mod sets;
pub mod sound;
pub mod text;
pub mod warm_up;
pub mod wing;

pub use experiment::Experiment;
