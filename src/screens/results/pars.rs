//! Proves the par of each stage of the table that is shown, one after another.

use std::collections::BTreeMap;
use std::sync::Arc;

use teratrias_coach::Par;
use teratrias_game::results::Table;
use teratrias_puzzle::{Board, Fingerprint};

use crate::platform::coach::CoachWorker;
use crate::platform::dom::effect;
use crate::screens::prelude::*;

/// What the solver has found since the screen opened. None of it is stored, so no import can claim a par.
#[derive(Clone, Copy)]
pub struct Pars {
    found: RwSignal<BTreeMap<Fingerprint, Par>>,
    boards: Memo<Vec<(Fingerprint, Board)>>,
}

impl Pars {
    /// It has a worker of its own, since a review takes the coach's.
    pub fn prove(shown: RwSignal<Option<Arc<Table>>>) -> Self {
        let found = RwSignal::new(BTreeMap::new());
        let boards = Memo::new(move |_| {
            let table = shown.get();
            let boards = table
                .iter()
                .flat_map(|it| it.columns())
                .map(|it| &it.level.board);
            Vec::from_iter(boards.map(|board| (board.fingerprint(), board.clone())))
        });
        let (pars, worker) = (Self { found, boards }, CoachWorker::new());
        let next = Memo::new(move |_| {
            boards.with(|all| {
                all.iter()
                    .find(|(name, _)| !pars.is_settled(*name))
                    .cloned()
            })
        });
        effect(move || match next.get() {
            Some((name, board)) => worker.search_for_par(board, move |par| {
                found.try_update(|found| found.insert(name, par));
            }),
            None => worker.close(),
        });
        on_cleanup(move || worker.close());
        pars
    }

    pub fn of(self, board: Fingerprint) -> Par {
        let found = self.found.read();
        found.get(&board).cloned().unwrap_or(Par::Searching(None))
    }

    /// How many stages the solver has yet to finish.
    pub fn left(self) -> usize {
        (self.boards).with(|all| {
            all.iter()
                .filter(|(name, _)| !self.is_settled(*name))
                .count()
        })
    }

    fn is_settled(self, board: Fingerprint) -> bool {
        self.found.read().get(&board).is_some_and(Par::is_final)
    }
}
