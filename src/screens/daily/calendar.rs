//! The days so far, with their medals, and the streak.

use leptos::prelude::*;
use teratrias_game::modes::{Date, FIRST_DAY, Month, Weekday};

use super::share_day;
use crate::route::Route;
use crate::store::{Session, Store};
use crate::text::{daily, dates, modes};
use crate::widgets::{Control, figure, icon, medal, medal_name, unseen};
use crate::{browser, live};

/// `playing` is the day on the screen behind it. Choosing that one calls `close`.
pub fn calendar(store: Store, session: Session, playing: Date, close: Callback<()>) -> AnyView {
    let today = browser::today();
    let (first, last) = (FIRST_DAY.min(today).month(), today.month());
    let month = RwSignal::new(playing.month().clamp(first, last));
    let turn = move |control: Control, to: fn(Month) -> Month| {
        control.button(store, move || {
            month.update(|month| *month = to(*month).clamp(first, last))
        })
    };
    let begun = store.with_vault(|vault| vault.days_begun());
    let days = live::view(move || {
        let month = month.get();
        let blanks = (0..month.first().weekday().index()).map(|_| view! { <span /> }.into_any());
        let days = month.days().map(|date| {
            if date == today || (FIRST_DAY..today).contains(&date) {
                let close = (date == playing).then_some(close);
                day(store, date, today, begun.contains(&date), close)
            } else {
                view! { <span class="day">{date.day().to_string()}</span> }.into_any()
            }
        });
        Some(blanks.chain(days).collect_view().into_any())
    });
    let weekdays = Weekday::ALL.map(|weekday| {
        view! { <span class="eyebrow" aria-hidden="true">{dates::weekday(weekday, store.language())}</span> }
    });
    let (streak, best, cleared) = store.with_save(|save| {
        let diary = save.diary();
        (diary.streak(today), diary.best_streak(), diary.days().len())
    });
    view! {
        <dl class="figures" data-streak=streak.to_string()>
            {figure(store.say(daily::STREAK), streak.to_string())}
            {figure(store.say(daily::BEST_STREAK), best.to_string())}
            {figure(store.say(modes::CLEARED), cleared.to_string())}
        </dl>
        <section class="month">
            <header data-first=live::text(move || month.get() == first) data-last=live::text(move || month.get() == last)>
                {turn(Control::new("earlier-month", daily::EARLIER).plain("step-back"), Month::previous)}
                <h3 aria-live="polite">{live::text(move || dates::month(month.get(), store.language()))}</h3>
                {turn(Control::new("later-month", daily::LATER).plain("step-on"), Month::next)}
            </header>
            <div class="days">{Vec::from(weekdays)} {days}</div>
        </section>
        <p class="note">{store.say(daily::KEY)}</p>
        {share_day(store, session, playing)}
    }
    .into_any()
}

fn day(
    store: Store,
    date: Date,
    today: Date,
    is_begun: bool,
    close: Option<Callback<()>>,
) -> AnyView {
    let result = store.with_save(|save| save.diary().result(date));
    let mark = match result {
        Some(result) => Some(medal(store, result.clear.medal)),
        None => is_begun.then(|| (icon("play"), unseen(store.say(daily::BEGUN))).into_any()),
    };
    let is_on_the_day = result.is_some_and(|result| result.is_on_the_day);
    view! {
        <a
            class=if is_on_the_day { "day on-the-day" } else { "day" }
            href=Route::Daily(Some(date)).to_string()
            data-action="day"
            data-date=date.to_string()
            data-medal=result.map(|result| medal_name(result.clear.medal))
            aria-current=(date == today).then_some("date")
            on:click=move |event| {
                if let Some(close) = close {
                    event.prevent_default();
                    close.run(());
                }
            }
        >
            <span aria-hidden="true">{date.day().to_string()}</span>
            {unseen(dates::day(date, store.language()))}
            {mark}
            {is_on_the_day.then(|| unseen(store.say(daily::ON_THE_DAY)))}
        </a>
    }
    .into_any()
}
