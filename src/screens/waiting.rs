//! What stands in for a stage that is on its way, or that could not come.

use leptos::prelude::*;

use crate::mood::Mood;
use crate::route::Route;
use crate::store::Store;
use crate::text::{Phrase, modes};
use crate::widgets::{Control, arrive, home, portrait};

pub fn waiting(store: Store, heading: String, line: Phrase, note: Option<Phrase>) -> AnyView {
    arrive(&heading, "h1");
    view! {
        <main class="page dead-end waiting" data-waiting="">
            {portrait(Mood::Hopeful)}
            <h1 tabindex="-1">{heading}</h1>
            <p role="status">{store.say(line)} " " {note.map(|note| store.say(note))}</p>
            <div class="tiles" aria-hidden="true"><i /> <i /> <i /> <i /></div>
            {home().link(store, Route::Title)}
        </main>
    }
    .into_any()
}

pub fn failed(store: Store, heading: String, cause: String, retry: Callback<()>) -> AnyView {
    arrive(&heading, "h1");
    let again = Control::new("try-again", modes::TRY_AGAIN)
        .icon("restart")
        .strong();
    view! {
        <main class="page dead-end">
            {portrait(Mood::Doubtful)}
            <h1 tabindex="-1">{heading}</h1>
            <p role="alert">{cause}</p>
            <div class="buttons">
                {again.button(store, move || retry.run(()))}
                {home().link(store, Route::Title)}
            </div>
        </main>
    }
    .into_any()
}
