//! A player's way through a set.

use std::sync::Arc;

use teratrias_game::sets::{BUNDLED_SET, SetProgress, stage_address, stage_in};
use teratrias_game::text::set_play;
use teratrias_puzzle::{Challenge, Level, MarkedRun, Medal, SetRules, StageSet, Text};

fn level() -> Level {
    let file = r#"{"terrain": ["..A"], "items": ["@a."], "budget": 4}"#;
    file.parse().expect("it is a level")
}

/// A clear of [`level`], whose par is 2.
fn clear(moves: usize) -> MarkedRun {
    let run = "rl".repeat(moves / 2 - 1) + "rgrx";
    let run = Challenge::new(&level().board, run.parse().expect("it is a run"));
    MarkedRun {
        run: run.expect("it wins"),
        assisted: false,
    }
}

fn open(blind: bool, stages: Vec<Level>) -> SetProgress {
    let set = StageSet::new(None, SetRules { hints: true, blind }, stages);
    SetProgress::new(Arc::new(set.expect("it is a set")), 1)
}

#[test]
fn the_best_clear_counts_and_next_passes_over_what_is_cleared() {
    let mut progress = open(false, vec![level(); 3]);
    for moves in [6, 4, 8] {
        progress.clear(1, clear(moves));
    }
    progress.clear(3, clear(2));
    assert_eq!(progress.runs(), [None, Some(clear(4)), None]);
    let next = [0, 1, 3].map(|index| progress.unfinished_from(index));
    assert_eq!(next, [Some(0), Some(2), None]);
    progress.clear(0, clear(2));
    assert!(!progress.is_finished());
    progress.clear(2, clear(2));
    assert!(progress.is_finished());
}

#[test]
fn a_blind_stage_tells_nothing_until_one_clear_is_handed_in_for_good() {
    let mut progress = open(true, vec![level()]);
    progress.prove_par(0, 2);
    progress.clear(0, clear(4));
    let told = |it: &SetProgress| (it.is_blind(0), it.cleared(), it.par(0), it.medal(0));
    assert_eq!(told(&progress), (true, 0, None, None));

    progress.hand_in(0, clear(4), 10);
    progress.hand_in(0, clear(2), 20);
    assert_eq!(told(&progress), (false, 1, Some(2), Some(Medal::Silver)));
    assert_eq!(progress.runs(), [Some(clear(4))]);
    assert_eq!(progress.best(0), Some(&clear(2)));
}

#[test]
fn a_medal_waits_for_a_proof_unless_a_shorter_run_is_known() {
    let mut solved = level();
    solved.solution = Some(clear(2).run.run().clone());
    let mut progress = open(false, vec![level(), solved.clone(), solved]);
    for (index, moves) in [(0, 4), (1, 6), (2, 2)] {
        progress.clear(index, clear(moves));
    }
    let medals = [0, 1, 2].map(|index| progress.medal(index));
    assert_eq!(medals, [None, Some(Medal::Bronze), None]);
    progress.prove_par(2, 2);
    assert_eq!(progress.medal(2), Some(Medal::Gold));
}

#[test]
fn notes_wait_for_every_earlier_stage_that_reveals_one() {
    let mut noted = level();
    noted.debriefing = Some(Text::Plain("Under the mat.".into()));
    let mut progress = open(true, vec![level(), noted.clone(), noted.clone(), noted]);
    let seals = |it: &SetProgress| [0, 1, 2, 3].map(|index| it.sealed_by(index));
    progress.hand_in(3, clear(2), 1);
    progress.clear(1, clear(2));
    assert_eq!(seals(&progress), [None, None, Some(1), Some(1)]);
    progress.hand_in(1, clear(2), 2);
    assert_eq!(seals(&progress), [None, None, None, Some(2)]);
    progress.hand_in(2, clear(2), 3);
    assert_eq!(seals(&progress), [None; 4]);
}

#[test]
fn a_stage_has_an_address_of_its_own() {
    for addition in ["", ").", "&fbclid=1"] {
        let address = stage_address(BUNDLED_SET, 11) + addition;
        assert_eq!(stage_in(&address), Some(11));
    }
    assert_eq!(stage_in("#/set/small-wonders%3Fstage%3D3"), Some(2));
    for rest in ["", "?stage=", "?stage=0", "?stage=-1", "?backstage=2"] {
        assert_eq!(stage_in(&format!("{BUNDLED_SET}{rest}")), None, "{rest}");
    }
}

#[test]
fn the_title_screen_names_the_bundled_set_as_it_names_itself() {
    let set = teratrias_stages::set().unwrap();
    for language in teratrias_puzzle::Language::ALL {
        let name = set_play::BUNDLED.get(language);
        assert_eq!(set_play::title(&set, language), name);
    }
}
