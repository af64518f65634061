//! The sections of the save that belong to Endless, Time Attack and the daily stage.

use serde_json::Value;
use teratrias_game::modes::{DayResult, Diary, Log, Mode, Stock, Tally, Trial};
use teratrias_puzzle::{Campaign, Clear, Level, Medal};

use crate::ReadError;
use crate::document::{Fields, Object, named, number};

const DAILIES: &str = "dailies";

const MEDAL_LETTERS: [(Medal, char); 3] = [
    (Medal::Gold, 'g'),
    (Medal::Silver, 's'),
    (Medal::Bronze, 'b'),
];

fn field(mode: Mode) -> &'static str {
    match mode {
        Mode::Endless => "endless",
        Mode::TimeAttack => "time_attack",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modes {
    /// In the order of [`Mode::ALL`].
    pub logs: [Log; 2],
    pub diary: Diary,
}

impl Modes {
    pub fn merge(&mut self, stored: &Self) {
        for (own, stored) in self.logs.iter_mut().zip(&stored.logs) {
            own.merge(stored);
        }
        self.diary.merge(&stored.diary);
    }

    /// Counts the records and days that improved.
    pub fn import(&mut self, imported: &Self) -> usize {
        let logs = self.logs.iter_mut().zip(&imported.logs);
        let records: usize = logs.map(|(own, imported)| own.import(imported)).sum();
        records + self.diary.merge(&imported.diary)
    }

    pub fn read(save: &mut Fields) -> Result<Self, ReadError> {
        let mut modes = Self::default();
        for (log, mode) in modes.logs.iter_mut().zip(Mode::ALL) {
            *log = read_log(save.section(field(mode))?, mode)?;
        }
        modes.diary = read_diary(save.section(DAILIES)?)?;
        Ok(modes)
    }

    /// Adds a field to `save` for each mode that has been played.
    pub fn write(&self, mut save: Object) -> Object {
        for (log, mode) in self.logs.iter().zip(Mode::ALL) {
            save = save.with(
                field(mode),
                (*log != Log::default()).then(|| write_log(log)),
            );
        }
        let diary = &self.diary;
        save.with(
            DAILIES,
            (*diary != Diary::default()).then(|| write_diary(diary)),
        )
    }
}

fn read_log(mut fields: Fields, mode: Mode) -> Result<Log, ReadError> {
    let mut log = Log {
        revision: fields.count("revision")?,
        trials: fields.count("runs")?,
        ..Log::default()
    };
    let mut records = fields.section("records")?;
    for (record, set) in log.records.iter_mut().zip(Campaign::ALL) {
        *record = read_tally(&mut records.section(set.name())?)?;
    }
    if fields.has("run") {
        log.trial = Some(read_trial(fields.section("run")?, mode)?);
    }
    Ok(log)
}

fn write_log(log: &Log) -> Object {
    let records = (Campaign::ALL.into_iter()).fold(Object::default(), |records, set| {
        records.with(set.name(), write_tally(log.record(set)))
    });
    Object::default()
        .with("revision", log.revision)
        .with("runs", log.trials)
        .with("records", records)
        .with("run", log.trial.as_ref().map(write_trial))
}

fn read_tally(fields: &mut Fields) -> Result<Tally, ReadError> {
    Ok(Tally {
        cleared: fields.count("cleared")?,
        at_par: fields.count("at_par")?,
    })
}

fn write_tally(tally: Tally) -> Object {
    Object::default()
        .with("cleared", tally.cleared)
        .with("at_par", tally.at_par)
}

fn read_trial(mut fields: Fields, mode: Mode) -> Result<Trial, ReadError> {
    let scored_level = |value: Value| {
        let level: Level = value.to_string().parse().ok()?;
        level.target().map(|_| level)
    };
    Ok(Trial {
        set: fields.required("set", named(&Campaign::ALL, Campaign::name))?,
        stock: match mode {
            Mode::Endless => Stock::Reserve(fields.required("reserve", number)?),
            Mode::TimeAttack => Stock::Time(fields.required("millis", number)?),
        },
        tally: read_tally(&mut fields)?,
        skipped: fields.count("skipped")?,
        to_beat: read_tally(&mut fields.section("to_beat")?)?,
        is_given_up: fields.flag("given_up")?,
        stage: fields.optional("stage", scored_level)?,
    })
}

fn write_trial(trial: &Trial) -> Object {
    let file = |level: &Level| level.to_json_line().parse::<Value>().ok();
    let object = write_tally(trial.tally)
        .with("set", trial.set.name())
        .with("skipped", trial.skipped)
        .with("to_beat", write_tally(trial.to_beat))
        .with("given_up", trial.is_given_up)
        .with("stage", trial.stage.as_ref().and_then(file));
    match trial.stock {
        Stock::Reserve(points) => object.with("reserve", points),
        Stock::Time(millis) => object.with("millis", millis),
    }
}

fn read_diary(mut fields: Fields) -> Result<Diary, ReadError> {
    let mut listed = fields.section("days")?;
    let mut days = Vec::new();
    while let Some(name) = listed.first_name() {
        let date = name.parse().map_err(|_| listed.fault(&name))?;
        days.push((date, listed.required(&name, read_day)?));
    }
    Ok(Diary::restore(&days, fields.count("best_streak")?))
}

fn write_diary(diary: &Diary) -> Object {
    let days = (diary.days().iter()).fold(Object::default(), |days, &(date, day)| {
        days.with(&date.to_string(), write_day(day))
    });
    Object::default()
        .with("best_streak", diary.best_streak())
        .with("days", days)
}

/// A day is a word, since there are years of them: the medal's letter, a capital if it was cleared
/// on the day, then the moves, and `*` if it was assisted.
fn read_day(value: Value) -> Option<DayResult> {
    let mut signs = value.as_str()?.chars();
    let (letter, rest) = (signs.next()?, signs.as_str());
    let moves = rest.strip_suffix('*');
    let mut medals = MEDAL_LETTERS.into_iter();
    Some(DayResult {
        clear: Clear {
            moves: moves.unwrap_or(rest).parse().ok()?,
            medal: medals.find(|(_, own)| own.eq_ignore_ascii_case(&letter))?.0,
            assisted: moves.is_some(),
        },
        is_on_the_day: letter.is_ascii_uppercase(),
    })
}

fn write_day(day: DayResult) -> Option<String> {
    let mut medals = MEDAL_LETTERS.into_iter();
    let (_, mut letter) = medals.find(|&(medal, _)| medal == day.clear.medal)?;
    if day.is_on_the_day {
        letter.make_ascii_uppercase();
    }
    let help = if day.clear.assisted { "*" } else { "" };
    Some(format!("{letter}{}{help}", day.clear.moves))
}
