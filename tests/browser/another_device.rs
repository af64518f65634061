//! Progress moves to another device by a link, by QR codes, or by a file where it is too large for those.

use serde_json::{Value, json};
use teratrias_game::modes::FIRST_DAY;
use teratrias_tests::{Device, Files, Key, SavedGame, Stage, Tab, control};

use crate::backups::{expect_everything, exported, import, open, play_everything};

#[track_caller]
fn offer(tab: &Tab) {
    tab.go("#/settings");
    tab.click(&control("transfer"));
    tab.expect_shown("dialog.sharing");
}

#[track_caller]
fn expect_no_transfer_in_the_history(tab: &Tab) {
    tab.expect_route("#/settings");
    let history = tab.history();
    assert!(!history.concat().contains("#/transfer"), "{history:?}");
}

/// The export, whatever dialog is open.
#[track_caller]
fn export(tab: &Tab) -> Value {
    tab.reload();
    exported(tab)
}

#[test]
fn a_link_carries_everything_and_only_a_press_merges_it() {
    let laptop = open(Device::desktop());
    play_everything(&laptop);
    offer(&laptop);
    laptop.expect_text("dialog", "your progress, name and drafts");
    let link = laptop.shared_route();

    let phone = Device::phone(360, 640).open(&link);
    phone.expect_text("dialog .contents", "stage results (1)");
    phone.expect_text("dialog .contents", "stages that you made (1)");
    expect_no_transfer_in_the_history(&phone);
    phone.screenshot("offer");
    phone.press(Key::ENTER);
    phone.expect_absent("dialog");
    assert_eq!(phone.stored(), Default::default());

    phone.hold_clock(FIRST_DAY, "12:00");
    phone.go(&link);
    phone.tap(&control("merge"));
    phone.expect_text("dialog [role=status]", "Imported. Taken: stage results (1)");
    expect_no_transfer_in_the_history(&phone);
    phone.screenshot("merged");
    assert_eq!(export(&phone), export(&laptop));
    expect_everything(&phone);
}

#[test]
fn a_small_save_is_one_qr_code_whose_language_arrives_with_its_report() {
    let laptop = Device::desktop().open("#/");
    laptop.load_save(SavedGame::Cleared(9));
    let mut save = laptop.save();
    save["settings"] = json!({"language": "ko"});
    import(&laptop, &save.to_string());
    laptop.expect_message("가져왔습니다");
    offer(&laptop);
    let link = laptop.scanned_route();
    assert_eq!(link, laptop.shared_route());
    laptop.expect_absent(&control("result-codes"));
    laptop.screenshot("small");

    let phone = Device::phone(360, 640).open(&link);
    phone.tap(&control("merge"));
    phone.expect_text("dialog [role=status]", "스테이지 기록 (9)");
    phone.screenshot("korean");
    phone.tap(&format!("dialog {}", control("home")));
    phone.expect_shown(".title");
    assert_eq!(phone.save()["results"], laptop.save()["results"]);
}

#[test]
fn the_results_of_a_larger_save_go_by_several_qr_codes() {
    let laptop = Device::desktop().open("#/");
    laptop.load_save(SavedGame::AllCleared);
    offer(&laptop);
    laptop.expect_text("dialog", "too long for a QR code");
    laptop.screenshot("large");
    laptop.click(&control("result-codes"));
    laptop.expect_text("dialog", "It leaves out all else");
    laptop.screenshot("codes");

    let phone = Device::phone(360, 640).open("#/");
    let first = laptop.scanned_route();
    for number in 1.. {
        laptop.expect_message(&format!("Code {number} of"));
        phone.go(&laptop.scanned_route());
        phone.tap(&control("merge"));
        phone.expect_message("Imported");
        let shown = laptop.text("dialog [role=status]");
        laptop.click(&control("next-code"));
        if shown.contains(&format!("of {number}.")) {
            break;
        }
    }
    laptop.expect_message("Code 1 of");
    assert_eq!(laptop.scanned_route(), first);
    assert_eq!(phone.save()["results"], export(&laptop)["results"]);
}

#[test]
fn an_installed_game_takes_the_link_pasted_and_a_damaged_one_changes_nothing() {
    let laptop = Device::desktop().open("#/");
    laptop.load_save(SavedGame::Cleared(3));
    offer(&laptop);
    let link = laptop.shared_route();

    let phone = Device::phone(360, 640).open("#/");
    let other_sign = if &link[50..51] == "a" { "b" } else { "a" };
    let changed = [&link[..50], other_sign, &link[51..]].concat();
    for (damaged, cause) in [(&link[..90], "cut short"), (&changed, "changed on its way")] {
        phone.go(damaged);
        phone.expect_text("dialog [role=alert]", cause);
        phone.expect_absent(&control("merge"));
        expect_no_transfer_in_the_history(&phone);
        import(&phone, damaged);
        phone.expect_text(".settings [role=alert]", cause);
        assert_eq!(phone.stored(), Default::default());
    }

    let (start, rest) = link.split_at(60);
    let (middle, end) = rest.split_at(72);
    import(
        &phone,
        &format!("Me, 09:14\n> https://example.com/{start}\n> {middle}\n> {end}."),
    );
    phone.expect_message("Taken: stage results (3)");
    phone.go("#/stage/4");
    phone.expect_total(Stage::all().take(3).map(|it| it.best_points()).sum());
}

#[test]
fn a_save_that_is_too_large_for_a_link_is_offered_as_a_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let text = String::from_iter((0..100_000).map(|_| random.alphanumeric()));
    let laptop = Device::desktop().open("#/");
    laptop.load_save(SavedGame::Cleared(3));
    let chart = json!({"format": 1, "name": "long.json", "text": text});
    laptop.store("teratrias.lab-file.beat", &chart.to_string());
    offer(&laptop);
    laptop.expect_text("dialog", "too large for a link");
    laptop.expect_shown(&control("result-codes"));
    laptop.screenshot("too-large");
    let (name, file) = laptop.download_by(&format!("dialog {}", control("back-up")));

    let phone = Device::phone(360, 640).open("#/settings");
    phone.pick(&Files::new(&[(&name, file.as_bytes())]));
    phone.expect_message("stage results (3), loaded maps and charts (1)");
}
