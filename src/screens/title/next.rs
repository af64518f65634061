//! The title's first card, which says in full where it leads.

use teratrias_game::modes::{Date, Mode};
use teratrias_game::text::{links, modes, practice, set_play, title};
use teratrias_puzzle::{Campaign, Ending, Level, StageId};
use teratrias_save::{Place, Slot};

use super::Caption;
use crate::platform::input;
use crate::screens::prelude::*;

#[component]
pub fn NextCard(day: Memo<Date>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let place = Memo::new(move |_| {
        (Mode::ALL.into_iter()).for_each(|mode| store.mode_record(mode).track());
        let (place, day) = (store.place_to_continue(), day.get());
        store.with_save_store(|save_store| save_store.place_beside_day(place, day))
    });
    input::on_confirm_key(move || navigation.go_to_hash(&place.read_untracked().link()));
    let caption = move || {
        let (name, note) = describe(&place.read(), store)?;
        Some(view! { <Caption name note /> })
    };
    view! {
        <a class="button strong" data-action="continue" href=move || place.read().link()>
            <Icon name="play" />
            {caption}
        </a>
    }
}

/// The name of a place, and how things stand there.
fn describe(place: &Place, store: Store) -> Option<(String, String)> {
    let language = store.language();
    let say = |phrase| store.fill(phrase, &[]);
    let stage_name = |stage, level: &Level| {
        let label = text::stage_label(stage, language);
        format!("{label} · {}", text::title(level, language))
    };
    Some(match *place {
        Place::Start(Campaign::Classic) => {
            let stage = StageId::first(Campaign::Classic);
            let level = teratrias_stages::level(stage)?;
            (say(ui::BEGIN), stage_name(stage, &level))
        }
        Place::Start(Campaign::Ex) => (say(title::BEGIN_EX), say(title::EX_IS_OPEN)),
        Place::Stage(stage) => {
            let level = teratrias_stages::level(stage)?;
            let is_next =
                store.results().read().progress(stage.campaign()).frontier() == Some(stage);
            let otherwise = if is_next {
                title::UP_NEXT
            } else {
                ui::CONTINUE
            };
            let note = moves_so_far(&stage.into(), &level, store);
            (
                stage_name(stage, &level),
                note.unwrap_or_else(|| say(otherwise)),
            )
        }
        Place::MissingGold(stage) => {
            let level = teratrias_stages::level(stage)?;
            let note = store.fill(title::GO_FOR_GOLD, &[&level.par?]);
            (stage_name(stage, &level), note)
        }
        Place::Received(ref stage) => {
            let name = format!(
                "{} · {}",
                say(links::SHARED_STAGE),
                text::title(&stage.level, language)
            );
            let note = moves_so_far(&stage.board().into(), &stage.level, store);
            (name, note.unwrap_or_else(|| say(ui::CONTINUE)))
        }
        Place::Set(ref progress, index) => {
            let (set, number) = (progress.set(), index + 1);
            let note = store.fill(set_play::TITLE_NOTE, &[&number, &set.stages().len()]);
            (set_play::title(set, language), note)
        }
        Place::Run(mode) => match store.mode_record(mode).read().in_progress() {
            Some(run) => {
                let stage = store.fill(ui::STAGE_N, &[&run.height().saturating_add(1)]);
                let name = format!("{} · {stage}", say(modes::name(mode)));
                (name, title::standing(run, language))
            }
            None => (say(modes::name(mode)), say(modes::SEE_RESULT)),
        },
        Place::Day(date) => (text::day_label(date, language), say(ui::CONTINUE)),
        Place::Practice(_) => (say(practice::PRACTICE), say(ui::CONTINUE)),
        Place::Ending(campaign) => {
            let progress = store.results().read().progress(campaign);
            let note = match progress.ending()? {
                Ending::Happy => title::FINAL_TOTAL,
                Ending::Bad => title::MENDABLE,
            };
            let total = text::signed(progress.total());
            (say(title::READ_ENDING), store.fill(note, &[&total]))
        }
        Place::AllGold => (say(modes::name(Mode::Endless)), say(title::ALL_GOLD)),
    })
}

fn moves_so_far(slot: &Slot, level: &Level, store: Store) -> Option<String> {
    let attempt = store.with_save_store(|save_store| save_store.attempt(slot))?;
    let moves = attempt.resume(&level.board)?.state().moves();
    (moves > 0).then(|| title::under_way(moves, store.language()))
}
