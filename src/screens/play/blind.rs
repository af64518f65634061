//! The result of a blind clear, and handing it in.

use teratrias_game::text::{blind, daily, links, modes};
use teratrias_puzzle::Moves;

use super::result::Verdict;
use super::sheet::ResultSheet;
use crate::platform::dom::effect;
use crate::screens::prelude::*;

const HAND_IN: DialogId = DialogId("hand-in");

#[component]
pub fn BlindResult(best: Option<Moves>) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let moves = session.position.moves().get_untracked();
    let best = best.filter(|&best| best < moves);
    effect(move || session.follow_hand_in());
    view! {
        <ResultSheet label=links::CLEARED name=Signal::stored("blind")>
            <header class="result-head">
                <Verdict verdict=links::CLEARED is_assisted=session.is_assisted.get_untracked()><Icon name="blind" /></Verdict>
                <dl class="figures">
                    <Figure label=ui::MOVES>{moves.to_string()}</Figure>
                    {best.map(|best| view! { <Figure label=daily::BEST>{best.to_string()}</Figure> })}
                </dl>
            </header>
            <p class="note">{store.say(session.mode().preview_note().unwrap_or(blind::KEPT))}</p>
            <div class="buttons">
                <Button action="menu" label=ui::MENU on_press=move || session.mode().leave(navigation) />
                <Button action="retry" label=modes::TRY_AGAIN on_press=move || session.retry() />
                <HandInButton look=Look::Strong />
            </div>
        </ResultSheet>
    }
}

#[component]
pub fn HandInButton(#[prop(optional)] look: Look) -> impl IntoView {
    let navigation = use_navigation();
    view! { <Button action="hand-in" label=blind::HAND_IN icon="check" look on_press=move || navigation.open_dialog(HAND_IN) /> }
}

/// It cannot be undone, so it asks first.
#[component]
pub fn ConfirmHandIn() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let detail = Signal::derive(move || {
        let best = session.best_clear().map(|best| best.run.moves());
        store.fill(blind::HAND_IN_NOTE, &[&best.unwrap_or_default()])
    });
    let hand_in = move || {
        navigation.close_all();
        session.hand_in();
    };
    view! { <Confirm id=HAND_IN question=blind::HAND_IN_QUESTION detail verb=blind::HAND_IN on_confirm=hand_in /> }
}
