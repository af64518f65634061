//! Playing the daily blind.

use teratrias_game::modes::Date;
use teratrias_puzzle::Level;
use teratrias_tests::{Device, Key, Tab, control, daily_level, slow_solution};

/// A Monday, so that its stage and the next are short.
const MONDAY: Date = Date::new(2027, 5, 31).expect("a day of the calendar");

/// All that would tell par, or lead to something that does.
const TELLTALES: &str = "[data-par], [data-medal], [data-hint], [data-challenge], [data-strip], [data-first-clear], \
    .gauge [data-sign=plus], .gauge [data-sign=minus], main [href^='#medal'], dialog [href^='#medal'], \
    [data-action=hint], [data-action=review], [data-action=best-clear], [data-action=their-run], \
    [data-action=edit-copy], [data-action=share-result]";

fn open_on_monday(route: &str) -> Tab {
    let tab = Device::desktop().open("#/settings");
    tab.hold_clock(MONDAY, "12:00");
    tab.go(route);
    tab
}

fn press(tab: &Tab, actions: &[&str]) {
    for action in actions {
        let in_dialog = format!("dialog {}", control(action));
        tab.click(&in_dialog);
    }
}

#[track_caller]
fn clear_over_par(tab: &Tab, level: &Level, extra: u32) -> u32 {
    let run = slow_solution(level, extra).expect("there is room for a detour");
    let mut play = tab.expect_level(level);
    play.by_keys(&run);
    play.state().moves()
}

#[test]
fn a_blind_day_hides_par_until_the_best_clear_is_handed_in() {
    let (tab, level) = (open_on_monday("#/settings"), daily_level(MONDAY));
    tab.click("[data-action=blind][data-value=on]");
    tab.go("#/daily");
    tab.expect_shown("[data-blind]");
    tab.press_all(&[Key::letter('h'), Key::letter('h')]);
    let best = clear_over_par(&tab, &level, 2);
    tab.expect_attribute("data-result", "blind");
    tab.expect_absent("[data-assisted]");
    tab.expect_absent(TELLTALES);
    press(&tab, &["retry"]);
    clear_over_par(&tab, &level, level.par.unwrap());
    tab.expect_text("[data-result] .figures", &best.to_string());

    // It is not handed in until the next day, and has kept the streak meanwhile.
    tab.set_clock(MONDAY.next(), "12:00");
    tab.go(&format!("#/daily/{MONDAY}"));
    tab.reload();
    tab.click(&control("calendar"));
    tab.expect_attribute("data-streak", 1);
    tab.expect_absent(TELLTALES);
    press(&tab, &["close"]);
    tab.click(&control("menu"));
    tab.expect_shown(&control("hand-in"));
    tab.expect_absent(TELLTALES);
    press(&tab, &["hand-in"]);
    tab.expect_text("dialog", "final");
    press(&tab, &["confirm"]);
    tab.expect_shown("[data-handed-in]");
    tab.expect_attribute("data-first-clear", best);
    tab.expect_attribute("data-moves", best);

    // A better clear, made with par in view, is not the one that is sent.
    press(&tab, &["retry"]);
    tab.expect_attribute("data-par", level.par.unwrap());
    tab.expect_shown(&control("hint"));
    tab.expect_level(&level)
        .by_keys(level.solution.as_ref().unwrap());
    press(&tab, &["challenge"]);
    let link = tab.shared_link();
    assert_eq!(link.challenge.unwrap().unwrap().moves(), best);
    assert!(link.sender.unwrap().unwrap().is_blind);
    let text = tab.shared_text();
    assert!(
        text.contains(&format!("blind: {best} moves")) && !text.contains(", par "),
        "{text}"
    );
}

#[test]
fn the_switch_leaves_a_day_whose_par_was_seen_and_a_blind_day_can_be_left() {
    let tab = open_on_monday("#/daily");
    let par = daily_level(MONDAY).par.unwrap();
    tab.expect_attribute("data-par", par);
    tab.click(&control("menu"));
    tab.click("[data-action=blind][data-value=on]");
    tab.reload();
    tab.expect_attribute("data-par", par);

    tab.go(&format!("#/daily/{}", MONDAY.previous()));
    tab.expect_shown("[data-blind]");
    tab.click(&control("menu"));
    press(&tab, &["share-stage"]);
    let friend = open_on_monday(&tab.shared_route());
    friend.expect_shown("[data-blind]");
    friend.click(&control("menu"));
    press(&friend, &["give-up", "confirm"]);
    friend.expect_attribute("data-par", daily_level(MONDAY.previous()).par.unwrap());
    friend.reload();
    friend.expect_shown("[data-par]");
}

#[test]
fn a_blind_challenge_opens_the_day_blind_and_fills_the_league() {
    let (ada, level) = (open_on_monday("#/daily?blind=1"), daily_level(MONDAY));
    let sent = clear_over_par(&ada, &level, 2);
    press(&ada, &["hand-in", "confirm", "challenge"]);
    ada.type_into(&control("player-name"), "Ada");

    let bo = open_on_monday("#/settings");
    // A fresh load, so that the first download shows the stage before its day is known.
    bo.evaluate::<()>(&format!(
        "void history.replaceState(null, '', '{}')",
        ada.shared_route()
    ));
    bo.reload();
    bo.expect_route(&format!("#/daily/{MONDAY}"));
    bo.expect_shown("[data-blind]");
    bo.expect_absent(TELLTALES);
    let briefing: String = bo.evaluate("document.querySelector('.briefing').textContent");
    assert!(
        briefing.contains("Ada") && !briefing.contains(&sent.to_string()),
        "{briefing}"
    );
    bo.expect_level(&level)
        .by_keys(level.solution.as_ref().unwrap());
    press(&bo, &["hand-in", "confirm"]);
    bo.expect_attribute("data-result", "gold");
    bo.expect_attribute("data-challenge", sent);
    press(&bo, &["challenge"]);
    bo.type_into(&control("player-name"), "Bo");
    press(&bo, &["league"]);
    bo.expect_route("#/results");
    for name in ["Ada", "Bo"] {
        bo.expect_text("main table", name);
    }
}
