//! All that can open over a stage.

use teratrias_coach::Par;
use teratrias_game::input::Intent;
use teratrias_game::modes::challenge_link;
use teratrias_game::text::{advice, links};
use teratrias_puzzle::{Challenge, MarkedRun};

use super::menu::Menu;
use super::result::{ParFigure, StageResult};
use super::review::Review;
use super::{CHALLENGE, HELP, REVIEW, SEE_THEIR_RUN, SHARE, use_slots};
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
        <ShareStageDialog id=SHARE level=Some(session.level.get_value()) route=session.mode().short_route()>
            <Show when=move || *session.par.read() == Par::Unsolvable>
                <p class="share-check" role="alert"><Icon name="warning" /> {store.say(links::UNSOLVABLE)}</p>
            </Show>
        </ShareStageDialog>
        <Dialog id=BEST_CLEAR heading=advice::BEST_CLEAR class="best-clear"><BestClear /></Dialog>
        <Dialog id=CHALLENGE heading=links::SEND_CHALLENGE class="sharing"><ChallengeLink title=title() /></Dialog>
        <Confirm id=SEE_THEIR_RUN question=links::SEE_THEIR_RUN detail=store.say(links::SEE_THEIR_RUN_NOTE) verb=advice::SHOW on_confirm=see_their_run />
        <Show when=move || navigation.is_open(REVIEW)><Review own=untrack(|| clear_in_view(session, navigation)).map(|clear| clear.run) /></Show>
        {use_slots().dialogs.map(|dialogs| dialogs.run())}
    }
}

/// The clear that Review and Challenge are about: the one just made, or the stored one that was opened.
fn clear_in_view(session: Session, navigation: Navigation) -> Option<MarkedRun> {
    let level = session.level.read_value();
    if navigation.is_open(BEST_CLEAR) {
        return session.mode().best_clear(&level);
    }
    Some(MarkedRun {
        run: Challenge::new(&level.board, session.run()).ok()?,
        assisted: session.is_assisted.get(),
    })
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
        <div class="buttons">
            <Button action="review" label=advice::REVIEW icon="review" on_press=move || navigation.open_dialog(REVIEW) />
            <Button action="challenge" label=links::CHALLENGE icon="challenge" on_press=move || navigation.open_dialog(CHALLENGE) />
        </div>
    })
}

#[component]
fn ChallengeLink(title: String) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let MarkedRun { run, assisted } = clear_in_view(session, use_navigation())?;
    let message = links::boast(
        &title,
        run.moves(),
        assisted,
        &session.par.read(),
        store.language(),
    );
    let mut note = store.fill(links::CHALLENGE_NOTE, &[&run.moves()]);
    if assisted {
        note.extend([" ", store.say(links::ASSISTED_NOTE)]);
    }
    let hash = challenge_link(&session.level.read_value(), &run, assisted);
    Some(view! { <ShareLink hash note message /> })
}
