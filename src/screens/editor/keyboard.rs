//! Drawing by keyboard, with each step said aloud.

use leptos::ev;
use teratrias_game::editor::{BRUSHES, Brush, Command, Editor};
use web_sys::KeyboardEvent;

use super::analysis::{Analysis, use_analysis};
use super::dialogs::HELP;
use super::state::{EditorState, use_editor};
use crate::platform::dom::{happened_in, on_window};
use crate::platform::input::{is_pressing_control, key_press};
use crate::screens::prelude::*;

pub fn listen() {
    let (navigation, state, analysis) = (use_navigation(), use_editor(), use_analysis());
    let is_dragging = StoredValue::new(false);
    let end_drag = move || {
        if std::mem::take(&mut *is_dragging.write_value()) {
            state.change(Editor::end_stroke);
        }
    };
    on_window(ev::keydown, move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let press = key_press(&event, &key, &code);
        let is_for_a_control = navigation.has_dialog()
            || happened_in(&event, "input, textarea") && key != "Escape"
            || is_pressing_control(&event, press);
        let Some(command) = Command::of(press).filter(|_| !is_for_a_control) else {
            return;
        };
        match command {
            Command::Drag(_) => is_dragging.set_value(true),
            _ => end_drag(),
        }
        if event.repeat() && !command.repeats()
            || apply(command, state, analysis, navigation).is_some()
        {
            event.prevent_default();
        }
    });
    on_window(ev::keyup, move |event: KeyboardEvent| {
        if !event.shift_key() {
            end_drag();
        }
    });
    on_window(ev::blur, move |_| end_drag());
}

/// `None` if the key turns out to mean nothing.
fn apply(
    command: Command,
    state: EditorState,
    analysis: Analysis,
    navigation: Navigation,
) -> Option<()> {
    let (cursor, brush) = (state.cursor(), state.brush.get());
    let size = state.drawing.read().size();
    let next = |way| size.next(cursor, way).unwrap_or(cursor);
    let turn = |steps: usize| {
        let place = BRUSHES.iter().position(|&other| other == brush.family());
        state.choose(BRUSHES[(place.unwrap_or(0) + steps) % BRUSHES.len()]);
    };
    let paint = |brush| {
        state.begin_stroke(brush, cursor);
        state.change(Editor::end_stroke);
        state.reveal(cursor);
    };
    match command {
        Command::Point(way) => state.reveal(next(way)),
        Command::Drag(way) => {
            if !state.editor.read().is_drawing() {
                state.begin_stroke(brush, cursor);
            }
            let cell = next(way);
            state.change(|editor| editor.extend_stroke(cell));
            state.reveal(cell);
        }
        Command::Draw => paint(brush),
        Command::Erase => paint(Brush::Eraser),
        Command::Type(sign) => {
            let brush = state.change(|editor| editor.type_sign(sign, cursor))?;
            state.brush.set(brush.family());
            state.reveal(state.cursor());
        }
        Command::EarlierBrush => turn(BRUSHES.len() - 1),
        Command::LaterBrush => turn(1),
        Command::Undo => state.undo(),
        Command::Redo => state.redo(),
        Command::Test => state.test(),
        Command::Route => analysis.shows_route.update(|shows| *shows = !*shows),
        Command::Help => navigation.open_dialog(HELP),
        Command::Close => state.close_panel(),
    }
    Some(())
}
