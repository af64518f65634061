//! Finding the tools that are installed, and installing the rest.

mod cache;
mod chromium;
mod install;
mod wasm;

pub use chromium::set_up_chromium;
pub use install::set_up_component;
pub use wasm::{WASM_TARGET, WasmTools};
