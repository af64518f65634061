//! A stage takes input, and loses none, while only the first download is there.

use teratrias_puzzle::Language;
use teratrias_tests::{Device, FIRST_DOWNLOAD_BUDGET, Key, SAVE_KEY, Site, Stage, control};

#[test]
fn it_is_within_budget_and_is_all_that_a_link_needs() {
    let (site, stage) = (Site::built(), Stage::with_aimed_tool());
    let first = site.first_download();
    let size = first.compressed().size();
    assert!(
        size <= FIRST_DOWNLOAD_BUDGET,
        "the first download is {size} bytes in Brotli"
    );

    let host = first.publish();
    let tab = Device::phone(360, 640).visiting(host.path()).blank_tab();
    tab.load("#/stage/1");
    tab.expect_stage(&Stage::number(1));
    for stage in Stage::all() {
        tab.play(&stage);
    }
    tab.go(&stage.level.to_link());
    tab.expect_level(&stage.level).by_touch(&stage.solution);

    // The result is in a later download, which this host lacks.
    tab.expect_message("did not load");
    tab.screenshot("the-rest-missing");
    assert_eq!(tab.axe_faults(), [""; 0]);
    site.publish_over(host.path());
    tab.tap(&control("try-again"));
    tab.expect_shown("[data-result]");
    assert!(!tab.take_faults().is_empty());
}

#[test]
fn what_is_played_before_the_rest_arrives_outlasts_the_tab_and_counts() {
    let (site, stage) = (Site::built(), Stage::number(1));
    let host = site.publish();
    let tab = Device::desktop().visiting(host.path()).open(&stage.route());
    let (opening, rest) = stage.solution.split_at(2);
    let (middle, end) = rest.split_at(2);
    let mut play = tab.expect_stage(&stage);
    play.by_keys(opening);
    let save = r#"{"format": 1, "settings": {"language": "ko", "theme": "dark"}}"#;
    tab.store(SAVE_KEY, save);

    site.first_download().publish_over(host.path());
    tab.reload_afresh();
    tab.expect_attribute("lang", Language::Korean.code());
    tab.expect_attribute("data-theme", "dark");
    play.expect_board();
    play.by_keys(middle);
    tab.reload_afresh();
    play.expect_board();
    tab.press(Key::letter('z'));
    play.expect_undo();
    play.by_keys(&middle[1..]);
    play.by_keys(end);
    tab.expect_attribute("data-joined", false);

    site.publish_over(host.path());
    tab.reload_afresh();
    tab.expect_attribute("data-result", "gold");
    tab.expect_total(stage.best_points());
    tab.ignore_faults();
}

#[test]
fn a_link_that_is_left_before_the_rest_arrives_is_in_my_stages() {
    let (site, stage) = (Site::built(), Stage::number(1));
    let host = site.first_download().publish();
    let tab = Device::desktop().visiting(host.path()).blank_tab();
    tab.load(&stage.level.to_link());
    tab.expect_level(&stage.level);
    tab.go("#/my-stages");

    site.publish_over(host.path());
    tab.reload_afresh();
    tab.expect_shown(&format!("a[href='{}']", stage.level.to_link()));
    tab.take_faults();
}

#[test]
fn an_attempt_that_only_the_save_can_read_is_left_alone() {
    let host = Site::built().first_download().publish();
    let tab = Device::desktop().visiting(host.path()).blank_tab();
    tab.load("#/stage/1");
    tab.expect_stage(&Stage::number(1));
    for (key, text) in [
        (
            "teratrias.attempt.stage-1",
            r#"{"format": 1, "history": "rr", "boa"#,
        ),
        (
            "teratrias.attempt.stage-1",
            r#"{"format": 1, "history": "rr", "board": "00000000000000a1"}"#,
        ),
        (SAVE_KEY, r#"{"format": 2}"#),
    ] {
        tab.evaluate::<()>("localStorage.clear()");
        tab.store(key, text);
        tab.reload_afresh();
        tab.expect_message("did not load");
        tab.press(Key::letter('d'));
        assert_eq!(tab.stored(), [(key.into(), text.into())].into());
    }
    tab.ignore_faults();
}
