//! Making a set, and copying a stage.

use teratrias_coach::{Par, Way};
use teratrias_game::editor::{Corner, Editor, Entry, Note, Origin, Sketch, copy_title};
use teratrias_game::qr::QrPicture;
use teratrias_game::sets::{MAX_CHAT_CHARS, MAX_QR_CHARS, Reach, SetDraft, StageKey};
use teratrias_puzzle::Language::{English, Korean};
use teratrias_puzzle::{Level, MAX_SET_STAGES, MAX_TITLE_CHARS, SetError, StageSet, Text};

fn plain(words: &str) -> Text {
    Text::Plain(words.to_owned())
}

/// A board of its own for each number, which `rgrx` wins. Its budget is the number.
fn level(number: u32) -> Level {
    let floor = format!("{number:06b}").replace('0', ".").replace('1', "~");
    let file =
        format!(r#"{{"terrain": ["..A{floor}"], "items": ["@a......."], "budget": {number}}}"#);
    file.parse().expect("a valid level")
}

fn draft(numbers: impl IntoIterator<Item = u32>) -> SetDraft {
    let mut draft = SetDraft::default();
    numbers.into_iter().for_each(|it| draft.add(level(it)));
    draft
}

fn numbers(draft: &SetDraft) -> Vec<u32> {
    draft.stages().iter().filter_map(|it| it.budget).collect()
}

fn key(number: u32) -> StageKey {
    StageKey::of(&level(number))
}

fn way(run: &str, moves: u32) -> Way {
    let run = run.parse().expect("a run");
    Way { run, moves }
}

#[test]
fn stages_are_added_once_ordered_removed_and_put_back() {
    let mut draft = draft([1, 2, 3, 2]);
    assert_eq!(draft.shift(key(3), -1), Some(1));
    assert_eq!(
        (draft.shift(key(1), -1), draft.shift(key(2), 1)),
        (None, None)
    );
    assert_eq!(numbers(&draft), [1, 3, 2]);
    let (place, removed) = draft.remove(key(3)).unwrap();
    assert_eq!((numbers(&draft), draft.remove(key(3))), (vec![1, 2], None));
    draft.insert(place, removed);
    assert_eq!(numbers(&draft), [1, 3, 2]);
}

#[test]
fn an_empty_draft_is_no_set_and_a_full_one_takes_no_more() {
    assert_eq!(SetDraft::default().set(), Err(SetError::Count(0)));
    assert_eq!(draft(1..40).set().unwrap().stages().len(), MAX_SET_STAGES);
}

#[test]
fn two_stages_with_one_board_have_notes_of_their_own() {
    let mut draft = draft([1]);
    draft.insert(1, level(1));
    draft.type_note(draft.keys()[1], Note::Briefing, English, "Again.");
    let notes = Vec::from_iter(draft.stages().iter().map(|it| it.briefing.clone()));
    assert_eq!(notes, [None, Some(plain("Again."))]);
}

#[test]
fn a_stage_keeps_only_a_solution_that_wins_and_then_the_shortest() {
    let mut claimed = level(9);
    claimed.solution = "rr".parse().ok();
    let mut draft = SetDraft::default();
    draft.add(claimed);
    draft.hear(key(9), &Par::Unsolvable);
    assert_eq!(draft.unsolved(), 1);
    draft.hear(key(9), &Par::Searching(Some(way("rlrgrx", 4))));
    assert_eq!((draft.unsolved(), draft.stages()[0].par), (0, None));
    draft.hear(key(9), &Par::Proved(way("rgrx", 2)));
    draft.hear(key(9), &Par::Searching(Some(way("rlrgrx", 4))));
    let stage = &draft.stages()[0];
    assert_eq!(
        (stage.solution.clone(), stage.par),
        ("rgrx".parse().ok(), Some(2))
    );
}

#[test]
fn a_file_reads_back_as_the_same_set_and_can_conceal_a_solution() {
    let mut draft = draft([8, 9]);
    (draft.rules.hints, draft.rules.blind) = (false, true);
    draft.type_title(English, " \"Club\" \u{fffd} ");
    draft.type_note(key(8), Note::Debriefing, Korean, " 매트 아래\n</p> ");
    draft.hear(key(9), &Par::Proved(way("rgrx", 2)));
    let reading = StageSet::read_text(&draft.file(|_| false)).unwrap();
    assert_eq!((Ok(reading.set), reading.warnings), (draft.set(), vec![]));
    assert!(!draft.file(|_| true).contains("rgrx"));
}

#[test]
fn a_link_is_said_to_fit_a_qr_code_exactly_when_one_is_drawn() {
    for length in [MAX_QR_CHARS, MAX_QR_CHARS + 1] {
        let link = "a".repeat(length);
        assert_eq!(
            Reach::of(&link) == Reach::QrCode,
            QrPicture::of(&link).is_some()
        );
    }
    assert_eq!(Reach::of(&"a".repeat(MAX_CHAT_CHARS)), Reach::Chat);
    assert_eq!(Reach::of(&"a".repeat(MAX_CHAT_CHARS + 1)), Reach::Mail);
}

#[test]
fn a_copy_has_only_the_notes_that_are_the_players_to_read() {
    let mut noted = level(1);
    (noted.briefing, noted.debriefing) = (Some(plain("Before")), Some(plain("After")));
    let notes = |origin: Origin| {
        let copy = origin.copy_of(noted.clone());
        (copy.briefing.is_some(), copy.debriefing.is_some())
    };
    assert_eq!(notes(Origin::Game), (false, false));
    assert_eq!(notes(Origin::Sealed), (false, false));
    assert_eq!(notes(Origin::Sender { is_cleared: false }), (true, false));
    assert_eq!(notes(Origin::Sender { is_cleared: true }), (true, true));
}

#[test]
fn copies_are_numbered_in_the_players_language_within_the_longest_title() {
    let mut taken = vec![plain("Midterm")];
    for expected in ["Midterm (copy)", "Midterm (copy 2)", "Midterm (copy 3)"] {
        let title = copy_title(taken.last(), &taken, English);
        assert_eq!(title, plain(expected));
        taken.push(title);
    }
    assert_eq!(
        copy_title(taken.last(), &taken, Korean),
        plain("Midterm (사본)")
    );
    assert_eq!(copy_title(None, &[], English), plain("Untitled (copy)"));
    assert_eq!(
        copy_title(Some(&plain("A (2)")), &[], English),
        plain("A (2) (copy)")
    );
    let long = copy_title(Some(&plain(&"가".repeat(MAX_TITLE_CHARS))), &[], Korean);
    assert_eq!(long.longest(), MAX_TITLE_CHARS);
    assert!(long.get(Korean).ends_with("가 (사본)"));
}

#[test]
fn a_typed_note_is_one_step_of_undo() {
    let mut editor = Editor::new(Sketch::from(level(1)));
    for typed in ["U", "Un", "Under "] {
        let entry = Entry::Note(Note::Debriefing, English);
        editor.type_into(entry, typed, Corner::default()).unwrap();
    }
    assert_eq!(
        editor.sketch().level().unwrap().debriefing,
        Some(plain("Under"))
    );
    assert!(editor.undo());
    assert_eq!(editor.sketch().debriefing, None);
}
