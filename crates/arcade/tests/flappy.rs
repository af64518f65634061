//! Whole runs of Flappy Attack. The rules of one step are tested beside them.

use proptest::prelude::*;
use teratrias_arcade::flappy::{Event, FlappyRun, Phase, Power, World, flappy_bot, way_through};
use teratrias_arcade::{Button, ButtonRun, Buttons, Pad, Run, Tape, ticks};
use teratrias_puzzle::arbitrary::config;

#[test]
fn over_a_thousand_seeds_a_search_finds_a_way_through_fifty_pillars() {
    for seed in 0..1000 {
        let mut world = World::new(seed);
        let way =
            way_through(&world, 50, false).unwrap_or_else(|| panic!("seed {seed} has no way"));
        way.into_iter()
            .for_each(|lift| drop(world.step(Buttons::NONE.with(Button::Lift, lift))));
        assert_eq!((world.passed, world.crash), (50, None), "seed {seed}");
    }
}

#[test]
fn the_world_takes_twelve_steps_a_second_and_fewer_under_slow() {
    let (mut run, mut player) = (FlappyRun::new(5), flappy_bot(40));
    let mut counts = [[0.0; 2]; 2];
    while !run.is_over() {
        let (before, is_slow) = (run.world.scrolled(), run.world.has(Power::Slow));
        let held = player(&run);
        run.step(Pad {
            held,
            pressed: Buttons::NONE,
        });
        if run.phase == Phase::Flying {
            counts[usize::from(is_slow)][0] += f64::from(run.world.scrolled() - before);
            counts[usize::from(is_slow)][1] += 1.0 / 60.0;
        }
    }
    let paces = counts.map(|[steps, seconds]| (steps / seconds * 2.0).round() / 2.0);
    assert_eq!(paces, [12.0, 7.5]);
}

#[test]
fn a_tap_between_two_steps_is_not_lost() {
    let row_after = |tape: &str| {
        let mut run = FlappyRun::new(1);
        tape.parse::<Tape>().unwrap().replay(&mut run);
        run.world.bird.y
    };
    assert_eq!(row_after("1J 2 1J 2"), row_after("1J 5") - 3);
}

#[test]
fn a_recorded_run_replays_to_the_same_state() {
    let (mut played, mut replayed) = (FlappyRun::new(9), FlappyRun::new(9));
    let tape = Tape::record(&mut played, ticks(120.0), flappy_bot(12));
    tape.to_string()
        .parse::<Tape>()
        .unwrap()
        .replay(&mut replayed);
    assert!(played.is_over() && played.world.passed >= 12);
    assert_eq!(played.digest(), replayed.digest());
    assert_ne!(played.digest(), FlappyRun::new(9).digest());
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_score_is_the_damage_done_and_the_pillars_passed(seed: u32, trigger: [bool; 32]) {
        let (mut run, mut player, mut score) = (FlappyRun::new(seed), flappy_bot(6), 0);
        while !run.is_over() {
            let held = Buttons::NONE
                .with(Button::Lift, player(&run).has(Button::Lift))
                .with(Button::Fire, trigger[run.ticks() as usize / 10 % 32]);
            run.step(Pad { held, pressed: Buttons::NONE });
            score += run.events.iter().map(|event| match event {
                Event::Hit(_, damage) => *damage,
                event => u32::from(*event == Event::Passed),
            }).sum::<u32>();
            prop_assert_eq!(run.score(), score);
        }
    }
}
