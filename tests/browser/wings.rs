//! The wings of the laboratory: which a stage is in, when its art loads, and what it must not spoil.

mod colours;

use teratrias_game::wing::Wing;
use teratrias_puzzle::{Action, Campaign, Item, Scene, Tool};
use teratrias_tests::{Device, SavedGame, Site, Stage, Tab, largest_level};

const NAMES: [&str; 6] = [
    "reception",
    "archive",
    "boiler-room",
    "greenhouse",
    "aquarium",
    "observatory",
];

#[track_caller]
fn expect_wing(tab: &Tab, name: Option<&str>) {
    let wing = || tab.attributes("html").remove("data-wing");
    tab.wait("the wing", wing, |wing| wing.as_deref() == name);
}

fn fetched_art(tab: &Tab) -> Vec<String> {
    tab.evaluate(
        "[...new Set(performance.getEntriesByType('resource')
            .flatMap(({name}) => name.match(/\\/wings\\/([^/#]+)/)?.[1] ?? []))].sort()",
    )
}

#[test]
fn each_stage_is_played_and_listed_in_its_wing() {
    let tab = Device::desktop().open("#/");
    expect_wing(&tab, Some("reception"));
    tab.load_save(SavedGame::AllCleared);
    let names = NAMES.into_iter().flat_map(|name| [name; 6]);
    for (stage, name) in Stage::all().zip(names.clone()) {
        tab.play(&stage);
        expect_wing(&tab, Some(name));
    }
    tab.expect_text(".play-title", "Observatory");
    for (stage, name) in Stage::all().zip(names) {
        match (stage.id.campaign(), stage.id.number()) {
            (Campaign::Classic, 1) => tab.go("#/stages"),
            (Campaign::Ex, 1) => tab.go("#/stages/ex"),
            _ => {}
        }
        tab.expect_shown(&format!("[data-wing={name}] [data-stage='{}']", stage.id));
    }
    expect_wing(&tab, None);
    tab.go("#/");
    expect_wing(&tab, Some("observatory"));

    let shared = largest_level();
    tab.go(&shared.to_link());
    tab.expect_level(&shared);
    expect_wing(&tab, Some(Wing::of_board(&shared.board).name()));
}

#[test]
fn the_art_comes_late_and_only_for_the_wing_in_view_and_moves_nothing() {
    let (site, stage) = (Site::built(), Stage::number(7));
    let first = site.first_download();
    let holds = |site: &Site, text: &str| {
        let mut files = site.0.values();
        files.any(|file| {
            file.windows(text.len())
                .any(|bytes| bytes == text.as_bytes())
        })
    };
    for text in ["archive-wall", "archive.svg", "--wing-wall"] {
        assert!(holds(&site, text) && !holds(&first, text), "{text}");
    }

    let tab = Device::phone(360, 640).open(&stage.route());
    tab.expect_attribute("data-scenery", "");
    tab.screenshot("archive");
    let wanted = ["archive-props.svg", "archive.svg"];
    tab.wait("the art", || fetched_art(&tab), |art| art == &wanted);
    let layout = || format!("{:?}", tab.rects(".board, .gauges, .briefing, .controls"));
    let in_wing = layout();
    tab.evaluate::<()>("document.documentElement.removeAttribute('data-wing')");
    assert_eq!(layout(), in_wing);
}

#[test]
fn a_wing_that_was_never_seen_is_there_offline() {
    let tab = Device::desktop().with_service_worker().open("#/settings");
    tab.expect_attribute("data-offline", "ready");
    tab.stop_server();
    tab.reload();
    tab.play(&Stage::number(13));
    tab.expect_attribute("data-scenery", "");
    tab.screenshot("boiler-room");
}

#[test]
fn props_stand_only_on_walls_even_after_a_blast_and_forced_colours_drop_the_art() {
    let tab = Device::desktop().open("#/");
    let mut blasted = 0;
    for stage in Stage::classic() {
        let blast = stage.steps().position(|(state, action)| {
            action == Action::Use && state.held() == Some(Item::Tool(Tool::Bomb))
        });
        let Some(blast) = blast.filter(|_| blasted == 0) else {
            continue;
        };
        let mut play = tab.play(&stage);
        tab.expect_shown(".prop");
        play.by_keys(&stage.solution[..=blast]);
        let (props, floor) = (
            tab.rects(".prop:not([hidden])"),
            tab.rects(".tile:not(.wall)"),
        );
        assert!(
            !props
                .iter()
                .any(|prop| floor.iter().any(|&tile| prop.overlaps(tile))),
            "{}",
            stage.id
        );
        blasted += tab.evaluate::<usize>("document.querySelectorAll('.prop[hidden]').length");
    }
    assert!(blasted > 0, "no blast reached a prop");

    let shown = "[getComputedStyle(document.querySelector('.play'), '::before'),
        getComputedStyle(document.querySelector('.props'))].map(style => style.display != 'none')";
    assert_eq!(tab.evaluate::<[bool; 2]>(shown), [true; 2]);
    tab.prefer(&[("forced-colors", "active")]);
    assert_eq!(tab.evaluate::<[bool; 2]>(shown), [false; 2]);
}
