//! The offer of warm-ups, which stands aside once the player gets going.

use teratrias_game::elements::Element;
use teratrias_game::text::warm_up as words;
use teratrias_puzzle::Moves;

use super::WARM_UPS;
use crate::screens::prelude::*;

/// A move or two may be only a newcomer trying the controls.
const MOVES_TO_GET_GOING: Moves = 4;

#[derive(Clone, Copy)]
pub struct Offer {
    session: Session,
    elements: RwSignal<Vec<Element>>,
}

impl Offer {
    pub fn open() -> Self {
        let (store, navigation, session) = (use_store(), use_navigation(), use_session());
        let due = move || match session.mode().offers_warm_ups() {
            true => untrack(|| store.warm_ups_due(&session.level.read_value().board)),
            false => Vec::new(),
        };
        let elements = RwSignal::new(due());
        let is_away = Memo::new(move |_| navigation.has_dialog() || session.is_finished());
        Effect::new(move || {
            if !is_away.get() && !elements.read_untracked().is_empty() {
                set_if_changed(elements, &due());
            }
        });
        Self { session, elements }
    }

    pub fn stands(self) -> bool {
        !self.elements.read().is_empty() && self.session.position.moves().get() < MOVES_TO_GET_GOING
    }
}

#[component]
pub fn OfferCallout(offer: Offer) -> impl IntoView {
    let (store, navigation, elements) = (use_store(), use_navigation(), offer.elements);
    let names = move || Vec::from_iter(elements.read().iter().map(|it| it.name())).join(" ");
    let decline = move || {
        store.decline(&elements.get_untracked());
        elements.set(Vec::new());
        navigation.rescue_focus();
    };
    view! {
        <div class="callout offer" data-offer=names>
            <p role="status">{move || words::offer(&elements.read(), store.language())}</p>
            <Button action="warm-up" label=words::ACCEPT look=Look::Strong on_press=move || navigation.open_dialog(WARM_UPS) />
            <Button action="no-warm-up" label=words::DECLINE icon="close" look=Look::IconOnly on_press=decline />
        </div>
    }
}
