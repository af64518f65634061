//! Writing a stage's two notes, here and in a set.

use teratrias_game::editor::{Editor, Entry, Note};
use teratrias_game::text::set_editor as words;
use teratrias_puzzle::{Language, MAX_NOTE_CHARS, Text};

use super::state::use_editor;
use super::text_boxes::TextBoxes;
use crate::screens::prelude::*;

const NOTES: DialogId = DialogId("notes");

#[component]
pub fn NoteBoxes(
    written: Callback<Note, Option<Text>>,
    on_type: Callback<(Note, Language, String)>,
) -> impl IntoView {
    let boxes = move |note: Note, name, label| {
        let text = Signal::derive(move || written.run(note));
        let on_type = Callback::new(move |(language, typed)| on_type.run((note, language, typed)));
        view! { <TextBoxes name label most=MAX_NOTE_CHARS is_note=true text on_type /> }
    };
    view! {
        <div class="stack note-boxes">
            {boxes(Note::Briefing, "briefing", words::BRIEFING)}
            {boxes(Note::Debriefing, "debriefing", words::DEBRIEFING)}
        </div>
    }
}

/// It shows how the notes begin, so that one that a copy brought along is noticed.
#[component]
pub fn NotesButton() -> impl IntoView {
    let (store, navigation, state) = (use_store(), use_navigation(), use_editor());
    let beginning = move || {
        let editor = state.editor.read();
        let notes = [&editor.sketch().briefing, &editor.sketch().debriefing];
        let first = notes
            .into_iter()
            .flatten()
            .find_map(|it| it.tidy(MAX_NOTE_CHARS));
        match first {
            Some(note) => text::name(Some(&note), store.language()),
            None => store.fill(words::NO_NOTES, &[]),
        }
    };
    view! {
        <button class="button notes" data-action="notes" title=store.say(words::NOTES) on:click=move |_| navigation.open_dialog(NOTES)>
            <Icon name="edit" /> <span>{beginning}</span>
        </button>
    }
}

#[component]
pub fn NotesDialog() -> impl IntoView {
    let (store, navigation, state) = (use_store(), use_navigation(), use_editor());
    let written = Callback::new(move |note: Note| {
        let editor = state.editor.read();
        let sketch = editor.sketch();
        note.choose(&sketch.briefing, &sketch.debriefing).clone()
    });
    let on_type = Callback::new(move |(note, language, typed): (Note, Language, String)| {
        let (entry, corner) = (Entry::Note(note, language), state.corner.get_untracked());
        _ = state.change(|editor| editor.type_into(entry, &typed, corner));
    });
    // This also runs as the screen is removed, when the editor may be gone.
    let finish = move |_| _ = state.editor.try_update(Editor::end_entry);
    view! {
        <Dialog id=NOTES heading=words::NOTES>
            <NoteBoxes written on_type on:focusout=finish />
            <p class="note">{store.say(words::NOTES_TRAVEL)}</p>
            <Button action="done" label=words::DONE look=Look::Strong on_press=move || navigation.close_dialog() />
        </Dialog>
    }
}
