//! A stage of a set, as a card.

use teratrias_game::picture::medal_name;
use teratrias_game::text::links;
use teratrias_puzzle::{MarkedRun, Medal};

use super::OpenSet;
use crate::screens::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardState {
    Open,
    /// It has a blind clear that does not count yet.
    ToHandIn,
    Cleared,
}

impl CardState {
    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::ToHandIn => "to-hand-in",
            Self::Cleared => "cleared",
        }
    }
}

/// `children` say how the stage went, and `note` stands under the link.
#[component]
pub fn StageCard(
    open: OpenSet,
    index: usize,
    state: CardState,
    #[prop(optional)] is_next: bool,
    #[prop(optional_no_strip)] medal: Option<Medal>,
    #[prop(optional_no_strip)] note: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let (store, set) = (use_store(), open.set());
    let level = set.stages().get(index)?;
    let (board, number) = (level.board.clone(), index + 1);
    let title = match level.title {
        Some(_) => text::title(level, store.language()),
        None => store.fill(ui::STAGE_N, &[&number]),
    };
    let mark = match (medal, state) {
        (Some(medal), _) => Some(view! { <MedalPicture medal /> }.into_any()),
        (None, CardState::Cleared) => Some(view! { <Icon name="check" /> }.into_any()),
        (None, _) => is_next.then(|| view! { <Icon name="play" /> }.into_any()),
    };
    Some(view! {
        <li class="set-stage card" data-up-next=is_next.then_some("")>
            <a href=open.stage_address(index) data-set-stage=number.to_string() data-state=state.name() data-medal=medal.map(medal_name)>
                <div class="stage-map"><BoardThumbnail board /></div>
                <div class="set-stage-words">
                    <p><span>{format!("{number:02}")}</span> " " <b dir="auto">{title}</b></p>
                    <p>{children()}</p>
                </div>
                {mark}
            </a>
            {note}
        </li>
    })
}

/// A clear's moves, with its assisted mark.
#[component]
pub fn Count(clear: MarkedRun) -> impl IntoView {
    let store = use_store();
    view! {
        <b>{links::moves(clear.run.moves(), store.language())}</b> " "
        {clear.assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> " " })}
    }
}
