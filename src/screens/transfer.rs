//! Progress that arrives by link. It is offered in a dialog over Settings.

use std::cell::Cell;

use teratrias_game::text::links;
use teratrias_save::{ImportReport, LinkedSave, TransferError, messages};

use super::settings::{Message, Report};
use crate::platform::dom::effect;
use crate::platform::{site, storage};
use crate::screens::prelude::*;

const OFFER: DialogId = DialogId("arrival");
const OUTCOME: DialogId = DialogId("arrival-outcome");

thread_local! {
    /// What a link held, while the address changes from that link to Settings.
    static ARRIVED: Cell<Option<Arrival>> = const { Cell::new(None) };
}

#[derive(Clone)]
pub enum Arrival {
    Offered {
        linked: LinkedSave,
        contents: ImportReport,
    },
    /// It was merged, or cannot be.
    Settled(Message),
}

/// Gives way to Settings at once, so that the link stays in neither the address bar nor the tab's history.
#[component]
pub fn TransferScreen(linked: Result<LinkedSave, TransferError>) -> impl IntoView {
    let offer = linked.and_then(|linked| {
        let contents = linked.contents()?;
        Ok(Arrival::Offered { linked, contents })
    });
    let arrival = offer.unwrap_or_else(|error| Arrival::Settled(Message::BadLink(error)));
    let navigation = use_navigation();
    effect(move || {
        ARRIVED.set(Some(arrival.clone()));
        navigation.redirect(Route::Settings);
    });
}

/// The link that has just led to Settings, if one has. Its dialog opens.
pub fn take_arrival() -> Option<RwSignal<Arrival>> {
    let (arrival, navigation) = (ARRIVED.take()?, use_navigation());
    let dialog = match arrival {
        Arrival::Offered { .. } => OFFER,
        Arrival::Settled(_) => OUTCOME,
    };
    effect(move || navigation.open_dialog(dialog));
    Some(RwSignal::new(arrival))
}

#[component]
pub fn ArrivalDialog(arrival: RwSignal<Arrival>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let merge = move || {
        if let Arrival::Offered { linked, .. } = arrival.get_untracked() {
            arrival.set(Arrival::Settled(Message::of_merging(&linked, store)));
            navigation.close_dialog();
            navigation.open_dialog(OUTCOME);
        }
    };
    let offer = move || match arrival.get_untracked() {
        Arrival::Offered { linked, contents } => {
            Some(view! { <Offer linked contents on_merge=merge /> })
        }
        Arrival::Settled(_) => None,
    };
    let report = move || match arrival.get_untracked() {
        Arrival::Offered { .. } => None,
        Arrival::Settled(message) => Some(view! { <Report message language=store.language() /> }),
    };
    view! {
        <Dialog id=OFFER heading=messages::FROM_DEVICE class="arrival">{offer()}</Dialog>
        <Dialog id=OUTCOME heading=messages::FROM_DEVICE class="arrival">
            {report()}
            <HomeLink look=Look::Strong />
        </Dialog>
    }
}

/// Merge does not have the focus, since the link may be a stranger's and a key may still be down.
#[component]
fn Offer(
    linked: LinkedSave,
    contents: ImportReport,
    #[prop(into)] on_merge: Callback<()>,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let lines = messages::contents(&contents, store.language());
    let has_lines = !lines.is_empty();
    let lead = if has_lines {
        messages::LINK_HOLDS
    } else {
        messages::LINK_HOLDS_NOTHING
    };
    let items = Vec::from_iter(lines.into_iter().map(|line| view! { <li>{line}</li> }));
    // There a link never opens the installed game, which has a storage of its own.
    let link = storage::is_safari_tab().then(|| linked.to_link()).flatten();
    view! {
        <p>{store.say(lead)}</p>
        {has_lines.then(|| view! { <ul class="contents">{items}</ul> })}
        <p class="note">{store.say(messages::ONLY_YOUR_OWN)}</p>
        <div class="buttons">
            <Button action="merge" label=messages::MERGE icon="check" on_press=on_merge />
            <Button action="cancel" label=ui::CANCEL on_press=move || navigation.close_dialog() />
        </div>
        {link.map(|link| view! {
            <p class="note">{store.say(messages::FOR_INSTALLED)}</p>
            <ShareButton label=links::COPY_LINK words=site::link_to(link) only_copies=true />
        })}
    }
}
