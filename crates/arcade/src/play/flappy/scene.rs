//! The picture of Flappy Attack, in cells.

use glam::{Affine2, Vec2, vec2};

use super::Flappy;
use crate::flappy::{
    BIRD_COLUMN, Breed, Cat, Cell, Event, FlappyRun, PILLAR_WIDTH, Phase, Pillar, Power, ROWS,
};
use crate::play::{Area, Colour, GameContext, Layer, Painter, Particles, Pose, STILL, rgb};
use crate::{Run, Ticks};

const FLOOR: f32 = ROWS as f32;

/// The sky, and a strip of roof below it.
pub const HEIGHT: f32 = FLOOR + 1.5;

const SKY: [Colour; 4] = [rgb(0x3b2a6b), rgb(0xb0508a), rgb(0xff9a62), rgb(0xffd68a)];
const GOLD: Colour = rgb(0xffd84a);
const FEATHER: Colour = rgb(0x3fd6c6);

pub const fn power_sprite(power: Power) -> &'static str {
    ["slow", "tonic", "gravity"][power as usize]
}

const fn glow(power: Power) -> Colour {
    rgb([0x5cc8ff, 0xff5c7a, 0xb48cff][power as usize])
}

pub const fn bird_sprite(ticks: Ticks) -> &'static str {
    ["bird-1", "bird-2", "bird-3", "bird-2"][ticks as usize / 4 % 4]
}

fn middle(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// Makes the particles of an event.
pub fn add_particles(event: Event, run: &FlappyRun, particles: &mut Particles) {
    let bird = middle(run.world.bird);
    match event {
        Event::Hit(cat, damage) => {
            let at = middle(cat.at);
            let above = at + vec2((cat.health % 4) as f32 - 1.5, -2.0);
            particles.label(format!("+{damage}"), above, 1.4, GOLD);
            particles.burst(at - Vec2::X, 3, 2.0, GOLD);
            if cat.health == 0 {
                particles.burst(at, 16, 4.5, Colour::WHITE);
                particles.ring(at, 3.5, Colour::WHITE);
            }
        }
        Event::Chipped(cell) => particles.burst(middle(cell), 2, 1.4, rgb(0xfff2d9)),
        Event::Passed => particles.label("+1".into(), bird + vec2(4.0, -2.0), 1.4, Colour::WHITE),
        Event::Took(item) => {
            particles.ring(bird, 7.0, glow(item.power));
            particles.burst(bird, 12, 5.0, glow(item.power));
        }
        Event::Crashed(_) => {
            particles.burst(bird, 22, 5.5, FEATHER);
            particles.shake(0.7);
        }
        Event::Flapped | Event::Fired | Event::Expired(_) => {}
    }
}

/// The sky and the rooftops, after `travel` columns.
pub fn city(paint: &mut dyn Painter, travel: f32) {
    let view = paint.view();
    if paint.select_still_background() {
        paint.gradient(view, &SKY);
        paint.sprite("sun", Pose::at(vec2(view.size.x * 0.68, 14.0), 17.0));
    }
    paint.select(Layer::Play, STILL);
    let clouds = [[3.0, 11.0, 0.1], [7.5, 15.0, 0.16], [5.0, 8.0, 0.07]];
    for (index, [height, width, pace]) in clouds.into_iter().enumerate() {
        let across = (index as f32 * 27.0 + 14.0 - travel * pace).rem_euclid(view.size.x + width);
        paint.sprite("cloud", Pose::at(vec2(across - width / 2.0, height), width));
    }
    let rows = [
        ("city-far", -6.0, 36.0, 0.15),
        ("city-near", -3.2, 27.0, 0.4),
        ("ground", 0.75, 9.0, 1.0),
    ];
    for (sprite, y, width, pace) in rows {
        let pose = Pose::at(Vec2::Y * (FLOOR + y), width);
        paint.repeat_sprite(sprite, pose, travel * pace);
    }
}

pub fn run(paint: &mut dyn Painter, game: &Flappy, between: f32, context: &dyn GameContext) {
    let Flappy { run, particles, .. } = game;
    let (world, progress, view) = (&run.world, run.progress(between), paint.view());
    // The picture is one step behind the world, and slides up to it.
    let travel = world.scrolled() as f32 - 1.0 + progress;
    let camera = particles.camera(context) * Affine2::from_translation(Vec2::NEG_X * travel);
    let time = run.ticks() as f32 + between;
    city(paint, travel);

    paint.select(Layer::Play, camera);
    for pillar in &world.course.pillars {
        draw_pillar(paint, pillar);
    }
    for cat in &world.course.cats {
        draw_cat(paint, cat, run);
    }
    for item in &world.course.items {
        let sway = (time * 0.09 + item.at.x as f32).sin();
        let pose = Pose::at(middle(item.at), 2.3).turned(sway * 0.2);
        paint.sprite(power_sprite(item.power), pose);
    }
    let has_tonic = world.has(Power::Tonic);
    let tint = has_tonic.then_some(glow(Power::Tonic).faded(0.75));
    for bullet in world.bullets.iter().filter(|_| world.crash.is_none()) {
        let at = middle(*bullet) - Vec2::X * 2.0 * (1.0 - progress);
        // The dark core keeps it in sight against the sun.
        paint.disc(at + Vec2::X * 1.3, 0.36, Colour::INK.faded(0.8));
        let pose = Pose::at(at + Vec2::X, if has_tonic { 1.9 } else { 1.3 });
        paint.sprite("bullet", pose.tinted(tint));
    }
    draw_bird(paint, run, travel, between);

    paint.select(Layer::Front, camera);
    particles.draw(paint, between);
    paint.select(Layer::Front, STILL);
    let air_time = if context.reduces_motion() { 0.0 } else { time };
    draw_powers(paint, run, view, air_time);
}

fn draw_pillar(paint: &mut dyn Painter, pillar: &Pillar) {
    const WIDTH: f32 = PILLAR_WIDTH as f32;
    const SHAFT: f32 = 2.0 * WIDTH - 0.1;
    let x = pillar.left as f32 + WIDTH / 2.0;
    let (top, bottom) = (pillar.gap.start as f32, pillar.gap.end as f32);
    // The shafts are laid from the gap outward. What runs past the floor is hidden by the roof.
    for (edge, outward, length) in [(top, -1.0, top), (bottom, 1.0, HEIGHT - bottom)] {
        for count in 0..(length / SHAFT).ceil() as u8 {
            let y = edge + outward * (0.3 + SHAFT * (f32::from(count) + 0.5));
            paint.sprite("shaft", Pose::at(vec2(x, y), WIDTH));
        }
        let pose = Pose::at(vec2(x, edge + outward * 0.75), 3.8);
        paint.sprite("capital", pose.stretched(1.0, outward));
    }
}

fn draw_cat(paint: &mut dyn Painter, cat: &Cat, run: &FlappyRun) {
    let frames = match cat.breed {
        Breed::Tabby => ["tabby-1", "tabby-2"],
        Breed::Siamese => ["siamese-1", "siamese-2"],
        Breed::Tom => ["tom-1", "tom-2"],
    };
    let (at, full_health) = (middle(cat.at), cat.breed.health() as f32);
    let left = cat.health as f32 / full_health;
    // It reddens as it is hurt. A flash for each of twelve hits a second would be too many.
    let tint = (left < 1.0).then_some(rgb(0xff2a3d).faded(if left < 0.5 { 0.4 } else { 0.2 }));
    let frame = frames[(run.ticks() as usize / 30 + cat.at.x as usize) % 2];
    paint.sprite(frame, Pose::at(at, 4.0).tinted(tint));
    let bar = Area::around(at - Vec2::Y * 2.45, vec2(full_health * 0.08 + 1.4, 0.3));
    paint.health_bar(bar, 0.2, left, rgb(0x7dff8a));
}

fn draw_bird(paint: &mut dyn Painter, run: &FlappyRun, travel: f32, between: f32) {
    let world = &run.world;
    let (from, to) = (run.row_before as f32, world.bird.y as f32);
    let row = from + (to - from) * run.progress(between);
    let at = vec2(travel + BIRD_COLUMN as f32, row) + 0.5;
    let (mut sprite, mut pose) = ("bird-2", Pose::at(at, 2.7));
    match run.phase {
        Phase::Ready(left) => {
            sprite = bird_sprite(run.ticks());
            pose.middle.y += 0.25 * (left as f32 * 0.12).sin();
        }
        Phase::Flying => {
            if (to - from).abs() > 1.0 {
                sprite = bird_sprite(run.ticks() * 2);
            }
            if world.has(Power::GravityCollapse) {
                pose.stretch.y = -1.0;
            }
            pose.turn = (to - from) * 0.2;
        }
        Phase::Falling(since) => {
            let time = (since as f32 + between - 5.0).max(0.0);
            sprite = "bird-hurt";
            pose.middle += vec2(-0.07, 0.014 * time - 0.3) * time;
            pose.turn = time * -0.15;
        }
    }
    let shows = |&power: &Power| world.has(power) && world.crash.is_none();
    for (ring, power) in Power::ALL.into_iter().filter(shows).enumerate() {
        // The ring closes on the bird as the power runs out.
        let left = world.steps_left(power) as f32 / power.steps() as f32;
        paint.ring(at, 1.4 + left + ring as f32 * 0.25, 0.18, glow(power));
    }
    paint.sprite(sprite, pose);
}

/// What Slow and Gravity collapse do to the air.
fn draw_powers(paint: &mut dyn Painter, run: &FlappyRun, view: Area, time: f32) {
    if run.world.has(Power::Slow) {
        paint.rectangle(view, glow(Power::Slow).faded(0.16));
    }
    if run.world.has(Power::GravityCollapse) {
        paint.rectangle(view, glow(Power::GravityCollapse).faded(0.14));
        for streak in (0..16_u8).map(f32::from) {
            let y = (streak * 7.3 - time * 0.4).rem_euclid(HEIGHT + 3.0) - 3.0;
            let top = vec2(streak * 4.1 + 1.0, y);
            paint.rectangle(Area::new(top, vec2(0.14, 3.0)), Colour::WHITE.faded(0.45));
        }
    }
}
