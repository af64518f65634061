//! The par of a board from outside the bundle. Only the game's own solver is believed.

use leptos::prelude::*;
use teratrias_coach::{Advice, Par, Question};
use teratrias_puzzle::{Board, Run};

use super::worker::CoachLine;

/// It has a worker of its own, since every action ends the coach's question.
#[derive(Clone, Copy)]
pub struct Appraisal {
    pub par: ReadSignal<Par>,
}

impl Appraisal {
    /// The search ends with the screen that opened it.
    pub fn open(board: Board) -> Self {
        let (par, set_par) = signal(Par::Searching(None));
        let line = CoachLine::new();
        line.ask(
            Question::Par,
            (board, Run::default()),
            Run::default(),
            move |advice| {
                let news = match advice {
                    Ok(Advice::Par(news)) => news,
                    _ => Par::Unproved(par.read_untracked().best().cloned()),
                };
                if news.is_final() {
                    // Later, since this runs inside the worker's own listener.
                    queue_microtask(move || line.close());
                }
                set_par.set(news);
            },
        );
        Self { par }
    }
}
