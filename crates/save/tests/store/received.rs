//! Stages that came by link.

use teratrias_puzzle::{Level, Link, MarkedRun, Sender, Text};
use teratrias_save::{Part, Storage, StorageError};

use crate::{Memory, attempt, best, board, numbered_level};

fn best_in(memory: &Memory) -> Option<MarkedRun> {
    memory.tab().received(board().fingerprint())?.best
}

#[test]
fn the_best_clear_stays_through_new_links_and_other_tabs() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    one.receive(Level::new(board()), None, 1);
    assert_eq!(
        one.clear_received(&Level::new(board()), best("rgrx", true), 1),
        None
    );
    assert_eq!(
        other.clear_received(&Level::new(board()), best("rlrgrx", false), 1),
        Some(best("rgrx", true))
    );
    other.clear_received(&Level::new(board()), best("rgrx", false), 1);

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
    one.keep_attempt(&name.into(), &attempt("r"));
    other.delete_received(name);
    one.clear_received(&Level::new(board()), best("rgrx", false), 1);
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
    blocked.refuse(Some(StorageError::Full));
    let mut tab = blocked.tab();
    tab.receive(Level::new(board()), None, 1);
    tab.clear_received(&Level::new(board()), best("rgrx", false), 1);
    let text = tab.export();
    let taken = |()| other.tab().import(&text).unwrap().taken(Part::Received);
    assert_eq!([(); 2].map(taken), [1, 0]);
    assert_eq!(best_in(&other), Some(best("rgrx", false)));

    let forged = other.tab().import(&text.replace("rgrx", "rgx"));
    assert!(forged.unwrap().unreadable[0].ends_with(".solution"));
}

#[test]
fn no_number_of_links_drops_an_earlier_one() {
    let mut tab = Memory::default().tab();
    for number in 0..300 {
        tab.receive(numbered_level(number), None, number as u64);
    }
    assert_eq!(tab.all_received().len(), 300);
}

#[test]
fn the_best_challenge_stays_through_a_plain_link_and_a_worse_one() {
    let mut tab = Memory::default().tab();
    let [fair, good, poor] = ["rlrgrx", "rgrx", "rlrlrgrx"].map(|run| Some(best(run, false).run));
    for (sent, kept) in [
        (&fair, &fair),
        (&None, &fair),
        (&good, &good),
        (&poor, &good),
    ] {
        let stage = tab.receive(Level::new(board()), sent.clone(), 1);
        assert_eq!(&stage.challenge, kept);
        assert_eq!(tab.all_received(), [stage]);
    }
}

#[test]
fn a_clear_is_kept_though_the_sites_data_was_cleared_during_play() {
    let (memory, level) = (Memory::default(), Level::new(board()));
    let mut tab = memory.tab();
    tab.receive(level.clone(), None, 1);
    memory.clear();
    tab.clear_received(&level, best("rgrx", false), 2);
    assert_eq!(best_in(&memory), Some(best("rgrx", false)));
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

#[test]
fn a_damaged_challenge_costs_neither_the_stage_nor_its_clear() {
    let (memory, level) = (Memory::default(), Level::new(board()));
    memory
        .tab()
        .receive(level.clone(), Some(best("rlrgrx", false).run), 1);
    memory.tab().clear_received(&level, best("rgrx", false), 1);
    let key = format!("teratrias.received.{}", board().fingerprint());
    let damaged = memory.get(&key).unwrap().replace("?run=R", "?run=Rx");
    memory.set(&key, &damaged).unwrap();
    let kept = memory.tab().received(board().fingerprint()).unwrap();
    assert_eq!(
        (kept.challenge, kept.best),
        (None, Some(best("rgrx", false)))
    );
}

#[test]
fn a_challenge_keeps_its_mark_until_an_unaided_one_matches_it() {
    let memory = Memory::default();
    for (run, is_assisted, is_marked) in [
        ("rgrx", true, true),
        ("rlrgrx", false, true),
        ("rgrx", false, false),
        ("rgrx", true, false),
    ] {
        let sent = Some(best(run, false).run);
        (memory.tab()).receive_marked(Level::new(board()), sent, is_assisted, 1);
        let stage = memory.tab().received(board().fingerprint()).unwrap();
        assert_eq!(stage.is_challenge_assisted, is_marked);
        assert_eq!(stage.link().ends_with("&assisted=1"), is_marked);
    }
}

#[test]
fn the_notes_and_the_sender_of_the_best_challenge_outlast_a_plain_link() {
    let (mut tab, mut noted) = (Memory::default().tab(), Level::new(board()));
    noted.briefing = Some(Text::Plain("Before".into()));
    noted.debriefing = Some(Text::Plain("After".into()));
    let sender = Sender {
        name: "Mina".parse().ok(),
        ..Sender::default()
    };
    let run = best("rgrx", false).run.to_parameter();
    let link = noted.to_link_with_notes() + &run + &sender.to_parameter();
    tab.receive_link(&Link::read(&link).unwrap(), false, 1);
    tab.receive(Level::new(board()), Some(best("rlrgrx", false).run), 2);
    assert_eq!(tab.received(board().fingerprint()).unwrap().link(), link);
}
