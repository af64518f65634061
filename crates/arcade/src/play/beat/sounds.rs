//! The effects of Beat Runner. They are short and quiet, to leave the song its beat.

use crate::beat::{Contact, Event};
use crate::play::{Effect, Tune};
use crate::synth::Blip;
use crate::synth::Wave::{Noise, Saw, Sine, Triangle};

pub const CLICKS: Tune = Tune(include_str!("../../../music/beat-click.json"));

crate::play::sound::effects! {
    pub CLEARED: Blip::glide(Noise, 800.0, 9000.0, 0.9).gain(0.2), Blip::tone(Sine, 1760.0, 0.8).gain(0.15).after(0.1);
    pub FAILED: Blip::glide(Saw, 440.0, 30.0, 1.0).gain(0.35);
    JUMP: Blip::glide(Triangle, 330.0, 620.0, 0.07).gain(0.14);
    AIR_JUMP: Blip::glide(Triangle, 520.0, 990.0, 0.08).gain(0.14);
    LAND: Blip::tone(Noise, 700.0, 0.04).gain(0.2);
    HURT: Blip::glide(Saw, 300.0, 70.0, 0.25).gain(0.4), Blip::glide(Noise, 5000.0, 500.0, 0.2).gain(0.5);
    HEAL: Blip::glide(Sine, 660.0, 1320.0, 0.3);
    GEM: Blip::glide(Sine, 1800.0, 2700.0, 0.09).gain(0.18);
    BOUNCE: Blip::glide(Sine, 140.0, 760.0, 0.2).gain(0.4);
}

pub const fn of(event: Event) -> Effect {
    match event {
        Event::Jumped => JUMP,
        Event::JumpedAgain => AIR_JUMP,
        Event::Touched(Contact::Hurt, _) => HURT,
        Event::Touched(Contact::Heal, _) => HEAL,
        Event::Touched(Contact::Score, _) => GEM,
        Event::Touched(Contact::Bounce, _) => BOUNCE,
        Event::Landed | Event::Touched(..) => LAND,
    }
}
