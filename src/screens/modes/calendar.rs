//! The daily stages so far, with their medals, and the streak.

use teratrias_game::modes::{Date, FIRST_DAY, Month, WEEK};
use teratrias_game::picture::medal_name;
use teratrias_game::text::{blind, daily, dates, modes};

use super::BlindSwitch;
use super::daily::CALENDAR;
use super::day_report::DayReport;
use crate::screens::play::CHALLENGE;
use crate::screens::prelude::*;

/// `date` is the day on the screen behind it.
#[component]
pub fn CalendarDialog(date: Date) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let has_result = move || store.dailies().read().result(date).is_some();
    let streak = move || store.dailies().read().streak(store.today()).to_string();
    view! {
        <Dialog id=CALENDAR heading=daily::CALENDAR class="calendar">
            <dl class="figures" data-streak=streak>
                <Figure label=daily::STREAK>{streak}</Figure>
                <Figure label=daily::BEST_STREAK>{move || store.dailies().read().best_streak().to_string()}</Figure>
                <Figure label=modes::CLEARED>{move || store.dailies().read().days().len().to_string()}</Figure>
            </dl>
            <MonthView playing=date />
            <p class="note">{store.say(daily::KEY)}</p>
            <DayReport date />
            {has_result().then(|| view! { <Button action="challenge" label=modes::SHARE icon="share" on_press=move || navigation.open_dialog(CHALLENGE) /> })}
            <BlindSwitch />
        </Dialog>
    }
}

#[component]
fn MonthView(playing: Date) -> impl IntoView {
    let store = use_store();
    let first = move || FIRST_DAY.min(store.today()).month();
    let last = move || store.today().month();
    let month = RwSignal::new(untrack(|| playing.month().clamp(first(), last())));
    let turn = move |to: fn(Month) -> Month| {
        move || month.update(|month| *month = to(*month).clamp(first(), last()))
    };
    let begun = store.with_save_store(|save_store| save_store.days_begun());
    let days = move || {
        let (month, today) = (month.get(), store.today());
        store.dailies().track();
        let blanks = (0..month.first().weekday().number_days_from_monday())
            .map(|_| view! { <span></span> }.into_any());
        let days = month.days().map(|date| match date == today || (FIRST_DAY..today).contains(&date) {
            true => view! { <DayLink date is_today={date == today} is_begun=begun.contains(&date) is_playing={date == playing} /> }.into_any(),
            false => view! { <span class="day">{date.day().to_string()}</span> }.into_any(),
        });
        blanks.chain(days).collect_view()
    };
    let weekday = |weekday| view! { <span class="eyebrow" aria-hidden="true">{dates::weekday(weekday, store.language())}</span> };
    view! {
        <section class="month">
            <header data-first=move || (month.get() == first()).to_string() data-last=move || (month.get() == last()).to_string()>
                <Button action="earlier-month" label=daily::EARLIER icon="step-back" look=Look::IconOnly on_press=turn(Month::previous) attr:data-repeats="" />
                <h3 aria-live="polite">{move || dates::month(month.get(), store.language())}</h3>
                <Button action="later-month" label=daily::LATER icon="step-on" look=Look::IconOnly on_press=turn(Month::next) attr:data-repeats="" />
            </header>
            <div class="days">{WEEK.map(weekday)} {days}</div>
        </section>
    }
}

#[component]
fn DayLink(date: Date, is_today: bool, is_begun: bool, is_playing: bool) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let result = store.dailies().read_untracked().result(date);
    let kept = store.dailies().read_untracked().kept(date);
    let mark = match result {
        None if kept.is_some() => Some(view! { <Icon name="blind" /> <ScreenReaderText text=store.say(blind::NOT_HANDED_IN) /> }.into_any()),
        Some(result) => Some(view! { <MedalPicture medal=result.clear.medal /> }.into_any()),
        None => is_begun.then(|| {
            view! { <Icon name="play" /> <ScreenReaderText text=store.say(daily::BEGUN) /> }
                .into_any()
        }),
    };
    let is_on_the_day = kept.is_some_and(|kept| kept.is_on_the_day);
    view! {
        <a
            class=if is_on_the_day { "day on-the-day" } else { "day" }
            href=Route::Daily(Some(date)).to_string()
            data-action="day"
            data-date=date.to_string()
            data-medal=result.map(|result| medal_name(result.clear.medal))
            aria-current=is_today.then_some("date")
            on:click=move |event| {
                if is_playing {
                    event.prevent_default();
                    navigation.close_all();
                }
            }
        >
            <span aria-hidden="true">{date.day().to_string()}</span>
            <ScreenReaderText text=dates::day(date, store.language()) />
            {mark}
            {is_on_the_day.then(|| view! { <ScreenReaderText text=store.say(daily::ON_THE_DAY) /> })}
        </a>
    }
}
