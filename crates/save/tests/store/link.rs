//! Progress that moves to another device by a link, or by QR codes.

use std::fs;

use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;
use teratrias_game::editor::DraftId;
use teratrias_game::modes::{DailyStage, FIRST_DAY, Timing};
use teratrias_game::qr::QR_CAPACITY;
use teratrias_puzzle::arbitrary::config;
use teratrias_puzzle::{Campaign, Clear, Language, LinkError, StageResult, TransferLink};
use teratrias_save::{
    LinkedSave, MAX_LINKED_BYTES, MAX_RESULT_LINKS, Part, ReadError, Record, SaveStore,
    TransferError, messages,
};

use crate::first_release::EXPORT;
use crate::{GOLD, Memory, NOW, draft, json};

const SITE: &str = "https://example.github.io/teratrias/";
const QR_ROOM: usize = QR_CAPACITY - SITE.len();

fn new_device() -> SaveStore {
    Memory::default().tab()
}

/// A player who has cleared the first `stages` and `days` with their real solutions.
fn player(stages: usize, days: i32) -> SaveStore {
    let mut tab = new_device();
    tab.update(|save| {
        for stage in (Campaign::ALL.into_iter().flat_map(Campaign::stages)).take(stages) {
            let level = teratrias_stages::level(stage).unwrap();
            let target = level.target().unwrap();
            let record = Record {
                result: StageResult::cleared(target, target.par, false),
                board: level.board.fingerprint(),
                solution: level.solution.unwrap(),
            };
            save.results.submit(stage, record);
        }
        for day in 0..days {
            let date = FIRST_DAY.plus_days(day);
            let stage = DailyStage::of(date);
            let file = fs::read_to_string(format!("../../levels/daily/{}", stage.file())).unwrap();
            let level = stage.level_in(&file).unwrap();
            let clear = Clear {
                moves: level.par.unwrap(),
                ..GOLD
            };
            let (run, day) = (level.solution.unwrap(), day as u64);
            let time = NOW / 1000 + day * 86_400 + day * day * 7919 % 50_000;
            (save.dailies).record_run(date, clear, Timing::OnTheDay, run, time);
        }
    });
    tab
}

/// A player with something of every kind.
fn veteran() -> SaveStore {
    let mut tab = new_device();
    tab.import(EXPORT).unwrap();
    tab
}

fn read(text: &str) -> Result<LinkedSave, TransferError> {
    LinkedSave::find(text).expect("it is meant as a transfer")
}

fn link_of(version: u8, export: &[u8]) -> String {
    let bytes = [vec![version], compress_to_vec(export, 6)].concat();
    TransferLink(bytes).to_link().unwrap()
}

#[test]
fn a_link_holds_the_whole_export_and_says_so_before_it_is_merged() {
    let mut sender = veteran();
    let link = sender.transfer_link().unwrap();
    let linked = read(&format!("{SITE}{link}")).unwrap();
    assert_eq!(linked.export(), sender.export());
    assert_eq!(linked.to_link(), Some(link));

    let (contents, mut receiver) = (linked.contents().unwrap(), new_device());
    assert_eq!(receiver.import(linked.export()).unwrap(), contents);
    assert_eq!(json(&receiver.export()), json(&sender.export()));
    let lines = messages::contents(&contents, Language::English);
    let drafts = format!("stages that you made ({})", sender.drafts().len());
    assert!(lines.contains(&drafts), "{lines:?}");
}

#[test]
fn the_first_version_of_the_link_still_opens() {
    let linked = read(include_str!("../fixtures/transfer-link.txt")).unwrap();
    let contents = linked.contents().unwrap();
    assert_eq!(
        [Part::Results, Part::Days].map(|it| contents.taken(it)),
        [2, 3]
    );
    assert!(contents.unreadable.is_empty());
}

#[test]
fn a_name_is_announced_and_goes_only_in_the_whole_link() {
    let mut sender = player(1, 0);
    sender.update(|save| save.profile.name = "민지".parse().ok());
    let contents = |link: &str| read(link).unwrap().contents().unwrap();
    let whole = contents(&sender.transfer_link().unwrap());
    let lines = messages::contents(&whole, Language::English);
    assert_eq!(lines, ["stage results (1)", "the player’s name"]);
    assert!(messages::imported(&whole, Language::English).ends_with("player’s name."));
    let results = sender.result_links(QR_ROOM).unwrap();
    assert_eq!(contents(&results.links[0]).taken(Part::Name), 0);
}

/// `--nocapture` prints the figures of docs/save.md.
#[test]
fn what_fits_where() {
    for (stages, days, most_chars, codes) in [
        (0, 0, QR_ROOM, 0),
        (9, 0, QR_ROOM, 1),
        (18, 0, 2000, 2),
        (36, 0, 3000, 3),
        (36, 30, 5000, 3),
        (36, 365, 25_000, 5),
    ] {
        let mut tab = player(stages, days);
        let chars = tab.transfer_link().unwrap().len();
        let results = tab.result_links(QR_ROOM);
        let links = results.as_ref().map_or(0, |it| it.links.len());
        let bytes = tab.export().len();
        println!("{stages} stages, {days} days: {bytes} bytes, {chars} characters, {links} codes");
        assert!(chars <= most_chars && links <= codes);
        assert!(results.is_none_or(|it| it.days_left_out == 0));
    }
}

#[test]
fn the_results_alone_arrive_in_any_order_and_a_whole_link_then_adds_the_rest() {
    let mut sender = player(36, 40);
    sender.import(EXPORT).unwrap();
    let links = sender.result_links(QR_ROOM).unwrap().links;
    assert!(links.len() > 1 && links.iter().all(|link| link.len() <= QR_ROOM));

    let mut receiver = new_device();
    receiver.update(|save| save.settings.muted = true);
    for link in links.iter().rev() {
        let report = receiver.import(read(link).unwrap().export()).unwrap();
        assert!(report.unreadable.is_empty());
        assert_eq!(report.left(Part::Settings), 0);
    }
    let (sent, got) = (sender.save().clone(), receiver.save().clone());
    assert_eq!(got.results, sent.results);
    assert_eq!(got.dailies.days(), sent.dailies.days());
    assert_eq!(got.dailies.best_streak(), sent.dailies.best_streak());
    assert_eq!(got.endless.records, sent.endless.records);
    assert_eq!(got.time_attack.records, sent.time_attack.records);
    assert!(got.settings.muted && got.dailies.solutions().is_empty());
    assert!(got.endless.run.is_none() && receiver.drafts().is_empty());

    let whole = read(&sender.transfer_link().unwrap()).unwrap();
    receiver.import(whole.export()).unwrap();
    assert_eq!(receiver.save().dailies, sent.dailies);
    assert_eq!(receiver.save().endless.run, sent.endless.run);
    assert_eq!(receiver.drafts(), sender.drafts());
}

#[test]
fn the_earliest_days_give_way_when_the_codes_are_full_and_a_stage_never_does() {
    let (mut sender, mut receiver) = (player(9, 200), new_device());
    let results = sender.result_links(350).unwrap();
    assert!(results.links.len() == MAX_RESULT_LINKS && results.days_left_out > 0);
    for link in &results.links {
        receiver.import(read(link).unwrap().export()).unwrap();
    }
    let (sent, got) = (sender.save(), receiver.save());
    assert_eq!(got.results, sent.results);
    assert_eq!(
        got.dailies.days(),
        &sent.dailies.days()[results.days_left_out..]
    );
    assert_eq!(player(36, 0).result_links(350), None);
    assert_eq!(sender.result_links(0), None);
}

#[test]
fn no_link_is_made_that_is_too_long_or_that_its_reader_would_refuse() {
    let with_title = |title: String| {
        let (mut tab, mut draft) = (new_device(), draft(1));
        draft.sketch.title = Some(teratrias_puzzle::Text::Plain(title));
        tab.add_draft(DraftId(1), &draft).unwrap();
        tab.transfer_link()
    };
    let noise = |count| {
        let word = |number: u64| format!("{:x}", number.pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        (0..count).map(word).collect()
    };
    assert!(with_title(noise(4000)).is_some_and(|link| read(&link).is_ok()));
    assert_eq!(with_title(noise(8000)), None);
    assert_eq!(with_title("a".repeat(MAX_LINKED_BYTES)), None);
}

#[test]
fn a_bad_link_names_its_cause() {
    use TransferError::{Export, Link, Several};
    let (link, other) = (veteran().transfer_link().unwrap(), link_of(1, b"[]"));
    let not_deflated = TransferLink(vec![1, 0xFF]).to_link().unwrap();
    for (text, cause) in [
        (link[..40].to_owned(), Link(LinkError::Cut { found: 29 })),
        (
            link.replacen('a', "b", 3).replace("trbnsfer", "transfer"),
            Link(LinkError::Damaged),
        ),
        (not_deflated, Link(LinkError::Damaged)),
        (
            TransferLink(Vec::new()).to_link().unwrap(),
            Link(LinkError::Damaged),
        ),
        (link_of(1, &[0xFF]), Link(LinkError::Damaged)),
        (link_of(2, b"{}"), Link(LinkError::Newer)),
        (
            link_of(1, &vec![b' '; 8 * MAX_LINKED_BYTES]),
            Export(ReadError::TooLarge),
        ),
        (link_of(1, br#"{"format": 1}"#), Export(ReadError::NotASave)),
        (
            link_of(1, br#"{"format": 2}"#),
            Export(ReadError::Newer { format: 2 }),
        ),
        (format!("{link} {other}"), Several),
    ] {
        assert_eq!(read(&text).and_then(|it| it.contents()), Err(cause));
    }
}

#[test]
fn a_link_that_was_sent_again_opens_and_one_inside_an_export_is_only_text() {
    let link = veteran().transfer_link().unwrap();
    assert_eq!(
        read(&format!("{}\n{link}\n{link}", &link[..90])),
        read(&link)
    );
    assert_eq!(
        LinkedSave::find(&format!("\u{feff} {{\"title\": \"{link}\"}}")),
        None
    );
    assert_eq!(LinkedSave::find("#/stage/7"), None);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_link_opens_however_it_was_folded(
        width in 5..120_usize,
        fold in "\n|\r\n> |=\r\n| |\u{200b}|%0A",
        before in "[a-z가-힣 :(]{0,20}",
        after in "|\\.|\\)|을 보냅니다| thanks",
    ) {
        let mut sender = player(2, 0);
        let link: Vec<char> = format!("{SITE}{}", sender.transfer_link().unwrap()).chars().collect();
        let folded = Vec::from_iter(link.chunks(width).map(String::from_iter)).join(&fold);
        let linked = read(&format!("{before}{folded}{after}")).unwrap();
        prop_assert_eq!(linked.export(), sender.export());
    }

    #[test]
    fn a_link_with_a_piece_replaced_never_opens_as_something_else(
        at: prop::sample::Index,
        removed in 0..400_usize,
        put in "[0-9A-Za-z]{0,3}",
    ) {
        let mut sender = player(2, 0);
        let mut link = sender.transfer_link().unwrap();
        let start = at.index(link.len());
        link.replace_range(start..link.len().min(start + removed), &put);
        if let Some(Ok(linked)) = LinkedSave::find(&link) {
            prop_assert_eq!(linked.export(), sender.export());
        }
    }

    /// Anyone can compute a checksum, so the bytes must be read like any other input.
    #[test]
    fn altered_bytes_are_merged_as_announced_or_change_nothing(at: prop::sample::Index, byte: u8) {
        let mut bytes = [vec![1], compress_to_vec(EXPORT.as_bytes(), 6)].concat();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(linked) = read(&TransferLink(bytes).to_link().unwrap()) {
            let memory = Memory::default();
            let merged = memory.tab().import(linked.export()).map_err(TransferError::Export);
            prop_assert!(merged.is_ok() || memory.snapshot().is_empty());
            prop_assert_eq!(linked.contents(), merged);
        }
    }
}
