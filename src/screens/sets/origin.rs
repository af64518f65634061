//! Where the player came into a set from. The screen before its page is usually one of its own stages.

use std::cell::RefCell;

use teratrias_game::route::Route;
use teratrias_game::sets::draft_at;

thread_local! {
    static ORIGIN: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Takes the address of the screen before this one of the set's.
pub fn note(previous: Option<String>) {
    let previous = previous.unwrap_or_default();
    if previous == Route::MyStages.to_string() || draft_at(&previous).is_some() {
        ORIGIN.set(Some(previous));
    } else if !previous.starts_with("#/set/") {
        ORIGIN.set(None);
    }
}

/// My stages or the set's draft, if the player came from there, and otherwise the title.
pub fn way_back() -> String {
    (ORIGIN.with_borrow(Clone::clone)).unwrap_or_else(|| Route::Title.to_string())
}
