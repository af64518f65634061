//! The daily stage, which is fetched from its month's file.

use std::sync::Arc;

use teratrias_game::modes::{DailyStage, Date, Sight, Timing, has_blind_mark};
use teratrias_game::play::Game;
use teratrias_game::text::{blind, daily, links, set_play};
use teratrias_puzzle::{Challenge, Level, MarkedRun, PlayerName, Points, StageResult};
use teratrias_save::Slot;

use super::day_report::KnownStrip;
use crate::platform::dom::spawn;
use crate::platform::{clock, history, site};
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
    let (date, opened) = store.with_save_store(|save_store| {
        let date = date.unwrap_or_else(|| save_store.daily_to_open(today, clock::hour()));
        (date, save_store.daily_opened(date, today, clock::hour()))
    });
    let day = Day {
        store,
        date,
        opened,
        is_blind: Memo::new(move |_| store.dailies().read().is_blind(date)),
        sent: StoredValue::new(None),
    };
    let source = DailyStage::of(day.date);
    let fetched = RwSignal::new(None);
    let fetch = move || {
        fetched.set(None);
        spawn(async move { _ = fetched.try_set(Some(fetch_level(date).await)) });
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

/// The stage of `date`, or the words that say why there is none.
pub async fn fetch_level(date: Date) -> Result<Level, Phrase> {
    let source = DailyStage::of(date);
    let file = site::fetch_text(&format!("{FOLDER}/{}", source.file())).await;
    let file = file.ok_or(daily::CANNOT_FETCH)?;
    source.level_in(&file).ok_or(daily::DAMAGED)
}

#[component]
fn DayInPlay(day: Day, level: Level) -> impl IntoView {
    let (store, navigation, date) = (use_store(), use_navigation(), day.date);
    let wants_blind = store.prefers_blind() || has_blind_mark(&history::hash());
    let received = store.with_save_store(|save_store| {
        save_store.open_day(date, wants_blind);
        save_store.received(level.board.fingerprint())
    });
    let sender = received.as_ref().and_then(|it| it.sender.name.clone());
    day.sent.set_value(received.and_then(|it| {
        let (run, assisted) = (it.challenge?, it.is_challenge_assisted);
        Some(MarkedRun { run, assisted })
    }));
    provide_context(KnownStrip::default());
    let briefing = day.briefing(sender.as_ref());
    let calendar = move |look| {
        let open = move || navigation.open_dialog(CALENDAR);
        view! { <Button action="calendar" label=daily::CALENDAR icon="calendar" look on_press=open /> }
    };
    let lazy = |part: Part| Some(ViewFn::from(move || view! { <Lazy part=part.clone() /> }));
    let slots = Slots {
        bar: (date <= day.opened).then(|| ViewFn::from(move || calendar(Look::IconOnly))),
        menu: Some(ViewFn::from(
            move || view! { {calendar(Look::Normal)} <Lazy part=Part::BlindSwitch /> },
        )),
        next: Some(ViewFn::from(move || calendar(Look::Normal))),
        aside: Some(ViewFn::from(
            move || view! { <Lazy part=Part::DayReport(date) /> <Lazy part=Part::DailyInvitation /> },
        )),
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
    is_blind: Memo<bool>,
    /// The best challenge that has come for its board.
    sent: StoredValue<Option<MarkedRun>>,
}

impl Day {
    fn timing(self) -> Timing {
        Timing::of(self.date, self.opened, self.store.today())
    }

    /// `sender` is the name on the challenge, if there is one.
    fn briefing(self, sender: Option<&PlayerName>) -> String {
        let Self {
            store,
            date,
            opened,
            ..
        } = self;
        let (kept, sent) = (
            store.dailies().read_untracked().kept(date),
            self.sent.get_value(),
        );
        match (kept, sender) {
            (Some(kept), _) if self.is_blind() => {
                store.fill(blind::BRIEFING_KEPT, &[&kept.clear.moves])
            }
            (None, Some(name)) if self.is_blind() => store.fill(blind::BRIEFING_SENT, &[name]),
            (None, None) if self.is_blind() => store.fill(blind::BRIEFING, &[]),
            (Some(kept), _) => store.fill(daily::DONE, &[&kept.clear.moves]),
            _ if date > opened => store.fill(daily::EARLY, &[]),
            _ if let Some(MarkedRun { run, assisted }) = sent => {
                let dare = set_play::dare(sender, run.moves(), assisted, store.language());
                format!("{dare} {}", store.say(set_play::YOUR_TURN))
            }
            _ if let Some(welcome) = store.welcome() => welcome,
            _ if date < opened => store.fill(daily::LATE, &[]),
            _ => store.fill(daily::briefing(date.weekday()), &[]),
        }
    }

    /// The result of a clear that has been recorded.
    fn summary(self, result: StageResult, is_first: bool) -> Summary {
        let streak = self.store.dailies().read_untracked().streak(clock::today());
        let timing = self.timing();
        let kept = self.store.dailies().read_untracked().kept(self.date);
        let is_first = is_first && timing != Timing::Early;
        let is_late = is_first && kept.is_some_and(|day| !day.is_on_the_day);
        let against_sent = (self.sent.get_value().zip(result.clear))
            .map(|(sent, clear)| links::remark(clear.moves, sent.run.moves()));
        Summary::Scored(Scored {
            standing: Some(Standing::Other(daily::STREAK, streak as Points)),
            variety: self.date.day().into(),
            remark: against_sent,
            note: match timing {
                Timing::Early => Some(daily::PREVIEW_NOTE),
                _ => is_late.then_some(daily::LATE_NOTE),
            },
            is_milestone: is_first && streak > 0 && streak.is_multiple_of(MILESTONE),
            ..Scored::new(result, Route::Title)
        })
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
        let (clear, run, now) = (
            result.clear?,
            game.attempt().run(),
            clock::seconds_since_1970(),
        );
        let (earlier, best) = self.store.update(|save| {
            let earlier = save.dailies.kept(self.date);
            save.dailies.record_run(self.date, clear, timing, run, now);
            save.bookmark = None;
            (earlier, save.dailies.kept(self.date))
        });
        Some(match self.is_blind() {
            true => Summary::Blind {
                best: best.map(|day| day.clear.moves),
            },
            false => self.summary(result, earlier.is_none()),
        })
    }

    fn is_blind(&self) -> bool {
        self.is_blind.get()
    }

    fn hand_in(&self, level: &Level, MarkedRun { run, assisted }: MarkedRun) -> Option<Summary> {
        let result = StageResult::cleared(level.target()?, run.moves(), assisted);
        let (clear, now) = (result.clear?, clock::seconds_since_1970());
        (self.store).update(|save| {
            save.dailies
                .hand_in(self.date, clear, run.run().clone(), now)
        });
        Some(self.summary(result, true))
    }

    fn best_clear(&self, level: &Level) -> Option<MarkedRun> {
        let dailies = self.store.dailies().read();
        let (day, run) = dailies.kept(self.date).zip(dailies.solution(self.date))?;
        MarkedRun::replay(&level.board, run, day.clear)
    }

    fn challenge(&self) -> Option<Challenge> {
        let sent = self.sent.get_value().filter(|_| !self.is_blind());
        sent.map(|sent| sent.run)
    }

    fn is_challenge_assisted(&self) -> bool {
        (self.sent.read_value().as_ref()).is_some_and(|sent| sent.assisted)
    }

    /// With a clear, the way to see par is to hand that in.
    fn give_up_offer(&self) -> Option<GiveUpOffer> {
        let has_clear = self.store.dailies().read().kept(self.date).is_some();
        (self.is_blind() && !has_clear).then_some(GiveUpOffer {
            verb: blind::STOP,
            question: blind::STOP_QUESTION,
            consequence: blind::STOP_NOTE,
        })
    }

    fn give_up(&self, _: &Level) -> Option<Summary> {
        (self.store).update(|save| save.dailies.note_sight(self.date, Sight::Seen));
        None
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
