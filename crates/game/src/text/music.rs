//! The settings of the puzzle's music.

pub use super::arcade::MUSIC;

super::phrases! {
    MUSIC_VOLUME: "Music volume", "음악 음량";
}
