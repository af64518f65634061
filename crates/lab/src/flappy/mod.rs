//! Flappy Attack.

mod pages;
mod scene;
mod sounds;
mod words;

use glam::Vec2;
use teratrias_arcade::flappy::{COLUMNS, FlappyRun, Power};
use teratrias_arcade::{Button, ButtonRun, Buttons, Pad, Run, Score, Ticks};
use teratrias_intercom::HIGH_SCORE;

use crate::shell::{Area, Binding, Cabinet, Command, Desk, Layers, Node, Pointer, Sparks};

/// An upright phone shows this many columns, so that the bird is not a dot.
const FEWEST_COLUMNS: f32 = 32.0;

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Help,
    Start,
}

enum Screen {
    Start,
    Help,
    Playing(Round),
    Result(Round),
}

struct Round {
    flight: FlappyRun,
    /// The high score when it began.
    to_beat: Score,
}

impl Round {
    /// A tie is no win.
    fn is_won(&self) -> bool {
        self.flight.score() > self.to_beat
    }
}

pub struct Flappy {
    screen: Screen,
    sparks: Sparks,
    /// Ticks since the game was opened, for what moves on every screen.
    clock: Ticks,
    /// Pressing the field lifts and fires.
    is_pressed: bool,
    was_tapped: bool,
}

impl Flappy {
    fn round(&self) -> Option<&Round> {
        match &self.screen {
            Screen::Playing(round) | Screen::Result(round) => Some(round),
            Screen::Start | Screen::Help => None,
        }
    }

    fn finish(&mut self, desk: &mut Desk) {
        if let Screen::Playing(round) = std::mem::replace(&mut self.screen, Screen::Start) {
            desk.speaker.stop_music();
            desk.speaker.play(if round.is_won() {
                sounds::WIN
            } else {
                sounds::FAIL
            });
            self.screen = Screen::Result(round);
        }
    }
}

impl Cabinet for Flappy {
    type Action = Action;

    const ART: &str = include_str!("../../../../public/art/lab/flappy.svg");
    const HAS_HIGH_SCORE: bool = true;

    fn open(desk: &mut Desk) -> Self {
        desk.speaker.repeat(sounds::TITLE_TUNE);
        Self {
            screen: Screen::Start,
            sparks: Sparks::default(),
            clock: 0,
            is_pressed: false,
            was_tapped: false,
        }
    }

    fn screen(&self) -> &'static str {
        match self.screen {
            Screen::Start => "start",
            Screen::Help => "help",
            Screen::Playing(_) => Self::PLAYING,
            Screen::Result(_) => "result",
        }
    }

    fn run(&self) -> Option<&dyn Run> {
        Some(&self.round()?.flight)
    }

    fn page(&self, desk: &Desk) -> Vec<Node<Action>> {
        match &self.screen {
            Screen::Start => pages::start(desk, self.clock),
            Screen::Help => pages::help(desk),
            Screen::Playing(round) => pages::cabinet(desk, round),
            Screen::Result(round) => pages::result(desk, round),
        }
    }

    fn key(&self, code: &str) -> Option<Binding<Action>> {
        Some(match (&self.screen, code) {
            (Screen::Playing(_), "Space" | "ArrowUp" | "KeyW") => Binding::Hold(Button::Lift),
            (Screen::Playing(_), "ShiftLeft" | "KeyX") => Binding::Hold(Button::Fire),
            (Screen::Playing(_), "KeyP") => Binding::Press(Command::Pause),
            (Screen::Playing(_), "Escape") => Binding::Press(Command::Abandon),
            (Screen::Help | Screen::Result(_), "Escape") => Binding::game(Action::Start),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Play => desk.speaker.repeat(sounds::FLIGHT_TUNE),
            Action::Start if self.round().is_some() => desk.speaker.repeat(sounds::TITLE_TUNE),
            Action::Start | Action::Help => {}
        }
        self.sparks = Sparks::default();
        self.screen = match action {
            Action::Play => Screen::Playing(Round {
                flight: FlappyRun::new(desk.seed()),
                to_beat: desk.best(HIGH_SCORE),
            }),
            Action::Help => Screen::Help,
            Action::Start => Screen::Start,
        };
    }

    fn point(&mut self, pointer: Pointer, _: &mut Desk) {
        match pointer {
            Pointer::Down(_) => (self.is_pressed, self.was_tapped) = (true, self.is_playing()),
            Pointer::Up | Pointer::Lost => self.is_pressed = false,
            Pointer::Moved(_) => {}
        }
    }

    fn tick(&mut self, mut pad: Pad, desk: &mut Desk) {
        self.clock += u32::from(self.is_playing() || !desk.is_calm());
        self.sparks.tick();
        let Screen::Playing(Round { flight, .. }) = &mut self.screen else {
            return;
        };
        let both = |is_down| {
            Buttons::NONE
                .with(Button::Lift, is_down)
                .with(Button::Fire, is_down)
        };
        pad.pressed = pad.pressed.and(both(std::mem::take(&mut self.was_tapped)));
        pad.held = pad.held.and(pad.pressed).and(both(self.is_pressed));
        flight.step(pad);
        for &event in flight.events() {
            desk.speaker.play(sounds::of(event));
            scene::show(event, flight, &mut self.sparks);
        }
        desk.speaker.set_pitch(if flight.world().has(Power::Slow) {
            0.75
        } else {
            1.0
        });
        if flight.is_over() {
            self.finish(desk);
        }
    }

    fn abandon(&mut self, desk: &mut Desk) {
        self.act(Action::Start, desk);
    }

    fn view(&mut self, room: Vec2) -> Area {
        let columns = scene::HEIGHT * room.x / room.y;
        let columns = if self.is_playing() {
            columns.clamp(FEWEST_COLUMNS, COLUMNS as f32 + 4.0)
        } else {
            columns
        };
        Area::sized(Vec2::new(columns, scene::HEIGHT))
    }

    fn draw(&self, layers: &mut Layers, between: f32, desk: &Desk) {
        match &self.screen {
            Screen::Playing(round) => {
                scene::flight(layers, &round.flight, &self.sparks, between, desk)
            }
            _ => scene::city(layers, self.clock as f32 * 0.08),
        }
    }
}
