//! Which screen is shown and which dialogs are open over it, with the history, the focus and the scroll.

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::route::{Address, Route, RouteError};
use web_sys::{Element, MouseEvent};

use super::set_if_changed;
use crate::platform::dom::{closest, effect, focus, is_unfocused_frame, on_window};
use crate::platform::{double_tap, history};

/// Names a dialog, or anything else that Back and Esc should close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DialogId(pub &'static str);

#[derive(Clone, Copy)]
pub struct Navigation {
    address: RwSignal<Result<Address, RouteError>>,
    /// The open dialogs. Only the last is shown, and closing it shows the one before.
    dialogs: RwSignal<Vec<DialogId>>,
    /// Where the focus rests when no control needs it. The last one counts.
    focus_homes: StoredValue<Vec<Element>, LocalStorage>,
    visits: StoredValue<Visits>,
}

/// What is remembered of the screens that were shown since the page loaded.
#[derive(Default)]
struct Visits {
    /// The addresses of this screen and of the one before it, from the `#` on.
    present: String,
    previous: Option<String>,
    /// How far down each list was scrolled when it was left.
    scrolled: Vec<(Route, f64)>,
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

impl Navigation {
    pub fn open() -> Self {
        let navigation = Self {
            address: RwSignal::new(Address::parse(&history::hash())),
            dialogs: RwSignal::new(Vec::new()),
            focus_homes: StoredValue::new_local(Vec::new()),
            visits: StoredValue::default(),
        };
        navigation.visits.write_value().present = history::hash();
        history::note_entry();
        double_tap::guard();
        on_window(ev::pointerdown, |_| {
            // A press on the board leaves the focus where it is, which may be outside the frame.
            if is_unfocused_frame() {
                _ = window().focus();
            }
        });
        on_window(ev::popstate, move |_| navigation.follow_history());
        on_window(ev::click, move |event| navigation.follow_link(&event));
        navigation
    }

    pub fn address(self) -> Result<Address, RouteError> {
        self.address.get()
    }

    pub fn go(self, route: Route) {
        self.go_to_hash(&route.to_string());
    }

    /// The same, for any address from the `#` on.
    pub fn go_to_hash(self, hash: &str) {
        let address = Address::parse(hash);
        if *self.address.read_untracked() == address {
            return self.close_all();
        }
        self.arrive(address, hash.to_owned());
        history::push(hash);
    }

    /// The address of the screen before this one, unless that led nowhere.
    pub fn previous_hash(self) -> Option<String> {
        let previous = self.visits.read_value().previous.clone();
        previous.filter(|hash| Address::parse(hash).is_ok())
    }

    /// Gives the screen being shown another address, with no new entry in the history.
    pub fn rename(self, route: Route) {
        *self.address.write_untracked() = Ok(Address::Route(route));
        history::replace(&route.to_string());
        self.visits.write_value().present = route.to_string();
    }

    /// Shows another screen in place of this one, which leaves no entry in the history.
    pub fn redirect(self, route: Route) {
        self.rename(route);
        self.address.notify();
    }

    /// Builds the screen again, for an address that has changed only where [`Address`] does not look.
    pub fn refresh(self) {
        self.arrive(self.address.get_untracked(), history::hash());
    }

    /// A screen begins at its top, with no dialog open.
    pub fn begin_screen(self) {
        self.close_all();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Makes the calling component, the list at `route`, open where it was last scrolled to.
    pub fn keep_scroll(self, route: Route) {
        effect(move || {
            let visits = self.visits.read_value();
            if let Some(&(_, top)) = visits.scrolled.iter().find(|(list, _)| *list == route) {
                window().scroll_to_with_x_and_y(0.0, top);
            }
        });
        on_cleanup(move || {
            let scrolled = &mut self.visits.write_value().scrolled;
            scrolled.retain(|(list, _)| *list != route);
            scrolled.push((route, window().scroll_y().unwrap_or_default()));
        });
    }

    /// Names the screen in the browser's tab.
    pub fn set_title(self, name: &str) {
        let separator = if name.is_empty() { "" } else { " · " };
        document().set_title(&format!("{name}{separator}Teratrias"));
    }

    pub fn open_dialog(self, dialog: DialogId) {
        if !self.dialogs.read_untracked().contains(&dialog) {
            self.dialogs.write().push(dialog);
            history::add_dialog_entry();
        }
    }

    /// Closes the dialog on top.
    pub fn close_dialog(self) {
        self.dialogs.write().pop();
    }

    pub fn close_all(self) {
        set_if_changed(self.dialogs, &Vec::new());
    }

    /// Whether anything is open over the screen. Games and clocks pause meanwhile.
    pub fn has_dialog(self) -> bool {
        !self.dialogs.read().is_empty()
    }

    /// Whether a dialog is open, perhaps under another.
    pub fn is_open(self, dialog: DialogId) -> bool {
        self.dialogs.read().contains(&dialog)
    }

    pub fn is_on_top(self, dialog: DialogId) -> bool {
        self.dialogs.read().last() == Some(&dialog)
    }

    /// Moves the focus to the screen's [`focus_home`]. Under an open dialog this does nothing.
    pub fn restore_focus(self) {
        let home = self.focus_homes.read_value().last().cloned();
        // Focusing lays the page out, even where the focus already is.
        if let Some(home) = home.filter(|home| document().active_element().as_ref() != Some(home)) {
            focus(&home);
        }
    }

    /// Restores the focus, if it is about to go with an element that is being removed.
    pub fn rescue_focus(self) {
        request_animation_frame(move || {
            if !matches!(document().query_selector(":focus"), Ok(Some(_))) {
                self.restore_focus();
            }
        });
    }

    fn arrive(self, address: Result<Address, RouteError>, hash: String) {
        let visits = &mut *self.visits.write_value();
        visits.previous = Some(std::mem::replace(&mut visits.present, hash));
        self.address.set(address);
    }

    /// The player went back or forward, or typed an address.
    fn follow_history(self) {
        let (address, has_left_dialog_entry) =
            (Address::parse(&history::hash()), history::note_entry());
        if *self.address.read_untracked() != address {
            self.arrive(address, history::hash());
        } else if has_left_dialog_entry {
            let was_open = self.dialogs.write().pop().is_some();
            if !self.dialogs.read_untracked().is_empty() {
                history::add_dialog_entry();
            } else if !was_open {
                history::back();
            }
        }
    }

    /// Links within the game go through [`Self::go_to_hash`], unless they are to open elsewhere.
    fn follow_link(self, event: &MouseEvent) {
        let is_plain =
            !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
        let hash = closest(event, "a[href^='#']").and_then(|link| link.get_attribute("href"));
        if let Some(hash) = hash.filter(|_| is_plain && !event.default_prevented()) {
            event.prevent_default();
            self.go_to_hash(&hash);
        }
    }
}

/// A directive: `use:focus_home` gives an element the focus as its screen appears, and whenever
/// [`Navigation::restore_focus`] is called.
pub fn focus_home(element: Element) {
    let navigation = use_navigation();
    let homes = navigation.focus_homes;
    let home = StoredValue::new_local(element);
    homes.write_value().push(home.get_value());
    effect(move || navigation.restore_focus());
    on_cleanup(move || {
        let home = home.try_get_value();
        homes
            .write_value()
            .retain(|other| Some(other) != home.as_ref());
        navigation.rescue_focus();
    });
}
