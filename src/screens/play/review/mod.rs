//! The review of a cleared stage: the run on the board, and each move that lost ground.

mod comment;
mod marks;
pub mod others;
mod state;
mod transport;
mod try_from_here;

use teratrias_game::input::Intent;
use teratrias_game::text::{advice, links};
use teratrias_puzzle::Challenge;

use super::zoom::BoardZoom;
use super::{Gauge, REVIEW};
use crate::platform::input;
use crate::screens::prelude::*;
use state::{ReviewState, Whose};

const SEE_PAR_RUN: DialogId = DialogId("see-par-run");
const SEE_SENDERS_RUN: DialogId = DialogId("see-senders-run");

#[component]
pub fn Review(
    /// The player's clear. Without one, there is only the sender's run to see.
    own: Option<Challenge>,
) -> impl IntoView {
    let [may_build] = in_turn();
    view! { <Show when=move || may_build.get()><ReviewScreen own=own.clone() /></Show> }
}

#[component]
fn ReviewScreen(own: Option<Challenge>) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let review = ReviewState::open(own);
    provide_context(review);
    input::on_intent(move |intent| {
        match intent {
            _ if !navigation.is_on_top(REVIEW) => return false,
            Intent::Go(direction) => review.step(direction),
            Intent::Natural => review.toggle_playing(),
            Intent::Cancel => navigation.close_dialog(),
            _ => return false,
        }
        true
    });
    let (position, detail) = (review.position, store.say(advice::SEE_PAR_RUN_NOTE));
    let way_back = if others::is_shown() {
        ui::BACK
    } else {
        advice::BACK_TO_RESULT
    };
    let [
        has_readings,
        has_transport,
        has_board,
        shows_board,
        is_whole,
    ] = in_turn();

    view! {
        <main
            class="play review"
            tabindex="-1"
            data-review=move || is_whole.get().then(|| review.progress_name())
            data-position=move || is_whole.get().then(|| review.index().to_string())
            use:focus_home
        >
            <header class="play-bar">
                <Button action="close" label=way_back icon="back" look=Look::IconOnly on_press=move || navigation.close_dialog() />
                <div class="play-title">
                    <p class="eyebrow">{store.say(advice::REVIEW)}</p>
                    <h1>{text::title(&session.level.read_value(), store.language())}</h1>
                </div>
            </header>
            <Show when=move || has_readings.get()><Readings /> <comment::Comment /></Show>
            <div class="arena" hidden=move || !shows_board.get()>
                <Show when=move || has_board.get()>
                    <BoardView position>
                        <Show when=move || is_whole.get()><Effects position /> <marks::BoardMarks /></Show>
                    </BoardView>
                </Show>
            </div>
            <Show when=move || is_whole.get()><BoardZoom position one_finger_pans=true /></Show>
            <Show when=move || has_transport.get()><transport::Transport /></Show>
            <Show when=move || has_transport.get() && session.mode().allows_hints()><try_from_here::TryFromHere /></Show>
        </main>
        <try_from_here::ConfirmTry />
        <Confirm id=SEE_PAR_RUN question=advice::SEE_PAR_RUN detail verb=advice::SHOW on_confirm=move || review.show(Whose::Par) />
        <Confirm id=SEE_SENDERS_RUN question=links::SEE_THEIR_RUN detail verb=advice::SHOW on_confirm=move || review.show(Whose::Sender) />
    }
}

#[component]
fn Readings() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (review, mode) = (expect_context::<ReviewState>(), session.mode());
    let choice = move |whose, action, label: Phrase| {
        let choose = move || match whose {
            Whose::Par if !session.next_clear_is_assisted() => navigation.open_dialog(SEE_PAR_RUN),
            Whose::Sender if !session.next_clear_is_assisted() => {
                navigation.open_dialog(SEE_SENDERS_RUN)
            }
            _ => review.show(whose),
        };
        view! { <Choice action label=store.say(label) is_chosen=Signal::derive(move || review.whose.get() == whose) on_press=choose /> }
    };
    let is_cleared = review.has_own_run();
    let lost = move || match review.moves_lost() {
        Some(moves) => moves.to_string(),
        None if review.progress_name() == "working" => "…".to_owned(),
        None => "–".to_owned(),
    };
    let may_see_par = is_cleared && mode.allows_hints();
    view! {
        <div class="gauges card">
            <Gauge label=ui::MOVES><b data-progress="">{move || review.position.moves().get().to_string()} <small>{move || format!("/{}", review.moves())}</small></b></Gauge>
            {is_cleared.then(|| view! { <Gauge label=advice::LOST_GROUND><b data-lost="">{lost}</b></Gauge> })}
            <div class="choices">
                {(is_cleared && !others::is_shown()).then(|| choice(Whose::Player, "own-run", advice::YOUR_RUN))}
                {mode.challenge().map(|_| choice(Whose::Sender, "their-run", links::THEIR_RUN))}
                <Show when=move || may_see_par && session.par_way().is_some()>{choice(Whose::Par, "par-run", advice::PAR_RUN)}</Show>
            </div>
        </div>
    }
}
