//! All that can open over a stage.

use teratrias_game::input::Intent;
use teratrias_game::text::{advice, links, modes};
use teratrias_puzzle::MarkedRun;

use super::blind::ConfirmHandIn;
use super::menu::Menu;
use super::result::{Debriefing, ParFigure, StageResult};
use super::review::Review;
use super::share::{ShareDialogs, clear_in_view};
use super::{CHALLENGE, HELP, REVIEW, SEE_THEIR_RUN, use_slots};
use crate::platform::input;
use crate::screens::guide::Guide;
use crate::screens::prelude::*;

pub const BEST_CLEAR: DialogId = DialogId("best-clear");

#[component]
pub fn PlayDialogs() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let title = move || text::title(&session.level.read_value(), store.language());
    let summary = Memo::new(move |_| session.summary.get());
    input::on_intent(move |intent| {
        let is_retry = intent == Intent::Restart
            && session.is_finished()
            && session.mode().allows_help()
            && !navigation.is_open(REVIEW);
        if is_retry {
            navigation.close_all();
            session.retry();
            navigation.restore_focus();
        }
        is_retry
    });
    // In mid-attempt there is only the sender's run to see.
    let reviewed = move || {
        let has_own = session.is_won() || navigation.is_open(BEST_CLEAR);
        clear_in_view(session, navigation).filter(|_| has_own)
    };
    let see_their_run = move || {
        navigation.close_all();
        navigation.open_dialog(REVIEW);
    };
    view! {
        {move || summary.get().map(|summary| view! { <StageResult summary /> })}
        <Menu />
        <Dialog id=HELP heading=ui::HELP class="wide">
            // Large text can leave the stage no room for the whole of these.
            <p class="note"><b>{title()}</b> " " {session.briefing.get_value()}</p>
            <Guide session />
        </Dialog>
        <ShareDialogs />
        <ConfirmHandIn />
        <Dialog id=BEST_CLEAR heading=advice::BEST_CLEAR class="best-clear"><BestClear /></Dialog>
        <Confirm id=SEE_THEIR_RUN question=links::SEE_THEIR_RUN detail=store.say(links::SEE_THEIR_RUN_NOTE) verb=advice::SHOW on_confirm=see_their_run />
        <Show when=move || navigation.is_open(REVIEW)><Review own=untrack(reviewed).map(|clear| clear.run) /></Show>
        {use_slots().dialogs.map(|dialogs| dialogs.run())}
    }
}

#[component]
fn BestClear() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let MarkedRun { run, assisted } = clear_in_view(session, navigation)?;
    Some(view! {
        <dl class="figures">
            <Figure label=ui::MOVES>
                {run.moves().to_string()}
                {assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> })}
            </Figure>
            <ParFigure />
        </dl>
        <Debriefing />
        <div class="buttons">
            <Button action="review" label=advice::REVIEW icon="review" on_press=move || navigation.open_dialog(REVIEW) />
            <Button action="challenge" label=modes::SHARE icon="share" on_press=move || navigation.open_dialog(CHALLENGE) />
        </div>
    })
}
