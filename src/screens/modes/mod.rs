//! The ways of playing a stage. Each finds its board, implements `PlayMode`, and shows the play screen.

mod calendar;
mod campaign;
mod challenge_table;
mod daily;
mod day_report;
mod invitation;
mod lobby;
mod practice;
mod run;
mod shared;
mod test_play;

pub use calendar::CalendarDialog;
pub use campaign::CampaignScreen;
pub use challenge_table::{ChallengeFiling, ChallengeTableButton};
pub use daily::DailyScreen;
pub use day_report::DayReport;
pub use invitation::{DailyInvitation, SharedInvitation};
pub use practice::PracticeScreen;
pub use run::RunScreen;
pub use shared::{SharedScreen, run_in_place_of};
pub use test_play::TestPlayScreen;
