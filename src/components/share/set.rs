//! What there is to send of a set.

use std::sync::Arc;

use leptos::prelude::*;
use teratrias_game::sets::set_address;
use teratrias_game::text::{self, links};
use teratrias_puzzle::{PlayerName, SetResult};

use super::{NameField, ShareDialog, ShareKind, ShareLink, ShareOffer, ShareOffers, poster_offer};
use crate::components::Keyed;
use crate::store::{DialogId, SetLinks, Store, use_store};

/// The Share control of a set, outside any of its stages.
#[component]
pub fn ShareSetDialog(
    id: DialogId,
    #[prop(into)] links: Signal<Option<SetLinks>>,
) -> impl IntoView {
    let store = use_store();
    let body = move |links: SetLinks| {
        let title = text::name(links.set.title(), store.language());
        let first = links.set.stages().first();
        let poster = first.map(|level| poster_offer(level, title, String::new()));
        let offers = Vec::from_iter(set_offers(store, links).into_iter().chain(poster));
        view! { <ShareOffers offers leads_with_result=true /> }
    };
    view! { <ShareDialog id>{links.get_untracked().map(body)}</ShareDialog> }
}

/// The player's results if there are any, and the set alone.
pub fn set_offers(store: Store, links: SetLinks) -> Vec<ShareOffer> {
    let set = Arc::clone(&links.set);
    let alone = move || {
        let title = text::name(set.title(), store.language());
        let message = store.fill(links::SET_INVITATION, &[&title]);
        view! { <ShareLink hash=set_address(&set) message note=store.say(links::SET_NOTE) /> }
    };
    let alone = ShareOffer {
        kind: ShareKind::Set,
        view: alone.into(),
    };
    let results = links.runs.iter().any(Option::is_some).then(|| ShareOffer {
        kind: ShareKind::Result,
        view: ViewFn::from(move || view! { <Results links=links.clone() /> }),
    });
    results.into_iter().chain([alone]).collect()
}

#[component]
fn Results(links: SetLinks) -> impl IntoView {
    let (store, SetLinks { set, runs }) = (use_store(), links);
    let (cleared, all) = (runs.iter().flatten().count(), set.stages().len());
    let title = text::name(set.title(), store.language());
    let link = move |name: Option<PlayerName>| {
        let Some(name) = name else {
            return view! { <p class="note">{store.say(links::NAME_NEEDED)}</p> }.into_any();
        };
        let message = store.fill(links::RESULTS_BOAST, &[&title, &name, &cleared, &all]);
        let hash = set.to_result_link(&SetResult {
            name,
            runs: runs.clone(),
        });
        view! { <ShareLink hash message note=store.fill(links::RESULTS_NOTE, &[&cleared, &all]) /> }
            .into_any()
    };
    view! { <NameField is_required=true /> <Keyed key=move || store.player_name() children=link /> }
}
