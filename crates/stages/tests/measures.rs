//! What the design measures say of the campaigns as a whole.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use teratrias_puzzle::{
    Campaign, Ending, Idea, Ideas, Language, Level, Progress, Scene, StageId, StageResult,
};
use teratrias_solver::design::{Effort, Element, Measures, Play, measure, taught_by};
use teratrias_solver::{Options, Work};

struct Measured {
    id: StageId,
    level: Level,
    measures: Measures,
}

static STAGES: LazyLock<Vec<Measured>> = LazyLock::new(|| {
    let effort = Effort {
        options: Options::default().megabytes(2048),
        work: Work::MAX,
    };
    let measured = |id| {
        let level = teratrias_stages::level(id).expect("a valid stage");
        Measured {
            id,
            measures: measure(&level.board, level.par.expect("a par"), effort),
            level,
        }
    };
    Campaign::ALL
        .into_iter()
        .flat_map(Campaign::stages)
        .map(measured)
        .collect()
});

fn stages(campaign: Campaign) -> impl Iterator<Item = &'static Measured> {
    STAGES
        .iter()
        .filter(move |stage| stage.id.campaign() == campaign)
}

/// The kinds of terrain, tool and ability that matter in a stage, by name.
fn kinds_that_matter(stage: &Measured) -> Vec<String> {
    let matter = stage
        .measures
        .elements
        .iter()
        .filter(|(_, finding)| finding.matters());
    let mut kinds: Vec<_> = matter
        .map(|(element, _)| match element {
            Element::Tool(tool, _) => format!("{tool:?}"),
            Element::Ground(ground) => format!("{ground:?}"),
            Element::Throwing => "Throwing".to_owned(),
        })
        .collect();
    kinds.sort();
    kinds.dedup();
    kinds
}

#[test]
fn the_walker_gets_the_bad_ending() {
    for campaign in Campaign::ALL {
        let mut progress = Progress::new(campaign);
        for stage in stages(campaign) {
            let target = stage.level.target().unwrap();
            let result = match &stage.measures.walker {
                Play::Wins(walk) => StageResult::cleared(target, walk.moves, false),
                Play::Stuck => StageResult::given_up(target),
                Play::Undecided => panic!("the walker is undecided in stage {}", stage.id),
            };
            progress.record(stage.id, result);
        }
        assert_eq!(progress.ending(), Some(Ending::Bad));
    }
}

#[test]
fn three_kinds_matter_in_each_advanced_ex_stage() {
    for stage in stages(Campaign::Ex).skip(8) {
        let kinds = kinds_that_matter(stage);
        assert!(
            kinds.len() >= 3,
            "only {kinds:?} matter in stage {}",
            stage.id
        );
    }
}

#[test]
fn each_ex_element_matters_in_three_stages() {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for kind in stages(Campaign::Ex).flat_map(kinds_that_matter) {
        *counts.entry(kind).or_default() += 1;
    }
    for kind in [
        "Pit", "Crack", "Belt", "Portal", "Plate", "Gate", "Hook", "Frost", "Throwing",
    ] {
        assert!(counts.get(kind) >= Some(&3), "{kind} in {counts:?}");
    }
}

#[test]
fn the_table_in_the_docs_is_true() {
    let outcome = |play: &Play| match play {
        Play::Wins(win) => win.moves.to_string(),
        Play::Stuck => "stuck".to_owned(),
        Play::Undecided => "undecided".to_owned(),
    };
    let row = |Measured {
                   id,
                   level,
                   measures,
               }: &Measured| {
        let (start, target) = (level.board.start(), level.target().unwrap());
        format!(
            "| {id} | {} | {} | {} | {} | {} | {} | {} | {} |\n",
            level.title.as_ref().unwrap().get(Language::English),
            start.size(),
            start.keys_left().len(),
            target.par,
            target.budget,
            outcome(&measures.walker),
            outcome(&measures.hasty),
            level.idea.as_ref().unwrap(),
        )
    };
    let table: String = STAGES.iter().map(row).collect();
    let page = include_str!("../../../docs/stages.md").replace("\r\n", "\n");
    assert!(
        page.contains(&table),
        "the rows of docs/stages.md should be:\n{table}"
    );
}

#[test]
fn every_idea_is_taught_by_a_stage() {
    let taught: Ideas = STAGES.iter().map(|stage| taught_by(stage.id)).collect();
    assert_eq!(Vec::from_iter(taught.iter()), Idea::ALL);
}
