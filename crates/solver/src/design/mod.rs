//! Questions that catch the faults of a stage. They do not make a stage good.
//!
//! [`measure`] asks them of a board, and [`stage_faults`] and [`campaign_faults`] hold the answers to
//! what a bundled stage must meet. An [`Examiner`] asks them one at a time.

mod element;
mod examiner;
mod measure;
mod players;
mod require;

pub use element::{Element, Ground};
pub use examiner::Examiner;
pub use measure::{Effort, Finding, Measures, measure};
pub use players::Play;
pub use require::{Fault, budget, campaign_faults, stage_faults};
