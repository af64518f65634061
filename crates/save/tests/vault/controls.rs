//! What the ways to play add to format 1.

use serde_json::Value;
use teratrias_save::{ReadError, Storage, Walks};

use crate::{Memory, SAVE_KEY, stage};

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
    let settings = tab.save().settings();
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
        memory.tab().update(|save| {
            let mut settings = save.settings();
            (settings.shows_pad, settings.left_handed) = wanted;
            save.set_settings(settings);
        });
        let settings = memory.tab().save().settings();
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
    memory.tab().keep_attempt(&stage(3).into(), saved);
    let json = |text: &str| text.parse::<Value>().unwrap();
    assert_eq!(json(&memory.get(ATTEMPT_KEY).unwrap()), json(WITH_WALKS));
}

#[test]
fn a_walk_past_the_history_is_named() {
    let attempt = WITH_WALKS.replace("0-2", "0-7");
    let export =
        format!(r#"{{"format": 1, "results": {{}}, "attempts": {{"stage-3": {attempt}}}}}"#);
    let place = "attempts.stage-3.walks".to_owned();
    assert_eq!(
        Memory::default().tab().import(&export).err(),
        Some(ReadError::BadField { place })
    );
}
