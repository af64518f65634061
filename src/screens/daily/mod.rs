//! The daily stage: fetched from its month's file, then played like any other.

mod calendar;

use leptos::prelude::*;
use teratrias_game::modes::{Date, Edition};
use teratrias_puzzle::{Level, Text};

pub use calendar::calendar;

use super::play::play;
use super::{help, waiting};
use crate::route::Route;
use crate::source::Source;
use crate::store::{Session, Store};
use crate::text::{daily, modes};
use crate::widgets::share;
use crate::{browser, live};

/// The build copies `levels/daily` to here.
const FOLDER: &str = "./daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Failure {
    Unreachable,
    Damaged,
}

/// The stage of `date`, or of today. Its date is fixed here, whatever the clock does later.
pub fn daily(store: Store, date: Option<Date>) -> AnyView {
    let opened = browser::today();
    let date = date.unwrap_or(opened);
    let (source, edition) = (Source::Daily { date, opened }, Edition::of(date));
    let fetched = RwSignal::new(None);
    let fetch = Callback::new(move |()| {
        fetched.set(None);
        browser::spawn(async move {
            let file = browser::fetch_text(&format!("{FOLDER}/{}", edition.file())).await;
            let file = file.ok_or(Failure::Unreachable);
            fetched.try_set(Some(file.and_then(|file| level_in(&file, edition))));
        });
    });
    fetch.run(());

    live::view(move || {
        let (fetched, heading) = (fetched.get(), source.label(store.language()));
        Some(untrack(|| match fetched {
            None => waiting::waiting(store, heading, daily::FETCHING, None),
            Some(Ok(mut level)) => {
                level.briefing = Some(Text::Plain(briefing(store, date, opened, &level)));
                play(
                    store,
                    Session::open(store, source, level, None),
                    RwSignal::new(None),
                )
            }
            Some(Err(failure)) => {
                let cause = match failure {
                    Failure::Unreachable => daily::CANNOT_FETCH,
                    Failure::Damaged => daily::DAMAGED,
                };
                let cause = store.fill(cause, &[&date, &edition.line(), &edition.file()]);
                waiting::failed(store, heading, cause, fetch)
            }
        }))
    })
}

fn level_in(file: &str, edition: Edition) -> Result<Level, Failure> {
    let line = file.lines().nth(edition.line() - 1);
    line.and_then(|line| line.parse().ok())
        .filter(|level: &Level| level.target().is_some())
        .ok_or(Failure::Damaged)
}

fn briefing(store: Store, date: Date, opened: Date, level: &Level) -> String {
    let introduction = help::introduce(store, &help::novelties(store, &level.board));
    match store.with_save(|save| save.diary().result(date)) {
        Some(result) => store.fill(daily::DONE, &[&result.clear.moves]),
        None if date > opened => store.fill(daily::EARLY, &[]),
        None if let Some(introduction) = introduction => introduction,
        None if date < opened => store.fill(daily::LATE, &[]),
        None => store.fill(daily::briefing(date.weekday()), &[]),
    }
}

/// Shares the best result of the day in play, if it has one.
pub fn share_day(store: Store, session: Session, date: Date) -> Option<AnyView> {
    let (result, streak) = store.with_save(|save| {
        let diary = save.diary();
        (diary.result(date), diary.streak(browser::today()))
    });
    let par = session.level.read_value().par?;
    let text = daily::boast(date, result?.clear, par, streak, store.language());
    let link = browser::link_to(Route::Daily(Some(date)));
    Some(share(store, modes::SHARE, format!("{text}\n{link}")))
}

#[cfg(test)]
mod tests {
    use teratrias_game::modes::FIRST_DAY;

    use super::*;

    #[test]
    fn a_day_reads_its_own_line_or_says_that_it_cannot() {
        let line = |par| format!(r#"{{"terrain":["..A"],"items":["@a."],"par":{par},"budget":9}}"#);
        let unscored = r#"{"terrain":["..A"],"items":["@a."]}"#;
        let file = [&line(2), &line(3), unscored, "<html>"].join("\r\n");
        let par =
            |day| level_in(&file, Edition::of(FIRST_DAY.plus_days(day))).map(|level| level.par);
        assert_eq!([0, 1].map(par), [Ok(Some(2)), Ok(Some(3))]);
        assert_eq!([2, 3, 4].map(par), [Err(Failure::Damaged); 3]);
    }
}
