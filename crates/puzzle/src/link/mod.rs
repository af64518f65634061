//! Links. There is no server, so a link holds the whole of a stage, a set or a result.

mod actions;
mod base62;
mod bits;
mod error;
mod fragment;
mod notes;
mod outer_wall;
mod sender;
mod set;
mod stage;
mod transfer;
mod words;

use self::base62::Kind;
use self::bits::Bits;
pub use self::error::{LinkError, MAX_LINK_BYTES};
pub use self::fragment::Fragment;
use self::fragment::{FOLD, after};
pub use self::notes::MAX_NOTE_CHARS;
pub use self::set::SetLink;
pub use self::transfer::TransferLink;
use crate::{Action, Board, Level, MAX_ACTIONS, Moves, Run, Sender};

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
    /// The board, with its title, budget and notes, and its solution if a replay showed that it wins.
    /// A link holds no par, since that would be only a claim.
    pub level: Level,
    /// The sender's clear, if the link has one. The stage can be played even where that is damaged.
    pub challenge: Option<Result<Challenge, LinkError>>,
    /// What the challenge says of its sender, if anything.
    pub sender: Option<Result<Sender, LinkError>>,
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

    /// What to add to a stage's link to make it a challenge.
    pub fn to_parameter(&self) -> String {
        let mut bits = Bits::default();
        for action in self.run.iter() {
            // From 1, so that the zeros that pad a code are no action.
            let before = Action::ALL.iter().take_while(|&other| other != action);
            bits.push(before.count() as u64 + 1, ACTION_BITS);
        }
        format!("?run={}", base62::encode(Kind::Run, bits))
    }
}

impl Level {
    /// The link to this level, from the `#` on. It holds the board, the budget and the title.
    pub fn to_link(&self) -> String {
        let code = base62::encode(Kind::Stage, stage::write(self));
        format!("{ROUTE}{code}")
    }

    /// The same, with its notes, each up to [`MAX_NOTE_CHARS`], and with its solution if that wins.
    pub fn to_link_with_notes(&self) -> String {
        if !notes::has_any(self) {
            return self.to_link();
        }
        let mut bits = stage::write(self);
        notes::write(&mut bits, self);
        format!("{ROUTE}{}", base62::encode(Kind::NotedStage, bits))
    }

    /// [`Self::to_link`] with a clear of the level to beat.
    pub fn to_challenge_link(&self, challenge: &Challenge) -> String {
        self.to_link() + &challenge.to_parameter()
    }
}

impl Link {
    /// Whether `text` is meant as a stage link, even a damaged one, and not as a level file.
    pub fn is_in(text: &str) -> bool {
        let is_link = |fragment: &Fragment| after_route(fragment.text()).is_some();
        !text.contains('{') && Fragment::all_in(text).iter().any(is_link)
    }

    /// Reads the first stage link in `text`. Whatever stands around it is passed over, and it may be
    /// folded, quoted or percent-encoded. For every link of a longer text, see [`Fragment`].
    pub fn read(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let link = Fragment::all_in(text).iter().find_map(Self::in_fragment);
        link.unwrap_or(Err(LinkError::NoLink))
    }

    /// The link with which `fragment` begins, unless it begins with some other address.
    pub fn in_fragment(fragment: &Fragment) -> Option<Result<Self, LinkError>> {
        let read_rest: ReadRest = |link, kind, bits, rest| {
            link.sender = sender::find(rest);
            match kind {
                Kind::NotedStage => notes::read(bits, &mut link.level),
                _ => Some(()),
            }
        };
        after_route(fragment.text()).map(|code| Self::decode(code, read_rest))
    }

    /// The same without the notes, the solution and the sender. A page that must open a stage quickly can
    /// leave their reader for later.
    pub fn without_notes_in(fragment: &Fragment) -> Option<Result<Self, LinkError>> {
        after_route(fragment.text()).map(|code| Self::decode(code, |_, _, _, _| Some(())))
    }

    fn decode(code: &str, read_rest: ReadRest) -> Result<Self, LinkError> {
        if code.find(' ').unwrap_or(code.len()) > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let kind = match code.trim_start_matches(FOLD).bytes().next() {
            Some(b'B') => Kind::NotedStage,
            _ => Kind::Stage,
        };
        let (mut bits, rest) = base62::decode(kind, code)?;
        let level = stage::read(&mut bits).ok_or(LinkError::Damaged)?;
        let challenge =
            parameter(rest, "?run", "R").map(|code| Challenge::new(&level.board, read_run(code)?));
        let mut link = Self {
            level,
            challenge,
            sender: None,
        };
        read_rest(&mut link, kind, &mut bits, rest).ok_or(LinkError::Damaged)?;
        Ok(link)
    }
}

/// Completes a link from the kind of its code, the bits after its title and the text after its code.
type ReadRest = fn(&mut Link, Kind, &mut Bits, &str) -> Option<()>;

/// What follows `/level/`. It is empty for a link that was cut just before the last slash.
fn after_route(text: &str) -> Option<&str> {
    let rest = after(text, "/level").filter(|rest| !starts_with_digit(rest))?;
    Some(after(rest, "/").unwrap_or(rest).trim_start_matches('/'))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|sign: char| sign.is_ascii_alphanumeric())
}

/// The value of a parameter in the text after a code. It is empty if it was cut off.
///
/// `name` begins with the mark that the game writes before it, and `kind` is the letter of its code.
fn parameter<'text>(rest: &'text str, name: &str, kind: &str) -> Option<&'text str> {
    let has_parameters = ["?", "&", "/"].iter().any(|it| after(rest, it).is_some());
    let value = rest.split(['?', '&', ';']).skip(1).find_map(|parameter| {
        let value = after(parameter, &name[1..])?
            .trim_start()
            .strip_prefix('=')?;
        // Further on, it may belong to another site's address, or be a fold of a kind that is not known here.
        (has_parameters || after(value, kind).is_some()).then_some(value)
    });
    let ends_with = |stump: &str| {
        after(rest, stump).is_some_and(|rest| !starts_with_digit(rest) && !rest.starts_with('='))
    };
    let is_cut = (2..=name.len()).any(|end| ends_with(&name[..end])) || ends_with("%3");
    value.or(is_cut.then_some(""))
}

fn read_run(code: &str) -> Result<Run, LinkError> {
    let (mut bits, _) = base62::decode(Kind::Run, code)?;
    let mut next = || Action::ALL.get(bits.take(ACTION_BITS)?.checked_sub(1)? as usize);
    Ok(std::iter::from_fn(|| next().copied()).collect())
}
