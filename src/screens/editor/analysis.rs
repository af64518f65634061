//! What the solver has to say about the board, asked again at each change.

use teratrias_coach::{Advice, Idlers, Par, Question};
use teratrias_game::editor::Findings;
use teratrias_puzzle::{Board, Cell, Moves, Run};

use super::state::EditorState;
use crate::platform::coach::Query;
use crate::screens::prelude::*;

#[derive(Clone, Copy)]
pub struct Analysis {
    /// `None` while the drawing has problems, or a stroke is changing it.
    pub findings: Memo<Option<Findings>>,
    pub shows_route: RwSignal<bool>,
}

pub fn use_analysis() -> Analysis {
    expect_context()
}

impl Analysis {
    pub fn open(state: EditorState) -> Self {
        let coach = state.store.coach;
        let board = Memo::new(move |_| {
            let editor = state.editor.read();
            let settled = editor.settled();
            settled.board().filter(|_| editor.sketch() == settled)
        });
        let latest = RwSignal::new(None::<Findings>);
        let ask_for_idlers = move |board: Board, run: Run| {
            let mut query = Query::new(Question::Idlers, board);
            query.run = run;
            coach.ask(query, move |advice| {
                if let Some(findings) = &mut *latest.write() {
                    findings.idlers = Some(match advice {
                        Some(Advice::Idlers(idlers)) => idlers,
                        _ => Idlers::default(),
                    });
                }
            });
        };
        let report = move |board, par| {
            let idlers = None;
            latest.set(Some(Findings { board, par, idlers }));
        };
        coach.warm_up();
        Effect::new(move || {
            let Some(board) = board.get() else {
                return coach.cancel();
            };
            report(board.clone(), Par::Searching(None));
            coach.search_for_par(board.clone(), move |par| {
                report(board.clone(), par.clone());
                if let Par::Proved(way) = par {
                    ask_for_idlers(board.clone(), way.run);
                }
            });
        });
        on_cleanup(move || coach.release());
        Self {
            findings: Memo::new(move |_| {
                let board = board.get()?;
                latest.get().filter(|findings| findings.board == board)
            }),
            shows_route: RwSignal::new(false),
        }
    }

    pub fn best_moves(self) -> Option<Moves> {
        Some(self.findings.read().as_ref()?.par.best()?.moves)
    }

    pub fn proved_run(self) -> Option<Run> {
        match self.findings.get_untracked()?.par {
            Par::Proved(way) => Some(way.run),
            _ => None,
        }
    }

    pub fn idle_cells(self) -> Vec<Cell> {
        let findings = self.findings.read();
        let idle = findings.iter().flat_map(Findings::idle);
        idle.flat_map(|(_, cells)| cells).collect()
    }
}
