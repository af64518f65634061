//! The title: what comes next and the daily stage lead, while a small room shows how the game goes.

mod daily;
mod menu;
mod next;

use teratrias_game::demo::Demo;

use self::daily::DailyCard;
use self::menu::Menu;
use self::next::NextCard;
use crate::platform::clock;
use crate::screens::prelude::*;

#[component]
pub fn TitleScreen() -> impl IntoView {
    let store = use_store();
    use_navigation().set_title("");
    // Just after midnight this can still be yesterday.
    let day = Memo::new(move |_| {
        let today = store.today();
        store.with_save_store(|save_store| save_store.daily_to_open(today, clock::hour()))
    });
    view! {
        <main class="title">
            <header>
                <h1 tabindex="-1" use:focus_home>
                    <Picture class="wordmark" symbol="wordmark" />
                    <ScreenReaderText text="Teratrias" />
                </h1>
                <p>{store.say(ui::TAGLINE)}</p>
            </header>
            <div class="title-hall" aria-hidden="true">
                <div class="arena">{Demo::load().map(|demo| view! { <DemoBoard demo /> })}</div>
                <Lazy part=Part::Entrance />
            </div>
            <div class="title-cards"><NextCard day /> <DailyCard day /></div>
            <Menu />
        </main>
    }
}

/// A link's name, over a few words about it.
#[component]
fn Caption(name: String, note: String) -> impl IntoView {
    view! { <span class="title-caption"><b>{name}</b> " " <small>{note}</small></span> }.into_any()
}
