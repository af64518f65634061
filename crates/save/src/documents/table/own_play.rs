//! How far the player who looks at a table has come on its stages.

use teratrias_game::modes::Sight;
use teratrias_game::results::{Column, Subject, Table};
use teratrias_puzzle::Run;

use crate::SaveStore;

/// The player's own play of one stage of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnPlay {
    /// Whether they are playing it blind, or would be, and have handed nothing in.
    pub is_blind: bool,
    /// Their clears of it that are kept.
    pub clears: Vec<Run>,
}

impl SaveStore {
    /// One for each column of `table`.
    pub fn own_play(&mut self, table: &Table) -> Vec<OwnPlay> {
        let progress = match table.subject() {
            Subject::Set(set) => self.set_progress(set.fingerprint()),
            _ => None,
        };
        let play = |(index, column): (usize, &Column)| {
            let received = self.received(column.level.board.fingerprint());
            let mut clears =
                Vec::from_iter(received.and_then(|it| Some(it.best?.run.run().clone())));
            let mut is_blind = false;
            if let Some(progress) = &progress {
                let kept = [progress.best(index), progress.run(index)];
                clears.extend(kept.into_iter().flatten().map(|it| it.run.run().clone()));
                is_blind = progress.is_blind(index);
            }
            if let Some(day) = column.day {
                let dailies = &self.save.dailies;
                let opens_blind = self.save.profile.prefers_blind && dailies.sight(day).is_none();
                is_blind = dailies.is_blind(day) || opens_blind;
                clears.extend(dailies.solution(day).cloned());
                clears.extend(dailies.first(day).and_then(|first| first.run.clone()));
            }
            OwnPlay { is_blind, clears }
        };
        table.columns().iter().enumerate().map(play).collect()
    }

    /// Notes that the player has asked to see these columns' par. A day among them is then no longer blind.
    pub fn see_par(&mut self, columns: &[Column]) {
        self.update(|save| {
            let days = columns.iter().filter_map(|column| column.day);
            days.for_each(|day| save.dailies.note_sight(day, Sight::Seen));
        });
    }
}
