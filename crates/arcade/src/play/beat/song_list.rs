//! The songs to choose from, with their preview.

use std::rc::Rc;

use crate::beat::{Chart, Song};
use crate::play::{GameContext, REACH, Sound, Track};
use crate::{Ticks, ticks};

/// A preview waits until the player has stopped browsing, since mixing a song takes a moment. Then it repeats.
const PREVIEW_DELAY: Ticks = ticks(0.3);
const PREVIEW_LENGTH: Ticks = ticks(20.0);
const PREVIEW_START: f64 = 0.375;

#[derive(Clone)]
pub struct SongEntry {
    pub chart: Rc<Chart>,
    pub track: Track,
    /// `None` for a player's own chart, which keeps no record.
    song: Option<Song>,
}

impl SongEntry {
    fn new(chart: Chart, song: Option<Song>) -> Self {
        Self {
            track: Track::Song(Rc::new(chart.music.clone())),
            chart: Rc::new(chart),
            song,
        }
    }

    /// The seconds into its track at which beat 0 falls.
    pub(super) fn track_start(&self) -> f64 {
        match self.track {
            Track::Recording => self.chart.audio_start,
            _ => 0.0,
        }
    }

    /// The names in the save of its best clear, and of the percentage that was reached without one.
    pub fn records(&self) -> Option<[String; 2]> {
        let number = self.song? as u8 + 1;
        Some([format!("song-{number}"), format!("{REACH}{number}")])
    }
}

#[derive(Default)]
pub struct SongList {
    /// The bundled songs, and then the chart that was loaded last.
    pub entries: Vec<SongEntry>,
    /// The audio of that chart is on its way, and no song can start meanwhile.
    pub is_decoding: bool,
    pub place: usize,
    ticks_selected: Ticks,
}

impl SongList {
    pub(super) fn bundled() -> Self {
        let entry = |song: Song| Some(SongEntry::new(song.chart().ok()?, Some(song)));
        Self {
            entries: Song::ALL.into_iter().filter_map(entry).collect(),
            ..Self::default()
        }
    }

    pub fn selected(&self) -> Option<&SongEntry> {
        self.entries.get(self.place)
    }

    pub(super) const fn select(&mut self, place: usize) {
        (self.place, self.ticks_selected) = (place, 0);
    }

    pub(super) fn browse(&mut self, way: isize) {
        let count = self.entries.len().max(1) as isize;
        self.select((self.place as isize + way).rem_euclid(count) as usize);
    }

    pub fn has_own_chart(&self) -> bool {
        self.entries.iter().any(|entry| entry.song.is_none())
    }

    /// Selects the player's own chart, and says whether it has anything to hear. One with the same
    /// title as the last is taken for an edit of it, and keeps its audio.
    pub fn set_own_chart(&mut self, chart: Chart) -> bool {
        let last = self.entries.pop_if(|entry| entry.song.is_none());
        let mut entry = SongEntry::new(chart, None);
        let is_edit = |last: &SongEntry| last.chart.title == entry.chart.title;
        if last.is_some_and(|last| last.track == Track::Recording && is_edit(&last)) {
            entry.track = Track::Recording;
        }
        let is_audible = entry.track == Track::Recording || entry.chart.music.seconds() > 0.0;
        self.select(self.entries.len());
        self.entries.push(entry);
        self.is_decoding = false;
        is_audible
    }

    /// Gives the player's own chart the audio file that the app has decoded.
    pub fn use_recording(&mut self) {
        if let Some(entry) = self.entries.last_mut() {
            entry.track = Track::Recording;
            self.select(self.entries.len() - 1);
        }
    }

    pub(super) fn tick(&mut self, context: &dyn GameContext) {
        self.ticks_selected += 1;
        if self.ticks_selected % PREVIEW_LENGTH == PREVIEW_DELAY
            && let Some(entry) = self.selected()
        {
            let start = entry.track_start() + entry.chart.seconds() * PREVIEW_START;
            context.sound(Sound::Music(entry.track.clone(), start));
        }
    }
}
