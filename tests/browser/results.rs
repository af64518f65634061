//! The table of results, as an organiser uses it.

mod review;

use teratrias_game::import::MAX_TEXT_BYTES;
use teratrias_game::modes::{Date, challenge_link};
use teratrias_game::results::{LogReader, Tables};
use teratrias_puzzle::{Direction, Language, Moves, Sender, SetRules, StageSet};
use teratrias_tests::{
    Device, Files, Key, PadButton, Stage, Tab, Viewport, bundled_clear, bundled_set, class_log,
    control, reply,
};

const RESULTS: &str = "#/results";

fn week() -> StageSet {
    bundled_set("Week 1", 3, SetRules::default())
}

fn pars() -> Vec<Moves> {
    Stage::all().take(3).map(|it| it.target.par).collect()
}

/// Mina is at par throughout. Bo is slow on the first stage, with help, and has not cleared the second.
fn replies(set: &StageSet) -> [String; 2] {
    let at_par = |index| Some(bundled_clear(index, false, false));
    let bo = vec![Some(bundled_clear(0, true, true)), None, at_par(2)];
    [
        reply(set, "<i>Bo</i>", bo),
        reply(set, "민아", (0..3).map(at_par).collect()),
    ]
}

fn rows() -> [String; 2] {
    let (pars, slow) = (pars(), bundled_clear(0, true, true).run.moves());
    let total: Moves = pars.iter().sum();
    [
        format!("1 민아 {} {} {} {total}", pars[0], pars[1], pars[2]),
        format!("2 <i>Bo</i> {slow}* - {} {}", pars[2], slow + pars[2]),
    ]
}

fn pasted(device: Device, log: &str) -> Tab {
    let tab = device.open(RESULTS);
    tab.paste_log(log);
    tab
}

fn cell(row: usize, column: usize) -> String {
    format!("[data-row='{row}'][data-column='{column}']")
}

fn expect_focus(tab: &Tab, row: usize, column: usize) {
    tab.expect_shown(&format!("{}:focus", cell(row, column)));
}

fn on_daily(name: &str, day: &str) -> String {
    let sender = Sender {
        name: name.parse().ok(),
        is_blind: true,
        daily: Some(day.parse::<Date>().expect("it is a date").into()),
    };
    let run = bundled_clear(0, false, false).run;
    challenge_link(&Stage::number(1).level, &run, false) + &sender.to_parameter()
}

#[test]
fn a_log_becomes_a_table_that_is_kept_and_exported() {
    let tab = Device::phone(360, 640).open(RESULTS);
    tab.expect_shown(&format!(".introduction {}", control("my-stages")));
    let [bo, mina] = replies(&week());
    let log = format!("hello\n{bo}{}\n{mina}{bo}", &mina[..mina.len() - 9]);
    tab.paste_log(&log);
    tab.expect_text("[data-receipt='3']", "Players: 2.");
    tab.expect_text(
        "[data-damaged='3']",
        "Line 3: it was cut short. The line begins “[12:00] 민아: done!”.",
    );
    assert_eq!(tab.table_rows(), rows());
    tab.expect_pars(&pars());
    assert_eq!(tab.rects("[data-table] .at-par").len(), 4);

    let read = LogReader::new(&log, Tables::default()).unwrap().finish();
    let pars = Vec::from_iter(pars().into_iter().map(Some));
    let csv = read.tables.all()[0].to_csv(&pars, Language::English);
    assert_eq!(
        tab.download_by(&control("export-csv")),
        ("week-1.csv".into(), csv)
    );
    let start = "offered.then(async ([, file]) => [...new Uint8Array(await file.slice(0, 3).arrayBuffer())])";
    assert_eq!(tab.evaluate::<[u8; 3]>(start), [0xef, 0xbb, 0xbf]);

    tab.reload();
    assert_eq!(tab.table_rows(), rows());
    tab.paste_log(&mina);
    tab.expect_text("[data-receipt]", "Nothing in them was new.");
}

#[test]
fn files_in_any_encoding_and_typed_text_are_read_and_too_long_a_text_is_refused() {
    let tab = Device::desktop().open(RESULTS);
    let [bo, mina] = replies(&week());
    let utf16 = Vec::from_iter(bo.encode_utf16().flat_map(u16::to_le_bytes));
    let cp949 = [b"\xb9\xce\xbe\xc6\n", mina.as_bytes(), b"#/set/S0"].concat();
    let huge = vec![b' '; MAX_TEXT_BYTES + 1];
    let files = Files::new(&[("a.txt", &utf16), ("huge.txt", &huge), ("b.txt", &cp949)]);
    tab.pick(&files);
    tab.expect_text("[data-receipt='2'] .refusal", "huge.txt");
    tab.expect_text("[data-damaged]", "b.txt, line 3");
    assert_eq!(tab.table_rows(), rows());

    let marked = Files::new(&[("c.txt", &[b"\xff\xfe", &utf16[..]].concat())]);
    tab.drop_files(&marked);
    tab.expect_shown("[data-receipt='1']");
    tab.fill(".intake textarea", "only talk");
    tab.click(&control("import-text"));
    tab.expect_text("[data-receipt='0']", "No result or challenge was found.");

    tab.evaluate::<()>(&format!(
        "{{
            const clipboardData = new DataTransfer();
            clipboardData.setData('text/plain', 'x'.repeat({MAX_TEXT_BYTES} + 1));
            void document.body.dispatchEvent(new ClipboardEvent('paste', {{clipboardData, bubbles: true}}));
        }}"
    ));
    tab.expect_text(
        "[data-receipt] .refusal",
        "from the text: it is larger than 16 MiB",
    );
    assert_eq!(tab.table_rows(), rows());
}

#[test]
fn tables_are_chosen_from_a_list_and_deleted_by_row_or_whole_in_every_tab() {
    let tab = pasted(Device::desktop(), &replies(&week()).concat());
    tab.hold_clock("2027-01-16".parse().expect("it is a date"), "12:00");
    tab.paste_log(&on_daily("Cy", "2027-01-09"));
    tab.expect_shown("[data-table='daily-2027-01']");
    assert_eq!(tab.table_rows(), [format!("1 Cy {0}! {0}", pars()[0])]);
    let other = tab.open_another(RESULTS);
    other.expect_shown("[data-table='daily-2027-01']");

    tab.bring_to_front();
    tab.click(&control("tables"));
    tab.expect_text(".table-list li:first-child", "Daily league");
    tab.click(".table-list li:last-child button");
    tab.expect_shown("[data-table^=set]");
    tab.click(&cell(1, 0));
    tab.expect_text("dialog h3", "<i>Bo</i>");
    tab.click(&control("delete-player"));
    tab.expect_absent(&cell(1, 0));
    assert_eq!(tab.table_rows(), rows()[..1]);

    other.bring_to_front();
    other.click(&control("delete"));
    other.click(&control("confirm"));
    other.expect_shown("[data-table^=set]");
    assert_eq!(other.table_rows(), rows()[..1]);
    other.click(&control("delete"));
    other.click(&control("confirm"));
    tab.bring_to_front();
    tab.expect_shown(".introduction");
}

#[test]
fn five_stages_fit_a_phone_and_a_large_table_is_paged_under_its_names_and_heading() {
    let small = bundled_set("Five", 5, SetRules::default());
    let tab = pasted(Device::phone(360, 640), &class_log(&small, 3));
    assert_eq!(tab.layout_faults(), [""; 0]);

    tab.paste_log(&class_log(
        &bundled_set("Class", 30, SetRules::default()),
        70,
    ));
    assert_eq!(tab.table_rows().len(), 30);
    tab.evaluate::<()>("void document.querySelector('.table-frame').scrollTo(600, 600)");
    let first = |selector: &str| tab.rects(selector)[0];
    let frame = first(".table-frame");
    assert!(frame.contains(first(&cell(20, 0))) && !frame.overlaps(first(&cell(20, 1))));
    assert!(frame.contains(first("thead th")) && !frame.overlaps(first(&cell(0, 0))));
    tab.tap(&control("next-page"));
    tab.tap(&control("next-page"));
    tab.expect_text(".pager", "61–70 of 70");
    assert_eq!(tab.table_rows().len(), 10);
}

#[test]
fn keys_and_a_gamepad_move_through_the_table_past_empty_cells() {
    let tab = pasted(Device::desktop(), &replies(&week()).concat());
    let pad = tab.connect_gamepad();
    assert_eq!(tab.table_rows(), rows());
    tab.expect_shown("h1:focus");
    tab.press(Key::TAB);
    expect_focus(&tab, 0, 0);
    for (way, row, column) in [
        (Direction::Right, 0, 1),
        (Direction::Down, 1, 1),
        (Direction::Right, 1, 3),
        (Direction::Up, 0, 3),
        (Direction::Left, 0, 2),
    ] {
        tab.press(Key::arrow(way));
        expect_focus(&tab, row, column);
    }
    pad.press(PadButton::cross(Direction::Left));
    expect_focus(&tab, 0, 1);
    pad.press(PadButton::A);
    tab.expect_shown(&control("confirm"));
}

#[test]
fn a_table_suits_large_text_forced_colours_and_a_screen_reader() {
    let set = bundled_set("1주", 2, SetRules::default());
    let tab = pasted(
        Device::phone(360, 640).speaking(Language::Korean),
        &(class_log(&set, 3) + "#/set/S0"),
    );
    tab.expect_shown("thead td:last-child[data-par]");
    assert_eq!(tab.missed_by_tab(), [""; 0]);
    for theme in ["light", "dark"] {
        tab.prefer(&[("prefers-color-scheme", theme)]);
        assert_eq!(tab.axe_faults(), [""; 0]);
    }
    let small = Viewport::new(320, 568);
    for size in [small, small.with_large_text(), Viewport::LAPTOP] {
        tab.set_viewport(size);
        assert_eq!(tab.layout_faults(), [""; 0], "{size:?}");
    }
    tab.prefer(&[("forced-colors", "active")]);
    assert_eq!(tab.forced_colour_faults(), [""; 0]);
}
