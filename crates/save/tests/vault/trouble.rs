//! A storage that is damaged, newer, full or blocked.

use teratrias_save::{ReadError, Storage, StorageError, Trouble};

use crate::{Memory, SAVE_KEY, attempt, clear, stage, total};

const CUT: &str = r#"{"format": 1, "results": {"1": {"poi"#;

#[test]
fn each_damaged_text_is_kept_aside_and_reported_once() {
    let memory = Memory::holding(&[(SAVE_KEY, CUT), ("teratrias.attempt.stage-1", "[]")]);
    let mut tab = memory.tab();
    assert_eq!(tab.attempt(&stage(1).into()), None);
    let causes = [ReadError::CutShort, ReadError::NotASave];
    assert_eq!(tab.troubles(), causes.map(Trouble::Damaged));
    clear(&mut tab, 1, 10);
    tab.reset();

    let reloaded = memory.tab();
    assert_eq!(reloaded.troubles(), []);
    assert_eq!(reloaded.damaged_texts(), [CUT, "[]"]);
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_not_overwritten() {
    let memory = Memory::holding(&[(SAVE_KEY, CUT)]);
    memory.refusal.set(Some(StorageError::Full));
    let mut tab = memory.tab();
    memory.refusal.set(None);
    clear(&mut tab, 1, 10);
    assert_eq!(memory.get(SAVE_KEY).unwrap(), CUT);
    assert!(
        tab.troubles()
            .contains(&Trouble::CannotSave(StorageError::Full))
    );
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
        tab.keep_attempt(&stage(1).into(), attempt("r"));
        tab.end_attempt(&stage(1).into());
        tab.reset();
        clear(&mut tab, 1, 10);
        assert_eq!((total(&tab), tab.troubles()), (10, &[Trouble::Newer][..]));
        assert_eq!(memory.snapshot(), stored);
    }
}

#[test]
fn without_storage_play_goes_on_and_can_be_exported() {
    for refusal in [StorageError::Blocked, StorageError::Full] {
        let memory = Memory::default();
        memory.refusal.set(Some(refusal));
        let mut tab = memory.tab();
        clear(&mut tab, 1, 10);
        tab.keep_attempt(&stage(2).into(), attempt("rg"));
        assert_eq!(tab.troubles(), [Trouble::CannotSave(refusal)]);

        let mut elsewhere = Memory::default().tab();
        assert_eq!(elsewhere.import(&tab.export()), Ok(1));
        assert_eq!(elsewhere.attempt(&stage(2).into()), Some(attempt("rg")));

        memory.refusal.set(None);
        tab.keep_attempt(&stage(2).into(), attempt("rgr"));
        assert_eq!(total(&memory.tab()), 10);
    }
}
