//! The picture of Beat Runner: its three layers, the camera and the runner.

use glam::{Affine2, Vec2, vec2};

use super::SongPlay;
use super::entities;
use crate::beat::{BeatRun, Chart, Contact, Event, FIELD, Outcome, Runner, Scenery};
use crate::play::{
    Area, Colour, GameContext, Layer, Painter, Particles, Pose, STILL, Setting, rgb,
};
use crate::{Run, TICK_SECONDS, Ticks};

const CYAN: Colour = rgb(0x4df3ff);
const MINT: Colour = rgb(0x6dffb0);
const PINK: Colour = rgb(0xff3d81);

pub const fn cover(scenery: Scenery) -> &'static str {
    ["cover-city", "cover-forge", "cover-void"][scenery as usize]
}

/// Makes the particles of an event.
pub fn add_particles(event: Event, runner: &Runner, particles: &mut Particles) {
    let feet = runner.at + Vec2::Y * Runner::SIZE.y / 2.0;
    match event {
        Event::Jumped | Event::Landed => particles.burst(feet, 4, 28.0, Colour::WHITE),
        Event::JumpedAgain => particles.ring(feet, 36.0, CYAN),
        Event::Touched(Contact::Hurt, _) => {
            particles.burst(runner.at, 18, 130.0, PINK);
            particles.shake(14.0);
        }
        Event::Touched(Contact::Score, at) => {
            particles.burst(at, 7, 60.0, CYAN);
            particles.label("+100".into(), at, 26.0, CYAN);
        }
        Event::Touched(_, at) => particles.ring(at, 90.0, MINT),
    }
}

/// The sky, the backdrop, and bars that move to the beat.
fn backdrop(paint: &mut dyn Painter, scenery: Scenery, beat: f32) {
    let (sprite, top, bottom) = match scenery {
        Scenery::City => ("city", 0x0d0b26, 0x35145c),
        Scenery::Forge => ("forge", 0x14080f, 0x471522),
        Scenery::Void => ("void", 0x040915, 0x0c3445),
    };
    paint.gradient(Area::sized(FIELD), &[top, bottom].map(rgb));
    let middle = vec2(FIELD.x / 2.0, FIELD.y - 255.0);
    paint.sprite(sprite, Pose::at(middle, FIELD.x));
    let kick = (1.0 - beat.rem_euclid(1.0)).powi(2);
    for bar in (0..32_u8).map(f32::from) {
        let height = 12.0 + 90.0 * kick * ((bar * 1.7 + beat.floor() * 2.3).sin() * 0.5 + 0.6);
        let area = Area::new(vec2(bar * 40.0 + 4.0, 0.0), vec2(32.0, height));
        paint.rectangle(area, CYAN.faded(0.06));
    }
}

/// Behind the menus.
pub fn menu(paint: &mut dyn Painter, chart: &Chart, clock: Ticks) {
    paint.select_cleared_background();
    let beat = clock as f32 * TICK_SECONDS / chart.music.beat_seconds as f32;
    backdrop(paint, chart.scenery, beat);
    let floor = Area::new(vec2(0.0, FIELD.y - 60.0), FIELD);
    entities::platform(paint, floor, CYAN, 1.0);
    let middle = vec2(FIELD.x / 2.0, FIELD.y - 96.0);
    paint.sprite(runner_sprite(clock), Pose::at(middle, 58.0));
}

const fn runner_sprite(ticks: Ticks) -> &'static str {
    ["run-1", "run-2", "run-3", "run-4"][ticks as usize / 5 % 4]
}

/// With reduced motion the camera stands still.
fn camera(play: &SongPlay, strength: f32, context: &dyn GameContext) -> Affine2 {
    if context.reduces_motion() || strength == 0.0 {
        return Affine2::IDENTITY;
    }
    let effects = play.run.timed_effects;
    let shake = Vec2::from_angle(play.run.ticks() as f32 * 2.4) * effects.shake * strength;
    let zoom = Vec2::splat(1.0 + (effects.zoom - 1.0) * strength);
    play.particles.camera(context)
        * Affine2::from_scale_angle_translation(zoom, effects.turn * strength, FIELD / 2.0 + shake)
        * Affine2::from_translation(-FIELD / 2.0)
}

pub fn song(paint: &mut dyn Painter, play: &SongPlay, between: f32, context: &dyn GameContext) {
    let (run, chart) = (&play.run, &play.run.chart);
    let has_failed = run.outcome() == Some(Outcome::Failed);
    let between = if has_failed { 1.0 } else { between };
    let strength = context.option(Setting::ScreenEffects) as f32 / 100.0;
    let (camera, beat) = (camera(play, strength, context), run.beat());
    let mut entities = Vec::from_iter(run.entities.iter().map(|it| (&chart.kinds[it.kind], it)));
    entities.sort_by_key(|(kind, _)| kind.z);
    let draw_layer = |paint: &mut dyn Painter, layer| {
        paint.select(layer, camera);
        for (kind, entity) in entities.iter().filter(|(kind, _)| kind.layer == layer) {
            entities::draw(paint, kind, entity, beat, between);
        }
    };

    paint.select_cleared_background();
    let is_still = context.reduces_motion();
    let pulse = if is_still { 0.5 } else { beat as f32 };
    backdrop(paint, chart.scenery, pulse);
    draw_layer(paint, Layer::Background);

    draw_layer(paint, Layer::Play);
    draw_runner(paint, run, between);

    draw_layer(paint, Layer::Front);
    play.particles.draw(paint, between);
    paint.select(Layer::Front, STILL);
    let fade = run.timed_effects.fade * strength;
    if fade > 0.0 {
        paint.rectangle(Area::sized(FIELD), rgb(0).faded(fade));
    }
    let bar = vec2(FIELD.x * run.progress() as f32, 8.0);
    paint.rectangle(Area::new(Vec2::Y * (FIELD.y - 8.0), bar), Colour::WHITE);
}

fn draw_runner(paint: &mut dyn Painter, run: &BeatRun, between: f32) {
    let runner = &run.runner;
    let sprite = match (runner.airborne, runner.velocity) {
        _ if run.hit_points == 0 || run.invulnerability > 60 => "hurt",
        (0, Vec2 { x: 0.0, .. }) => "stand",
        (0, _) => runner_sprite(run.ticks()),
        (_, velocity) if velocity.y < 0.0 => "jump",
        _ => "fall",
    };
    // It stretches as it flies, and nods to the beat as it stands.
    let nod = if sprite == "stand" {
        -0.06 * (1.0 - run.beat().fract() as f32).powi(2)
    } else {
        0.0
    };
    let stretch = 1.0 + runner.velocity.y.abs() / 9000.0 + nod;
    let feet = runner.before.lerp(runner.at, between) + Vec2::Y * Runner::SIZE.y / 2.0;
    let facing = if runner.is_mirrored { -1.0 } else { 1.0 };
    let pose = Pose::at(feet - Vec2::Y * 32.5 * stretch, 52.0).stretched(facing / stretch, stretch);
    let tint = (run.invulnerability > 0).then_some(PINK.faded(0.5));
    paint.sprite(sprite, pose.tinted(tint));
}
