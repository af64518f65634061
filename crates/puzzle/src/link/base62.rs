//! Encodes bits in base 62. Chat apps take no letter or digit for punctuation or emphasis.
//!
//! A code is its kind, the length of its body, the body, and a checksum of all that. The length tells a
//! truncated code from a changed one, and shows where added text begins. Later versions must keep this
//! structure.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::LinkError;
use super::bits::Bits;
use super::fragment::FOLD;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;

const LENGTH_DIGITS: usize = 3;
const HEAD: usize = 1 + LENGTH_DIGITS;
const CHECKSUM_DIGITS: usize = 6;

/// The body is written in groups of this many digits, and perhaps a shorter one.
const GROUP_DIGITS: usize = 10;

/// What a code holds, and in which version.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    Stage = b'A',
    /// A stage, followed by its notes and its solution.
    NotedStage = b'B',
    Run = b'R',
    Sender = b'N',
    Set = b'S',
    Result = b'P',
    Transfer = b'T',
}

/// The letter of every [`Kind`]. An intact code with another comes from a newer release.
const KINDS: &[u8] = b"ABRNSPT";

/// The most bits that a body can hold, since its length has three digits.
pub(super) const MAX_BITS: usize =
    BASE.pow(LENGTH_DIGITS as u32) as usize / GROUP_DIGITS * capacity(GROUP_DIGITS);

/// The characters of the code of `bits`.
pub(super) fn code_length(bits: &Bits) -> usize {
    let (groups, rest) = (
        bits.left() / capacity(GROUP_DIGITS),
        bits.left() % capacity(GROUP_DIGITS),
    );
    let last = if rest == 0 { 0 } else { (rest + 1).div_ceil(6) };
    HEAD + groups * GROUP_DIGITS + last + CHECKSUM_DIGITS
}

/// The bits in a group of up to ten digits.
const fn capacity(digits: usize) -> usize {
    6 * digits - 1
}

pub(super) fn encode(kind: Kind, mut bits: Bits) -> String {
    let mut body = String::new();
    while bits.left() > 0 {
        let width = bits.left().min(capacity(GROUP_DIGITS));
        let digits = (width + 1).div_ceil(6);
        let group = bits.take(width as u32).unwrap_or(0);
        body.extend(to_digits(group << (capacity(digits) - width), digits));
    }
    let mut code = String::from(char::from(kind as u8));
    code.extend(to_digits(body.len() as u64, LENGTH_DIGITS));
    code += &body;
    code.extend(to_digits(checksum(&code), CHECKSUM_DIGITS));
    code
}

/// The bits of the code with which a fragment's `text` begins, and the text after it.
pub(super) fn decode(kind: Kind, text: &str) -> Result<(Bits, &str), LinkError> {
    let found = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let cut = LinkError::Cut { found };
    let (head, _) = take_digits(text, HEAD).ok_or(cut)?;
    let end = HEAD + number(&head[1..]) as usize;
    let (digits, rest) = take_digits(text, end + CHECKSUM_DIGITS).ok_or(cut)?;
    if number(&digits[end..]) != checksum(&digits[..end]) {
        // What followed the space was not the rest of the code.
        let was_joined = found < digits.len();
        return Err(if was_joined { cut } else { LinkError::Damaged });
    }
    match digits.as_bytes()[0] {
        sign if sign == kind as u8 => {}
        sign if KINDS.contains(&sign) => return Err(LinkError::Damaged),
        _ => return Err(LinkError::Newer),
    }
    let mut bits = Bits::default();
    for first in (HEAD..end).step_by(GROUP_DIGITS) {
        let group = &digits[first..end.min(first + GROUP_DIGITS)];
        bits.push(number(group), capacity(group.len()) as u32);
    }
    Ok((bits, rest))
}

/// The first `count` digits, joined across folds, and the text after them.
fn take_digits(mut text: &str, count: usize) -> Option<(String, &str)> {
    let mut digits = String::new();
    while digits.len() < count {
        let mut signs = text.trim_start_matches(FOLD).chars();
        digits.push(signs.next().filter(char::is_ascii_alphanumeric)?);
        text = signs.as_str();
    }
    Some((digits, text))
}

fn checksum(text: &str) -> u64 {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    crc.checksum(text.as_bytes()).into()
}

fn to_digits(number: u64, digits: usize) -> impl Iterator<Item = char> {
    let digit = move |place| DIGITS[(number / BASE.pow(place as u32) % BASE) as usize];
    (0..digits).rev().map(digit).map(char::from)
}

/// The value of up to ten digits.
fn number(digits: &str) -> u64 {
    let value = |digit| DIGITS.iter().take_while(|&&other| other != digit).count() as u64;
    digits
        .bytes()
        .fold(0, |number, digit| number * BASE + value(digit))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Link;
    use crate::arbitrary::config;

    #[test]
    fn an_intact_code_of_an_unknown_kind_is_newer() {
        let mut code = "Z000".to_owned();
        code.extend(to_digits(checksum(&code), CHECKSUM_DIGITS));
        assert_eq!(decode(Kind::Stage, &code).err(), Some(LinkError::Newer));
        let run = encode(Kind::Run, Bits::default());
        assert_eq!(decode(Kind::Stage, &run).err(), Some(LinkError::Damaged));
    }

    proptest! {
        #![proptest_config(config(3000))]

        #[test]
        fn the_length_of_a_code_is_known_before_it_is_written(count in 0..400_u32) {
            let mut bits = Bits::default();
            (0..count).for_each(|_| bits.push(1, 1));
            prop_assert_eq!(code_length(&bits), encode(Kind::Set, bits).len());
        }

        #[test]
        fn an_altered_set_with_a_right_checksum_is_a_valid_set_or_an_error(
            board in crate::arbitrary::board(1..=4, 1..=2, 0..=2),
            flips in prop::collection::vec(0..300_usize, 1..4),
        ) {
            let mut level = crate::Level::new(board);
            level.briefing = Some(crate::Text::Plain("Go 왼쪽 🙂".into()));
            let set = crate::StageSet::new(None, Default::default(), vec![level]).unwrap();
            let mut original = super::super::set::write(&set);
            let mut altered = Bits::default();
            for place in 0..original.left() + 40 {
                altered.push(original.take(1).unwrap_or(1) ^ u64::from(flips.contains(&place)), 1);
            }
            match crate::SetLink::read(&format!("#/set/{}", encode(Kind::Set, altered))) {
                Ok(link) => prop_assert_eq!(crate::SetLink::read(&link.set.to_link()), Ok(link)),
                Err(error) => prop_assert_eq!(error, LinkError::Damaged),
            }
        }

        /// Anyone can compute a checksum, so the body must be validated like any other input.
        #[test]
        fn an_altered_body_with_a_right_checksum_is_a_valid_level_or_an_error(
            board in crate::arbitrary::board(1..=5, 1..=2, 0..=2),
            flips in prop::collection::vec(0..200_usize, 1..4),
        ) {
            let mut original = super::super::stage::write(&crate::Level::new(board));
            let mut altered = Bits::default();
            for place in 0..original.left() + 40 {
                altered.push(original.take(1).unwrap_or(1) ^ u64::from(flips.contains(&place)), 1);
            }
            match Link::read(&format!("#/level/{}", encode(Kind::Stage, altered))) {
                Ok(link) => prop_assert_eq!(link.level.to_json().parse(), Ok(link.level)),
                Err(error) => prop_assert_eq!(error, LinkError::Damaged),
            }
        }
    }
}
