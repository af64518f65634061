//! A link as a QR code, for a phone across the table.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The light border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Past this, 109 modules a side, a phone's screen is too small to be read from.
const LARGEST_VERSION: u8 = 23;

/// The bytes of the longest link that has a QR code.
pub const QR_CAPACITY: usize = 1091;

/// A QR code, ready for an `<svg>`.
pub struct QrPicture {
    pub view_box: String,
    pub path: String,
}

impl QrPicture {
    /// `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        let code = encode(link)?;
        let (corner, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
        Some(Self {
            view_box: format!("{corner} {corner} {side} {side}"),
            path: outline(&code),
        })
    }
}

fn encode(link: &str) -> Option<QrCode> {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(LARGEST_VERSION),
        None,
        true,
    )
    .ok()
}

fn outline(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use rqrr::{Grid, SimpleGrid};

    use super::*;

    #[test]
    fn a_reader_gets_the_link_back_from_the_drawing() {
        let link = format!("https://example.com/#/level/{}", "A0z".repeat(200));
        let code = encode(&link).unwrap();
        let path = outline(&code);
        let is_dark = |x, y| path.contains(&format!("M{x} {y}h"));
        let drawn = SimpleGrid::from_func(code.size() as usize, is_dark);
        assert_eq!(Grid::new(drawn).decode().unwrap().1, link);
        assert!(encode(&link.repeat(2)).is_none());
    }

    #[test]
    fn the_capacity_is_exact() {
        assert!(encode(&"a".repeat(QR_CAPACITY)).is_some());
        assert!(encode(&"a".repeat(QR_CAPACITY + 1)).is_none());
    }
}
