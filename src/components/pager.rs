//! Turns the pages of a long list.

use leptos::prelude::*;
use teratrias_game::text::editor;

use super::{Button, Look};

#[component]
pub fn Pager(
    /// The page that is shown, from 0.
    #[prop(into)]
    number: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    /// Says which entries that page has.
    #[prop(into)]
    range: Signal<String>,
    on_turn: Callback<usize>,
) -> impl IntoView {
    let button = move |action, label, icon, step: isize| {
        let target = move || (number.get().checked_add_signed(step)).filter(|&it| it <= last.get());
        let turn = move || {
            if let Some(number) = untrack(target) {
                on_turn.run(number);
            }
        };
        view! { <Button action label icon look=Look::IconOnly attr:data-repeats="" attr:aria-disabled=move || target().is_none().to_string() on_press=turn /> }
    };
    view! {
        <div class="pager">
            {button("previous-page", editor::PREVIOUS_PAGE, "step-back", -1)}
            <p role="status">{move || range.get()}</p>
            {button("next-page", editor::NEXT_PAGE, "step-on", 1)}
        </div>
    }
}
