//! The shape of the campaigns. The command line's tests hold each stage to `check --design`.

use std::collections::HashSet;
use std::path::Path;

use teratrias_puzzle::{Campaign, Item, Language, Level, Scene, StageId, Tool};
use teratrias_solver::design::{Element, Ground};

fn stages(campaign: Campaign) -> Vec<(StageId, Level)> {
    campaign
        .stages()
        .map(|stage| {
            (
                stage,
                teratrias_stages::level(stage).expect("a valid stage"),
            )
        })
        .collect()
}

fn campaigns() -> impl Iterator<Item = Campaign> {
    Campaign::ALL.into_iter()
}

#[test]
fn each_file_is_as_the_game_would_write_it() {
    for (stage, level) in campaigns().flat_map(stages) {
        let folder = stage.campaign().name();
        let path = format!("../../levels/{folder}/{:02}.json", stage.number());
        let file =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
        assert_eq!(file.replace("\r\n", "\n"), level.to_json(), "stage {stage}");
    }
}

#[test]
fn no_two_stages_share_a_board_a_title_or_an_idea() {
    let mut seen = HashSet::new();
    for (stage, level) in campaigns().flat_map(stages) {
        let titles =
            Language::ALL.map(|language| level.title.as_ref().unwrap().get(language).to_owned());
        for mark in titles
            .into_iter()
            .chain([level.board.fingerprint().to_string(), level.idea.unwrap()])
        {
            assert!(seen.insert(mark.clone()), "stage {stage} repeats {mark}");
        }
    }
}

#[test]
fn campaigns_grow_to_many_keys_and_a_large_last_stage() {
    for campaign in campaigns() {
        let stages = stages(campaign);
        let many_keys = stages[9..]
            .iter()
            .filter(|(_, level)| level.board.start().keys_left().len() >= 3);
        assert!(many_keys.count() >= 3);
        let size = stages[17].1.board.start().size();
        assert!(size.width() >= 15 && size.height() >= 15);
    }
}

#[test]
fn the_classic_campaign_brings_in_one_thing_at_a_time_and_nothing_of_ex() {
    let mut met = Vec::new();
    for (stage, level) in stages(Campaign::Classic) {
        for element in Element::all_of(&level.board) {
            let sign = match element {
                Element::Ground(Ground::Glue) => '%',
                Element::Ground(Ground::Ice) => '~',
                Element::Tool(tool @ (Tool::Jump | Tool::Boost | Tool::Bomb), _) => {
                    Item::Tool(tool).sign()
                }
                _ => panic!("stage {stage} has {element}"),
            };
            if !met.iter().any(|&(_, known)| known == sign) {
                met.push((stage.number(), sign));
            }
        }
    }
    assert_eq!(met, [(3, '%'), (4, '~'), (5, 'J'), (6, 'B'), (7, 'X')]);
}

#[test]
fn a_link_to_a_stage_is_under_200_characters_at_the_median() {
    let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
    let length = |stage| teratrias_stages::level(stage).unwrap().to_link().len() - "#".len();
    let mut lengths: Vec<_> = stages.map(length).collect();
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] < 200, "{lengths:?}");
}

/// A stage that changes must leave its old level in `levels/retired/`, or the attempts on it are lost.
#[test]
fn every_board_that_was_released_is_still_known() {
    let released: Vec<_> = include_str!("released-boards.txt").lines().collect();
    let mut known = Vec::new();
    for (stage, level) in campaigns().flat_map(stages) {
        for version in teratrias_stages::retired(stage).chain([level]) {
            let board = version.board.fingerprint();
            assert_eq!(teratrias_stages::level_with(stage, board), Some(version));
            known.push(format!("{stage} {board}"));
        }
    }
    assert_eq!(
        known, released,
        "add a line for a new board, and remove none"
    );
}
