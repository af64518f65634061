//! Samples of the exhaustive checks, which `cargo xtask test --full` runs whole.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::variables;

/// Whether the exhaustive checks run whole.
pub fn is_full() -> bool {
    variables::optional(variables::FULL).is_some()
}

/// Whether to run `case`, of a check that runs one case in `one_in`. The case itself is the seed, so
/// each run takes the same sample, and a new case leaves the choice of the others as it was.
pub fn is_sampled(case: impl Hash, one_in: u64) -> bool {
    let mut hasher = DefaultHasher::new();
    case.hash(&mut hasher);
    is_full() || hasher.finish().is_multiple_of(one_in)
}
