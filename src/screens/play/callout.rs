//! The one line that the game has to say just now.

use std::time::Duration;

use leptos::prelude::*;
use teratrias_puzzle::Status;

use crate::board::aim_has_target;
use crate::game::use_would_ruin;
use crate::live;
use crate::store::{Session, Store};
use crate::text::{Phrase, announce, ui};
use crate::widgets::icon;

/// How long a refusal stays, unless another action comes first.
const COMPLAINT_TIME: Duration = Duration::from_millis(2200);

#[derive(Clone, Copy, PartialEq)]
enum Callout {
    /// The screen reader hears this from the announcer.
    Remark(Phrase),
    Alarm(Phrase),
}

pub fn callout(store: Store, session: Session) -> AnyView {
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
        Some(match (complaint, session.aim.get()) {
            _ if state.status() == Status::Lost => Callout::Alarm(ui::LOST),
            (Some((_, why)), _) => Callout::Remark(why),
            (_, Some(aim)) if aim_has_target(&state, aim) => Callout::Remark(ui::AIM_PROMPT),
            (_, Some(_)) => Callout::Remark(ui::AIM_HOPELESS),
            _ if use_would_ruin(&state) => Callout::Alarm(ui::BOMB_WARNING),
            _ => return None,
        })
    });
    live::view(move || {
        let (class, role, mark, words) = match callout.get()? {
            Callout::Remark(words) => ("callout", None, None, words),
            Callout::Alarm(words) => ("callout alarm", Some("alert"), Some(icon("warning")), words),
        };
        Some(view! { <p class=class role=role>{mark} {store.say(words)}</p> }.into_any())
    })
}
