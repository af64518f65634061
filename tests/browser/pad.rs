//! The direction pad and the left-handed layout.

use teratrias_puzzle::{Action, Direction, Language, Scene};
use teratrias_tests::{Device, Stage, Tab, control, is_full};

fn choose(tab: &Tab, setting: &str, value: &str) {
    let choice = format!("{}[data-value={value}]", control(setting));
    tab.go("#/settings");
    tab.tap(&choice);
    tab.expect_shown(&format!("{choice}[aria-pressed=true]"));
}

#[test]
fn the_pad_is_off_until_chosen_and_then_moves_and_aims() {
    let stage = Stage::with_aimed_tool();
    let tab = Device::phone(360, 640).open(&stage.route());
    tab.expect_shown(".pad.unseen");
    choose(&tab, "pad", "on");
    tab.reload();

    let mut play = tab.play(&stage);
    let go = |way: Direction| {
        let name = format!("{way:?}").to_lowercase();
        tab.tap(&format!("{}[data-direction={name}]", control("go")));
    };
    for &action in stage.solution.iter() {
        match action {
            Action::Move(way) => go(way),
            Action::UseToward(way) => {
                tab.tap(&control("use"));
                go(way);
            }
            _ => {
                play.by_touch(&[action]);
                continue;
            }
        }
        play.expect_action(action);
    }
    tab.expect_attribute("data-result", "gold");
}

#[test]
fn every_layout_fits_the_largest_stage_on_every_screen() {
    let weight = |stage: &Stage| {
        let start = stage.level.board.start();
        (start.size().area(), start.can_throw())
    };
    let stage = Stage::all().max_by_key(weight).unwrap();
    let rows = f64::from(stage.level.board.start().size().height());
    let screens = [
        (320, 568),
        (360, 640),
        (568, 320),
        (844, 390),
        (768, 1024),
        (1440, 900),
    ];
    let layouts = [("on", "right"), ("on", "left"), ("off", "left")];
    for (index, (width, height)) in screens.into_iter().enumerate() {
        let language = Language::ALL[index % Language::ALL.len()];
        let tab = Device::phone(width, height).speaking(language).open("#/");
        // The screens take the layouts in turn, unless the run is a full one.
        let count = if is_full() { layouts.len() } else { 1 };
        for (pad, hand) in layouts.into_iter().cycle().skip(index).take(count) {
            choose(&tab, "pad", pad);
            choose(&tab, "hand", hand);
            tab.play(&stage);
            tab.screenshot(&format!("{width}x{height}-{pad}-{hand}"));
            tab.expect_fit();

            let place = |selector: &str| tab.rects(selector)[0];
            let (arena, board) = (place("[data-board]"), place("main .board"));
            let spare = (arena.width - board.width).min(arena.height - board.height);
            assert!(spare < rows, "the board could be {spare} px larger");

            let is_left_of = |a: &str, b: &str| place(a).left < place(b).left;
            assert_eq!(
                is_left_of(&control("undo"), &control("redo")),
                hand == "right"
            );
            if pad == "on" {
                assert!(is_left_of(
                    ".pad [data-direction=left]",
                    ".pad [data-direction=right]"
                ));
                assert!(width == 1440 || is_left_of(".pad", ".controls") == (hand == "right"));
            }
        }
    }
}
