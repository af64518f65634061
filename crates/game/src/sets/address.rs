//! The addresses of sets.

use teratrias_puzzle::{Fragment, LinkError, SetLink};

/// The address of the set that comes with the game. A result on it holds the whole set, as any other does.
pub const BUNDLED_SET: &str = "#/set/small-wonders";

/// The set with whose address `fragment` begins, unless it begins with some other.
pub fn set_link_in(fragment: &Fragment) -> Option<Result<SetLink, LinkError>> {
    match fragment.starts_with(BUNDLED_SET.trim_start_matches('#')) {
        true => teratrias_stages::set().map(SetLink::new).map(Ok),
        false => SetLink::in_fragment(fragment),
    }
}
