//! Text as bits, in about two thirds of the room that UTF-8 takes. Links are kept for ever, so nothing here may change.
//!
//! A character begins with its class. `0` and four bits give a common one, `10` and five bits a less common one, and
//! `11` and fourteen bits a Korean syllable or a letter of most alphabets. Any other follows an escape.

use super::bits::Bits;
use crate::Text;

const COMMON: &[u8; 16] = b" etaoinshrdlucmw";
const LESS_COMMON: &[u8; 32] = b"fgypbvkx.,!?'-TAISWHBCDLM0123456";

const WIDE_BITS: u32 = 14;
const ESCAPE: u32 = (1 << WIDE_BITS) - 1;
const FIRST_SYLLABLE: u32 = 0xAC00;
const SYLLABLES: u32 = 11_172;
/// The code points below this follow the syllables.
const LETTERS: u32 = ESCAPE - SYLLABLES;
const CODE_POINT_BITS: u32 = 21;

const LANGUAGES_BITS: u32 = 2;
const LENGTH_BITS: u32 = 9;

/// Writes as much of `text` as [`Text::tidy`] leaves.
pub(super) fn write_text(bits: &mut Bits, text: Option<&Text>, most: usize) {
    let languages = match text.and_then(|text| text.tidy(most)) {
        None => Vec::new(),
        Some(Text::Plain(words)) => vec![words],
        Some(Text::Translated { en, ko }) => vec![en, ko],
    };
    bits.push(languages.len() as u64, LANGUAGES_BITS);
    for words in languages {
        write(bits, &words);
    }
}

/// The outer `None` is a text that [`write_text`] cannot have written.
pub(super) fn read_text(bits: &mut Bits, most: usize) -> Option<Option<Text>> {
    let text = match bits.take(LANGUAGES_BITS)? {
        0 => return Some(None),
        1 => Text::Plain(read(bits)?),
        2 => Text::Translated {
            en: read(bits)?,
            ko: read(bits)?,
        },
        _ => return None,
    };
    text.tidy(most).filter(|tidy| *tidy == text).map(Some)
}

/// `words` must have fewer than 512 characters.
pub(super) fn write(bits: &mut Bits, words: &str) {
    bits.push(words.chars().count() as u64, LENGTH_BITS);
    for sign in words.chars() {
        let place_in = |signs: &[u8]| signs.iter().position(|&it| char::from(it) == sign);
        if let Some(place) = place_in(COMMON) {
            bits.push(place as u64, 1 + 4);
        } else if let Some(place) = place_in(LESS_COMMON) {
            bits.push(0b10, 2);
            bits.push(place as u64, 5);
        } else {
            bits.push(0b11, 2);
            write_wide(bits, sign.into());
        }
    }
}

pub(super) fn read(bits: &mut Bits) -> Option<String> {
    let length = bits.take(LENGTH_BITS)?;
    let sign = |_| {
        if !bits.take_flag()? {
            COMMON.get(bits.take(4)? as usize).copied().map(char::from)
        } else if !bits.take_flag()? {
            LESS_COMMON
                .get(bits.take(5)? as usize)
                .copied()
                .map(char::from)
        } else {
            char::from_u32(read_wide(bits)?)
        }
    };
    (0..length).map(sign).collect()
}

fn write_wide(bits: &mut Bits, code_point: u32) {
    let number = match code_point.checked_sub(FIRST_SYLLABLE) {
        Some(syllable @ 0..SYLLABLES) => syllable,
        _ if code_point < LETTERS => SYLLABLES + code_point,
        _ => ESCAPE,
    };
    bits.push(number.into(), WIDE_BITS);
    if number == ESCAPE {
        bits.push(code_point.into(), CODE_POINT_BITS);
    }
}

fn read_wide(bits: &mut Bits) -> Option<u32> {
    Some(match bits.take(WIDE_BITS)? as u32 {
        syllable @ 0..SYLLABLES => FIRST_SYLLABLE + syllable,
        ESCAPE => bits.take(CODE_POINT_BITS)? as u32,
        letter => letter - SYLLABLES,
    })
}
