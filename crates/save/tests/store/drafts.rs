//! The player's own stages.

use teratrias_game::editor::{Brush, Claim, Corner, DraftId, Drawing, Editor, Sketch};
use teratrias_puzzle::{Abilities, Cell, Idea, Size, Terrain, Text};
use teratrias_save::{
    Draft, DraftChange, MAX_DRAFTS, ReadError, SaveProblem, StorageError, TooManyDrafts,
};

use crate::{Memory, draft};

const ID: DraftId = DraftId(0xc0ffee);
const KEY: &str = "teratrias.draft.00c0ffee";
const FIXTURE: &str = include_str!("../fixtures/format-1-draft.json");

fn numbers(memory: &Memory) -> Vec<u64> {
    let drafts = memory.tab().drafts().into_iter();
    drafts.map(|(_, draft)| draft.changed).collect()
}

#[test]
fn format_1_opens_whole_and_is_written_the_same() {
    let sketch = Sketch {
        drawing: Drawing::from_rows(&["..A.", "#~.1"], &["@a.b", "..J."]).unwrap(),
        abilities: Abilities { throw: true },
        title: Some(Text::Translated {
            en: "Unfinished".into(),
            ko: "미완성".into(),
        }),
        budget: Some(9),
        idea: Some("Key b has no hole yet.".into()),
        briefing: Some(Text::Plain("Mind the ice.".into())),
        debriefing: None,
        decoy: Some(Cell::new(2, 1)),
        claim: Claim {
            par: Some(7),
            solution: "rgrx".parse().ok(),
            ..Claim::default()
        },
    };
    let draft = Draft {
        sketch,
        changed: 1_798_200_000_000,
    };
    assert_eq!(
        Memory::holding(&[(KEY, FIXTURE)]).tab().draft(ID),
        Some(draft.clone())
    );

    let memory = Memory::default();
    memory.tab().add_draft(ID, &draft).unwrap();
    assert_eq!(memory.snapshot()[KEY], FIXTURE.trim());
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    assert_eq!(one.add_draft(ID, &draft(1)), Ok(ID));
    assert_ne!(other.add_draft(ID, &draft(2)), Ok(ID));
    assert_eq!(
        one.change_draft(ID, &draft(1).sketch, &draft(3)),
        DraftChange::Stored
    );
    assert_eq!(
        other.change_draft(ID, &draft(1).sketch, &draft(4)),
        DraftChange::BothKept
    );
    assert_eq!(numbers(&memory), [4, 3, 2]);
}

#[test]
fn a_reset_keeps_them_and_a_deleted_one_stays_deleted() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    one.add_draft(ID, &draft(1)).unwrap();
    other.reset();
    assert_eq!(numbers(&memory), [1]);
    other.delete_draft(ID);
    assert_eq!(
        one.change_draft(ID, &draft(1).sketch, &draft(2)),
        DraftChange::Deleted
    );
    assert_eq!(one.drafts(), []);
}

#[test]
fn the_limit_refuses_a_new_draft_and_drops_none_even_on_import() {
    let (memory, elsewhere) = (Memory::default(), Memory::default());
    let mut tab = memory.tab();
    for number in 0..MAX_DRAFTS as u32 {
        tab.add_draft(DraftId(number), &draft(number)).unwrap();
    }
    assert_eq!(tab.add_draft(ID, &draft(500)), Err(TooManyDrafts));
    elsewhere.tab().add_draft(ID, &draft(500)).unwrap();
    tab.import(&elsewhere.tab().export()).unwrap();
    assert_eq!(tab.drafts().len(), MAX_DRAFTS + 1);
}

#[test]
fn an_export_carries_them_from_a_full_storage_and_both_versions_stay() {
    let (full, memory) = (Memory::default(), Memory::default());
    full.refuse(Some(StorageError::Full));
    let mut tab = full.tab();
    tab.add_draft(ID, &draft(1)).unwrap();
    assert_eq!(
        tab.change_draft(ID, &draft(1).sketch, &draft(2)),
        DraftChange::Stored
    );
    memory.tab().add_draft(ID, &draft(3)).unwrap();
    for _ in 0..2 {
        memory.tab().import(&tab.export()).unwrap();
        assert_eq!(numbers(&memory), [3, 2]);
    }
}

#[test]
fn a_damaged_layer_is_named_and_the_other_layer_stays() {
    for (sound, damaged, field) in [("#~.1", "#~.", "terrain"), ("..J.", "..?.", "items")] {
        let text = FIXTURE.replace(sound, damaged);
        let mut tab = Memory::holding(&[(KEY, &text)]).tab();
        let drawing = tab.draft(ID).unwrap().sketch.drawing;
        let kept = (
            drawing.terrain_rows()[1] == "#~.1",
            drawing.item_rows()[1] == "..J.",
        );
        assert_eq!(kept, (field == "items", field == "terrain"));
        let place = field.to_owned();
        assert_eq!(
            tab.problems(),
            [SaveProblem::Damaged(ReadError::BadField { place })]
        );
        assert_eq!(tab.damaged_texts(), [text]);
    }
}

#[test]
fn a_change_that_waited_never_overwrites_a_later_one_or_a_deletion() {
    for is_deleted in [false, true] {
        let memory = Memory::default();
        let (mut one, mut other) = (memory.tab(), memory.tab());
        one.add_draft(ID, &draft(1)).unwrap();
        memory.refuse(Some(StorageError::Full));
        one.change_draft(ID, &draft(1).sketch, &draft(2));
        memory.refuse(None);
        other.change_draft(ID, &draft(1).sketch, &draft(3));
        if is_deleted {
            other.delete_draft(ID);
        }
        assert!(one.flush());
        assert_eq!(one.draft(ID), (!is_deleted).then(|| draft(3)));
        assert_eq!(
            numbers(&memory),
            if is_deleted { vec![] } else { vec![3, 2] }
        );
    }
}

#[test]
fn the_draft_on_the_screen_outlives_the_sites_data() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    tab.add_draft(ID, &draft(1)).unwrap();
    memory.clear();
    assert_eq!(
        tab.change_draft(ID, &draft(1).sketch, &draft(1)),
        DraftChange::Stored
    );
    assert_eq!(numbers(&memory), [1]);
}

/// A draft of the largest size with `walls` strokes, stored with its undo.
fn draw(memory: &Memory, id: DraftId, walls: u8, undos: usize) -> Editor {
    let mut editor = Editor::new(Sketch::default());
    editor.resize(Size::new(20, 20).unwrap(), Corner::BottomRight);
    for wall in 0..walls {
        editor.paint_cell(
            Brush::Terrain(Terrain::Wall),
            Cell::new(2 + wall % 16, 1 + wall / 16),
        );
    }
    (0..undos).for_each(|_| _ = editor.undo());
    let (mut tab, sketch) = (memory.tab(), editor.sketch().clone());
    let changed = id.0.into();
    tab.add_draft(id, &Draft { sketch, changed }).unwrap();
    tab.keep_undo(id, &editor);
    editor
}

#[test]
fn undo_and_redo_survive_a_reload() {
    let memory = Memory::default();
    let before = draw(&memory, ID, 5, 2);
    let mut after = memory.tab().editor(ID).unwrap();
    assert!(after.past().eq(before.past()) && after.future().eq(before.future()));
    assert!(after.redo() && after.redo() && !after.redo());

    memory.tab().change_draft(ID, before.sketch(), &draft(1));
    let mut after = memory.tab().editor(ID).unwrap();
    assert_eq!(after.sketch(), &draft(1).sketch);
    assert!(after.undo() && after.sketch() == before.sketch());
}

#[test]
fn the_stored_undo_is_bounded_and_keeps_the_nearest_steps() {
    let memory = Memory::default();
    let editors = Vec::from_iter((1..=6).map(|id| draw(&memory, DraftId(id), 150, 0)));
    let bytes: usize = memory.snapshot().values().map(String::len).sum();
    assert!(bytes < 4 * 68_000 + 6 * 1_100, "{bytes}");
    let reloaded = |id| memory.tab().editor(DraftId(id)).unwrap();
    assert!(!reloaded(2).can_undo() && reloaded(3).can_undo());
    assert!(reloaded(6).past().take(60).eq(editors[5].past().take(60)));
}

#[test]
fn the_undo_gives_up_its_room_to_a_draft() {
    let memory = Memory::default();
    draw(&memory, ID, 5, 0);
    memory.leave_room_for(0);
    let mut tab = memory.tab();
    tab.add_draft(DraftId(1), &draft(1)).unwrap();
    assert_eq!((numbers(&memory).len(), tab.problems()), (2, &[][..]));
}

#[test]
fn a_draft_keeps_the_ideas_that_its_file_claimed() {
    let mut sketch = Sketch::default();
    sketch.claim.ideas = [Idea::Reel, Idea::GlueBrake].into_iter().collect();
    let (draft, memory) = (Draft { sketch, changed: 1 }, Memory::default());
    let id = memory.tab().add_draft(ID, &draft).unwrap();
    assert_eq!(memory.tab().draft(id), Some(draft));
}

#[test]
fn both_notes_are_kept() {
    let mut noted = draft(1);
    noted.sketch.briefing = Some(Text::Plain("Mind the ice.".into()));
    noted.sketch.debriefing = Some(Text::Plain("Look under the mat.".into()));
    let text = FIXTURE.replacen('{', r#"{"debriefing": "Look under the mat.","#, 1);
    let mut tab = Memory::holding(&[(KEY, &text)]).tab();
    let read = tab.draft(ID).unwrap().sketch;
    assert_eq!(
        (read.briefing, read.debriefing),
        (noted.sketch.briefing, noted.sketch.debriefing)
    );
    assert!(tab.export().contains("Look under the mat."));
}
