//! Merging an export into what is here.

use serde_json::Value;
use teratrias_game::modes::Mode;
use teratrias_puzzle::file::{self, Decoding, FileKind};

use super::{Exported, Imported, KINDS, READABLE, UNREAD};
use crate::json::{self, Json, Path, take};
use crate::{ImportReport, Part, ReadError, Save, SaveStore, SavedAttempt, Slot};

/// The largest text that can be imported: over four times the largest export of a full storage.
pub const MAX_IMPORT_BYTES: usize = 64 * 1024 * 1024;

impl SaveStore {
    /// Merges an exported text in, and says what was taken and what was left. An error changes nothing.
    ///
    /// Resets do not matter here: restoring a backup after one is what a backup is for.
    /// It refuses U+FFFD, which a decoder writes for bytes that are not text.
    pub fn import(&mut self, text: &str) -> Result<ImportReport, ReadError> {
        self.import_text(text, Decoding::Lossy)
    }

    /// The same for a pasted text. No better copy of it may exist, so a U+FFFD in it is only reported.
    pub fn import_pasted(&mut self, text: &str) -> Result<ImportReport, ReadError> {
        self.import_text(text, Decoding::Exact)
    }

    fn import_text(&mut self, text: &str, decoding: Decoding) -> Result<ImportReport, ReadError> {
        let mut report = ImportReport::default();
        let mut export = parse(text, decoding, &mut report).map_err(|error| match error {
            // Nothing is known of how a newer save looks.
            ReadError::Newer { .. } => error,
            _ => FileKind::Save.mistaken(text).map_or(error, ReadError::File),
        })?;
        let attempt_there = |export: &Value, mode: Mode| {
            SavedAttempt::read(export.get(SavedAttempt::SECTION)?.get(mode.name())?).ok()
        };
        let attempts = Mode::ALL.map(|mode| attempt_there(&export, mode));
        let sections = KINDS.map(|kind| (kind.import, take(&mut export, kind.section)));
        let has_settings = export.get("settings").is_some();
        let reading = json::read::<Save>(export);
        let mut imported = reading.content.ok_or(ReadError::NotASave)?;
        (report.unreadable).extend(reading.bad_fields.iter().map(Path::to_string));

        self.sync();
        if !has_settings {
            // As in a link of results alone. There are then none to take, or to report as left.
            (imported.settings, imported.music) = (self.save.settings, self.save.music);
        }
        for (mode, attempt) in Mode::ALL.into_iter().zip(attempts) {
            self.import_mode(mode, &imported, attempt, &mut report);
        }
        self.import_practice(&imported.practice, &mut report);
        import_save(&mut self.save, imported, &mut report);
        self.unknown.extend(reading.unknown);
        self.store_save();
        for (import, section) in sections {
            if let Some(section) = section {
                import(self, section, &mut report);
            }
        }
        Ok(report)
    }

    fn import_mode(
        &mut self,
        mode: Mode,
        imported: &Save,
        attempt: Option<SavedAttempt>,
        report: &mut ImportReport,
    ) {
        let (before, imported) = (self.save.mode(mode).clone(), imported.mode(mode));
        let own_attempt = self.attempt(&Slot::from(mode));
        let steps = [(&before, own_attempt), (imported, attempt)].map(|(record, attempt)| {
            let attempt = attempt.filter(|it| Some(it.board) == record.board_in_play());
            attempt.map_or(0, |attempt| attempt.steps())
        });
        let record = self.save.mode_mut(mode);
        record.import(imported, steps);
        for (own, other) in before.records.into_iter().zip(imported.records) {
            if other.cleared > 0 {
                report.count(Part::Records, other > own);
            }
        }
        if imported.in_progress().is_some() {
            let is_taken = record.run != before.run;
            report.count(Part::Runs, is_taken);
            report.has_replaced_play |= is_taken && before.in_progress().is_some();
        }
    }
}

/// The fields of an export that this release can read.
fn parse(text: &str, decoding: Decoding, report: &mut ImportReport) -> Result<Value, ReadError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = file::content(text, decoding).map_err(ReadError::File)?;
    report.has_lost_letters = text.contains(char::REPLACEMENT_CHARACTER);
    let mut whole: Value = file::json(text).map_err(|error| ReadError::File(error.into()))?;
    let readable = take(&mut whole, READABLE);
    report.has_newer_parts = take(&mut whole, UNREAD).is_some() || readable.is_some();
    let mut export = readable.unwrap_or(whole);
    json::take_format(&mut export)?;
    // A level file has a `format` too.
    export.get("results").ok_or(ReadError::NotASave)?;
    Ok(export)
}

fn import_save(own: &mut Save, imported: Save, report: &mut ImportReport) {
    own.results.ex_unlocked |= imported.results.ex_unlocked;
    for (stage, record) in imported.results.records {
        report.count(Part::Results, own.results.submit(stage, record));
    }
    let before = own.dailies.clone();
    own.dailies.merge(&imported.dailies);
    for &(date, _) in imported.dailies.days() {
        let is_better = own.dailies.kept(date) != before.kept(date);
        let is_earlier = own.dailies.first(date) != before.first(date);
        report.count(Part::Days, is_better || is_earlier);
    }
    let settings = (own.settings, own.music);
    if settings != (imported.settings, imported.music) {
        let is_taken = settings == Default::default();
        report.count(Part::Settings, is_taken);
        if is_taken {
            (own.settings, own.music) = (imported.settings, imported.music);
        }
    }
    if own.profile.name.is_none() && imported.profile.name.is_some() {
        report.count(Part::Name, true);
    }
    own.profile.fill_in(imported.profile);
    own.help.add(&imported.help);
    own.experience.merge(&imported.experience);
    own.bookmark = own.bookmark.take().or(imported.bookmark);
}

pub(super) fn section<D: Exported>(
    store: &mut SaveStore,
    section: Value,
    report: &mut ImportReport,
) {
    let Value::Object(documents) = section else {
        return report.unreadable.push(D::SECTION.to_owned());
    };
    let mut all = Vec::new();
    for (name, mut value) in documents {
        if let Err(ReadError::Newer { .. }) = json::take_format(&mut value) {
            report.has_newer_parts = true;
            continue;
        }
        let mut reading = json::read::<D>(value);
        if let Some(content) = reading.content {
            match content.name(name.clone()) {
                Some(name) => all.push(Imported {
                    name,
                    content,
                    unknown: reading.unknown,
                }),
                None => reading.bad_fields.push(Path::default()),
            }
        }
        for Path(inner) in reading.bad_fields {
            let path = Path([Path::to(&[D::SECTION, &name]).0, inner].concat());
            report.unreadable.push(path.to_string());
        }
    }
    D::import(store, all, report);
}
