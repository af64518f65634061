//! A stage that the player is drawing.

use serde_json::Value;
use teratrias_game::editor::{Claim, Drawing, Sketch};
use teratrias_puzzle::{Abilities, Cell, Text};

use crate::ReadError;
use crate::document::{Fields, Object, number, parsed};
use crate::shelf::Shelved;

/// Past this many, no new draft can be begun. None is ever dropped to make room.
pub const MAX_DRAFTS: usize = 100;

/// A sketch as it is kept, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// What is drawn.
    pub sketch: Sketch,
    /// When it last changed, in milliseconds since 1970. It only orders the list.
    pub changed: u64,
}

impl Shelved for Draft {
    const PREFIX: &str = "teratrias.draft.";
    const SECTION: &str = "drafts";

    fn read(mut fields: Fields) -> Result<Self, ReadError> {
        let terrain = fields.required("terrain", |value| list(value, string))?;
        let items = fields.required("items", |value| list(value, string))?;
        let drawing = Drawing::from_rows(&terrain, &items).ok_or_else(|| {
            let blank: Vec<_> = terrain.iter().map(|row| ".".repeat(row.len())).collect();
            let is_terrain_sound = Drawing::from_rows(&terrain, &blank).is_some();
            fields.fault(if is_terrain_sound { "items" } else { "terrain" })
        })?;
        let sketch = Sketch {
            drawing,
            abilities: Abilities {
                throw: fields.flag("throw")?,
            },
            title: fields.optional("title", text)?,
            budget: fields.optional("budget", number)?,
            idea: fields.optional("idea", string)?,
            briefing: fields.optional("briefing", text)?,
            decoy: fields.optional("decoy", |value| match list(value, number)?[..] {
                [x, y] => Some(Cell::new(x, y)),
                _ => None,
            })?,
            claim: Claim {
                par: fields.optional("par", number)?,
                solution: fields.optional("solution", parsed)?,
            },
        };
        let changed = fields.optional("changed", number)?.unwrap_or(0);
        Ok(Self { sketch, changed })
    }

    fn write(&self) -> Object {
        let sketch = &self.sketch;
        let text = |text: &Text| match text {
            Text::Plain(words) => Value::from(words.as_str()),
            Text::Translated { en, ko } => Object::default()
                .with("en", en.as_str())
                .with("ko", ko.as_str())
                .into(),
        };
        Object::default()
            .with("terrain", sketch.drawing.terrain_rows())
            .with("items", sketch.drawing.item_rows())
            .with("throw", sketch.abilities.throw.then_some(true))
            .with("title", sketch.title.as_ref().map(text))
            .with("budget", sketch.budget)
            .with("idea", sketch.idea.clone())
            .with("briefing", sketch.briefing.as_ref().map(text))
            .with("decoy", sketch.decoy.map(|cell| vec![cell.x, cell.y]))
            .with("par", sketch.claim.par)
            .with(
                "solution",
                sketch.claim.solution.as_ref().map(ToString::to_string),
            )
            .with("changed", self.changed)
    }
}

fn string(value: Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn list<T>(value: Value, read: fn(Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().cloned().map(read).collect()
}

fn text(value: Value) -> Option<Text> {
    let words = |code| Some(value.get(code)?.as_str()?.to_owned());
    match words("en").zip(words("ko")) {
        Some((en, ko)) => Some(Text::Translated { en, ko }),
        None => string(value).map(Text::Plain),
    }
}
