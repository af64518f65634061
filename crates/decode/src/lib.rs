//! From the bytes of a player's file to its text. `encoding_rs` would add far more to the download.

/// The bytes are not UTF-8 or UTF-16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    /// Where they stop being so, counted from 1.
    pub line: usize,
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Leading lines stay, so that line numbers hold.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    // Each of our formats begins with an ASCII character, so without a mark a zero byte gives UTF-16 away.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    Ok(text.trim_start_matches('\u{FEFF}').trim_end().to_owned())
}

fn utf8(bytes: &[u8]) -> Result<String, NotText> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(fault_after(chunk.valid())),
        Some(chunk) => Ok(chunk.valid().to_owned()),
        None => Ok(String::new()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for sign in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(sign.map_err(|_| fault_after(&text))?);
    }
    if odd_byte.is_empty() {
        Ok(text)
    } else {
        Err(fault_after(&text))
    }
}

fn fault_after(valid: &str) -> NotText {
    NotText {
        line: valid.split('\n').count(),
    }
}
