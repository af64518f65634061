//! The progress of sets.

use std::sync::Arc;

use teratrias_puzzle::{Campaign, Level, MarkedRun, SetRules, StageSet, Text};
use teratrias_save::{Change, Part, Place, SaveProblem, SaveStore, Slot, Storage, StorageError};

use crate::{Memory, attempt, best, board, json};

const FORMAT_1: &str = include_str!("../fixtures/format-1-set.json");

/// Three stages on [`board`], of which the first reveals `note`.
fn set(blind: bool, note: &str) -> Arc<StageSet> {
    let mut stages = vec![Level::new(board()); 3];
    stages[0].debriefing = Some(Text::Plain(note.into()));
    Arc::new(StageSet::new(None, SetRules { hints: true, blind }, stages).unwrap())
}

pub fn hunt() -> Arc<StageSet> {
    set(true, "Mat")
}

fn key() -> String {
    format!("teratrias.set.{}", hunt().fingerprint())
}

fn hand_in(tab: &mut SaveStore, run: &str, time: u64) {
    tab.update_set(&hunt(), time, |it| it.hand_in(0, best(run, false), time));
}

/// The first stage's clear that counts, and its best.
fn first_stage(tab: &mut SaveStore) -> [Option<MarkedRun>; 2] {
    let progress = tab.set_progress(hunt().fingerprint()).unwrap();
    [progress.run(0).cloned(), progress.best(0).cloned()]
}

fn slow_then_quick() -> [Option<MarkedRun>; 2] {
    ["rlrgrx", "rgrx"].map(|run| Some(best(run, false)))
}

#[test]
fn format_1_reads_and_is_written_as_it_was() {
    let memory = Memory::holding(&[(&key(), FORMAT_1)]);
    let mut tab = memory.tab();
    assert_eq!(first_stage(&mut tab), slow_then_quick());
    let progress = tab.update_set(&hunt(), 0, |_| {});
    assert_eq!((progress.set(), progress.par(0)), (&hunt(), Some(2)));
    assert_eq!(progress.best(2), Some(&best("rgrx", true)));
    assert_eq!((progress.cleared(), tab.problems()), (1, &[][..]));
    assert_eq!(json(&memory.get(&key()).unwrap()), json(FORMAT_1));
    assert!(Change::new(Some(key())).is_any_set());
}

#[test]
fn a_run_that_does_not_win_costs_only_itself() {
    let damaged = FORMAT_1.replace(r#""rgrx","assisted":true"#, r#""rgx","assisted":true"#);
    let mut tab = Memory::holding(&[(&key(), &damaged)]).tab();
    let progress = tab.set_progress(hunt().fingerprint()).unwrap();
    assert_eq!((progress.best(2), progress.cleared()), (None, 1));
    assert!(matches!(tab.problems(), [SaveProblem::Damaged(_)]));
}

#[test]
fn a_mended_note_keeps_the_progress_even_if_the_clock_has_gone_back() {
    let mut tab = Memory::default().tab();
    hand_in(&mut tab, "rgrx", 9);
    let (mended, other) = (set(true, "Rug"), set(false, "Rug"));
    let progress = tab.receive_set((*mended).clone(), 5);
    assert_eq!((progress.set(), progress.cleared()), (&mended, 1));
    assert_eq!(tab.set_progress(hunt().fingerprint()), Some(progress));

    assert_eq!(tab.receive_set((*other).clone(), 10).cleared(), 0);
    let latest_first = [other.fingerprint(), mended.fingerprint()];
    assert_eq!(tab.set_fingerprints(), latest_first);
}

#[test]
fn the_first_clear_handed_in_stays_on_both_devices() {
    let [mut phone, mut laptop] = [(); 2].map(|()| Memory::default().tab());
    hand_in(&mut phone, "rlrgrx", 1);
    hand_in(&mut laptop, "rgrx", 2);
    let [from_phone, from_laptop] = [phone.export(), laptop.export()];
    for (tab, export) in [(&mut phone, from_laptop), (&mut laptop, from_phone)] {
        assert_eq!(tab.import(&export).unwrap().taken(Part::Sets), 1);
        assert_eq!(first_stage(tab), slow_then_quick());
    }
}

#[test]
fn it_stays_even_if_it_had_to_wait_for_room() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    hand_in(&mut one, "rlrgrx", 1);
    memory.refuse(None);
    hand_in(&mut other, "rgrx", 2);
    one.sync();
    assert_eq!(first_stage(&mut other), slow_then_quick());
}

#[test]
fn a_deleted_set_takes_only_its_own_attempts_and_stays_gone() {
    let (memory, name) = (Memory::default(), hunt().fingerprint());
    let (mut one, mut other) = (memory.tab(), memory.tab());
    let slots = [Slot::in_set(name, 2), board().fingerprint().into()];
    hand_in(&mut one, "rgrx", 1);
    (slots.iter()).for_each(|slot| one.keep_attempt(slot, &attempt("r")));
    other.delete_set(name);
    hand_in(&mut one, "rgrx", 2);
    assert_eq!(one.set_fingerprints(), []);
    assert_eq!(slots.map(|it| one.attempt(&it).is_some()), [false, true]);
}

#[test]
fn the_title_leads_on_through_a_set_and_back_to_what_was_skipped() {
    let (mut tab, set) = (Memory::default().tab(), set(false, "Mat"));
    tab.receive_set((*set).clone(), 1);
    let address = |number| format!("{}?stage={number}", set.to_link());
    for (index, next) in [(1, Some(3)), (2, Some(1)), (0, None)] {
        let slot = Slot::in_set(set.fingerprint(), index);
        tab.keep_attempt(&slot, &attempt("r"));
        assert_eq!(tab.place_to_continue().link(), address(index + 1));
        tab.update_set(&set, 1, |it| it.clear(index, best("rgrx", false)));
        tab.end_attempt(&slot);
        let onward = next.map_or(Place::Start(Campaign::Classic).link(), address);
        assert_eq!(tab.place_to_continue().link(), onward);
    }
}
