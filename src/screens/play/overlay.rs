//! What can be opened over a stage without losing one's place in it.

use leptos::prelude::*;

use crate::route::Route;
use crate::screens::daily::calendar;
use crate::screens::{help, settings};
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::{self, Phrase, daily, modes, ui};
use crate::widgets::{Confirm, Control, Modal, home};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Help,
    GiveUp,
    Calendar,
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
            Self::Menu => {
                let heading = if session.source.is_timed() {
                    modes::PAUSED
                } else {
                    ui::MENU
                };
                view! {
                    <Modal label=store.say(heading) class="menu" dismiss>{head(heading)} {menu(store, session, shown)}</Modal>
                }
                .into_any()
            }
            Self::Calendar => {
                let Source::Daily { date, .. } = session.source else {
                    return ().into_any();
                };
                view! {
                    <Modal label=store.say(daily::CALENDAR) class="calendar" dismiss>
                        {head(daily::CALENDAR)} {calendar(store, session, date, dismiss)}
                    </Modal>
                }
                .into_any()
            }
            Self::Help => {
                let board = session.level.read_value().board.clone();
                view! {
                    <Modal label=store.say(ui::HELP) class="wide" dismiss>
                        {head(ui::HELP)} {help::guide(store, Some((session.source, board)))}
                    </Modal>
                }
                .into_any()
            }
            Self::GiveUp => {
                let cost = session
                    .level
                    .read_value()
                    .target()
                    .map_or(0, |target| target.floor());
                let (question, detail, verb) = match session.source {
                    Source::Trial(_) => (modes::END_RUN_TITLE, modes::END_RUN_NOTE, modes::END_RUN),
                    _ => (ui::GIVE_UP_TITLE, ui::GIVE_UP_NOTE, ui::GIVE_UP),
                };
                let detail = store.fill(detail, &[&text::points(cost)]);
                let answer = Callback::new(move |is_sure| {
                    shown.set(None);
                    if is_sure {
                        session.give_up();
                    }
                });
                view! { <Confirm question detail verb answer /> }.into_any()
            }
        }
    }
}

fn menu(store: Store, session: Session, shown: RwSignal<Option<Overlay>>) -> AnyView {
    let source = session.source;
    let give_up = store.with_save(|save| source.can_give_up(save)).then(|| {
        let verb = if session.runner.is_some() {
            modes::END_RUN
        } else {
            ui::GIVE_UP
        };
        let control = Control::new("give-up", verb).icon("flag").danger();
        control.button(store, move || shown.set(Some(Overlay::GiveUp)))
    });
    let practice = store.with_save(|save| source.is_practice(save));
    let standing = session.runner.and_then(|runner| {
        runner.with_trial(|trial| {
            let (cleared, best) = (trial.tally.cleared, trial.tally.max(trial.to_beat).cleared);
            store.fill(modes::SO_FAR, &[&cleared, &best])
        })
    });
    let note = standing.or(practice.then(|| store.fill(source.practice_note(), &[])));
    let others = match source {
        Source::Stage(_) => Some(
            Control::new("stages", ui::STAGES)
                .icon("stages")
                .link(store, source.parent()),
        ),
        Source::Daily { .. } => {
            let control = Control::new("calendar", daily::CALENDAR).icon("calendar");
            Some(control.button(store, move || shown.set(Some(Overlay::Calendar))))
        }
        Source::Trial(_) => None,
    };
    view! {
        {note.map(|note| view! { <p class="note">{note}</p> })}
        <div class="stack">
            {Control::new("resume", ui::RESUME).icon("play").strong().button(store, move || shown.set(None))}
            {others}
            {Control::new("guide", ui::HELP).icon("help").button(store, move || shown.set(Some(Overlay::Help)))}
            {Control::new("settings", ui::SETTINGS).icon("settings").link(store, Route::Settings)}
            {home().link(store, Route::Title)}
            {give_up}
        </div>
        {settings::sound_switch(store)}
    }
    .into_any()
}
