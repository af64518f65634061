//! Serialises boards, runs and campaigns for the worker, in the notation of a level file.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use teratrias_puzzle::{Board, Campaign, Level, Run};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Campaign", rename_all = "lowercase")]
pub(crate) enum Set {
    Classic,
    Ex,
}

pub(crate) mod run {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(run: &Run, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(run)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Run, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

pub(crate) mod board {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Level::new(board.clone()).to_json_line())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        let level = String::deserialize(from)?.parse::<Level>();
        Ok(level.map_err(Error::custom)?.board)
    }
}
