//! From the browser's events to a [`Machine`]. Dropping what [`launch`] returns ends every one of them.

mod controls;
mod keys;
mod pointers;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::{AnimationFrame, request_animation_frame};
use teratrias_intercom::{Briefing, Experiment};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::machine::Machine;
use super::{Cabinet, Command, Pointer, document};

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

impl<C: Cabinet> Machine<C> {
    /// No `keyup` comes for a key that is let go in another window.
    fn blur(&mut self, _: &Event) {
        self.hands = Default::default();
        self.game.point(Pointer::Lost, &mut self.desk);
        self.obey(Command::Pause);
    }

    fn visibility(&mut self, event: &Event) {
        if document().is_some_and(|document| document.hidden()) {
            self.blur(event);
        }
        self.hold_music();
    }
}
