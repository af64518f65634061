//! What the solver has to say about the board, asked again at each change.

use leptos::prelude::*;
use teratrias_coach::{Advice, Element, Ground, Idlers, Par, Question};
use teratrias_puzzle::{Board, Cell, Moves, Run, Scene};

use super::desk::Desk;
use crate::live;

/// What is known of one board.
#[derive(Clone, PartialEq)]
pub struct Findings {
    pub board: Board,
    pub par: Par,
    /// Looked for once par is proved.
    pub idlers: Option<Idlers>,
}

#[derive(Clone, Copy)]
pub struct Survey {
    /// `None` while the drawing has problems, or a stroke is changing it.
    pub findings: Memo<Option<Findings>>,
    pub shows_route: RwSignal<bool>,
}

impl Survey {
    pub fn open(desk: Desk) -> Self {
        let line = desk.store.coach();
        let board = Memo::new(move |_| {
            let editor = desk.editor.read();
            editor
                .settled()
                .board()
                .filter(|_| editor.sketch() == editor.settled())
        });
        let latest = RwSignal::new(None::<Findings>);
        let amend =
            move |change: &dyn Fn(&mut Findings)| latest.write().iter_mut().for_each(change);
        let ask_for_idlers = move |board: Board, run: Run| {
            line.ask(
                Question::Idlers,
                (board, Run::default()),
                run,
                move |advice| {
                    let idlers = match advice {
                        Ok(Advice::Idlers(idlers)) => idlers,
                        _ => Idlers::default(),
                    };
                    amend(&|findings| findings.idlers = Some(idlers.clone()));
                },
            );
        };
        line.warm_up();
        live::effect(move || {
            let Some(board) = board.get() else {
                return line.cancel();
            };
            latest.set(Some(Findings {
                board: board.clone(),
                par: Par::Searching(None),
                idlers: None,
            }));
            line.ask(
                Question::Par,
                (board.clone(), Run::default()),
                Run::default(),
                move |advice| {
                    amend(&|findings| {
                        findings.par = match &advice {
                            Ok(Advice::Par(par)) => par.clone(),
                            _ => Par::Unproved(findings.par.best().cloned()),
                        };
                    });
                    if let Ok(Advice::Par(Par::Proved(way))) = advice {
                        ask_for_idlers(board.clone(), way.run);
                    }
                },
            );
        });
        on_cleanup(move || line.rest());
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

    /// The shortest route found, and its board.
    pub fn route(self) -> Option<(Board, Run)> {
        let Findings { board, par, .. } = self.findings.get()?;
        Some((board, par.best()?.run.clone()))
    }

    pub fn proved_run(self) -> Option<Run> {
        match self.findings.get()?.par {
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

impl Findings {
    /// Each thing that does not matter, with the cells that it is on.
    pub fn idle(&self) -> Vec<(Element, Vec<Cell>)> {
        let start = self.board.start();
        let cells = |element| match element {
            Element::Tool(_, cell) => vec![cell],
            Element::Ground(ground) => {
                let is_of_it = |&cell: &Cell| Ground::of(start.terrain(cell)) == Some(ground);
                start.size().cells().filter(is_of_it).collect()
            }
            Element::Throwing => Vec::new(),
        };
        let idle = self.idlers.iter().flat_map(|idlers| idlers.on(&self.board));
        idle.map(|element| (element, cells(element))).collect()
    }
}
