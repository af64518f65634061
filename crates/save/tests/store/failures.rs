//! A storage that is damaged, newer, full or blocked.

use teratrias_game::editor::DraftId;
use teratrias_puzzle::Level;
use teratrias_save::{Part, ReadError, SaveProblem, SaveStore, Storage, StorageError};

use crate::first_release::{EXPORT, assert_holds};
use crate::{Memory, SAVE_KEY, attempt, board, clear, draft, json, score, stage, total};

const ONE_BAD_DAY: &str = include_str!("../../../../cases/faults/storage-one-bad-day.json");
const CUT_SHORT: &str = include_str!("../../../../cases/faults/storage-damaged-then-fill.json");
const CUT: &str = r#"{"format": 1, "results": {"1": {"poi"#;

#[test]
fn each_damaged_text_is_kept_aside_and_reported_once() {
    let memory = Memory::holding(&[(SAVE_KEY, CUT), ("teratrias.attempt.stage-1", "[]")]);
    let mut tab = memory.tab();
    assert_eq!(tab.attempt(&stage(1).into()), None);
    let causes = [ReadError::CutShort, ReadError::NotASave];
    assert_eq!(tab.problems(), causes.map(SaveProblem::Damaged));
    clear(&mut tab, 1, 10);
    tab.reset();

    let reloaded = memory.tab();
    assert_eq!(reloaded.problems(), []);
    assert_eq!(reloaded.damaged_texts(), [CUT, "[]"]);
}

#[test]
fn a_bad_version_or_a_stray_character_leaves_the_results_in_use() {
    let sound = Memory::default();
    clear(&mut sound.tab(), 1, 10);
    let one_line = sound.get(SAVE_KEY).unwrap();
    for text in [format!("{:#}", json(&one_line)), one_line] {
        for (from, to) in [
            (r#""format""#, r#""f0rmat""#),
            (r#""format":"#, r#""format":null,"was":"#),
            (r#""muted":"#, r#""muted":한"#),
            (r#""muted":"#, r#""muted":,"#),
        ] {
            let damaged = text.replace(from, to);
            let memory = Memory::holding(&[(SAVE_KEY, &damaged)]);
            assert_eq!(total(&memory.tab()), 10, "{damaged}");
            assert_eq!(memory.tab().damaged_texts(), [damaged]);
        }
    }
}

#[test]
fn one_bad_day_costs_only_that_day() {
    let memory = Memory::from_json(ONE_BAD_DAY);
    let original = memory.get(SAVE_KEY).unwrap();
    let place = "dailies.days.2026-12-26".to_owned();
    assert_eq!(
        memory.tab().problems(),
        [SaveProblem::Damaged(ReadError::BadField { place })]
    );

    let reloaded = memory.tab();
    assert_eq!(
        (reloaded.problems(), reloaded.damaged_texts()),
        (&[][..], vec![original.clone()])
    );
    let rest = json(&original.replace(r#""2026-12-26":"G2x""#, ""));
    assert_holds(&json(&memory.get(SAVE_KEY).unwrap()), &rest, "");
}

#[test]
fn a_damaged_save_in_a_full_storage_is_read_and_exported_and_repaired_once_there_is_room() {
    for texts in [ONE_BAD_DAY, CUT_SHORT] {
        let memory = Memory::from_json(texts);
        let original = memory.get(SAVE_KEY).unwrap();
        memory.leave_room_for(0);
        let mut tab = memory.tab();
        assert_eq!((total(&tab), tab.drafts().len()), (26, 1));
        clear(&mut tab, 6, 10);
        assert_eq!(memory.get(SAVE_KEY).unwrap(), original);
        assert_eq!(tab.damaged_texts(), [original.as_str()]);
        assert!(
            tab.problems()
                .contains(&SaveProblem::CannotSave(StorageError::Full))
        );
        let report = Memory::default().tab().import(&tab.export()).unwrap();
        let parts = [
            Part::Results,
            Part::Runs,
            Part::Attempts,
            Part::Drafts,
            Part::Received,
        ];
        assert_eq!(parts.map(|part| report.taken(part)), [6, 1, 2, 1, 1]);

        memory.refuse(None);
        assert!(tab.flush());
        let reloaded = memory.tab();
        assert_eq!(
            (total(&reloaded), reloaded.damaged_texts()),
            (36, vec![original])
        );
    }
}

#[test]
fn whatever_was_made_or_imported_without_room_is_stored_once_there_is() {
    let retries: [fn(&mut SaveStore); 3] = [
        SaveStore::sync,
        |tab| assert!(tab.flush()),
        |tab| tab.keep_attempt(&stage(9).into(), &attempt("r")),
    ];
    for retry in retries {
        let memory = Memory::default();
        memory.leave_room_for(0);
        let mut tab = memory.tab();
        tab.import(EXPORT).unwrap();
        tab.add_draft(DraftId(1), &draft(1)).unwrap();
        tab.keep_attempt(&stage(2).into(), &attempt("rg"));
        tab.receive(Level::new(board()), None, 1);
        tab.add_to_arcade_record("flappy", score(5000, &[]));
        assert!(!tab.flush() && memory.snapshot().is_empty());
        let mut held = json(&tab.export());
        held.as_object_mut().unwrap().remove("bookmark");

        memory.refuse(None);
        retry(&mut tab);
        assert!(!tab.has_unsaved());
        assert_holds(&json(&memory.tab().export()), &held, "");
    }
}

#[test]
fn erasing_works_in_a_storage_that_refuses_every_write() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    clear(&mut tab, 1, 10);
    tab.add_to_arcade_record("flappy", score(370, &[]));
    memory.refuse(Some(StorageError::Full));
    tab.reset();
    assert!(memory.tab().arcade_record("flappy").bests.is_empty());
    assert_eq!([&tab, &memory.tab()].map(total), [0, 0]);
}

#[test]
fn under_a_newer_format_the_export_has_everything() {
    let newer = r#"{"format": 2, "results": [[1, "gold"]]}"#;
    let memory = Memory::default();
    memory.tab().add_draft(DraftId(1), &draft(1)).unwrap();
    memory.set(SAVE_KEY, newer).unwrap();
    memory.set("teratrias.set.1", "a later kind").unwrap();
    let mut tab = memory.tab();
    clear(&mut tab, 1, 10);
    let export = tab.export();
    assert_holds(&json(&export), &json(newer), "");
    assert_eq!(json(&export)["stored"]["teratrias.set.1"], "a later kind");

    let mut elsewhere = Memory::default().tab();
    assert!(elsewhere.import(&export).unwrap().has_newer_parts);
    assert_eq!((total(&elsewhere), elsewhere.drafts().len()), (10, 1));
}

#[test]
fn a_newer_document_is_left_alone_and_exported() {
    let (key, newer) = ("teratrias.attempt.stage-1", r#"{"format": 2}"#);
    let memory = Memory::holding(&[(key, newer)]);
    let mut tab = memory.tab();
    tab.keep_attempt(&stage(1).into(), &attempt("r"));
    clear(&mut tab, 1, 10);
    assert_eq!(
        (memory.get(key).unwrap(), total(&memory.tab())),
        (newer.into(), 10)
    );
    assert_eq!(json(&tab.export())["stored"][key], newer);
}

#[test]
fn a_newer_save_is_never_touched() {
    let memory = Memory::default();
    let opened_before = memory.tab();
    memory.set(SAVE_KEY, r#"{"format": 2}"#).unwrap();
    memory
        .set("teratrias.attempt.stage-1", "a later shape")
        .unwrap();
    let stored = memory.snapshot();

    for mut tab in [opened_before, memory.tab()] {
        tab.keep_attempt(&stage(1).into(), &attempt("r"));
        tab.end_attempt(&stage(1).into());
        tab.reset();
        clear(&mut tab, 1, 10);
        assert_eq!(
            (total(&tab), tab.problems()),
            (10, &[SaveProblem::Newer][..])
        );
        assert_eq!(memory.snapshot(), stored);
    }
}

#[test]
fn without_storage_play_goes_on_and_can_be_exported() {
    for refusal in [StorageError::Blocked, StorageError::Full] {
        let memory = Memory::default();
        memory.refuse(Some(refusal));
        let mut tab = memory.tab();
        clear(&mut tab, 1, 10);
        tab.keep_attempt(&stage(2).into(), &attempt("rg"));
        assert_eq!(tab.problems(), [SaveProblem::CannotSave(refusal)]);

        let mut elsewhere = Memory::default().tab();
        assert_eq!(
            elsewhere
                .import(&tab.export())
                .unwrap()
                .taken(Part::Results),
            1
        );
        assert_eq!(elsewhere.attempt(&stage(2).into()), Some(attempt("rg")));

        memory.refuse(None);
        tab.keep_attempt(&stage(2).into(), &attempt("rgr"));
        assert_eq!(total(&memory.tab()), 10);
    }
}
