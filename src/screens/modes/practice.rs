//! Practice: a stage of the mix or of a drill, and its idea once it is cleared.

use std::sync::Arc;

use teratrias_game::input::Intent;
use teratrias_game::play::Game;
use teratrias_game::practice::{Course, Dealt, Finish, Grasp, Practice, ideas_found};
use teratrias_game::text::{ideas, modes, practice};
use teratrias_puzzle::{Ideas, Level, StageResult};
use teratrias_save::Slot;

use crate::screens::ideas::Finds;
use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

#[component]
pub fn PracticeScreen(course: Course) -> impl IntoView {
    let store = use_store();
    let controller = PracticeController::open(store, course);
    let heading = move || store.fill(practice::PRACTICE, &[]);
    view! {
        <Keyed key=move || controller.supply.get() let:supply>
            {match supply {
                Supply::Fetching => view! { <WaitingPage heading=heading() status=store.say(practice::FETCHING) /> }.into_any(),
                Supply::Failed(cause) => view! { <FailedPage heading=heading() cause=store.say(cause) on_retry=move || controller.move_on() /> }.into_any(),
                Supply::Stage(dealt) => view! { <Playing controller dealt=*dealt /> }.into_any(),
            }}
        </Keyed>
    }
}

#[component]
fn Playing(controller: PracticeController, dealt: Dealt) -> impl IntoView {
    let store = use_store();
    // Another tab may have gone on to this stage while a dialog was open here.
    let navigation = use_navigation();
    navigation.close_all();
    let (played, grade) =
        (controller.practice).with_untracked(|it| (it.all_played().len(), it.level()));
    let briefing = (store.welcome())
        .unwrap_or_else(|| store.fill(practice::briefing(dealt.course, played), &[]));
    let label = match dealt.course {
        Course::Mix => store.fill(practice::LABEL, &[&grade]),
        Course::Drill(idea) => store.fill(practice::DRILL_LABEL, &[&store.say(ideas::name(idea))]),
    };
    let (level, dealt) = (dealt.level.clone(), StoredValue::new(dealt));

    let skip = move || {
        navigation.close_all();
        controller.skip(&dealt.get_value());
    };
    let ideas =
        || view! { <Link action="ideas" label=practice::IDEAS icon="hint" to=Route::Ideas /> };
    let slots = Slots {
        bar: Some(ViewFn::from(move || {
            view! {
                <Button action="skip" label=modes::SKIP icon="skip" look=Look::IconOnly on_press=skip attr:aria-keyshortcuts="N" />
            }
        })),
        menu: Some(ViewFn::from(
            move || view! { <Button action="skip" label=modes::SKIP icon="skip" on_press=skip /> {ideas()} },
        )),
        speech: Some(ViewFn::from(
            move || view! { <Lesson controller dealt=dealt.get_value() /> },
        )),
        next: Some(ViewFn::from(move || {
            view! {
                {ideas()}
                <Button action="next" label=ui::NEXT icon="next" look=Look::Strong on_press=move || controller.move_on() />
            }
        })),
        ..Slots::default()
    };
    let mode = PracticeStage {
        store,
        controller,
        dealt: dealt.get_value(),
        label,
    };
    view! { <PlayScreen mode=Arc::new(mode) level briefing slots /> }
}

/// Names the stage's idea, in place of the administrator's remark.
#[component]
fn Lesson(controller: PracticeController, dealt: Dealt) -> impl IntoView {
    let (store, idea) = (use_store(), dealt.idea);
    let (finish, _) = use_session()
        .game
        .with_untracked(|game| judge(&dealt, game));
    let mood = if finish == Finish::Found {
        Mood::Delighted
    } else {
        Mood::Hopeful
    };
    let others = dealt.level.ideas.without(idea).iter();
    let others = Vec::from_iter(others.map(|other| store.say(ideas::name(other))));
    let also = (!others.is_empty()).then(|| store.fill(practice::ALSO, &[&others.join(", ")]));
    view! {
        <div class="speech lesson" data-idea=idea.name() data-finish=finish.name()>
            <Portrait mood />
            <div>
                <p class="eyebrow">{store.say(practice::THE_IDEA)}</p>
                <p><b>{store.say(ideas::name(idea))}</b> <Finds count=controller.practice.read_untracked().finds(idea) /></p>
                <p>{store.say(ideas::explanation(idea))} " " {also}</p>
            </div>
        </div>
    }
}

/// How a won game finishes its stage, and the stage's ideas that it used.
fn judge(dealt: &Dealt, game: &Game) -> (Finish, Ideas) {
    let used = ideas_found(&dealt.level, &game.attempt().run());
    (
        Finish::of_clear(dealt.idea, used, game.notes().assisted),
        used,
    )
}

struct PracticeStage {
    store: Store,
    controller: PracticeController,
    dealt: Dealt,
    label: String,
}

impl PlayMode for PracticeStage {
    fn slot(&self) -> Slot {
        self.dealt.course.into()
    }

    fn label(&self) -> String {
        self.label.clone()
    }

    fn exit(&self) -> Route {
        match self.dealt.course {
            Course::Mix => Route::Title,
            Course::Drill(_) => Route::Ideas,
        }
    }

    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary> {
        let result =
            StageResult::cleared(level.target()?, game.state().moves(), game.notes().assisted);
        let (finish, used) = judge(&self.dealt, game);
        let before = self.controller.practice.get_untracked();
        self.controller.finish(&self.dealt, finish, used);
        let after = self.controller.practice.get_untracked();
        let is_mastered = |it: &Practice| it.grasp(self.dealt.idea, Ideas::NONE) == Grasp::Mastered;
        let is_new_mastery = is_mastered(&after) && !is_mastered(&before);
        // A retry is not recorded, so its verdict may not hold.
        let is_recorded = (after.played(self.dealt.board())).is_some_and(|it| it.latest == finish);
        Some(Summary::Scored(Scored {
            standing: Some(Standing::Other(practice::LEVEL, after.level().into())),
            note: match finish {
                _ if is_new_mastery => Some(practice::NOW_MASTERED),
                Finish::Found if after.level() > before.level() => Some(practice::NEXT_LEVEL),
                _ => is_recorded.then(|| practice::verdict(finish)),
            },
            is_milestone: is_new_mastery,
            ..Scored::new(result, Route::Practice(self.dealt.course))
        }))
    }

    fn rules(&self) -> Option<String> {
        Some(self.store.fill(practice::RULES, &[]))
    }

    fn offers_warm_ups(&self) -> bool {
        true
    }

    fn can_skip(&self) -> bool {
        true
    }

    fn take(&self, intent: Intent) -> bool {
        if intent == Intent::Skip {
            self.controller.skip(&self.dealt);
        }
        intent == Intent::Skip
    }
}
