//! The one line that the game has to say just now.

use std::time::Duration;

use teratrias_coach::Par;
use teratrias_game::hints::{Clue, Tip};
use teratrias_game::picture::aim_has_target;
use teratrias_game::play::use_would_ruin;
use teratrias_game::text::{advice, announce, controls, links, things, warm_up};
use teratrias_puzzle::{Moves, Points, Status};

use super::score_note::score_note;
use super::warm_up::{Offer, OfferCallout};
use crate::platform::clock;
use crate::screens::prelude::*;

/// How long a refusal stays, unless another action comes first.
const REFUSAL_TIME: Duration = Duration::from_millis(2200);

#[derive(Clone, PartialEq)]
enum Message {
    /// A screen reader hears this from the announcer.
    Remark(Phrase),
    Alarm(Phrase),
    Tip(Tip),
    /// The score has fallen below this, the least that the stage can count for.
    Floor(Points),
    /// Why the score falls.
    Score,
    WarmUps,
}

#[component]
pub fn Callout() -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let refusal = Memo::new(move |_| {
        let last = session.position.last_outcome().get()?;
        Some((last.serial, announce::complaint(&last.outcome)?))
    });
    let expired = RwSignal::new(None);
    Effect::new(move || {
        if let Some(shown) = refusal.get() {
            clock::after(REFUSAL_TIME, move || expired.set(Some(shown)));
        }
    });
    let offer = Offer::open();
    let explains_score = score_note(offer);
    let message = Memo::new(move |_| {
        let refusal = refusal
            .get()
            .filter(|&refusal| expired.get() != Some(refusal));
        most_urgent(session, refusal.map(|(_, why)| why)).or_else(|| match () {
            // The cursor has a line of its own in this place.
            () if session.is_finished() || session.cursor.read().is_some() => None,
            () if explains_score.get() => Some(Message::Score),
            () => offer.stands().then_some(Message::WarmUps),
        })
    });
    view! {
        <Keyed key=move || message.get() let:message>
            {message.map(|message| match message {
                Message::Remark(words) => view! { <p class="callout">{store.say(words)}</p> }.into_any(),
                Message::Alarm(words) => view! { <p class="callout alarm" role="alert"><Icon name="warning" /> {store.say(words)}</p> }.into_any(),
                Message::Floor(floor) => view! { <p class="callout" role="status">{store.fill(advice::FLOOR, &[&text::points(floor)])}</p> }.into_any(),
                Message::Score => view! { <p class="callout score" role="status">{store.fill(warm_up::SCORE, &[&session.score(0).unwrap_or(0)])}</p> }.into_any(),
                Message::WarmUps => view! { <OfferCallout offer /> }.into_any(),
                Message::Tip(tip) => view! { <TipCallout tip /> }.into_any(),
            })}
        </Keyed>
    }
}

fn most_urgent(session: Session, refusal: Option<Phrase>) -> Option<Message> {
    let (state, mode) = (session.position.state().read(), session.mode());
    let opening_warning = match *session.par.read() {
        _ if session.position.last_outcome().read().is_some() => None,
        Par::Unsolvable => Some(links::UNSOLVABLE),
        _ => mode.opening_warning(),
    };
    Some(match (session.aim.get(), session.tip()) {
        (_, None | Some(Tip::DeadEnd(_))) if state.status() == Status::Lost => {
            Message::Alarm(ui::LOST)
        }
        _ if let Some(why) = refusal => Message::Remark(why),
        _ if session.previewed_walk().is_some() => Message::Remark(controls::WALK_PROMPT),
        // A hint is counted as it arrives, so nothing that lasts may cover it.
        (_, Some(tip)) if !tip.is_notice() => Message::Tip(tip),
        _ if let Some(warning) = opening_warning => Message::Alarm(warning),
        (Some(aim), _) if aim_has_target(&state, aim) => Message::Remark(ui::AIM_PROMPT),
        (Some(_), _) => Message::Remark(ui::AIM_HOPELESS),
        (_, Some(notice)) => Message::Tip(notice),
        _ if use_would_ruin(&state) => Message::Alarm(ui::BOMB_WARNING),
        _ if session.is_finished() => return None,
        _ if let Some(warning) = mode.warning(state.moves()) => Message::Alarm(warning),
        _ => Message::Floor(floor_passed(session, state.moves())?),
    })
}

/// Only a stage that is scored against a proved par has a floor, and a clock shows no score.
fn floor_passed(session: Session, moves: Moves) -> Option<Points> {
    let (mode, target) = (session.mode(), session.level.read_value().target()?);
    let is_scored = mode.has_proved_par() && !mode.is_timed() && !mode.is_blind();
    (is_scored && target.score(moves) < target.floor()).then(|| target.floor())
}

/// A hint in words, with the next thing to press.
#[component]
fn TipCallout(tip: Tip) -> impl IntoView {
    let (store, session) = (use_store(), use_session());
    let (first, is_optimal) = tip.step().map(|(next, is)| (next.to_string(), is)).unzip();
    let place = match tip {
        Tip::Clue {
            clue: Clue::Spot(crux),
            ..
        } => Some(format!(" {}", things::place(crux.cell, store.language()))),
        _ => None,
    };
    let icon = if matches!(
        tip,
        Tip::Offer | Tip::Clue { .. } | Tip::Way { .. } | Tip::Thinking
    ) {
        "hint"
    } else {
        "warning"
    };
    view! {
        <div class="callout tip" role="status" data-hint=tip.name() data-step=first data-optimal=is_optimal.map(|is| is.to_string())>
            <Icon name=icon />
            <p>
                {tip.words(&session.position.state().read_untracked(), store.language())}
                " " {session.tip_detail(&tip).map(|detail| view! { <small>{detail}</small> })}
                {place.map(|text| view! { <ScreenReaderText text /> })}
            </p>
            {tip.offer(store.language()).map(|label| view! {
                <button class="button" data-action="hint-offer" on:click=move |_| session.wants_hint.set(true)>{label}</button>
            })}
        </div>
    }
}
