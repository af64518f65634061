//! A bundled stage, whose result adds to its campaign's total.

use std::sync::Arc;

use teratrias_game::campaign::next_route;
use teratrias_game::play::Game;
use teratrias_puzzle::{Level, MarkedRun, Run, StageId, StageResult};
use teratrias_save::{Record, Slot};

use crate::screens::play::{PlayScreen, Slots};
use crate::screens::prelude::*;

/// A backup is offered after this many stages.
const MILESTONE: u8 = 6;

#[component]
pub fn CampaignScreen(stage: StageId) -> impl IntoView {
    let level = teratrias_stages::level(stage)?;
    let store = use_store();
    let stage_list = move || view! { <Link action="stages" label=ui::STAGES icon="stages" to=store.stage_list(stage.campaign()) /> };
    let slots = Slots {
        menu: Some(stage_list.into()),
        aside: Some((|| view! { <Lazy part=Part::FellowRemark /> }).into()),
        ..Slots::default()
    };
    Some(
        view! { <PlayScreen mode=Arc::new(CampaignStage { store, stage }) level slots /> }
            .into_any(),
    )
}

struct CampaignStage {
    store: Store,
    stage: StageId,
}

impl PlayMode for CampaignStage {
    fn slot(&self) -> Slot {
        self.stage.into()
    }

    fn label(&self) -> String {
        text::stage_label(self.stage, self.store.language())
    }

    fn exit(&self) -> Route {
        self.store.stage_list(self.stage.campaign())
    }

    fn record_clear(&self, level: &Level, game: &Game) -> Option<Summary> {
        let result =
            StageResult::cleared(level.target()?, game.state().moves(), game.notes().assisted);
        Some(self.record(level, result, game.attempt().run()))
    }

    fn best_clear(&self, level: &Level) -> Option<MarkedRun> {
        let results = self.store.results().read();
        results.record(self.stage)?.best(&level.board)
    }

    fn mood(&self) -> Mood {
        Mood::of(self.store.total(Some(self.stage.campaign())))
    }

    fn short_route(&self) -> Option<Route> {
        Some(Route::Stage(self.stage))
    }

    fn preview_note(&self) -> Option<Phrase> {
        (!self.store.results().read().is_open(self.stage)).then_some(ui::PREVIEW_NOTE)
    }

    fn give_up_offer(&self) -> Option<GiveUpOffer> {
        let results = self.store.results().read();
        let offer = GiveUpOffer {
            verb: ui::GIVE_UP,
            question: ui::GIVE_UP_TITLE,
            consequence: ui::GIVE_UP_NOTE,
        };
        (results.is_open(self.stage) && results.record(self.stage).is_none()).then_some(offer)
    }

    fn give_up(&self, level: &Level) -> Option<Summary> {
        let result = StageResult::given_up(level.target()?);
        Some(self.record(level, result, Run::default()))
    }
}

impl CampaignStage {
    fn record(&self, level: &Level, result: StageResult, solution: Run) -> Summary {
        let (stage, campaign) = (self.stage, self.stage.campaign());
        self.store.update(|save| {
            let before = save.results.progress(campaign);
            let record = Record {
                result,
                solution,
                board: level.board.fingerprint(),
            };
            save.results.submit(stage, record);
            let after = save.results.progress(campaign);
            let is_unlocked = save.results.is_unlocked(campaign);
            let has_new_ending = is_unlocked && after.ending() != before.ending();
            // Without a bookmark, the title would lead to a run that was left long ago.
            let next = after.frontier().filter(|_| save.results.is_open(stage));
            save.bookmark = match has_new_ending {
                true => Some(Slot::of_ending(campaign)),
                false => next.map(Slot::from),
            };
            let total = is_unlocked.then(|| after.total());
            let (earlier, counts) = (before.result(stage), save.results.is_open(stage));
            // The last stage leaves the offer of a backup to its ending.
            let is_milestone = stage.number().is_multiple_of(MILESTONE) && stage.next().is_some();
            Summary::Scored(Scored {
                result,
                earlier,
                standing: total.map(Standing::Total),
                mood: Mood::of(total.unwrap_or_default()),
                remark: None,
                variety: stage.index(),
                note: (!counts).then_some(ui::PREVIEW_NOTE),
                is_milestone: is_milestone && counts && earlier.is_none(),
                next: next_route(stage, &before, &after, is_unlocked),
            })
        })
    }
}
