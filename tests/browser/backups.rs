//! The save, with something of every kind in it: results, runs, days, received stages and drafts.

use serde_json::Value;
use teratrias_game::modes::{FIRST_DAY, Mode};
use teratrias_puzzle::Level;
use teratrias_tests::{
    BOARD, Device, Files, SAVE_KEY, SavedGame, Stage, TINY, Tab, control, daily_level,
};

fn tiny() -> Level {
    TINY.parse().expect("it is a level")
}

#[track_caller]
fn clear(tab: &Tab, level: &Level) {
    let solution = level.solution.as_ref().expect("it has a solution");
    tab.expect_level(level).by_keys(solution);
}

/// With the clock held, so that Time Attack stands still.
pub fn open(device: Device) -> Tab {
    let tab = device.open("#/");
    tab.hold_clock(FIRST_DAY, "12:00");
    tab
}

/// Clears one stage of each kind, draws a draft, and leaves the second stage half done.
#[track_caller]
pub fn play_everything(tab: &Tab) {
    let [first, second] = [1, 2].map(Stage::number);
    let daily = (format!("#/daily/{FIRST_DAY}"), daily_level(FIRST_DAY));
    for (route, level) in [
        (first.route(), first.level),
        daily,
        (tiny().to_link(), tiny()),
    ] {
        tab.go(&route);
        clear(tab, &level);
    }
    for mode in Mode::ALL {
        tab.go(&format!("#/{}", mode.name()));
        tab.click(&control("start"));
        tab.expect_shown(BOARD);
        // The storage may have nothing, so the board is read from an export.
        // Beside a save of a newer format, this release's own has a field to itself.
        let export = exported(tab);
        let level = export.get("format_1").unwrap_or(&export)[mode.name().replace('-', "_")]["run"]
            ["stage"]
            .to_string();
        tab.go(&format!("#/{}", mode.name()));
        if mode == Mode::TimeAttack {
            tab.click(&control("resume"));
        }
        clear(tab, &level.parse().expect("the run has a stage"));
    }
    tab.go("#/editor");
    tab.draw(&[(2, 2)]);
    tab.play(&second).by_keys(&second.solution[..2]);
}

#[track_caller]
pub fn exported(tab: &Tab) -> Value {
    tab.go("#/settings");
    tab.click(&control("export-text"));
    let text: String = tab.evaluate("document.querySelector('.settings textarea').value");
    text.parse().expect("an export is JSON")
}

/// What [`play_everything`] leaves, as the screens show it.
#[track_caller]
pub fn expect_everything(tab: &Tab) {
    tab.expect_total(Stage::number(1).best_points());
    tab.go("#/stage/2");
    tab.expect_shown("[data-action=undo].ready");
    tab.go(&format!("#/daily/{FIRST_DAY}"));
    tab.click(&control("calendar"));
    tab.expect_shown("dialog [data-streak]");
    tab.expect_text("[data-streak] > :last-child dd", "1");
    for mode in Mode::ALL {
        tab.go(&format!("#/{}", mode.name()));
        tab.expect_text(".play-title .eyebrow", " 2");
    }
    tab.go("#/my-stages");
    tab.expect_text("[data-shelf=received]", "Fewest moves: 2");
    assert_eq!(tab.rects("[data-shelf=drafts] li").len(), 1);
    tab.go("#/editor");
    tab.expect_row(2, "#.#.....#", ".........");
}

#[track_caller]
pub fn import(tab: &Tab, text: &str) {
    tab.go("#/");
    tab.go("#/settings");
    tab.fill(".settings textarea", text);
    tab.click(&control("import-text"));
}

#[test]
fn everything_reaches_another_tab_and_by_a_file_another_device_and_a_reset_is_undone() {
    let tab = open(Device::desktop());
    let other = tab.open_another("#/help");
    tab.bring_to_front();
    play_everything(&tab);
    tab.go("#/settings");
    let (name, backup) = tab.download_by(&control("export-file"));
    assert!(!backup.contains("seed"));
    other.bring_to_front();
    expect_everything(&other);

    tab.bring_to_front();
    tab.click(&control("reset"));
    tab.click(&control("confirm"));
    other.bring_to_front();
    other.go("#/stage/3");
    other.expect_total(0);
    let left = exported(&other);
    for gone in ["endless", "time_attack", "dailies"] {
        assert_eq!(left[gone], Value::Null);
    }
    assert_eq!(left["received"], serde_json::json!({}));

    let file = Files::new(&[(&name, backup.as_bytes())]);
    for device in [other, Device::desktop().open("#/settings")] {
        device.pick(&file);
        device.expect_message("Imported");
        device.reload();
        expect_everything(&device);
    }
}

#[test]
fn blocked_full_or_newer_everything_is_played_told_once_and_exported_with_nothing_written() {
    let elsewhere = Device::desktop().open("#/");
    for cause in ["blocks", "full", "newer"] {
        let tab = match cause {
            "blocks" => Device::desktop().blocking_storage().open("#/"),
            _ => Device::desktop().open("#/"),
        };
        match cause {
            "full" => tab.fill_storage(),
            "newer" => tab.store(SAVE_KEY, r#"{"format": 2}"#),
            _ => {}
        }
        tab.reload();
        let keys =
            || tab.evaluate::<usize>("try { JSON.stringify(localStorage).length } catch { 0 }");
        let before = keys();
        let stage = Stage::number(3);
        tab.play(&stage).by_keys(&stage.solution[..1]);
        tab.expect_message(cause);
        tab.expect_shown(&control("export"));
        tab.click(&control("dismiss"));

        play_everything(&tab);
        tab.expect_absent(".save-notice");
        assert_eq!(keys(), before, "{cause}");
        elsewhere.go("#/");
        elsewhere.load_save(SavedGame::Empty);
        import(&elsewhere, &exported(&tab).to_string());
        expect_everything(&elsewhere);
    }
}

#[test]
fn a_damaged_draft_or_received_stage_is_kept_aside_and_costs_nothing_else() {
    let tab = Device::desktop().open(&tiny().to_link());
    clear(&tab, &tiny());
    tab.go("#/my-stages");
    let damaged = [
        ("teratrias.draft.1", "{\"terrain\": ["),
        ("teratrias.received.1", "[]"),
    ];
    for (key, text) in damaged {
        tab.store(key, text);
        tab.reload();
        tab.expect_message("kept aside");
        tab.expect_text("[data-shelf=received]", "Fewest moves: 2");
    }
    tab.go("#/settings");
    let (_, rescued) = tab.download_by(&control("export-damaged"));
    assert_eq!(rescued, damaged.map(|(_, text)| text).join("\n"));
}

#[test]
fn an_older_backup_brings_back_no_run_that_has_ended_and_a_bad_one_changes_nothing() {
    let tab = open(Device::desktop());
    tab.load_save(SavedGame::ClassicCleared);
    let backup = exported(&tab).to_string();
    tab.go("#/endless");
    tab.click(&control("menu"));
    for route in ["#/endless", "#/time-attack"] {
        tab.go(route);
        tab.click(&control("give-up"));
        tab.click(&control("confirm"));
    }
    import(&tab, &backup);
    tab.expect_message("Imported");
    for route in ["#/endless", "#/time-attack"] {
        tab.go(route);
        tab.expect_shown(&format!("[data-lobby={}]", &route[2..]));
    }

    let stored = tab.stored();
    for (text, cause) in [
        (&backup[..backup.len() / 2], "cut short"),
        (
            &backup.replace("\"G31\"", "\"?\""),
            "dailies.days.2027-05-30",
        ),
        (r#"{"format": 2}"#, "newer release"),
        (TINY, "Nothing was imported"),
    ] {
        import(&tab, text);
        tab.expect_message(cause);
        assert_eq!(tab.stored(), stored);
    }
}

#[test]
fn a_stage_that_a_release_has_changed_keeps_its_points_and_starts_afresh() {
    let [first, second] = [1, 2].map(Stage::number);
    let tab = Device::desktop().open(&first.route());
    clear(&tab, &first.level);
    tab.click(&control("retry"));
    tab.expect_stage(&first).by_keys(&first.solution[..2]);
    let board = first.level.board.fingerprint().to_string();
    for (key, text) in tab.stored() {
        assert!(text.contains(&board));
        tab.store(&key, &text.replace(&board, "00000000000000a1"));
    }
    tab.reload();
    tab.expect_stage(&first);
    tab.expect_total(first.best_points());
    tab.play(&second);
    tab.expect_absent("[data-practice]");
}
