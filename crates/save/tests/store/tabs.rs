//! Two tabs on one storage.

use proptest::prelude::*;
use teratrias_puzzle::{Campaign, Progress, StageResult, arbitrary};
use teratrias_save::{Storage, StorageError, Theme};

use crate::{Memory, SAVE_KEY, TARGET, attempt, clear, stage, total};

#[test]
fn one_tabs_result_leaves_the_others_settings_alone() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    left.update(|save| save.settings.theme = Theme::Dark);
    clear(&mut right, 1, 10);
    right.reset();
    assert_eq!(memory.tab().save().settings.theme, Theme::Dark);
}

#[test]
fn a_stale_tab_does_not_bring_back_a_reset_attempt() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    right.keep_attempt(&stage(1).into(), &attempt("r"));
    left.reset();
    right.keep_attempt(&stage(1).into(), &attempt("rg"));

    let mut reloaded = memory.tab();
    assert_eq!(reloaded.attempt(&stage(1).into()), None);
    assert_eq!(reloaded.save().bookmark.as_ref(), None);
}

#[test]
fn a_result_overwritten_in_a_race_is_written_again() {
    let (memory, racer) = (Memory::default(), Memory::default());
    let mut tab = memory.tab();
    clear(&mut tab, 1, 10);
    clear(&mut racer.tab(), 2, 15);
    memory.set(SAVE_KEY, &racer.get(SAVE_KEY).unwrap()).unwrap();

    tab.keep_attempt(&stage(3).into(), &attempt("r"));
    assert_eq!(total(&memory.tab()), 15);
}

#[test]
fn a_setting_that_waited_joins_the_one_that_another_tab_stored() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    left.update(|save| save.settings.theme = Theme::Dark);
    memory.refuse(None);
    right.update(|save| save.settings.muted = true);
    assert!(left.flush());
    let settings = memory.tab().save().settings;
    assert_eq!((settings.theme, settings.muted), (Theme::Dark, true));
}

#[test]
fn a_reset_from_before_the_sites_data_was_cleared_erases_nothing_after_it() {
    let memory = Memory::default();
    let mut old = memory.tab();
    old.reset();
    clear(&mut old, 1, 10);
    memory.clear();
    let mut new = memory.tab();
    clear(&mut new, 2, 15);
    old.keep_attempt(&stage(3).into(), &attempt("r"));
    new.sync();
    assert_eq!([&old, &new, &memory.tab()].map(total), [15; 3]);
    assert_eq!([old.resets(), new.resets()], [1, 0]);
}

proptest! {
    #![proptest_config(arbitrary::config(300))]

    #[test]
    fn tabs_keep_the_best_results_since_the_last_reset(
        steps in prop::collection::vec((0..3usize, prop::option::weighted(0.9, (1..=4u8, 10..50u32))), 0..30),
    ) {
        let memory = Memory::default();
        let mut tabs = [memory.tab(), memory.tab(), memory.tab()];
        let mut expected = Progress::new(Campaign::Classic);
        for (tab, step) in steps {
            if let Some((number, moves)) = step {
                clear(&mut tabs[tab], number, moves);
                expected.record(stage(number), StageResult::cleared(TARGET, moves, false));
            } else {
                tabs[tab].reset();
                expected = Progress::new(Campaign::Classic);
            }
        }
        for mut tab in tabs.into_iter().chain([memory.tab()]) {
            tab.sync();
            prop_assert_eq!(&tab.save().results.progress(Campaign::Classic), &expected);
        }
    }
}
