//! What is stored, exported and imported.

use proptest::prelude::*;
use serde_json::Value;
use teratrias_game::editor::DraftId;
use teratrias_game::play::Notes;
use teratrias_puzzle::{Campaign, Language, Medal, StageId, arbitrary};
use teratrias_save::{Motion, Storage, Theme};

use crate::first_release::{EXPORT, assert_holds};
use crate::{Memory, SAVE_KEY, attempt, clear, draft, history, json, score, stage, total};

const SAVE_1: &str = include_str!("../fixtures/format-1-save.json");
const ATTEMPT_1: &str = include_str!("../fixtures/format-1-attempt.json");

fn format_1() -> Memory {
    Memory::holding(&[(SAVE_KEY, SAVE_1), ("teratrias.attempt.stage-3", ATTEMPT_1)])
}

#[test]
fn format_1_reads() {
    let mut tab = format_1().tab();
    let save = tab.save().clone();
    assert_eq!(total(&tab), -28);
    assert!(save.results.is_open(stage(3)) && !save.results.is_open(stage(4)));
    assert!(save.results.is_unlocked(Campaign::Ex));

    let first = save.results.record(stage(1)).unwrap();
    let clear = first.result.clear.unwrap();
    assert_eq!(
        (clear.moves, clear.medal, clear.assisted),
        (2, Medal::Gold, true)
    );
    assert_eq!(
        (first.solution.to_string(), first.board.0),
        ("rgrx".into(), 0xa1)
    );
    assert_eq!(save.results.record(stage(2)).unwrap().result.clear, None);
    assert_eq!(
        save.results
            .record("ex-7".parse().unwrap())
            .unwrap()
            .result
            .points,
        -1
    );

    let settings = save.settings;
    assert_eq!(settings.language, Some(Language::Korean));
    assert_eq!(
        (settings.theme, settings.motion),
        (Theme::Dark, Motion::Reduced)
    );
    assert_eq!((settings.volume.percent(), settings.muted), (35, true));
    assert!(settings.hides_dead_ends);

    let saved = tab.attempt(save.bookmark.as_ref().unwrap()).unwrap();
    assert_eq!(
        saved.notes,
        Notes {
            assisted: true,
            undos: 4,
            ruined: true
        }
    );
    assert_eq!(history(&saved), "rr!rg|r");
    assert_eq!(tab.problems(), []);
}

#[test]
fn format_1_is_written_as_it_is_read() {
    let memory = format_1();
    let mut tab = memory.tab();
    let saved = tab.attempt(&stage(3).into()).unwrap();
    tab.keep_attempt(&stage(3).into(), &saved);
    tab.update(|_| ());
    let rewritten = memory.snapshot().into_values();
    for (text, original) in rewritten.zip([ATTEMPT_1, SAVE_1]) {
        assert_ne!(text, original);
        assert_eq!(json(&text), json(original));
    }
}

#[test]
fn an_action_rewrites_only_its_own_attempt() {
    let memory = format_1();
    memory.tab().keep_attempt(&stage(3).into(), &attempt("r"));
    assert_eq!(memory.get(SAVE_KEY).unwrap(), SAVE_1);
}

#[test]
fn what_a_later_release_adds_is_carried_along() {
    let later = r#"{"format": 1, "results": {}, "daily": {"streak": 4}}"#;
    let memory = Memory::holding(&[(SAVE_KEY, later), ("teratrias.attempt.practice", ATTEMPT_1)]);
    let mut tab = memory.tab();
    clear(&mut tab, 1, 10);

    let elsewhere = Memory::default();
    elsewhere.tab().import(&tab.export()).unwrap();
    for memory in [memory, elsewhere] {
        assert!(
            memory
                .get(SAVE_KEY)
                .unwrap()
                .contains(r#""daily":{"streak":4}"#)
        );
        assert!(memory.get("teratrias.attempt.practice").is_some());
    }
}

/// Adds a field to every object but those whose names are data.
fn add_unknown_fields(value: &mut Value, name: &str) {
    let Value::Object(fields) = value else { return };
    fields
        .iter_mut()
        .for_each(|(name, field)| add_unknown_fields(field, name));
    let is_list = [
        "results", "days", "records", "bests", "options", "attempts", "received", "drafts", "lab",
    ];
    // A level's own title is the level format's to read.
    if !is_list.contains(&name) && name != "title" && name != "briefing" {
        fields.insert("later".into(), json(r#"{"deep": [1, null]}"#));
    }
}

#[test]
fn unknown_fields_are_kept_at_every_depth() {
    let mut later = json(EXPORT);
    add_unknown_fields(&mut later, "");
    let memory = Memory::default();
    memory.tab().import(&later.to_string()).unwrap();
    later.as_object_mut().unwrap().remove("resets");
    assert_holds(&json(&memory.tab().export()), &later, "");

    let (mut tab, id) = (memory.tab(), DraftId(0xc0ffee));
    let count = || memory.tab().export().matches(r#""later""#).count();
    let before = count();
    tab.update(|save| save.settings.theme = Theme::Light);
    let clock = tab.save().time_attack.current_stage().unwrap();
    tab.update(|save| save.time_attack.spend(clock, 1000));
    for moves in ["r", "rg"] {
        let stage: StageId = "ex-3".parse().unwrap();
        tab.keep_attempt(&stage.into(), &attempt(moves));
    }
    let sketch = tab.draft(id).unwrap().sketch;
    tab.change_draft(id, &sketch, &draft(1));
    tab.add_to_arcade_record("flappy", score(9999, &[]));
    let received = tab.all_received().remove(0);
    tab.receive(received.level, None, u64::MAX);
    assert_eq!((count(), tab.problems()), (before, &[][..]));
}

#[test]
fn ex_opens_with_the_happy_ending() {
    let mut tab = Memory::default().tab();
    (1..=18).for_each(|number| clear(&mut tab, number, 21));
    assert!(!tab.save().results.is_unlocked(Campaign::Ex));
    (1..=2).for_each(|number| clear(&mut tab, number, 12));
    assert_eq!(total(&tab), 0);
    assert!(tab.save().results.is_unlocked(Campaign::Ex));
}

proptest! {
    #![proptest_config(arbitrary::config(300))]

    #[test]
    fn a_backup_restores_what_a_reset_erased(
        clears in prop::collection::vec((1..=18u8, 10..60u32), 0..30),
    ) {
        let memory = Memory::default();
        let mut tab = memory.tab();
        for (number, moves) in clears {
            clear(&mut tab, number, moves);
        }
        tab.keep_attempt(&stage(1).into(), &attempt("rg!r|g"));
        let (before, backup) = (tab.save().clone(), tab.export());
        tab.reset();
        tab.import(&backup).unwrap();

        let mut reloaded = memory.tab();
        for stage in Campaign::Classic.stages() {
            prop_assert_eq!(reloaded.save().results.record(stage), before.results.record(stage));
        }
        prop_assert_eq!(reloaded.attempt(&stage(1).into()), Some(attempt("rg!r|g")));
    }

    #[test]
    fn a_mangled_save_is_read_or_kept(at in 0..SAVE_1.len(), cut in 0..9usize, noise in "[ -~]{0,3}") {
        let text = [&SAVE_1[..at], &noise, &SAVE_1[(at + cut).min(SAVE_1.len())..]].concat();
        let memory = Memory::holding(&[(SAVE_KEY, &text)]);
        let mut tab = memory.tab();
        clear(&mut tab, 5, 10);
        let is_kept = memory.snapshot().into_values().any(|stored| stored == text);
        prop_assert_eq!(is_kept, !tab.problems().is_empty());
    }
}
