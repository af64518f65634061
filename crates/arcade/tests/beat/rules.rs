//! What a chart alone can make happen.

use glam::Vec2;
use serde_json::{Value, json};
use teratrias_arcade::beat::{BeatRun, Contact, Entity, Event, Outcome, Shape};
use teratrias_arcade::{Run, Tape};

use crate::start;

/// A beat of the sample has 30 ticks.
fn play(run: &mut BeatRun, tape: &str) {
    tape.parse::<Tape>().expect("it is a tape").replay(run);
}

fn wasp(run: &BeatRun) -> &Entity {
    &run.entities[1]
}

/// The sample, with one thing on the floor where the runner stands in place of the wasps.
fn with_thing(kind: Value) -> BeatRun {
    start(|chart| {
        chart["types"]["wasp"] = kind;
        chart["spawns"][1] = json!({"type": "wasp", "at": 4, "x": 640, "y": 640});
        chart["events"] = json!([]);
    })
}

#[test]
fn a_type_that_the_code_does_not_know_homes_in_wherever_the_player_goes() {
    for way in ["L", "R"] {
        let mut run =
            start(|chart| chart["spawns"][1] = json!({"type": "wasp", "at": 2, "x": 640, "y": 50}));
        play(&mut run, &format!("60 50{way}"));
        let (heading, to_player) = (
            wasp(&run).body.middle - wasp(&run).before,
            run.runner.before - wasp(&run).before,
        );
        assert!(heading.angle_to(to_player).abs() < 0.01 && (heading.x < 0.0) == (way == "L"));
        play(&mut run, "200");
        assert_eq!(
            (run.hit_points, run.entities.len()),
            (3, 1),
            "it hurts once, and vanishes"
        );
    }
}

#[test]
fn a_speed_event_scales_motion_and_never_the_time_of_the_chart() {
    let [usual, slowed] = [1.0, 0.5].map(|speed| {
        let mut run = start(|chart| {
            chart["events"] =
                json!([{"drives": "speed", "since": 4, "duration": 9, "formula": speed}])
        });
        play(&mut run, "185");
        (
            (wasp(&run).body.middle - wasp(&run).before).length(),
            run.beat(),
            run.entities[2].active_from,
        )
    });
    assert!((slowed.0 / usual.0 - 0.5).abs() < 0.001);
    assert_eq!((slowed.1, slowed.2), (usual.1, usual.2));
}

#[test]
fn an_event_follows_its_formula_from_since_for_its_duration() {
    let mut run = start(|_| {});
    let speeds =
        ["179", "1", "30", "30"].map(|tape| (play(&mut run, tape), run.timed_effects.speed).1);
    assert_eq!(speeds, [1.0, 1.0, 0.75, 1.0]);

    let events = ["shake", "zoom", "turn", "fade"]
        .map(|drives| json!({"drives": drives, "since": 1, "duration": 9, "formula": "t / 4"}));
    let mut run = start(|chart| chart["events"] = json!(events));
    play(&mut run, "90");
    let craft = run.timed_effects;
    assert_eq!([craft.shake, craft.zoom, craft.turn, craft.fade], [0.5; 4]);
}

#[test]
fn no_formula_makes_the_fade_flash() {
    let mut run = start(|chart| {
        chart["events"] =
            json!([{"drives": "fade", "since": 0, "duration": 9, "formula": "t % 0.5 < 0.25"}])
    });
    let fades = Vec::from_iter((0..120).map(|_| (play(&mut run, "1"), run.timed_effects.fade).1));
    assert!(
        fades
            .windows(2)
            .all(|pair| (pair[0] - pair[1]).abs() < 0.03)
            && fades.iter().any(|&fade| fade > 0.1)
    );
}

#[test]
fn no_formula_makes_an_entity_blink() {
    let mut run = with_thing(json!({"size": 4000, "motion": {"opacity": "beat * 5 % 1 < 0.5"}}));
    play(&mut run, "120");
    let seen = Vec::from_iter((0..60).map(|_| (play(&mut run, "1"), wasp(&run).opacity).1));
    assert!(seen.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.03) && seen[0] == 1.0);
}

#[test]
fn a_hazard_is_harmless_during_its_warning_and_then_hurts_with_a_moment_of_safety() {
    let mut run = with_thing(json!({"size": 99, "effect": "hurt", "life": 99}));
    let counts = ["59", "60", "1", "60", "30"]
        .map(|tape| (play(&mut run, tape), (run.entities.len(), run.hit_points)).1);
    assert_eq!(counts, [(1, 4), (2, 4), (2, 3), (2, 3), (2, 2)]);
    play(&mut run, "999");
    assert!(run.is_over() && run.outcome() == Some(Outcome::Failed) && run.progress() < 1.0);
}

#[test]
fn each_effect_acts_on_the_player() {
    for (effect, contact) in [
        ("score", Contact::Score),
        ("heal", Contact::Heal),
        ("bounce", Contact::Bounce),
    ] {
        let mut run = with_thing(json!({"size": 40, "effect": effect}));
        play(&mut run, "120");
        assert_eq!(run.events, [Event::Touched(contact, Vec2::splat(640.0))]);
        let bounces = contact == Contact::Bounce;
        let seen = (
            run.gems == 1,
            run.runner.velocity.y < 0.0,
            run.entities.len() == 2,
            run.hit_points,
        );
        assert_eq!(seen, (contact == Contact::Score, bounces, bounces, 4));
    }
}

#[test]
fn a_moving_platform_carries_the_player_sideways_and_down() {
    let mut run = start(|chart| {
        chart["types"]["floor"]["motion"] = json!({"x": "x0 + 20 * t", "y": "500 + 40 * t"})
    });
    play(&mut run, "40");
    let from = run.runner.at;
    play(&mut run, "60");
    assert!((run.runner.at - from).abs_diff_eq(Vec2::new(40.0, 80.0), 0.01));
}

#[test]
fn the_test_of_a_touch_follows_the_shape_and_its_angle() {
    let mut run = start(|_| {});
    play(&mut run, "70");
    let (floor, wasp) = (run.entities[0].body, wasp(&run).body);
    assert_eq!((floor.shape, floor.angle), (Shape::Rectangle, 0.0));
    assert!(wasp.angle != 0.0 && wasp.size.x == 60.0, "{wasp:?}");
}
