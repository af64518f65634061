//! Teratrias in the browser.

fn main() {}
