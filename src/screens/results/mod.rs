//! The tables of everyone's results.

use std::cell::RefCell;

use crate::screens::prelude::*;

thread_local! {
    /// The id of the table to show, for as long as the page is open.
    static CHOSEN: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Goes to the results, with this table shown.
pub fn open_table(id: &str, navigation: Navigation) {
    CHOSEN.set(Some(id.to_owned()));
    navigation.go(Route::Results);
}

#[component]
pub fn ResultsScreen() -> impl IntoView {}
