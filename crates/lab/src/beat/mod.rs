//! Beat Runner.

mod calibration;
mod pages;
mod scene;
mod shelf;
mod show;
mod sounds;
mod things;
mod words;

use glam::Vec2;
use teratrias_arcade::beat::FIELD;
use teratrias_arcade::{Button, Pad, Run, Ticks};

use self::calibration::Calibration;
use self::shelf::Shelf;
use self::show::Show;
use crate::shell::{Area, Binding, Cabinet, Command, Desk, Dial, Layers, Node, Pointer, Upload};

/// How strongly events shake, zoom, turn and fade the screen.
const STAGECRAFT: Dial = Dial::percent("screen-effects", words::SCREEN_EFFECTS, 100);

/// How much later the music is heard than the browser says.
const OFFSET: Dial = Dial {
    name: "offset",
    label: words::OFFSET,
    least: -250,
    most: 250,
    usual: 0,
    unit: " ms",
};

#[derive(Clone)]
pub enum Action {
    /// Selects the song at this place in the list, or plays it if it is selected.
    Choose(usize),
    /// Selects the song this far from the selected one.
    Browse(isize),
    Play,
    Load(Vec<Upload>),
    Options,
    Calibrate,
    Songs,
}

enum Screen {
    Songs,
    Options,
    Calibration(Calibration),
    /// In play, or over.
    Show(Box<Show>),
}

pub struct BeatRunner {
    screen: Screen,
    shelf: Shelf,
    clock: Ticks,
}

impl Cabinet for BeatRunner {
    type Action = Action;

    const ART: &str = include_str!("../../../../public/art/lab/beat.svg");
    const DIALS: &[Dial] = &[
        Dial::MUSIC,
        Dial::EFFECTS,
        Dial::RESOLUTION,
        STAGECRAFT,
        OFFSET,
    ];

    fn open(_: &mut Desk) -> Self {
        Self {
            screen: Screen::Songs,
            shelf: Shelf::new(),
            clock: 0,
        }
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Songs => "songs",
            Screen::Options => "options",
            Screen::Calibration(_) => "calibration",
            Screen::Show(show) if show.performance.is_over() => "result",
            Screen::Show(_) => Self::PLAYING,
        }
    }

    fn run(&self) -> Option<&dyn Run> {
        let Screen::Show(show) = &self.screen else {
            return None;
        };
        Some(&show.performance)
    }

    fn page(&self, desk: &Desk) -> Vec<Node<Action>> {
        match &self.screen {
            Screen::Songs => pages::songs(desk, &self.shelf),
            Screen::Options => pages::options(desk),
            Screen::Calibration(calibration) => pages::calibration(desk, calibration),
            Screen::Show(show) if show.performance.is_over() => pages::result(desk, show),
            Screen::Show(show) => pages::readings(desk, &show.performance),
        }
    }

    fn key(&self, code: &str) -> Option<Binding<Action>> {
        Some(match (&self.screen, code) {
            (_, "Space" | "ArrowUp" | "KeyW" | "KeyZ") if self.is_playing() => {
                Binding::Hold(Button::Lift)
            }
            (_, "Escape" | "KeyP") if self.is_playing() => Binding::Press(Command::Pause),
            _ if self.is_playing() => Binding::arrow(code)?,
            (Screen::Songs, "ArrowUp" | "ArrowLeft") => Binding::game(Action::Browse(-1)),
            (Screen::Songs, "ArrowDown" | "ArrowRight") => Binding::game(Action::Browse(1)),
            (Screen::Calibration(_), "Space") => Binding::Hold(Button::Lift),
            (Screen::Calibration(_), "Escape") => Binding::game(Action::Options),
            (Screen::Options | Screen::Show(_), "Escape") => Binding::game(Action::Songs),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Choose(place) if place == self.shelf.place() => self.act(Action::Play, desk),
            Action::Choose(place) => self.shelf.select(place),
            Action::Browse(way) => self.shelf.browse(way),
            Action::Load(files) => self.shelf.load(&files, desk),
            Action::Play => {
                if let Some(entry) = self.shelf.selected().filter(|_| !self.shelf.is_busy()) {
                    self.screen = Screen::Show(Box::new(Show::begin(entry.clone(), desk)));
                }
            }
            Action::Calibrate => self.screen = Screen::Calibration(Calibration::begin(desk)),
            Action::Options | Action::Songs => {
                if !matches!(self.screen, Screen::Songs | Screen::Options) {
                    desk.speaker.stop_music();
                    self.shelf.browse(0);
                }
                self.screen = if matches!(action, Action::Options) {
                    Screen::Options
                } else {
                    Screen::Songs
                };
            }
        }
    }

    fn point(&mut self, pointer: Pointer, _: &mut Desk) {
        if let Screen::Show(show) = &mut self.screen {
            show.point(pointer);
        }
    }

    fn tick(&mut self, pad: Pad, desk: &mut Desk) {
        self.clock += u32::from(!desk.is_calm());
        match &mut self.screen {
            Screen::Songs | Screen::Options => self.shelf.tick(desk),
            Screen::Calibration(calibration) => calibration.tick(pad, desk),
            Screen::Show(show) => show.tick(pad, desk),
        }
    }

    fn track_start(&self, desk: &Desk) -> Option<f64> {
        let Screen::Show(show) = &self.screen else {
            return None;
        };
        Some(show.entry.track_start() + f64::from(desk.option(OFFSET)) / 1000.0)
    }

    fn abandon(&mut self, desk: &mut Desk) {
        self.act(Action::Songs, desk);
    }

    fn view(&mut self, room: Vec2) -> Area {
        let field = Area::sized(FIELD);
        if self.is_playing() {
            field
        } else {
            field.cropped_to(room)
        }
    }

    fn draw(&self, layers: &mut Layers, between: f32, desk: &Desk) {
        match (&self.screen, self.shelf.selected()) {
            (Screen::Show(show), _) if self.is_playing() => {
                scene::show(layers, show, between, desk)
            }
            (_, Some(entry)) => scene::lobby(layers, &entry.chart, self.clock),
            (_, None) => {}
        }
    }
}
