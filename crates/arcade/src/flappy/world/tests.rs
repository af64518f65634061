use super::*;
use crate::flappy::course::{Breed, ITEM_INTERVAL, Pillar};

const GLIDE: Buttons = Buttons::NONE;
const LIFT: Buttons = GLIDE.with(Button::Lift, true);
const FIRE: Buttons = GLIDE.with(Button::Fire, true);

/// The first 30 steps meet nothing but what a test puts there.
fn world_with(power: Option<Power>) -> World {
    let mut world = World::new(1);
    world.course.items.extend(power.map(|power| Item {
        at: world.bird + Cell::ONE,
        power,
    }));
    world.step(GLIDE);
    world
}

fn place_cat(world: &mut World, offset: Cell) {
    world.course.cats.push(Cat {
        at: world.bird + offset,
        breed: Breed::Tabby,
        health: 9,
    });
}

fn movement(world: &mut World, controls: Buttons) -> [i32; 2] {
    let from = world.bird;
    world.step(controls);
    (world.bird - from).into()
}

#[test]
fn the_bird_rises_two_rows_or_falls_one_and_gravity_collapse_reverses_both() {
    let mut world = world_with(None);
    assert_eq!(
        [LIFT, GLIDE].map(|held| movement(&mut world, held)),
        [[1, -2], [1, 1]]
    );
    let mut world = world_with(Some(Power::GravityCollapse));
    assert_eq!(
        [LIFT, GLIDE].map(|held| movement(&mut world, held)),
        [[1, 2], [1, -1]]
    );
}

#[test]
fn a_bullet_leaves_each_step_and_flies_one_column_of_the_screen() {
    let mut world = world_with(None);
    (0..3).for_each(|_| drop(world.step(FIRE)));
    let columns = world
        .bullets
        .iter()
        .map(|bullet| bullet.x - world.scrolled() - BIRD_COLUMN);
    assert_eq!(Vec::from_iter(columns), [3, 2, 1]);
}

#[test]
fn a_hit_does_three_damage_or_five_with_tonic_and_the_damage_is_scored() {
    for (power, damage) in [(None, 3), (Some(Power::Tonic), 5)] {
        let mut world = world_with(power);
        place_cat(&mut world, Cell::new(7, 1));
        let seat = world.course.cats.last().unwrap().at;
        [FIRE, GLIDE, GLIDE]
            .into_iter()
            .for_each(|held| drop(world.step(held)));
        let cat = world.course.cats.last().unwrap();
        assert_eq!(
            (cat.at, cat.health, world.score()),
            (seat, 9 - damage, damage)
        );
    }
}

#[test]
fn a_cat_with_no_health_is_out_of_the_way() {
    let mut world = world_with(Some(Power::Tonic));
    place_cat(&mut world, Cell::new(7, 2));
    [FIRE, FIRE, GLIDE, GLIDE, LIFT, GLIDE, GLIDE]
        .into_iter()
        .for_each(|held| drop(world.step(held)));
    assert_eq!((world.crash, world.score()), (None, 10));
}

#[test]
fn a_pillar_a_cat_the_floor_and_the_ceiling_each_end_the_run() {
    let end = |mut world: World, controls| {
        (0..30).for_each(|_| drop(world.step(controls)));
        world.crash
    };
    assert_eq!(end(world_with(None), GLIDE), Some(Obstacle::Floor));
    assert_eq!(end(world_with(None), LIFT), Some(Obstacle::Ceiling));
    let (mut catted, mut walled) = (world_with(None), world_with(None));
    place_cat(&mut catted, Cell::new(4, 4));
    walled.course.pillars.push(Pillar {
        left: walled.bird.x + 3,
        gap: 2..5,
    });
    assert_eq!(
        [end(catted, GLIDE), end(walled, GLIDE)],
        [Obstacle::Cat, Obstacle::Pillar].map(Some)
    );
}

#[test]
fn a_pillar_passed_adds_one() {
    let mut world = world_with(None);
    world.course.pillars.push(Pillar {
        left: world.bird.x + 2,
        gap: 2..22,
    });
    let scores = [(); 6].map(|()| (world.step(GLIDE), world.score()).1);
    assert_eq!(scores, [0, 0, 0, 0, 1, 1]);
}

#[test]
fn an_item_enters_every_fifteen_steps_on_a_random_row() {
    let (mut course, mut entered) = (Course::new(3), Vec::new());
    for left in 1..=1500 {
        course.scroll_to(left);
        let new = course
            .items
            .iter()
            .filter(|item| item.at.x == left + COLUMNS);
        assert_eq!(new.clone().count(), usize::from(left % 15 == 0));
        entered.extend(new.copied());
    }
    assert_eq!(ITEM_INTERVAL, 15);
    assert!(
        Power::ALL
            .iter()
            .all(|&power| entered.iter().any(|item| item.power == power))
    );
    assert!(
        (2..ROWS - 2)
            .filter(|&row| entered.iter().any(|item| item.at.y == row))
            .count()
            > 15
    );
}

#[test]
fn a_power_runs_out() {
    let mut world = world_with(Some(Power::Slow));
    let mut events = Vec::new();
    for _ in 0..Power::Slow.steps() {
        assert!(world.has(Power::Slow));
        world.bird.y = 10;
        world.course.cats.clear();
        events = world.step(GLIDE);
    }
    assert!(!world.has(Power::Slow) && events.contains(&Event::Expired(Power::Slow)));
}
