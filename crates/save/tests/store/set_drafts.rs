//! Sets in the making.

use teratrias_game::editor::{DraftId, Note};
use teratrias_game::sets::{SetDraft, StageKey};
use teratrias_puzzle::Language::English;
use teratrias_save::{MAX_SET_DRAFTS, Part, SaveStore, StorageError, TooManyDrafts};

use crate::{Memory, NOW, best, json, numbered_level};

const ID: DraftId = DraftId(0xc0ffee);
const KEY: &str = "teratrias.set-draft.00c0ffee";

fn key(number: usize) -> StageKey {
    StageKey::of(&numbered_level(number))
}

fn set_of(numbers: &[usize]) -> SetDraft {
    let mut draft = SetDraft::default();
    (numbers.iter()).for_each(|&it| draft.add(numbered_level(it)));
    draft
}

fn all(tab: &mut SaveStore) -> Vec<SetDraft> {
    let ids = tab.set_draft_ids().into_iter();
    ids.filter_map(|id| tab.set_draft(id)).collect()
}

fn holding(draft: &SetDraft) -> Memory {
    let memory = Memory::default();
    memory.tab().add_set_draft(ID, draft.clone(), 1).unwrap();
    memory
}

fn add(tab: &mut SaveStore, shown: &SetDraft, number: usize) -> Option<SetDraft> {
    tab.change_set_draft(ID, shown, NOW, |it| it.add(numbered_level(number)))
}

#[test]
fn it_is_kept_as_typed_through_erasing_and_an_export() {
    let mut draft = set_of(&[3, 1, 2]);
    draft.insert(0, numbered_level(2));
    (draft.rules.hints, draft.rules.blind) = (false, true);
    draft.type_title(English, "Friday ");
    draft.type_note(key(1), Note::Debriefing, English, "Under the ");
    let mut tab = holding(&draft).tab();
    tab.reset();
    let mut elsewhere = holding(&set_of(&[9])).tab();
    for taken in [1, 0] {
        let report = elsewhere.import(&tab.export()).unwrap();
        assert_eq!(report.taken(Part::SetDrafts), taken);
    }
    let found = all(&mut elsewhere);
    assert!(found.len() == 2 && found.contains(&draft), "{found:?}");
}

#[test]
fn changes_from_two_tabs_add_up_until_one_deletes_it() {
    let shown = set_of(&[1]);
    let memory = holding(&shown);
    let (mut one, mut other) = (memory.tab(), memory.tab());
    add(&mut one, &shown, 2);
    assert_eq!(add(&mut other, &shown, 3), Some(set_of(&[1, 2, 3])));
    one.delete_set_draft(ID);
    assert_eq!(add(&mut other, &shown, 4), None);
    assert_eq!(all(&mut memory.tab()), []);
}

#[test]
fn a_change_that_waited_for_room_stays_beside_a_later_one() {
    let shown = set_of(&[1]);
    let memory = holding(&shown);
    let (mut one, mut other) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    add(&mut one, &shown, 2);
    memory.refuse(None);
    add(&mut other, &shown, 3);
    assert!(one.flush());
    let found = all(&mut memory.tab());
    assert!(found.contains(&set_of(&[1, 2])) && found.contains(&set_of(&[1, 3])));
}

#[test]
fn the_set_on_the_screen_outlives_the_sites_data() {
    let shown = set_of(&[1]);
    let memory = holding(&shown);
    let mut tab = memory.tab();
    memory.clear();
    tab.change_set_draft(ID, &shown, NOW, |_| {});
    assert_eq!(all(&mut memory.tab()), [shown]);
}

#[test]
fn the_limit_refuses_a_new_one_and_an_import_passes_it() {
    let mut tab = Memory::default().tab();
    for _ in 0..MAX_SET_DRAFTS {
        tab.add_set_draft(ID, set_of(&[1]), NOW).unwrap();
    }
    assert_eq!(tab.add_set_draft(ID, set_of(&[2]), NOW), Err(TooManyDrafts));
    tab.import(&holding(&set_of(&[2])).tab().export()).unwrap();
    assert_eq!(tab.set_draft_ids().len(), MAX_SET_DRAFTS + 1);
}

#[test]
fn damage_costs_one_stage_and_an_unknown_field_moves_with_its_stage() {
    let export = json(&holding(&set_of(&[1, 2, 3])).tab().export());
    let mut stored = export["set_drafts"][ID.to_string()].clone();
    stored["stages"][key(1).to_string()]["terrain"] = 7.into();
    stored["stages"][key(2).to_string()]["author"] = "Ada".into();
    stored["format"] = 1.into();
    let mut tab = Memory::holding(&[(KEY, &stored.to_string())]).tab();
    let moved = tab.change_set_draft(ID, &SetDraft::default(), NOW, |it| _ = it.shift(key(2), 1));
    assert_eq!(moved, Some(set_of(&[3, 2])));
    let stage = &json(&tab.export())["set_drafts"][ID.to_string()]["stages"][key(2).to_string()];
    assert_eq!(
        (&stage["place"], &stage["author"]),
        (&1.into(), &"Ada".into())
    );
}

#[test]
fn trying_a_new_version_forgets_the_last_unless_it_has_a_clear() {
    let mut tab = holding(&set_of(&[1])).tab();
    let versions = [1, 2, 3].map(|number| set_of(&[number]).set().unwrap());
    for (number, set) in versions.iter().enumerate() {
        tab.try_set_draft(ID, set.fingerprint());
        let progress = tab.receive_set(set.clone(), NOW);
        if number == 0 {
            tab.update_set(progress.set(), NOW, |it| it.clear(0, best("rgrx", false)));
        }
    }
    let kept = versions.map(|set| tab.set_progress(set.fingerprint()).is_some());
    assert_eq!(kept, [true, false, true]);
}
