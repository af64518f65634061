//! Prints how simulated players fare in each level of Ginkgo Defense: `cargo run -p teratrias-arcade --example balance`.

use teratrias_arcade::ginkgo::Guard::{self, Coffee, Myeongnyun, Sweeper, Yuljeon};
use teratrias_arcade::ginkgo::players::{ATTENTIVE, DAWDLING, beginner, planner, play};
use teratrias_arcade::ginkgo::{Defence, Level, MapError};
use teratrias_arcade::{Run, TICKS_A_SECOND};

const PLANS: [&[Guard]; 8] = [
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
        let start = Defence::new(level.map()?, level.rules());
        let wins = (0..100).filter(|&seed| {
            let mut defence = start.clone();
            play(&mut defence, DAWDLING, beginner(seed));
            defence.stars() > 0
        });
        println!("{level:?}: {} of 100 beginners win", wins.count());
        for guards in PLANS {
            let games = (2..16).map(|breadth| {
                let mut defence = start.clone();
                let orders = play(&mut defence, ATTENTIVE, planner(guards, breadth));
                (defence, orders)
            });
            let Some((best, orders)) =
                games.max_by_key(|(defence, _)| (defence.lives(), defence.score()))
            else {
                continue;
            };
            let (lives, wave, seconds) = (best.lives(), best.wave(), best.ticks() / TICKS_A_SECOND);
            println!("  {guards:?}: at best {lives} lives left, in wave {wave} after {seconds} s");
            if guards == PLANS[7] {
                println!(
                    "  {}",
                    Vec::from_iter(orders.iter().map(ToString::to_string)).join(", ")
                );
            }
        }
    }
    Ok(())
}
