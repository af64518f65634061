//! The link to a set, and to one player's results on it.

use super::base62::{self, Kind};
use super::bits::{Bits, width_for};
use super::fragment::after;
use super::{Challenge, Fragment, LinkError, actions, notes, outer_wall, parameter, stage, words};
use crate::{
    MAX_SET_LINK_BYTES, MAX_SET_STAGES, MAX_TITLE_CHARS, MarkedRun, SetResult, SetRules, StageSet,
};

/// What a set's link holds.
///
/// ```
/// use teratrias_puzzle::{Level, SetLink, SetRules, StageSet};
///
/// let level: Level = r#"{"terrain": ["..A"], "items": ["@a."], "debriefing": "Under the mat."}"#.parse()?;
/// let set = StageSet::new(None, SetRules::default(), vec![level])?;
/// assert_eq!(SetLink::read(&set.to_link())?.set, set);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetLink {
    /// Each stage has its board, budget, title and notes, and its solution if a replay showed that it wins.
    pub set: StageSet,
    /// One player's results, if the link has them. The set can be played even where they are damaged.
    pub result: Option<Result<SetResult, LinkError>>,
}

impl StageSet {
    /// The link to this set, from the `#` on.
    pub fn to_link(&self) -> String {
        format!("#/set/{}", base62::encode(Kind::Set, write(self)))
    }

    /// The link to this set with a player's results. A stage past the end of `result.runs` was not cleared.
    pub fn to_result_link(&self, result: &SetResult) -> String {
        let mut bits = Bits::default();
        words::write(&mut bits, result.name.as_str());
        for index in 0..self.stages().len() {
            let run = result.runs.get(index).and_then(Option::as_ref);
            bits.push_flag(run.is_some());
            if let Some(MarkedRun { run, assisted }) = run {
                bits.push_flag(*assisted);
                actions::write(&mut bits, run.run());
            }
        }
        format!(
            "{}?result={}",
            self.to_link(),
            base62::encode(Kind::Result, bits)
        )
    }

    pub(crate) fn code_length(&self) -> usize {
        base62::code_length(&write(self))
    }
}

impl SetLink {
    /// A link with no result.
    pub fn new(set: StageSet) -> Self {
        Self { set, result: None }
    }

    /// Reads the first set's link in `text`, which may be folded, quoted or percent-encoded.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let link = Fragment::all_in(text).iter().find_map(Self::in_fragment);
        link.unwrap_or(Err(LinkError::NoLink))
    }

    /// The link with which `fragment` begins, unless it begins with some other address.
    pub fn in_fragment(fragment: &Fragment) -> Option<Result<Self, LinkError>> {
        after(fragment.text(), "/set/").map(Self::decode)
    }

    fn decode(code: &str) -> Result<Self, LinkError> {
        let (mut bits, rest) = base62::decode(Kind::Set, code)?;
        let fits = base62::code_length(&bits) <= MAX_SET_LINK_BYTES;
        let set = fits
            .then(|| read(&mut bits))
            .flatten()
            .ok_or(LinkError::Damaged)?;
        let result = parameter(rest, "?result", "P").map(|code| read_result(&set, code));
        Ok(Self { set, result })
    }
}

pub(super) fn write(set: &StageSet) -> Bits {
    let mut bits = Bits::default();
    words::write_text(&mut bits, set.title(), MAX_TITLE_CHARS);
    bits.push_flag(set.rules().hints);
    bits.push_flag(set.rules().blind);
    bits.push(set.stages().len() as u64, width_for(MAX_SET_STAGES + 1));
    for level in set.stages() {
        outer_wall::write_board(&mut bits, &level.board.to_setup());
        stage::write_budget(&mut bits, level);
        words::write_text(&mut bits, level.title.as_ref(), MAX_TITLE_CHARS);
        notes::write(&mut bits, level);
    }
    bits
}

fn read(bits: &mut Bits) -> Option<StageSet> {
    let title = words::read_text(bits, MAX_TITLE_CHARS)?;
    let (hints, blind) = (bits.take_flag()?, bits.take_flag()?);
    let count = bits.take(width_for(MAX_SET_STAGES + 1))?;
    let level = |_| {
        let mut level = stage::read_budget(outer_wall::read_board(bits)?, bits)?;
        level.title = words::read_text(bits, MAX_TITLE_CHARS)?;
        notes::read(bits, &mut level).map(|()| level)
    };
    let stages = (0..count).map(level).collect::<Option<_>>()?;
    StageSet::from_link(title, SetRules { hints, blind }, stages).ok()
}

fn read_result(set: &StageSet, code: &str) -> Result<SetResult, LinkError> {
    let (mut bits, _) = base62::decode(Kind::Result, code)?;
    let name = words::read(&mut bits).and_then(|name| name.parse().ok());
    let (name, mut runs) = (name.ok_or(LinkError::Damaged)?, Vec::new());
    for level in set.stages() {
        runs.push(match bits.take_flag().ok_or(LinkError::Damaged)? {
            false => None,
            true => {
                let sent = bits.take_flag().zip(actions::read(&mut bits));
                let (assisted, run) = sent.ok_or(LinkError::Damaged)?;
                let run = Challenge::new(&level.board, run)?;
                Some(MarkedRun { run, assisted })
            }
        });
    }
    Ok(SetResult { name, runs })
}
