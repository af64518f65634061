//! Drawing by keyboard, with each step said aloud.

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::editor::{Brush, Editor};
use web_sys::KeyboardEvent;

use super::keys::Command;
use super::palette::BRUSHES;
use super::{Dialog, Workshop};
use crate::browser::{self, happened_in, on_window};
use crate::input::press_of;

pub fn listen(shop: Workshop) {
    let is_dragging = StoredValue::new(false);
    let end_drag = move || {
        if std::mem::take(&mut *is_dragging.write_value()) {
            shop.desk.change(Editor::end_stroke);
        }
    };
    on_window(ev::keydown, move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let press = press_of(&event, &key, &code);
        let is_for_a_control = browser::find("dialog[open]").is_some()
            || happened_in(&event, "input, textarea") && key != "Escape"
            || happened_in(&event, "button, a") && press.activates();
        let Some(command) = Command::of(press).filter(|_| !is_for_a_control) else {
            return;
        };
        match command {
            Command::Drag(_) => is_dragging.set_value(true),
            _ => end_drag(),
        }
        if event.repeat() && !command.repeats() || obey(shop, command).is_some() {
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
fn obey(shop: Workshop, command: Command) -> Option<()> {
    let desk = shop.desk;
    let (cursor, brush) = (desk.cursor(), desk.brush.get());
    let next = |way| {
        desk.drawing
            .read()
            .size()
            .next(cursor, way)
            .unwrap_or(cursor)
    };
    let turn = |steps: usize| {
        let place = BRUSHES.iter().position(|&other| other == brush.family());
        desk.choose(BRUSHES[(place.unwrap_or(0) + steps) % BRUSHES.len()]);
    };
    match command {
        Command::Point(way) => desk.point_at(next(way)),
        Command::Drag(way) => {
            if !desk.editor.read().is_drawing() {
                desk.begin_stroke(brush, cursor);
            }
            let cell = next(way);
            desk.point_at(cell);
            desk.change(|editor| editor.extend_stroke(cell));
        }
        Command::Dab | Command::Erase => {
            let brush = if command == Command::Dab {
                brush
            } else {
                Brush::Eraser
            };
            desk.begin_stroke(brush, cursor);
            desk.change(Editor::end_stroke);
        }
        Command::Type(sign) => {
            let brush = desk.change(|editor| editor.type_sign(sign, cursor))?;
            desk.brush.set(brush.family());
        }
        Command::EarlierBrush => turn(BRUSHES.len() - 1),
        Command::LaterBrush => turn(1),
        Command::Undo => shop.undo(),
        Command::Redo => shop.redo(),
        Command::Test => shop.test(),
        Command::Route => shop.survey.shows_route.update(|shows| *shows = !*shows),
        Command::Help => shop.dialog.set(Some(Dialog::Help)),
        Command::Close => desk.close_panel(),
    }
    if let Command::Point(_) | Command::Drag(_) | Command::Dab | Command::Erase | Command::Type(_) =
        command
    {
        shop.show(desk.cursor());
    }
    Some(())
}
