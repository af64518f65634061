//! Prints how simulated players fare in each level of Ginkgo Defense: `cargo run -p teratrias-arcade --example balance`.

use teratrias_arcade::ginkgo::TowerKind::{self, Coffee, Myeongnyun, Sweeper, Yuljeon};
use teratrias_arcade::ginkgo::bots::{
    ATTENTIVE_INTERVAL, BEGINNER_INTERVAL, beginner, planner, play,
};
use teratrias_arcade::ginkgo::{GinkgoRun, Level, MapError};
use teratrias_arcade::{Run, TICKS_A_SECOND};

const PLANS: [&[TowerKind]; 8] = [
    &[Myeongnyun],
    &[Yuljeon],
    &[Sweeper],
    &[Coffee],
    &[Myeongnyun, Yuljeon],
    &[Myeongnyun, Sweeper, Yuljeon],
    &[Myeongnyun, Sweeper, Yuljeon, Coffee],
    &[
        Myeongnyun, Sweeper, Yuljeon, Coffee, Yuljeon, Myeongnyun, Sweeper,
    ],
];

fn main() -> Result<(), MapError> {
    for level in Level::ALL {
        let start = GinkgoRun::new(level.map()?, level.rules());
        let wins = (0..100).filter(|&seed| {
            let mut run = start.clone();
            play(&mut run, BEGINNER_INTERVAL, beginner(seed));
            run.stars() > 0
        });
        println!("{level:?}: {} of 100 beginners win", wins.count());
        for kinds in PLANS {
            let games = (2..16).map(|breadth| {
                let mut run = start.clone();
                let orders = play(&mut run, ATTENTIVE_INTERVAL, planner(kinds, breadth));
                (run, orders)
            });
            let Some((best, orders)) = games.max_by_key(|(run, _)| (run.lives, run.score())) else {
                continue;
            };
            let (lives, wave, seconds) =
                (best.lives, best.waves.number, best.ticks() / TICKS_A_SECOND);
            println!("  {kinds:?}: at best {lives} lives left, in wave {wave} after {seconds} s");
            if kinds == PLANS[7] {
                println!(
                    "  {}",
                    Vec::from_iter(orders.iter().map(ToString::to_string)).join(", ")
                );
            }
        }
    }
    Ok(())
}
