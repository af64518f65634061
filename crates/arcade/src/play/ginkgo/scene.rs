//! The picture of Ginkgo Defense, in tiles.

use glam::{Vec2, vec2};

use super::battle::{Battle, Beam};
use super::ground::{self, Orientation};
use crate::ginkgo::{Event, Leaf, LeafKind, Tower, TowerKind};
use crate::play::{Area, Colour, GameContext, Layer, Painter, Particles, Pose, STILL, rgb};
use crate::{Run, Ticks};

/// The size of the picture behind the menus.
pub const CAMPUS: Vec2 = vec2(960.0, 540.0);

pub const BEAM_TICKS: Ticks = 10;

const GOLD: Colour = rgb(0xffcf3f);
const RED: Colour = rgb(0xf2364d);
const FROST: Colour = rgb(0x7fe3ff);

pub const fn tower_sprite(kind: TowerKind, upgrades: usize) -> &'static str {
    [
        ["myeongnyun-1", "myeongnyun-2", "myeongnyun-3"],
        ["yuljeon-1", "yuljeon-2", "yuljeon-3"],
        ["sweeper-1", "sweeper-2", "sweeper-3"],
        ["coffee-1", "coffee-2", "coffee-3"],
    ][kind as usize][upgrades]
}

pub const fn leaf_sprite(kind: LeafKind) -> &'static str {
    ["plain", "tough", "flurry", "gust", "nut"][kind as usize]
}

/// Makes the particles of an event.
pub fn add_particles(event: Event, battle: &mut Battle) {
    let (orientation, particles) = (battle.orientation, &mut battle.particles);
    match event {
        Event::Destroyed(kind, at) => {
            let colour = rgb([0xffcf3f, 0x9a6b3f, 0xb8e04a, 0xff6a3d, 0xff9d3c][kind as usize]);
            let at = orientation.turn(at);
            let count = if kind == LeafKind::Nut { 20 } else { 5 };
            particles.burst(at, count, kind.width() * 1.2, colour);
            if kind != LeafKind::Flurry {
                particles.label(format!("+{}", kind.bounty()), at, 0.34, GOLD);
            }
        }
        Event::Escaped => {
            if let Some(tile) = battle.run.map.path.last() {
                let gate = orientation.turn(tile.as_vec2());
                particles.ring(gate, 1.2, RED);
                particles.label("−1".into(), gate, 0.55, RED);
            }
            particles.shake(0.06);
        }
        Event::Wave | Event::Beam(..) => {}
    }
}

/// The dust of building, upgrading or selling.
pub fn add_dust(at: Vec2, particles: &mut Particles) {
    particles.ring(at, 0.9, Colour::WHITE);
    particles.burst(at, 10, 0.9, GOLD);
}

pub fn campus(paint: &mut dyn Painter, time: f32) {
    if paint.select_still_background() {
        paint.sprite("campus", Pose::at(CAMPUS / 2.0, CAMPUS.x));
    }
    paint.select(Layer::Play, STILL);
    for index in (0..9_u8).map(f32::from) {
        let sway = (time * 0.025 + index * 2.0).sin();
        let fall = vec2(
            index * 331.0 + time * 0.3 + sway * 30.0,
            index * 173.0 + time * (0.5 + index % 3.0 * 0.15),
        );
        let middle = fall.rem_euclid(CAMPUS + 60.0) - 30.0;
        let pose = Pose::at(middle, 26.0 + index % 3.0 * 6.0);
        paint.sprite("plain", pose.turned(sway * 0.7));
    }
}

pub fn battle(paint: &mut dyn Painter, battle: &Battle, between: f32, context: &dyn GameContext) {
    let (run, orientation, level) = (&battle.run, battle.orientation, battle.site.scenery());
    if paint.select_still_background() {
        ground::draw(paint, &run.map, orientation, level);
    }
    let time = run.ticks() as f32 + between;
    paint.select(Layer::Play, battle.particles.camera(context));
    if let Some(tower) = battle.selected() {
        draw_range(paint, tower, orientation, Colour::WHITE);
    }
    for tower in &run.towers {
        draw_tower(paint, tower, orientation, time);
    }

    // Each kind of thing in one go, since a change of colour or transform is a call into the browser.
    let behind = (1.0 - between) * if battle.is_fast { 2.0 } else { 1.0 };
    let place =
        |leaf: &Leaf| orientation.turn(run.map.along(leaf.distance - leaf.step_length() * behind));
    let mut leaves = Vec::from_iter(run.leaves.iter().rev().map(|leaf| (leaf, place(leaf))));
    for &(leaf, at) in &leaves {
        let flutter = (leaf.distance * 4.0 + leaf.full_health).sin();
        let pose = Pose::at(at + vec2(0.05, 0.09) * flutter, leaf.kind.width() * 1.15);
        let goes_left = leaf.kind == LeafKind::Gust
            && orientation.turn(run.map.along(leaf.distance + 0.2)).x < at.x - 0.1;
        let pose = pose.stretched(if goes_left { -1.0 } else { 1.0 }, 1.0);
        let tint = (leaf.chill > 0).then_some(FROST.faded(0.55));
        paint.sprite(leaf_sprite(leaf.kind), pose.tinted(tint));
    }
    leaves.retain(|(leaf, _)| leaf.health < leaf.full_health);
    for (colour, is_health) in [(Colour::INK, false), (rgb(0x7dff8a), true)] {
        for &(leaf, at) in &leaves {
            let (width, left) = (leaf.kind.width(), leaf.health / leaf.full_health);
            let size = vec2(0.8 * width * if is_health { left } else { 1.0 }, 0.08);
            paint.rectangle(Area::new(at - width * vec2(0.4, 0.66), size), colour);
        }
    }

    paint.select(Layer::Front, STILL);
    for beam in &battle.beams {
        draw_beam(paint, beam, orientation);
    }
    draw_cursor(paint, battle);
    ground::draw_avenue(paint, battle, context.title());
    battle.particles.draw(paint, between);
}

/// It breathes, and hops as it attacks.
fn draw_tower(paint: &mut dyn Painter, tower: &Tower, orientation: Orientation, time: f32) {
    let hop = (1.0 - tower.rested as f32 / 10.0).max(0.0) * 0.1
        + 0.015 * (time * 0.07 + tower.tile.x as f32).sin();
    let middle = orientation.turn(tower.tile.as_vec2()) - Vec2::Y * (0.05 + hop);
    let sprite = tower_sprite(tower.kind, tower.upgrades);
    paint.sprite(sprite, Pose::at(middle, 1.08));
}

fn draw_beam(paint: &mut dyn Painter, beam: &Beam, orientation: Orientation) {
    let (colour, thickness) = match beam.kind {
        TowerKind::Myeongnyun => (rgb(0x1d3f8f), 0.09),
        TowerKind::Yuljeon => (rgb(0xb45cff), 0.24),
        TowerKind::Sweeper => (rgb(0xff8a2b), 0.13),
        TowerKind::Coffee => (FROST, 0.13),
    };
    let ends = [beam.from.as_vec2(), beam.to].map(|end| orientation.turn(end));
    let fading = 1.0 - beam.age as f32 / BEAM_TICKS as f32;
    let left = beam.steady_for.map_or(fading, |_| 0.6);
    let radius = (beam.kind.splash() * (1.0 - 0.4 * left)).max(thickness * 1.6 * left);
    paint.line(&ends, thickness * left, colour);
    paint.disc(ends[1], radius, colour.faded(0.35 * left));
}

fn draw_range(paint: &mut dyn Painter, tower: &Tower, orientation: Orientation, colour: Colour) {
    let middle = orientation.turn(tower.tile.as_vec2());
    let range = Area::around(middle, Vec2::splat(tower.range().into()));
    paint.rectangle(range, colour.faded(0.22));
    outline(paint, range, 0.05, colour);
}

fn outline(paint: &mut dyn Painter, area: Area, thickness: f32, colour: Colour) {
    let (start, end) = (area.corner, area.end());
    let corners = [start, start.with_x(end.x), end, end.with_x(start.x), start];
    paint.line(&corners, thickness, colour);
}

fn draw_cursor(paint: &mut dyn Painter, battle: &Battle) {
    let Some(tile) = battle.cursor else { return };
    let middle = battle.orientation.turn(tile.as_vec2());
    let is_refused = battle.refusal().is_some();
    if let Some(kind) = battle.in_hand() {
        let colour = if is_refused { RED } else { Colour::WHITE };
        draw_range(paint, &Tower::new(kind, tile), battle.orientation, colour);
        paint.sprite(tower_sprite(kind, 0), Pose::at(middle, 1.0).faded(0.7));
    }
    if is_refused {
        for arm in [vec2(0.28, 0.28), vec2(0.28, -0.28)] {
            paint.line(&[middle - arm, middle + arm], 0.12, RED);
        }
    }
    let square = Area::around(middle, Vec2::splat(0.94));
    outline(paint, square, 0.1, Colour::INK);
    outline(paint, square, 0.05, Colour::WHITE);
}
