//! Questions that catch the faults of a stage. They do not make a stage good.
//!
//! [`measure`] asks them of a board. [`stage_faults`] and [`campaign_faults`] compare the answers with what a
//! bundled stage must meet. An [`Examiner`] asks the questions one at a time.

mod element;
mod examiner;
mod ideas;
mod measure;
mod players;
mod require;
mod shuffle;

pub use element::{Element, Ground};
pub use examiner::{Effort, Examiner, Finding};
pub use ideas::Needs;
pub use measure::{Measures, measure};
pub use players::Play;
pub use require::{Fault, budget, campaign_faults, stage_faults, taught_by};
pub use shuffle::Shuffle;
