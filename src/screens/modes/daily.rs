//! The daily stage, which is fetched from its month's file.

use std::sync::Arc;

use teratrias_game::modes::{DailyStage, Date, Timing};
use teratrias_game::play::Game;
use teratrias_game::text::daily;
use teratrias_puzzle::{Level, MarkedRun, Points, StageResult};
use teratrias_save::Slot;

use crate::platform::dom::spawn;
use crate::platform::{clock, site};
use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

pub const CALENDAR: DialogId = DialogId("calendar");

/// The build copies `levels/daily` to here.
const FOLDER: &str = "./daily";

/// A backup is offered after this many days of a streak.
const MILESTONE: u32 = 7;

/// The stage of `date`, or of today. Its date is fixed here, whatever the clock does later.
#[component]
pub fn DailyScreen(date: Option<Date>) -> impl IntoView {
    let (store, today) = (use_store(), clock::today());
    let day = store.with_save_store(|save_store| {
        let date = date.unwrap_or_else(|| save_store.daily_to_open(today, clock::hour()));
        Day {
            store,
            date,
            opened: save_store.daily_opened(date, today, clock::hour()),
        }
    });
    let source = DailyStage::of(day.date);
    let fetched = RwSignal::new(None);
    let fetch = move || {
        fetched.set(None);
        spawn(async move {
            let file = site::fetch_text(&format!("{FOLDER}/{}", source.file())).await;
            let level = file
                .ok_or(daily::CANNOT_FETCH)
                .and_then(|file| source.level_in(&file).ok_or(daily::DAMAGED));
            fetched.try_set(Some(level));
        });
    };
    fetch();
    view! {
        <Keyed key=move || fetched.get() let:fetched>
            {match fetched {
                None => view! { <WaitingPage heading=day.label() status=store.say(daily::FETCHING) /> }.into_any(),
                Some(Ok(level)) => view! { <DayInPlay day level /> }.into_any(),
                Some(Err(cause)) => {
                    let cause = store.fill(cause, &[&day.date, &source.line(), &source.file()]);
                    view! { <FailedPage heading=day.label() cause on_retry=fetch /> }.into_any()
                }
            }}
        </Keyed>
    }
}

#[component]
fn DayInPlay(day: Day, level: Level) -> impl IntoView {
    let (store, navigation, date) = (use_store(), use_navigation(), day.date);
    let briefing = match store.dailies().read_untracked().result(date) {
        Some(result) => store.fill(daily::DONE, &[&result.clear.moves]),
        None if date > day.opened => store.fill(daily::EARLY, &[]),
        None if let Some(welcome) = store.welcome() => welcome,
        None if date < day.opened => store.fill(daily::LATE, &[]),
        None => store.fill(daily::briefing(date.weekday()), &[]),
    };
    let calendar = |look| {
        let open = move || navigation.open_dialog(CALENDAR);
        Some(ViewFn::from(
            move || view! { <Button action="calendar" label=daily::CALENDAR icon="calendar" look on_press=open /> },
        ))
    };
    let lazy = |part: Part| Some(ViewFn::from(move || view! { <Lazy part=part.clone() /> }));
    let slots = Slots {
        bar: calendar(Look::IconOnly).filter(|_| date <= day.opened),
        menu: calendar(Look::Normal),
        next: calendar(Look::Strong),
        aside: lazy(Part::DailyInvitation),
        share: lazy(Part::ShareDay(date)),
        dialogs: lazy(Part::Calendar(date)),
        ..Slots::default()
    };
    view! { <PlayScreen mode=Arc::new(day) level briefing slots /> }
}

#[derive(Clone, Copy)]
struct Day {
    store: Store,
    date: Date,
    /// The day on which the player took the stage up.
    opened: Date,
}

impl Day {
    fn timing(self) -> Timing {
        Timing::of(self.date, self.opened, self.store.today())
    }
}

impl PlayMode for Day {
    fn slot(&self) -> Slot {
        self.date.into()
    }

    fn label(&self) -> String {
        text::day_label(self.date, self.store.language())
    }

    fn exit(&self) -> Route {
        Route::Title
    }

    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary> {
        let (target, timing) = (level.target()?, self.timing());
        let result = StageResult::cleared(target, game.state().moves(), game.notes().assisted);
        self.store.update(|save| {
            let earlier = save.dailies.result(self.date).map(|day| day.clear);
            let (run, now) = (game.attempt().run(), clock::seconds_since_1970());
            (save.dailies).record_run(self.date, result.clear?, timing, run, now);
            save.bookmark = None;
            let streak = save.dailies.streak(clock::today());
            let is_first = earlier.is_none() && timing != Timing::Early;
            Some(Summary::Scored(Scored {
                standing: Some(Standing::Other(daily::STREAK, streak as Points)),
                variety: self.date.day().into(),
                note: match timing {
                    Timing::Early => Some(daily::PREVIEW_NOTE),
                    Timing::Late => is_first.then_some(daily::LATE_NOTE),
                    Timing::OnTheDay => None,
                },
                is_milestone: is_first && streak > 0 && streak.is_multiple_of(MILESTONE),
                ..Scored::new(result, Route::Title)
            }))
        })
    }

    fn best_clear(&self, level: &Level) -> Option<MarkedRun> {
        let dailies = self.store.dailies().read();
        let (day, run) = dailies.result(self.date).zip(dailies.solution(self.date))?;
        MarkedRun::replay(&level.board, run, day.clear)
    }

    fn offers_warm_ups(&self) -> bool {
        true
    }

    fn short_route(&self) -> Option<Route> {
        Some(Route::Daily(Some(self.date)))
    }

    fn begun(&self) -> Option<Date> {
        Some(self.opened)
    }

    fn opening_warning(&self) -> Option<Phrase> {
        let dropped = (self.store).with_save_store(|save_store| save_store.day_to_drop(self.date));
        dropped.map(|_| daily::TOO_MANY_BEGUN)
    }

    fn preview_note(&self) -> Option<Phrase> {
        (self.timing() == Timing::Early).then_some(daily::PREVIEW_NOTE)
    }
}
