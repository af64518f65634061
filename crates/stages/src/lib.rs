//! The stages that come with Teratrias, compiled in from `levels/`.

use teratrias_puzzle::{Campaign, Fingerprint, Level, StageId, StageSet};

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

/// The levels that a stage had in earlier releases. Results and attempts that players made on them still exist.
pub fn retired(stage: StageId) -> impl Iterator<Item = Level> {
    macro_rules! files {
        ($($name:literal)*) => { &[$(include_str!(concat!("../../../levels/retired/", $name, ".json"))),*] };
    }
    let files: &[&str] = match (stage.campaign(), stage.number()) {
        (Campaign::Classic, 11) => files!("11"),
        (Campaign::Classic, 14) => files!("14"),
        (Campaign::Classic, 16) => files!("16"),
        (Campaign::Ex, 11) => files!("ex-11"),
        (Campaign::Ex, 12) => files!("ex-12"),
        (Campaign::Ex, 15) => files!("ex-15"),
        (Campaign::Ex, 18) => files!("ex-18"),
        _ => &[],
    };
    files.iter().filter_map(|file| file.parse().ok())
}

/// The level of a stage, today's or a [retired] one, that has this board.
pub fn level_with(stage: StageId, board: Fingerprint) -> Option<Level> {
    let mut versions = level(stage).into_iter().chain(retired(stage));
    versions.find(|level| level.board.fingerprint() == board)
}

/// The set that comes with the game: small rooms that each join two ideas. The tests hold that this is never `None`.
pub fn set() -> Option<StageSet> {
    let file = include_str!("../../../levels/sets/small-wonders.json");
    StageSet::read_text(file).ok().map(|reading| reading.set)
}
