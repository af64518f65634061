//! The title, the size, the budget and throwing.

use leptos::html::Input;
use leptos::prelude::*;
use teratrias_game::editor::{Corner, suggested_budget};
use teratrias_puzzle::{Language, MAX_SIDE, MAX_TITLE_CHARS, Moves, Size, Text};

use super::desk::Desk;
use super::{Workshop, panel_head, switch};
use crate::live;
use crate::text::{Phrase, editor as words, ui};
use crate::widgets::Control;

/// Few enough that any number typed is a [`Moves`].
const BUDGET_DIGITS: usize = 9;

pub fn details(shop: Workshop) -> AnyView {
    let desk = shop.desk;
    let store = desk.store;
    let corner = RwSignal::new(Corner::BottomRight);
    let is_top_left = move || corner.get() == Corner::TopLeft;
    let flip = move || {
        corner.set(if is_top_left() {
            Corner::BottomRight
        } else {
            Corner::TopLeft
        })
    };
    let can_throw = move || desk.editor.read().sketch().abilities.throw;
    let allow = move || {
        let throw = !can_throw();
        desk.change(|editor| editor.set_throwing(throw));
    };
    let rows = vec![
        panel_head(desk, words::DETAILS),
        titles(desk),
        side(desk, corner, Side::Width),
        side(desk, corner, Side::Height),
        switch(
            store,
            "corner",
            words::AT_TOP_LEFT,
            Box::new(is_top_left),
            Box::new(flip),
        ),
        budget(shop),
        switch(
            store,
            "throwing",
            words::ALLOW_THROWING,
            Box::new(can_throw),
            Box::new(allow),
        ),
    ];
    view! { <section class="details card" aria-label=store.say(words::DETAILS)>{rows}</section> }
        .into_any()
}

/// A box to type in.
struct Field {
    name: &'static str,
    label: &'static str,
    placeholder: &'static str,
    is_number: bool,
    most_characters: usize,
    read: Box<dyn Fn() -> String>,
    /// Hears each keystroke, and then, with `true`, that the entry is complete.
    write: Box<dyn Fn(String, bool)>,
}

impl Field {
    fn view(self) -> AnyView {
        let (node, typed) = (NodeRef::<Input>::new(), Trigger::new());
        let read = self.read;
        live::effect(move || {
            typed.track();
            // Writing the same text again would move the caret, and break a Korean syllable.
            let value = read();
            if let Some(input) = node.get().filter(|input| input.value() != value) {
                input.set_value(&value);
            }
        });
        let write = StoredValue::new_local(self.write);
        view! {
            <input
                node_ref=node
                name=self.name
                aria-label=self.label
                placeholder=self.placeholder
                inputmode=if self.is_number { "numeric" } else { "text" }
                maxlength=self.most_characters.to_string()
                autocomplete="off"
                on:input=move |event| write.read_value()(event_target_value(&event), false)
                on:change=move |event| {
                    if let Some(write) = write.try_read_value() {
                        write(event_target_value(&event), true);
                        typed.notify();
                    }
                }
            />
        }
        .into_any()
    }
}

fn row(label: &'static str, controls: Vec<AnyView>) -> AnyView {
    view! { <div class="labelled"><span aria-hidden="true">{label}</span>{controls}</div> }
        .into_any()
}

/// One title, or both of a stage that came with two.
fn titles(desk: Desk) -> AnyView {
    let store = desk.store;
    let title = move |name, label: Phrase, language| {
        let read = move || {
            let editor = desk.editor.read();
            let title = editor.sketch().title.as_ref();
            title.map_or("", |title| title.get(language)).to_owned()
        };
        let field = Field {
            name,
            label: store.say(label),
            placeholder: store.say(ui::UNTITLED),
            is_number: false,
            most_characters: MAX_TITLE_CHARS,
            read: Box::new(read),
            write: Box::new(move |words, _| {
                desk.change(|editor| editor.set_title(language, &words))
            }),
        };
        row(store.say(label), vec![field.view()])
    };
    let has_two = Memo::new(move |_| {
        matches!(
            desk.editor.read().sketch().title,
            Some(Text::Translated { .. })
        )
    });
    live::view(move || {
        Some(if has_two.get() {
            let english = title("title", words::ENGLISH_TITLE, Language::English);
            vec![
                english,
                title("title-ko", words::KOREAN_TITLE, Language::Korean),
            ]
            .into_any()
        } else {
            title("title", words::TITLE, store.language())
        })
    })
}

#[derive(Clone, Copy)]
enum Side {
    Width,
    Height,
}

fn side(desk: Desk, corner: RwSignal<Corner>, side: Side) -> AnyView {
    let store = desk.store;
    let length = move || match side {
        Side::Width => usize::from(desk.drawing.read().size().width()),
        Side::Height => usize::from(desk.drawing.read().size().height()),
    };
    let set = move |length: usize| {
        let old = desk.drawing.read().size();
        let size = match side {
            Side::Width => Size::new(length, old.height().into()),
            Side::Height => Size::new(old.width().into(), length),
        };
        match size {
            Some(size) => desk.change(|editor| editor.resize(size, corner.get())),
            None => desk.tell(store.fill(words::SIDE_LIMIT, &[&MAX_SIDE])),
        }
    };
    let (name, label, fewer, more) = match side {
        Side::Width => (
            "columns",
            words::COLUMNS,
            ("narrower", words::NARROWER),
            ("wider", words::WIDER),
        ),
        Side::Height => (
            "rows",
            words::ROWS,
            ("shorter", words::SHORTER),
            ("taller", words::TALLER),
        ),
    };
    let field = Field {
        name,
        label: store.say(label),
        placeholder: "",
        is_number: true,
        most_characters: 2,
        read: Box::new(move || length().to_string()),
        // Not at each keystroke: the 1 of 15 would cut the drawing down to one column.
        write: Box::new(move |digits, is_complete| {
            if is_complete {
                set(digits.trim().parse().unwrap_or(0));
            }
        }),
    };
    let controls = vec![
        Control::new(fewer.0, fewer.1)
            .plain("minus")
            .button(store, move || set(length() - 1)),
        field.view(),
        Control::new(more.0, more.1)
            .plain("plus")
            .button(store, move || set(length() + 1)),
    ];
    row(store.say(label), controls)
}

fn budget(shop: Workshop) -> AnyView {
    let Workshop { desk, survey, .. } = shop;
    let store = desk.store;
    let budget = move || desk.editor.read().sketch().budget;
    let set = move |budget: Option<Moves>| desk.change(|editor| editor.set_budget(budget));
    let field = Field {
        name: "budget",
        label: store.say(words::BUDGET),
        placeholder: store.say(words::NO_BUDGET),
        is_number: true,
        most_characters: BUDGET_DIGITS,
        read: Box::new(move || budget().map(|moves| moves.to_string()).unwrap_or_default()),
        write: Box::new(move |typed, _| {
            set(typed
                .replace(|sign: char| !sign.is_ascii_digit(), "")
                .parse()
                .ok())
        }),
    };
    let suggestion = live::view(move || {
        let moves = suggested_budget(survey.best_moves()?);
        let button = view! {
            <button class="button" data-action="suggest-budget" on:click=move |_| set(Some(moves))>
                {store.fill(words::SUGGEST, &[&moves])}
            </button>
        };
        Some(button.into_any())
    });
    row(store.say(words::BUDGET), vec![field.view(), suggestion])
}
