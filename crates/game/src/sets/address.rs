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

/// The address of a stage, by its index, in the set at `set_address`.
pub fn stage_address(set_address: &str, index: usize) -> String {
    format!("{set_address}?stage={}", index + 1)
}

/// The index of the stage that a set's address names, if it names one. The set need not have that many.
pub fn stage_in(hash: &str) -> Option<usize> {
    let fragment = Fragment::all_in(hash).into_iter().next()?;
    let mut parameters = fragment.text().split(['?', '&']).skip(1);
    let value = parameters.find_map(|it| it.strip_prefix("stage="))?;
    let digits = value.split(|sign: char| !sign.is_ascii_digit()).next()?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}
