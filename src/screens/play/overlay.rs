//! What can be opened over a stage without losing one's place in it.

use leptos::prelude::*;

use crate::route::Route;
use crate::screens::{help, settings};
use crate::store::{Session, Store};
use crate::text::{self, Phrase, ui};
use crate::widgets::{Confirm, Control, Modal, home};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Help,
    GiveUp,
}

impl Overlay {
    /// The dialog, which closes or gives way to another by setting `shown`.
    pub fn show(self, store: Store, session: Session, shown: RwSignal<Option<Self>>) -> AnyView {
        let dismiss = Callback::new(move |()| shown.set(None));
        let head = move |heading: Phrase| {
            view! {
                <header class="dialog-head">
                    <h2>{store.say(heading)}</h2>
                    {Control::new("close", ui::CLOSE).plain("close").button(store, move || shown.set(None))}
                </header>
            }
        };
        match self {
            Self::Menu => view! {
                <Modal label=store.say(ui::MENU) class="menu" dismiss>{head(ui::MENU)} {menu(store, session, shown)}</Modal>
            }
            .into_any(),
            Self::Help => {
                let board = session.level.read_value().board.clone();
                view! {
                    <Modal label=store.say(ui::HELP) class="wide" dismiss>
                        {head(ui::HELP)} {help::guide(store, Some(board))}
                    </Modal>
                }
                .into_any()
            }
            Self::GiveUp => {
                let cost = session.level.read_value().target().map_or(0, |target| target.floor());
                let detail = store.fill(ui::GIVE_UP_NOTE, &[&text::points(cost)]);
                let answer = Callback::new(move |is_sure| {
                    shown.set(None);
                    if is_sure {
                        session.give_up();
                    }
                });
                view! { <Confirm question=ui::GIVE_UP_TITLE detail verb=ui::GIVE_UP answer /> }.into_any()
            }
        }
    }
}

fn menu(store: Store, session: Session, shown: RwSignal<Option<Overlay>>) -> AnyView {
    let source = session.source;
    let give_up = store.with_save(|save| source.can_give_up(save)).then(|| {
        let control = Control::new("give-up", ui::GIVE_UP).icon("flag").danger();
        control.button(store, move || shown.set(Some(Overlay::GiveUp)))
    });
    let practice = store.with_save(|save| source.is_practice(save));
    view! {
        {practice.then(|| view! { <p class="note">{store.say(ui::PRACTICE_NOTE)}</p> })}
        <div class="stack">
            {Control::new("resume", ui::RESUME).icon("play").strong().button(store, move || shown.set(None))}
            {Control::new("stages", ui::STAGES).icon("stages").link(store, source.parent())}
            {Control::new("guide", ui::HELP).icon("help").button(store, move || shown.set(Some(Overlay::Help)))}
            {Control::new("settings", ui::SETTINGS).icon("settings").link(store, Route::Settings)}
            {home().link(store, Route::Title)}
            {give_up}
        </div>
        {settings::sound_switch(store)}
    }
    .into_any()
}
