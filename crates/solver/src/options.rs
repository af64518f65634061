//! How to search.

use teratrias_puzzle::Moves;

/// Which searches run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Several heuristic searches that take turns.
    #[default]
    Informed,
    /// One search with no heuristic. It is the baseline of the benchmarks.
    Plain,
}

/// Settings for a [`Solver`](crate::Solver). Start from the default and change what matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which searches run.
    pub method: Method,
    /// The most bytes that the solver's tables may take.
    pub memory: usize,
    /// Solutions with more moves than this are ignored, which can save most of the search.
    pub most_moves: Option<Moves>,
}

impl Options {
    /// These options, with another method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// These options, with another limit of memory, in MiB.
    #[must_use]
    pub fn megabytes(self, megabytes: usize) -> Self {
        Self {
            memory: megabytes.saturating_mul(1 << 20),
            ..self
        }
    }

    /// These options, looking only for solutions of at most `moves`.
    #[must_use]
    pub fn most_moves(self, moves: Moves) -> Self {
        Self {
            most_moves: Some(moves),
            ..self
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            method: Method::default(),
            memory: 256 << 20,
            most_moves: None,
        }
    }
}
