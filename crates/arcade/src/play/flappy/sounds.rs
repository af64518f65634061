//! The music and effects of Flappy Attack.

use crate::flappy::{Cat, Event, Power};
use crate::play::{Effect, Tune};
use crate::synth::Blip;
use crate::synth::Wave::{Noise, Saw, Sine, Square, Triangle};

pub const TITLE_TUNE: Tune = Tune(include_str!("../../../music/flappy-title.json"));
pub const FLIGHT_TUNE: Tune = Tune(include_str!("../../../music/flappy-flight.json"));

crate::play::sound::effects! {
    pub WIN: Blip::tone(Square, 523.0, 0.14), Blip::tone(Square, 659.0, 0.14).after(0.12), Blip::tone(Square, 784.0, 0.14).after(0.24), Blip::tone(Square, 1047.0, 0.7).after(0.36);
    pub FAIL: Blip::glide(Saw, 311.0, 294.0, 0.3), Blip::glide(Saw, 277.0, 262.0, 0.3).after(0.28), Blip::glide(Saw, 247.0, 175.0, 0.8).after(0.56);
    FLAP: Blip::glide(Noise, 500.0, 1800.0, 0.09).gain(0.45);
    FIRE: Blip::glide(Square, 900.0, 450.0, 0.04).gain(0.06);
    HIT: Blip::glide(Triangle, 420.0, 240.0, 0.07).gain(0.4);
    MEOW: Blip::glide(Saw, 600.0, 1000.0, 0.16).gain(0.2), Blip::glide(Saw, 1000.0, 520.0, 0.3).gain(0.2).after(0.09);
    CHIP: Blip::tone(Noise, 5000.0, 0.025).gain(0.1);
    PASS: Blip::tone(Sine, 988.0, 0.08), Blip::tone(Sine, 1319.0, 0.2).after(0.06);
    SLOW: Blip::glide(Sine, 900.0, 160.0, 0.7).gain(0.5);
    TONIC: Blip::glide(Square, 330.0, 660.0, 0.12), Blip::glide(Square, 494.0, 1320.0, 0.25).after(0.1);
    GRAVITY: Blip::glide(Saw, 90.0, 900.0, 0.45), Blip::glide(Saw, 900.0, 90.0, 0.45).gain(0.2);
    EXPIRED: Blip::tone(Triangle, 660.0, 0.1), Blip::tone(Triangle, 440.0, 0.16).after(0.09);
    CRASH: Blip::glide(Noise, 3000.0, 200.0, 0.45).gain(0.8), Blip::glide(Sine, 160.0, 45.0, 0.3).gain(0.6);
}

pub const fn of(event: Event) -> Effect {
    match event {
        Event::Flapped => FLAP,
        Event::Fired => FIRE,
        Event::Hit(Cat { health: 0, .. }, _) => MEOW,
        Event::Hit(..) => HIT,
        Event::Chipped(_) => CHIP,
        Event::Passed => PASS,
        Event::Took(item) => match item.power {
            Power::Slow => SLOW,
            Power::Tonic => TONIC,
            Power::GravityCollapse => GRAVITY,
        },
        Event::Expired(_) => EXPIRED,
        Event::Crashed(_) => CRASH,
    }
}
