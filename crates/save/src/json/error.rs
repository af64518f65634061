//! Why a text, or a part of it, cannot be read.

/// Why a text, or a part of it, cannot be read as a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// More than [`MAX_IMPORT_BYTES`](crate::MAX_IMPORT_BYTES).
    #[error("it is too large to be a save")]
    TooLarge,
    /// The text has U+FFFD, which a decoder puts in place of bytes that it cannot read.
    #[error("it is not UTF-8 (line {line}, column {column})")]
    WrongEncoding {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// The text stops before its JSON does.
    #[error("it ends too early")]
    CutShort,
    /// The text is not JSON.
    #[error("it is not JSON (line {line}, column {column})")]
    NotJson {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// JSON of some other kind.
    #[error("it is not a Teratrias save")]
    NotASave,
    /// A field is missing, or holds what it cannot.
    #[error("{place} is missing or invalid")]
    BadField {
        /// The path to the field, such as `results.7.points`.
        place: String,
    },
    /// A later release wrote it.
    #[error("it has format {format}, from a newer release")]
    Newer {
        /// The version that it claims.
        format: u64,
    },
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::CutShort;
        }
        Self::NotJson {
            line: error.line(),
            column: error.column(),
        }
    }
}
