//! The music and effects of Ginkgo Defense.

use crate::ginkgo::{Event, LeafKind, Level, Order};
use crate::play::{Effect, Tune};
use crate::synth::Blip;
use crate::synth::Wave::{Noise, Saw, Sine, Square, Triangle};

pub const MENU_TUNE: Tune = Tune(include_str!("../../../music/ginkgo-menu.json"));

pub const fn tune(level: Level) -> Tune {
    Tune(match level {
        Level::First => include_str!("../../../music/ginkgo-1.json"),
        Level::Second => include_str!("../../../music/ginkgo-2.json"),
        Level::Third => include_str!("../../../music/ginkgo-3.json"),
    })
}

crate::play::sound::effects! {
    pub WIN: Blip::tone(Triangle, 587.0, 0.2), Blip::tone(Triangle, 659.0, 0.2).after(0.15), Blip::tone(Triangle, 784.0, 0.2).after(0.3), Blip::tone(Triangle, 1175.0, 1.0).after(0.45);
    pub LOSS: Blip::glide(Triangle, 392.0, 370.0, 0.5), Blip::glide(Triangle, 294.0, 196.0, 1.2).after(0.4);
    pub REFUSED: Blip::tone(Square, 140.0, 0.08).gain(0.2), Blip::tone(Square, 120.0, 0.12).gain(0.2).after(0.1);
    BUILD: Blip::glide(Sine, 220.0, 90.0, 0.14).gain(0.6), Blip::tone(Triangle, 784.0, 0.15).after(0.08);
    UPGRADE: Blip::tone(Triangle, 659.0, 0.1), Blip::tone(Triangle, 880.0, 0.1).after(0.07), Blip::tone(Triangle, 1319.0, 0.3).after(0.14);
    SELL: Blip::tone(Sine, 1568.0, 0.08), Blip::tone(Sine, 1175.0, 0.25).after(0.07);
    GONG: Blip::tone(Sine, 147.0, 1.6).gain(0.5), Blip::tone(Sine, 405.0, 1.0).gain(0.15), Blip::tone(Sine, 226.0, 1.3).gain(0.2);
    INK: Blip::glide(Triangle, 900.0, 600.0, 0.04).gain(0.08);
    RAY: Blip::glide(Saw, 1500.0, 200.0, 0.18).gain(0.13);
    BROOM: Blip::glide(Noise, 1200.0, 5000.0, 0.13).gain(0.2);
    ICE: Blip::tone(Sine, 2349.0, 0.08).gain(0.06), Blip::tone(Sine, 2794.0, 0.1).gain(0.05).after(0.04);
    RUSTLE: Blip::glide(Noise, 6000.0, 2000.0, 0.07).gain(0.2), Blip::tone(Sine, 1319.0, 0.1).gain(0.1).after(0.03);
    SQUASH: Blip::glide(Noise, 900.0, 150.0, 0.4).gain(0.9), Blip::glide(Sine, 200.0, 60.0, 0.3).gain(0.5);
    ESCAPE: Blip::glide(Saw, 330.0, 165.0, 0.3).gain(0.3);
}

pub const fn of(event: Event) -> Effect {
    match event {
        Event::Wave => GONG,
        Event::Beam(kind, ..) => [INK, RAY, BROOM, ICE][kind as usize],
        Event::Destroyed(LeafKind::Nut, _) => SQUASH,
        Event::Destroyed(..) => RUSTLE,
        Event::Escaped => ESCAPE,
    }
}

pub const fn of_order(order: Order) -> Effect {
    match order {
        Order::Build(..) => BUILD,
        Order::Upgrade(_) => UPGRADE,
        Order::Sell(_) => SELL,
        Order::CallWave => Effect::CLICK,
    }
}
