//! The music and effects of Dolphin Shooter.

use crate::dolphin::{Event, Species};
use crate::play::{Effect, Tune};
use crate::synth::Blip;
use crate::synth::Wave::{Noise, Saw, Sine, Triangle};

pub const MENU_TUNE: Tune = Tune(include_str!("../../../music/dolphin-menu.json"));
pub const DIVE_TUNE: Tune = Tune(include_str!("../../../music/dolphin-dive.json"));

crate::play::sound::effects! {
    pub WHISTLE: Blip::glide(Sine, 1400.0, 2600.0, 0.12).gain(0.15), Blip::glide(Sine, 2600.0, 1700.0, 0.16).gain(0.15).after(0.1);
    pub OVER: Blip::tone(Triangle, 440.0, 0.4), Blip::tone(Triangle, 349.0, 0.4).after(0.25), Blip::tone(Triangle, 294.0, 1.2).after(0.5);
    WAVE: Blip::glide(Noise, 300.0, 2200.0, 0.9).gain(0.35), Blip::tone(Sine, 587.0, 0.5).gain(0.2);
    FIRE: Blip::glide(Sine, 380.0, 950.0, 0.06).gain(0.14);
    HIT: Blip::glide(Triangle, 300.0, 190.0, 0.05).gain(0.25);
    POP: Blip::glide(Sine, 650.0, 1700.0, 0.09).gain(0.35), Blip::tone(Noise, 3000.0, 0.05).gain(0.2);
    BOOM: Blip::glide(Noise, 1800.0, 100.0, 1.1).gain(0.9), Blip::glide(Sine, 140.0, 35.0, 0.8).gain(0.6);
    BONUS: Blip::tone(Sine, 880.0, 0.12), Blip::tone(Sine, 1175.0, 0.12).after(0.08), Blip::tone(Sine, 1760.0, 0.3).after(0.16);
    HURT: Blip::glide(Saw, 420.0, 90.0, 0.35).gain(0.4), Blip::glide(Noise, 1500.0, 300.0, 0.3).gain(0.5);
    HEALED: Blip::glide(Triangle, 523.0, 1047.0, 0.5).after(0.3);
}

pub const fn of(event: Event) -> Effect {
    match event {
        Event::Wave => WAVE,
        Event::Fired => FIRE,
        Event::Hit(_) => HIT,
        Event::Caught(Species::Angler, ..) => BOOM,
        Event::Caught(..) => POP,
        Event::Multiplier(_) => BONUS,
        Event::Hurt => HURT,
        Event::Healed => HEALED,
    }
}
