//! Sets as files and as links, and the results that players send.
#![cfg(test)]

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use teratrias_puzzle::arbitrary::{board, config};
use teratrias_puzzle::{
    Challenge, Day, Fragment, Level, Link, LinkError, MAX_NOTE_CHARS, MarkedRun, NameError,
    PlayerName, Sender, SetError, SetLink, SetResult, SetRules, StageSet, Text, TransferLink,
};

const CORRIDOR: &str = r#"{"terrain": ["...A"], "items": ["@a.."]}"#;

fn corridor() -> Level {
    CORRIDOR.parse().unwrap()
}

fn win(detours: usize, assisted: bool) -> MarkedRun {
    let run = ("rl".repeat(detours) + "rgrrx").parse().unwrap();
    let run = Challenge::new(&corridor().board, run).unwrap();
    MarkedRun { run, assisted }
}

fn text(most: usize) -> impl Strategy<Value = Option<Text>> {
    let words = || {
        let sign = prop_oneof![
            any::<char>(),
            prop::char::range(' ', 'z'),
            prop::char::range('가', '힣')
        ];
        prop::collection::vec(sign, 0..=most).prop_map(String::from_iter)
    };
    let text = prop_oneof![
        words().prop_map(Text::Plain),
        (words(), words()).prop_map(|(en, ko)| Text::Translated { en, ko }),
    ];
    prop::option::of(text).prop_map(move |text| text?.tidy(most))
}

fn level() -> impl Strategy<Value = Level> {
    let parts = (
        board(1..=9, 1..=3, 0..=3),
        text(12),
        text(30),
        text(30),
        prop::option::of(0..99_u32),
    );
    parts.prop_map(|(board, title, briefing, debriefing, budget)| {
        let mut level = Level::new(board);
        (level.title, level.budget) = (title, budget);
        (level.briefing, level.debriefing) = (briefing, debriefing);
        level
    })
}

/// A set that ends in corridors, and a result that clears some of those.
fn played_set() -> impl Strategy<Value = (StageSet, SetResult)> {
    let runs = prop::collection::vec(prop::option::of((0..4_usize, any::<bool>())), 1..4);
    let parts = (
        text(20),
        any::<[bool; 2]>(),
        prop::collection::vec(level(), 0..3),
        runs,
        "[A-z가-힣][ -~]{0,12}",
    );
    parts.prop_map(|(title, [hints, blind], mut stages, runs, name)| {
        let mut all = vec![None; stages.len()];
        stages.extend(runs.iter().map(|_| corridor()));
        all.extend(
            runs.into_iter()
                .map(|run| run.map(|(detours, assisted)| win(detours, assisted))),
        );
        let set = StageSet::new(title, SetRules { hints, blind }, stages).unwrap();
        (
            set,
            SetResult {
                name: name.parse().unwrap(),
                runs: all,
            },
        )
    })
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_stages_link_holds_its_notes(level in level()) {
        let link = level.to_link_with_notes();
        prop_assert_eq!(Link::read(&link).unwrap().level, level.clone());
        let early = Link::without_notes_in(&Fragment::all_in(&link)[0]).unwrap();
        prop_assert_eq!(early.unwrap().level, level.without_notes());
    }

    #[test]
    fn a_result_opens_as_it_was_sent_however_it_is_folded((set, result) in played_set(), width in 9..90_usize) {
        let link = Vec::from_iter(set.to_result_link(&result).chars());
        let lines = Vec::from_iter(link.chunks(width).map(String::from_iter));
        let read = SetLink::read(&format!("Mine: https://example.com/{}을 봐!", lines.join("\r\n> "))).unwrap();
        prop_assert_eq!((read.set, read.result), (set, Some(Ok(result))));
    }
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn a_damaged_set_or_result_never_opens_as_something_else(
        (set, result) in played_set(),
        [first, second] in any::<[Index; 2]>(),
        sign in "[0-9A-Za-z]",
        damage in 0..6,
    ) {
        let sent = set.to_result_link(&result);
        let (one, other) = (first.index(sent.len()), second.index(sent.len()));
        let (start, end) = (one.min(other), one.max(other));
        let mut link = sent.clone();
        match damage {
            0 => link.truncate(one),
            1 => link.replace_range(one..=one, &sign),
            2 => link.insert_str(one, &sign),
            3 => link.replace_range(start..=end, ""),
            4 => link.insert_str(end, &sent[start..end]),
            _ => link.replace_range(one.., "\nBob: see you at 5"),
        }
        prop_assert!(Link::read(&link).is_err());
        if let Ok(read) = SetLink::read(&link) {
            prop_assert_eq!(read.set, set);
            prop_assert!(read.result.and_then(Result::ok).is_none_or(|read| read == result));
        }
    }
}

#[test]
fn a_result_that_is_cut_anywhere_after_its_first_letter_is_reported() {
    let set = StageSet::new(None, SetRules::default(), vec![corridor()]).unwrap();
    let (name, runs) = ("Ann".parse().unwrap(), vec![Some(win(0, false))]);
    let link = set.to_result_link(&SetResult { name, runs });
    for end in set.to_link().len() + 2..link.len() {
        let result = SetLink::read(&format!("{}\nBob: ok", &link[..end]))
            .unwrap()
            .result;
        assert!(
            matches!(result, Some(Err(LinkError::Cut { .. }))),
            "{end}: {result:?}"
        );
    }
}

#[test]
fn runs_and_solutions_are_replayed_before_they_are_believed() {
    let mut longer: Level = r#"{"terrain": ["....A"], "items": ["@a..."]}"#.parse().unwrap();
    longer.solution = Some(win(0, false).run.run().clone());
    let mut solved = corridor();
    solved.solution.clone_from(&longer.solution);
    let set = StageSet::new(None, SetRules::default(), vec![longer, solved.clone()]).unwrap();
    let (name, runs) = ("Eve".parse().unwrap(), vec![Some(win(0, false))]);
    let read = SetLink::read(&set.to_result_link(&SetResult { name, runs })).unwrap();
    assert_eq!(read.result, Some(Err(LinkError::RunDoesNotWin)));
    let solutions = Vec::from_iter(read.set.stages().iter().map(|it| it.solution.clone()));
    assert_eq!(solutions, [None, solved.solution]);
}

#[test]
fn a_code_of_one_kind_does_not_open_as_another() {
    let set = StageSet::new(None, SetRules::default(), vec![corridor()]).unwrap();
    let as_stage = set.to_link().replace("/set/", "/level/");
    assert_eq!(Link::read(&as_stage), Err(LinkError::Damaged));
    let as_set = corridor().to_link().replace("/level/", "/set/");
    assert_eq!(SetLink::read(&as_set), Err(LinkError::Damaged));
}

#[test]
fn a_challenge_names_its_sender_and_a_cut_name_costs_nothing_else() {
    let daily = Some(Day {
        year: 2027,
        month: 1,
        day: 31,
    });
    let sender = Sender {
        name: "민준".parse().ok(),
        is_blind: true,
        daily,
    };
    let challenge = corridor().to_challenge_link(&win(1, false).run);
    let link = challenge.clone() + &sender.to_parameter();
    assert_eq!(Link::read(&link).unwrap().sender, Some(Ok(sender)));
    assert_eq!(
        Link::read(&format!("{challenge} R&S")).unwrap().sender,
        None
    );
    for end in challenge.len() + 2..link.len() {
        let read = Link::read(&link[..end]).unwrap();
        assert_eq!(read.challenge, Some(Ok(win(1, false).run)));
        assert!(matches!(read.sender, Some(Err(_))), "{end}");
    }
}

#[test]
fn a_name_is_one_line_with_single_spaces() {
    let read = |text: &str| text.parse::<PlayerName>().map(|name| name.to_string());
    assert_eq!(
        read(" Ann\t\u{1b}[2J \u{202e}Lee\n").unwrap(),
        "Ann [2J Lee"
    );
    assert_eq!(read("\u{1106}\u{1175}\u{11ab}").unwrap(), "민");
    assert_eq!(read(" \n"), Err(NameError::Empty));
    assert_eq!(read(&"n".repeat(41)), Err(NameError::TooLong));
}

#[test]
fn a_transfer_holds_any_bytes_up_to_its_limit() {
    for length in (0..30).chain([TransferLink::MAX_BYTES]) {
        let sent = TransferLink((0..length).map(|it| (it * 37) as u8).collect());
        let fragments = Fragment::all_in(&sent.to_link().unwrap());
        assert!(
            TransferLink::in_fragment(&fragments[0]) == Some(Ok(sent)),
            "{length}"
        );
    }
    assert_eq!(
        TransferLink(vec![0; TransferLink::MAX_BYTES + 1]).to_link(),
        None
    );
}

#[test]
fn a_set_file_reads_as_people_type_it() {
    let file = format!(
        r#"{{"Title": " Hunt ", "HINTS": "False", "blind": true, "by": 1, "Stages": [{CORRIDOR}]}}"#
    );
    assert!(StageSet::is_in(&file) && !StageSet::is_in(&CORRIDOR.replace('{', r#"{"stages": 1,"#)));
    let reading = StageSet::read_text(&file).unwrap();
    let rules = SetRules {
        hints: false,
        blind: true,
    };
    assert_eq!(
        Ok(reading.set),
        StageSet::new(Some(Text::Plain("Hunt".into())), rules, vec![corridor()])
    );
    assert_eq!(reading.warnings.len(), 1);
}

#[test]
fn a_bad_set_file_is_refused_with_its_place() {
    let many = vec![CORRIDOR; 31].join(",");
    let twice = CORRIDOR.replace('{', r#"{"items": [],"#);
    for (file, message) in [
        (
            r#"{"stages": []}"#.to_owned(),
            "a set has 1 to 30 stages, and this has 0",
        ),
        (
            format!(r#"{{"stages": [{many}]}}"#),
            "a set has 1 to 30 stages, and this has 31",
        ),
        (
            format!(r#"{{"stages": [{CORRIDOR}, {twice}]}}"#),
            "stage 2: items: this field is given twice",
        ),
        (
            format!(r#"{{"blind": "yes", "stages": [{CORRIDOR}]}}"#),
            "blind: expected true or false",
        ),
        (
            format!(r#"{{"blind": true, "Blind": false, "stages": [{CORRIDOR}]}}"#),
            "blind: this field is given twice",
        ),
        (
            "{\"stages\":\n[7]}".to_owned(),
            "line 2, column 2: invalid type",
        ),
    ] {
        let error = StageSet::read_text(&file).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_set_that_would_not_fit_in_a_link_is_refused() {
    let mut level = corridor();
    level.briefing = Some(Text::Plain("🙂".repeat(MAX_NOTE_CHARS)));
    let set = |count| StageSet::new(None, SetRules::default(), vec![level.clone(); count]);
    assert!(!level.has_overlong_note());
    assert!(SetLink::read(&set(25).unwrap().to_link()).is_ok());
    assert_eq!(set(30), Err(SetError::TooLong));
}

#[test]
fn a_set_keeps_its_fingerprint_when_only_a_note_changes() {
    let of = |title: &str, blind, note: &str| {
        let mut level = corridor();
        level.briefing = Some(Text::Plain(note.into()));
        let rules = SetRules { hints: true, blind };
        StageSet::new(Some(Text::Plain(title.into())), rules, vec![level])
            .unwrap()
            .fingerprint()
    };
    assert_eq!(
        of("Class A", false, "teh mat"),
        of("Class A", false, "the mat")
    );
    assert_ne!(of("Class A", false, ""), of("Class B", false, ""));
    assert_ne!(of("Class A", false, ""), of("Class A", true, ""));
}

/// Links are kept for ever, so every release must read these as they stand.
#[test]
fn the_links_of_the_fixture_still_open() {
    let fixture: Value = include_str!("fixtures/links-with-notes.json")
        .parse()
        .unwrap();
    let link = |name: &str| fixture[name].as_str().unwrap();
    let stored = StageSet::read_text(&fixture["file"].to_string())
        .unwrap()
        .set;
    let read = SetLink::read(link("result")).unwrap();
    assert_eq!(
        (&read.set, json!(stored.fingerprint().to_string())),
        (&stored, fixture["fingerprint"].clone())
    );
    let runs = vec![Some(win(1, false)), None];
    assert_eq!(
        read.result,
        Some(Ok(SetResult {
            name: "민준 Kim".parse().unwrap(),
            runs
        }))
    );

    let read = Link::read(link("challenge")).unwrap();
    assert_eq!(read.level, stored.stages()[0]);
    assert_eq!(read.sender.unwrap().unwrap().name, "Ann".parse().ok());
}
