//! The one line that the game has to say just now.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_coach::Par;
use teratrias_puzzle::{LinkError, Status};

use super::pointer;
use crate::board::aim_has_target;
use crate::counsel::Tip;
use crate::game::use_would_ruin;
use crate::live;
use crate::store::{Adviser, Session, Store};
use crate::text::{Phrase, announce, controls, links, modes, ui};
use crate::widgets::icon;

/// How long a refusal stays, unless another action comes first.
const COMPLAINT_TIME: Duration = Duration::from_millis(2200);

#[derive(Clone, PartialEq)]
enum Callout {
    /// The screen reader hears this from the announcer.
    Remark(Phrase),
    Alarm(Phrase),
    Tip(Tip),
}

pub fn callout(store: Store, session: Session, adviser: Adviser) -> AnyView {
    let complaint = move || {
        let beat = session.beat.read();
        let beat = beat.as_ref()?;
        Some((beat.serial, announce::complaint(&beat.outcome)?))
    };
    let expired = RwSignal::new(None);
    live::effect(move || {
        if let Some((serial, _)) = complaint() {
            set_timeout(move || _ = expired.try_set(Some(serial)), COMPLAINT_TIME);
        }
    });

    let callout = Memo::new(move |_| {
        let state = session.state.read();
        let complaint = complaint().filter(|&(serial, _)| expired.get() < Some(serial));
        Some(match (complaint, session.aim.get(), adviser.tip.get()) {
            (.., None | Some(Tip::DeadEnd)) if state.status() == Status::Lost => {
                Callout::Alarm(ui::LOST)
            }
            _ if let Some(warning) = caveat(session) => Callout::Alarm(warning),
            (Some((_, why)), ..) => Callout::Remark(why),
            _ if pointer::previewed(session).is_some() => Callout::Remark(controls::WALK_PROMPT),
            (_, Some(aim), _) if aim_has_target(&state, aim) => Callout::Remark(ui::AIM_PROMPT),
            (_, Some(_), _) => Callout::Remark(ui::AIM_HOPELESS),
            (.., Some(tip)) => Callout::Tip(tip),
            _ if use_would_ruin(&state) => Callout::Alarm(ui::BOMB_WARNING),
            _ if session.is_overdrawn() => Callout::Alarm(modes::OVERDRAWN),
            _ => return None,
        })
    });
    live::view(move || {
        let (class, role, mark, words) = match callout.get()? {
            Callout::Remark(words) => ("callout", None, None, words),
            Callout::Alarm(words) => ("callout alarm", Some("alert"), Some(icon("warning")), words),
            Callout::Tip(tip) => {
                return Some(match store.late().get() {
                    Some(late) => {
                        (late.hint)(store, adviser, &tip, &session.state.read_untracked())
                    }
                    None => store.late().stand_in(store),
                });
            }
        };
        Some(view! { <p class=class role=role>{mark} {store.say(words)}</p> }.into_any())
    })
}

/// What is wrong with a stage that came by link. It shows until the first action.
fn caveat(session: Session) -> Option<Phrase> {
    let is_unsolvable = *session.appraisal?.par.read() == Par::Unsolvable;
    match *session.challenge.read_value() {
        _ if session.beat.read().is_some() => None,
        _ if is_unsolvable => Some(links::UNSOLVABLE),
        Some(Err(LinkError::Cut { .. })) => Some(links::RUN_CUT),
        Some(Err(LinkError::RunDoesNotWin)) => Some(links::RUN_FALSE),
        Some(Err(_)) => Some(links::RUN_DAMAGED),
        Some(Ok(_)) | None => None,
    }
}
