//! The daily stage.

use teratrias_game::modes::{Date, FIRST_DAY, LAST_DAY};
use teratrias_puzzle::Language::English;
use teratrias_tests::{BOARD, Device, Tab, control, daily_level, slow_solution};

/// A Monday, so that its stage and the next are short.
const MONDAY: Date = Date::new(2027, 5, 31).expect("a day of the calendar");

fn day(date: Date) -> String {
    format!("[data-date='{date}']")
}

#[track_caller]
fn clear(tab: &Tab, date: Date) {
    let level = daily_level(date);
    let solution = level
        .solution
        .as_ref()
        .expect("a daily stage has a solution");
    tab.expect_text(
        "h1",
        level.title.as_ref().map_or("", |title| title.get(English)),
    );
    tab.expect_level(&level).by_keys(solution);
    tab.expect_attribute("data-result", "gold");
}

#[test]
fn an_attempt_stays_with_its_day_across_midnight_and_the_streak_goes_on() {
    let tab = Device::desktop().open("#/daily");
    tab.hold_clock(MONDAY, "23:59");
    let level = daily_level(MONDAY);
    let (opening, rest) = level.solution.as_ref().unwrap().split_at(3);
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);
    tab.reload();
    play.expect_board();

    let tuesday = MONDAY.next();
    tab.set_clock(tuesday, "00:01");
    play.by_keys(rest);
    tab.click(&format!("dialog {}", control("calendar")));
    tab.expect_attribute("data-streak", 1);
    tab.expect_shown(&format!("{}[data-medal=gold]", day(MONDAY)));
    tab.click(&control("later-month"));
    tab.expect_shown(&day(tuesday));
    tab.expect_absent(&day(tuesday.next()));
    tab.click(&day(tuesday));
    clear(&tab, tuesday);

    tab.click(&control("challenge"));
    let shared = tab.shared_text();
    let par = daily_level(tuesday).par.unwrap();
    let site: String = tab.evaluate("location.origin + location.pathname");
    let link = site + &tab.shared_route();
    let text = format!(
        "Teratrias · Daily {tuesday}\nFirst clear: {par} moves, par {par} · Gold medal\n🟩🟩🟩🟩🟩\n2 days in a row\n{link}"
    );
    assert_eq!(shared, text);

    // Monday's text has Monday's streak, and its clear can still be sent.
    tab.go(&format!("#/daily/{MONDAY}"));
    tab.click(&control("calendar"));
    tab.expect_attribute("data-streak", 2);
    tab.click(&control("challenge"));
    let shared = tab.shared_text();
    assert!(shared.contains(&MONDAY.to_string()), "{shared}");
    assert!(!shared.contains("in a row"), "{shared}");
    for action in ["close", "close", "menu", "best-clear", "challenge"] {
        tab.click(&control(action));
    }
    let sent = tab.shared_link().challenge.unwrap().unwrap();
    assert_eq!(Some(sent.run()), level.solution.as_ref());

    tab.set_clock(tuesday.plus_days(2), "09:00");
    tab.go("#/daily");
    tab.expect_text(".play-title .eyebrow", "3 Jun");
    tab.click(&control("calendar"));
    tab.expect_attribute("data-streak", 0);
}

#[test]
fn a_day_left_unfinished_is_continued_later_for_a_medal_and_no_streak() {
    let tab = Device::desktop().open("#/daily");
    tab.hold_clock(MONDAY, "12:00");
    let level = daily_level(MONDAY);
    let (opening, rest) = level.solution.as_ref().unwrap().split_at(3);
    let mut play = tab.expect_level(&level);
    play.by_keys(opening);

    tab.go("#/");
    tab.set_clock(MONDAY.next(), "12:00");
    tab.reload();
    tab.click(&control("continue"));
    tab.expect_route(&format!("#/daily/{MONDAY}"));
    play.expect_board();
    play.by_keys(rest);
    tab.expect_text("dialog .note", "Only a clear on the day");
    tab.click(&format!("dialog {}", control("calendar")));
    tab.expect_attribute("data-streak", 0);
    tab.expect_shown(&format!("{}[data-medal=gold]", day(MONDAY)));
}

#[test]
fn a_future_day_is_a_preview_and_an_impossible_one_is_not_found() {
    let tab = Device::desktop().open(&format!("#/daily/{MONDAY}"));
    tab.hold_clock(MONDAY.previous(), "12:00");
    tab.expect_shown("[data-practice]");
    clear(&tab, MONDAY);
    assert!(!tab.stored()["teratrias.save"].contains("dailies"));
    tab.click(&format!("dialog {}", control("calendar")));
    tab.expect_shown(&day(MONDAY.previous()));
    tab.expect_absent(&day(MONDAY));

    tab.go("#/daily/2027-02-29");
    tab.expect_text("[role=alert]", "2027-02-29");
    tab.expect_absent(BOARD);
}

#[test]
fn a_clock_outside_the_files_days_still_gets_a_stage() {
    let tab = Device::desktop().open("#/daily");
    tab.hold_clock(LAST_DAY.next(), "12:00");
    clear(&tab, LAST_DAY.next());
    let long_ago = FIRST_DAY.plus_days(-1 - 7 * 500);
    tab.set_clock(long_ago, "12:00");
    tab.reload();
    clear(&tab, long_ago);
}

#[test]
fn a_month_is_fetched_only_when_needed_and_a_failure_can_be_retried() {
    let tab = Device::desktop().open("#/");
    let months = "performance.getEntriesByType('resource').filter(file => file.name.endsWith('.jsonl')).length";
    assert_eq!(tab.evaluate::<u32>(months), 0);
    tab.evaluate::<()>("void ([window.realFetch, window.fetch] = [fetch, () => Promise.reject()])");
    tab.go(&format!("#/daily/{MONDAY}"));
    tab.expect_text("[role=alert]", "could not be downloaded");
    tab.evaluate::<()>("void (window.fetch = realFetch)");
    tab.click(&control("try-again"));
    tab.expect_level(&daily_level(MONDAY));
    assert_eq!(tab.evaluate::<u32>(months), 1);
}

#[test]
fn the_first_clear_is_shared_beside_the_best_with_its_strip_or_without_the_coach() {
    let tab = Device::desktop().open(&format!("#/daily/{MONDAY}"));
    tab.hold_clock(MONDAY, "12:00");
    let level = daily_level(MONDAY);
    let par = level.par.unwrap();
    let mut play = tab.expect_level(&level);
    play.by_keys(&slow_solution(&level, par).unwrap());
    let first = play.state().moves();
    tab.click(&control("retry"));
    clear(&tab, MONDAY);
    tab.expect_attribute("data-first-clear", first);
    tab.expect_shown("[data-strip]");
    let strip = &tab.attributes("[data-strip]")["data-strip"];
    let lost = strip.split(", ").map(|moves| moves.parse::<u32>().unwrap());
    assert_eq!(lost.sum::<u32>(), first - par);
    tab.click(&control("challenge"));
    let text = tab.shared_text();
    let mut lines = Vec::from_iter(text.lines());
    assert!(
        lines[1].starts_with(&format!("First clear: {first} moves")),
        "{text}"
    );
    assert!(lines[2].contains(['🟨', '🟥']), "{text}");
    assert!(
        lines[3].starts_with(&format!("Best: {par} moves")),
        "{text}"
    );

    tab.reload();
    tab.evaluate::<()>("void (Worker = undefined)");
    tab.click(&control("calendar"));
    tab.click(&control("challenge"));
    lines.remove(2);
    assert_eq!(tab.shared_text(), lines.join("\n"));
}
