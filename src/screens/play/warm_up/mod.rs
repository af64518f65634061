//! Warm-ups: tiny rooms that are played over a stage, which waits as it is.

mod offer;
mod room;

use teratrias_game::elements::Element;
use teratrias_game::text::warm_up as words;

pub use self::offer::{Offer, OfferCallout};
use self::room::Room;
use crate::screens::prelude::*;

/// The warm-ups for the stage as a whole.
const WARM_UPS: DialogId = DialogId("warm-ups");

/// The warm-up for one element.
pub fn warm_up_for(element: Element) -> DialogId {
    DialogId(element.name())
}

#[component]
pub fn WarmUpMenuEntry() -> impl IntoView {
    let navigation = use_navigation();
    let open = move || {
        navigation.close_all();
        navigation.open_dialog(WARM_UPS);
    };
    view! { <Button action="warm-up" label=words::WARM_UP icon="practice" on_press=open /> }
}

#[component]
pub fn WarmUps() -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let asked_for = Memo::new(move |_| {
        if navigation.is_open(WARM_UPS) {
            return Some(untrack(|| {
                store.warm_ups_for(&session.level.read_value().board)
            }));
        }
        let is_open = |&element: &Element| navigation.is_open(warm_up_for(element));
        Element::ALL.into_iter().find(is_open).map(|it| vec![it])
    });
    view! {
        <Keyed key=move || asked_for.get() let:elements>
            {elements.map(|elements| view! { <Rooms elements /> })}
        </Keyed>
    }
}

/// The warm-ups being played, and how far the player has come.
#[derive(Clone, Copy)]
struct Series {
    store: Store,
    navigation: Navigation,
    elements: StoredValue<Vec<Element>>,
    passed: RwSignal<usize>,
}

impl Series {
    fn len(self) -> usize {
        self.elements.read_value().len()
    }

    /// The present one, and those after it.
    fn left(self) -> Vec<Element> {
        let elements = self.elements.get_value().into_iter();
        elements.skip(self.passed.get_untracked()).collect()
    }

    fn move_on(self) {
        match self.left().len() {
            0 | 1 => self.navigation.close_all(),
            _ => *self.passed.write() += 1,
        }
    }

    fn skip(self) {
        self.store.decline(self.left().get(..1).unwrap_or_default());
        self.move_on();
    }

    fn skip_all(self) {
        self.store.decline(&self.left());
        self.navigation.close_all();
    }
}

#[component]
fn Rooms(elements: Vec<Element>) -> impl IntoView {
    let series = Series {
        store: use_store(),
        navigation: use_navigation(),
        elements: StoredValue::new(elements),
        passed: RwSignal::new(0),
    };
    hide_stage(true);
    on_cleanup(|| hide_stage(false));
    view! {
        <Keyed key=move || series.passed.get() let:_passed>
            {series.left().first().map(|&element| view! { <Room series element /> })}
        </Keyed>
    }
}

/// The stage is in the first download, which has no room to know of warm-ups.
fn hide_stage(is_hidden: bool) {
    if let Ok(Some(stage)) = document().query_selector("main[data-joined]") {
        _ = stage.toggle_attribute_with_force("hidden", is_hidden);
    }
}
