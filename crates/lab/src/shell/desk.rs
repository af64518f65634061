//! What the shell lends a game: its language, records, options, seeds and speaker.

use std::fmt::Display;

use teratrias_arcade::{Millis, Score};
use teratrias_game::text::Phrase;
use teratrias_intercom::{Briefing, Experiment, FromLab};
use teratrias_puzzle::Text;
use teratrias_save::Notebook;

use super::speaker::Speaker;
use super::{intercom, words};

/// An option that is a number in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// In the save, and in `data-action`.
    pub name: &'static str,
    pub label: Phrase,
    pub least: i32,
    pub most: i32,
    pub usual: i32,
    pub unit: &'static str,
}

impl Dial {
    pub const MUSIC: Self = Self::percent("music", words::MUSIC, 70);
    pub const EFFECTS: Self = Self::percent("effects", words::EFFECTS, 80);

    pub const RESOLUTION: Self = Self {
        least: 40,
        ..Self::percent("resolution", words::RESOLUTION, 100)
    };

    pub const fn percent(name: &'static str, label: Phrase, usual: i32) -> Self {
        Self {
            name,
            label,
            least: 0,
            most: 100,
            usual,
            unit: "%",
        }
    }
}

pub struct Desk {
    briefing: Briefing,
    pub speaker: Speaker,
    /// When the present tick ends.
    pub(super) moment: Millis,
}

impl Desk {
    pub(super) fn new(briefing: Briefing) -> Self {
        let mut desk = Self {
            briefing,
            speaker: Speaker::default(),
            moment: 0.0,
        };
        desk.set_levels();
        desk
    }

    pub(super) fn brief(&mut self, briefing: Briefing) {
        self.briefing = briefing;
        self.set_levels();
    }

    pub const fn experiment(&self) -> Experiment {
        self.briefing.experiment
    }

    /// Whether the player asked for reduced motion.
    pub const fn is_calm(&self) -> bool {
        self.briefing.is_calm
    }

    pub const fn is_muted(&self) -> bool {
        self.briefing.is_muted
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrase.get(self.briefing.language)
    }

    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        phrase.fill(self.briefing.language, values)
    }

    /// The seconds into the music that are heard at the end of this tick. `None` with no sound.
    pub fn heard(&self) -> Option<f64> {
        self.speaker.heard_at(self.moment)
    }

    /// One of a player's texts, in their language if it has it.
    pub fn read(&self, text: &Text) -> String {
        text.get(self.briefing.language).to_owned()
    }

    pub fn seed(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    pub fn best(&self, name: &str) -> Score {
        self.briefing.notebook.bests.get(name).copied().unwrap_or(0)
    }

    /// Keeps `score` if it is the best so far.
    pub fn record(&mut self, name: &str, score: Score) {
        if score > self.best(name) {
            self.note(Notebook {
                bests: [(name.into(), score)].into(),
                ..Notebook::default()
            });
        }
    }

    pub fn option(&self, dial: Dial) -> i32 {
        let chosen = self.briefing.notebook.options.get(dial.name);
        chosen.map_or(dial.usual, |&value| value.clamp(dial.least, dial.most))
    }

    pub fn set_option(&mut self, dial: Dial, value: i32) {
        self.note(Notebook {
            options: [(dial.name.into(), value)].into(),
            ..Notebook::default()
        });
        self.set_levels();
    }

    pub(super) fn mute(&mut self, is_muted: bool) {
        self.briefing.is_muted = is_muted;
        self.set_levels();
        intercom::tell(&FromLab::Mute(is_muted));
    }

    fn note(&mut self, news: Notebook) {
        self.briefing.notebook.merge(news.clone());
        intercom::tell(&FromLab::Note(news));
    }

    fn set_levels(&mut self) {
        let site = if self.is_muted() {
            0
        } else {
            self.briefing.volume.percent()
        };
        let level = |dial| f32::from(site) / 100.0 * (self.option(dial) as f32 / 100.0).powi(2);
        self.speaker
            .set_levels(level(Dial::MUSIC), level(Dial::EFFECTS));
    }
}
