//! The built site, in Chromium.
//!
//! Every test is `#[ignore]`d, because only `cargo xtask test` gives it a site built from this
//! very code. They share one binary, which links once.

mod access;
mod campaign;
mod daily;
mod device_failures;
mod editor;
mod ex;
mod firefox;
mod fitting;
mod gamepad;
mod generator;
mod harness;
mod hints;
mod keeping;
mod keyboard_failures;
mod keys;
mod lab;
mod language;
mod layout;
mod links;
mod monkey;
mod my_stages;
mod pad;
mod publishing;
mod review;
mod routes;
mod saving;
mod screen_reader;
mod touch;
mod trials;
mod walking;
