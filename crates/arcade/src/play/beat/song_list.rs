//! The songs to choose from, with their preview.

use std::rc::Rc;

use crate::beat::{Chart, Picture, Song};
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
    pub(super) fn new(chart: Chart, song: Option<Song>) -> Self {
        Self {
            track: notes_of(&chart),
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

    /// Whether it has notes or an audio file.
    pub fn is_audible(&self) -> bool {
        self.track == Track::Recording || self.chart.music.seconds() > 0.0
    }

    /// The names in the save of its best clear, and of the percentage that was reached without one.
    pub fn records(&self) -> Option<[String; 2]> {
        let number = self.song? as u8 + 1;
        Some([format!("song-{number}"), format!("{REACH}{number}")])
    }
}

fn notes_of(chart: &Chart) -> Track {
    Track::Song(Rc::new(chart.music.clone()))
}

#[derive(Default)]
pub struct SongList {
    /// The bundled songs, and then the charts that were loaded last.
    pub entries: Vec<SongEntry>,
    /// An audio file is on its way, and no song can start meanwhile.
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

    pub const fn select(&mut self, place: usize) {
        (self.place, self.ticks_selected) = (place, 0);
    }

    pub(super) fn browse(&mut self, way: isize) {
        let count = self.entries.len().max(1) as isize;
        self.select((self.place as isize + way).rem_euclid(count) as usize);
    }

    pub fn has_own_chart(&self) -> bool {
        self.entries.iter().any(|entry| entry.song.is_none())
    }

    /// One for each file that its charts name.
    pub fn pictures(&self) -> Vec<&Picture> {
        Picture::distinct(self.entries.iter().flat_map(|entry| entry.chart.pictures()))
    }

    /// Replaces the player's own charts, and selects the first, or else the first song. One with the
    /// title of the chart that has the audio file is taken for an edit of it, and keeps the audio.
    pub fn set_own_charts(&mut self, charts: Vec<Chart>) {
        let own = self.entries.extract_if(.., |entry| entry.song.is_none());
        let mut recorded = own.filter(|entry| entry.track == Track::Recording).last();
        self.select(if charts.is_empty() {
            0
        } else {
            self.entries.len()
        });
        for chart in charts {
            let mut entry = SongEntry::new(chart, None);
            if let Some(last) = recorded.take_if(|last| last.chart.title == entry.chart.title) {
                entry.track = last.track;
            }
            self.entries.push(entry);
        }
        self.is_decoding = false;
    }

    /// Gives the audio file that the app has decoded to the player's selected chart, or else to their first.
    pub fn use_recording(&mut self) {
        let bundled = self.entries.iter().filter(|entry| entry.song.is_some());
        self.select(self.place.max(bundled.count()));
        for (place, entry) in self.entries.iter_mut().enumerate() {
            if place == self.place {
                entry.track = Track::Recording;
            } else if entry.track == Track::Recording {
                entry.track = notes_of(&entry.chart);
            }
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
