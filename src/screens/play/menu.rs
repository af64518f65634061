//! The menu of a stage, which is also the pause of a timed mode.

use teratrias_game::editor::Origin;
use teratrias_game::text::{advice, blind, links, modes};

use super::blind::HandInButton;
use super::dialogs::BEST_CLEAR;
use super::warm_up::{WarmUpMenuEntry, WarmUps};
use super::{GIVE_UP, HELP, MENU, SEE_THEIR_RUN, SHARE, use_slots};
use crate::screens::prelude::*;
use crate::screens::settings::{MusicSwitch, SoundSwitch};

#[component]
pub fn Menu() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let heading = if session.mode().is_timed() {
        modes::PAUSED
    } else {
        ui::MENU
    };
    let target = session.level.read_value().target();
    let lowest_score = target.map_or(0, |target| target.floor());
    let give_up = move || {
        navigation.close_all();
        session.give_up();
    };
    let offer = Memo::new(move |_| session.mode().give_up_offer());
    view! {
        <Dialog id=MENU heading class="menu"><Entries give_up=offer.get_untracked() /></Dialog>
        <WarmUps />
        {move || offer.get().map(|GiveUpOffer { verb, question, consequence }| view! {
            <Confirm id=GIVE_UP question detail=store.fill(consequence, &[&text::points(lowest_score)]) verb on_confirm=give_up />
        })}
    }
}

#[component]
fn Entries(give_up: Option<GiveUpOffer>) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (mode, slots) = (session.mode(), use_slots());
    let open = move |dialog| move || navigation.open_dialog(dialog);
    let has_clear = mode.best_clear(&session.level.read_value()).is_some();
    let is_blind = mode.is_blind();
    let origin = match mode.has_proved_par() {
        true => Origin::Game,
        false => Origin::Sender {
            is_cleared: has_clear,
        },
    };
    let edit_copy = move || navigation.go(store.copy_route(session.level.get_value(), origin));
    view! {
        {slots.menu_note.map(|note| note.run())}
        {mode.preview_note().map(|note| view! { <p class="note">{store.say(note)}</p> })}
        {is_blind.then(|| view! { <p class="note">{store.say(blind::RULE)}</p> })}
        <div class="stack">
            <Button action="resume" label=ui::RESUME icon="play" look=Look::Strong on_press=move || navigation.close_dialog() />
            {slots.menu.map(|entries| entries.run())}
            {(has_clear && is_blind).then(|| view! { <HandInButton /> })}
            {(has_clear && !is_blind).then(|| view! { <Button action="best-clear" label=advice::BEST_CLEAR icon="check" on_press=open(BEST_CLEAR) /> })}
            {mode.challenge().map(|_| view! { <Button action="their-run" label=links::WATCH_THEIR_RUN icon="review" on_press=open(SEE_THEIR_RUN) /> })}
            <Button action="share-stage" label=modes::SHARE icon="share" on_press=open(SHARE) />
            {(mode.offers_copy() && !is_blind).then(|| view! { <Button action="edit-copy" label=links::EDIT_COPY icon="edit" on_press=edit_copy /> })}
            {mode.offers_warm_ups().then(WarmUpMenuEntry)}
            <Button action="guide" label=ui::HELP icon="help" on_press=open(HELP) />
            <Link action="settings" label=ui::SETTINGS icon="settings" to=Route::Settings />
            <HomeLink />
            {give_up.map(|offer| view! { <Button action="give-up" label=offer.verb icon="flag" look=Look::Danger on_press=open(GIVE_UP) /> })}
        </div>
        <div class="sound-switches"><SoundSwitch /> <MusicSwitch /></div>
    }
}
