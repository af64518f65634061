//! Keeps a course of Practice going: it chooses, fetches and deals the stages.

use leptos::prelude::*;
use teratrias_game::practice::{Course, Dealt, Finish, Practice, file_name, stages_in};
use teratrias_game::text::{Phrase, practice};
use teratrias_puzzle::{Campaign, Idea, Ideas, Level};

use super::{Store, on_stored_change, set_if_changed};
use crate::platform::dom::{effect, spawn};
use crate::platform::{clock, device, site};

/// The build copies `levels/practice` to here.
const FOLDER: &str = "./practice";

/// The stages of an idea, from the easiest to the hardest. An error says why they did not come.
pub async fn fetch_practice(idea: Idea) -> Result<Vec<Level>, Phrase> {
    let file = site::fetch_text(&format!("{FOLDER}/{}", file_name(idea))).await;
    file.as_deref().map(stages_in).ok_or(practice::CANNOT_FETCH)
}

/// What the screen shows.
#[derive(Clone, PartialEq)]
pub enum Supply {
    Fetching,
    Failed(Phrase),
    Stage(Box<Dealt>),
}

#[derive(Clone, Copy)]
pub struct PracticeController {
    store: Store,
    course: Course,
    pub practice: RwSignal<Practice>,
    pub supply: Memo<Supply>,
    /// What is shown in place of the stage that the save has in play.
    interruption: RwSignal<Option<Supply>>,
}

impl Store {
    /// A copy that follows other tabs. It is no field of the store, which is in the first download.
    pub fn follow_practice(self) -> RwSignal<Practice> {
        let practice = RwSignal::new(Practice::default());
        self.copy_practice(practice);
        on_stored_change(move |_| self.copy_practice(practice));
        practice
    }

    fn copy_practice(self, to: RwSignal<Practice>) {
        self.with_save_store(|save_store| set_if_changed(to, &save_store.save().practice));
    }
}

impl PracticeController {
    pub fn open(store: Store, course: Course) -> Self {
        let (practice, interruption) = (store.follow_practice(), RwSignal::new(None));
        let stage = move || {
            Some(Supply::Stage(Box::new(
                practice.read().dealt(course)?.clone(),
            )))
        };
        let controller = Self {
            store,
            course,
            practice,
            supply: Memo::new(move |_| {
                interruption
                    .get()
                    .or_else(stage)
                    .unwrap_or(Supply::Fetching)
            }),
            interruption,
        };
        if !store.with_save_store(|save_store| save_store.is_practising(course)) {
            controller.move_on();
        }
        // Erasing progress in another tab takes the stage away.
        effect(move || {
            if practice.read().dealt(course).is_none() && interruption.read().is_none() {
                untrack(|| controller.move_on());
            }
        });
        controller
    }

    pub fn finish(self, dealt: &Dealt, finish: Finish, used: Ideas) {
        let now = clock::seconds_since_1970();
        self.store.update(|save| {
            save.practice.finish(dealt, finish, used, now);
            save.bookmark = None;
        });
        self.store.copy_practice(self.practice);
    }

    pub fn skip(self, dealt: &Dealt) {
        self.finish(dealt, Finish::Skipped, Ideas::NONE);
        self.move_on();
    }

    /// Goes on from a finished stage to a new one.
    pub fn move_on(self) {
        let Self {
            store,
            course,
            practice,
            interruption,
            ..
        } = self;
        let set = match store.results().read_untracked().is_unlocked(Campaign::Ex) {
            true => Campaign::Ex,
            false => Campaign::Classic,
        };
        let idea = (practice.read_untracked()).next_idea(course, set, device::random());
        interruption.set(Some(Supply::Fetching));
        spawn(async move {
            let stages = fetch_practice(idea).await;
            if interruption.is_disposed() {
                return;
            }
            let dealt = stages.and_then(|stages| {
                let level =
                    (practice.read_untracked()).next_stage(idea, &stages, set, device::random());
                let (level, now) = (
                    level.ok_or(practice::DAMAGED)?.clone(),
                    clock::seconds_since_1970(),
                );
                store.with_save_store(|save_store| {
                    save_store.deal_practice(course, idea, level, now)
                });
                Ok(())
            });
            store.copy_practice(practice);
            interruption.set(dealt.err().map(Supply::Failed));
        });
    }
}
