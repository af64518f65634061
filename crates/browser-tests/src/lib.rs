//! Plays the built site in a real Chromium.
//!
//! A [`Device`] opens a [`Tab`] in a browser with a fresh profile, on a server of its own that keeps
//! the site in a sub-folder. A [`Play`] is a stage in that tab, held to the rules after every action.
//!
//! Every call blocks, and panics with what it saw if what it waits for does not come. When a tab is
//! dropped, any console error, uncaught exception or failed request fails the test.

mod access;
mod axe;
mod chromium;
mod clock;
mod device;
mod dom;
mod editor;
mod faults;
mod files;
mod firefox;
mod fit;
mod footprint;
mod frame;
mod gamepad;
mod hints;
mod keyboard;
mod lab;
mod links;
mod modes;
mod monkey;
mod past;
mod play;
mod pointer;
mod screen_reader;
mod screens;
mod site;
mod stage;
mod storage;
mod tab;
mod throttle;
mod tour;
mod veil;

pub use device::Device;
pub use dom::Rect;
pub use editor::CANVAS;
pub use files::Files;
pub use firefox::Firefox;
pub use fit::{CONTROLS, SMALLEST_CONTROL};
pub use footprint::Footprint;
pub use frame::Frame;
pub use gamepad::{Gamepad, PadButton};
pub use hints::ShownHint;
pub use keyboard::Key;
pub use lab::{CABINET, Cabinet};
pub use modes::daily_level;
pub use monkey::Monkey;
pub use past::{Past, SAVE_KEY, TINY, largest_level};
pub use play::{BOARD, Play, natural_action};
pub use pointer::control;
pub use screen_reader::Accessible;
pub use site::{EXPERIMENTS_BUDGET, FIRST_DOWNLOAD_BUDGET, Site};
pub use stage::{Stage, dawdle};
pub use storage::Stored;
pub use tab::Tab;
pub use throttle::SLOW_BYTES_A_SECOND;
pub use tour::Visit;
