//! The bar over the board: the stage's name, and the buttons that open something.

use teratrias_game::input::Intent;
use teratrias_game::text::{advice, links};

use super::heading::Names;
use super::{HELP, MENU, SHARE, use_slots};
use crate::screens::prelude::*;

#[component]
pub fn PlayBar() -> impl IntoView {
    let (navigation, session) = (use_navigation(), use_session());
    let mode = session.mode();
    let to_beat = mode.challenge().map(|challenge| challenge.moves());
    let menu_icon = if mode.is_timed() { "pause" } else { "menu" };
    let open = move |dialog| move || navigation.open_dialog(dialog);
    view! {
        <header class="play-bar" data-challenge=to_beat.map(|moves| moves.to_string())>
            <Button action="menu" label=ui::MENU icon=menu_icon look=Look::IconOnly on_press=open(MENU) />
            {match session.has_joined.get_untracked() {
                true => view! { <Lazy part=Part::Heading /> }.into_any(),
                false => view! { <Names label=mode.label().into_any() badge=().into_any() /> }.into_any(),
            }}
            {use_slots().bar.map(|bar| bar.run())}
            {session.has_hints().then(|| view! {
                <Button action="hint" label=advice::HINT icon="hint" look=Look::IconOnly on_press=move || session.wants_hint.set(true) />
            }.into_any())}
            <Button action="restart" label=ui::RESTART icon="restart" look=Look::IconOnly on_press=move || session.dispatch(Intent::Restart) />
            <Button action="share-stage" label=links::SHARE_STAGE icon="share" look=Look::IconOnly on_press=open(SHARE) />
            <Button action="help" label=ui::HELP icon="help" look=Look::IconOnly on_press=open(HELP) />
        </header>
    }
}
