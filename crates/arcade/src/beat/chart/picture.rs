//! The pictures that a chart gives its types. It only names them, and the player loads the files.

use teratrias_puzzle::file::{compose_hangul, plain_line};

use super::ChartPart;

/// In characters.
pub const LONGEST_PICTURE_NAME: usize = 100;

/// The picture of one type.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its file.
    pub name: PictureName,
    /// Its type, for messages.
    pub place: ChartPart,
}

/// The name of a file, with no folder and no address. Letter case does not tell two apart.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{written}")]
pub struct PictureName {
    written: String,
    lowered: String,
}

impl PictureName {
    /// `None` unless `name` is only the name of a file.
    pub fn new(name: &str) -> Option<Self> {
        let written = compose_hangul(&plain_line(name)).trim().to_owned();
        let fits = (1..=LONGEST_PICTURE_NAME).contains(&written.chars().count());
        (fits && !written.contains(['/', '\\', ':'])).then(|| Self {
            lowered: written.to_ascii_lowercase(),
            written,
        })
    }
}

impl PartialEq for PictureName {
    fn eq(&self, other: &Self) -> bool {
        self.lowered == other.lowered
    }
}

impl Picture {
    /// The first of these to name each file.
    pub fn distinct<'a>(all: impl Iterator<Item = &'a Self>) -> Vec<&'a Self> {
        let mut distinct = Vec::<&Self>::new();
        for picture in all {
            if distinct.iter().all(|known| known.name != picture.name) {
                distinct.push(picture);
            }
        }
        distinct
    }
}
