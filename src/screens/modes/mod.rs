//! The ways of playing a stage. Each finds its board, implements `PlayMode`, and shows the play screen.

mod blind_switch;
mod calendar;
mod campaign;
mod challenge_table;
mod daily;
mod daily_link;
mod day_report;
mod invitation;
mod lobby;
mod practice;
mod run;
mod shared;
mod test_play;

pub use blind_switch::BlindSwitch;
pub use calendar::CalendarDialog;
pub use campaign::CampaignScreen;
pub use challenge_table::{ChallengeFiling, ChallengeTableButton};
pub use daily::DailyScreen;
pub use daily_link::{DailyChallenge, LinkScreen};
pub use day_report::{DayReport, ShareDay};
pub use invitation::{DailyInvitation, SharedInvitation};
pub use practice::PracticeScreen;
pub use run::RunScreen;
pub use shared::run_in_place_of;
pub use test_play::TestPlayScreen;
