//! What the administrator says of the next move.

use teratrias_game::review::remark;
use teratrias_game::text::{advice, links, modes, plans};
use teratrias_puzzle::Action;

use super::others;
use super::state::{Findings, ReviewState, Whose};
use crate::screens::prelude::*;

#[component]
pub fn Comment() -> impl IntoView {
    let (store, session, review) = (use_store(), use_session(), expect_context::<ReviewState>());
    let line = Memo::new(
        move |_| match (review.whose.get(), &*review.findings.read()) {
            (Whose::Par, _) => store.fill(advice::PAR_RUN_REMARK, &[]),
            (Whose::Sender, _) => store.fill(links::THEIR_RUN_REMARK, &[]),
            (_, Findings::Awaited) => store.fill(advice::READING, &[]),
            (_, Findings::Unreachable) => store.fill(advice::UNREACHABLE, &[]),
            (_, Findings::Given(given)) => remark(given, &review.playback.read(), store.language()),
        },
    );
    let played_label = if others::is_shown() {
        text::results::PLAYED
    } else {
        advice::PLAYED
    };
    let alternatives = move || {
        let mistake = review.next_mistake()?;
        let played = *review.playback.read().run().get(mistake.position)?;
        let better = *mistake.better.first()?;
        Some(view! {
            <Alternative class="costly" icon="close" label=played_label action=played />
            <Alternative class="advised" icon="check" label=advice::BETTER action=better />
        })
    };
    let plan = move || {
        let contrast = review.next_mistake()?.contrast;
        Some(plans::contrast(contrast, store.language()))
    };
    let missed = move || Some(review.next_mistake()?.contrast.missed?.name().to_owned());
    let has_failed = move || {
        *review.findings.read() == Findings::Unreachable && review.whose.get() == Whose::Player
    };
    view! {
        <div class="briefing comment" role="status">
            {move || view! { <Speech mood=session.mode().mood() line=line.get() /> }}
            <p class="plan" data-missed=missed>{plan}</p>
            <div class="choice">{alternatives}</div>
            <Show when=has_failed><Button action="try-again" label=modes::TRY_AGAIN on_press=move || review.ask() /></Show>
        </div>
    }
}

/// The move that was made or the better one, in the look of its line on the board.
#[component]
fn Alternative(
    class: &'static str,
    icon: &'static str,
    label: Phrase,
    action: Action,
) -> impl IntoView {
    let (store, review) = (use_store(), expect_context::<ReviewState>());
    let playback = review.playback.read_untracked();
    let words = advice::action(action, playback.state(), store.language());
    view! { <p class=class><Icon name=icon /> <ScreenReaderText text=format!("{}: ", store.say(label)) /> {words}</p> }
}
