//! Serialises boards, runs and campaigns for the worker, in the notation of a level file.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serializer, de};

fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?
        .parse()
        .map_err(de::Error::custom)
}

pub(crate) mod run {
    use teratrias_puzzle::Run;

    use super::{Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(run: &Run, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(run)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Run, D::Error> {
        super::parse(from)
    }
}

pub(crate) mod set {
    use teratrias_puzzle::Campaign;

    use super::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(set: &Campaign, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(set.name())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Campaign, D::Error> {
        let name = String::deserialize(from)?;
        let set = Campaign::ALL.into_iter().find(|set| set.name() == name);
        set.ok_or_else(|| de::Error::custom("the set is neither classic nor ex"))
    }
}

pub(crate) mod board {
    use teratrias_puzzle::{Board, Level};

    use super::{Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Level::new(board.clone()).to_json_line())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        super::parse(from).map(|level: Level| level.board)
    }
}
