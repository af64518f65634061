//! Score, results and progress through a campaign.

use teratrias_puzzle::{Campaign, Ending, Medal, Moves, Progress, StageId, StageResult, Target};

const TARGET: Target = Target {
    par: 10,
    budget: 14,
};

fn stage(number: u8) -> StageId {
    StageId::new(Campaign::Classic, number).expect("a number from 1 to 18")
}

fn clear(moves: Moves) -> StageResult {
    StageResult::cleared(TARGET, moves, false)
}

#[test]
fn medals_change_at_par_and_at_the_budget() {
    let medals = [10, 11, 14, 15].map(|moves| TARGET.medal(moves));
    assert_eq!(
        medals,
        [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]
    );
}

#[test]
fn the_score_has_no_minimum_but_a_result_has() {
    assert_eq!(TARGET.score(100), -86);
    assert_eq!([10, 20, 100].map(|moves| clear(moves).points), [4, -6, -14]);
    assert_eq!(StageResult::given_up(TARGET).points, -14);
}

#[test]
fn results_rank_from_giving_up_to_par_without_help() {
    let assisted = StageResult::cleared(TARGET, 10, true);
    let rising = [
        StageResult::given_up(TARGET),
        clear(200),
        clear(100),
        clear(11),
        assisted,
        clear(10),
    ];
    for (i, better) in rising.into_iter().enumerate() {
        for (j, other) in rising.into_iter().enumerate() {
            assert_eq!(better.beats(other), i > j, "{better:?} against {other:?}");
        }
    }
}

#[test]
fn practice_counts_once_its_stage_opens() {
    let mut progress = Progress::new(Campaign::Classic);
    progress.record(stage(2), clear(10));
    assert_eq!(
        (
            progress.total(),
            progress.is_open(stage(2)),
            progress.is_open(stage(3))
        ),
        (0, false, false)
    );

    progress.record(stage(1), clear(13));
    assert_eq!((progress.total(), progress.frontier()), (5, Some(stage(3))));
    assert!(progress.is_open(stage(3)) && !progress.is_open(stage(4)));
}

#[test]
fn replaying_can_change_the_ending_and_counts_each_stage_once() {
    let mut progress = Progress::new(Campaign::Classic);
    for stage in Campaign::Classic.stages() {
        assert_eq!(progress.ending(), None);
        progress.record(stage, clear(if stage.number() == 5 { 15 } else { 14 }));
    }
    assert_eq!(
        (progress.total(), progress.ending()),
        (-1, Some(Ending::Bad))
    );

    assert!(progress.record(stage(5), clear(14)));
    assert!(!progress.record(stage(5), clear(14)));
    assert!(!progress.record(stage(5), StageResult::given_up(TARGET)));
    assert!(!progress.record(StageId::first(Campaign::Ex), clear(10)));
    assert_eq!(
        (progress.total(), progress.ending()),
        (0, Some(Ending::Happy))
    );
}

#[test]
fn stage_names_survive_writing_and_reading() {
    for stage in Campaign::ALL.into_iter().flat_map(Campaign::stages) {
        assert_eq!(stage.to_string().parse(), Ok(stage));
    }
    for name in ["", "0", "19", "ex-", "ex-19", "256", "seven"] {
        assert!(name.parse::<StageId>().is_err(), "{name}");
    }
}
