//! From a chat log to tables.
#![cfg(test)]

use proptest::prelude::*;
use teratrias_coach::{Par, Way};
use teratrias_game::import::MAX_TEXT_BYTES;
use teratrias_game::modes::{Date, challenge_link};
use teratrias_game::results::{
    ColumnPar, Entry, Log, LogReader, LogTooLarge, Subject, Table, Tables,
};
use teratrias_puzzle::arbitrary::config;
use teratrias_puzzle::{
    Campaign, Challenge, Language, Level, LinkError, MarkedRun, Moves, Sender, SetLink, SetResult,
    SetRules, StageSet, Text,
};

/// Its par is `length`.
fn corridor(length: usize) -> Level {
    let floor = ".".repeat(length - 1);
    format!(r#"{{"terrain": [".{floor}A"], "items": ["@a{floor}"], "title": "Hall {length}"}}"#)
        .parse()
        .unwrap()
}

/// A win in an even number of moves over par.
fn win(length: usize, moves: usize) -> Challenge {
    let run = "rl".repeat((moves - length) / 2) + "rg" + &"r".repeat(length - 1) + "x";
    Challenge::new(&corridor(length).board, run.parse().unwrap()).unwrap()
}

fn set(blind: bool) -> StageSet {
    let rules = SetRules { hints: true, blind };
    StageSet::new(
        Some(Text::Plain("Week 1".into())),
        rules,
        vec![corridor(2), corridor(4)],
    )
    .unwrap()
}

/// Zero moves is a stage not cleared, and ten or more had help.
fn reply(set: &StageSet, name: &str, moves: [usize; 2]) -> String {
    let run = |(length, moves)| {
        (moves > 0).then(|| MarkedRun {
            run: win(length, moves),
            assisted: moves >= 10,
        })
    };
    let runs = [2, 4].into_iter().zip(moves).map(run).collect();
    format!(
        "https://example.com/{}",
        set.to_result_link(&SetResult {
            name: name.parse().unwrap(),
            runs
        })
    )
}

fn on_daily(name: &str, day: &str, length: usize, moves: usize, is_blind: bool) -> String {
    let daily = Some(day.parse::<Date>().unwrap().into());
    let sender = Sender {
        name: name.parse().ok(),
        is_blind,
        daily,
    };
    challenge_link(&corridor(length), &win(length, moves), false) + &sender.to_parameter()
}

fn read(lines: &[String]) -> Log {
    LogReader::new(&lines.join("\n"), Tables::default())
        .unwrap()
        .finish()
}

fn rows(table: &Table) -> Vec<String> {
    let cell = |moves: Option<Moves>| moves.map_or("-".into(), |it| it.to_string());
    let standings = table.standings();
    let row = standings.iter().map(|it| {
        format!(
            "{} {} {}",
            it.place,
            it.label(Language::English),
            Vec::from_iter(it.moves().map(cell)).join(" ")
        )
    });
    row.collect()
}

#[test]
fn the_best_run_of_each_stage_counts_and_a_cut_link_costs_only_itself() {
    let set = set(false);
    let (folded, cut) = (reply(&set, "Bo", [2, 6]), reply(&set, "Eve", [2, 4]));
    let log = read(&[
        format!("[Teacher] Play this: {} #week1", set.to_link()),
        format!("[Ann] {}", reply(&set, "Ann", [4, 0])),
        format!("> {}\n> {}.", &folded[..50], &folded[50..]),
        cut[..cut.len() - 4].to_owned(),
        format!(
            "[Ann] again! {} and {}",
            reply(&set, " Ann ", [6, 4]),
            reply(&set, "Cy", [2, 0])
        ),
        format!(
            "see #/settings and #/stage/99 {}",
            reply(&set, "Di", [0, 0])
        ),
    ]);
    assert_eq!(
        rows(&log.tables.all()[0]),
        ["1 Ann 4 4", "1 Bo 2 6", "3 Cy 2 -", "4 Di - -"]
    );
    assert_eq!(
        (
            log.tables.all().len(),
            log.links,
            log.damaged.len(),
            log.damaged[0].line
        ),
        (1, 5, 1, 5)
    );
    assert!(matches!(log.damaged[0].error, LinkError::Cut { .. }));
}

#[test]
fn in_a_blind_set_the_first_run_of_each_stage_counts() {
    let (blind, open) = (set(true), set(false));
    let log = read(&[
        reply(&blind, "Ann", [6, 0]),
        reply(&blind, "Ann", [2, 8]),
        reply(&open, "Ann", [2, 4]),
    ]);
    assert_eq!(
        Vec::from_iter(log.tables.all().iter().map(rows)),
        [["1 Ann 6 8"], ["1 Ann 2 4"]]
    );
}

#[test]
fn challenges_on_dailies_make_a_league_for_each_month() {
    let log = read(&[
        on_daily("Ann", "2027-01-09", 4, 4, false),
        on_daily("Bo", "2027-01-08", 2, 6, true),
        on_daily("Bo", "2027-01-08", 2, 2, false),
        on_daily("Ann", "2027-01-09", 4, 8, true),
        on_daily("Ann", "2027-02-01", 2, 2, false),
        on_daily("Eve", "2027-01-09", 3, 3, false),
        challenge_link(&corridor(3), &win(3, 3), true),
    ]);
    let tables = log.tables.all();
    let ids = Vec::from_iter(tables.iter().map(|table| table.subject().id()));
    assert_eq!(ids[..2], ["daily-2027-01", "daily-2027-02"]);
    assert_eq!(rows(&tables[0]), ["1 Bo 6 -", "2 Ann - 8"]);
    // Eve's board is not the day's, and help breaks the tie.
    assert_eq!(rows(&tables[2]), ["1 Eve 3", "2 (no name) 3"]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let set = set(false);
    let log = read(&[
        reply(&set, "=1+1", [2, 10]),
        reply(&set, "a\",b;@c", [2, 0]),
        reply(&set, "-5", [0, 4]),
    ]);
    assert_eq!(
        log.tables.all()[0].to_csv(&[Some(2), None], Language::English),
        r#""Place","Name","1: Hall 2 (par 2)","2: Hall 4","Cleared","Total","Assisted","Blind"
1,"'=1+1",2,10,2,12,2,""
2,"a"",b;@c",2,"",1,2,"",""
3,"'-5","",4,1,4,"",""
"#
    );
}

#[test]
fn a_full_table_still_takes_the_better_runs_of_its_players() {
    let set = set(false);
    let table = |lines: &[String]| read(lines).tables.into_all().remove(0);
    let mut kept = table(&[reply(&set, "Bo", [4, 0])]);
    assert_eq!(
        kept.merge(
            table(&[reply(&set, "Ann", [2, 4]), reply(&set, "Bo", [2, 0])]),
            1
        ),
        1
    );
    assert_eq!(rows(&kept), ["1 Bo 2 -"]);
}

#[test]
fn a_long_log_is_read_in_small_steps_with_its_lines_and_a_longer_one_is_refused() {
    let link = reply(&set(false), "Ann", [2, 4]);
    let text = format!("민준: {link}\n").repeat(999) + &link[..40];
    let mut reader = LogReader::new(&text, Tables::default()).unwrap();
    assert!(reader.advance() && reader.bytes_left() > text.len() - 5000);
    let log = reader.finish();
    assert_eq!((log.links, log.damaged[0].line), (999, 1000));
    let long = " ".repeat(MAX_TEXT_BYTES + 1);
    assert_eq!(
        LogReader::new(&long, Tables::default()).err(),
        Some(LogTooLarge)
    );
}

#[test]
fn long_talk_and_escaped_links_are_read_in_steps_too() {
    let link = reply(&set(false), "Mina", [2, 4]).replace('#', "%23");
    let talk = "가나다 ".repeat(200_000);
    let text = format!("{link} {talk}\n{}", format!("{link}\n").repeat(5000));
    let mut reader = LogReader::new(&text, Tables::default()).unwrap();
    let mut left = text.len();
    while reader.advance() {
        assert!(left - reader.bytes_left() < talk.len() / 4);
        left = reader.bytes_left();
    }
    assert!(left < 5000);
    let log = reader.finish();
    assert_eq!((log.links, log.damaged), (5001, vec![]));
}

#[test]
fn par_is_only_the_best_known_until_the_solver_has_proved_it() {
    let mut claiming = corridor(4);
    (claiming.par, claiming.solution) = (Some(1), Some(win(4, 6).run().clone()));
    let set = StageSet::new(None, SetRules::default(), vec![corridor(2), claiming]).unwrap();
    let mut table = Table::new(Subject::Set(set.into()));
    assert_eq!(table.best_known(0), ColumnPar::Unknown);
    assert_eq!(table.best_known(1), ColumnPar::BestKnown(6));
    let (run, assisted, is_blind) = (win(4, 4), false, false);
    let way = Way {
        moves: 4,
        run: run.run().clone(),
    };
    table.add(
        None,
        [(
            1,
            Entry {
                run: MarkedRun { run, assisted },
                is_blind,
            },
        )],
    );

    let known = table.best_known(1);
    assert_eq!(
        known.with_search(&Par::Unproved(None)),
        ColumnPar::BestKnown(4)
    );
    let proved = known.with_search(&Par::Proved(way));
    let total = |other| [proved, other].into_iter().sum::<ColumnPar>();
    assert_eq!(total(proved), ColumnPar::Proved(8));
    assert_eq!(total(known), ColumnPar::BestKnown(8));
    assert_eq!(total(ColumnPar::Unknown), ColumnPar::Unknown);
}

#[test]
fn any_five_stages_in_a_row_with_two_notes_of_forty_letters_fit_in_a_thousand_characters() {
    let note = |words: &str| Some(Text::Plain(words.to_owned()));
    for campaign in Campaign::ALL {
        let stages = Vec::from_iter(campaign.stages().map(|stage| {
            let mut level = teratrias_stages::level(stage).unwrap();
            level.briefing = note("Mind the ice, and count every move twice");
            level.debriefing = note("The next clue is behind the Library door");
            level
        }));
        // The last stage of a campaign is far above the usual size.
        for five in stages[..17].windows(5) {
            let set = StageSet::new(
                note("Friday treasure hunt"),
                SetRules::default(),
                five.to_vec(),
            );
            let link = format!("https://example.com/teratrias/{}", set.unwrap().to_link());
            let read = SetLink::read(&link).unwrap().set;
            let mut pairs = read.stages().iter().zip(five);
            assert!(
                pairs
                    .all(|(read, sent)| (&read.board, &read.solution)
                        == (&sent.board, &sent.solution))
            );
            println!("{} characters", link.len());
            assert!(link.len() < 1000);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_league_read_in_two_parts_is_the_league_read_whole(
        runs in prop::collection::vec((0..3_usize, 1..6_usize, 0..3_usize, any::<bool>()), 2..12),
        cut in any::<prop::sample::Index>(),
    ) {
        let link = |&(player, day, extra, is_blind): &(usize, usize, usize, bool)| {
            on_daily(["Ann", "Bo", ""][player], &format!("2027-01-0{day}"), day + 1, day + 1 + 2 * extra, is_blind)
        };
        let lines = Vec::from_iter(runs.iter().map(link));
        let (earlier, later) = lines.split_at(1 + cut.index(lines.len() - 1));
        let [mut earlier, later, whole] = [earlier, later, &lines].map(|lines| read(lines).tables.into_all().remove(0));
        prop_assert_eq!(earlier.merge(later, usize::MAX), 0);
        prop_assert_eq!(earlier, whole);
    }
}
