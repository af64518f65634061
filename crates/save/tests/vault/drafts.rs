//! The player's own stages.

use teratrias_game::editor::{Claim, Drawing, Sketch};
use teratrias_puzzle::{Abilities, Cell, Text};
use teratrias_save::{Draft, DraftId, Kept, MAX_DRAFTS, NoRoom, ReadError, StorageError, Trouble};

use crate::Memory;

const ID: DraftId = DraftId(0xc0ffee);
const KEY: &str = "teratrias.draft.00c0ffee";
const FIXTURE: &str = include_str!("../fixtures/format-1-draft.json");

/// An empty room, told apart by its budget.
fn draft(number: u32) -> Draft {
    let sketch = Sketch {
        budget: Some(number),
        ..Sketch::default()
    };
    let changed = number.into();
    Draft { sketch, changed }
}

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
        decoy: Some(Cell::new(2, 1)),
        claim: Claim {
            par: Some(7),
            solution: "rgrx".parse().ok(),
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
        Kept::Change
    );
    assert_eq!(
        other.change_draft(ID, &draft(1).sketch, &draft(4)),
        Kept::Both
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
        Kept::Nothing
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
    assert_eq!(tab.add_draft(ID, &draft(500)), Err(NoRoom));
    elsewhere.tab().add_draft(ID, &draft(500)).unwrap();
    tab.import(&elsewhere.tab().export()).unwrap();
    assert_eq!(tab.drafts().len(), MAX_DRAFTS + 1);
}

#[test]
fn an_export_carries_them_from_a_full_storage_and_both_versions_stay() {
    let (full, memory) = (Memory::default(), Memory::default());
    full.refusal.set(Some(StorageError::Full));
    let mut tab = full.tab();
    tab.add_draft(ID, &draft(1)).unwrap();
    assert_eq!(
        tab.change_draft(ID, &draft(1).sketch, &draft(2)),
        Kept::Change
    );
    memory.tab().add_draft(ID, &draft(3)).unwrap();
    for _ in 0..2 {
        memory.tab().import(&tab.export()).unwrap();
        assert_eq!(numbers(&memory), [3, 2]);
    }
}

#[test]
fn a_damaged_draft_is_kept_aside_and_its_field_named() {
    for (sound, damaged, field) in [("#~.1", "#~.", "terrain"), ("..J.", "..?.", "items")] {
        let text = FIXTURE.replace(sound, damaged);
        let mut tab = Memory::holding(&[(KEY, &text)]).tab();
        assert_eq!(tab.drafts(), []);
        let place = field.to_owned();
        assert_eq!(
            tab.troubles(),
            [Trouble::Damaged(ReadError::BadField { place })]
        );
        assert_eq!(tab.damaged_texts(), [text]);
    }
}
