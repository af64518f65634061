//! The title's second card: the day's stage, how far it has come, and the streak.

use teratrias_game::modes::Date;
use teratrias_game::text::{daily, dates, title};
use teratrias_save::DayState;

use super::Caption;
use crate::screens::prelude::*;

#[component]
pub fn DailyCard(day: Memo<Date>) -> impl IntoView {
    let store = use_store();
    let content = move || {
        // The bookmark moves when another tab begins the day.
        store.bookmark();
        let (day, streak) = (day.get(), store.dailies().read().streak(store.today()));
        let (state, note, medal) = match store.with_save_store(|it| it.day_state(day)) {
            DayState::Unplayed => ("unplayed", store.fill(title::DAY_UNPLAYED, &[]), None),
            DayState::UnderWay => ("under-way", store.fill(title::DAY_UNDER_WAY, &[]), None),
            DayState::Cleared(clear) => {
                let note = store.fill(title::DAY_CLEARED, &[&clear.moves]);
                ("cleared", note, Some(clear.medal))
            }
        };
        view! {
            <span class="title-date" data-day=state>
                <small>{dates::weekday(day.weekday(), store.language())}</small> " "
                <b>{day.day().to_string()}</b>
            </span>
            <Caption name=store.fill(daily::DAILY, &[]) note />
            {medal.map(|medal| view! { <MedalPicture medal /> })}
            {(streak > 0).then(|| view! {
                <span class="title-streak" data-streak=streak.to_string()>
                    <b>{streak.to_string()}</b> " " <small>{store.say(title::DAY_STREAK)}</small>
                </span>
            })}
        }
    };
    view! { <a class="button" data-action="daily" href=Route::Daily(None).to_string()>{content}</a> }
}
