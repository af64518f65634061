//! What the player has met.

use teratrias_game::elements::Element;
use teratrias_save::{SaveStore, StorageError};

use crate::{Memory, SAVE_KEY, json};

fn met(tab: &SaveStore) -> Vec<Element> {
    let has_met = |&it: &Element| tab.save().experience.has_met(it);
    Element::ALL.into_iter().filter(has_met).collect()
}

#[test]
fn tabs_keep_all_that_either_met_until_progress_is_erased() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    one.update(|save| save.experience.meet(&[Element::Belt]));
    memory.refuse(None);
    other.update(|save| save.experience.meet(&[Element::Ice]));
    one.sync();
    assert_eq!(met(&memory.tab()), [Element::Ice, Element::Belt]);

    other.reset();
    one.sync();
    assert_eq!([met(&one), met(&memory.tab())], [[]; 2]);
}

#[test]
fn an_import_adds_to_what_was_met_and_declined_here() {
    let (mut here, mut there) = (Memory::default().tab(), Memory::default().tab());
    here.update(|save| {
        save.experience.meet(&[Element::Glue]);
        save.experience.decline(&[Element::Pit]);
        save.experience.learn_score();
    });
    there.update(|save| save.experience.meet(&[Element::Ice]));
    there.import(&here.export()).unwrap();
    assert_eq!(met(&there), [Element::Ice, Element::Glue]);
    let experience = &there.save().experience;
    assert!(experience.knows_score() && experience.has_declined(Element::Pit));
    assert!(!experience.has_declined(Element::Glue));
}

#[test]
fn an_element_of_a_later_release_is_carried_along() {
    let memory = Memory::holding(&[(SAVE_KEY, r#"{"format": 1, "met": "lava ice"}"#)]);
    (memory.tab()).update(|save| save.experience.meet(&[Element::Ice, Element::Glue]));
    let stored = json(&memory.snapshot()[SAVE_KEY]);
    assert_eq!(stored["met"], "lava ice glue");
}
