//! The picture of Beat Runner: its three layers, the camera and the runner.

use glam::{Affine2, Vec2};
use teratrias_arcade::beat::{
    BeatRun, Chart, Contact, Event, FIELD, Layer, Outcome, Runner, Scenery,
};
use teratrias_arcade::{Run, TICK_SECONDS, Ticks};

use super::show::Show;
use super::{STAGECRAFT, things};
use crate::shell::{Area, Colour, Desk, Layers, Painter, Pose, Sparks};

const CYAN: Colour = Colour::hex(0x4df3ff);
const MINT: Colour = Colour::hex(0x6dffb0);
const PINK: Colour = Colour::hex(0xff3d81);

pub const fn cover(scenery: Scenery) -> &'static str {
    ["cover-city", "cover-forge", "cover-void"][scenery as usize]
}

/// Makes the sparks of an event.
pub fn spark(event: Event, runner: &Runner, sparks: &mut Sparks) {
    let feet = runner.at + Vec2::Y * Runner::SIZE.y / 2.0;
    match event {
        Event::Jumped | Event::Landed => sparks.burst(feet, 4, 28.0, Colour::WHITE),
        Event::JumpedAgain => sparks.ring(feet, 36.0, CYAN),
        Event::Touched(Contact::Hurt, _) => {
            sparks.burst(runner.at, 18, 130.0, PINK);
            sparks.shake(14.0);
        }
        Event::Touched(Contact::Score, at) => {
            sparks.burst(at, 7, 60.0, CYAN);
            sparks.label("+100".into(), at, 26.0, CYAN);
        }
        Event::Touched(_, at) => sparks.ring(at, 90.0, MINT),
    }
}

/// The sky, the backdrop, and bars that dance to the beat.
fn backdrop(paint: &mut Painter, scenery: Scenery, beat: f32) {
    let (sprite, top, bottom) = match scenery {
        Scenery::City => ("city", 0x0d0b26, 0x35145c),
        Scenery::Forge => ("forge", 0x14080f, 0x471522),
        Scenery::Void => ("void", 0x040915, 0x0c3445),
    };
    paint.gradient(Area::sized(FIELD), &[top, bottom].map(Colour::hex));
    paint.sprite(
        sprite,
        Pose::at(Vec2::new(FIELD.x / 2.0, FIELD.y - 255.0), FIELD.x),
    );
    let kick = (1.0 - beat.rem_euclid(1.0)).powi(2);
    for bar in (0..32_u8).map(f32::from) {
        let height = 12.0 + 90.0 * kick * ((bar * 1.7 + beat.floor() * 2.3).sin() * 0.5 + 0.6);
        paint.block(
            Area::new(Vec2::new(bar * 40.0 + 4.0, 0.0), Vec2::new(32.0, height)),
            CYAN.faded(0.06),
        );
    }
}

/// Behind the menus.
pub fn lobby(layers: &mut Layers, chart: &Chart, clock: Ticks) {
    let mut paint = layers.background();
    backdrop(
        &mut paint,
        chart.scenery,
        clock as f32 * TICK_SECONDS / chart.music.beat_seconds() as f32,
    );
    things::platform(
        &mut paint,
        Area::new(Vec2::new(0.0, FIELD.y - 60.0), FIELD),
        CYAN,
        1.0,
    );
    paint.sprite(
        stride(clock),
        Pose::at(Vec2::new(FIELD.x / 2.0, FIELD.y - 96.0), 58.0),
    );
}

const fn stride(ticks: Ticks) -> &'static str {
    ["run-1", "run-2", "run-3", "run-4"][ticks as usize / 5 % 4]
}

/// With reduced motion the camera stands still.
fn camera(show: &Show, strength: f32, desk: &Desk) -> Affine2 {
    if desk.is_calm() || strength == 0.0 {
        return Affine2::IDENTITY;
    }
    let craft = show.performance.timed_effects();
    let shake = Vec2::from_angle(show.performance.ticks() as f32 * 2.4) * craft.shake * strength;
    let zoom = Vec2::splat(1.0 + (craft.zoom - 1.0) * strength);
    show.sparks.camera(desk)
        * Affine2::from_scale_angle_translation(zoom, craft.turn * strength, FIELD / 2.0 + shake)
        * Affine2::from_translation(-FIELD / 2.0)
}

pub fn show(layers: &mut Layers, show: &Show, between: f32, desk: &Desk) {
    let (performance, chart) = (&show.performance, show.performance.chart());
    let between = if performance.outcome() == Some(Outcome::Failed) {
        1.0
    } else {
        between
    };
    let strength = desk.option(STAGECRAFT) as f32 / 100.0;
    let (camera, beat) = (camera(show, strength, desk), performance.beat());
    let mut entities = Vec::from_iter(
        performance
            .entities()
            .iter()
            .map(|entity| (&chart.kinds[entity.kind], entity)),
    );
    entities.sort_by_key(|(kind, _)| kind.z);
    let draw_layer = |paint: &mut Painter, layer| {
        for (kind, entity) in entities.iter().filter(|(kind, _)| kind.layer == layer) {
            things::draw(paint, kind, entity, beat, between);
        }
    };

    let mut paint = layers.background();
    backdrop(
        &mut paint,
        chart.scenery,
        if desk.is_calm() { 0.5 } else { beat as f32 },
    );
    draw_layer(&mut paint.through(camera), Layer::Background);

    let mut paint = layers.play().through(camera);
    draw_layer(&mut paint, Layer::Play);
    draw_runner(&mut paint, performance, between);

    let mut paint = layers.front().through(camera);
    draw_layer(&mut paint, Layer::Front);
    show.sparks.draw(&mut paint, between);
    let (mut paint, fade) = (layers.front(), performance.timed_effects().fade * strength);
    if fade > 0.0 {
        paint.block(Area::sized(FIELD), Colour::hex(0).faded(fade));
    }
    paint.block(
        Area::new(
            Vec2::Y * (FIELD.y - 8.0),
            Vec2::new(FIELD.x * performance.progress() as f32, 8.0),
        ),
        Colour::WHITE,
    );
}

fn draw_runner(paint: &mut Painter, performance: &BeatRun, between: f32) {
    let runner = performance.runner();
    let sprite = match (runner.airborne, runner.velocity) {
        _ if performance.hit_points() == 0 || performance.invulnerability() > 60 => "hurt",
        (0, Vec2 { x: 0.0, .. }) => "stand",
        (0, _) => stride(performance.ticks()),
        (_, velocity) if velocity.y < 0.0 => "jump",
        _ => "fall",
    };
    // It stretches as it flies, and nods to the beat as it stands.
    let nod = if sprite == "stand" {
        -0.06 * (1.0 - performance.beat().fract() as f32).powi(2)
    } else {
        0.0
    };
    let stretch = 1.0 + runner.velocity.y.abs() / 9000.0 + nod;
    let feet = runner.before.lerp(runner.at, between) + Vec2::Y * Runner::SIZE.y / 2.0;
    let pose = Pose::at(feet - Vec2::Y * 32.5 * stretch, 52.0).stretched(
        if runner.is_mirrored { -1.0 } else { 1.0 } / stretch,
        stretch,
    );
    paint.sprite(
        sprite,
        pose.tinted((performance.invulnerability() > 0).then_some(PINK.faded(0.5))),
    );
}
