//! Play in progress.

use teratrias_game::editor::DraftId;
use teratrias_game::modes::Timing;
use teratrias_game::play::Walks;
use teratrias_puzzle::Status;
use teratrias_save::{Change, ReadError, SaveProblem, Slot, Storage, StorageError};

use crate::{GOLD, Memory, SAVE_KEY, attempt, board, date, history, json, numbered_level, stage};

const ATTEMPT_KEY: &str = "teratrias.attempt.stage-3";
const WITH_WALKS: &str = include_str!("../fixtures/format-1-walks.json");

#[test]
fn a_save_from_before_has_no_pad_and_no_walks() {
    let mut tab = Memory::holding(&[
        (SAVE_KEY, include_str!("../fixtures/format-1-save.json")),
        (
            ATTEMPT_KEY,
            include_str!("../fixtures/format-1-attempt.json"),
        ),
    ])
    .tab();
    let settings = tab.save().settings;
    assert!(!settings.shows_pad && !settings.left_handed);
    assert_eq!(
        tab.attempt(&stage(3).into()).unwrap().walks,
        Walks::default()
    );
}

#[test]
fn the_pad_and_the_hand_are_kept() {
    for wanted in [(true, false), (false, true)] {
        let memory = Memory::default();
        memory
            .tab()
            .update(|save| (save.settings.shows_pad, save.settings.left_handed) = wanted);
        let settings = memory.tab().save().settings;
        assert_eq!((settings.shows_pad, settings.left_handed), wanted);
    }
}

#[test]
fn walks_are_written_as_they_are_read() {
    let saved = Memory::holding(&[(ATTEMPT_KEY, WITH_WALKS)])
        .tab()
        .attempt(&stage(3).into())
        .unwrap();
    assert_eq!(saved.walks.behind(2), 2);

    let memory = Memory::default();
    memory.tab().keep_attempt(&stage(3).into(), &saved);
    assert_eq!(json(&memory.get(ATTEMPT_KEY).unwrap()), json(WITH_WALKS));
}

#[test]
fn a_walk_past_the_history_is_named_and_costs_only_the_walks() {
    let mut tab = Memory::holding(&[(ATTEMPT_KEY, &WITH_WALKS.replace("0-2", "0-7"))]).tab();
    assert_eq!(history(&tab.attempt(&stage(3).into()).unwrap()), "rr!rg|r");
    let place = "walks".to_owned();
    assert_eq!(
        tab.problems(),
        [SaveProblem::Damaged(ReadError::BadField { place })]
    );
}

#[test]
fn an_attempt_does_not_resume_on_a_changed_board() {
    assert!(attempt("rg").resume(&numbered_level(1).board).is_none());
}

#[test]
fn a_move_touches_only_its_own_key_and_wakes_nothing() {
    let (memory, slot) = (Memory::default(), Slot::from(stage(3)));
    let mut tab = memory.tab();
    tab.keep_attempt(&slot, &attempt("r"));
    let version = tab.version();
    for moves in ["rg", "rgr"] {
        let calls = memory.calls_during(|| tab.keep_attempt(&slot, &attempt(moves)));
        assert_eq!(
            calls,
            ["get", "set"].map(|verb| format!("{verb} {ATTEMPT_KEY}"))
        );
        assert_eq!(memory.tab().attempt(&slot), Some(attempt(moves)));
    }
    assert_eq!(tab.version(), version);
    memory.refuse(Some(StorageError::Full));
    tab.keep_attempt(&slot, &attempt("rgrl"));
    assert!(tab.version() != version && tab.has_unsaved());
}

#[test]
fn the_other_tab_sees_the_win_with_its_run() {
    let (memory, slot) = (Memory::default(), Slot::from(stage(3)));
    let (mut one, mut other) = (memory.tab(), memory.tab());
    one.keep_attempt(&slot, &attempt("rg"));
    memory.refuse(Some(StorageError::Full));
    other.keep_attempt(&slot, &attempt("rgr"));
    memory.refuse(None);
    let calls = memory.calls_during(|| one.win_attempt(&slot, &attempt("rgrx")));
    let mut written = calls.iter().filter_map(|call| call.strip_prefix("set "));
    assert!(written.any(|key| Change::new(Some(key.into())).is_win()));

    other.sync();
    let won = other.won_attempt(&slot).unwrap().resume(&board()).unwrap();
    assert_eq!(won.state().status(), Status::Won);
    assert_eq!(won.attempt().run().to_string(), "rgrx");
    assert_eq!(other.attempt(&slot), None);
    assert_eq!(other.won_attempt(&stage(4).into()), None);
}

#[test]
fn a_change_names_its_key_and_clearing_names_all() {
    let (changed, cleared) = (Change::new(Some(ATTEMPT_KEY.into())), Change::new(None));
    assert!(changed.is_attempt(&stage(3).into()) && !changed.is_attempt(&stage(4).into()));
    assert!(!changed.is_any_stage() && !changed.is_draft(DraftId(1)) && !changed.is_win());
    assert!(cleared.is_any_stage() && cleared.is_draft(DraftId(1)) && !cleared.is_win());
}

#[test]
fn each_draft_has_its_own_test_play_which_is_never_the_bookmark() {
    let mut tab = Memory::default().tab();
    let [one, other] = [1, 2].map(|id| Slot::from(DraftId(id)));
    tab.keep_attempt(&one, &attempt("r"));
    tab.keep_attempt(&other, &attempt("rg"));
    assert_eq!(tab.attempt(&one), Some(attempt("r")));
    tab.delete_draft(DraftId(1));
    assert_eq!(
        [one, other].map(|it| tab.attempt(&it)),
        [None, Some(attempt("rg"))]
    );
    assert_eq!(tab.save().bookmark, None);
}

#[test]
fn a_daily_begun_before_midnight_and_reloaded_after_it_keeps_its_board_and_the_streak() {
    let (memory, day) = (Memory::default(), date("2027-01-31"));
    let (mut evening, next_day) = (memory.tab(), day.next());
    evening.update(|save| save.dailies.record(day.previous(), GOLD, Timing::OnTheDay));
    assert_eq!(evening.daily_to_open(day, 23), day);
    let mut begun = attempt("rg");
    begun.begun = Some(evening.daily_opened(day, day, 23));
    evening.keep_attempt(&day.into(), &begun);

    let mut reloaded = memory.tab();
    assert_eq!(reloaded.daily_to_open(next_day, 0), day);
    assert_eq!(reloaded.daily_to_open(next_day, 12), next_day);
    assert_eq!(reloaded.daily_opened(day, next_day, 12), next_day);
    let timing = Timing::of(day, reloaded.daily_opened(day, next_day, 0), next_day);
    reloaded.update(|save| save.dailies.record(day, GOLD, timing));
    reloaded.win_attempt(&day.into(), &attempt("rgrx"));
    assert_eq!(reloaded.save().dailies.streak(next_day), 2);
    assert_eq!(reloaded.daily_to_open(next_day, 0), next_day);
}

#[test]
fn a_mode_that_continue_cannot_lead_to_leaves_the_bookmark() {
    let (mut tab, stage) = (Memory::default().tab(), Slot::named("stage-5"));
    tab.keep_attempt(&stage, &attempt("r"));
    tab.keep_attempt(&Slot::named("sprint"), &attempt("r"));
    assert_eq!(tab.save().bookmark, Some(stage));
}
