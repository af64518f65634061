//! The picture of Dolphin Shooter.

use glam::{Affine2, Vec2};
use teratrias_arcade::Run;
use teratrias_arcade::dolphin::{DolphinRun, Event, FIELD, Fish, Species};

use crate::shell::{Area, Colour, Layers, Painter, Pose, Sparks};

const WATER: [Colour; 3] = [
    Colour::hex(0x35c4e8),
    Colour::hex(0x1279c4),
    Colour::hex(0x0b3577),
];
pub const FOAM: Colour = Colour::hex(0xdffbff);
const GOLD: Colour = Colour::hex(0xffe066);
const RED: Colour = Colour::hex(0xff2438);

/// The frame of the dolphin's tail.
pub fn stroke(time: f32) -> &'static str {
    ["dolphin-1", "dolphin-2", "dolphin-3", "dolphin-2"][time as usize / 9 % 4]
}

/// Its frames, its width, and the colour of its scales.
const fn looks(species: Species) -> ([&'static str; 2], f32, Colour) {
    match species {
        Species::Sardine => (["sardine-1", "sardine-2"], 90.0, Colour::hex(0xffd93c)),
        Species::Angel => (["angel-1", "angel-2"], 110.0, Colour::hex(0xff8a3c)),
        Species::Puffer => (["puffer-1", "puffer-2"], 140.0, Colour::hex(0xb5ec4c)),
        Species::Jelly => (["jelly-1", "jelly-2"], 90.0, Colour::hex(0xff9ad5)),
        Species::Sword => (["sword-1", "sword-2"], 210.0, Colour::hex(0xa67cff)),
        Species::Angler => (["angler-1", "angler-2"], 400.0, Colour::hex(0xe0409a)),
    }
}

/// Makes the sparks of an event.
pub fn show(event: Event, dive: &DolphinRun, sparks: &mut Sparks) {
    let dolphin = dive.dolphin().track.at;
    match event {
        Event::Hit(at) => sparks.burst(at, 3, 55.0, FOAM),
        Event::Caught(species, at, points) => {
            let reach = species.radius() * 2.0 + 40.0;
            sparks.burst(at, 8, reach, looks(species).2);
            sparks.ring(at, reach * 0.8, FOAM);
            sparks.label(
                points.to_string(),
                at,
                30.0 + species.radius() * 0.3,
                Colour::WHITE,
            );
            if species == Species::Angler {
                sparks.burst(at, 30, 420.0, GOLD);
                sparks.shake(26.0);
            }
        }
        Event::Multiplier(times) => {
            sparks.label(format!("×{times}"), dolphin - Vec2::Y * 70.0, 70.0, GOLD)
        }
        Event::Hurt => {
            sparks.burst(dolphin, 14, 160.0, RED);
            sparks.shake(18.0);
        }
        Event::Healed => sparks.ring(dolphin, 200.0, Colour::hex(0xff8fb0)),
        Event::Wave(_) | Event::Fired => {}
    }
}

/// The water and the reef, after `time` ticks of swimming.
pub fn sea(layers: &mut Layers, time: f32) {
    let (view, field) = (layers.view(), Area::sized(FIELD));
    if let Some(mut paint) = layers.still_background() {
        paint.gradient(field, &WATER);
        paint.frieze("rays", Pose::at(Vec2::Y * 400.0, 1070.0), 0.0, view);
    }
    let mut paint = layers.play();
    paint.frieze(
        "reef-far",
        Pose::at(Vec2::Y * 690.0, 1070.0),
        time * 0.6,
        view,
    );
    for index in (0..6_u8).map(f32::from) {
        let x = (index * 331.0 - time * 1.5).rem_euclid(FIELD.x + 200.0) - 100.0;
        let sway = Vec2::from_angle((time * 0.03 + index).sin() * 0.1);
        let width = 55.0 + (index * 17.0) % 30.0;
        paint.sprite(
            "weed",
            Pose::at(Vec2::new(x, 860.0) - sway.perp() * width * 1.66, width)
                .turned(sway.y)
                .faded(0.8),
        );
    }
    paint.frieze(
        "reef-near",
        Pose::at(Vec2::Y * 836.0, 800.0),
        time * 1.5,
        view,
    );
    for index in (0..12_u8).map(f32::from) {
        let drift = Vec2::new(
            index * 637.0 - time * 1.1,
            index * 263.0 - time * (0.8 + index % 3.0 * 0.4),
        );
        paint.sprite(
            "bubble",
            Pose::at(
                drift.rem_euclid(FIELD + 60.0) - 30.0,
                14.0 + index % 4.0 * 7.0,
            ),
        );
    }
}

pub fn dive(
    layers: &mut Layers,
    dive: &DolphinRun,
    lure: Option<Vec2>,
    camera: Affine2,
    between: f32,
) {
    let mut paint = layers.play().through(camera);
    dive.fish()
        .iter()
        .for_each(|fish| draw_fish(&mut paint, fish, between));
    for shot in dive.shots() {
        paint.sprite("shot", Pose::at(shot.shown(between), 56.0));
    }
    draw_dolphin(&mut paint, dive, between);
    if let Some(lure) = lure {
        paint.ring(lure, 22.0, 4.0, FOAM.faded(0.7));
    }
    if let Some(angler) = dive.angler() {
        let bar = Area::around(
            Vec2::new(FIELD.x / 2.0, FIELD.y - 40.0),
            Vec2::new(640.0, 18.0),
        );
        paint.block(Area::around(bar.middle(), bar.size + 10.0), Colour::INK);
        let left = angler.health as f32 / angler.full_health as f32;
        paint.block(
            Area::new(bar.corner, bar.size * Vec2::new(left, 1.0)),
            looks(Species::Angler).2,
        );
    }
}

fn draw_fish(paint: &mut Painter, fish: &Fish, between: f32) {
    let (at, (frames, width, _)) = (fish.track.shown(between), looks(fish.species));
    if at.x > FIELD.x + width {
        return;
    }
    if fish.is_warning() {
        let thickness = if fish.species == Species::Angler {
            2.0 * fish.species.radius()
        } else {
            12.0
        };
        paint.line(&[at, at + fish.heading * 2000.0], thickness, RED.faded(0.3));
    }
    let (frame, turn) = match fish.species {
        Species::Angler => (
            usize::from(fish.is_warning() || fish.track.displacement().x < -10.0),
            0.0,
        ),
        Species::Sword => (fish.age as usize / 6 % 2, (-fish.heading).to_angle()),
        Species::Jelly | Species::Puffer => (fish.age as usize / 43 % 2, 0.0),
        Species::Sardine | Species::Angel => (
            fish.age as usize / 10 % 2,
            (-fish.track.displacement()).to_angle() * 0.6,
        ),
    };
    paint.sprite(
        frames[frame],
        Pose::at(at, width)
            .turned(turn)
            .tinted((fish.hit_flash > 0).then_some(RED.faded(0.6))),
    );
}

fn draw_dolphin(paint: &mut Painter, dive: &DolphinRun, between: f32) {
    let dolphin = dive.dolphin();
    let pose = Pose::at(dolphin.track.shown(between), 200.0);
    if dive.hearts() == 0 {
        return paint.sprite(
            "dolphin-2",
            pose.stretched(1.0, -1.0)
                .turned(-0.25)
                .tinted(Some(RED.faded(0.3))),
        );
    }
    // It blinks two and a half times a second while it is safe.
    let is_red = dive.invulnerability() > 0 && (dive.invulnerability() - 1) / 12 % 2 == 1;
    let pose = pose
        .turned(dolphin.velocity.y * 0.2)
        .faded(if dive.invulnerability() > 0 {
            0.75
        } else {
            1.0
        });
    paint.sprite(
        stroke(dive.ticks() as f32 * 1.3),
        pose.tinted(is_red.then_some(RED.faded(0.65))),
    );
}
