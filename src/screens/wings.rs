//! Puts the page in a wing of the laboratory. `public/css/wings.css` does the rest.

use teratrias_game::route::Address;
use teratrias_game::wing::Wing;
use teratrias_puzzle::Campaign;

use crate::platform::dom::effect;
use crate::screens::prelude::*;

const WALL_PATTERNS: &str = include_str!("../../public/art/wing-walls.svg");

/// The wing of the stage in play.
pub fn stage_wing(session: Session) -> Wing {
    match session.mode().slot().stage() {
        Some(stage) => Wing::of_stage(stage),
        None => Wing::of_board(&session.level.read_value().board),
    }
}

/// Belongs inside the board of the stage in play.
#[component]
pub fn StageWing() -> impl IntoView {
    let session = use_session();
    let board = session.level.read_value().board.clone();
    view! { <InWing wing=stage_wing(session) /> <WallProps board position=session.position /> }
}

/// Holds the materials of the walls, and puts the title in the wing that the player has reached.
#[component]
pub fn Wings() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let title_wing = Memo::new(move |_| {
        let is_title = matches!(navigation.address(), Ok(Address::Route(Route::Title)));
        is_title.then(|| furthest_wing(store)).flatten()
    });
    view! {
        <div inner_html=WALL_PATTERNS></div>
        <Keyed key=move || title_wing.get() let:wing>{wing.map(|wing| view! { <InWing wing /> })}</Keyed>
    }
}

fn furthest_wing(store: Store) -> Option<Wing> {
    let results = store.results().read();
    let campaign = Campaign::ALL
        .into_iter()
        .rfind(|&it| results.is_unlocked(it))?;
    let progress = results.progress(campaign);
    let open = campaign.stages().rfind(|&stage| progress.is_open(stage));
    open.map(Wing::of_stage)
}

/// The page is in `wing` for as long as this lives.
#[component]
fn InWing(wing: Wing) -> impl IntoView {
    let root = || document().document_element();
    // An effect runs after the last screen has cleaned up.
    effect(move || _ = root().map(|root| root.set_attribute("data-wing", wing.name())));
    on_cleanup(move || _ = root().map(|root| root.remove_attribute("data-wing")));
    // A style sheet cannot tell when its picture has arrived, so this copy says when to fade it in.
    let reveal = move |_| _ = root().map(|root| root.set_attribute("data-scenery", ""));
    view! { <img hidden alt="" src=format!("wings/{}.svg", wing.name()) on:load=reveal /> }
}
