//! The design measures, on rooms small enough to work out by eye.

use teratrias_puzzle::{Campaign, Cell, Idea, Level, Moves, StageId, Tool};
use teratrias_solver::design::{
    Effort, Element, Fault, Finding, Ground, Measures, Play, Shuffle, budget, campaign_faults,
    measure, stage_faults,
};
use teratrias_solver::{Options, Work, solve};

fn level(terrain: &str, items: &str) -> Level {
    let rows = |layer: &str| format!("{:?}", layer.split('/').collect::<Vec<_>>());
    format!(
        r#"{{"terrain": {}, "items": {}}}"#,
        rows(terrain),
        rows(items)
    )
    .parse()
    .expect("a level")
}

fn measured(level: &Level) -> Measures {
    let par = solve(level.board.start(), Options::default(), Work::MAX)
        .moves()
        .expect("a solution");
    measure(
        &level.board,
        par,
        Effort {
            options: Options::default(),
            work: Work::MAX,
        },
    )
}

fn moves(play: &Play) -> Option<Moves> {
    match play {
        Play::Wins(solution) => Some(solution.moves),
        Play::Stuck | Play::Undecided => None,
    }
}

fn stage(number: u8) -> StageId {
    StageId::new(Campaign::Classic, number).expect("a number from 1 to 18")
}

#[test]
fn terrain_matters_by_helping_by_hindering_or_by_spoiling_a_route() {
    let finding = |terrain, items| measured(&level(terrain, items)).elements.remove(0).1;
    assert_eq!(finding("..~~A", "@a..."), Finding::ParRises);
    assert_eq!(finding("..%A", "@a.."), Finding::ParFalls);
    assert!(matches!(finding("..A%", "@a.."), Finding::Idle(_)));
    // Without the glue two routes tie, and whichever is taken crosses it in one of these rooms.
    let ties = [finding("..%/#.A", "@a./..."), finding(".../#%A", "@a./...")];
    assert!(matches!(
        ties,
        [Finding::RouteFails, Finding::Idle(_)] | [Finding::Idle(_), Finding::RouteFails]
    ));
}

#[test]
fn a_needed_tool_matters_and_leaves_the_walker_stuck() {
    let measures = measured(&level("..#.A.", "@J.a.X"));
    assert_eq!(
        measures.elements[0],
        (
            Element::Tool(Tool::Jump, Cell::new(1, 0)),
            Finding::ParRises
        )
    );
    assert!(matches!(
        measures.elements[1],
        (Element::Tool(Tool::Bomb, _), Finding::Idle(_))
    ));
    assert_eq!(
        (&measures.walker, moves(&measures.hasty)),
        (&Play::Stuck, Some(3))
    );
}

#[test]
fn simple_players_take_the_nearest_key_first() {
    let measures = measured(&level("A..........B", "..a..@b....."));
    assert_eq!(
        (
            measures.par,
            moves(&measures.walker),
            moves(&measures.hasty)
        ),
        (16, Some(17), Some(16))
    );
}

#[test]
fn putting_down_matters_when_one_delivery_passes_another() {
    let measures = measured(&level("...B....A", "@a...b..."));
    assert_eq!(
        (measures.par, &measures.putting_down),
        (12, &Finding::ParRises)
    );
    assert!(matches!(
        measured(&level("..A", "@a.")).putting_down,
        Finding::Idle(_)
    ));
}

#[test]
fn a_question_left_open_is_a_fault() {
    let level = level(
        "....%...#.A/.#.....#.../..........C/...#..#..../.........B.",
        "@.X......../.....J...../.X........./.......c.../b...a......",
    );
    let starved = Effort {
        options: Options::default(),
        work: 0,
    };
    let faults = stage_faults(&level, None, &measure(&level.board, 36, starved));
    assert!(
        faults
            .iter()
            .any(|fault| matches!(fault, Fault::Undecided(_))),
        "{faults:?}"
    );
}

#[test]
fn what_a_stage_must_meet_depends_on_its_place() {
    let mut level = level("..A%", "@a.J");
    level.decoy = Some(Cell::new(3, 0));
    let measures = measured(&level);
    let faults = |number| stage_faults(&level, Some(stage(number)), &measures);

    let unplaced = stage_faults(&level, None, &measures);
    assert!(matches!(
        unplaced[..],
        [Fault::Idle {
            element: Element::Ground(Ground::Glue),
            ..
        }]
    ));
    assert!(faults(9).contains(&Fault::EarlyDecoy) && !faults(10).contains(&Fault::EarlyDecoy));
    let walking = Fault::WalkingWorks { moves: 2 };
    assert!(!faults(6).contains(&walking) && faults(7).contains(&walking));
    assert!(faults(1).contains(&Fault::WrongBudget(4)));

    assert_eq!(
        campaign_faults(Campaign::Classic, &vec![measures; 18]),
        [
            Fault::TooLittlePutting {
                found: 0,
                needed: 4
            },
            Fault::HasteWorks {
                found: 0,
                needed: 7
            }
        ]
    );
}

#[test]
fn the_margin_falls_from_a_half_to_a_tenth() {
    let budgets =
        [(1, 40), (18, 40), (9, 170), (18, 10)].map(|(number, par)| budget(stage(number), par));
    assert_eq!(budgets, [60, 44, 223, 12]);
}

#[test]
fn a_relay_is_a_shuffle_only_while_it_saves_one_or_two_moves() {
    let worth = |terrain, items| {
        let measures = measured(&level(terrain, items));
        match measures.shuffle {
            Shuffle::Found(plain) => Some(plain.moves - measures.par),
            Shuffle::Absent => None,
            Shuffle::Undecided => panic!("undecided"),
        }
    };
    assert_eq!(worth("..A.B", "@a.b."), None);
    assert_eq!(worth("...B....A", "@a...b..."), Some(1));
    assert_eq!(worth("..B.....A", "@a.b....."), Some(2));
    // Here it saves four, so it is the idea of the stage.
    assert_eq!(worth(".....B...A", "@a.b......"), None);
}

#[test]
fn a_stage_must_need_what_it_sets_out_to_teach() {
    let mut level = level("..A", "@a.");
    let measures = measured(&level);
    let untaught = Fault::NotTaught(Idea::Stash);
    assert!(stage_faults(&level, Some(stage(16)), &measures).contains(&untaught));
    assert!(!stage_faults(&level, Some(stage(15)), &measures).contains(&untaught));
    // A file from outside says for itself what it teaches.
    assert_eq!(stage_faults(&level, None, &measures), []);
    level.ideas = Idea::Stash.into();
    assert!(stage_faults(&level, None, &measures).contains(&untaught));
}
