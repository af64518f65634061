//! From the bytes of a file to its text.

use super::LevelError;

pub(super) fn decode(bytes: &[u8]) -> Result<String, LevelError> {
    let text = teratrias_decode::decode(bytes)
        .map_err(|fault| LevelError::Encoding { line: fault.line })?;
    let is_blank = text
        .chars()
        .all(|sign| sign == '\u{FEFF}' || sign.is_whitespace());
    if is_blank {
        Err(LevelError::Empty)
    } else {
        Ok(text)
    }
}
