//! Which steps of an attempt were taken as one walk.

use std::ops::Range;

/// The most walks that an attempt remembers, so that saving does not slow down as a run grows.
/// An earlier one is undone step by step.
pub const MAX_WALKS: usize = 200;

/// The stretches of a [`History`](teratrias_puzzle::History) that undo and redo cross at once.
///
/// As text, the count of steps before and after each: `0-4 5-9`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walks(Vec<Range<usize>>);

impl Walks {
    /// Notes that `taken` new steps, all of one gesture, followed the first `before`.
    ///
    /// `after` is how many the history now holds, which is fewer than their sum once it has
    /// forgotten its oldest.
    pub fn note(&mut self, before: usize, taken: usize, after: usize) {
        self.0
            .iter_mut()
            .for_each(|walk| walk.end = walk.end.min(before));
        self.0.push(before..before + taken);
        let forgotten = (before + taken).saturating_sub(after);
        self.0.retain_mut(|walk| {
            *walk = walk.start.saturating_sub(forgotten)..walk.end.saturating_sub(forgotten);
            walk.len() > 1
        });
        if self.0.len() > MAX_WALKS {
            self.0.remove(0);
        }
    }

    /// The steps that one undo takes back, where `done` are done.
    pub fn behind(&self, done: usize) -> usize {
        let walk = done.checked_sub(1).and_then(|last| self.holding(last));
        walk.map_or(1, |walk| done - walk.start)
    }

    /// The steps that one redo does again.
    pub fn ahead(&self, done: usize) -> usize {
        self.holding(done).map_or(1, |walk| walk.end - done)
    }

    fn holding(&self, step: usize) -> Option<&Range<usize>> {
        self.0.iter().find(|walk| walk.contains(&step))
    }

    /// `None` unless the walks are in order, and within a history of `steps`.
    pub fn read(text: &str, steps: usize) -> Option<Self> {
        let (mut walks, mut reached) = (Vec::new(), 0);
        for walk in text.split_terminator(' ') {
            let (start, end) = walk.split_once('-')?;
            let walk: Range<usize> = start.parse().ok()?..end.parse().ok()?;
            if walk.start < reached
                || walk.is_empty()
                || walk.end > steps
                || walks.len() == MAX_WALKS
            {
                return None;
            }
            reached = walk.end;
            walks.push(walk);
        }
        Some(Self(walks))
    }

    /// What [`Self::read`] reads, unless there is no walk.
    pub fn write(&self) -> Option<String> {
        let text = |walk: &Range<usize>| format!("{}-{}", walk.start, walk.end);
        let walks: Vec<_> = self.0.iter().map(text).collect();
        (!walks.is_empty()).then(|| walks.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walks(text: &str) -> Walks {
        Walks::read(text, 100).unwrap()
    }

    #[test]
    fn undo_and_redo_cross_a_walk_or_what_is_left_of_it() {
        let walks = walks("1-4 4-6");
        assert_eq!(
            [0, 1, 3, 4, 6, 7].map(|done| walks.behind(done)),
            [1, 1, 2, 3, 2, 1]
        );
        assert_eq!(
            [0, 1, 3, 4, 6].map(|done| walks.ahead(done)),
            [1, 3, 1, 2, 1]
        );
    }

    #[test]
    fn a_new_step_ends_the_walks_that_could_be_redone() {
        let mut walks = walks("0-5 6-9");
        walks.note(3, 1, 4);
        assert_eq!(walks.write().unwrap_or_default(), "0-3");
    }

    #[test]
    fn walks_follow_a_history_that_forgets_its_start() {
        let mut walks = walks("0-5 6-9");
        walks.note(9, 2, 5);
        assert_eq!(walks.write().unwrap_or_default(), "0-3 3-5");
    }

    #[test]
    fn only_the_latest_are_kept() {
        let mut walks = Walks::default();
        (0..=MAX_WALKS).for_each(|index| walks.note(2 * index, 2, 2 * index + 2));
        assert_eq!([2, 4].map(|done| walks.behind(done)), [1, 2]);
        assert_eq!(
            Walks::read(&walks.write().unwrap_or_default(), usize::MAX),
            Some(walks)
        );
    }

    #[test]
    fn walks_that_cannot_be_are_refused() {
        for text in ["3", "4-2", "0-4 3-6", "0-101", "a-b", "-1-2"] {
            assert_eq!(Walks::read(text, 100), None, "{text}");
        }
    }
}
