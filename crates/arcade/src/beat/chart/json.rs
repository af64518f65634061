//! JSON as people type it.

use serde::de::DeserializeOwned;

use super::ChartError;

/// Text in which all that is not JSON has been blanked, so that lines and columns hold.
pub(super) struct Json(String);

impl Json {
    /// Passes over comments, trailing commas, and the fence of a block that was copied from a chat.
    pub fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}').trim_end();
        let lines = text
            .lines()
            .map(|line| if line.starts_with("```") { "" } else { line });
        let text = Vec::from_iter(lines).join("\n");
        let mut blanked = text.clone();
        // If that fails, the reader says what is wrong and where.
        let is_stripped = json_strip_comments::strip(&mut blanked).is_ok();
        Self(if is_stripped { blanked } else { text })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ChartError> {
        serde_json::from_str(&self.0).map_err(|error| {
            let (line, bytes, message) = (error.line(), error.column(), error.to_string());
            let split = message.rsplit_once(" at line ");
            let cause = split.map_or(&*message, |(cause, _)| cause);
            let cause = cause.replace("EOF", "the file ends");
            // serde_json counts bytes, and an editor characters.
            let text = self.0.lines().nth(line.saturating_sub(1));
            let signs = text.unwrap_or_default().char_indices();
            let column = signs.take_while(|(start, _)| *start < bytes).count().max(1);
            ChartError::Json {
                line,
                column,
                cause: cause.chars().take(240).collect(),
            }
        })
    }
}
