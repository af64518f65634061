//! Days that are played blind, and the player's name.

use teratrias_game::modes::{Date, Timing};
use teratrias_game::play::Game;
use teratrias_puzzle::{Clear, Level, Medal, Run};
use teratrias_save::{DayState, SaveStore, SavedAttempt, Storage, StorageError};

use crate::memory::Memory;
use crate::{SAVE_KEY, json};

const DAY: Date = Date::new(2027, 1, 31).unwrap();

const CLEAR: Clear = Clear {
    moves: 2,
    medal: Medal::Gold,
    assisted: false,
};

fn run() -> Run {
    "rgrx".parse().unwrap()
}

fn imported(tab: &mut SaveStore) -> SaveStore {
    let mut other = Memory::default().tab();
    other.import(&tab.export()).unwrap();
    other
}

#[test]
fn a_blind_day_is_stored_and_exported_before_and_after_it_is_handed_in() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    tab.open_day(DAY, true);
    tab.open_day(DAY.next(), false);
    tab.update(|save| {
        save.dailies
            .record_run(DAY, CLEAR, Timing::OnTheDay, run(), 5)
    });
    assert_eq!(tab.result_links(1000), None);
    for mut copy in [memory.tab(), imported(&mut tab)] {
        assert_eq!(copy.save().dailies, tab.save().dailies);
        assert_eq!(copy.day_state(DAY), DayState::UnderWay);
        assert_eq!(copy.save().dailies.solution(DAY), Some(&run()));
    }

    memory
        .tab()
        .update(|save| save.dailies.hand_in(DAY, CLEAR, run(), 9));
    tab.sync();
    assert!(tab.result_links(1000).is_some());
    for mut copy in [memory.tab(), imported(&mut tab), tab] {
        assert!(copy.save().dailies.first(DAY).unwrap().is_blind);
        assert_eq!(copy.day_state(DAY), DayState::Cleared(CLEAR));
    }
    assert_eq!(
        json(&memory.get(SAVE_KEY).unwrap())["sights"],
        json(r#"{"seen": "2027-02-01", "handed_in": "2027-01-31"}"#)
    );
}

#[test]
fn a_day_that_was_opened_begun_or_cleared_does_not_become_blind() {
    let memory = Memory::default();
    let old = r#"{"format": 1, "dailies": {"days": {"2027-01-31": "G31"}}}"#;
    memory.set(SAVE_KEY, old).unwrap();
    let mut tab = memory.tab();
    let [opened, begun, fresh] = [1, 2, 3].map(|days| DAY.plus_days(days));
    tab.open_day(opened, false);
    let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse().unwrap();
    let mut game: Game = SavedAttempt::game(&level.board, None);
    game.take_up(&run()[..1]);
    tab.keep_attempt(
        &begun.into(),
        &SavedAttempt::new(&game, level.board.fingerprint(), None),
    );
    for date in [DAY, opened, begun, fresh] {
        tab.open_day(date, true);
        assert_eq!(tab.save().dailies.is_blind(date), date == fresh, "{date}");
    }
}

#[test]
fn the_name_merges_between_tabs_outlasts_erasing_and_is_imported_only_where_there_is_none() {
    let name = |tab: &SaveStore| tab.save().profile.name.clone().map(|it| it.to_string());
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    left.update(|save| save.profile.name = "민지 \"<b>".parse().ok());
    memory.refuse(None);
    right.update(|save| save.profile.prefers_blind = true);
    assert!(left.flush());
    left.reset();
    for copy in [memory.tab(), imported(&mut left)] {
        assert_eq!(name(&copy).as_deref(), Some("민지 \"<b>"));
        assert!(copy.save().profile.prefers_blind);
    }

    let mut named = Memory::default().tab();
    named.update(|save| save.profile.name = "Ada".parse().ok());
    named.import(&left.export()).unwrap();
    assert_eq!(name(&named).as_deref(), Some("Ada"));
}
