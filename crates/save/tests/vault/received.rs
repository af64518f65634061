//! Stages that came by link.

use teratrias_puzzle::{Challenge, Level, Text};
use teratrias_save::{Best, MAX_RECEIVED, ReadError, StorageError};

use crate::{Memory, attempt, board};

fn best(run: &str, assisted: bool) -> Best {
    let run = Challenge::new(&board(), run.parse().expect("a run")).expect("a win");
    Best { run, assisted }
}

fn best_in(memory: &Memory) -> Option<Best> {
    memory.tab().received(board().fingerprint())?.best
}

#[test]
fn the_best_clear_stays_through_new_links_and_other_tabs() {
    let (memory, name) = (Memory::default(), board().fingerprint());
    let (mut one, mut other) = (memory.tab(), memory.tab());
    one.receive(Level::new(board()), None, 1);
    assert_eq!(one.clear_received(name, best("rgrx", true)), None);
    assert_eq!(
        other.clear_received(name, best("rlrgrx", false)),
        Some(best("rgrx", true))
    );
    other.clear_received(name, best("rgrx", false));

    let mut renamed = Level::new(board());
    renamed.title = Some(Text::Plain("<b>".into()));
    one.receive(renamed.clone(), Some(best("rlrgrx", false).run), 2);
    let all = memory.tab().all_received();
    assert_eq!(
        (all.len(), &all[0].level, &all[0].best),
        (1, &renamed, &Some(best("rgrx", false)))
    );
    assert!(all[0].link().contains("?run="));
}

#[test]
fn what_is_deleted_or_reset_stays_gone() {
    let (memory, name) = (Memory::default(), board().fingerprint());
    let (mut one, mut other) = (memory.tab(), memory.tab());
    one.receive(Level::new(board()), None, 1);
    one.keep_attempt(&name.into(), attempt("r"));
    other.delete_received(name);
    one.clear_received(name, best("rgrx", false));
    assert_eq!(
        (one.all_received(), one.attempt(&name.into())),
        (vec![], None)
    );

    one.receive(Level::new(board()), None, 2);
    other.reset();
    assert_eq!(one.all_received(), []);
}

#[test]
fn an_export_carries_them_even_from_a_storage_that_refuses() {
    let (blocked, other) = (Memory::default(), Memory::default());
    blocked.refusal.set(Some(StorageError::Full));
    let mut tab = blocked.tab();
    tab.receive(Level::new(board()), None, 1);
    tab.clear_received(board().fingerprint(), best("rgrx", false));
    let text = tab.export();
    assert_eq!([(); 2].map(|()| other.tab().import(&text)), [Ok(1), Ok(0)]);
    assert_eq!(best_in(&other), Some(best("rgrx", false)));

    let forged = other.tab().import(&text.replace("rgrx", "rgx"));
    assert!(matches!(forged, Err(ReadError::BadField { place }) if place.ends_with(".solution")));
}

#[test]
fn past_the_limit_the_oldest_that_was_never_cleared_goes() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    tab.receive(Level::new(board()), None, 0);
    tab.clear_received(board().fingerprint(), best("rgrx", false));
    for number in 1..=MAX_RECEIVED as u64 + 2 {
        let floor = format!("{number:08b}").replace('0', ".").replace('1', "~");
        let file = format!(r#"{{"terrain": ["..A{floor}"], "items": ["@a........."]}}"#);
        tab.receive(file.parse().expect("a level"), None, number);
    }
    let opened: Vec<_> = tab
        .all_received()
        .iter()
        .map(|stage| stage.opened)
        .collect();
    assert_eq!(
        (opened.len(), &opened[MAX_RECEIVED - 2..]),
        (MAX_RECEIVED, &[4, 0][..])
    );
}

#[test]
fn format_1_opens_whole() {
    let key = format!("teratrias.received.{}", board().fingerprint());
    let memory = Memory::holding(&[(&key, include_str!("../fixtures/format-1-received.json"))]);
    let stage = &memory.tab().all_received()[0];
    assert_eq!(
        (&stage.level.board, stage.opened),
        (&board(), 1_798_200_000)
    );
    assert_eq!(stage.challenge, Some(best("rlrgrx", false).run));
    assert_eq!(stage.best, Some(best("rgrx", true)));
}
