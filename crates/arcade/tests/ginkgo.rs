//! The rules of Ginkgo Defense, and the balance of its levels.

use proptest::prelude::*;
use teratrias_arcade::ginkgo::bots::{
    ATTENTIVE_INTERVAL, BEGINNER_INTERVAL, beginner, planner, play,
};
use teratrias_arcade::ginkgo::{
    Event, GinkgoRun, LeafKind, Level, Order, Outcome, Refusal, Tile, TowerKind,
};
use teratrias_arcade::{Run, ticks};
use teratrias_puzzle::arbitrary::config;

const BUILD_ORDERS: [&str; 3] = [
    include_str!("fixtures/ginkgo-1.txt"),
    include_str!("fixtures/ginkgo-2.txt"),
    include_str!("fixtures/ginkgo-3.txt"),
];

fn start(level: Level) -> GinkgoRun {
    GinkgoRun::new(level.map().expect("it is a map"), level.rules())
}

fn played(level: Level, haste: u32, player: impl FnMut(&GinkgoRun) -> Option<Order>) -> GinkgoRun {
    let mut run = start(level);
    play(&mut run, haste, player);
    run
}

#[test]
fn a_recorded_build_order_wins_each_level_by_destroying_its_quota() {
    for (level, text) in Level::ALL.into_iter().zip(BUILD_ORDERS) {
        let mut orders = text.lines().map(|line| line.parse().unwrap());
        let run = played(level, ATTENTIVE_INTERVAL, |_| orders.next());
        assert_eq!(
            (run.outcome(), run.stars()),
            (Some(Outcome::Won), 3),
            "{level:?}"
        );
        assert!((0..20).contains(&(run.score() - run.map.quota)));
    }
}

#[test]
fn building_nothing_loses_with_one_life_for_each_leaf() {
    for level in Level::ALL {
        let (mut run, mut escaped) = (start(level), 0);
        while !run.is_over() {
            run.step();
            escaped += run
                .events
                .iter()
                .filter(|&&event| event == Event::Escaped)
                .count() as u32;
        }
        assert_eq!(
            (run.outcome(), run.lives, run.stars()),
            (Some(Outcome::Lost), 0, 0)
        );
        assert_eq!(escaped, level.rules().lives);
    }
}

#[test]
fn one_kind_of_tower_alone_loses_level_3_however_many_are_built_before_upgrading() {
    for kind in TowerKind::ALL {
        for breadth in 1..24 {
            let run = played(Level::Third, ATTENTIVE_INTERVAL, planner(&[kind], breadth));
            assert_eq!(run.outcome(), Some(Outcome::Lost), "{kind:?}, {breadth}");
        }
    }
}

#[test]
fn level_1_forgives_a_beginner_and_level_3_does_not() {
    let wins = Level::ALL.map(|level| {
        (0..40)
            .filter(|&seed| played(level, BEGINNER_INTERVAL, beginner(seed)).stars() > 0)
            .count()
    });
    assert!(
        wins[0] >= 36 && (1..20).contains(&wins[1]) && wins[2] == 0,
        "{wins:?} of 40"
    );
}

#[test]
fn an_order_is_refused_with_its_reason_and_a_tower_has_two_upgrades() {
    let (mut run, tile) = (start(Level::First), Tile::new(1, 0));
    let build = |tile| Order::Build(TowerKind::Myeongnyun, tile);
    let answers = [
        (Order::Upgrade(tile), Err(Refusal::NoTower)),
        (build(Tile::new(13, 0)), Err(Refusal::OffMap)),
        (build(run.map.path[2]), Err(Refusal::OnPath)),
        (build(tile), Ok(())),
        (build(tile), Err(Refusal::Taken)),
        (Order::Upgrade(tile), Ok(())),
        (Order::Upgrade(tile), Ok(())),
        (Order::Upgrade(tile), Err(Refusal::AtItsBest)),
        (Order::Build(TowerKind::Yuljeon, Tile::ZERO), Ok(())),
        (Order::Upgrade(Tile::ZERO), Err(Refusal::Short(50))),
        (Order::Sell(tile), Ok(())),
    ];
    for (order, answer) in answers {
        assert_eq!(run.apply(order), answer, "{order}");
    }
    assert_eq!((run.coins, run.towers.len()), (30 + 140, 1));
}

#[test]
fn a_beam_runs_from_a_tower_to_the_middle_of_a_leaf_in_its_square() {
    let (mut run, tile) = (start(Level::First), Tile::new(4, 3));
    run.apply(Order::Build(TowerKind::Myeongnyun, tile))
        .unwrap();
    while !matches!(run.events[..], [.., Event::Beam(..)]) {
        assert!(run.leaves.iter().all(|leaf| !run.towers[0].reaches(leaf)));
        run.step();
    }
    let leaf = &run.leaves[0];
    assert_eq!(
        run.events.last(),
        Some(&Event::Beam(TowerKind::Myeongnyun, tile, leaf.at))
    );
    assert!(run.towers[0].reaches(leaf) && leaf.health == leaf.full_health - 6.0);
}

#[test]
fn every_kind_of_leaf_comes_and_health_grows_by_wave() {
    let (mut healths, mut player) = (
        LeafKind::ALL.map(|_| Vec::new()),
        planner(&TowerKind::ALL, 8),
    );
    played(Level::Second, ATTENTIVE_INTERVAL, |run| {
        run.leaves
            .last()
            .into_iter()
            .for_each(|leaf| healths[leaf.kind as usize].push(leaf.full_health));
        player(run).filter(|&order| run.preview(order).is_ok())
    });
    assert!(
        healths
            .iter()
            .all(|seen| seen.is_sorted() && seen.first() < seen.last()),
        "{healths:?}"
    );
}

fn any_order() -> impl Strategy<Value = Order> {
    (0..10_usize, -1..7, -1..5).prop_map(|(kind, x, y)| match (kind, Tile::new(x, y)) {
        (..4, tile) => Order::Build(TowerKind::ALL[kind], tile),
        (..8, tile) => Order::Upgrade(tile),
        (8, tile) => Order::Sell(tile),
        _ => Order::CallWave,
    })
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn coins_and_lives_always_add_up(level in 0..3_usize, orders in prop::collection::vec((any_order(), 0..ticks(2.0)), 0..200)) {
        let rules = Level::ALL[level].rules();
        let (mut run, mut coins, mut lives, mut destroyed) = (start(Level::ALL[level]), rules.coins, rules.lives, 0);
        let mut spent = std::collections::HashMap::<Tile, u32>::new();
        for (order, wait) in orders {
            let before = run.digest();
            match (run.apply(order), order) {
                (Err(_), _) => prop_assert_eq!(run.digest(), before),
                (_, Order::Build(_, tile) | Order::Upgrade(tile)) => {
                    let price = run.tower_at(tile).map_or(0, |tower| tower.tier().price);
                    *spent.entry(tile).or_default() += price;
                    coins -= price;
                }
                (_, Order::Sell(tile)) => coins += spent.remove(&tile).unwrap() * 7 / 10,
                (_, Order::CallWave) => {}
            }
            for _ in 0..wait {
                if run.is_over() {
                    break;
                }
                run.step();
                for event in &run.events {
                    match event {
                        Event::Destroyed(kind, _) => (coins, destroyed) = (coins + kind.bounty(), destroyed + 1),
                        Event::Escaped => lives -= 1,
                        Event::Wave | Event::Beam(..) => {}
                    }
                }
            }
            prop_assert_eq!((run.coins, run.lives, run.score()), (coins, lives, destroyed));
        }
    }
}
