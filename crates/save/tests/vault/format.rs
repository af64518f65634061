//! What is stored, exported and imported.

use proptest::prelude::*;
use teratrias_puzzle::{Campaign, Language, Level, Medal, arbitrary};
use teratrias_save::{MAX_IMPORT_BYTES, Motion, Notes, ReadError, Storage, Theme};

use crate::{Memory, SAVE_KEY, attempt, board, clear, stage, total};

const SAVE_1: &str = include_str!("../fixtures/format-1-save.json");
const ATTEMPT_1: &str = include_str!("../fixtures/format-1-attempt.json");

fn format_1() -> Memory {
    Memory::holding(&[(SAVE_KEY, SAVE_1), ("teratrias.attempt.stage-3", ATTEMPT_1)])
}

#[test]
fn format_1_reads() {
    let mut tab = format_1().tab();
    let save = tab.save().clone();
    assert_eq!((total(&tab), save.resets()), (-28, 2));
    assert!(save.is_open(stage(3)) && !save.is_open(stage(4)));
    assert!(save.is_unlocked(Campaign::Ex));

    let first = save.record(stage(1)).unwrap();
    let clear = first.result.clear.unwrap();
    assert_eq!(
        (clear.moves, clear.medal, clear.assisted),
        (2, Medal::Gold, true)
    );
    assert_eq!(
        (first.solution.to_string(), first.board.0),
        ("rgrx".into(), 0xa1)
    );
    assert_eq!(save.record(stage(2)).unwrap().result.clear, None);
    assert_eq!(
        save.record("ex-7".parse().unwrap()).unwrap().result.points,
        -1
    );

    let settings = save.settings();
    assert_eq!(settings.language, Some(Language::Korean));
    assert_eq!(
        (settings.theme, settings.motion),
        (Theme::Dark, Motion::Reduced)
    );
    assert_eq!((settings.volume.percent(), settings.muted), (35, true));
    assert!(settings.hides_dead_ends);

    let saved = tab.attempt(save.bookmark().unwrap()).unwrap();
    assert_eq!(
        saved.notes,
        Notes {
            assisted: true,
            undos: 4,
            ruined: true
        }
    );
    assert_eq!(
        saved.resume(&board()).unwrap().history().to_string(),
        "rr!rg|r"
    );
    assert_eq!(tab.troubles(), []);
}

#[test]
fn format_1_is_written_as_it_is_read() {
    let memory = format_1();
    let mut tab = memory.tab();
    let saved = tab.attempt(&stage(3).into()).unwrap();
    memory.texts.borrow_mut().clear();
    tab.keep_attempt(&stage(3).into(), saved);

    let json = |memory: &Memory| -> Vec<serde_json::Value> {
        let texts = memory.snapshot().into_values();
        texts.map(|text| text.parse().unwrap()).collect()
    };
    assert_eq!(json(&memory), json(&format_1()));
}

#[test]
fn an_attempt_does_not_resume_on_a_changed_board() {
    let changed: Level = r#"{"terrain": ["...A"], "items": ["@a.."]}"#.parse().unwrap();
    assert_eq!(attempt("rg").resume(&changed.board), None);
}

#[test]
fn an_action_rewrites_only_its_own_attempt() {
    let memory = format_1();
    memory.tab().keep_attempt(&stage(3).into(), attempt("r"));
    assert_eq!(memory.get(SAVE_KEY).unwrap(), SAVE_1);
}

#[test]
fn what_a_later_release_adds_is_carried_along() {
    let later = r#"{"format": 1, "results": {}, "daily": {"streak": 4}}"#;
    let memory = Memory::holding(&[(SAVE_KEY, later), ("teratrias.attempt.endless", ATTEMPT_1)]);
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
        assert!(memory.get("teratrias.attempt.endless").is_some());
    }
}

#[test]
fn ex_opens_with_the_happy_ending() {
    let mut tab = Memory::default().tab();
    (1..=18).for_each(|number| clear(&mut tab, number, 21));
    assert!(!tab.save().is_unlocked(Campaign::Ex));
    (1..=2).for_each(|number| clear(&mut tab, number, 12));
    assert_eq!(total(&tab), 0);
    assert!(tab.save().is_unlocked(Campaign::Ex));
}

#[test]
fn importing_keeps_the_better_of_both_and_the_attempt_in_hand() {
    let mut tab = Memory::default().tab();
    clear(&mut tab, 1, 10);
    tab.keep_attempt(&stage(3).into(), attempt("r"));

    let exported = format!("\u{feff}\r\n{}\r\n", format_1().tab().export());
    assert_eq!(tab.import(&exported), Ok(2));
    assert_eq!(total(&tab), 10 - 30);
    let kept = tab.attempt(&stage(3).into()).unwrap();
    assert_eq!(kept.resume(&board()), attempt("r").resume(&board()));
    assert!(kept.notes.assisted);
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let field = |place: &str| ReadError::BadField {
        place: place.into(),
    };
    let cases = [
        (SAVE_1[..90].to_owned(), ReadError::CutShort),
        (
            "{\n  oops".into(),
            ReadError::NotJson { line: 2, column: 3 },
        ),
        ("[1]".into(), ReadError::NotASave),
        (
            r#"{"format": 1, "terrain": []}"#.into(),
            ReadError::NotASave,
        ),
        (r#"{"format": 2}"#.into(), ReadError::Newer { format: 2 }),
        (SAVE_1.replace("-30", "\"low\""), field("results.2.points")),
        (SAVE_1.replace("ex-7", "ex-70"), field("results.ex-70")),
        (SAVE_1.replace("rgrx", "rg?"), field("results.1.solution")),
        (SAVE_1.replace("35", "101"), field("settings.volume")),
        (" ".repeat(MAX_IMPORT_BYTES + 1), ReadError::TooLarge),
    ];
    let memory = format_1();
    for (text, error) in cases {
        assert_eq!(memory.tab().import(&text), Err(error));
        assert_eq!(memory.snapshot(), format_1().snapshot());
    }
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
        tab.keep_attempt(&stage(1).into(), attempt("rg!r|g"));
        let (before, backup) = (tab.save().clone(), tab.export());
        tab.reset();
        tab.import(&backup).unwrap();

        let mut reloaded = memory.tab();
        for stage in Campaign::Classic.stages() {
            prop_assert_eq!(reloaded.save().record(stage), before.record(stage));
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
        prop_assert_eq!(is_kept, !tab.troubles().is_empty());
    }
}
