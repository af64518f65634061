//! Questions that catch the faults of a stage. They do not make a stage good.
//!
//! [`measure`] asks them of a board, and [`stage_faults`] and [`campaign_faults`] hold the answers to
//! what a bundled stage must meet.

mod element;
mod measure;
mod players;
mod require;

pub use element::{Element, Ground};
pub use measure::{Effort, Finding, Measures, measure};
pub use players::Play;
pub use require::{Fault, budget, campaign_faults, stage_faults};
