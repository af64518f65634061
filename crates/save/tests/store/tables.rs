//! The tables of everyone's results.

use std::sync::Arc;

use teratrias_game::results::{Subject, Table, Tables};
use teratrias_puzzle::{Language, Sender, SetResult, SetRules, StageSet};
use teratrias_save::{
    MAX_TABLE_PLAYERS, MAX_TABLES, MAX_TABLES_BYTES, Part, SaveProblem, SaveStore, Storage,
    StorageError,
};

use crate::{Memory, best, date, json, numbered_level};

const LEAGUE_1: &str = include_str!("../fixtures/format-1-table.json");
const LEAGUE: &str = "daily-2027-01";
const LEAGUE_KEY: &str = "teratrias.table.daily-2027-01";

fn set(number: usize, blind: bool) -> Arc<StageSet> {
    let levels = vec![numbered_level(number), numbered_level(number + 1)];
    Arc::new(StageSet::new(None, SetRules { hints: true, blind }, levels).unwrap())
}

pub fn table_id(number: usize) -> String {
    Subject::Set(set(number, false)).id()
}

/// Each player clears the first stage in `2 + 2 * waste` moves.
fn results_on(set: &Arc<StageSet>, players: &[(&str, usize)]) -> Tables {
    let mut tables = Tables::default();
    for &(name, waste) in players {
        let runs = vec![Some(best(&("rl".repeat(waste) + "rgrx"), false)), None];
        let name = name.parse().unwrap();
        tables.add_result(Arc::clone(set), SetResult { name, runs });
    }
    tables
}

pub fn results(number: usize, players: &[(&str, usize)]) -> Tables {
    results_on(&set(number, false), players)
}

fn totals(table: Option<Table>) -> Vec<String> {
    let standings = table.iter().flat_map(Table::standings);
    (standings.map(|it| format!("{} {}", it.label(Language::English), it.total))).collect()
}

fn kept(tab: &mut SaveStore) -> Vec<String> {
    totals(tab.table(&table_id(0)))
}

fn every_kind() -> Tables {
    let mut tables = Tables::default();
    for (name, day, board, assisted) in [
        ("민아", 9, 0, true),
        ("", 9, 0, false),
        ("민아", 31, 1, false),
    ] {
        let sender = Sender {
            name: name.parse().ok(),
            is_blind: day == 9,
            daily: Some(date(&format!("2027-01-{day:02}")).into()),
        };
        tables.add_challenge(&numbered_level(board), best("rgrx", assisted), sender);
    }
    tables.add_challenge(&numbered_level(2), best("rlrgrx", true), Sender::default());
    let (name, runs) = ("Bo".parse().unwrap(), vec![None, Some(best("rgrx", false))]);
    tables.add_result(set(0, true), SetResult { name, runs });
    tables
}

#[test]
fn every_kind_of_table_comes_back_as_it_went_in_and_the_latest_is_listed_first() {
    let memory = Memory::default();
    let added = memory.tab().add_tables(every_kind(), 5);
    assert_eq!((added.has_news, added.left_out), (true, 0));
    let mut tab = memory.tab();
    for table in every_kind().into_all() {
        assert_eq!(tab.table(&table.subject().id()), Some(table));
    }
    assert!(!tab.add_tables(every_kind(), 6).has_news);
    tab.add_tables(results(7, &[("A", 0), ("B", 0)]), 9);
    let list = tab.table_summaries();
    assert_eq!(
        (list.len(), list[0].subject.id(), list[0].players),
        (4, table_id(7), 2)
    );
    assert_eq!(tab.problems(), []);
}

#[test]
fn format_1_reads_and_is_written_the_same() {
    let league = every_kind().into_all().remove(0);
    assert_eq!(
        Memory::holding(&[(LEAGUE_KEY, LEAGUE_1)])
            .tab()
            .table(LEAGUE),
        Some(league)
    );
    let memory = Memory::default();
    memory.tab().add_tables(every_kind(), 1_801_396_800);
    assert_eq!(json(&memory.get(LEAGUE_KEY).unwrap()), json(LEAGUE_1));
}

#[test]
fn a_run_that_does_not_win_costs_its_player_and_a_bad_link_its_day() {
    let read = |text: String| {
        let mut tab = Memory::holding(&[(LEAGUE_KEY, &text)]).tab();
        let table = tab.table(LEAGUE);
        assert!(matches!(tab.problems(), [SaveProblem::Damaged(_)]));
        assert_eq!(tab.damaged_texts(), [text]);
        totals(table)
    };
    assert_eq!(read(LEAGUE_1.replace("31:rgrx", "31:rg")), ["(no name) 2"]);
    let link = numbered_level(1).to_link();
    assert_eq!(
        read(LEAGUE_1.replace(&link, "#/level/A")),
        ["(no name) 2", "민아 2"]
    );
}

#[test]
fn an_import_merges_and_in_a_blind_set_the_run_that_is_here_stays() {
    let [mut here, mut there] = [(); 2].map(|()| Memory::default().tab());
    for (tab, players) in [
        (&mut here, [("A", 2), ("B", 1)]),
        (&mut there, [("A", 0), ("C", 3)]),
    ] {
        tab.add_tables(results(0, &players), 1);
        tab.add_tables(results_on(&set(0, true), &players), 1);
    }
    assert_eq!(here.import(&there.export()).unwrap().taken(Part::Tables), 2);
    assert_eq!(kept(&mut here), ["A 2", "B 4", "C 8"]);
    let blind = here.table(&Subject::Set(set(0, true)).id());
    assert_eq!(totals(blind), ["B 4", "A 6", "C 8"]);
}

#[test]
fn a_deleted_player_or_table_does_not_come_back_with_a_write_that_waited() {
    for deletes_all in [false, true] {
        let memory = Memory::default();
        let (mut one, mut other) = (memory.tab(), memory.tab());
        one.add_tables(results(0, &[("A", 0), ("B", 1)]), 1);
        memory.refuse(Some(StorageError::Full));
        one.add_tables(results(0, &[("C", 2)]), 2);
        assert_eq!(one.table_summaries()[0].players, 3);
        memory.refuse(None);
        match deletes_all {
            true => other.delete_table(&table_id(0)),
            false => _ = other.delete_from_table(&table_id(0), Some(&"A".parse().unwrap())),
        }
        one.sync();
        let left: &[&str] = if deletes_all { &[] } else { &["B 4", "C 6"] };
        assert_eq!(kept(&mut memory.tab()), left);
    }
}

#[test]
fn a_league_loses_the_days_of_a_deleted_player_and_goes_with_its_last() {
    let mut tab = Memory::default().tab();
    tab.add_tables(every_kind(), 1);
    let rest = tab.delete_from_table(LEAGUE, Some(&"민아".parse().unwrap()));
    assert_eq!(rest.unwrap().columns().len(), 1);
    assert_eq!(tab.delete_from_table(LEAGUE, None), None);
    assert_eq!(tab.table_summaries().len(), 2);
}

#[test]
fn each_limit_refuses_what_is_new_and_drops_nothing() {
    let mut tab = Memory::default().tab();
    let names = Vec::from_iter((0..MAX_TABLE_PLAYERS).map(|it| format!("P{it}")));
    let crowd =
        |count: usize, waste| Vec::from_iter(names[..count].iter().map(|it| (it.as_str(), waste)));
    assert_eq!(
        tab.add_tables(results(0, &crowd(MAX_TABLE_PLAYERS, 1)), 1)
            .left_out,
        0
    );
    assert_eq!(
        tab.add_tables(results(0, &[("A", 0), ("P7", 0)]), 2)
            .left_out,
        1
    );
    let before = kept(&mut tab);
    assert_eq!(
        (before.len(), before[0].as_str()),
        (MAX_TABLE_PLAYERS, "P7 2")
    );

    let too_many = MAX_TABLES_BYTES / 9000 + 1;
    assert_eq!(
        tab.add_tables(results(1, &crowd(too_many, 4500)), 3)
            .left_out,
        too_many
    );
    assert_eq!(tab.table(&table_id(1)), None);

    for number in 1..=MAX_TABLES {
        let added = tab.add_tables(results(number, &[("A", 0)]), 4);
        assert_eq!(added.left_out, usize::from(number == MAX_TABLES));
    }
    assert!(tab.add_tables(results(1, &[("B", 0)]), 5).has_news);
    assert_eq!(
        (tab.table_summaries().len(), kept(&mut tab)),
        (MAX_TABLES, before)
    );
}

#[test]
fn a_blind_set_is_blind_only_to_someone_who_has_opened_it_and_not_handed_in() {
    let (mut tab, set) = (Memory::default().tab(), set(0, true));
    let table = results_on(&set, &[("A", 0)]).into_all().remove(0);
    let own = |tab: &mut SaveStore| {
        let plays = tab.own_play(&table).into_iter();
        Vec::from_iter(plays.map(|it| (it.is_blind, !it.clears.is_empty())))
    };
    assert_eq!(own(&mut tab), [(false, false); 2]);
    tab.receive_set(StageSet::clone(&set), 1);
    tab.update_set(&set, 2, |progress| {
        progress.hand_in(0, best("rgrx", false), 2)
    });
    assert_eq!(own(&mut tab), [(false, true), (true, false)]);
}

#[test]
fn a_day_is_blind_while_it_is_or_would_be_played_so_until_its_par_is_asked_for() {
    let (mut tab, league) = (Memory::default().tab(), every_kind().into_all().remove(0));
    let blind =
        |tab: &mut SaveStore| Vec::from_iter(tab.own_play(&league).iter().map(|it| it.is_blind));
    assert_eq!(blind(&mut tab), [false, false]);
    tab.open_day(date("2027-01-09"), true);
    assert_eq!(blind(&mut tab), [true, false]);
    tab.update(|save| save.profile.prefers_blind = true);
    assert_eq!(blind(&mut tab), [true, true]);
    tab.see_par(&league.columns()[..1]);
    assert_eq!(blind(&mut tab), [false, true]);
}
