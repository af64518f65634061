//! The bundled set.

use std::collections::HashSet;

use teratrias_puzzle::{Scene, Text};
use teratrias_solver::design::{Effort, Examiner, measure, stage_faults};
use teratrias_solver::{Options, Work};

#[test]
fn it_is_a_dozen_tiny_rooms_that_each_join_two_ideas_and_look_impossible() {
    let set = teratrias_stages::set().unwrap();
    let effort = Effort {
        options: Options::default(),
        work: Work::MAX,
    };
    let mut pairs = HashSet::new();
    for (number, level) in (1..).zip(set.stages()) {
        let (board, par) = (&level.board, level.target().unwrap().par);
        let mut examiner = Examiner::new(effort);
        assert_eq!(examiner.par(board, par).moves(), Some(par), "{number}");
        assert_eq!(
            board
                .replay(level.solution.as_ref().unwrap())
                .winning_moves(),
            Some(par),
            "{number}"
        );
        assert_eq!(
            stage_faults(level, None, &measure(board, par, effort)),
            [],
            "{number}"
        );
        assert!(
            level.ideas.len() == 2 && pairs.insert(level.ideas),
            "{number}"
        );
        assert!(examiner.looks_impossible(board, level.ideas), "{number}");
        assert!(board.start().size().area() <= 42, "{number}");
        for words in [&level.title, &level.debriefing] {
            assert!(matches!(words, Some(Text::Translated { .. })), "{number}");
        }
    }
    assert_eq!(pairs.len(), 12);
}
