//! A save from before some stages were given new boards.

use teratrias_puzzle::{Idea, Level, StageId};
use teratrias_save::{Place, SaveProblem, SaveStore, Slot, Storage};

use crate::{Memory, attempt_on, json, stage};

/// Stage 14 was cleared at its old par, and is being played again. Stage 16 was begun.
const STORAGE: &str = include_str!("../fixtures/retired-boards-storage.json");

fn old_level(stage: StageId) -> Level {
    teratrias_stages::retired(stage).next().unwrap()
}

fn moved_history(tab: &mut SaveStore, stage: StageId) -> Option<String> {
    let board = tab
        .received(old_level(stage).board.fingerprint())?
        .level
        .board;
    let game = tab.attempt(&board.fingerprint().into())?.resume(&board)?;
    Some(game.attempt().history().to_string())
}

fn assert_moved(tab: &mut SaveStore) {
    assert_eq!(moved_history(tab, stage(14)).unwrap(), "llg|rr");
    assert_eq!(moved_history(tab, stage(16)).unwrap(), "lguu");
    let [replayed, begun] = [14, 16].map(|number| old_level(stage(number)).board.fingerprint());
    assert_eq!(
        tab.received(replayed).unwrap().best.unwrap().run.moves(),
        36
    );
    assert!(tab.attempt(&begun.into()).unwrap().notes.assisted);
    assert_eq!(tab.attempt(&stage(14).into()), None);

    let results = &tab.save().results;
    assert_eq!(results.record(stage(14)).unwrap().result.points, 7);
    assert_eq!(results.par_played(stage(14)), Some(36));
    assert!(results.ideas_found().contains(Idea::Landing));
}

#[test]
fn opening_moves_each_attempt_once_and_keeps_the_result() {
    let memory = Memory::from_json(STORAGE);
    let mut tab = memory.tab();
    assert_moved(&mut tab);
    assert_eq!(
        tab.problems(),
        [14, 16].map(stage).map(SaveProblem::AttemptMoved)
    );
    let begun = tab
        .received(old_level(stage(16)).board.fingerprint())
        .unwrap();
    assert_eq!(
        tab.place_to_continue(),
        Place::Received(Box::new(begun.clone()))
    );
    let attempts = &json(&tab.export())["attempts"];
    assert_eq!(attempts[format!("level-{}", begun.board())]["later"], 1);

    let (stored, mut again) = (memory.snapshot(), memory.tab());
    assert_moved(&mut again);
    assert_eq!((again.problems(), memory.snapshot()), (&[][..], stored));
}

#[test]
fn a_full_storage_keeps_the_originals_until_there_is_room() {
    let memory = Memory::from_json(STORAGE);
    let before = memory.snapshot();
    memory.leave_room_for(0);
    assert_moved(&mut memory.tab());
    for key in ["teratrias.attempt.stage-14", "teratrias.attempt.stage-16"] {
        assert_eq!(memory.get(key).as_ref(), before.get(key));
    }
    memory.refuse(None);
    assert_moved(&mut memory.tab());
    assert_eq!(memory.get("teratrias.attempt.stage-14"), None);
}

#[test]
fn an_old_export_does_not_compete_with_an_attempt_on_the_new_board() {
    let old = Memory::from_json(STORAGE).snapshot();
    let mut export = json(&old["teratrias.save"]);
    for name in ["stage-14", "stage-16"] {
        export["attempts"][name] = json(&old[&format!("teratrias.attempt.{name}")]);
    }
    let (mut tab, slot) = (Memory::default().tab(), Slot::from(stage(16)));
    let own = attempt_on(&teratrias_stages::level(stage(16)).unwrap().board, "l");
    tab.keep_attempt(&slot, &own);
    tab.import(&export.to_string()).unwrap();
    assert_moved(&mut tab);
    assert_eq!(tab.attempt(&slot), Some(own));
}

#[test]
fn what_a_tab_of_the_old_release_plays_later_is_moved_too() {
    let memory = Memory::from_json(STORAGE);
    let key = "teratrias.attempt.stage-16";
    let further = memory.get(key).unwrap().replace("lguu", "lguuru");
    let mut tab = memory.tab();
    memory.set(key, &further).unwrap();
    assert_eq!(tab.attempt(&stage(16).into()), None);
    assert_eq!(moved_history(&mut tab, stage(16)).unwrap(), "lguuru");
}
