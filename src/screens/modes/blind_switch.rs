//! The choice to play the dailies blind.

use teratrias_game::text::{advice, blind};

use crate::screens::prelude::*;
use crate::screens::settings::Setting;

#[component]
pub fn BlindSwitch() -> impl IntoView {
    let store = use_store();
    let choice = move |value, label, is_on: bool| {
        let is_chosen = Signal::derive(move || store.prefers_blind() == is_on);
        let choose = move || store.update(|save| save.profile.prefers_blind = is_on);
        view! { <Choice action="blind" value label=store.say(label) is_chosen on_press=choose /> }
    };
    view! {
        <div class="blind-switch">
            <Setting name=blind::SWITCH>{choice("on", ui::ON, true)} {choice("off", advice::OFF, false)}</Setting>
            <p class="note">{store.say(blind::SWITCH_NOTE)}</p>
        </div>
    }
}
