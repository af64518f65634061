//! The browser: storage, workers, sound, files and input devices. Nothing here knows of a screen.

pub mod animation;
pub mod arcade;
pub mod audio;
pub mod clock;
pub mod coach;
pub mod device;
pub mod dom;
pub mod double_tap;
pub mod files;
pub mod generator;
pub mod history;
pub mod input;
pub mod json;
pub mod poster;
pub mod resize;
pub mod share;
pub mod site;
pub mod storage;
mod worker;
