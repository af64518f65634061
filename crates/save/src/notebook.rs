//! What an additional experiment remembers.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::ReadError;
use crate::document::{Fields, Object, number};
use crate::shelf::Shelved;

/// The high scores and options of one experiment, under names that it chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// Higher is better.
    pub bests: BTreeMap<String, u32>,
    /// Such as a volume.
    pub options: BTreeMap<String, i32>,
}

impl Notebook {
    /// Takes the higher of each score, and the options of `later`. Counts the scores that rose.
    pub fn merge(&mut self, later: Self) -> usize {
        let mut risen = 0;
        for (name, score) in later.bests {
            if self.bests.get(&name).is_none_or(|&own| own < score) {
                self.bests.insert(name, score);
                risen += 1;
            }
        }
        self.options.extend(later.options);
        risen
    }

    /// As it is stored.
    pub fn to_text(&self) -> String {
        self.write().into_text()
    }

    /// Reads what [`Self::to_text`] wrote.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::read(Fields::parse(text)?)
    }
}

impl Shelved for Notebook {
    const PREFIX: &str = "teratrias.lab.";
    const SECTION: &str = "lab";

    fn read(mut fields: Fields) -> Result<Self, ReadError> {
        Ok(Self {
            bests: read_numbers(fields.section("bests")?)?,
            options: read_numbers(fields.section("options")?)?,
        })
    }

    fn write(&self) -> Object {
        Object::default()
            .with("bests", write_numbers(&self.bests))
            .with("options", write_numbers(&self.options))
    }
}

fn read_numbers<T: TryFrom<i64>>(mut fields: Fields) -> Result<BTreeMap<String, T>, ReadError> {
    let mut numbers = BTreeMap::new();
    while let Some(name) = fields.first_name() {
        let value = fields.required(&name, number)?;
        numbers.insert(name, value);
    }
    Ok(numbers)
}

fn write_numbers<T: Copy + Into<Value>>(numbers: &BTreeMap<String, T>) -> Object {
    (numbers.iter()).fold(Object::default(), |all, (name, &value)| {
        all.with(name, value)
    })
}
