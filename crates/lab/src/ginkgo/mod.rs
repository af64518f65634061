//! Ginkgo Defense.

mod battle;
mod ground;
mod pages;
mod scene;
mod shop;
mod sounds;
mod words;

use glam::{IVec2, Vec2};
use teratrias_arcade::ginkgo::{LARGEST_FILE, Level, Map, Rules, TowerKind};
use teratrias_arcade::{Pad, Run, Ticks};

use self::battle::{Battle, Move};
use crate::shell::{
    Area, Binding, Cabinet, Command, Desk, Layers, Node, Pointer, Upload, words as shared,
};

#[derive(Clone)]
pub enum Action {
    Begin(Site),
    Load(Vec<Upload>),
    Help,
    Menu,
    Make(Move),
}

/// Where a battle is fought.
#[derive(Clone)]
pub enum Site {
    Level(Level),
    /// A player's map, with the name of its file.
    Custom(String, Map),
}

impl Site {
    fn rules(&self) -> Rules {
        match self {
            Self::Level(level) => level.rules(),
            Self::Custom(..) => Rules::CUSTOM,
        }
    }

    /// The level whose scenery and music it has.
    const fn setting(&self) -> Level {
        match self {
            Self::Level(level) => *level,
            Self::Custom(..) => Level::Second,
        }
    }
}

/// The name of a level's stars in the save.
const fn record_name(level: Level) -> &'static str {
    ["level-1", "level-2", "level-3"][level as usize]
}

enum Screen {
    Menu,
    Help,
    /// In play, or over.
    Battle(Box<Battle>),
}

pub struct Ginkgo {
    screen: Screen,
    /// The map that was loaded last, and why a later one was not.
    custom: Option<Site>,
    trouble: Option<String>,
    clock: Ticks,
}

impl Ginkgo {
    fn load(&mut self, file: &Upload, desk: &mut Desk) {
        match file
            .bytes(LARGEST_FILE + 1)
            .map(|bytes| Map::read(&String::from_utf8_lossy(&bytes)))
        {
            Some(Ok(map)) => {
                let site = Site::Custom(file.name.clone(), map);
                self.custom = Some(site.clone());
                self.act(Action::Begin(site), desk);
            }
            Some(Err(error)) => {
                let cause = words::map_fault(desk, error.fault);
                self.trouble = Some(desk.fill(
                    shared::AT_PLACE,
                    &[&file.name, &error.line, &error.column, &cause],
                ));
            }
            None => self.trouble = Some(desk.fill(shared::UNREADABLE, &[&file.name])),
        }
    }
}

impl Cabinet for Ginkgo {
    type Action = Action;

    const ART: &str = include_str!("../../../../public/art/lab/ginkgo.svg");

    fn open(desk: &mut Desk) -> Self {
        desk.speaker.repeat(sounds::MENU_TUNE);
        Self {
            screen: Screen::Menu,
            custom: None,
            trouble: None,
            clock: 0,
        }
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Menu => "menu",
            Screen::Help => "help",
            Screen::Battle(battle) if battle.defence.is_over() => "result",
            Screen::Battle(_) => Self::PLAYING,
        }
    }

    fn run(&self) -> Option<&dyn Run> {
        let Screen::Battle(battle) = &self.screen else {
            return None;
        };
        Some(&battle.defence)
    }

    fn page(&self, desk: &Desk) -> Vec<Node<Action>> {
        match &self.screen {
            Screen::Menu => pages::menu(desk, self.custom.as_ref(), self.trouble.as_deref()),
            Screen::Help => pages::help(desk),
            Screen::Battle(battle) if battle.defence.is_over() => pages::result(desk, battle),
            Screen::Battle(battle) => shop::shop(desk, battle),
        }
    }

    fn key(&self, code: &str) -> Option<Binding<Action>> {
        let battle = match &self.screen {
            Screen::Battle(battle) if self.is_playing() => battle,
            _ => {
                return (code == "Escape" && self.screen() != "menu")
                    .then_some(Binding::game(Action::Menu));
            }
        };
        let guard = |index: usize| Move::Choose(TowerKind::ALL[index]);
        Some(Binding::game(Action::Make(match code {
            "ArrowLeft" | "KeyA" => Move::Cursor(IVec2::NEG_X),
            "ArrowRight" | "KeyD" => Move::Cursor(IVec2::X),
            "ArrowUp" | "KeyW" => Move::Cursor(IVec2::NEG_Y),
            "ArrowDown" | "KeyS" => Move::Cursor(IVec2::Y),
            "Digit1" | "Numpad1" => guard(0),
            "Digit2" | "Numpad2" => guard(1),
            "Digit3" | "Numpad3" => guard(2),
            "Digit4" | "Numpad4" => guard(3),
            "Enter" | "NumpadEnter" | "Space" => Move::Confirm,
            "KeyU" => Move::Upgrade,
            "KeyX" | "Delete" => Move::Sell,
            "KeyN" => Move::CallWave,
            "KeyF" => Move::SwitchSpeed,
            "Escape" if battle.has_choice() => Move::Cancel,
            "Escape" | "KeyP" => return Some(Binding::Press(Command::Pause)),
            _ => return None,
        })))
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        self.trouble = None;
        match (action, &mut self.screen) {
            (Action::Make(made), Screen::Battle(battle)) => battle.make(made, desk),
            (Action::Make(_), _) => {}
            (Action::Load(files), _) => files
                .first()
                .into_iter()
                .for_each(|file| self.load(file, desk)),
            (Action::Help, _) => self.screen = Screen::Help,
            (Action::Menu, Screen::Help) => self.screen = Screen::Menu,
            (Action::Menu, _) => self.abandon(desk),
            (Action::Begin(site), _) => {
                desk.speaker.repeat(sounds::tune(site.setting()));
                self.screen = Battle::new(site)
                    .map_or(Screen::Menu, |battle| Screen::Battle(Box::new(battle)));
            }
        }
    }

    fn point(&mut self, pointer: Pointer, desk: &mut Desk) {
        if let Screen::Battle(battle) = &mut self.screen {
            battle.point(pointer, desk);
        }
    }

    fn tick(&mut self, _: Pad, desk: &mut Desk) {
        self.clock += u32::from(!desk.is_calm());
        if let Screen::Battle(battle) = &mut self.screen {
            battle.tick(desk);
        }
    }

    fn abandon(&mut self, desk: &mut Desk) {
        desk.speaker.repeat(sounds::MENU_TUNE);
        self.screen = Screen::Menu;
    }

    fn view(&mut self, room: Vec2) -> Area {
        match &mut self.screen {
            Screen::Battle(battle) if !battle.defence.is_over() => battle.lay_out(room),
            _ => Area::sized(scene::CAMPUS).cropped_to(room),
        }
    }

    fn draw(&self, layers: &mut Layers, between: f32, desk: &Desk) {
        match &self.screen {
            Screen::Battle(battle) if self.is_playing() => {
                scene::battle(layers, battle, between, desk)
            }
            _ => scene::campus(layers, self.clock as f32),
        }
    }
}
