//! The link that carries a player's progress to another device.

use super::base62::{self, Kind};
use super::bits::Bits;
use super::fragment::after;
use super::{Fragment, LinkError};

/// Bytes in a link. What they mean is for the save to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TransferLink(pub Vec<u8>);

impl TransferLink {
    /// The most bytes that a link holds.
    pub const MAX_BYTES: usize = base62::MAX_BITS / 8;

    /// The link from the `#` on, unless there are more than [`Self::MAX_BYTES`].
    pub fn to_link(&self) -> Option<String> {
        (self.0.len() <= Self::MAX_BYTES).then(|| {
            let mut bits = Bits::default();
            (self.0.iter()).for_each(|&byte| bits.push(byte.into(), u8::BITS));
            format!("#/transfer/{}", base62::encode(Kind::Transfer, bits))
        })
    }

    /// The link with which `fragment` begins, unless it begins with some other address.
    pub fn in_fragment(fragment: &Fragment) -> Option<Result<Self, LinkError>> {
        let decoded = base62::decode(Kind::Transfer, after(fragment.text(), "/transfer/")?);
        Some(decoded.map(|(mut bits, _)| {
            Self(std::iter::from_fn(|| bits.take(u8::BITS).map(|byte| byte as u8)).collect())
        }))
    }
}
