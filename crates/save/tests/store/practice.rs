//! Practice in the save.

use teratrias_game::practice::{Course, Dealt, Finish, Grasp};
use teratrias_puzzle::{Idea, Ideas};
use teratrias_save::{Part, Place, SaveStore, Storage};

use crate::first_release::assert_holds;
use crate::{Memory, SAVE_KEY, attempt_on, json, numbered_level};

const PRACTICE_1: &str = include_str!("../fixtures/format-1-practice.json");

fn deal(tab: &mut SaveStore, course: Course, number: usize, now: u64) -> Dealt {
    let mut level = numbered_level(number);
    (level.par, level.budget) = (Some(2), Some(4));
    tab.deal_practice(course, Idea::Crater, level, now);
    tab.save().practice.dealt(course).unwrap().clone()
}

/// Plays the board of that number, in a course that deals no other.
pub fn practise(tab: &mut SaveStore, number: usize, finish: Finish, now: u64) {
    let dealt = deal(tab, Course::Drill(Idea::ALL[number]), number, now);
    tab.update(|save| save.practice.finish(&dealt, finish, Ideas::NONE, now));
}

fn begin(tab: &mut SaveStore, number: usize, now: u64) -> Dealt {
    let dealt = deal(tab, Course::Mix, number, now);
    tab.keep_attempt(&Course::Mix.into(), &attempt_on(&dealt.level.board, "r"));
    dealt
}

#[test]
fn format_1_is_written_as_it_is_read_with_the_ideas_of_a_later_release() {
    let memory = Memory::holding(&[(SAVE_KEY, PRACTICE_1)]);
    let mut tab = memory.tab();
    let practice = tab.save().practice.clone();
    let grasps = [Idea::Crater, Idea::Reel, Idea::Gap].map(|it| practice.grasp(it, Ideas::NONE));
    assert_eq!(grasps, [Grasp::Found, Grasp::Told, Grasp::Unknown]);
    assert_eq!((practice.level(), tab.problems()), (2, &[][..]));
    assert_eq!(tab.place_to_continue(), Place::Practice(Course::Mix));
    tab.update(|_| ());
    assert_holds(&json(&memory.get(SAVE_KEY).unwrap()), &json(PRACTICE_1), "");

    tab.reset();
    assert!(!memory.get(SAVE_KEY).unwrap().contains("practice"));
}

#[test]
fn a_bad_field_costs_one_board_or_one_stage() {
    for (right, wrong, place, boards) in [
        (
            "ff10",
            "fx10",
            "practice.ideas.crater.boards.00000000000000a1",
            3,
        ),
        ("@a.", "@..", "practice.dealt.mix", 4),
    ] {
        let mut tab = Memory::default().tab();
        let report = tab.import(&PRACTICE_1.replace(right, wrong)).unwrap();
        assert_eq!(report.unreadable, [place]);
        assert_eq!(report.taken(Part::Practice), boards);
    }
}

#[test]
fn two_tabs_that_both_go_on_get_one_stage_with_its_attempt() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    let dealt = begin(&mut left, 1, 5);
    assert_eq!(deal(&mut right, Course::Mix, 2, 6), dealt);
    assert!(right.attempt(&Course::Mix.into()).is_some());
}

#[test]
fn an_import_brings_its_stage_and_attempt_unless_the_one_here_is_begun_or_it_is_past() {
    let mut away = Memory::default().tab();
    let theirs = begin(&mut away, 1, 5);
    let (export, slot) = (away.export(), Course::Mix.into());
    let in_play = |tab: &SaveStore| tab.save().practice.dealt(Course::Mix).unwrap().board();

    let mut tab = Memory::default().tab();
    let own = begin(&mut tab, 2, 1);
    tab.import(&export).unwrap();
    assert_eq!(in_play(&tab), own.board());
    assert_eq!(tab.attempt(&slot), Some(attempt_on(&own.level.board, "r")));

    let memory = Memory::default();
    deal(&mut memory.tab(), Course::Mix, 2, 9);
    let (mut tab, mut other) = (memory.tab(), memory.tab());
    tab.import(&export).unwrap();
    other.sync();
    assert_eq!(in_play(&other), theirs.board());
    assert_eq!(other.attempt(&slot), away.attempt(&slot));

    tab.update(|save| {
        save.practice
            .finish(&theirs, Finish::Skipped, Ideas::NONE, 9)
    });
    let next = deal(&mut tab, Course::Mix, 3, 9);
    tab.import(&export).unwrap();
    assert_eq!((in_play(&tab), tab.attempt(&slot)), (next.board(), None));
}
