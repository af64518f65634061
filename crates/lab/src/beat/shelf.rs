//! The songs to choose from, with their preview, and loading one's own.

use std::rc::Rc;

use teratrias_arcade::beat::{Chart, LARGEST_FILE, Song};
use teratrias_arcade::{Ticks, ticks};
use teratrias_intercom::REACH;

use super::words;
use crate::shell::{
    AudioFault, Decoding, Desk, LONGEST_AUDIO_MINUTES, Track, Upload, words as shared,
};

/// In megabytes.
const LARGEST_AUDIO: usize = 16;
pub const LARGEST_UPLOAD: usize = LARGEST_AUDIO << 20;

/// A preview waits until the player has stopped browsing, since mixing a song takes a moment. Then it repeats.
const PREVIEW_DELAY: Ticks = ticks(0.3);
const PREVIEW_LENGTH: Ticks = ticks(20.0);
const PREVIEW_START: f64 = 0.375;

#[derive(Clone)]
pub struct Entry {
    pub chart: Rc<Chart>,
    pub track: Track,
    /// `None` for a player's own chart, which keeps no record.
    pub song: Option<Song>,
}

impl Entry {
    fn new(chart: Chart, song: Option<Song>) -> Self {
        Self {
            track: Track::Song(Rc::new(chart.music.clone())),
            chart: Rc::new(chart),
            song,
        }
    }

    /// The seconds into its track at which beat 0 falls.
    pub fn track_start(&self) -> f64 {
        if matches!(self.track, Track::Recording(_)) {
            self.chart.audio_start
        } else {
            0.0
        }
    }

    /// The names in the save of its best clear, and of the percentage that was reached without one.
    pub fn records(&self) -> Option<[String; 2]> {
        let number = self.song? as u8 + 1;
        Some([format!("song-{number}"), format!("{REACH}{number}")])
    }
}

pub enum Notice {
    Done(String),
    Trouble(String),
}

pub struct Shelf {
    /// The bundled songs, and then the chart that was loaded last.
    pub entries: Vec<Entry>,
    pub notice: Option<Notice>,
    place: usize,
    /// Ticks since the song was selected.
    lingered: Ticks,
    /// An audio file's name, while it is decoded.
    decoding: Option<(String, Decoding)>,
}

impl Shelf {
    pub fn new() -> Self {
        let entry = |song: Song| Some(Entry::new(song.chart().ok()?, Some(song)));
        Self {
            entries: Song::ALL.into_iter().filter_map(entry).collect(),
            notice: None,
            place: 0,
            lingered: 0,
            decoding: None,
        }
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.place)
    }

    pub const fn is_busy(&self) -> bool {
        self.decoding.is_some()
    }

    pub const fn select(&mut self, place: usize) {
        (self.place, self.lingered) = (place, 0);
    }

    pub fn browse(&mut self, way: isize) {
        self.select(
            (self.place as isize + way).rem_euclid(self.entries.len().max(1) as isize) as usize,
        );
    }

    /// A chart, its audio, or both. The audio may also come after the chart.
    pub fn load(&mut self, files: &[Upload], desk: &Desk) {
        let (audio, chart) = (
            files.iter().find(|file| file.is_audio),
            files.iter().find(|file| !file.is_audio),
        );
        let loaded = chart.map(|file| self.load_chart(file, desk)).transpose();
        let loaded = loaded.and_then(|said| {
            Ok(audio
                .map(|file| self.load_audio(file, desk))
                .transpose()?
                .or(said))
        });
        self.notice = loaded.map_or_else(
            |trouble| Some(Notice::Trouble(trouble)),
            |said| said.map(Notice::Done),
        );
    }

    fn load_chart(&mut self, file: &Upload, desk: &Desk) -> Result<String, String> {
        let bytes = file
            .bytes(LARGEST_FILE + 1)
            .ok_or_else(|| desk.fill(shared::UNREADABLE, &[&file.name]))?;
        let chart = Chart::read(&String::from_utf8_lossy(&bytes))
            .map_err(|error| words::chart_error(desk, &file.name, &error))?;
        let said = if chart.music.seconds() > 0.0 {
            words::LOADED
        } else {
            words::LOADED_SILENT
        };
        self.entries.retain(|entry| entry.song.is_some());
        self.entries.push(Entry::new(chart, None));
        self.select(self.entries.len() - 1);
        self.decoding = None;
        Ok(desk.fill(said, &[&file.name]))
    }

    fn load_audio(&mut self, file: &Upload, desk: &Desk) -> Result<String, String> {
        if self.entries.iter().all(|entry| entry.song.is_some()) {
            return Err(desk.fill(words::CHART_FIRST, &[&file.name]));
        }
        if file.size() > LARGEST_UPLOAD {
            return Err(desk.fill(words::AUDIO_TOO_LARGE, &[&file.name, &LARGEST_AUDIO]));
        }
        self.decoding = Some((file.name.clone(), file.decode_audio()));
        Ok(desk.fill(words::DECODING, &[&file.name]))
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        if let Some((name, decoded)) = self
            .decoding
            .take_if(|(_, decoding)| decoding.get().is_some())
        {
            self.notice = Some(match (decoded.get().cloned(), self.entries.last_mut()) {
                (Some(Ok(recording)), Some(entry)) => {
                    entry.track = Track::Recording(recording);
                    self.select(self.entries.len() - 1);
                    Notice::Done(desk.fill(words::LOADED, &[&name]))
                }
                (Some(Err(AudioFault::TooLong)), _) => Notice::Trouble(
                    desk.fill(words::AUDIO_TOO_LONG, &[&name, &LONGEST_AUDIO_MINUTES]),
                ),
                _ => Notice::Trouble(desk.fill(words::NOT_AUDIO, &[&name])),
            });
        }
        self.lingered += 1;
        if let Some(entry) = self
            .selected()
            .filter(|_| self.lingered % PREVIEW_LENGTH == PREVIEW_DELAY)
        {
            desk.speaker.cue(
                entry.track.clone(),
                entry.track_start() + entry.chart.seconds() * PREVIEW_START,
            );
        }
    }
}
