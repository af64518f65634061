//! Finds every result and challenge in a text, such as a chat log, a little at a time.

use std::sync::Arc;

use teratrias_puzzle::{Fragment, LinkError, MarkedRun};

use super::Tables;
use crate::import::{MAX_TEXT_BYTES, Stage, linked_stage};
use crate::route::RouteError;

/// About this much is read in one step, which is two links to the largest usual set.
const STEP_BYTES: usize = 4096;

/// A step through talk with no link in it ends here. The longest link, with a result, is about 300 KB.
const LONGEST_STEP_BYTES: usize = 384 * 1024;

/// What a text held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub tables: Tables,
    /// How many results and challenges were read, with repeats.
    pub links: usize,
    pub damaged: Vec<DamagedLink>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedLink {
    /// Where it begins, from 1.
    pub line: usize,
    pub error: LinkError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is larger than {} MiB", MAX_TEXT_BYTES >> 20)]
pub struct LogTooLarge;

/// It takes time in proportion to the text.
#[derive(Debug)]
pub struct LogReader<'text> {
    rest: &'text str,
    lines_read: usize,
    log: Log,
}

impl<'text> LogReader<'text> {
    /// Adds to `tables`, which hold what earlier texts held.
    pub fn new(text: &'text str, tables: Tables) -> Result<Self, LogTooLarge> {
        let log = Log {
            tables,
            ..Log::default()
        };
        let reader = Self {
            rest: text,
            lines_read: 0,
            log,
        };
        (text.len() <= MAX_TEXT_BYTES)
            .then_some(reader)
            .ok_or(LogTooLarge)
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Reads a little more, and says whether any is left.
    pub fn advance(&mut self) -> bool {
        let (piece, rest) = self.rest.split_at(step_end(self.rest));
        for fragment in Fragment::all_in(piece) {
            if let Err(error) = self.log.take(&fragment) {
                let line = self.lines_read + fragment.line();
                self.log.damaged.push(DamagedLink { line, error });
            }
        }
        self.lines_read += piece.matches('\n').count();
        self.rest = rest;
        !rest.is_empty()
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Log {
        while self.advance() {}
        self.log
    }
}

/// A fragment ends at the next `#`, escaped or not, so no link is cut there.
fn step_end(text: &str) -> usize {
    let limit = text.floor_char_boundary(LONGEST_STEP_BYTES);
    let is_end = |&at: &usize| {
        matches!(
            text.as_bytes()[at..],
            [b'#', ..] | [b'%', b'2', b'3', ..] | [b'%', b'2', b'5', b'2', b'3', ..]
        )
    };
    (STEP_BYTES..limit).find(is_end).unwrap_or(limit)
}

impl Log {
    /// An invitation, or an address of anything else, is passed over.
    fn take(&mut self, fragment: &Fragment) -> Result<(), LinkError> {
        match linked_stage(fragment) {
            Some(Ok(Stage::SetLink(link))) => {
                let Some(result) = link.result else {
                    return Ok(());
                };
                self.tables.add_result(Arc::new(link.set), result?);
            }
            Some(Ok(Stage::Link { link, is_assisted })) => {
                let Some(challenge) = link.challenge else {
                    return Ok(());
                };
                let run = MarkedRun {
                    run: challenge?,
                    assisted: is_assisted,
                };
                let sender = link.sender.transpose()?.unwrap_or_default();
                self.tables.add_challenge(&link.level, run, sender);
            }
            Some(Err(RouteError::Link(error))) => return Err(error),
            _ => return Ok(()),
        }
        self.links += 1;
        Ok(())
    }
}
