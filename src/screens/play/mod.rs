//! The play screen, the same for every mode.

mod aids;
mod bar;
mod blind;
mod callout;
mod controls;
mod dialogs;
mod early;
mod explain;
mod gauges;
mod heading;
mod insight;
mod marks;
mod menu;
mod pointer;
mod reader;
mod result;
mod review;
mod score_note;
mod screen;
mod share;
mod sheet;
mod warm_up;
mod zoom;

pub use aids::PlayAids;
pub use dialogs::PlayDialogs;
pub use early::{BundledStage, LinkedStage};
pub use gauges::{Gauge, ParGauge};
pub use heading::Heading;
pub use marks::BoardMarks;
pub use review::others::OthersReview;
pub use screen::PlayScreen;
pub use share::{ChallengeLink, PlainChallenge};

use leptos::prelude::*;

use crate::store::DialogId;

pub const MENU: DialogId = DialogId("menu");
const HELP: DialogId = DialogId("help");
/// The Share control, as it opens on the stage and as it opens on the player's result.
const SHARE: DialogId = DialogId("share");
pub const CHALLENGE: DialogId = DialogId("challenge");
const GIVE_UP: DialogId = DialogId("give-up");
/// Asks before the sender's run is shown in mid-attempt.
const SEE_THEIR_RUN: DialogId = DialogId("see-their-run");
pub const REVIEW: DialogId = DialogId("review");

/// What a mode adds to the play screen. Each view finds the `Session` in context.
#[derive(Clone, Default)]
pub struct Slots {
    /// Controls in the bar over the board.
    pub bar: Option<ViewFn>,
    /// A gauge in place of the score.
    pub score: Option<ViewFn>,
    /// A note at the top of the menu.
    pub menu_note: Option<ViewFn>,
    /// Entries of the menu.
    pub menu: Option<ViewFn>,
    /// What the result says, in place of the administrator's remark.
    pub speech: Option<ViewFn>,
    /// A row of the result, under that remark.
    pub aside: Option<ViewFn>,
    /// What Share sends in place of a plain challenge. Share is then the result's strong button.
    pub share: Option<ViewFn>,
    /// The result's buttons in place of Next.
    pub next: Option<ViewFn>,
    /// The mode's own dialogs.
    pub dialogs: Option<ViewFn>,
}

/// The mode fills this in when it joins the stage.
type HeldSlots = StoredValue<Slots>;

fn use_slots() -> Slots {
    expect_context::<HeldSlots>().get_value()
}
