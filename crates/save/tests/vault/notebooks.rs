//! The high scores and options of the additional experiments.

use teratrias_save::{Notebook, ReadError, StorageError};

use crate::Memory;

const KEY: &str = "teratrias.lab.flappy";
const FORMAT_1: &str = include_str!("../fixtures/format-1-notebook.json");

fn notebook(score: u32, options: &[(&str, i32)]) -> Notebook {
    Notebook {
        bests: [("score".into(), score)].into(),
        options: options
            .iter()
            .map(|&(name, value)| (name.into(), value))
            .collect(),
    }
}

#[test]
fn format_1_opens_whole() {
    let read = Memory::holding(&[(KEY, FORMAT_1)]).tab().notebook("flappy");
    assert_eq!(read, notebook(1234, &[("effects", 35), ("music", 0)]));
    assert_eq!(read.to_text(), FORMAT_1.trim());
}

#[test]
fn no_tab_lowers_the_score_of_another() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.tab(), memory.tab());
    assert_eq!(
        one.add_to_notebook("flappy", notebook(50, &[("music", 10)])),
        1
    );
    assert_eq!(
        other.add_to_notebook("flappy", notebook(20, &[("music", 30)])),
        0
    );
    assert_eq!(one.notebook("flappy"), notebook(50, &[("music", 30)]));
}

#[test]
fn scores_travel_in_an_export_even_when_they_cannot_be_stored() {
    let blocked = Memory::default();
    blocked.refusal.set(Some(StorageError::Full));
    let (mut here, mut there) = (blocked.tab(), Memory::holding(&[(KEY, FORMAT_1)]).tab());
    here.add_to_notebook("flappy", notebook(2000, &[("music", 90), ("offset", -20)]));
    assert_eq!(there.import(&here.export()), Ok(1));
    let options = [("effects", 35), ("music", 0), ("offset", -20)];
    assert_eq!(there.notebook("flappy"), notebook(2000, &options));
}

#[test]
fn a_reset_forgets_the_scores_and_keeps_the_options() {
    let mut tab = Memory::holding(&[(KEY, FORMAT_1)]).tab();
    tab.reset();
    let left = tab.notebook("flappy");
    assert_eq!((left.bests.len(), left.options.len()), (0, 2));
}

#[test]
fn a_bad_score_is_named() {
    let text = r#"{"format": 1, "lab": {"flappy": {"bests": {"score": -1}}}}"#;
    let place = "lab.flappy.bests.score".into();
    assert_eq!(
        Memory::default().tab().import(text),
        Err(ReadError::BadField { place })
    );
}
