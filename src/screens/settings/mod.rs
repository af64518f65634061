//! Settings: preferences, the save's way in and out, and offline play.

mod departure;
mod music;
mod offline;
mod preferences;
mod transfer;

pub use music::MusicSwitch;
use offline::Offline;
use preferences::Preferences;
pub use preferences::{Setting, SoundSwitch};
use transfer::Transfer;
pub use transfer::{Message, Report};

use crate::screens::prelude::*;
use crate::screens::transfer::{ArrivalDialog, take_arrival};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let store = use_store();
    // These outlive a change of language, which an import can cause too.
    let (message, has_chosen_language) = (RwSignal::new(None), StoredValue::new(false));
    let arrival = take_arrival();
    view! {
        <Keyed key=move || store.language.track() let:_language>
            <main class="page narrow">
                <PageHead heading=ui::SETTINGS><BackLink /></PageHead>
                <Preferences has_chosen_language />
                <Transfer message />
                <Offline />
            </main>
            {arrival.map(|arrival| view! { <ArrivalDialog arrival /> })}
        </Keyed>
    }
}
