//! What a game tells the shell.

use glam::Vec2;
use teratrias_arcade::{Button, Pad, Run};

use super::{Area, Desk, Dial, Layers, Node};

/// One game: its screens, pictures and sounds. It never touches the browser.
pub trait Cabinet: Sized + 'static {
    /// What its own buttons and keys do.
    type Action: Clone;

    /// Its sprites, as the `symbol`s of one SVG file.
    const ART: &str;

    /// The shell then keeps the best score of any run.
    const HAS_HIGH_SCORE: bool = false;

    /// What its settings offer.
    const DIALS: &[Dial] = &[Dial::MUSIC, Dial::EFFECTS];

    fn open(desk: &mut Desk) -> Self;

    /// The name in `data-screen`. While it is [`Self::PLAYING`], the game can be paused.
    fn screen(&self) -> &'static str;

    /// The run in play, or the one whose result is showing.
    fn run(&self) -> Option<&dyn Run>;

    /// What lies around and over the field. It is asked for in every frame, and only changes reach the page.
    fn page(&self, desk: &Desk) -> Vec<Node<Self::Action>>;

    /// What the key at this place on the keyboard does just now.
    fn key(&self, code: &str) -> Option<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, desk: &mut Desk);

    /// The mouse or a finger on the field.
    fn point(&mut self, _pointer: Pointer, _desk: &mut Desk) {}

    /// Runs sixty times a second on every screen, unless a pause or the settings are open.
    fn tick(&mut self, pad: Pad, desk: &mut Desk);

    /// Where a run follows the audio clock, the seconds into its track at which it began.
    fn track_start(&self, _desk: &Desk) -> Option<f64> {
        None
    }

    /// Ends the run, and goes to the game's menu.
    fn abandon(&mut self, desk: &mut Desk);

    /// The part of its world to show, where the field has `room` pixels.
    fn view(&mut self, room: Vec2) -> Area;

    /// Draws the moment that is `between` the last two ticks, from 0 to 1.
    fn draw(&self, layers: &mut Layers, between: f32, desk: &Desk);

    fn is_playing(&self) -> bool {
        self.screen() == Self::PLAYING
    }

    /// The screen of a run.
    const PLAYING: &str = "playing";
}

/// What a key is for.
pub enum Binding<A> {
    /// The button is down for as long as the key is.
    Hold(Button),
    Press(Command<A>),
}

impl<A> Binding<A> {
    pub const fn game(action: A) -> Self {
        Self::Press(Command::Game(action))
    }

    /// The arrow keys, and W, A, S and D.
    pub fn arrow(code: &str) -> Option<Self> {
        Some(Self::Hold(match code {
            "ArrowLeft" | "KeyA" => Button::Left,
            "ArrowRight" | "KeyD" => Button::Right,
            "ArrowUp" | "KeyW" => Button::Up,
            "ArrowDown" | "KeyS" => Button::Down,
            _ => return None,
        }))
    }
}

/// What a key or a control asks for.
#[derive(Clone)]
pub enum Command<A> {
    Game(A),
    Pause,
    Settings,
    /// Closes the settings, or else the pause.
    Back,
    Abandon,
    Set(Dial, i32),
    Mute(bool),
}

/// What the mouse or a finger did, at a place in the game's world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down(Vec2),
    Moved(Vec2),
    Up,
    /// It was let go off the field, or the browser took it away.
    Lost,
}
