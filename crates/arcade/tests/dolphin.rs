//! Whole runs of Dolphin Shooter. Swimming and the waves are tested beside their code.

use glam::Vec2;
use proptest::prelude::*;
use teratrias_arcade::dolphin::{Dolphin, DolphinRun, Event, FIELD, HEARTS, Species, dolphin_bot};
use teratrias_arcade::{Button, ButtonRun, Buttons, Pad, Run, Tape, ticks};
use teratrias_puzzle::arbitrary::config;

fn hold(run: &mut DolphinRun, count: u32, held: Buttons) -> Vec<Event> {
    let tick = |_| {
        run.step(Pad {
            held,
            pressed: Buttons::NONE,
        });
        run.events.to_vec()
    };
    (0..count).flat_map(tick).collect()
}

const FIRE: Buttons = Buttons::NONE.with(Button::Fire, true);

#[test]
fn a_run_opens_with_three_seconds_of_swimming_in_while_the_pitch_climbs_to_three() {
    assert_eq!(FIELD, Vec2::new(1600.0, 900.0));
    let mut run = DolphinRun::new(1);
    assert!(run.pitch() == 0.0 && run.dolphin.track.at.x < 0.0);
    assert_eq!(hold(&mut run, 90, FIRE.with(Button::Up, true)), []);
    assert_eq!(run.pitch(), 1.5);
    hold(&mut run, 90, FIRE);
    assert_eq!(
        (run.pitch(), run.dolphin.track.at),
        (3.0, Vec2::new(600.0, 450.0))
    );
    assert!(run.fish.is_empty());
    hold(&mut run, 1, Buttons::NONE);
    assert!(run.pitch() == 1.0 && !run.fish.is_empty());
}

#[test]
fn holding_fire_shoots_from_the_nose_at_a_steady_rate() {
    let mut run = DolphinRun::new(1);
    hold(&mut run, 181, FIRE);
    assert_eq!(run.shots[0].at, run.dolphin.track.at + Dolphin::NOSE);
    let fired = (1..=32).filter(|_| hold(&mut run, 1, FIRE).contains(&Event::Fired));
    assert_eq!(Vec::from_iter(fired), [8, 16, 24, 32]);
}

#[test]
fn a_fish_that_is_hit_turns_red_and_every_kind_has_its_own_health_and_path() {
    let mut run = DolphinRun::new(2);
    let mut paths = Species::ALL.map(|_| None);
    let mut has_blushed = false;
    Tape::record(&mut run, ticks(150.0), |run| {
        for fish in &run.fish {
            assert!(fish.hit_flash == 0 || fish.health < fish.full_health);
            has_blushed |= fish.hit_flash > 0;
            if fish.age == 50 {
                paths[fish.species as usize].get_or_insert(fish.track.displacement());
            }
        }
        dolphin_bot(run)
    });
    assert!(has_blushed);
    for (index, species) in Species::ALL.into_iter().enumerate() {
        assert!(
            paths[index].is_some() && !paths[..index].contains(&paths[index]),
            "{species:?}"
        );
        assert!(
            Species::ALL[..index]
                .iter()
                .all(|other| other.health() != species.health())
        );
    }
}

#[test]
fn an_idle_player_dies_and_a_dodging_one_scores_several_times_as_much() {
    for seed in 0..10 {
        let play = |player: fn(&DolphinRun) -> Buttons| {
            let mut run = DolphinRun::new(seed);
            Tape::record(&mut run, ticks(240.0), player);
            run
        };
        let (idle, rooted, dodging) = (play(|_| Buttons::NONE), play(|_| FIRE), play(dolphin_bot));
        assert!(idle.is_over() && idle.hearts == 0, "seed {seed}");
        assert!(dodging.score() > 20 * idle.score(), "seed {seed}");
        assert!(
            dodging.score() > 2 * rooted.score(),
            "seed {seed}: {} to {}",
            dodging.score(),
            rooted.score()
        );
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_touch_costs_one_heart_and_none_follows_at_once(seed: u32, stretches: [[bool; 6]; 24]) {
        let (mut run, mut hearts, mut hurt_at) = (DolphinRun::new(seed), HEARTS, 0);
        while !run.is_over() && run.ticks() < ticks(120.0) {
            let down = stretches[run.ticks() as usize / 20 % 24];
            let held = Button::ALL.into_iter().filter(|&button| down[button as usize]).collect();
            for event in hold(&mut run, 1, held) {
                if event == Event::Hurt {
                    prop_assert!(run.ticks() - hurt_at > ticks(1.0));
                    (hearts, hurt_at) = (hearts - 1, run.ticks());
                }
                hearts += u32::from(event == Event::Healed);
            }
            prop_assert_eq!(run.hearts, hearts);
        }
        prop_assert!(!run.is_over() || hearts == 0);
    }
}
