//! The part of a challenge that says who sent it.

use super::base62::{self, Kind};
use super::bits::Bits;
use super::{LinkError, parameter, words};
use crate::{Day, PlayerName, Sender};

const YEAR_BITS: u32 = 14;
const MONTH_BITS: u32 = 4;
const DAY_BITS: u32 = 5;

impl Sender {
    /// What to add to the end of a challenge's link. It is empty if there is nothing to say.
    pub fn to_parameter(&self) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let mut bits = Bits::default();
        words::write(&mut bits, self.name.as_ref().map_or("", PlayerName::as_str));
        bits.push_flag(self.is_blind);
        bits.push_flag(self.daily.is_some());
        if let Some(Day { year, month, day }) = self.daily {
            bits.push(year.into(), YEAR_BITS);
            bits.push(month.into(), MONTH_BITS);
            bits.push(day.into(), DAY_BITS);
        }
        format!("&sender={}", base62::encode(Kind::Sender, bits))
    }
}

/// The sender in the text after a stage's code.
pub(super) fn find(rest: &str) -> Option<Result<Sender, LinkError>> {
    let decode = |code| read(&mut base62::decode(Kind::Sender, code)?.0).ok_or(LinkError::Damaged);
    // It follows the run, so a link that was cut within its name ends in a later parameter than the first.
    let link = rest.split(' ').next().unwrap_or_default();
    let last = link.rfind('&').map_or("", |at| &link[at..]);
    let code = parameter(rest, "&sender", "N").or_else(|| parameter(last, "&sender", "N"));
    code.map(decode)
}

fn read(bits: &mut Bits) -> Option<Sender> {
    let mut sender = Sender {
        name: words::read(bits)?.parse().ok(),
        is_blind: bits.take_flag()?,
        daily: None,
    };
    if bits.take_flag()? {
        sender.daily = Some(Day {
            year: bits.take(YEAR_BITS)? as u16,
            month: bits.take(MONTH_BITS)? as u8,
            day: bits.take(DAY_BITS)? as u8,
        });
    }
    Some(sender)
}
