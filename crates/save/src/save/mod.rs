//! Results and settings, and how two copies of them become one.

mod dailies;
mod experience;
mod help;
mod modes;
mod music;
mod practice;
mod profile;
mod results;
mod settings;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use teratrias_game::modes::{DailyResults, Mode, ModeRecord};
use teratrias_game::practice::{Dealt, Practice};
use teratrias_puzzle::{Fingerprint, StageId};

use self::dailies::{DailyFields, SightFields};
pub use self::experience::Experience;
use self::experience::Names;
pub use self::help::{HelpSeen, MAX_HELPED_BOARDS};
use self::modes::ModeFields;
pub use self::music::MusicSettings;
use self::practice::PracticeFields;
pub use self::profile::Profile;
use self::results::RecordFields;
pub use self::results::{Record, Results};
pub use self::settings::{Motion, Settings, Theme, Volume};
use crate::Slot;
use crate::json::{Json, Path, entries, text};

/// The results and the settings. Each part can be compared on its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    /// The player's preferences.
    pub settings: Settings,
    /// Those for the puzzle's music.
    pub music: MusicSettings,
    /// The name and the choices with which the player meets others.
    pub profile: Profile,
    /// The results of the campaigns.
    pub results: Results,
    /// The records and the latest run of Endless.
    pub endless: ModeRecord,
    /// The records and the latest run of Time Attack.
    pub time_attack: ModeRecord,
    /// The daily results.
    pub dailies: DailyResults,
    /// What was played in Practice, and its stages in play.
    pub practice: Practice,
    /// The boards whose next clear is assisted.
    pub help: HelpSeen,
    /// What the player has met.
    pub experience: Experience,
    /// Where the player left off in mid-attempt.
    pub bookmark: Option<Slot>,
    /// How often progress was erased. Its rise tells the other tabs to forget theirs.
    pub(crate) resets: u32,
}

impl Save {
    /// The records and the latest run of a mode.
    pub fn mode(&self, mode: Mode) -> &ModeRecord {
        match mode {
            Mode::Endless => &self.endless,
            Mode::TimeAttack => &self.time_attack,
        }
    }

    /// The same, to play on in.
    pub fn mode_mut(&mut self, mode: Mode) -> &mut ModeRecord {
        match mode {
            Mode::Endless => &mut self.endless,
            Mode::TimeAttack => &mut self.time_attack,
        }
    }

    /// Whether `board` is in play in the slot of a run or of Practice. `None` for any other slot.
    pub(crate) fn is_in_play(&self, slot: &Slot, board: Fingerprint) -> Option<bool> {
        let in_play = match slot.mode() {
            Some(mode) => self.mode(mode).board_in_play(),
            None => self.practice.dealt(slot.course()?).map(Dealt::board),
        };
        Some(in_play == Some(board))
    }

    /// Only the settings and the count of resets.
    pub(crate) fn without_progress(&self) -> Self {
        Self {
            settings: self.settings,
            music: self.music,
            profile: self.profile.clone(),
            resets: self.resets,
            ..Self::default()
        }
    }

    /// Adds to the stored save what a tab has in memory: its better results, and whatever it has
    /// changed since `before`. A tie goes to the stored save, so that tabs never write by turns for ever.
    pub(crate) fn merge(&mut self, before: &Self, own: &Self) {
        self.settings.take_changes(before.settings, own.settings);
        self.music.take_changes(before.music, own.music);
        self.profile.take_changes(&before.profile, &own.profile);
        if let Some(bookmark) = changed(&before.bookmark, &own.bookmark) {
            self.bookmark.clone_from(bookmark);
        }
        self.help.take_changes(&before.help, &own.help);
        self.experience.merge(&own.experience);
        self.results.merge(&own.results);
        self.endless.merge(&own.endless);
        self.time_attack.merge(&own.time_attack);
        self.dailies.merge(&own.dailies);
        self.practice.merge(&own.practice);
    }
}

fn changed<T: PartialEq>(before: T, now: T) -> Option<T> {
    (now != before).then_some(now)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SaveFields {
    resets: u32,
    #[serde(with = "entries")]
    results: Vec<(StageId, RecordFields)>,
    ex_unlocked: bool,
    endless: Option<ModeFields>,
    time_attack: Option<ModeFields>,
    dailies: Option<DailyFields>,
    sights: Option<SightFields>,
    practice: Option<PracticeFields>,
    #[serde(with = "text")]
    help: HelpSeen,
    #[serde(with = "text")]
    met: Names,
    #[serde(with = "text")]
    declined: Names,
    settings: Settings,
    music: Option<MusicSettings>,
    profile: Option<Profile>,
    bookmark: Option<Slot>,
}

impl Json for Save {
    fn read(value: &Value) -> Result<Self, Path> {
        let fields = SaveFields::read(value)?;
        Ok(Self {
            settings: fields.settings,
            music: fields.music.unwrap_or_default(),
            profile: fields.profile.unwrap_or_default(),
            results: Results::read(fields.results, fields.ex_unlocked),
            endless: fields.endless.unwrap_or_default().read(Mode::Endless)?,
            time_attack: (fields.time_attack.unwrap_or_default()).read(Mode::TimeAttack)?,
            dailies: (fields.sights.unwrap_or_default())
                .add_to(fields.dailies.unwrap_or_default().read()),
            practice: fields.practice.unwrap_or_default().read()?,
            help: fields.help,
            experience: Experience {
                met: fields.met,
                declined: fields.declined,
            },
            bookmark: fields.bookmark,
            resets: fields.resets,
        })
    }

    fn write(&self) -> Value {
        let fields = SaveFields {
            resets: self.resets,
            results: self.results.write(),
            ex_unlocked: self.results.ex_unlocked,
            endless: ModeFields::of(&self.endless),
            time_attack: ModeFields::of(&self.time_attack),
            dailies: DailyFields::of(&self.dailies),
            sights: SightFields::of(&self.dailies),
            practice: PracticeFields::of(&self.practice),
            help: self.help.clone(),
            met: self.experience.met.clone(),
            declined: self.experience.declined.clone(),
            settings: self.settings,
            music: Some(self.music).filter(|music| *music != MusicSettings::default()),
            profile: Some(self.profile.clone()).filter(|profile| *profile != Profile::default()),
            bookmark: self.bookmark.clone(),
        };
        fields.write()
    }
}
