//! Dolphin Shooter.

mod mosaic;
mod pages;
mod pet;
mod scene;
mod sounds;
mod words;

use glam::Vec2;
use teratrias_arcade::dolphin::{DolphinRun, FIELD};
use teratrias_arcade::{Button, ButtonRun, Buttons, Pad, Run, Score, Ticks, ticks};
use teratrias_intercom::HIGH_SCORE;

use self::mosaic::Mosaic;
use self::pet::Pet;
use crate::shell::{Area, Binding, Cabinet, Command, Desk, Effect, Layers, Node, Pointer, Sparks};

#[derive(Clone, Copy)]
pub enum Action {
    Plunge,
    Start,
    AskToQuit(bool),
    Exit,
}

enum Screen {
    Intro,
    Loading(Mosaic),
    Menu { asks_to_quit: bool },
    Playing(Round),
    Over(Round),
}

struct Round {
    dive: DolphinRun,
    /// The high score when it began.
    to_beat: Score,
    /// The tick until which the wave's number shows.
    banner_until: Ticks,
}

pub struct DolphinShooter {
    screen: Screen,
    /// The dolphin of the menu.
    pet: Pet,
    sparks: Sparks,
    /// Ticks for which the sea has moved.
    clock: Ticks,
    /// Where the mouse or a finger is pressing the field.
    lure: Option<Vec2>,
}

impl DolphinShooter {
    fn round(&self) -> Option<&Round> {
        match &self.screen {
            Screen::Playing(round) | Screen::Over(round) => Some(round),
            _ => None,
        }
    }

    fn show_menu(&mut self, desk: &mut Desk) {
        desk.speaker.repeat(sounds::MENU_TUNE);
        (self.screen, self.sparks) = (
            Screen::Menu {
                asks_to_quit: false,
            },
            Sparks::default(),
        );
    }

    fn dive(&mut self, mut pad: Pad, desk: &mut Desk) {
        let Screen::Playing(Round {
            dive, banner_until, ..
        }) = &mut self.screen
        else {
            return;
        };
        if let Some(lure) = self.lure {
            let way = if pad.held.arrows() == Vec2::ZERO {
                dive.dolphin().way_to(lure)
            } else {
                Buttons::NONE
            };
            pad.held = pad.held.and(way).with(Button::Fire, true);
        }
        let wave = dive.wave();
        dive.step(pad);
        desk.speaker.set_pitch(dive.pitch());
        if dive.wave() > wave {
            *banner_until = dive.ticks() + ticks(1.8);
        }
        for &event in dive.events() {
            desk.speaker.play(sounds::of(event));
            scene::show(event, dive, &mut self.sparks);
        }
        if dive.is_over() {
            desk.speaker.stop_music();
            desk.speaker.play(sounds::OVER);
            if let Screen::Playing(round) = std::mem::replace(&mut self.screen, Screen::Intro) {
                self.screen = Screen::Over(round);
            }
        }
    }
}

impl Cabinet for DolphinShooter {
    type Action = Action;

    const ART: &str = include_str!("../../../../public/art/lab/dolphin.svg");
    const HAS_HIGH_SCORE: bool = true;

    fn open(_: &mut Desk) -> Self {
        Self {
            screen: Screen::Intro,
            pet: Pet::default(),
            sparks: Sparks::default(),
            clock: 0,
            lure: None,
        }
    }

    fn screen(&self) -> &'static str {
        match self.screen {
            Screen::Intro => "intro",
            Screen::Loading(_) => "loading",
            Screen::Menu { .. } => "menu",
            Screen::Playing(_) => Self::PLAYING,
            Screen::Over(_) => "result",
        }
    }

    fn run(&self) -> Option<&dyn Run> {
        Some(&self.round()?.dive)
    }

    fn page(&self, desk: &Desk) -> Vec<Node<Action>> {
        match &self.screen {
            Screen::Intro => pages::intro(desk),
            Screen::Loading(_) => pages::loading(desk),
            Screen::Menu { asks_to_quit } => pages::menu(desk, *asks_to_quit),
            Screen::Playing(round) => pages::readings(desk, round),
            Screen::Over(round) => pages::over(desk, round),
        }
    }

    fn key(&self, code: &str) -> Option<Binding<Action>> {
        Some(match (&self.screen, code) {
            (Screen::Playing(_), "Space") => Binding::Hold(Button::Fire),
            (Screen::Playing(_), "Escape" | "KeyP") => Binding::Press(Command::Pause),
            (Screen::Playing(_), _) => Binding::arrow(code)?,
            (Screen::Menu { asks_to_quit }, "Escape") => {
                Binding::game(Action::AskToQuit(!asks_to_quit))
            }
            (Screen::Over(_), "Escape") => Binding::game(Action::Exit),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Plunge => self.screen = Screen::Loading(Mosaic::new(desk.seed())),
            Action::AskToQuit(asks_to_quit) => self.screen = Screen::Menu { asks_to_quit },
            Action::Exit => self.show_menu(desk),
            Action::Start => {
                let dive = DolphinRun::new(desk.seed());
                desk.speaker.repeat(sounds::DIVE_TUNE);
                desk.speaker.set_pitch(dive.pitch());
                self.sparks = Sparks::default();
                self.screen = Screen::Playing(Round {
                    dive,
                    to_beat: desk.best(HIGH_SCORE),
                    banner_until: 0,
                });
            }
        }
    }

    fn point(&mut self, pointer: Pointer, desk: &mut Desk) {
        match (pointer, &self.screen) {
            (Pointer::Up, Screen::Intro) => {
                desk.speaker.play(Effect::CLICK);
                self.act(Action::Plunge, desk);
            }
            (Pointer::Down(place), Screen::Menu { .. }) => {
                self.pet.call(place);
                self.sparks.ring(place, 70.0, scene::FOAM);
                desk.speaker.play(sounds::WHISTLE);
            }
            (Pointer::Down(place), Screen::Playing(_)) => self.lure = Some(place),
            (Pointer::Moved(place), _) => self.lure = self.lure.and(Some(place)),
            _ => self.lure = None,
        }
    }

    fn tick(&mut self, pad: Pad, desk: &mut Desk) {
        self.clock += u32::from(self.is_playing() || !desk.is_calm());
        self.sparks.tick();
        match &mut self.screen {
            Screen::Playing(_) => self.dive(pad, desk),
            Screen::Loading(mosaic) => {
                if mosaic.tick() {
                    self.show_menu(desk);
                }
            }
            _ => self.pet.tick(),
        }
    }

    fn abandon(&mut self, desk: &mut Desk) {
        self.show_menu(desk);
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
        let is_still = desk.is_calm() && !self.is_playing();
        let time = self.clock as f32 + if is_still { 0.0 } else { between };
        scene::sea(layers, time);
        match &self.screen {
            Screen::Playing(round) => scene::dive(
                layers,
                &round.dive,
                self.lure,
                self.sparks.camera(desk),
                between,
            ),
            Screen::Over(_) => {}
            _ => self.pet.draw(&mut layers.play(), time, between),
        }
        self.sparks.draw(&mut layers.front(), between);
        if let Screen::Loading(mosaic) = &self.screen {
            mosaic.draw(layers, desk);
        }
    }
}
