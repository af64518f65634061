//! What can be opened over a stage without losing one's place in it.

use leptos::prelude::*;

use super::review::ReviewScreen;
use super::sharing;
use crate::route::Route;
use crate::screens::daily::calendar;
use crate::screens::{help, settings};
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::{self, advice, daily, links, modes, ui};
use crate::widgets::{Confirm, Control, Modal, dialog_head, home};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Help,
    GiveUp,
    Calendar,
    Share,
    Challenge,
    /// Asks before the sender's run is shown in mid-attempt.
    Peek,
    Review,
}

impl Overlay {
    /// Whether it takes the place of the result. The others are for a stage in play.
    pub fn follows_result(self) -> bool {
        matches!(self, Self::Calendar | Self::Challenge | Self::Review)
    }

    /// The dialog, which closes or gives way to another by setting `shown`.
    pub fn show(
        self,
        store: Store,
        session: Session,
        shown: RwSignal<Option<Self>>,
    ) -> Option<AnyView> {
        let dismiss = Callback::new(move |()| shown.set(None));
        let head = move |heading| dialog_head(store, heading, dismiss);
        Some(match self {
            Self::Share => sharing::stage(store, session, dismiss),
            Self::Challenge => sharing::challenge(store, session, dismiss)?,
            Self::Review => view! { <ReviewScreen session close=dismiss /> }.into_any(),
            Self::Peek => {
                let answer =
                    Callback::new(move |is_sure: bool| shown.set(is_sure.then_some(Self::Review)));
                let detail = store.fill(links::SEE_THEIR_RUN_NOTE, &[]);
                view! { <Confirm question=links::SEE_THEIR_RUN detail verb=advice::SHOW answer /> }
                    .into_any()
            }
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
                    return None;
                };
                view! {
                    <Modal label=store.say(daily::CALENDAR) class="calendar" dismiss>
                        {head(daily::CALENDAR)} {calendar(store, session, date, dismiss)}
                    </Modal>
                }
                .into_any()
            }
            Self::Help => {
                let level = session.level.read_value();
                let board = level.board.clone();
                // Large text can leave the stage no room for the whole of these.
                let title = text::title(&level, store.language());
                let briefing = level
                    .briefing
                    .as_ref()
                    .map(|line| line.get(store.language()));
                let briefing = briefing.unwrap_or_default().to_owned();
                view! {
                    <Modal label=store.say(ui::HELP) class="wide" dismiss>
                        {head(ui::HELP)}
                        <p class="note"><b>{title}</b> " " {briefing}</p>
                        {help::guide(store, Some((session.source, board)))}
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
        })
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
        Source::Link(_) => session.rival().map(|_| {
            let control = Control::new("their-run", links::WATCH_THEIR_RUN).icon("review");
            control.button(store, move || shown.set(Some(Overlay::Peek)))
        }),
        Source::Test(_) => Some(back_to_editor().link(store, source.parent())),
        Source::Trial(_) => None,
    };
    let copy = move || {
        let mut level = session.level.get_value();
        if !source.is_trusted() {
            // The game wrote this line for the occasion, and it is no part of the stage.
            level.briefing = None;
        }
        store.edit_anew(level.into());
    };
    let edit_copy = (!matches!(source, Source::Test(_))).then(|| {
        Control::new("edit-copy", links::EDIT_COPY)
            .icon("edit")
            .button(store, copy)
    });
    view! {
        {note.map(|note| view! { <p class="note">{note}</p> })}
        <div class="stack">
            {Control::new("resume", ui::RESUME).icon("play").strong().button(store, move || shown.set(None))}
            {others}
            {Control::new("share-stage", links::SHARE_STAGE).icon("share").button(store, move || shown.set(Some(Overlay::Share)))}
            {edit_copy}
            {Control::new("guide", ui::HELP).icon("help").button(store, move || shown.set(Some(Overlay::Help)))}
            {Control::new("settings", ui::SETTINGS).icon("settings").link(store, Route::Settings)}
            {home().link(store, Route::Title)}
            {give_up}
        </div>
        {settings::sound_switch(store)}
    }
    .into_any()
}

pub fn back_to_editor() -> Control {
    Control::new("edit", links::BACK_TO_EDITOR).icon("edit")
}
