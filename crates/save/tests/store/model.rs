//! Two devices with two tabs each, doing anything in any order.
//!
//! The model only lists what was earned or drawn, and strikes out what the player removed. Once there
//! is room again, a new tab must find all of it.

use std::collections::BTreeMap;

use proptest::prelude::*;
use teratrias_game::editor::DraftId;
use teratrias_game::modes::{FIRST_DAY, Timing};
use teratrias_game::practice::Finish;
use teratrias_game::results::Table;
use teratrias_game::sets::SetDraft;
use teratrias_puzzle::{Campaign, Clear, Run, arbitrary};
use teratrias_save::{ArcadeRun, Draft, DraftChange, SaveStore, StorageError};

use crate::practice::practise;
use crate::sets::hunt;
use crate::tables::{results, table_id};
use crate::{
    GOLD, Memory, attempt, best, clear, clear_endless, draft, give_up_endless, history,
    numbered_level, score, stage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Stage(u8),
    Day(u8),
    FirstOfDay(u8),
    EndlessRecord,
    Practised(u8),
    Attempt(u8),
    Received(u8),
    /// The best clear of a blind set's stage, and how early one was handed in.
    SetBest(u8),
    HandedIn(u8),
    /// One player's row in a table of results.
    Row(u8),
    HighScore,
    ArcadeRun,
    /// One version of a draft, by its number.
    Drawing(u32),
    /// A stage in a set in the making, by its number.
    Picked(u32),
}

/// How good each piece of work is. Higher is better.
type Works = BTreeMap<Work, i64>;

#[derive(Clone, Copy, Debug)]
enum Step {
    ClearStage(u8, u32),
    ClearDay(u8, u32),
    ClearEndless,
    EndRun,
    Practise(u8),
    Move(u8),
    ClearReceived(u8, usize),
    DeleteReceived(u8),
    HandIn(u8, usize),
    DeleteSet,
    AddRow(u8, usize),
    DeleteRow(u8),
    DeleteTable,
    Score(u32),
    PlayArcade,
    NewDraft(u8),
    OpenDraft(usize),
    Draw,
    DeleteDraft,
    Pick,
    Export,
    Import(usize),
    Erase,
    Fill(usize),
    Block,
    Free,
    Hear,
    Reload,
    ClearSiteData,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (1..=3u8, 10..20u32).prop_map(|(it, moves)| Step::ClearStage(it, moves)),
        2 => (0..3u8, 10..20u32).prop_map(|(it, moves)| Step::ClearDay(it, moves)),
        3 => Just(Step::ClearEndless),
        1 => Just(Step::EndRun),
        3 => (0..4u8).prop_map(Step::Practise),
        4 => (1..=2u8).prop_map(Step::Move),
        3 => (0..2u8, 0..4usize).prop_map(|(it, waste)| Step::ClearReceived(it, waste)),
        1 => (0..2u8).prop_map(Step::DeleteReceived),
        3 => (0..2u8, 0..4usize).prop_map(|(it, waste)| Step::HandIn(it, waste)),
        1 => Just(Step::DeleteSet),
        3 => (0..3u8, 0..4usize).prop_map(|(it, waste)| Step::AddRow(it, waste)),
        1 => (0..3u8).prop_map(Step::DeleteRow),
        1 => Just(Step::DeleteTable),
        2 => (1..2000u32).prop_map(Step::Score),
        2 => Just(Step::PlayArcade),
        2 => (0..2u8).prop_map(Step::NewDraft),
        3 => (0..4usize).prop_map(Step::OpenDraft),
        6 => Just(Step::Draw),
        1 => Just(Step::DeleteDraft),
        3 => Just(Step::Pick),
        2 => Just(Step::Export),
        2 => (0..4usize).prop_map(Step::Import),
        1 => Just(Step::Erase),
        2 => (0..200usize).prop_map(Step::Fill),
        2 => Just(Step::Block),
        3 => Just(Step::Free),
        2 => Just(Step::Hear),
        1 => Just(Step::Reload),
        1 => Just(Step::ClearSiteData),
    ]
}

fn found_in(tab: &mut SaveStore) -> Works {
    let (save, mut works) = (tab.save().clone(), Works::new());
    let mut note = |work, worth: Option<i64>| works.extend(worth.map(|worth| (work, worth)));
    for it in 0..=3u8 {
        let result = save.results.record(stage(it + 1));
        note(
            Work::Stage(it + 1),
            result.map(|it| it.result.points.into()),
        );
        let day = save.dailies.result(FIRST_DAY.plus_days(it.into()));
        note(Work::Day(it), day.map(|day| -i64::from(day.clear.moves)));
        let first = save.dailies.first(FIRST_DAY.plus_days(it.into()));
        note(Work::FirstOfDay(it), first.map(|it| -(it.time as i64)));
        let played = save
            .practice
            .played(numbered_level(it.into()).board.fingerprint());
        note(Work::Practised(it), played.map(|_| 0));
        let saved = tab.attempt(&stage(it + 1).into());
        note(
            Work::Attempt(it + 1),
            saved.map(|it| history(&it).len() as i64),
        );
        let received = tab.received(numbered_level(it.into()).board.fingerprint());
        let best = received.and_then(|stage| stage.best);
        note(
            Work::Received(it),
            best.map(|it| -i64::from(it.run.moves())),
        );
    }
    let progress = tab.set_progress(hunt().fingerprint());
    for (it, stage) in (0..).zip(progress.iter().flat_map(|it| it.stages())) {
        let (best, handed_in) = (stage.best.as_ref(), stage.handed_in.as_ref());
        note(Work::SetBest(it), best.map(|it| -i64::from(it.run.moves())));
        note(Work::HandedIn(it), handed_in.map(|it| -(it.time as i64)));
    }
    for standing in tab.table(&table_id(0)).iter().flat_map(Table::standings) {
        let player = standing.name.unwrap().as_str().parse().unwrap();
        note(Work::Row(player), Some(-i64::from(standing.total)));
    }
    let cleared = save.endless.record(Campaign::Classic).cleared;
    note(Work::EndlessRecord, (cleared > 0).then_some(cleared.into()));
    let high_score = tab.arcade_record("flappy").bests.remove("score");
    note(Work::HighScore, high_score.map(Into::into));
    note(
        Work::ArcadeRun,
        tab.arcade_run("ginkgo").map(|run| run.progress.into()),
    );
    for (_, draft) in tab.drafts() {
        note(drawing(&draft), Some(0));
    }
    for id in tab.set_draft_ids() {
        let set = tab.set_draft(id).unwrap();
        for number in set.stages().iter().filter_map(|level| level.budget) {
            note(Work::Picked(number), Some(0));
        }
    }
    works
}

fn drawing(draft: &Draft) -> Work {
    Work::Drawing(draft.changed as u32)
}

struct Device {
    memory: Memory,
    tabs: [SaveStore; 2],
    /// The draft that each tab has on its screen.
    screens: [Option<(DraftId, Draft)>; 2],
    expected: Works,
    /// Whether a removal may not have reached every tab, so that something removed may come back.
    may_have_more: bool,
}

impl Device {
    fn new() -> Self {
        let memory = Memory::default();
        Self {
            tabs: [memory.tab(), memory.tab()],
            memory,
            screens: [None, None],
            expected: Works::new(),
            may_have_more: false,
        }
    }

    fn earn(&mut self, work: Work, worth: i64) {
        let kept = self.expected.entry(work).or_insert(worth);
        *kept = worth.max(*kept);
    }

    /// `number` is new for each step. A tab hears of the other only where a step says so.
    fn take(&mut self, step: Step, which: usize, number: u32, backups: &mut Vec<(String, Works)>) {
        let tab = &mut self.tabs[which];
        match step {
            Step::ClearStage(it, moves) => {
                clear(tab, it, moves);
                self.earn(Work::Stage(it), 20 - i64::from(moves));
            }
            Step::ClearDay(it, moves) => {
                let (day, clear) = (FIRST_DAY.plus_days(it.into()), Clear { moves, ..GOLD });
                let (run, time) = (Run::default(), number.into());
                tab.update(|save| {
                    (save.dailies).record_run(day, clear, Timing::OnTheDay, run, time)
                });
                self.earn(Work::FirstOfDay(it), -i64::from(number));
                self.earn(Work::Day(it), -i64::from(moves));
            }
            Step::ClearEndless => {
                clear_endless(tab, 2);
                let cleared = tab.save().endless.run.as_ref().unwrap().tally.cleared;
                self.earn(Work::EndlessRecord, cleared.into());
            }
            Step::EndRun => give_up_endless(tab),
            Step::Practise(it) => {
                practise(tab, it.into(), Finish::Found, number.into());
                self.earn(Work::Practised(it), 0);
            }
            Step::Move(it) => {
                tab.sync();
                let slot = stage(it).into();
                let steps = tab.attempt(&slot).map_or(0, |it| history(&it).len()) + 1;
                tab.keep_attempt(&slot, &attempt(&"rl".repeat(steps)[..steps]));
                self.earn(Work::Attempt(it), steps as i64);
            }
            Step::ClearReceived(it, waste) => {
                let (level, run) = (numbered_level(it.into()), "rl".repeat(waste) + "rgrx");
                tab.receive(level.clone(), None, number.into());
                tab.clear_received(&level, best(&run, false), number.into());
                self.earn(Work::Received(it), -2 - 2 * waste as i64);
            }
            Step::DeleteReceived(it) => {
                tab.delete_received(numbered_level(it.into()).board.fingerprint());
                self.expected.remove(&Work::Received(it));
                self.may_have_more |= self.tabs.iter().any(SaveStore::has_unsaved);
            }
            Step::HandIn(it, waste) => {
                let (run, time) = (best(&("rl".repeat(waste) + "rgrx"), false), number.into());
                tab.receive_set((*hunt()).clone(), time);
                tab.update_set(&hunt(), time, |set| set.hand_in(it.into(), run, time));
                self.earn(Work::SetBest(it), -2 - 2 * waste as i64);
                self.earn(Work::HandedIn(it), -i64::from(number));
            }
            Step::DeleteSet => {
                tab.delete_set(hunt().fingerprint());
                (self.expected).retain(|it, _| !matches!(it, Work::SetBest(_) | Work::HandedIn(_)));
                self.may_have_more |= self.tabs.iter().any(SaveStore::has_unsaved);
            }
            Step::AddRow(it, waste) => {
                tab.add_tables(results(0, &[(&it.to_string(), waste)]), number.into());
                self.earn(Work::Row(it), -2 - 2 * waste as i64);
            }
            Step::DeleteRow(it) => {
                let rest =
                    tab.delete_from_table(&table_id(0), Some(&it.to_string().parse().unwrap()));
                // The last row takes the table with it.
                self.forget_rows(|row| rest.is_none() || row == it);
            }
            Step::DeleteTable => {
                tab.delete_table(&table_id(0));
                self.forget_rows(|_| true);
            }
            Step::Score(points) => {
                tab.add_to_arcade_record("flappy", score(points, &[]));
                self.earn(Work::HighScore, points.into());
            }
            Step::PlayArcade => {
                let (tape, progress) = (number.to_string(), number);
                tab.keep_arcade_run("ginkgo", &ArcadeRun { tape, progress });
                self.earn(Work::ArcadeRun, number.into());
            }
            Step::NewDraft(id) => {
                let id = tab.add_draft(DraftId(id.into()), &draft(number)).unwrap();
                self.screens[which] = Some((id, draft(number)));
                self.earn(Work::Drawing(number), 0);
            }
            Step::OpenDraft(place) => self.screens[which] = tab.drafts().into_iter().nth(place),
            Step::Draw => self.draw(which, draft(number)),
            Step::DeleteDraft => self.delete_draft(which),
            Step::Pick => {
                let mut level = numbered_level(number as usize);
                level.budget = Some(number);
                let add = |set: &mut SetDraft| set.add(level);
                tab.change_set_draft(DraftId(0), &SetDraft::default(), number.into(), add);
                self.earn(Work::Picked(number), 0);
            }
            Step::Export => backups.push((tab.export(), found_in(tab))),
            Step::Import(place) => {
                if let Some((text, works)) = backups.iter().rev().nth(place) {
                    // A drawing that is here already is not added, and the other tab may be changing it.
                    tab.sync();
                    let here = Vec::from_iter(tab.drafts().iter().map(|(_, it)| drawing(it)));
                    assert!(tab.import(text).unwrap().unreadable.is_empty());
                    (works.iter().filter(|(work, _)| !here.contains(work)))
                        .for_each(|(&work, &worth)| self.earn(work, worth));
                }
            }
            Step::Erase => {
                tab.reset();
                self.may_have_more |= tab.has_unsaved();
                (self.expected)
                    .retain(|work, _| matches!(work, Work::Drawing(_) | Work::Picked(_)));
            }
            Step::Fill(room) => self.memory.leave_room_for(room),
            Step::Block => self.memory.refuse(Some(StorageError::Full)),
            Step::Free => self.memory.refuse(None),
            Step::Hear => tab.sync(),
            Step::Reload if tab.flush() => {
                (*tab, self.screens[which]) = (self.memory.tab(), None);
            }
            Step::Reload => {}
            Step::ClearSiteData => self.clear_site_data(),
        }
    }

    fn forget_rows(&mut self, is_gone: impl Fn(u8) -> bool) {
        (self.expected).retain(|work, _| !matches!(work, Work::Row(row) if is_gone(*row)));
        self.may_have_more |= self.tabs.iter().any(SaveStore::has_unsaved);
    }

    fn draw(&mut self, which: usize, next: Draft) {
        let Some((id, before)) = self.screens[which].take() else {
            return;
        };
        let tab = &mut self.tabs[which];
        if tab.change_draft(id, &before.sketch, &next) != DraftChange::Deleted {
            self.screens[which] = tab.draft(id).map(|shown| (id, shown));
            self.expected.remove(&drawing(&before));
            self.earn(drawing(&next), 0);
        }
    }

    fn delete_draft(&mut self, which: usize) {
        let Some((id, _)) = self.screens[which].take() else {
            return;
        };
        self.tabs[which].sync();
        for version in self.tabs.iter_mut().filter_map(|tab| tab.draft(id)) {
            self.expected.remove(&drawing(&version));
        }
        self.tabs[which].delete_draft(id);
    }

    /// The open tabs still have the results, and the drafts on their screens.
    fn clear_site_data(&mut self) {
        self.tabs.iter_mut().for_each(SaveStore::sync);
        self.memory.clear();
        self.may_have_more = true;
        (self.expected).retain(|work, _| {
            matches!(
                work,
                Work::Stage(_)
                    | Work::Day(_)
                    | Work::FirstOfDay(_)
                    | Work::Practised(_)
                    | Work::EndlessRecord
            )
        });
        self.tabs.iter_mut().for_each(SaveStore::sync);
        for which in 0..2 {
            if let Some((_, shown)) = self.screens[which].clone() {
                self.draw(which, shown);
            }
        }
    }

    fn check(mut self) -> Result<(), TestCaseError> {
        self.memory.refuse(None);
        for which in [0, 1, 0] {
            self.tabs[which].sync();
            prop_assert!(!self.tabs[which].has_unsaved());
        }
        let calls = (self.memory).calls_during(|| self.tabs.iter_mut().for_each(SaveStore::sync));
        prop_assert!(
            calls.iter().all(|call| call.starts_with("get")),
            "tabs write by turns"
        );

        let found = found_in(&mut self.memory.tab());
        for (work, worth) in &self.expected {
            prop_assert!(
                found.get(work) >= Some(worth),
                "{work:?} is lost: {found:?}"
            );
        }
        for (work, worth) in &found {
            let is_excused = self.may_have_more || matches!(work, Work::Drawing(_));
            prop_assert!(
                is_excused || self.expected.get(work) == Some(worth),
                "{work:?} came back"
            );
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(arbitrary::config(500))]

    #[test]
    fn whatever_was_earned_or_drawn_stays_unless_the_player_removed_it(
        steps in prop::collection::vec((prop::bool::weighted(0.2), 0..2usize, step()), 0..60),
    ) {
        let (mut devices, mut backups) = ([Device::new(), Device::new()], Vec::new());
        for (number, (is_away, tab, step)) in (1..).zip(steps) {
            devices[usize::from(is_away)].take(step, tab, number, &mut backups);
        }
        devices.into_iter().try_for_each(Device::check)?;
    }
}
