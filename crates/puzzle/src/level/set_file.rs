//! A set as one JSON object: `{"title": …, "hints": false, "blind": true, "stages": [...]}`.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

use super::members::Members;
use super::{Field, Warning, read};
use crate::{SetError, SetRules, StageSet, file};

const STAGES: &str = "stages";

/// A set, and what was odd about its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetReading {
    /// The set.
    pub set: StageSet,
    /// What was passed over, with the number of its stage if it was in one.
    pub warnings: Vec<(Option<usize>, Warning)>,
}

impl StageSet {
    /// Whether `json` is an object with the field `stages`, and so is meant as a set and not as a level.
    pub fn is_in(json: &str) -> bool {
        let has = |fields: &Fields<IgnoredAny>| {
            let is_terrain = |(name, _): &(String, Value)| name.parse() == Ok(Field::Terrain);
            !fields.stages.is_empty() && !fields.others.iter().any(is_terrain)
        };
        json.to_ascii_lowercase().contains(STAGES) && file::json(json).is_ok_and(|it| has(&it))
    }

    /// Reads a set that is one JSON object. Names of fields may be in any letter case.
    pub fn read_text(json: &str) -> Result<SetReading, SetError> {
        let Fields::<Vec<Members>> { mut stages, others } = file::json(json)?;
        if stages.len() > 1 {
            return Err(SetError::Repeated(STAGES.to_owned()));
        }
        let (mut title, mut rules, mut warnings) = (None, SetRules::default(), Vec::new());
        let mut seen = Vec::new();
        for (name, value) in others.iter().filter(|(_, value)| !value.is_null()) {
            match name.as_str() {
                _ if seen.contains(&name) => return Err(SetError::Repeated(name.clone())),
                "format" => read::format(Field::Format, value)?,
                "title" => title = read::text(Field::Title, value, &mut warnings)?,
                "hints" => rules.hints = switch("hints", value)?,
                "blind" => rules.blind = switch("blind", value)?,
                _ => {
                    warnings.push(Warning::UnknownField(name.clone()));
                    continue;
                }
            }
            seen.push(name);
        }
        read::check_title(title.as_ref())?;

        let mut warnings = Vec::from_iter(warnings.into_iter().map(|warning| (None, warning)));
        let (stages, mut levels) = (stages.pop().unwrap_or_default(), Vec::new());
        Self::check_count(stages.len())?;
        for (number, members) in (1..).zip(stages) {
            let reading = read::from_members(&members);
            let reading = reading.map_err(|error| SetError::Stage { number, error })?;
            warnings.extend(reading.warnings.into_iter().map(|it| (Some(number), it)));
            levels.push(reading.level);
        }
        let set = Self::new(title, rules, levels)?;
        Ok(SetReading { set, warnings })
    }
}

/// `true` or `false`, in quotes or not.
fn switch(name: &'static str, value: &Value) -> Result<bool, SetError> {
    let typed = || value.as_str()?.trim().to_ascii_lowercase().parse().ok();
    (value.as_bool().or_else(typed)).ok_or(SetError::NotASwitch(name))
}

/// The members of the object. The stages are read apart, so that each can tell a field that it has twice.
struct Fields<Stages> {
    stages: Vec<Stages>,
    /// With their names in lower case.
    others: Vec<(String, Value)>,
}

impl<'de, Stages: Deserialize<'de>> Deserialize<'de> for Fields<Stages> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self {
            stages: Vec::new(),
            others: Vec::new(),
        })
    }
}

impl<'de, Stages: Deserialize<'de>> Visitor<'de> for Fields<Stages> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with \"stages\"")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(name) = members.next_key::<String>()? {
            match name.trim().to_ascii_lowercase() {
                name if name == STAGES => self.stages.push(members.next_value()?),
                name => self.others.push((name, members.next_value()?)),
            }
        }
        Ok(self)
    }
}
