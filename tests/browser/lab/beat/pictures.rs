//! The pictures that a chart gives its entities.

use serde_json::{Value, json};
use teratrias_game::Experiment::Beat;
use teratrias_tests::{Answer, ArcadeGame, Device, Files, Host, Tab};

use super::{OWN_CHART, wave_file};
use crate::lab::{open, silent_phone};

const ICON: &[u8] = include_bytes!("../../../../public/icons/512.png");

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// A chart with one still block in the middle of the field, whose plain look is blue.
fn chart(picture: &str) -> Vec<u8> {
    let mut chart: Value = OWN_CHART.parse().expect("the chart is JSON");
    chart["types"]["wasp"] = json!({"picture": picture, "colour": "#0000ff", "size": [600, 200]});
    chart["spawns"][1] = json!({"type": "wasp", "at": 0, "x": 640, "y": 200});
    chart.to_string().into_bytes()
}

/// A picture in one colour, as a BMP file. Its width is a multiple of four.
fn bitmap(width: u32, height: u32, [red, green, blue]: [u8; 3]) -> Vec<u8> {
    let pixels = [blue, green, red].repeat((width * height) as usize);
    let length = 54 + pixels.len() as u32;
    let header = [
        length,
        0,
        54,
        40,
        width,
        height,
        1 | 24 << 16,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    [
        &b"BM"[..],
        header.map(u32::to_le_bytes).as_flattened(),
        &pixels,
    ]
    .concat()
}

#[track_caller]
fn load(tab: &Tab, files: &[(&str, &[u8])], message: &str) {
    let files = Files::new(files);
    tab.pick(&files);
    tab.expect_message(message);
}

/// Plays the selected chart, and looks just inside and just outside the block's left edge.
#[track_caller]
fn expect_block(tab: &Tab, game: &ArcadeGame, [red, green, blue]: [u8; 3]) {
    game.click("play");
    game.expect_screen("playing");
    let look = || {
        game.frames(1, 600);
        tab.evaluate::<[[u8; 4]; 2]>(
            "[350, 330].map(x => {
                const [field, copy] = [document.querySelectorAll('.field canvas')[1], new OffscreenCanvas(1, 1).getContext('2d')];
                copy.drawImage(field, -Math.round(x * field.width / 1280), -Math.round(200 * field.height / 720));
                return [...copy.getImageData(0, 0, 1, 1).data];
            })",
        )
    };
    tab.wait("the block", look, |seen| {
        *seen == [[red, green, blue, 255], [0; 4]]
    });
    ["pause", "menu"].into_iter().for_each(|it| game.click(it));
}

#[test]
fn a_picture_fills_its_entity_and_is_remembered_as_long_as_audio_is() {
    let tab = silent_phone();
    let (game, chart) = (tab.enter(Beat), chart("wasp.bmp"));
    let files: [(&str, &[u8]); 3] = [
        ("Wasp.BMP", &bitmap(2048, 8, RED)),
        ("chase.json", &chart),
        ("song.wav", &wave_file(1)),
    ];
    load(&tab, &files, "Wasp.BMP is loaded. Pictures are not kept");
    tab.expect_message("song.wav is loaded");
    load(&tab, &[("edited.json", &chart)], "edited.json is loaded");
    expect_block(&tab, &game, RED);
    load(
        &tab,
        &[("wasp.bmp", &bitmap(4, 4, GREEN))],
        "wasp.bmp is loaded",
    );
    expect_block(&tab, &game, GREEN);

    tab.reload();
    let game = tab.enter(Beat);
    tab.expect_text("[aria-pressed=true]", "Load its pictures");
    tab.expect_message("edited.json, type “wasp”: Load its picture, wasp.bmp.");
    expect_block(&tab, &game, BLUE);
}

#[test]
fn a_missing_huge_or_broken_picture_is_named_with_its_type_and_nothing_is_lost() {
    let tab = silent_phone();
    let (game, good) = (tab.enter(Beat), bitmap(4, 4, RED));
    load(&tab, &[("wasp.bmp", &good)], "No chart here names wasp.bmp");
    load(
        &tab,
        &[("chase.json", &chart("wasp.bmp"))],
        "chase.json, type “wasp”: Load its picture, wasp.bmp.",
    );
    load(&tab, &[("wasp.bmp", &good)], "wasp.bmp is loaded");
    tab.expect_text("[aria-pressed=true]", "Your chart");
    let faults = [
        (
            bitmap(2052, 4, GREEN),
            "is 2052 × 4 pixels. Each side may be at most 2048.",
        ),
        (b"not a picture".to_vec(), "is blank, damaged, or of a kind"),
        (bitmap(1200, 1200, GREEN), "is over 4 MB."),
        (
            ICON[..ICON.len() / 2].to_vec(),
            "is blank, damaged, or of a kind",
        ),
    ];
    for (file, cause) in faults {
        load(
            &tab,
            &[("wasp.bmp", &file)],
            &format!("chase.json, type “wasp”: wasp.bmp {cause}"),
        );
    }
    load(
        &tab,
        &[("far.json", &chart("https://example.invalid/wasp.png"))],
        "far.json, type “wasp”: picture must be the name of a file",
    );
    expect_block(&tab, &game, RED);
}

#[test]
fn an_svg_fetches_nothing_and_a_blank_one_is_refused() {
    // A picture that asked for this would never finish loading.
    let host = Host::default();
    host.answer("preview.jpg", Answer::Stalled);
    let tab = open(Device::phone(360, 640).hosted_by(&host));
    tab.remove_sound_device();
    let game = tab.enter(Beat);
    let svg = |inside: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inside}</svg>"#)
    };
    let address: String = tab.evaluate("new URL('preview.jpg', location).href");
    let linking = svg(&format!(
        r#"<image href="{address}" width="9" height="9"/><rect width="9" height="9" fill="red"/>"#
    ));
    load(
        &tab,
        &[
            ("chase.json", &chart("a.svg")),
            ("a.svg", svg("").as_bytes()),
        ],
        "a.svg is blank",
    );
    load(&tab, &[("a.svg", linking.as_bytes())], "a.svg is loaded");
    expect_block(&tab, &game, RED);
}
