//! The Share control.

use teratrias_game::modes::FIRST_DAY;
use teratrias_puzzle::{Challenge, Level, Run, Sender};
use teratrias_tests::{Device, Stage, control};

const NOTED: &str = r#"{"title": "Hall", "briefing": "Look right.", "debriefing": "<b>Under the mat</b>",
    "terrain": ["..A"], "items": ["@a."]}"#;

fn noted() -> (Level, Run) {
    (
        NOTED.parse().expect("it is a level"),
        "rgrx".parse().expect("it is a run"),
    )
}

#[test]
fn a_clear_reveals_its_note_and_goes_under_a_name_that_is_asked_for_once() {
    let (level, run) = noted();
    let tab = Device::desktop().open(&level.to_link_with_notes());
    let mut play = tab.expect_level(&level);
    tab.expect_absent("[data-debriefing]");
    play.by_keys(&run);
    tab.expect_text("[data-debriefing]", "<b>Under the mat</b>");
    tab.click(&control("challenge"));
    assert_eq!(tab.shared_link().sender, None);
    tab.type_into(&control("player-name"), "<i>Ada</i>");
    let sender = Sender {
        name: "<i>Ada</i>".parse().ok(),
        ..Sender::default()
    };
    assert_eq!(tab.shared_link().sender, Some(Ok(sender.clone())));
    tab.click(&control("share-alone"));
    assert_eq!(tab.shared_route(), level.to_link_with_notes());

    let stage = Stage::number(1);
    tab.go(&stage.route());
    tab.reload();
    tab.expect_stage(&stage).by_keys(&stage.solution);
    tab.click(&control("challenge"));
    let link = tab.shared_link();
    assert_eq!(link.sender, Some(Ok(sender)));
    assert_eq!((link.level.briefing, link.level.solution), (None, None));
}

#[test]
fn a_challenge_that_claims_a_day_with_another_board_opens_as_a_shared_stage() {
    let (level, run) = noted();
    let day = FIRST_DAY;
    let sender = Sender {
        daily: Some(day.into()),
        ..Sender::default()
    };
    let challenge = Challenge::new(&level.board, run).unwrap();
    let link = level.to_challenge_link(&challenge) + &sender.to_parameter();
    let tab = Device::desktop().open("#/settings");
    tab.hold_clock(day, "12:00");
    tab.go(&link);
    tab.expect_attribute("data-challenge", challenge.moves());
    tab.expect_level(&level);
    assert_eq!(tab.route(), link);
}

#[test]
fn the_picture_shows_the_start_and_goes_to_the_share_sheet_or_else_is_saved() {
    let stage = Stage::number(1);
    let tab = Device::desktop().open(&stage.route());
    let open_picture = || {
        tab.click(&control("share-stage"));
        tab.click(&control("share-picture"));
        tab.expect_shown("img.poster");
        tab.pixels("img.poster", 24)
    };
    let mut play = tab.expect_stage(&stage);
    let at_start = open_picture();
    let is_gold = |&[red, green, blue]: &[u8; 3]| red > 200 && green > 140 && blue < 150;
    assert!(
        at_start.iter().flatten().any(is_gold),
        "it shows a key or its hole"
    );
    tab.evaluate::<()>(
        "void (HTMLAnchorElement.prototype.click = function () { window.saved = this.download; })",
    );
    tab.click(&control("save-picture"));
    tab.expect_message(&tab.evaluate::<String>("window.saved"));
    tab.click(&control("close"));

    play.by_keys(stage.all_but_the_last_action());
    tab.evaluate::<()>(
        "navigator.canShare = () => true;
         void (navigator.share = async ({files: [file]}) => {
             window.sent = `${file.type} ${(await createImageBitmap(file)).width}`;
         })",
    );
    // The light of the room drifts a little, where a piece that had moved would change a pixel wholly.
    let samples = open_picture()
        .concat()
        .concat()
        .into_iter()
        .zip(at_start.concat().concat());
    let change = samples.map(|(now, before)| now.abs_diff(before)).max();
    assert!(change < Some(24), "{change:?}");
    tab.click(&control("share"));
    let sent = || tab.evaluate::<String>("window.sent ?? ''");
    tab.wait("the file", sent, |file| file == "image/png 1080");
}
