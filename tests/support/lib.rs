//! Plays the built site in real browsers.
//!
//! A [`Device`] opens a [`Tab`] in Chromium, with empty storage and a server of its own that keeps the
//! site in a sub-folder. A [`Play`] is a stage in that tab, compared with the rules as it is
//! played. A [`Session`] is the much smaller counterpart of a tab, for Firefox and WebKit.
//!
//! Every call blocks, and panics with what it saw if what it waits for does not come. When a tab is
//! dropped, any console error, uncaught exception or failed request fails the test.

mod access;
mod arcade;
mod audio_clock;
mod axe;
mod chromium;
mod clock;
mod command;
mod device;
mod dom;
mod double_tap;
mod editor;
mod faults;
mod files;
mod gamepad;
mod gestures;
mod hints;
mod keyboard;
mod layout;
mod links;
mod memory;
mod modes;
mod painting;
mod play;
mod pointer;
mod random_input;
mod results;
mod sample;
mod saves;
mod screen_reader;
mod server;
mod site;
mod stage;
mod storage;
mod tab;
mod throttle;
mod timeouts;
mod variables;
mod viewport;
mod webdriver;
mod worker;

pub use arcade::{ARCADE_GAME, ArcadeGame};
pub use command::teratrias;
pub use device::Device;
pub use dom::Rect;
pub use editor::CANVAS;
pub use files::Files;
pub use gamepad::{Gamepad, PadButton};
pub use hints::ShownHint;
pub use keyboard::Key;
pub use layout::CONTROLS;
pub use memory::MemoryUse;
pub use modes::daily_level;
pub use play::{BOARD, Play, natural_action};
pub use pointer::control;
pub use random_input::RandomInput;
pub use results::{bundled_clear, bundled_set, class_log, reply};
pub use sample::{is_full, is_sampled};
pub use saves::{SAVE_KEY, SavedGame, TINY, largest_level};
pub use screen_reader::Accessible;
pub use server::{Answer, Host};
pub use site::{
    EXPERIMENTS_BUDGET, FIRST_DOWNLOAD_BUDGET, PAGE_RELEASE, PLAIN_WORKER_MODULE, Site,
    WORKER_MODULE, WORKER_SCRIPT, css_compat_data,
};
pub use stage::{Stage, slow_solution};
pub use storage::Stored;
pub use tab::Tab;
pub use throttle::SLOW_BYTES_A_SECOND;
pub use viewport::Viewport;
pub use webdriver::{Engine, Session};
pub use worker::{TimedAdvice, Worker, WorkerCopy, bench_boards, coach_request};
