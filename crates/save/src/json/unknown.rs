//! The fields that a later release wrote, which this one carries along unread.

use serde_json::Value;

/// Each field, under the names that lead to it.
///
/// They are found by comparing what was read with what would be written, so no type needs a place
/// for them, and serde's `flatten`, which is large, is not needed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unknown(Vec<(Vec<String>, Value)>);

impl Unknown {
    /// The fields of `read` that `written` lacks, at every depth.
    pub fn of(read: &Value, written: Value) -> Self {
        let mut unknown = Self::default();
        unknown.collect(&mut Vec::new(), read, &written);
        unknown
    }

    fn collect(&mut self, names: &mut Vec<String>, read: &Value, written: &Value) {
        let (Value::Object(read), Value::Object(written)) = (read, written) else {
            return;
        };
        for (name, field) in read {
            names.push(name.clone());
            match written.get(name) {
                None | Some(Value::Null) => self.0.push((names.clone(), field.clone())),
                Some(known) => self.collect(names, field, known),
            }
            names.pop();
        }
    }

    /// Adds those of another copy. Where both have a field, this one's is written.
    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Forgets all but those inside one section.
    pub fn keep_only(&mut self, section: &str) {
        (self.0).retain(|(names, _)| names.first().is_some_and(|name| name == section));
    }

    /// Puts each field back, if the object that held it is still there.
    pub fn add_to(&self, value: &mut Value) {
        for (names, field) in &self.0 {
            if let [parents @ .., name] = &names[..]
                && let Some(parent) =
                    (parents.iter()).try_fold(&mut *value, |it, name| it.get_mut(name))
            {
                add(parent, name, field);
            }
        }
    }
}

fn add(parent: &mut Value, name: &str, field: &Value) {
    let Value::Object(fields) = parent else {
        return;
    };
    match (fields.get_mut(name), field) {
        (None, _) => _ = fields.insert(name.to_owned(), field.clone()),
        (Some(present), Value::Object(inner)) => {
            inner
                .iter()
                .for_each(|(name, field)| add(present, name, field));
        }
        (Some(_), _) => {}
    }
}
