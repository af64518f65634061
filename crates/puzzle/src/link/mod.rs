//! Stage links. There is no server, so a link holds the whole stage.

mod base62;
mod bits;
mod error;
mod stage;

use self::base62::Kind;
use self::bits::Bits;
pub use self::error::{LinkError, MAX_LINK_BYTES};
use crate::{Action, Board, Level, MAX_ACTIONS, Moves, Run};

const ROUTE: &str = "#/level/";

const ACTION_BITS: u32 = 4;

/// What a stage link holds.
///
/// ```
/// use teratrias_puzzle::{Level, Link};
///
/// let level: Level = r#"{"terrain": ["..A"], "items": ["@a."], "budget": 4}"#.parse()?;
/// let message = format!("Try this (https://example.com/{}).", level.to_link());
/// assert_eq!(Link::read(&message)?.level, level);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The board, with its title and budget. A link holds no par, since that would be only a claim.
    pub level: Level,
    /// The sender's clear, if the link has one. The stage can be played even where that is damaged.
    pub challenge: Option<Result<Challenge, LinkError>>,
}

/// A run that has been replayed on its board, and wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    run: Run,
    moves: Moves,
}

impl Challenge {
    /// Replays `run`. It must win, and no action of it may be refused.
    pub fn new(board: &Board, run: Run) -> Result<Self, LinkError> {
        let replay = board.replay(&run);
        let is_clean = replay.refused.is_empty() && run.len() <= MAX_ACTIONS;
        let moves = replay.winning_moves().filter(|_| is_clean);
        Ok(Self {
            run,
            moves: moves.ok_or(LinkError::RunDoesNotWin)?,
        })
    }

    /// The actions.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What they cost.
    pub fn moves(&self) -> Moves {
        self.moves
    }
}

impl Level {
    /// The link to this level, from the `#` on. It holds the board, the budget and the title.
    pub fn to_link(&self) -> String {
        let code = base62::encode(Kind::Stage, stage::write(self));
        format!("{ROUTE}{code}")
    }

    /// The link to this level with a clear of it to beat.
    pub fn to_challenge_link(&self, challenge: &Challenge) -> String {
        let mut bits = Bits::default();
        for action in challenge.run.iter() {
            // From 1, so that the zeros that pad a code are no action.
            let before = Action::ALL.iter().take_while(|&other| other != action);
            bits.push(before.count() as u64 + 1, ACTION_BITS);
        }
        let code = base62::encode(Kind::Run, bits);
        format!("{}?run={code}", self.to_link())
    }
}

impl Link {
    /// Whether `text` is meant as a stage link, even a damaged one, and not as a level file.
    pub fn is_in(text: &str) -> bool {
        !text.contains('{') && after_route(text).is_some()
    }

    /// Reads the first stage link in `text`. Whatever stands around it is passed over.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let link = after_route(text).ok_or(LinkError::NoLink)?;
        let link = link.split(char::is_whitespace).next().unwrap_or_default();
        let (mut bits, rest) = base62::decode(Kind::Stage, link)?;
        let level = stage::read(&mut bits).ok_or(LinkError::Damaged)?;
        let challenge = run_code(rest).map(|code| Challenge::new(&level.board, read_run(code)?));
        Ok(Self { level, challenge })
    }
}

/// What follows `#/level/`. It is empty for a link that was cut just before the last slash.
fn after_route(text: &str) -> Option<&str> {
    let route = ROUTE.trim_end_matches('/');
    text.match_indices('#').find_map(|(at, _)| {
        let (name, rest) = text[at..].split_at_checked(route.len())?;
        let is_whole_word = !rest.starts_with(|sign: char| sign.is_ascii_alphanumeric());
        (name.eq_ignore_ascii_case(route) && is_whole_word).then(|| rest.trim_start_matches('/'))
    })
}

/// The value of `run` among whatever parameters were added, escaped or not. Empty if it was cut off.
fn run_code(parameters: &str) -> Option<&str> {
    let before = ["?", "&", "&amp;", "%3F", "%3f", "%26"];
    let value = parameters.match_indices("run").find_map(|(at, name)| {
        let is_parameter = before.iter().any(|mark| parameters[..at].ends_with(mark));
        let rest = &parameters[at + name.len()..];
        (["=", "%3D", "%3d"]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark)))
        .filter(|_| is_parameter)
    });
    let cut_name = parameters.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
    value.or(matches!(cut_name, "?r" | "?ru" | "?run").then_some(""))
}

fn read_run(code: &str) -> Result<Run, LinkError> {
    let (mut bits, _) = base62::decode(Kind::Run, code)?;
    let mut next = || Action::ALL.get(bits.take(ACTION_BITS)?.checked_sub(1)? as usize);
    Ok(std::iter::from_fn(|| next().copied()).collect())
}
