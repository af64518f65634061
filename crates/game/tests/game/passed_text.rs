//! Links and files as people pass them on: mangled, several at once, or offered as something else.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use teratrias_arcade::beat::Chart;
use teratrias_arcade::ginkgo::Map;
use teratrias_game::import::{Fault, Found, Stage, find_stages};
use teratrias_game::route::{Address, RouteError};
use teratrias_game::text::{self, chart_files, level_files, links, map_files};
use teratrias_puzzle::arbitrary::config;
use teratrias_puzzle::file::{Decoding, FileError};
use teratrias_puzzle::{Campaign, Challenge, Language, Level, Link, Text};

const LEVEL: &str = include_str!("../../../puzzle/tests/fixtures/level-format-1.json");
const CORRIDOR: &str = r#"{"terrain": ["..A"], "items": ["@a."]}"#;

fn find(text: &str) -> Vec<Found> {
    find_stages(text, Decoding::Exact)
}

/// The clean address of what was found. `None` if the user is told of a fault.
fn address(found: &Found) -> Option<String> {
    match found.stage.as_ref().ok()? {
        Stage::Link { link, .. } => link_address(link),
        Stage::File(reading) => Some(reading.level.to_link()),
        stage => stage.address(),
    }
}

fn link_address(link: &Link) -> Option<String> {
    Some(match link.challenge.clone().transpose().ok()? {
        Some(challenge) => link.level.to_challenge_link(&challenge),
        None => link.level.to_link(),
    })
}

fn addresses(text: &str) -> Vec<Option<String>> {
    find(text).iter().map(address).collect()
}

fn in_address_bar(hash: &str) -> Option<String> {
    match Address::parse(hash).ok()? {
        Address::Link(link) => link_address(&link),
        Address::Route(route) => Some(route.to_string()),
        Address::Coded(hash) => Some(hash),
    }
}

/// The link and the challenge of each bundled stage.
fn coded_links() -> Vec<[String; 2]> {
    let links = |stage| {
        let level = teratrias_stages::level(stage)?;
        let challenge = Challenge::new(&level.board, level.solution.clone()?).ok()?;
        Some([level.to_link(), level.to_challenge_link(&challenge)])
    };
    let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
    stages
        .map(|stage| links(stage).expect("a solved stage"))
        .collect()
}

fn escape(text: &str, is_kept: fn(&u8) -> bool) -> String {
    let sign = |byte| match is_kept(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(sign).collect()
}

#[derive(Clone, Debug)]
struct Mangling {
    escapes: usize,
    folds: Vec<Index>,
    fold: &'static str,
    ending: &'static str,
}

fn mangling() -> impl Strategy<Value = Mangling> {
    let fold = select(
        &[
            "\n", "\r\n", "\n> ", " \r\n>> ", "=\r\n", "\n  ", "\n| ", "\n&gt; ", " ", "\u{200b}",
        ][..],
    );
    let ending = select(
        &[
            "",
            ").",
            "을 해 봐",
            "에서",
            ">",
            " and so on",
            "\n\nRegards",
            "&utm=1",
        ][..],
    );
    (
        0..3_usize,
        prop::collection::vec(any::<Index>(), 0..6),
        fold,
        ending,
    )
        .prop_map(|(escapes, folds, fold, ending)| Mangling {
            escapes,
            folds,
            fold,
            ending,
        })
}

impl Mangling {
    fn apply(&self, link: &str) -> String {
        let escaped = |text: String, _| escape(&text, u8::is_ascii_alphanumeric);
        let mut text = (0..self.escapes).fold(link.to_owned(), escaped);
        let mut places = Vec::from_iter(self.folds.iter().map(|it| 1 + it.index(text.len() - 1)));
        places.sort_unstable();
        places.dedup();
        for place in places.into_iter().rev() {
            text.insert_str(place, self.fold);
        }
        text + self.ending
    }

    /// What a message with the link gives, and what the address bar does once a browser has escaped it.
    fn read(&self, link: &str) -> [Option<String>; 2] {
        let message = format!("[Min] {{hi}} #1: https://example.com/{}", self.apply(link));
        let [found] = &addresses(&message)[..] else {
            panic!("{message:?} holds one link");
        };
        let hash = escape(&self.apply(&link[1..]), |byte| {
            byte.is_ascii_graphic() && *byte != b'>'
        });
        [found.clone(), in_address_bar(&format!("#{hash}"))]
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_mangled_link_opens_as_the_clean_one(link in select(coded_links().concat()), mangling in mangling()) {
        prop_assert_eq!(mangling.read(&link), [Some(link.clone()), Some(link)]);
    }

    #[test]
    fn a_mangled_route_opens_as_the_clean_one_or_is_refused(
        route in "#/stage/(ex-)?([1-9]|1[0-8])|#/daily|#/daily/2027-0[1-9]-[12][0-8]",
        mangling in mangling(),
    ) {
        let may_be_ambiguous = route.contains("stage") && route.ends_with(char::is_numeric) && !mangling.folds.is_empty();
        for read in mangling.read(&route) {
            prop_assert!(read.as_ref().map_or(may_be_ambiguous, |read| *read == route), "{:?}", read);
        }
    }

    #[test]
    fn a_mangled_challenge_that_was_also_cut_is_never_a_plain_stage(
        [plain, challenge] in select(coded_links()),
        kept in prop_oneof![2..8_usize, 2..30_usize],
        mangling in mangling(),
    ) {
        let end = (plain.len() + kept).min(challenge.len() - 1);
        prop_assert_eq!(mangling.read(&challenge[..end]), [None, None]);
    }

    #[test]
    fn a_mangled_link_that_lost_a_piece_never_opens_as_another(
        [link, _] in select(coded_links()),
        place: Index,
        length in 1..30_usize,
        mangling in mangling(),
    ) {
        let first = "#/level/".len() + place.index(link.len() - "#/level/".len());
        let damaged = [&link[..first], &link[link.len().min(first + length)..]].concat();
        // The word after it may happen to supply the letter that was lost.
        prop_assert!(mangling.read(&damaged).iter().flatten().all(|read| *read == link));
    }

    #[test]
    fn any_text_gives_a_stage_or_a_fault(text in r#"(#/|level/|stage/|daily|%2|%|[0-9AR{}\[\]",:=? \n>]|\PC){0,30}"#) {
        prop_assert!(!find(&text).is_empty());
    }
}

#[test]
fn every_link_of_a_long_chat_is_found_in_its_line() {
    let links = coded_links();
    let sent = Vec::from_iter((0..900).map(|number| links[number % 30][1].clone()));
    let message = |link: &String| {
        format!(
            "[Min] [9:30] {}\n{} 어때요? #/help\n",
            &link[..50],
            &link[50..]
        )
    };
    let found = find(&sent.iter().map(message).collect::<String>());
    assert!(found.iter().map(address).eq(sent.into_iter().map(Some)));
    assert!(found.iter().map(|it| it.line).eq((1..1800).step_by(2)));
}

#[test]
fn a_challenge_keeps_its_mark_of_help() {
    let [_, challenge] = &coded_links()[0];
    let found = find(&format!("{challenge}%26assis\n> ted%3D1 {challenge}"));
    let clean = found
        .iter()
        .map(|it| it.stage.as_ref().unwrap().address().unwrap());
    assert!(clean.eq([format!("{challenge}&assisted=1"), challenge.clone()]));
}

#[test]
fn a_route_is_not_joined_to_a_number_that_may_be_another_word() {
    assert_eq!(
        addresses("#/stage/1\n2026-12-31 Min:"),
        [Some("#/stage/1".into())]
    );
    assert_eq!(addresses("#/stage/1\n> 2"), [None]);
    let stump = find("#/stage/7 and https://example.com/#/sta").remove(1);
    assert_eq!(stump.stage, Err(Fault::Address(RouteError::Cut)));
    assert_eq!(addresses("#/stage/7 #/lev #/other")[1..], [None]);
}

#[test]
fn levels_are_read_however_they_are_put_together() {
    let [large, small] =
        [LEVEL, CORRIDOR].map(|file| Some(file.parse::<Level>().unwrap().to_link()));
    for text in [
        format!("{LEVEL}{CORRIDOR}"),
        format!("{LEVEL}{CORRIDOR}").replace('\n', "\r"),
        format!("\u{feff}{LEVEL}\r\n\u{feff}{CORRIDOR}\r\n"),
        format!("[{}, {CORRIDOR}]", LEVEL.trim_end()),
        format!("Mine:\n{LEVEL}And yours: {}", small.as_deref().unwrap()),
    ] {
        assert_eq!(addresses(&text), [large.clone(), small.clone()], "{text}");
    }
    assert_eq!(
        addresses(&format!("[{CORRIDOR}]")),
        std::slice::from_ref(&small)
    );
    assert_eq!(addresses(&format!("{CORRIDOR}\n").repeat(2000)).len(), 2000);
    for broken in [&CORRIDOR[..20], &CORRIDOR[..13], &CORRIDOR[1..]] {
        let text = format!("{LEVEL}{broken}\n{CORRIDOR}");
        assert_eq!(
            addresses(&text),
            [large.clone(), None, small.clone()],
            "{broken}"
        );
    }
}

#[test]
fn a_replacement_character_is_a_fault_only_where_a_decoder_wrote_it() {
    let text = format!(
        "{CORRIDOR}\n{}",
        CORRIDOR.replace('}', ",\n\"title\": \"\u{fffd}\"}")
    );
    assert!(find(&text)[1].stage.is_ok());
    let fault = Fault::File(FileError::Encoding { line: 3 });
    assert_eq!(find_stages(&text, Decoding::Lossy)[1].stage, Err(fault));
}

/// What Import, Load a map and Load a chart say of a text that they refuse.
fn refusals(text: &str, language: Language) -> Vec<String> {
    let level = find(text).remove(0).stage.err();
    let level = level.map(|fault| level_files::fault(&fault, language));
    let map = Map::read(text)
        .err()
        .map(|error| map_files::map_error("f", error, language));
    let chart = Chart::read(text)
        .err()
        .map(|error| chart_files::chart_error("f", &error, language));
    [level, map, chart].into_iter().flatten().collect()
}

#[test]
fn every_reader_names_a_cause_in_the_same_words() {
    let save = include_str!("../../../../cases/faults/received-A.json");
    let cases = [
        (LEVEL, 2, ["this is a level, not", "레벨 파일입니다"]),
        (
            &coded_links()[0][0],
            2,
            ["this is a stage link, not", "스테이지 링크입니다"],
        ),
        (
            include_str!("../../../../cases/faults/chart-capital.json"),
            2,
            ["this is a chart, not", "차트 파일입니다"],
        ),
        (
            include_str!("../../../../cases/faults/map-decimal-points.csv"),
            2,
            ["this is a map, not", "맵 파일입니다"],
        ),
        (
            save,
            3,
            ["this is an exported save, not", "내보낸 저장 데이터입니다"],
        ),
        (" \n", 3, ["it is empty", "비어 있습니다"]),
        (
            "\n{\0",
            3,
            ["line 2: this is not text in UTF-8", "2번째 줄: UTF-8이나"],
        ),
    ];
    for (text, count, causes) in cases {
        for (language, cause) in Language::ALL.into_iter().zip(causes) {
            let said = refusals(text, language);
            assert!(
                said.len() == count && said.iter().all(|it| it.contains(cause)),
                "{said:?}"
            );
        }
    }
}

#[test]
fn a_fault_in_a_chart_is_named_in_korean() {
    let chart = include_str!("../../../../cases/faults/chart-capital.json");
    for (good, bad, cause) in [
        (
            "vanishes",
            "vanish",
            "“vanish”: 알 수 없는 항목입니다. 쓸 수 있는 이름: look,",
        ),
        ("\"title\": \"Chase\",", "", "“title”: 꼭 필요한 항목이"),
        ("120", "\"fast\"", "숫자여야 합니다."),
        ("Kick", "Gong", "쓸 수 있는 이름: chip, lead"),
        ("true", "3", "true 또는 false여야"),
    ] {
        let error = Chart::read(&chart.replace(good, bad)).unwrap_err();
        let said = chart_files::chart_error("f", &error, Language::Korean);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_title_cannot_turn_or_break_the_sentence_around_it() {
    let name = |title: &str| text::name(Some(&Text::Plain(title.into())), Language::English);
    assert_eq!(name("one\ntwo\u{202e}"), "one two");
    assert_eq!(name("\u{2067}"), text::name(None, Language::English));
    assert!(
        links::INVITATION
            .fill(Language::English, &[&"a\u{202e}"])
            .ends_with('a')
    );
}
