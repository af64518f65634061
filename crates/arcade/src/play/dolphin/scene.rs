//! The picture of Dolphin Shooter.

use glam::{Affine2, Vec2, vec2};

use super::DolphinShooter;
use crate::Run;
use crate::dolphin::{DolphinRun, Event, FIELD, Fish, Species};
use crate::play::{Area, Colour, Layer, Painter, Particles, Pose, STILL, rgb};

const WATER: [Colour; 3] = [rgb(0x35c4e8), rgb(0x1279c4), rgb(0x0b3577)];
pub const FOAM: Colour = rgb(0xdffbff);
const GOLD: Colour = rgb(0xffe066);
const RED: Colour = rgb(0xff2438);

/// The frame of the dolphin's tail.
pub fn dolphin_sprite(time: f32) -> &'static str {
    ["dolphin-1", "dolphin-2", "dolphin-3", "dolphin-2"][time as usize / 9 % 4]
}

/// Its frames, its width, and the colour of its scales.
const fn looks(species: Species) -> ([&'static str; 2], f32, Colour) {
    match species {
        Species::Sardine => (["sardine-1", "sardine-2"], 90.0, rgb(0xffd93c)),
        Species::Angel => (["angel-1", "angel-2"], 110.0, rgb(0xff8a3c)),
        Species::Puffer => (["puffer-1", "puffer-2"], 140.0, rgb(0xb5ec4c)),
        Species::Jelly => (["jelly-1", "jelly-2"], 90.0, rgb(0xff9ad5)),
        Species::Sword => (["sword-1", "sword-2"], 210.0, rgb(0xa67cff)),
        Species::Angler => (["angler-1", "angler-2"], 400.0, rgb(0xe0409a)),
    }
}

/// Makes the particles of an event.
pub fn add_particles(event: Event, run: &DolphinRun, particles: &mut Particles) {
    let dolphin = run.dolphin.track.at;
    match event {
        Event::Hit(at) => particles.burst(at, 3, 55.0, FOAM),
        Event::Caught(species, at, points) => {
            let reach = species.radius() * 2.0 + 40.0;
            particles.burst(at, 8, reach, looks(species).2);
            particles.ring(at, reach * 0.8, FOAM);
            let size = 30.0 + species.radius() * 0.3;
            particles.label(points.to_string(), at, size, Colour::WHITE);
            if species == Species::Angler {
                particles.burst(at, 30, 420.0, GOLD);
                particles.shake(26.0);
            }
        }
        Event::Multiplier(times) => {
            particles.label(format!("×{times}"), dolphin - Vec2::Y * 70.0, 70.0, GOLD)
        }
        Event::Hurt => {
            particles.burst(dolphin, 14, 160.0, RED);
            particles.shake(18.0);
        }
        Event::Healed => particles.ring(dolphin, 200.0, rgb(0xff8fb0)),
        Event::Wave | Event::Fired => {}
    }
}

/// The water and the reef, after `time` ticks of swimming.
pub fn sea(paint: &mut dyn Painter, time: f32) {
    if paint.select_still_background() {
        paint.gradient(Area::sized(FIELD), &WATER);
        paint.repeat_sprite("rays", Pose::at(Vec2::Y * 400.0, 1070.0), 0.0);
    }
    paint.select(Layer::Play, STILL);
    paint.repeat_sprite("reef-far", Pose::at(Vec2::Y * 690.0, 1070.0), time * 0.6);
    for index in (0..6_u8).map(f32::from) {
        let x = (index * 331.0 - time * 1.5).rem_euclid(FIELD.x + 200.0) - 100.0;
        let sway = Vec2::from_angle((time * 0.03 + index).sin() * 0.1);
        let width = 55.0 + (index * 17.0) % 30.0;
        let pose = Pose::at(vec2(x, 860.0) - sway.perp() * width * 1.66, width);
        paint.sprite("weed", pose.turned(sway.y).faded(0.8));
    }
    paint.repeat_sprite("reef-near", Pose::at(Vec2::Y * 836.0, 800.0), time * 1.5);
    for index in (0..12_u8).map(f32::from) {
        let rise = time * (0.8 + index % 3.0 * 0.4);
        let drift = vec2(index * 637.0 - time * 1.1, index * 263.0 - rise);
        let middle = drift.rem_euclid(FIELD + 60.0) - 30.0;
        paint.sprite("bubble", Pose::at(middle, 14.0 + index % 4.0 * 7.0));
    }
}

pub fn run(paint: &mut dyn Painter, game: &DolphinShooter, camera: Affine2, between: f32) {
    let run = &game.run;
    paint.select(Layer::Play, camera);
    for fish in &run.fish {
        draw_fish(paint, fish, between);
    }
    for shot in &run.shots {
        paint.sprite("shot", Pose::at(shot.shown(between), 56.0));
    }
    draw_dolphin(paint, run, between);
    if let Some(target) = game.target {
        paint.ring(target, 22.0, 4.0, FOAM.faded(0.7));
    }
    if let Some(angler) = run.angler() {
        let bar = Area::around(vec2(FIELD.x / 2.0, FIELD.y - 40.0), vec2(640.0, 18.0));
        let left = angler.health as f32 / angler.full_health as f32;
        paint.health_bar(bar, 10.0, left, looks(Species::Angler).2);
    }
}

fn draw_fish(paint: &mut dyn Painter, fish: &Fish, between: f32) {
    let (at, (frames, width, _)) = (fish.track.shown(between), looks(fish.species));
    if at.x > FIELD.x + width {
        return;
    }
    if fish.is_warning() {
        let thickness = match fish.species {
            Species::Angler => 2.0 * fish.species.radius(),
            _ => 12.0,
        };
        paint.line(&[at, at + fish.heading * 2000.0], thickness, RED.faded(0.3));
    }
    let (age, way) = (fish.age as usize, fish.track.displacement());
    let (frame, turn) = match fish.species {
        Species::Angler => (usize::from(fish.is_warning() || way.x < -10.0), 0.0),
        Species::Sword => (age / 6 % 2, (-fish.heading).to_angle()),
        Species::Jelly | Species::Puffer => (age / 43 % 2, 0.0),
        Species::Sardine | Species::Angel => (age / 10 % 2, (-way).to_angle() * 0.6),
    };
    let tint = (fish.hit_flash > 0).then_some(RED.faded(0.6));
    paint.sprite(frames[frame], Pose::at(at, width).turned(turn).tinted(tint));
}

fn draw_dolphin(paint: &mut dyn Painter, run: &DolphinRun, between: f32) {
    let pose = Pose::at(run.dolphin.track.shown(between), 200.0);
    if run.hearts == 0 {
        let sinking = pose.stretched(1.0, -1.0).turned(-0.25);
        return paint.sprite("dolphin-2", sinking.tinted(Some(RED.faded(0.3))));
    }
    let mut pose = pose.turned(run.dolphin.velocity.y * 0.2);
    if run.invulnerability > 0 {
        // It blinks two and a half times a second while it is safe.
        let is_red = (run.invulnerability - 1) / 12 % 2 == 1;
        pose = pose.faded(0.75).tinted(is_red.then_some(RED.faded(0.65)));
    }
    paint.sprite(dolphin_sprite(run.ticks() as f32 * 1.3), pose);
}
