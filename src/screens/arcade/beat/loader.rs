//! Loading the player's own chart and its audio.

use teratrias_arcade::beat::{Chart, ChartError, ChartPart, LARGEST_FILE, Limit};
use teratrias_arcade::play::beat::BeatRunner;
use teratrias_game::text::arcade::{UNREADABLE, beat as words};
use web_sys::File;

use crate::platform::arcade::audio_file::{self, AudioError, MOST_MEGABYTES, MOST_MINUTES};
use crate::platform::dom::spawn;
use crate::platform::files::{FileError, read_text};
use crate::screens::arcade::driver::{Game, use_game};
use crate::screens::arcade::parts::short_name;
use crate::screens::prelude::*;

/// What the player is told: that a file is loaded, or why it is not.
type Notice = Result<String, String>;

#[derive(Clone, Copy)]
pub struct ChartLoader {
    pub notice: RwSignal<Option<Notice>>,
    pub charts_loaded: Trigger,
    /// Counts the files that were taken, so that audio that is slow to decode cannot overtake a later one.
    latest: StoredValue<u32>,
    game: Game<BeatRunner>,
    store: Store,
}

impl ChartLoader {
    pub fn new() -> Self {
        Self {
            notice: RwSignal::new(None),
            charts_loaded: Trigger::new(),
            latest: StoredValue::new(0),
            game: use_game(),
            store: use_store(),
        }
    }

    /// A chart, its audio, or both. The audio may also come after the chart.
    pub fn load(self, files: Vec<File>) {
        spawn(async move { _ = self.load_both(&files).await });
    }

    async fn load_both(self, files: &[File]) -> Option<()> {
        if let Some(file) = files.iter().find(|file| !audio_file::is_audio(file)) {
            let notice = self.load_chart(file).await?;
            self.notice.try_set(Some(notice.clone()));
            notice.ok()?;
        }
        let file = files.iter().find(|file| audio_file::is_audio(file))?;
        self.notice.set(Some(self.load_audio(file).await?));
        Some(())
    }

    /// `None` if the player has left meanwhile.
    async fn load_chart(self, file: &File) -> Option<Notice> {
        let (name, language) = (short_name(file), self.store.language());
        let chart = match read_text(file, LARGEST_FILE).await {
            Ok(text) => Chart::read(&text),
            Err(FileError::TooLarge) => Err(ChartError::TooMany(ChartPart::Chart, Limit::Bytes)),
            Err(FileError::Unreadable) => return Some(Err(UNREADABLE.fill(language, &[&name]))),
        };
        let is_audible = match chart {
            Ok(chart) => self.game.act(|game, _| game.songs.set_own_chart(chart))?,
            Err(error) => return Some(Err(words::chart_error(&name, &error, language))),
        };
        *self.latest.write_value() += 1;
        self.charts_loaded.notify();
        let phrase = [words::LOADED_SILENT, words::LOADED][usize::from(is_audible)];
        Some(Ok(phrase.fill(language, &[&name])))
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
                Ok(store.fill(words::LOADED, &[&name]))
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
