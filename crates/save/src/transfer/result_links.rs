//! The results alone, in links that are each short enough for a QR code.
//!
//! Each link is an export of its own. Imports merge, so the links can be opened in any order, and a whole
//! export later adds what they left out.

use serde_json::{Value, json};

use super::link::link_to;
use crate::SaveStore;
use crate::json::{FORMAT, Json};

/// Past this many codes, carrying a file over is less work.
pub const MAX_RESULT_LINKS: usize = 6;

/// What travels beside the results of stages and days, each as its path in the save.
const RECORDS: [&[&str]; 5] = [
    &["ex_unlocked"],
    &["met"],
    &["endless", "records"],
    &["time_attack", "records"],
    &["dailies", "best_streak"],
];

/// The campaigns' results with their runs, the records of the modes, and the daily results without their runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultLinks {
    /// Each from the `#` on.
    pub links: Vec<String>,
    /// How many of the earliest days found no room.
    pub days_left_out: usize,
}

/// A field of the save that is never divided between links.
struct Field<'save> {
    path: Vec<&'save str>,
    value: &'save Value,
}

impl SaveStore {
    /// The results as links of at most `max_chars` each. `None` if there are no results, or if more than
    /// days would have to be left out.
    pub fn result_links(&mut self, max_chars: usize) -> Option<ResultLinks> {
        self.sync();
        let save = self.save.write();
        let mut fields = Vec::from_iter(RECORDS.iter().filter_map(|path| field(&save, path)));
        let (stages, mut days) = (
            fields_in(&save, &["results"]),
            fields_in(&save, &["dailies", "days"]),
        );
        // Without its run such a clear could not be handed in, and its medal would tell par.
        let is_blind = |day: &&str| day.parse().is_ok_and(|day| self.save.dailies.is_blind(day));
        days.retain(|day| !day.path.last().is_some_and(is_blind));
        let has_records = fields.iter().any(|it| it.path.ends_with(&["records"]));
        if stages.is_empty() && days.is_empty() && !has_records {
            return None;
        }
        let day_count = days.len();
        fields.extend(stages.into_iter().chain(days.into_iter().rev()));

        let (mut links, mut rest) = (Vec::new(), &fields[..]);
        while !rest.is_empty() && links.len() < MAX_RESULT_LINKS {
            let (link, count) = longest_link(rest, max_chars)?;
            links.push(link);
            rest = &rest[count..];
        }
        (rest.len() <= day_count).then_some(ResultLinks {
            links,
            days_left_out: rest.len(),
        })
    }
}

fn field<'save>(save: &'save Value, path: &[&'save str]) -> Option<Field<'save>> {
    let value = path.iter().try_fold(save, |value, name| value.get(name))?;
    let path = path.to_vec();
    (!value.is_null()).then_some(Field { path, value })
}

/// The fields of the object at `path`, in order of name.
fn fields_in<'save>(save: &'save Value, path: &[&'save str]) -> Vec<Field<'save>> {
    let object = field(save, path).and_then(|it| it.value.as_object());
    let inner = |(name, value): (&'save String, _)| Field {
        path: [path, &[name.as_str()]].concat(),
        value,
    };
    object.into_iter().flatten().map(inner).collect()
}

/// The link with as many of the first `fields` as fit, and how many those are.
fn longest_link(fields: &[Field], max_chars: usize) -> Option<(String, usize)> {
    let (mut longest, mut counts) = (None, 1..fields.len() + 1);
    while !counts.is_empty() {
        let count = counts.start.midpoint(counts.end);
        match link_to(&export(&fields[..count])).filter(|link| link.len() <= max_chars) {
            Some(link) => (longest, counts.start) = (Some((link, count)), count + 1),
            None => counts.end = count,
        }
    }
    longest
}

fn export(fields: &[Field]) -> String {
    let mut export = json!({"format": FORMAT, "results": {}});
    for Field { path, value } in fields {
        *path.iter().fold(&mut export, |at, name| &mut at[name]) = (*value).clone();
    }
    export.to_string()
}
