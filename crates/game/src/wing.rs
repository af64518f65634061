//! The wings of the laboratory. Each has a look of its own, and none changes a rule.

use teratrias_puzzle::{Board, Campaign, STAGES_PER_CAMPAIGN, StageId};

use crate::elements::set_of;

const WINGS_PER_CAMPAIGN: usize = 3;
const STAGES_PER_WING: usize = STAGES_PER_CAMPAIGN as usize / WINGS_PER_CAMPAIGN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    Reception,
    Archive,
    BoilerRoom,
    Greenhouse,
    Aquarium,
    Observatory,
}

impl Wing {
    /// A campaign's wings, in the order of its stages.
    pub const fn all_in(campaign: Campaign) -> [Self; WINGS_PER_CAMPAIGN] {
        match campaign {
            Campaign::Classic => [Self::Reception, Self::Archive, Self::BoilerRoom],
            Campaign::Ex => [Self::Greenhouse, Self::Aquarium, Self::Observatory],
        }
    }

    pub fn of_stage(stage: StageId) -> Self {
        Self::all_in(stage.campaign())[usize::from(stage.number() - 1) / STAGES_PER_WING]
    }

    /// For a board outside the campaigns. Everyone who plays it sees the same wing.
    pub fn of_board(board: &Board) -> Self {
        let choice = board.fingerprint().0 % WINGS_PER_CAMPAIGN as u64;
        Self::all_in(set_of(board))[choice as usize]
    }

    /// Its name in the style sheets and in `public/wings`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Reception => "reception",
            Self::Archive => "archive",
            Self::BoilerRoom => "boiler-room",
            Self::Greenhouse => "greenhouse",
            Self::Aquarium => "aquarium",
            Self::Observatory => "observatory",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wing_holds_six_stages_in_a_row() {
        let stages = Campaign::ALL.into_iter().flat_map(Campaign::stages);
        let wings: Vec<_> = stages.map(Wing::of_stage).collect();
        let expected = [
            Wing::Reception,
            Wing::Archive,
            Wing::BoilerRoom,
            Wing::Greenhouse,
            Wing::Aquarium,
            Wing::Observatory,
        ];
        assert_eq!(wings, expected.map(|wing| [wing; 6]).concat());
    }

    #[test]
    fn other_boards_are_spread_over_the_wings_of_their_own_rules() {
        for campaign in Campaign::ALL {
            let levels = campaign.stages().filter_map(teratrias_stages::level);
            let chosen: Vec<_> = levels.map(|level| Wing::of_board(&level.board)).collect();
            let own = Wing::all_in(campaign);
            assert!(chosen.iter().all(|wing| own.contains(wing)), "{chosen:?}");
            assert!(own.iter().all(|wing| chosen.contains(wing)), "{chosen:?}");
        }
    }
}
