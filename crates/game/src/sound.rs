//! What each outcome sounds like.

use teratrias_puzzle::{Event, Status, Terrain, Tool};

use crate::picture::{stride_millis, travel_millis};
use crate::play::Outcome;
use Voice::{Noise, Pure, Soft};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Pure,
    Soft,
    /// Noise through a low-pass filter, whose cut-off is the pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    /// The pitch at the start and at the end.
    pub hertz: (u16, u16),
    pub delay: u32,
    pub millis: u16,
    pub gain: f32,
}

const fn note(voice: Voice, hertz: (u16, u16), delay: u32, millis: u16, gain: f32) -> Note {
    Note {
        voice,
        hertz,
        delay,
        millis,
        gain,
    }
}

const fn chime(hertz: u16, delay: u32, millis: u16) -> Note {
    note(Soft, (hertz, hertz), delay, millis, 0.32)
}

const STEP: &[Note] = &[note(Soft, (300, 190), 0, 70, 0.24)];
const SLIDE: &[Note] = &[note(Noise, (5200, 1400), 0, 380, 0.16)];
const STUCK: &[Note] = &[
    note(Pure, (260, 80), 30, 200, 0.5),
    note(Pure, (130, 330), 140, 110, 0.25),
];
const TELEPORT: &[Note] = &[
    note(Pure, (300, 1500), 0, 200, 0.25),
    note(Pure, (1500, 500), 110, 240, 0.2),
];
const TAKE: &[Note] = &[chime(587, 0, 90), chime(880, 55, 160)];
const LAY: &[Note] = &[chime(587, 0, 80), chime(392, 55, 140)];
pub const KEY_TURNED: &[Note] = &[
    note(Noise, (6000, 2000), 0, 50, 0.3),
    chime(784, 70, 260),
    chime(1175, 150, 520),
];
const JUMP: &[Note] = &[note(Pure, (190, 760), 0, 300, 0.45)];
const BOOST: &[Note] = &[
    note(Noise, (600, 5000), 0, 420, 0.5),
    note(Soft, (130, 620), 0, 320, 0.25),
];
const BOMB: &[Note] = &[
    note(Noise, (2600, 80), 0, 800, 0.8),
    note(Pure, (130, 36), 0, 550, 0.6),
];
const HOOK: &[Note] = &[note(Soft, (1300, 320), 0, 180, 0.25)];
const FROST: &[Note] = &[
    chime(2093, 0, 260),
    chime(1568, 60, 260),
    chime(2637, 120, 420),
];
const BELT: &[Note] = &[
    note(Soft, (110, 165), 0, 300, 0.3),
    note(Noise, (900, 700), 0, 300, 0.14),
];
const THROW: &[Note] = &[note(Noise, (900, 4200), 0, 200, 0.3)];
const GATES_OPEN: &[Note] = &[
    note(Noise, (2400, 500), 120, 90, 0.35),
    note(Soft, (147, 294), 160, 280, 0.3),
];
const GATES_CLOSE: &[Note] = &[
    note(Soft, (294, 131), 100, 180, 0.3),
    note(Noise, (1600, 120), 260, 160, 0.5),
];
const CRUMBLE: &[Note] = &[note(Noise, (1300, 140), 50, 380, 0.45)];
const RUIN: &[Note] = &[chime(311, 300, 300), note(Soft, (233, 196), 480, 700, 0.35)];
const WIN: &[Note] = &[
    chime(523, 420, 260),
    chime(659, 520, 260),
    chime(784, 620, 260),
    chime(1047, 740, 1000),
    chime(659, 740, 1000),
];
const BUMP: &[Note] = &[note(Soft, (150, 95), 0, 130, 0.4)];
const UNDO: &[Note] = &[note(Pure, (520, 350), 0, 90, 0.2)];
const RESTART: &[Note] = &[note(Pure, (800, 200), 0, 300, 0.25)];
const AIM: &[Note] = &[note(Pure, (700, 930), 0, 80, 0.18)];
pub const TICK: &[Note] = &[chime(1319, 0, 70)];
pub const TIME_UP: &[Note] = &[
    chime(659, 0, 240),
    chime(523, 180, 240),
    chime(392, 360, 700),
];

/// White noise from a linear congruential generator.
pub fn noise(length: usize) -> Vec<f32> {
    let next = |seed: &i32| Some(seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    let samples = std::iter::successors(Some(1), next).take(length);
    samples.map(|seed| seed as f32 / i32::MAX as f32).collect()
}

pub fn notes(outcome: &Outcome, status: Status) -> Vec<Note> {
    let sound = match outcome {
        Outcome::Acted { events, .. } => return of_events(events, status),
        Outcome::Walked { events, .. } => return footsteps(events.len()),
        Outcome::Refused { .. }
        | Outcome::NoWalk(_)
        | Outcome::NothingToUndo
        | Outcome::NothingToRedo => BUMP,
        Outcome::Undone { .. } | Outcome::AimDropped => UNDO,
        Outcome::Restarted => RESTART,
        Outcome::AimTaken | Outcome::WalkPreviewed { .. } => AIM,
    };
    sound.to_vec()
}

/// As many as can be told apart in the time that a walk takes.
fn footsteps(steps: usize) -> Vec<Note> {
    let (millis, pace) = (stride_millis(steps) * steps as u32, stride_millis(1));
    let footstep = |step| Note {
        delay: step * pace,
        ..STEP[0]
    };
    (0..millis / pace).map(footstep).collect()
}

/// Each kind of thing sounds once, when the subject gets there.
fn of_events(events: &[Event], status: Status) -> Vec<Note> {
    let (mut heard, mut notes, mut steps) = (Vec::new(), Vec::new(), 0);
    for event in events {
        let sound = match *event {
            Event::Stepped { .. } if steps == 0 => STEP,
            Event::Stepped { .. } => SLIDE,
            Event::Teleported { .. } => TELEPORT,
            Event::Conveyed => BELT,
            Event::Stuck => STUCK,
            Event::Threw => THROW,
            Event::GatesMoved { are_open: true } => GATES_OPEN,
            Event::GatesMoved { are_open: false } => GATES_CLOSE,
            Event::Took { .. } => TAKE,
            Event::Laid { .. } => LAY,
            Event::KeyTurned { .. } => KEY_TURNED,
            Event::ToolUsed { tool, .. } => match tool {
                Tool::Jump => JUMP,
                Tool::Boost => BOOST,
                Tool::Bomb => BOMB,
                Tool::Hook => HOOK,
                Tool::Frost => FROST,
            },
            Event::TerrainChanged {
                to: Terrain::Pit, ..
            } => CRUMBLE,
            Event::Ruined { .. } => RUIN,
            Event::Hopped { .. } | Event::TerrainChanged { .. } | Event::ItemDestroyed { .. } => {
                &[]
            }
        };
        if !heard.contains(&sound) {
            heard.push(sound);
            let wait = travel_millis(steps) / 4 * 3;
            notes.extend(sound.iter().map(|&note| Note {
                delay: note.delay + wait,
                ..note
            }));
        }
        steps += usize::from(matches!(event, Event::Stepped { .. }));
    }
    if status == Status::Won {
        notes.extend(WIN);
    }
    notes
}
