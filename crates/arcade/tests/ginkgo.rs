//! The rules of Ginkgo Defense, and the balance of its levels.

use proptest::prelude::*;
use teratrias_arcade::ginkgo::players::{ATTENTIVE, DAWDLING, beginner, planner, play};
use teratrias_arcade::ginkgo::{
    Defence, Event, Foliage, Guard, Level, Order, Outcome, Refusal, Tile, Tower,
};
use teratrias_arcade::{Run, ticks};
use teratrias_puzzle::arbitrary::config;

const BUILD_ORDERS: [&str; 3] = [
    include_str!("fixtures/ginkgo-1.txt"),
    include_str!("fixtures/ginkgo-2.txt"),
    include_str!("fixtures/ginkgo-3.txt"),
];

fn start(level: Level) -> Defence {
    Defence::new(level.map().expect("it is a map"), level.rules())
}

fn played(level: Level, haste: u32, player: impl FnMut(&Defence) -> Option<Order>) -> Defence {
    let mut defence = start(level);
    play(&mut defence, haste, player);
    defence
}

#[test]
fn a_recorded_build_order_wins_each_level_by_destroying_its_quota() {
    for (level, text) in Level::ALL.into_iter().zip(BUILD_ORDERS) {
        let mut orders = text.lines().map(|line| line.parse().unwrap());
        let defence = played(level, ATTENTIVE, |_| orders.next());
        assert_eq!(
            (defence.outcome(), defence.stars()),
            (Some(Outcome::Won), 3),
            "{level:?}"
        );
        assert!((0..20).contains(&(defence.score() - defence.map().quota())));
    }
}

#[test]
fn building_nothing_loses_with_one_life_for_each_leaf() {
    for level in Level::ALL {
        let (mut defence, mut escaped) = (start(level), 0);
        while !defence.is_over() {
            defence.step();
            escaped += defence
                .events()
                .iter()
                .filter(|&&event| event == Event::Escaped)
                .count() as u32;
        }
        assert_eq!(
            (defence.outcome(), defence.lives(), defence.stars()),
            (Some(Outcome::Lost), 0, 0)
        );
        assert_eq!(escaped, level.rules().lives);
    }
}

#[test]
fn one_kind_of_tower_alone_loses_level_3_however_many_are_built_before_upgrading() {
    for guard in Guard::ALL {
        for breadth in 1..24 {
            let defence = played(Level::Third, ATTENTIVE, planner(&[guard], breadth));
            assert_eq!(
                defence.outcome(),
                Some(Outcome::Lost),
                "{guard:?}, {breadth}"
            );
        }
    }
}

#[test]
fn level_1_forgives_a_beginner_and_level_3_does_not() {
    let wins = Level::ALL.map(|level| {
        (0..40)
            .filter(|&seed| played(level, DAWDLING, beginner(seed)).stars() > 0)
            .count()
    });
    assert!(
        wins[0] >= 36 && (1..20).contains(&wins[1]) && wins[2] == 0,
        "{wins:?} of 40"
    );
}

#[test]
fn an_order_is_refused_with_its_reason_and_a_tower_has_two_upgrades() {
    let (mut defence, tile) = (start(Level::First), Tile::new(1, 0));
    let build = |tile| Order::Build(Guard::Myeongnyun, tile);
    let answers = [
        (Order::Upgrade(tile), Err(Refusal::NoTower)),
        (build(Tile::new(13, 0)), Err(Refusal::OffMap)),
        (build(defence.map().path()[2]), Err(Refusal::OnPath)),
        (build(tile), Ok(())),
        (build(tile), Err(Refusal::Taken)),
        (Order::Upgrade(tile), Ok(())),
        (Order::Upgrade(tile), Ok(())),
        (Order::Upgrade(tile), Err(Refusal::AtItsBest)),
        (Order::Build(Guard::Yuljeon, Tile::ZERO), Ok(())),
        (Order::Upgrade(Tile::ZERO), Err(Refusal::Short(50))),
        (Order::Sell(tile), Ok(())),
    ];
    for (order, answer) in answers {
        assert_eq!(defence.obey(order), answer, "{order}");
    }
    assert_eq!((defence.coins(), defence.towers().len()), (30 + 140, 1));
}

#[test]
fn a_beam_runs_from_a_tower_to_the_middle_of_a_leaf_in_its_square() {
    let (mut defence, tile) = (start(Level::First), Tile::new(4, 3));
    defence.obey(Order::Build(Guard::Myeongnyun, tile)).unwrap();
    while !matches!(defence.events(), [.., Event::Beam(..)]) {
        assert!(
            defence
                .leaves()
                .iter()
                .all(|leaf| !defence.towers()[0].reaches(leaf))
        );
        defence.step();
    }
    let leaf = &defence.leaves()[0];
    assert_eq!(
        defence.events().last(),
        Some(&Event::Beam(Guard::Myeongnyun, tile, leaf.at))
    );
    assert!(defence.towers()[0].reaches(leaf) && leaf.health == leaf.full_health - 6.0);
}

#[test]
fn every_kind_of_leaf_comes_and_health_grows_by_wave() {
    let (mut healths, mut player) = (Foliage::ALL.map(|_| Vec::new()), planner(&Guard::ALL, 8));
    played(Level::Second, ATTENTIVE, |defence| {
        defence
            .leaves()
            .last()
            .into_iter()
            .for_each(|leaf| healths[leaf.foliage as usize].push(leaf.full_health));
        player(defence).filter(|&order| defence.preview(order).is_ok())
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
        (..4, tile) => Order::Build(Guard::ALL[kind], tile),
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
        let (mut defence, mut coins, mut lives, mut destroyed) = (start(Level::ALL[level]), rules.coins, rules.lives, 0);
        let mut spent = std::collections::HashMap::<Tile, u32>::new();
        for (order, wait) in orders {
            let before = defence.digest();
            match (defence.obey(order), order) {
                (Err(_), _) => prop_assert_eq!(defence.digest(), before),
                (_, Order::Build(_, tile) | Order::Upgrade(tile)) => {
                    let price = defence.tower_at(tile).map_or(0, Tower::price);
                    *spent.entry(tile).or_default() += price;
                    coins -= price;
                }
                (_, Order::Sell(tile)) => coins += spent.remove(&tile).unwrap() * 7 / 10,
                (_, Order::CallWave) => {}
            }
            for _ in 0..wait {
                if defence.is_over() {
                    break;
                }
                defence.step();
                for event in defence.events() {
                    match event {
                        Event::Destroyed(foliage, _) => (coins, destroyed) = (coins + foliage.bounty(), destroyed + 1),
                        Event::Escaped => lives -= 1,
                        Event::Wave | Event::Beam(..) => {}
                    }
                }
            }
            prop_assert_eq!((defence.coins(), defence.lives(), defence.score()), (coins, lives, destroyed));
        }
    }
}
