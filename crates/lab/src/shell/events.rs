//! From the browser's events to a [`Machine`]. Dropping what [`launch`] returns ends every one of them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use glam::Vec2;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::{AnimationFrame, request_animation_frame};
use teratrias_arcade::{Button, Buttons};
use teratrias_intercom::{Briefing, Experiment};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::dialogs::Overlay;
use super::hands::{Hands, Holder};
use super::machine::Machine;
use super::node::Handler;
use super::{Binding, Cabinet, Command, Effect, Pointer, Upload, document};

/// Within this share of a stick's width from its middle, a finger holds no arrow.
const STICK_SLACK: f32 = 0.09;

/// An experiment that is showing.
pub trait Running {
    fn experiment(&self) -> Experiment;

    fn brief(&self, briefing: Briefing);
}

struct Wired<C: Cabinet> {
    machine: RefCell<Machine<C>>,
    frame: RefCell<Option<AnimationFrame>>,
    _listeners: Vec<EventListener>,
}

impl<C: Cabinet> Running for Rc<Wired<C>> {
    fn experiment(&self) -> Experiment {
        self.machine.borrow().desk.experiment()
    }

    fn brief(&self, briefing: Briefing) {
        self.machine.borrow_mut().desk.brief(briefing);
    }
}

type Listener<C> = fn(&mut Machine<C>, &Event);

pub fn launch<C: Cabinet>(briefing: Briefing) -> Option<Box<dyn Running>> {
    let listeners: [(&str, Listener<C>); _] = [
        ("keydown", Machine::key_down),
        ("keyup", Machine::key_up),
        ("pointerdown", Machine::pointer_down),
        ("pointermove", Machine::pointer_moved),
        ("pointerup", Machine::pointer_up),
        ("pointercancel", Machine::pointer_up),
        ("click", Machine::click),
        ("input", Machine::input),
        ("cancel", Machine::cancel),
        ("contextmenu", Machine::long_press),
        ("blur", Machine::blur),
        ("visibilitychange", Machine::visibility),
    ];
    let (window, machine) = (web_sys::window()?, Machine::<C>::open(briefing)?);
    let wired = Rc::new_cyclic(|wired: &Weak<Wired<C>>| {
        let listen = |(name, listener): (&'static str, Listener<C>)| {
            // A dialog's `cancel` does not bubble. Nor does an element's `blur`, which is not wanted.
            let phase = if name == "blur" {
                EventListenerPhase::Bubble
            } else {
                EventListenerPhase::Capture
            };
            let options = EventListenerOptions {
                phase,
                passive: false,
            };
            let wired = Weak::clone(wired);
            EventListener::new_with_options(&window, name, options, move |event| {
                // A change to the page can fire an event while the machine is at work.
                if let Some(wired) = wired.upgrade()
                    && let Ok(mut machine) = wired.machine.try_borrow_mut()
                {
                    listener(&mut machine, event);
                }
            })
        };
        Wired {
            machine: RefCell::new(machine),
            frame: RefCell::new(None),
            _listeners: listeners.map(listen).into(),
        }
    });
    ask_for_frame(&wired);
    Some(Box::new(wired))
}

fn ask_for_frame<C: Cabinet>(wired: &Rc<Wired<C>>) {
    let later = Rc::downgrade(wired);
    wired
        .frame
        .replace(Some(request_animation_frame(move |now| {
            if let Some(wired) = later.upgrade() {
                wired.machine.borrow_mut().frame(now);
                ask_for_frame(&wired);
            }
        })));
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}

/// Where a pointer is within an element, in pixels from its middle, and the element's size.
fn from_middle(event: &MouseEvent, element: &Element) -> (Vec2, Vec2) {
    let edges = element.get_bounding_client_rect();
    let size = Vec2::new(edges.width() as f32, edges.height() as f32);
    let middle = Vec2::new(edges.left() as f32, edges.top() as f32) + size / 2.0;
    (
        Vec2::new(event.client_x() as f32, event.client_y() as f32) - middle,
        size,
    )
}

impl<C: Cabinet> Machine<C> {
    fn binding(&self, code: &str) -> Option<Binding<C::Action>> {
        match (self.overlays.last(), code) {
            (Some(_), "Escape") | (Some(Overlay::Pause), "KeyP") => {
                let quits = matches!(self.game.key(code), Some(Binding::Press(Command::Abandon)));
                let is_paused = self.overlays == [Overlay::Pause];
                Some(Binding::Press(if quits && is_paused {
                    Command::Abandon
                } else {
                    Command::Back
                }))
            }
            (Some(_), _) => None,
            (None, _) => self.game.key(code),
        }
    }

    fn key_down(&mut self, event: &Event) {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        self.desk.speaker.wake();
        let code = key.code();
        let presses_control = matches!(&*code, "Enter" | "NumpadEnter" | "Space")
            && closest(event, "a, button, input").is_some();
        if key.ctrl_key() || key.meta_key() || key.alt_key() {
            return;
        }
        match self.binding(&code) {
            _ if self.is_deaf() && code != "Tab" && !code.starts_with('F') => {}
            Some(Binding::Hold(button)) => {
                self.hands.hold(
                    event.time_stamp(),
                    Holder::Key(code),
                    Buttons::NONE.with(button, true),
                );
            }
            Some(Binding::Press(_)) if presses_control => return,
            Some(Binding::Press(_)) if key.repeat() && !code.starts_with("Arrow") => {}
            Some(Binding::Press(command)) => self.obey(command),
            None => return,
        }
        event.prevent_default();
    }

    fn key_up(&mut self, event: &Event) {
        let key = event
            .dyn_ref::<KeyboardEvent>()
            .map(|key| Holder::Key(key.code()));
        if key.is_some_and(|key| self.hands.release(event.time_stamp(), &key)) {
            event.prevent_default();
        }
    }

    fn pointer_down(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if pointer.button() != 0 || !self.overlays.is_empty() {
            return;
        }
        if let Some(control) = closest(event, "[data-hold], [data-stick]") {
            // The finger may slide off the control, and still holds it.
            _ = control.set_pointer_capture(pointer.pointer_id());
            self.hold_control(pointer, &control);
        } else if let Some(place) = self.place_on_field(pointer) {
            self.game.point(Pointer::Down(place), &mut self.desk);
        }
    }

    fn pointer_moved(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if self.hands.has(&Holder::Pointer(pointer.pointer_id())) {
            closest(event, "[data-stick]")
                .into_iter()
                .for_each(|stick| self.hold_control(pointer, &stick));
        } else if let Some(place) = self.place_on_field(pointer) {
            self.game.point(Pointer::Moved(place), &mut self.desk);
        }
    }

    fn pointer_up(&mut self, event: &Event) {
        self.desk.speaker.wake();
        let holder = Holder::Pointer(event.unchecked_ref::<PointerEvent>().pointer_id());
        if !self.hands.release(event.time_stamp(), &holder) {
            let is_lifted = event.type_() == "pointerup" && closest(event, ".field").is_some();
            self.game.point(
                if is_lifted {
                    Pointer::Up
                } else {
                    Pointer::Lost
                },
                &mut self.desk,
            );
        }
    }

    fn hold_control(&mut self, pointer: &PointerEvent, control: &Element) {
        let buttons = if let Some(letters) = control.get_attribute("data-hold") {
            Button::ALL
                .into_iter()
                .filter(|button| letters.contains(button.letter()))
                .collect()
        } else {
            let (way, size) = from_middle(pointer, control);
            // An axis counts within 45° of it, or for eight sectors within 67.5°.
            let cosine = if control.matches("[data-stick='4']") == Ok(true) {
                0.707
            } else {
                0.38
            };
            Buttons::toward(way, (way.length() * cosine).max(size.x * STICK_SLACK))
        };
        self.hands.hold(
            pointer.time_stamp(),
            Holder::Pointer(pointer.pointer_id()),
            buttons,
        );
    }

    fn place_on_field(&self, pointer: &PointerEvent) -> Option<Vec2> {
        let (offset, room) = from_middle(pointer, &closest(pointer, ".field")?);
        Some(self.screen.to_world(offset, room))
    }

    fn click(&mut self, event: &Event) {
        self.desk.speaker.wake();
        let Some(target) = closest(event, ".cabinet *") else {
            return;
        };
        if let Some(Handler::Click(command)) = self.page.handler(&target) {
            let command = command.clone();
            self.desk.speaker.play(Effect::CLICK);
            self.obey(command);
        }
        // Space is for the game, and not for the button that the mouse last pressed.
        if self.is_running() && event.unchecked_ref::<MouseEvent>().detail() > 0 {
            self.focus_lead();
        }
    }

    fn input(&mut self, event: &Event) {
        let Some(input) = closest(event, ".cabinet input") else {
            return;
        };
        let input: HtmlInputElement = input.unchecked_into();
        match self.page.handler(&input) {
            Some(&Handler::Slide(dial)) => {
                self.obey(Command::Set(dial, input.value_as_number() as i32))
            }
            Some(&Handler::Pick(largest, action)) => {
                let inbox = Rc::clone(&self.inbox);
                Upload::take_all(&input, largest, move |files| {
                    inbox.borrow_mut().push(action(files))
                });
            }
            _ => {}
        }
    }

    /// Back on a phone, or B on a gamepad, asks a dialog to close.
    fn cancel(&mut self, event: &Event) {
        if closest(event, ".cabinet dialog").is_none() || closest(event, "input").is_some() {
            return;
        }
        event.prevent_default();
        match self.game.key("Escape") {
            Some(Binding::Press(command)) if self.overlays.is_empty() => self.obey(command),
            _ => self.obey(Command::Back),
        }
    }

    fn long_press(&mut self, event: &Event) {
        if self.is_running() {
            event.prevent_default();
        }
    }

    /// No `keyup` comes for a key that is let go in another window.
    fn blur(&mut self, _: &Event) {
        self.hands = Hands::default();
        self.game.point(Pointer::Lost, &mut self.desk);
        self.obey(Command::Pause);
    }

    fn visibility(&mut self, event: &Event) {
        let is_hidden = document().is_some_and(|document| document.hidden());
        if is_hidden {
            self.blur(event);
        }
        self.desk
            .speaker
            .hold(is_hidden || self.overlays.last() == Some(&Overlay::Pause));
    }
}
