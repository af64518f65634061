//! From a level to the text of its file.

use serde_json::{Value, json};

use super::{FORMAT, Field, Level, Text};
use crate::{Idea, Run, Scene};

impl Level {
    /// The level file on one line.
    pub fn to_json_line(&self) -> String {
        let members: Vec<_> = self
            .members()
            .map(|(field, value)| format!("\"{field}\":{value}"))
            .collect();
        format!("{{{}}}", members.join(","))
    }

    /// The level file for people: one row a line.
    pub fn to_json(&self) -> String {
        let members: Vec<_> = self
            .members()
            .map(|(field, value)| {
                let text = match field {
                    Field::Abilities | Field::Decoy | Field::Ideas => {
                        value.to_string().replace(',', ", ")
                    }
                    _ => format!("{value:#}").replace('\n', "\n  "),
                };
                format!("  \"{field}\": {text}")
            })
            .collect();
        // Escaped, so that `read_decoded` does not take it for a failed decoding.
        format!("{{\n{}\n}}\n", members.join(",\n")).replace('\u{FFFD}', "\\ufffd")
    }

    /// The fields that it has, in the order of writing.
    fn members(&self) -> impl Iterator<Item = (Field, Value)> {
        let text = |text: &Text| match text {
            Text::Plain(words) => json!(words),
            Text::Translated { en, ko } => json!({ "en": en, "ko": ko }),
        };
        let start = self.board.start();
        let solution = self.solution.as_ref().map(Run::to_string);
        let ideas = Value::from_iter(self.ideas.iter().map(Idea::name));
        let members = [
            (Field::Format, Some(json!(FORMAT))),
            (Field::Title, self.title.as_ref().map(text)),
            (Field::Idea, self.idea.as_deref().map(Value::from)),
            (Field::Ideas, (!self.ideas.is_empty()).then_some(ideas)),
            (Field::Briefing, self.briefing.as_ref().map(text)),
            (Field::Debriefing, self.debriefing.as_ref().map(text)),
            (Field::Terrain, Some(start.terrain_rows().into())),
            (Field::Items, Some(self.board.item_rows().into())),
            (
                Field::Abilities,
                start.can_throw().then(|| json!(["throw"])),
            ),
            (Field::Decoy, self.decoy.map(|cell| json!([cell.x, cell.y]))),
            (Field::Par, self.par.map(Value::from)),
            (Field::Budget, self.budget.map(Value::from)),
            (Field::Solution, solution.map(Value::from)),
        ];
        members
            .into_iter()
            .filter_map(|(field, value)| Some((field, value?)))
    }
}
