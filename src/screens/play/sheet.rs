//! The sheet that holds a result, and the board that makes way for it.
//!
//! The sheet is a dialog but not a modal one, and the board is moved by a `transform`. So neither
//! restyles a tile. The style sheet hides the rest of the screen while that has `data-ended`.

use glam::DVec2;
use leptos::html;
use teratrias_game::input::Intent;
use teratrias_game::picture::{Extent, Fit, VICTORY_MILLIS};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use crate::platform::dom::{effect, focus};
use crate::platform::{animation, input, resize};
use crate::screens::prelude::*;

/// It is `won` or `given-up` as the stage ends, and `earlier` once something has opened over the result.
const ENDED: &str = "data-ended";

/// `name` is for `data-result`, which the page has only once the sheet is open.
#[component]
pub fn ResultSheet(
    label: Phrase,
    #[prop(into)] name: Signal<&'static str>,
    children: Children,
) -> impl IntoView {
    let (navigation, session) = (use_navigation(), use_session());
    let (sheet, room) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::Div>::new());
    let [may_open] = in_turn();
    effect(move || {
        if may_open.get()
            && let (Some(sheet), Some(room)) = (sheet.get(), room.get())
            && let Some(screen) = Screen::find()
        {
            screen.end(session.is_won());
            // Unlike `show`, this leaves the focus with the page around a frame.
            sheet.set_open(true);
            screen.keep_board_in(room.into());
            if let Ok(Some(strong)) = sheet.query_selector(".strong") {
                focus(&strong);
            }
        }
    });
    on_cleanup(|| {
        if let Some(screen) = Screen::find().filter(|screen| screen.main.has_attribute(ENDED)) {
            _ = screen.main.set_attribute(ENDED, "earlier");
        }
    });

    let leave = move || session.mode().leave(navigation);
    input::on_intent(move |intent| {
        if intent == Intent::Cancel {
            leave();
        }
        intent == Intent::Cancel
    });
    let skip = move || (sheet.get_untracked()).is_some_and(|sheet| skip_victory(&sheet));
    // A key that skips must not also press a button that could not be seen.
    let skip_by_key = move |event: KeyboardEvent| {
        if !event.repeat() && skip() && matches!(event.key().as_str(), " " | "Enter" | "Escape") {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    // A press beside the sheet leaves the focus in it.
    let keep_focus = |event: MouseEvent| {
        if event.target() == event.current_target() {
            event.prevent_default();
        }
    };
    view! {
        <div class="result-layout" on:pointerup=move |_| _ = skip() on:mousedown=keep_focus>
            <div class="board-room" node_ref=room></div>
            <dialog
                class="result"
                tabindex="-1"
                aria-label=use_store().say(label)
                data-result=move || may_open.get().then(|| name.get())
                node_ref=sheet
                on:keydown=skip_by_key
                on:cancel=move |_: Event| leave()
            >
                <div class="dialog-body">{children()}</div>
            </dialog>
        </div>
    }
}

/// Gives the screen back to play when the calling component goes.
pub fn resume_play_on_cleanup() {
    let navigation = use_navigation();
    on_cleanup(move || {
        if let Some(screen) = Screen::find() {
            screen.resume();
        }
        navigation.rescue_focus();
    });
}

/// Goes to the end of a win's moment. `false` if the sheet was not waiting for that.
fn skip_victory(sheet: &Element) -> bool {
    let ended = Screen::find().and_then(|screen| screen.main.get_attribute(ENDED));
    let is_waiting = ended.as_deref() == Some("won") && animation::is_before(sheet, VICTORY_MILLIS);
    if is_waiting {
        animation::skip_all_to(VICTORY_MILLIS);
    }
    is_waiting
}

/// The play screen under the sheet.
#[derive(Clone)]
struct Screen {
    main: Element,
    arena: HtmlElement,
}

impl Screen {
    fn find() -> Option<Self> {
        let arena = document().query_selector("[data-board]").ok()??;
        Some(Self {
            main: arena.parent_element()?,
            arena: arena.unchecked_into(),
        })
    }

    /// The board becomes a picture, which takes no focus.
    fn end(&self, is_won: bool) {
        if !self.main.has_attribute(ENDED) {
            _ = (self.main).set_attribute(ENDED, if is_won { "won" } else { "given-up" });
        }
        _ = self.arena.remove_attribute("tabindex");
        _ = self.arena.set_attribute("aria-hidden", "true");
    }

    fn resume(&self) {
        _ = self.main.remove_attribute(ENDED);
        _ = self.arena.set_attribute("tabindex", "0");
        _ = self.arena.remove_attribute("aria-hidden");
        _ = HtmlElement::style(&self.arena).remove_property("transform");
    }

    fn keep_board_in(&self, room: HtmlElement) {
        self.fit_board(&room);
        let (screen, watched) = (self.clone(), room.clone());
        resize::on_resize(&[&self.arena, &watched], move || screen.fit_board(&room));
    }

    fn fit_board(&self, room: &HtmlElement) {
        if let Some(board) = self.arena.first_element_child() {
            let board = Extent {
                size: extent(board.unchecked_ref()).size,
                ..extent(&self.arena)
            };
            let transform = Fit::of(board, extent(room)).transform();
            _ = HtmlElement::style(&self.arena).set_property("transform", &transform);
        }
    }
}

/// Where an element is laid out, whatever its `transform`. Its parent must cover the screen.
fn extent(element: &HtmlElement) -> Extent {
    let pair = |x: i32, y: i32| DVec2::new(x.into(), y.into());
    let size = pair(element.offset_width(), element.offset_height());
    let middle = pair(element.offset_left(), element.offset_top()) + size / 2.0;
    Extent { middle, size }
}
