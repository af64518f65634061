//! Loading the player's own charts, with their audio and their pictures.

use teratrias_arcade::beat::{Chart, ChartError, ChartPart, LARGEST_FILE, Limit, Picture};
use teratrias_arcade::play::beat::{BeatRunner, SongEntry};
use teratrias_game::text::arcade::{UNREADABLE, beat as words};
use teratrias_save::ArcadeFile;
use web_sys::File;

use super::pictures::PictureLoader;
use crate::platform::arcade::audio_file::{self, AudioError, MOST_MEGABYTES, MOST_MINUTES};
use crate::platform::arcade::pictures::is_picture;
use crate::platform::dom::{effect, spawn};
use crate::platform::files::{FileError, read_json};
use crate::screens::arcade::driver::{Game, use_game};
use crate::screens::arcade::parts::short_name;
use crate::screens::prelude::*;

/// The most charts of the player's own that the list holds.
const MOST_CHARTS: usize = 20;

/// What the player is told: that a file is loaded, or why it is not.
pub type Notice = Result<String, String>;

#[derive(Clone, Copy)]
pub struct ChartLoader {
    pub notice: RwSignal<Option<Notice>>,
    pub list_changed: Trigger,
    pub pictures: PictureLoader,
    /// Counts the files that were taken, so that audio that is slow to decode cannot overtake a later one.
    latest: StoredValue<u32>,
    /// The file whose charts are in the list.
    listed: StoredValue<Option<ArcadeFile>>,
    game: Game<BeatRunner>,
    store: Store,
}

impl ChartLoader {
    pub fn new() -> Self {
        let loader = Self {
            notice: RwSignal::new(None),
            list_changed: Trigger::new(),
            pictures: PictureLoader::new(),
            listed: StoredValue::new(None),
            latest: StoredValue::new(0),
            game: use_game(),
            store: use_store(),
        };
        effect(move || loader.follow_save());
        loader
    }

    /// Lists the charts that were kept, on opening and when they are removed or another tab replaces them.
    fn follow_save(self) {
        let kept = self.game.driver.context.own_file.get();
        if *self.listed.read_value() == kept {
            return;
        }
        let charts =
            (kept.as_ref()).map_or(Ok(Vec::new()), |file| self.read(&file.name, &file.text));
        let fault = charts.as_ref().err().cloned().map(Err);
        self.list(kept, charts.unwrap_or_default());
        self.notice
            .set(fault.or_else(|| self.pictures.reminder().map(Ok)));
    }

    /// Charts, an audio file and pictures. The last two may also come after their chart.
    pub fn load(self, files: Vec<File>) {
        spawn(async move { _ = self.load_all(files).await });
    }

    async fn load_all(self, files: Vec<File>) -> Option<()> {
        let (audio, rest): (Vec<_>, Vec<_>) = files.into_iter().partition(audio_file::is_audio);
        let (pictures, charts): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_picture);
        if audio.len() > 1 {
            let message = self.store.fill(words::TOO_MANY_RECORDINGS, &[]);
            self.notice.set(Some(Err(message)));
            return None;
        }
        let mut notice = None;
        if !charts.is_empty() {
            match self.gather(&charts).await {
                Ok((file, charts)) => notice = Some(Ok(self.keep(file, charts)?)),
                Err(message) => {
                    self.notice.try_set(Some(Err(message)));
                    return None;
                }
            }
        }
        let report = self.pictures.load(&pictures).await?;
        if let Some(audio) = audio.first() {
            notice = Some(self.load_audio(audio).await?);
        }
        self.notice.set(self.pictures.add_to(notice, report));
        Some(())
    }

    /// All the charts in these files, and one file that holds them. One fault refuses them all.
    async fn gather(self, files: &[File]) -> Result<(ArcadeFile, Vec<Chart>), String> {
        let (mut names, mut texts) = (Vec::new(), Vec::new());
        for file in files {
            let name = short_name(file);
            let text = read_json(file, LARGEST_FILE)
                .await
                .map_err(|error| match error {
                    FileError::TooLarge => {
                        self.error(&name, &ChartError::TooMany(ChartPart::Chart, Limit::Bytes))
                    }
                    FileError::Unreadable => self.store.fill(UNREADABLE, &[&name]),
                })?;
            for chart in Chart::read_all(&text) {
                texts.push(chart.map_err(|error| self.error(&name, &error))?.1);
            }
            names.push(name);
        }
        // Together they must be within the limits too.
        let (name, text) = (names.join(", "), texts.join("\n"));
        let charts = self.read(&name, &text)?;
        Ok((ArcadeFile { name, text }, charts))
    }

    fn read(self, name: &str, text: &str) -> Result<Vec<Chart>, String> {
        let charts = Chart::read_all(text);
        if charts.len() > MOST_CHARTS {
            return Err(self.store.fill(words::TOO_MANY_CHARTS, &[&MOST_CHARTS]));
        }
        let charts = charts.into_iter().map(|chart| Ok(chart?.0));
        let charts: Vec<Chart> =
            (charts.collect::<Result<_, _>>()).map_err(|error| self.error(name, &error))?;
        if Picture::distinct(charts.iter().flat_map(Chart::pictures)).len() > Limit::Pictures.most()
        {
            return Err(self.error(
                name,
                &ChartError::TooMany(ChartPart::Chart, Limit::Pictures),
            ));
        }
        Ok(charts)
    }

    fn error(self, name: &str, error: &ChartError) -> String {
        words::chart_error(name, error, self.store.language())
    }

    /// What to tell the player. `None` if they have left meanwhile.
    fn keep(self, file: ArcadeFile, charts: Vec<Chart>) -> Option<String> {
        self.list(Some(file.clone()), charts)?;
        let is_audible = self
            .game
            .read(|game| game.songs.selected().is_some_and(SongEntry::is_audible));
        let phrase = [words::LOADED_SILENT, words::LOADED][usize::from(is_audible)];
        let message = self.store.fill(phrase, &[&file.name]);
        self.game.driver.context.keep_own_file(Some(file));
        Some(message)
    }

    fn list(self, file: Option<ArcadeFile>, charts: Vec<Chart>) -> Option<()> {
        self.game.act(|game, _| game.songs.set_own_charts(charts))?;
        self.pictures.forget_unnamed();
        self.listed.set_value(file);
        *self.latest.write_value() += 1;
        self.list_changed.notify();
        Some(())
    }

    /// `None` if the player has left meanwhile, or loaded another file.
    async fn load_audio(self, file: &File) -> Option<Notice> {
        let (name, store, game) = (short_name(file), self.store, self.game);
        if !game.act(|game, _| game.songs.has_own_chart())? {
            return Some(Err(store.fill(words::CHART_FIRST, &[&name])));
        }
        let turn = self.latest.get_value() + 1;
        self.latest.set_value(turn);
        game.act(|game, _| game.songs.is_decoding = true);
        (self.notice).set(Some(Ok(store.fill(words::DECODING, &[&name]))));
        let decoded = audio_file::decode(file).await;
        self.latest.try_get_value().filter(|&it| it == turn)?;
        game.act(|game, _| game.songs.is_decoding = false);
        Some(match decoded {
            Ok(samples) => {
                game.driver.context.audio.write_value().recording = Some(samples);
                game.act(|game, _| game.songs.use_recording());
                Ok(store.fill(words::LOADED_AUDIO, &[&name]))
            }
            Err(AudioError::TooLarge) => {
                Err(store.fill(words::AUDIO_TOO_LARGE, &[&name, &MOST_MEGABYTES]))
            }
            Err(AudioError::TooLong) => {
                Err(store.fill(words::AUDIO_TOO_LONG, &[&name, &MOST_MINUTES]))
            }
            Err(AudioError::Unplayable) => Err(store.fill(words::NOT_AUDIO, &[&name])),
        })
    }
}
