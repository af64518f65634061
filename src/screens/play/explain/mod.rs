//! When a cell is explained: at a tap, under a finger or a mouse that rests, and at the reading cursor.

mod note;

use std::time::Duration;

use glam::DVec2;
use leptos::ev;
use teratrias_game::elements::Element;
use teratrias_game::explain::{REST_MILLIS, Tap, Thing};
use teratrias_game::input::{Intent, TAP_SLIP};
use teratrias_game::play::Outcome;
use teratrias_puzzle::{Cell, Terrain};
use web_sys::PointerEvent;

use self::note::{CellNote, board_area};
use crate::platform::dom::{happened_in, on_window};
use crate::platform::{clock, input};
use crate::screens::prelude::*;

const STAGE_BOARD: &str = "main[data-joined] [data-board]";

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// A tap, a click or a long press. Its note stays until the next one.
    Press,
    Hover,
    Cursor,
}

#[derive(Clone, PartialEq)]
struct Note {
    cell: Cell,
    things: Vec<Thing>,
    source: Source,
}

#[derive(Clone, Copy)]
struct Explainer {
    session: Session,
    note: RwSignal<Option<Note>>,
    /// The elements of the board that the player has neither met nor been told of here.
    new: StoredValue<Vec<Element>>,
    /// Whether the finger that is down has had its answer, so that lifting it is no tap.
    is_long_press: StoredValue<bool>,
}

#[component]
pub fn Explanations() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let explainer = Explainer {
        session,
        note: RwSignal::new(None),
        new: StoredValue::default(),
        is_long_press: StoredValue::new(false),
    };
    let is_in_play = Memo::new(move |_| !navigation.has_dialog() && !session.is_finished());
    Effect::new(move || {
        explainer.close();
        // Against the clock, a second tap would cost more than a wrong walk.
        if is_in_play.get() && !session.mode().is_timed() {
            let unmet = untrack(|| store.unmet(&session.level.read_value().board));
            explainer.new.set_value(unmet);
        }
    });
    Effect::new(move || match session.cursor.get() {
        Some(cell) => explainer.show(cell, Source::Cursor),
        None => explainer.close(),
    });
    input::on_intent(move |intent| is_in_play.get() && explainer.take(intent));
    explainer.follow_pointer();
    on_window(ev::resize, move |_| explainer.note.notify());
    on_window(ev::wheel, move |_| explainer.close());

    // A cursor that crosses a sheet of ice is told of ice once.
    let spoken = Memo::new(move |_| {
        let note = explainer
            .note
            .get()
            .filter(|it| it.source != Source::Hover)?;
        let language = store.language();
        let words = |it: &Thing| format!("{}: {}", it.name(language), it.rule(language));
        Some(Vec::from_iter(note.things.iter().map(words)).join(" "))
    });
    view! {
        <Keyed key=move || explainer.note.get() let:note>
            {note.map(|note| view! { <CellNote note on_close=move || explainer.dismiss() /> })}
        </Keyed>
        <p class="unseen" role="status" data-explanation="">{move || spoken.get()}</p>
    }
}

impl Explainer {
    fn show(self, cell: Cell, source: Source) {
        let mut things = Thing::all_on(&self.session.position.state().read_untracked(), cell);
        // Nobody who passes over a wall is asking about it.
        things.retain(|&it| source == Source::Press || it != Thing::Terrain(Terrain::Wall));
        if things.is_empty() && source == Source::Press && self.is_long_press.get_value() {
            things.push(Thing::Terrain(Terrain::Space));
        }
        let is_told = |element| things.iter().any(|it| it.element() == Some(element));
        self.new.write_value().retain(|&it| !is_told(it));
        let note = (!things.is_empty()).then_some(Note {
            cell,
            things,
            source,
        });
        set_if_changed(self.note, &note);
    }

    fn close(self) {
        set_if_changed(self.note, &None);
    }

    /// The walk that was shown with the note goes too.
    fn dismiss(self) {
        self.close();
        self.session.clear_prompts();
    }

    fn source(self) -> Option<Source> {
        self.note.read_untracked().as_ref().map(|note| note.source)
    }

    /// Says whether `intent` must not reach the game.
    fn take(self, intent: Intent) -> bool {
        let (session, is_open) = (self.session, self.source() == Some(Source::Press));
        let cell = match intent {
            _ if session.aim.get().is_some() => return false,
            Intent::Walk(_) | Intent::PreviewWalk(_) if self.is_long_press.get_value() => {
                return true;
            }
            Intent::Walk(cell) | Intent::PreviewWalk(cell) => cell,
            Intent::Cancel if is_open => {
                self.dismiss();
                return true;
            }
            _ => return false,
        };
        let (state, planned) = (session.position.state().get(), session.previewed_walk());
        let tap = Tap::on(cell, &state, planned, &self.new.read_value(), is_open);
        match tap {
            Tap::Explain | Tap::ExplainFirst => self.show(cell, Source::Press),
            Tap::Walk | Tap::Dismiss => self.close(),
        }
        let must_wait = matches!(tap, Tap::ExplainFirst | Tap::Dismiss);
        if must_wait {
            session.dispatch(Intent::PreviewWalk(cell));
        }
        must_wait
    }

    fn follow_pointer(self) {
        let session = self.session;
        let (resting, pressed_at) = (RwSignal::new(None), StoredValue::new(DVec2::ZERO));
        let rest = move |on: Option<(Cell, Source)>| set_if_changed(resting, &on);
        Effect::new(move || {
            let Some((cell, source)) = resting.get() else {
                return;
            };
            clock::after(Duration::from_millis(REST_MILLIS), move || {
                let is_free = source == Source::Press || self.source().is_none();
                if is_free && session.aim.get_untracked().is_none() {
                    self.is_long_press.set_value(source == Source::Press);
                    self.show(cell, source);
                }
            });
        });
        Effect::new(move || {
            let last = session.position.last_outcome().read();
            let outcome = last.as_ref().map(|last| &last.outcome);
            if !matches!(
                outcome,
                Some(Outcome::NoWalk(_) | Outcome::WalkPreviewed { .. })
            ) {
                rest(None);
                self.close();
            }
        });
        on_window(ev::pointerdown, move |event| {
            let cell = self.cell_under(&event).filter(|_| event.is_primary());
            self.is_long_press.set_value(false);
            pressed_at.set_value(point(&event));
            rest(
                cell.filter(|_| !is_mouse(&event))
                    .map(|it| (it, Source::Press)),
            );
            let is_elsewhere = event.button() == 0 && !happened_in(&event, ".cell-note");
            if cell.is_none() && is_elsewhere {
                self.close();
            }
        });
        on_window(ev::pointermove, move |event| {
            if is_mouse(&event) {
                let hover = self.cell_under(&event).map(|cell| (cell, Source::Hover));
                if hover != resting.get_untracked() && self.source() == Some(Source::Hover) {
                    self.close();
                }
                rest(hover.filter(|_| event.buttons() == 0));
            } else if (point(&event) - pressed_at.get_value()).abs().max_element() > TAP_SLIP.into()
            {
                rest(None);
            }
        });
        on_window(ev::pointerup, move |_| rest(None));
        on_window(ev::pointercancel, move |_| rest(None));
    }

    fn cell_under(self, event: &PointerEvent) -> Option<Cell> {
        let board = happened_in(event, STAGE_BOARD).then(board_area)??;
        let size = self.session.position.terrain().read_untracked().size();
        let point = point(event);
        (size.cells()).find(|&cell| board.of_cell(cell, size).contains(point))
    }
}

fn point(event: &PointerEvent) -> DVec2 {
    DVec2::new(event.client_x().into(), event.client_y().into())
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}
