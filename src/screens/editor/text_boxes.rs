//! A labelled box for a title or a note, or two for one that is written in both languages.

use leptos::html::Label;
use teratrias_game::text::set_editor as words;
use teratrias_puzzle::{Language, Text};

use crate::platform::dom::property;
use crate::screens::prelude::*;

#[component]
pub fn TextBoxes(
    name: &'static str,
    label: Phrase,
    #[prop(optional)] placeholder: Option<Phrase>,
    /// The most letters that can be typed.
    most: usize,
    /// A note has several lines, and shows how many letters it has.
    #[prop(optional)]
    is_note: bool,
    /// As it was typed.
    text: Signal<Option<Text>>,
    on_type: Callback<(Language, String)>,
) -> impl IntoView {
    let store = use_store();
    let is_translated = Memo::new(move |_| matches!(*text.read(), Some(Text::Translated { .. })));
    let text_box = move |name: String, label: String, language: Language| {
        let typed = Memo::new(move |_| {
            let typed = text.read().as_ref().map(|it| it.get(language).to_owned());
            typed.unwrap_or_default()
        });
        let letters = move || match typed.read().chars().count() {
            count if count > most => store.fill(words::OVERLONG, &[&count, &most]),
            count => store.fill(words::LETTERS, &[&count, &most]),
        };
        let (placeholder, most) = (placeholder.map(|it| store.say(it)), most.to_string());
        let take = move |event: web_sys::Event| on_type.run((language, event_target_value(&event)));
        let element = NodeRef::<Label>::new();
        Effect::new(move || show(element, &typed.read()));
        let control = match is_note {
            true => view! { <textarea name=name rows="2" maxlength=most on:input=take></textarea> <small>{letters}</small> }.into_any(),
            false => view! { <input name=name maxlength=most placeholder=placeholder autocomplete="off" on:input=take /> }.into_any(),
        };
        view! { <label class="text-box" node_ref=element><span>{label}</span> {control}</label> }
    };
    let label = store.say(label);
    let boxes = move |is_translated| match is_translated {
        true => vec![
            text_box(
                name.to_owned(),
                store.fill(words::IN_ENGLISH, &[&label]),
                Language::English,
            ),
            text_box(
                format!("{name}-ko"),
                store.fill(words::IN_KOREAN, &[&label]),
                Language::Korean,
            ),
        ],
        false => vec![text_box(
            name.to_owned(),
            label.to_owned(),
            store.language(),
        )],
    };
    view! { <Keyed key=move || is_translated.get() children=boxes /> }
}

/// Setting a box to what it already holds would end a Korean syllable that is half typed.
fn show(label: NodeRef<Label>, text: &str) {
    let control = (label.get()).and_then(|it| it.query_selector("input, textarea").ok()?);
    if let Some(control) = control
        && property(&control, "value").as_string().as_deref() != Some(text)
    {
        _ = js_sys::Reflect::set(&control, &"value".into(), &text.into());
    }
}
