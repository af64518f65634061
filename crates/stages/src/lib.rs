//! The stages that come with Teratrias, compiled in from `levels/`.

use teratrias_puzzle::{Campaign, Level, StageId};

macro_rules! campaign {
    ($folder:literal) => {
        campaign!($folder: "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18")
    };
    ($folder:literal: $($number:literal)*) => {
        &[$(include_str!(concat!("../../../levels/", $folder, "/", $number, ".json"))),*]
    };
}

fn files(campaign: Campaign) -> &'static [&'static str] {
    match campaign {
        Campaign::Classic => campaign!("classic"),
        Campaign::Ex => campaign!("ex"),
    }
}

/// A stage's level, with its title, briefing, par, budget and solution.
///
/// The file is parsed on every call. The tests hold that this is never `None`.
pub fn level(stage: StageId) -> Option<Level> {
    files(stage.campaign()).get(stage.index())?.parse().ok()
}
