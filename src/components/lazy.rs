//! Places for what is not in the first download. `src/split.rs` fills them.

use std::sync::Arc;

use leptos::prelude::*;
use teratrias_game::Experiment;
use teratrias_game::modes::Date;
use teratrias_game::route::{Route, RouteError};
use teratrias_game::text::{modes, ui};
use teratrias_puzzle::{Link, StageId};

use super::{Button, Icon, Look, Picture};
use crate::store::use_store;

/// What the first download shows without holding its code.
#[derive(Clone)]
pub enum Part {
    Title,
    /// The modes that a link can lead to.
    Campaign(StageId),
    Shared(Arc<Link>),
    Daily(Option<Date>),
    /// What the play screen can show only once it has its mode.
    Heading,
    ParGauge,
    /// Any screen that is not the title, a linked stage or an arcade game.
    Page(Result<Route, RouteError>),
    /// The screen of an address that holds a set or a transfer.
    Coded(String),
    Arcade(Experiment),
    /// What runs beside every screen.
    Background,
    /// Effects, hints and previews, drawn over the board.
    BoardMarks,
    /// The play screen's messages, sounds and direction pad, and what reads it aloud.
    PlayAids,
    /// The play screen's menu, result and review.
    PlayDialogs,
    Calendar(Date),
    /// A day's clears in its result, and what Share sends of them.
    DayReport(Date),
    ShareDay(Date),
    BlindSwitch,
    /// A challenge that says it is on a day's stage.
    DailyChallenge(Date),
    /// The administrator and the other subjects, around the title's room.
    Entrance,
    /// Another subject's line on the result of a campaign's stage.
    FellowRemark,
    /// The row of a result that leads on into the game.
    DailyInvitation,
    SharedInvitation,
    /// What puts a challenge into its table, and the button that leads there.
    ChallengeFiling,
    ChallengeTable,
}

#[derive(Clone, Copy)]
pub struct LazyParts(pub Callback<(Part, Need), AnyView>);

/// What the player should see while a part is on its way.
#[derive(Clone, Copy)]
pub enum Need {
    /// The page is otherwise empty.
    Screen,
    /// A notice, whenever this holds.
    When(Signal<bool>),
}

/// Shows a part once its download has arrived. The part takes what else it needs from context.
#[component]
pub fn Lazy(
    part: Part,
    /// Whether the player is waiting for it, and so should be told that it is on its way or has failed.
    #[prop(default = false.into(), into)]
    is_needed: Signal<bool>,
) -> impl IntoView {
    expect_context::<LazyParts>()
        .0
        .run((part, Need::When(is_needed)))
}

/// The same, for a part that is the whole screen.
#[component]
pub fn LazyScreen(part: Part) -> impl IntoView {
    expect_context::<LazyParts>().0.run((part, Need::Screen))
}

#[component]
pub fn DownloadNotice(
    need: Need,
    has_failed: bool,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let store = use_store();
    let is_needed = move || match need {
        Need::Screen => true,
        Need::When(is_needed) => is_needed.get(),
    };
    let (role, icon, words) = if has_failed {
        ("alert", "warning", ui::REST_FAILED)
    } else {
        ("status", "time-attack", ui::REST_AWAITED)
    };
    view! {
        {matches!(need, Need::Screen).then(|| view! {
            <div id="splash">
                <Picture class="splash-subject" symbol="subject" />
                <Picture class="wordmark" symbol="wordmark" />
                <p>{store.say(ui::TAGLINE)}</p>
            </div>
        }.into_any())}
        {move || is_needed().then(|| view! {
            <div class="save-notice card stand-in" role=role>
                <Icon name=icon />
                <p>{store.say(words)}</p>
                {has_failed.then(|| view! { <Button action="try-again" label=modes::TRY_AGAIN look=Look::Strong on_press=on_retry /> }.into_any())}
            </div>
        }.into_any())}
    }
}
