//! The built site, in Chromium.
//!
//! The tests share one binary, so that it links once. docs/testing.md says how to write one.

mod access;
mod another_device;
mod backups;
mod campaign;
mod daily;
mod device_failures;
mod double_tap;
mod editor;
mod every_screen;
mod ex;
mod fellows;
mod gamepad;
mod hints;
mod journey;
mod keyboard_failures;
mod keys;
mod lab;
mod language;
mod layout;
mod links;
mod music;
mod my_stages;
mod navigation;
mod nothing_lost;
mod pad;
mod page_faults;
mod passed_text;
mod practice;
mod publishing;
mod random_input;
mod result_sheet;
mod review;
mod robot;
mod routes;
mod runs;
mod saving;
mod screen_reader;
mod title;
mod touch;
mod walking;
mod welcome;
mod wings;
mod worker;
