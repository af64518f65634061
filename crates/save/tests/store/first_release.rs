//! Both fixtures were written by the first release's own code, from one storage.

use serde_json::Value;
use teratrias_game::editor::DraftId;
use teratrias_game::modes::{Allowance, Mode};
use teratrias_puzzle::{Campaign, Language};
use teratrias_save::{SaveStore, Slot, Storage};

use crate::{Memory, date, json};

const STORAGE: &str = include_str!("../fixtures/first-release-storage.json");
pub const EXPORT: &str = include_str!("../fixtures/first-release-export.json");

/// Every field of `part` is in `whole`, with the same value.
pub fn assert_holds(whole: &Value, part: &Value, place: &str) {
    match part {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            assert_holds(&whole[name], field, &format!("{place}.{name}"))
        }),
        _ => assert_eq!(whole, part, "{place}"),
    }
}

fn assert_whole(tab: &mut SaveStore) {
    let save = tab.save().clone();
    assert_eq!(save.settings.language, Some(Language::Korean));
    assert!(save.results.is_open("ex-3".parse().unwrap()));
    assert_eq!(save.dailies.streak(date("2026-12-29")), 3);
    assert_eq!(tab.days_begun(), [date("2026-12-29")]);
    for mode in Mode::ALL {
        let run = save.mode(mode).in_progress().unwrap();
        let board = &run.stage.as_ref().unwrap().board;
        let game = tab.attempt(&mode.into()).unwrap().resume(board).unwrap();
        assert_eq!((run.tally.cleared, game.walks().behind(4)), (2, 2));
        assert_eq!(save.mode(mode).record(Campaign::Classic).cleared, 4);
    }
    let allowance = save.time_attack.in_progress().unwrap().allowance;
    assert_eq!(allowance, Allowance::Time(180_000 + 8_000 - 2 * 4321));

    let received = tab.all_received();
    assert!(received[1].challenge.is_some() && received[1].best.is_some());
    let begun = tab.attempt(&received[0].board().into()).unwrap();
    assert!(begun.resume(&received[0].level.board).is_some());

    let (id, drafts) = (DraftId(0xc0ffee), tab.drafts());
    assert_eq!((drafts.len(), drafts[1].0), (2, id));
    let test_play = tab.attempt(&Slot::from(id)).unwrap();
    assert!(
        test_play
            .resume(&drafts[1].1.sketch.board().unwrap())
            .is_some()
    );
    assert_eq!(tab.arcade_record("beat").options["offset"], -20);
    assert_eq!(tab.problems(), []);
}

#[test]
fn its_stored_keys_open_whole_with_nothing_written() {
    let memory = Memory::from_json(STORAGE);
    let mut tab = memory.tab();
    assert_whole(&mut tab);
    assert_holds(&json(&tab.export()), &json(EXPORT), "");
    assert_eq!(memory.snapshot(), Memory::from_json(STORAGE).snapshot());
}

#[test]
fn its_export_imports_whole() {
    let memory = Memory::default();
    let report = memory.tab().import(EXPORT).unwrap();
    assert!(report.unreadable.is_empty());
    assert_whole(&mut memory.tab());
    for (key, text) in Memory::from_json(STORAGE).snapshot() {
        let mut stored = json(&text);
        // The count of resets belongs to the device.
        stored.as_object_mut().unwrap().remove("resets");
        assert_holds(&json(&memory.get(&key).unwrap()), &stored, &key);
    }
}
