//! A chart as JSON holds it.

use std::collections::BTreeMap;

use crate::synth::{Number, Score, unique_names};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use teratrias_puzzle::Text;
use teratrias_puzzle::file::{compose_hangul, plain_line};

use super::{Contact, Drive, Layer, Look, Motion, Rgb, Scenery, Shape};

/// Read first, since anything else may differ in a newer format.
#[derive(Deserialize)]
#[serde(expecting = "a chart, which is an object in { }")]
pub(super) struct Header {
    pub format: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChartFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(deserialize_with = "title")]
    pub title: Text,
    pub difficulty: Option<Number>,
    pub scenery: Option<Scenery>,
    pub music: Score,
    pub beats: Option<Number>,
    pub audio_start: Option<Number>,
    pub hit_points: Option<Number>,
    pub start: Option<[Number; 2]>,
    #[serde(deserialize_with = "unique_names")]
    pub types: BTreeMap<String, KindFile>,
    pub spawns: Vec<SpawnFile>,
    pub events: Option<Vec<EventFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KindFile {
    pub look: Option<Look>,
    pub picture: Option<String>,
    #[serde(alias = "color")]
    pub colour: Option<Rgb>,
    pub shape: Option<Shape>,
    #[serde(deserialize_with = "size")]
    pub size: [f32; 2],
    pub effect: Option<Contact>,
    pub vanishes: Option<bool>,
    pub layer: Option<Layer>,
    pub z: Option<Number>,
    pub warning: Option<Number>,
    pub life: Option<Number>,
    pub motion: Option<Motion<Written>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpawnFile {
    #[serde(rename = "type")]
    pub kind: String,
    pub at: Number,
    pub count: Option<Number>,
    pub group: Option<Number>,
    pub every: Option<Number>,
    pub life: Option<Number>,
    pub x: Written,
    pub y: Written,
    pub a: Option<Written>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EventFile {
    pub drives: Drive,
    pub since: Number,
    pub duration: Number,
    pub formula: Written,
}

/// A formula that has not been read yet.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a formula in quotes")]
pub(super) enum Written {
    Number(f32),
    Text(String),
}

fn title<'de, D: Deserializer<'de>>(input: D) -> Result<Text, D::Error> {
    let value = Value::deserialize(input)?;
    let words = |value: &Value| {
        let words = compose_hangul(&plain_line(value.as_str()?));
        let words = words.trim();
        (1..=60)
            .contains(&words.chars().count())
            .then(|| words.to_owned())
    };
    let text = match (words(&value["en"]), words(&value["ko"])) {
        (Some(en), Some(ko)) => Some(Text::Translated { en, ko }),
        (en, ko) => en.or(ko).or(words(&value)).map(Text::Plain),
    };
    text.ok_or_else(|| D::Error::custom("a title is 1 to 60 characters, or {\"en\": …, \"ko\": …}"))
}

fn size<'de, D: Deserializer<'de>>(input: D) -> Result<[f32; 2], D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a size is a number, or [width, height]")]
    enum Size {
        Both(Number),
        Each([Number; 2]),
    }
    let sides = match Size::deserialize(input)? {
        Size::Both(side) => [side; 2],
        Size::Each(sides) => sides,
    };
    Ok(sides.map(|side| side.0 as f32))
}
