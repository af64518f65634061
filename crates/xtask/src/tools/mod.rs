//! Finding the tools that are installed, and installing the rest.

mod axe;
mod browsers;
mod cache;
mod install;
mod wasm;

pub use axe::set_up_axe;
pub use browsers::{set_up_chromium, set_up_firefox, set_up_webkit};
pub use install::set_up_component;
pub use wasm::{WASM_TARGET, WasmTools};
