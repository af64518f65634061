//! `#[serde(with = "text")]`, for a value that is stored as a string.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use teratrias_game::modes::Date;
use teratrias_puzzle::{Campaign, Fingerprint, History, Language, PlayerName, Run, StageId};

use crate::{Motion, Theme};

pub(crate) trait Textual: Sized {
    fn from_text(text: &str) -> Option<Self>;

    /// `None` leaves the field out.
    fn to_text(&self) -> Option<String>;
}

/// For where there is no field to put the attribute on, such as the key of a map.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "T: Textual")]
pub(crate) struct AsText<T>(#[serde(with = "self")] pub T);

pub(crate) fn serialize<T: Textual, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    value.to_text().serialize(to)
}

pub(crate) fn deserialize<'a, T: Textual, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
    T::from_text(<&str>::deserialize(from)?).ok_or_else(|| D::Error::custom("invalid"))
}

impl<T: Textual> Textual for Option<T> {
    fn from_text(text: &str) -> Option<Self> {
        T::from_text(text).map(Some)
    }

    fn to_text(&self) -> Option<String> {
        self.as_ref()?.to_text()
    }
}

impl Textual for Fingerprint {
    fn from_text(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    fn to_text(&self) -> Option<String> {
        Some(self.to_string())
    }
}

macro_rules! parsed {
    ($($kind:ty),*) => {$(
        impl Textual for $kind {
            fn from_text(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn to_text(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )*};
}

macro_rules! named {
    ($($kind:ty: $name:ident),*) => {$(
        impl Textual for $kind {
            fn from_text(text: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|one| one.$name() == text)
            }

            fn to_text(&self) -> Option<String> {
                Some(self.$name().to_owned())
            }
        }
    )*};
}

parsed!(Date, History, PlayerName, Run, StageId, String, u64);
named!(Campaign: name, Language: code, Motion: name, Theme: name);
