//! The pictures that a chart names.

use serde_json::json;
use teratrias_arcade::beat::{Chart, ChartError, PictureName};
use teratrias_arcade::{ButtonRun, Pad, Run};

use crate::{changed, start};

fn with_picture(name: &str) -> Result<Chart, ChartError> {
    changed(|chart| chart["types"]["wasp"]["picture"] = json!(name))
}

#[test]
fn a_name_matches_its_file_in_any_letter_case_and_as_macos_spells_it() {
    assert_eq!(changed(|_| {}).unwrap().pictures().count(), 0);
    let cases = [
        (" Wasp 1.PNG ", "wasp 1.png", true),
        ("벌.png", "\u{1107}\u{1165}\u{11af}.png", true),
        ("wasp.png", "wasp.jpg", false),
    ];
    for (written, file, is_match) in cases {
        let chart = with_picture(written).unwrap();
        let picture = chart.pictures().next().unwrap();
        assert_eq!(picture.name == PictureName::new(file).unwrap(), is_match);
        assert_eq!(picture.name.to_string(), written.trim());
        assert_eq!(picture.place.to_string(), "type \"wasp\"");
    }
}

#[test]
fn an_address_or_a_folder_is_refused_with_its_type() {
    let long = "a".repeat(101);
    let names = [
        "https://example.invalid/a.png",
        "//example.invalid/a.png",
        "data:,a",
        "art/a.png",
        "art\\a.png",
        " ",
        &long,
    ];
    for name in names {
        let error = with_picture(name).unwrap_err().to_string();
        assert!(
            error.starts_with("type \"wasp\": picture must be the name of a file"),
            "{name}"
        );
    }
}

#[test]
fn the_limit_counts_files_and_not_the_types_that_share_them() {
    let with_files = |files: usize| {
        changed(|chart| {
            for kind in 0..30 {
                let picture = format!("{}.png", kind % files);
                chart["types"][kind.to_string()] = json!({"size": 9, "picture": picture});
            }
        })
    };
    assert_eq!(with_files(20).unwrap().pictures().count(), 30);
    let error = with_files(21).unwrap_err().to_string();
    assert_eq!(error, "the chart: the limit is 20 pictures");
}

#[test]
fn a_picture_changes_no_hit() {
    let mut runs = [
        start(|_| {}),
        start(|chart| chart["types"]["wasp"]["picture"] = json!("wasp.png")),
    ];
    while !runs[0].is_over() {
        runs.iter_mut().for_each(|run| run.step(Pad::default()));
        assert_eq!(runs[0].hits, runs[1].hits);
    }
    assert!(runs[0].hits > 0);
}
