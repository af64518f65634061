//! The picture of Ginkgo Defense, in tiles.

use glam::Vec2;
use teratrias_arcade::ginkgo::{Event, GinkgoRun, Leaf, LeafKind, Tower, TowerKind};
use teratrias_arcade::{Run, Ticks};

use super::battle::{Battle, Beam};
use super::ground::{self, Lie};
use crate::shell::{Area, Colour, Desk, Layers, Painter, Pose, Sparks};

/// The size of the picture behind the menus.
pub const CAMPUS: Vec2 = Vec2::new(960.0, 540.0);

pub const BEAM_TICKS: Ticks = 10;

const GOLD: Colour = Colour::hex(0xffcf3f);
const RED: Colour = Colour::hex(0xf2364d);
const FROST: Colour = Colour::hex(0x7fe3ff);

pub const fn tower_sprite(guard: TowerKind, upgrades: usize) -> &'static str {
    [
        ["myeongnyun-1", "myeongnyun-2", "myeongnyun-3"],
        ["yuljeon-1", "yuljeon-2", "yuljeon-3"],
        ["sweeper-1", "sweeper-2", "sweeper-3"],
        ["coffee-1", "coffee-2", "coffee-3"],
    ][guard as usize][upgrades]
}

pub const fn leaf_sprite(foliage: LeafKind) -> &'static str {
    ["plain", "tough", "flurry", "gust", "nut"][foliage as usize]
}

/// Makes the sparks of an event.
pub fn show(event: Event, defence: &GinkgoRun, lie: Lie, sparks: &mut Sparks) {
    match event {
        Event::Destroyed(foliage, at) => {
            let colour =
                Colour::hex([0xffcf3f, 0x9a6b3f, 0xb8e04a, 0xff6a3d, 0xff9d3c][foliage as usize]);
            sparks.burst(
                lie.turn(at),
                if foliage == LeafKind::Nut { 20 } else { 5 },
                foliage.width() * 1.2,
                colour,
            );
            if foliage != LeafKind::Flurry {
                sparks.label(format!("+{}", foliage.bounty()), lie.turn(at), 0.34, GOLD);
            }
        }
        Event::Escaped => {
            if let Some(gate) = defence
                .map()
                .path()
                .last()
                .map(|tile| lie.turn(tile.as_vec2()))
            {
                sparks.ring(gate, 1.2, RED);
                sparks.label("−1".into(), gate, 0.55, RED);
            }
            sparks.shake(0.06);
        }
        Event::Wave | Event::Beam(..) => {}
    }
}

/// The dust of building, upgrading or selling.
pub fn show_work(at: Vec2, sparks: &mut Sparks) {
    sparks.ring(at, 0.9, Colour::WHITE);
    sparks.burst(at, 10, 0.9, GOLD);
}

pub fn campus(layers: &mut Layers, time: f32) {
    if let Some(mut paint) = layers.still_background() {
        paint.sprite("campus", Pose::at(CAMPUS / 2.0, CAMPUS.x));
    }
    let mut paint = layers.play();
    for index in (0..9_u8).map(f32::from) {
        let sway = (time * 0.025 + index * 2.0).sin();
        let fall = Vec2::new(
            index * 331.0 + time * 0.3 + sway * 30.0,
            index * 173.0 + time * (0.5 + index % 3.0 * 0.15),
        );
        paint.sprite(
            "plain",
            Pose::at(
                fall.rem_euclid(CAMPUS + 60.0) - 30.0,
                26.0 + index % 3.0 * 6.0,
            )
            .turned(sway * 0.7),
        );
    }
}

pub fn battle(layers: &mut Layers, battle: &Battle, between: f32, desk: &Desk) {
    let (defence, lie, level) = (&battle.defence, battle.lie, battle.site.setting());
    if let Some(mut paint) = layers.still_background() {
        ground::draw(&mut paint, defence.map(), lie, level);
    }
    let time = defence.ticks() as f32 + between;
    let mut paint = layers.play().through(battle.sparks.camera(desk));
    battle
        .selected()
        .into_iter()
        .for_each(|tower| draw_range(&mut paint, tower, lie, Colour::WHITE));
    defence
        .towers()
        .iter()
        .for_each(|tower| draw_tower(&mut paint, tower, lie, time));

    // Each kind of thing in one go, since a change of colour or transform is a call into the browser.
    let behind = (1.0 - between) * if battle.is_fast { 2.0 } else { 1.0 };
    let place = |leaf: &Leaf| {
        lie.turn(
            defence
                .map()
                .along(leaf.distance - leaf.step_length() * behind),
        )
    };
    let leaves: Vec<_> = defence
        .leaves()
        .iter()
        .rev()
        .map(|leaf| (leaf, place(leaf)))
        .collect();
    for &(leaf, at) in &leaves {
        let flutter = (leaf.distance * 4.0 + leaf.full_health).sin();
        let pose = Pose::at(
            at + Vec2::new(0.05, 0.09) * flutter,
            leaf.kind.width() * 1.15,
        );
        let goes_left = leaf.kind == LeafKind::Gust
            && lie.turn(defence.map().along(leaf.distance + 0.2)).x < at.x - 0.1;
        let pose = pose.stretched(if goes_left { -1.0 } else { 1.0 }, 1.0);
        paint.sprite(
            leaf_sprite(leaf.kind),
            pose.tinted((leaf.chill > 0).then_some(FROST.faded(0.55))),
        );
    }
    for (colour, is_health) in [(Colour::INK, false), (Colour::hex(0x7dff8a), true)] {
        for &(leaf, at) in leaves
            .iter()
            .filter(|(leaf, _)| leaf.health < leaf.full_health)
        {
            let (width, share) = (
                leaf.kind.width(),
                if is_health {
                    leaf.health / leaf.full_health
                } else {
                    1.0
                },
            );
            paint.block(
                Area::new(
                    at - width * Vec2::new(0.4, 0.66),
                    Vec2::new(0.8 * width * share, 0.08),
                ),
                colour,
            );
        }
    }

    let mut paint = layers.front();
    battle
        .beams
        .iter()
        .for_each(|beam| draw_beam(&mut paint, beam, lie));
    draw_cursor(&mut paint, battle);
    ground::draw_avenue(&mut paint, defence.map(), lie, level, desk);
    battle.sparks.draw(&mut paint, between);
}

/// It breathes, and hops as it attacks.
fn draw_tower(paint: &mut Painter, tower: &Tower, lie: Lie, time: f32) {
    let hop = (1.0 - tower.rested as f32 / 10.0).max(0.0) * 0.1
        + 0.015 * (time * 0.07 + tower.tile.x as f32).sin();
    let middle = lie.turn(tower.tile.as_vec2()) - Vec2::Y * (0.05 + hop);
    paint.sprite(
        tower_sprite(tower.kind, tower.upgrades()),
        Pose::at(middle, 1.08),
    );
}

fn draw_beam(paint: &mut Painter, beam: &Beam, lie: Lie) {
    let (colour, thickness) = match beam.guard {
        TowerKind::Myeongnyun => (Colour::hex(0x1d3f8f), 0.09),
        TowerKind::Yuljeon => (Colour::hex(0xb45cff), 0.24),
        TowerKind::Sweeper => (Colour::hex(0xff8a2b), 0.13),
        TowerKind::Coffee => (FROST, 0.13),
    };
    let (ends, left) = (
        [beam.from.as_vec2(), beam.to].map(|end| lie.turn(end)),
        beam.steady_for
            .map_or(1.0 - beam.age as f32 / BEAM_TICKS as f32, |_| 0.6),
    );
    paint.line(&ends, thickness * left, colour);
    paint.disc(
        ends[1],
        (beam.guard.splash() * (1.0 - 0.4 * left)).max(thickness * 1.6 * left),
        colour.faded(0.35 * left),
    );
}

fn draw_range(paint: &mut Painter, tower: &Tower, lie: Lie, colour: Colour) {
    let range = Area::around(
        lie.turn(tower.tile.as_vec2()),
        Vec2::splat(tower.range().into()),
    );
    paint.block(range, colour.faded(0.22));
    outline(paint, range, 0.05, colour);
}

fn outline(paint: &mut Painter, area: Area, thickness: f32, colour: Colour) {
    let (start, end) = (area.corner, area.end());
    paint.line(
        &[start, start.with_x(end.x), end, end.with_x(start.x), start],
        thickness,
        colour,
    );
}

fn draw_cursor(paint: &mut Painter, battle: &Battle) {
    let Some(tile) = battle.cursor else { return };
    let (middle, is_refused) = (battle.lie.turn(tile.as_vec2()), battle.refusal().is_some());
    if let Some(guard) = battle.in_hand() {
        draw_range(
            paint,
            &Tower::new(guard, tile),
            battle.lie,
            if is_refused { RED } else { Colour::WHITE },
        );
        paint.sprite(tower_sprite(guard, 0), Pose::at(middle, 1.0).faded(0.7));
    }
    if is_refused {
        for arm in [Vec2::new(0.28, 0.28), Vec2::new(0.28, -0.28)] {
            paint.line(&[middle - arm, middle + arm], 0.12, RED);
        }
    }
    outline(
        paint,
        Area::around(middle, Vec2::splat(0.94)),
        0.1,
        Colour::INK,
    );
    outline(
        paint,
        Area::around(middle, Vec2::splat(0.94)),
        0.05,
        Colour::WHITE,
    );
}
