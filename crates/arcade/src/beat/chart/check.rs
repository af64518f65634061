//! From a file to a [`Chart`]. Nothing after this can fail on what a chart holds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::RangeInclusive;

use glam::Vec2;
use teratrias_puzzle::file::{self, FileError, FileKind, Part};

use super::file::{ChartFile, EventFile, Header, KindFile, SpawnFile, Written};
use super::json;
use super::{
    Chart, ChartError, ChartPart, Contact, Kind, Limit, Motion, Picture, PictureName, Rgb,
    ScheduledEntity, Spawn, TimedEvent,
};
use crate::beat::Variable::{Beat, Index, PlayerX, PlayerY, Time};
use crate::beat::{Beats, FIELD, Formula, Variable};
use crate::synth::{LONGEST_SECONDS, Number, quote};

type Checked<T> = Result<T, ChartError>;

/// The least and the greatest value of a field.
type Bounds = RangeInclusive<i32>;

const FORMAT: i32 = 1;

/// Ten minutes at the fastest tempo.
const TIMES: Bounds = 0..=3000;

const USUAL_LIFE: Beats = 8.0;

impl Chart {
    /// Reads the text of a chart file. It refuses U+FFFD, which a decoder writes for bytes that are not text.
    pub fn read(text: &str) -> Result<Self, ChartError> {
        Self::from_json(&plain_json(text)?).map_err(|error| true_cause(error, text))
    }

    /// Reads a file that may hold several charts. Each comes with a text that [`Self::read`] reads as it.
    pub fn read_all(text: &str) -> Vec<Result<(Self, String), ChartError>> {
        let json = plain_json(text).unwrap_or_default();
        let parts = file::parts(&json);
        if parts.iter().filter(|part| part.is_object).count() < 2
            || FileKind::Chart.mistaken(text).is_some()
        {
            return vec![Self::read(text).map(|chart| (chart, text.to_owned()))];
        }
        let read = |part: &Part| match Self::from_json(part.text) {
            Ok(chart) => Ok((chart, part.text.to_owned())),
            Err(ChartError::File(error)) => {
                Err(true_cause(error.from_line(part.line).into(), part.text))
            }
            Err(error) => Err(error),
        };
        parts.iter().map(read).collect()
    }

    fn from_json(json: &str) -> Checked<Self> {
        let part = ChartPart::Chart;
        match Number::or(json::read::<Header>(json)?.format, FORMAT.into()) {
            format if format >= (FORMAT + 1).into() => {
                return Err(ChartError::Newer(format as u32));
            }
            format => part.whole("format", format, FORMAT..=FORMAT)?,
        };
        let file: ChartFile = json::read(json)?;
        let (music, events) = (file.music.arrange()?, file.events.unwrap_or_default());
        part.within(Limit::Types, file.types.len())?;
        part.within(Limit::Events, events.len())?;

        let longest = (f64::from(LONGEST_SECONDS) / music.beat_seconds) as i32;
        let beats = Number::or(file.beats, (music.seconds() / music.beat_seconds).round());
        let start = file.start.map(|[x, y]| Vec2::new(x.0 as f32, y.0 as f32));
        let mut chart = Self {
            title: file.title,
            difficulty: part.whole("difficulty", Number::or(file.difficulty, 1.0), 1..=5)? as u8,
            scenery: file.scenery.unwrap_or_default(),
            beats: part.number("beats", beats, 1..=longest)?,
            music,
            audio_start: part.number("audio_start", Number::or(file.audio_start, 0.0), 0..=600)?,
            hit_points: part.whole("hit_points", Number::or(file.hit_points, 4.0), 1..=9)?,
            kinds: file.types.iter().map(kind).collect::<Checked<_>>()?,
            start: start.unwrap_or(FIELD / 2.0).clamp(Vec2::ZERO, FIELD),
            spawns: Vec::new(),
            schedule: Vec::new(),
            events: (1..).zip(&events).map(event).collect::<Result<_, _>>()?,
        };
        part.within(Limit::Pictures, Picture::distinct(chart.pictures()).len())?;
        for spawn in &file.spawns {
            chart.add_spawn(spawn, &file.types)?;
        }
        let schedule = &mut chart.schedule;
        schedule.sort_by(|one, other| one.appears.total_cmp(&other.appears));
        if let Some(&ScheduledEntity { spawn, .. }) = first_beyond_live_limit(schedule) {
            let part = spawn_part(spawn, &file.spawns[spawn]);
            return Err(ChartError::TooMany(part, Limit::LiveEntities));
        }
        Ok(chart)
    }

    fn add_spawn(&mut self, file: &SpawnFile, types: &BTreeMap<String, KindFile>) -> Checked<()> {
        let (spawn, part) = (self.spawns.len(), spawn_part(self.spawns.len(), file));
        let place = |is_named: fn(&str, &str) -> bool| {
            let mut numbered = types.iter().enumerate();
            numbered.find(|(_, (name, _))| is_named(name, &file.kind))
        };
        let found = place(str::eq)
            .or_else(|| place(|one, other| one.trim().eq_ignore_ascii_case(other.trim())));
        let (kind, (_, kind_file)) = found.ok_or_else(|| ChartError::NoSuchType(part.clone()))?;
        let count = Number::or(file.count, 1.0);
        let total = self.schedule.len().saturating_add(count as usize);
        part.within(Limit::Entities, total)?;
        let counts = 1..=Limit::Entities.most() as i32;
        let count = part.whole("count", count, counts.clone())?;
        let group = part.whole("group", Number::or(file.group, 1.0), counts)?;
        let at = part.number("at", file.at.0, TIMES)?;
        let every = part.number("every", Number::or(file.every, 0.0), TIMES)?;
        let life = Number::or(file.life.or(kind_file.life), USUAL_LIFE);
        part.number("life", life, TIMES)?;

        let formula =
            |field, written| part.formula(field, written, &[Index, Beat, PlayerX, PlayerY]);
        let argument = formula("a", file.a.as_ref().unwrap_or(&Written::Number(0.0)))?;
        self.spawns.push(Spawn {
            kind,
            x: formula("x", &file.x)?,
            y: formula("y", &file.y)?,
            argument,
        });
        self.schedule.extend((0..count).map(|index| {
            let active_from = at + f64::from(index / group) * every;
            ScheduledEntity {
                spawn,
                index,
                appears: active_from - self.kinds[kind].warning,
                active_from,
                ends: active_from + life,
            }
        }));
        Ok(())
    }
}

fn plain_json(text: &str) -> Checked<String> {
    let json = json::clean(text);
    if !matches!(json, Err(FileError::Encoding { .. })) {
        ChartPart::Chart.within(Limit::Bytes, text.len())?;
    }
    json.map_err(Into::into)
}

fn true_cause(error: ChartError, text: &str) -> ChartError {
    FileKind::Chart
        .mistaken(text)
        .map_or(error, ChartError::File)
}

fn kind((name, file): (&String, &KindFile)) -> Checked<Kind> {
    let part = ChartPart::Type(quote(name));
    for side in file.size {
        part.number("size", side.into(), 1..=4000)?;
    }
    part.number("life", Number::or(file.life, USUAL_LIFE), TIMES)?;
    let formula = |field, pick: fn(&Motion<Written>) -> &Option<Written>| {
        let written = file.motion.as_ref().and_then(|it| pick(it).as_ref());
        let read = |written| part.formula(field, written, &Variable::ALL);
        written.map(read).transpose()
    };
    let contact = file.effect.unwrap_or_default();
    let (usual_colour, usual_warning) = match contact {
        Contact::Hurt => (Rgb(0xff3d81), 2.0),
        _ => (Rgb(0x4df3ff), 0.0),
    };
    let is_collected = matches!(contact, Contact::Heal | Contact::Score);
    let picture = |name| match PictureName::new(name) {
        Some(name) => Ok(Picture {
            name,
            place: part.clone(),
        }),
        None => Err(ChartError::PictureName(part.clone())),
    };
    Ok(Kind {
        look: file.look.unwrap_or_default(),
        picture: file.picture.as_deref().map(picture).transpose()?,
        colour: file.colour.unwrap_or(usual_colour),
        shape: file.shape.unwrap_or_default(),
        contact,
        layer: file.layer.unwrap_or_default(),
        z: Number::or(file.z, 0.0) as i32,
        warning: part.number("warning", Number::or(file.warning, usual_warning), 0..=16)?,
        vanishes: file.vanishes.unwrap_or(is_collected),
        size: file.size.into(),
        motion: Motion {
            angle: formula("angle", |motion| &motion.angle)?,
            x: formula("x", |motion| &motion.x)?,
            y: formula("y", |motion| &motion.y)?,
            width: formula("width", |motion| &motion.width)?,
            height: formula("height", |motion| &motion.height)?,
            opacity: formula("opacity", |motion| &motion.opacity)?,
        },
    })
}

fn event((number, file): (usize, &EventFile)) -> Checked<TimedEvent> {
    let part = ChartPart::Event(number);
    Ok(TimedEvent {
        drive: file.drives,
        since: part.number("since", file.since.0, TIMES)?,
        duration: part.number("duration", file.duration.0, TIMES)?,
        formula: part.formula("formula", &file.formula, &[Time, Beat, PlayerX, PlayerY])?,
    })
}

fn first_beyond_live_limit(schedule: &[ScheduledEntity]) -> Option<&ScheduledEntity> {
    // The bits of a number that is not negative sort as the number does.
    let mut ends = BinaryHeap::new();
    schedule.iter().find(|scheduled| {
        let is_past = |&Reverse(end): &_| f64::from_bits(end) <= scheduled.appears;
        while ends.peek().is_some_and(is_past) {
            ends.pop();
        }
        ends.push(Reverse(scheduled.ends.abs().to_bits()));
        ends.len() > Limit::LiveEntities.most()
    })
}

fn spawn_part(index: usize, file: &SpawnFile) -> ChartPart {
    ChartPart::Spawn(index + 1, quote(&file.kind))
}

impl ChartPart {
    fn within(&self, limit: Limit, count: usize) -> Checked<()> {
        if count <= limit.most() {
            Ok(())
        } else {
            Err(ChartError::TooMany(self.clone(), limit))
        }
    }

    fn number(&self, field: &'static str, value: f64, range: Bounds) -> Checked<f64> {
        if (f64::from(*range.start())..=f64::from(*range.end())).contains(&value) {
            Ok(value)
        } else {
            Err(ChartError::Range(self.clone(), field, range))
        }
    }

    /// Some programs write 4 as `4.0`.
    fn whole(&self, field: &'static str, value: f64, range: Bounds) -> Checked<u32> {
        let is_whole = self.number(field, value, range)?.fract() == 0.0;
        is_whole
            .then_some(value as u32)
            .ok_or_else(|| ChartError::Fraction(self.clone(), field))
    }

    fn formula(
        &self,
        field: &'static str,
        written: &Written,
        variables: &[Variable],
    ) -> Checked<Formula> {
        match written {
            Written::Number(number) => Ok(Formula::constant(*number)),
            Written::Text(text) => Formula::parse(text, variables)
                .map_err(|error| ChartError::Formula(self.clone(), field, error)),
        }
    }
}
