//! All that can open over a stage.

use teratrias_game::text::{advice, links};
use teratrias_puzzle::Challenge;

use super::menu::Menu;
use super::result::StageResult;
use super::review::Review;
use super::{CHALLENGE, HELP, REVIEW, SEE_THEIR_RUN, SHARE, Slots};
use crate::screens::guide::Guide;
use crate::screens::prelude::*;

#[component]
pub fn PlayDialogs() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let title = move || text::title(&session.level.read_value(), store.language());
    let summary = Memo::new(move |_| session.summary.get().filter(|_| !navigation.has_dialog()));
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
        <ShareStageDialog id=SHARE level=Some(session.level.get_value()) route=session.mode().short_route() />
        <Dialog id=CHALLENGE heading=links::SEND_CHALLENGE class="sharing"><ChallengeLink title=title() /></Dialog>
        <Confirm id=SEE_THEIR_RUN question=links::SEE_THEIR_RUN detail=store.say(links::SEE_THEIR_RUN_NOTE) verb=advice::SHOW on_confirm=see_their_run />
        <Show when=move || navigation.is_open(REVIEW)><Review /></Show>
        {expect_context::<Slots>().dialogs.map(|dialogs| dialogs.run())}
    }
}

#[component]
fn ChallengeLink(title: String) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let level = session.level.get_value();
    let challenge = Challenge::new(&level.board, session.run()).ok()?;
    let message = links::boast(&title, challenge.moves(), store.language());
    let note = store.fill(links::CHALLENGE_NOTE, &[&challenge.moves()]);
    Some(view! { <ShareLink hash=level.to_challenge_link(&challenge) note message /> })
}
