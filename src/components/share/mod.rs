//! The Share control: one dialog that leads with the likeliest thing to send, and offers the rest.

mod button;
mod name;
mod poster;
mod set;

use leptos::prelude::*;
use teratrias_game::text::{self, Phrase, links, modes};
use teratrias_puzzle::Level;

pub use button::{ShareButton, ShareLink};
pub use name::NameField;
pub use poster::poster_offer;
pub use set::{ShareSetDialog, set_offers};

use super::{Choice, Dialog, Keyed};
use crate::store::{DialogId, Store, use_store};

/// A kind of thing to send.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShareKind {
    Result,
    Set,
    Stage,
    Picture,
}

impl ShareKind {
    /// Its `data-action` and its label.
    fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Result => ("share-result", links::MY_RESULT),
            Self::Set => ("share-set", links::THE_SET),
            Self::Stage => ("share-alone", links::THE_STAGE),
            Self::Picture => ("share-picture", links::PICTURE),
        }
    }
}

/// One thing that the dialog can send.
#[derive(Clone)]
pub struct ShareOffer {
    pub kind: ShareKind,
    pub view: ViewFn,
}

#[component]
pub fn ShareDialog(id: DialogId, children: ChildrenFn) -> impl IntoView {
    view! { <Dialog id heading=modes::SHARE class="sharing">{children()}</Dialog> }
}

/// The body of a [`ShareDialog`].
#[component]
pub fn ShareOffers(
    offers: Vec<ShareOffer>,
    /// Whether it opens on the result, if there is one. Otherwise it opens on the first of the rest.
    #[prop(optional)]
    leads_with_result: bool,
) -> impl IntoView {
    let store = use_store();
    let kinds = Vec::from_iter(offers.iter().map(|offer| offer.kind));
    let lead = (kinds.iter()).find(|&&kind| leads_with_result || kind != ShareKind::Result);
    let chosen = RwSignal::new(lead.copied());
    let choice = move |kind: ShareKind| {
        let (action, label) = kind.names();
        let is_chosen = Signal::derive(move || chosen.get() == Some(kind));
        view! { <Choice action label=store.say(label) is_chosen on_press=move || chosen.set(Some(kind)) /> }
    };
    let pane = move |kind: Option<ShareKind>| {
        let offer = offers.iter().find(|offer| Some(offer.kind) == kind);
        offer.map(|offer| offer.view.run())
    };
    view! {
        <div class="choices" role="group" aria-label=store.say(links::WHAT_TO_SHARE)>
            {kinds.into_iter().map(choice).collect_view()}
        </div>
        <Keyed key=move || chosen.get() children=pane />
    }
}

/// The stage alone, at `hash`. `note` tells the sender what the link does.
pub fn stage_offer(store: Store, level: &Level, hash: String, note: Phrase) -> ShareOffer {
    let message = store.fill(links::INVITATION, &[&text::title(level, store.language())]);
    let view = move || view! { <ShareLink hash=hash.clone() message=message.clone() note=store.say(note) /> };
    ShareOffer {
        kind: ShareKind::Stage,
        view: view.into(),
    }
}

/// The Share control of a drawn or received stage that is not in play.
#[component]
pub fn ShareStageDialog(
    id: DialogId,
    #[prop(into)] level: Signal<Option<Level>>,
    /// Shown above the link, such as a warning that the stage cannot be cleared.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let store = use_store();
    let body = move |level: Level| {
        let title = text::title(&level, store.language());
        let offers = vec![
            stage_offer(store, &level, level.to_link_with_notes(), links::STAGE_NOTE),
            poster_offer(&level, title, String::new()),
        ];
        view! { <ShareOffers offers /> }
    };
    view! { <ShareDialog id>{children.as_ref().map(|children| children())} {level.get_untracked().map(body)}</ShareDialog> }
}
