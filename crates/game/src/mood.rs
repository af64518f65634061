//! How the total weighs on the administrator, and on the laboratory's light.

use teratrias_puzzle::Points;

/// The total at which the light is as cold as it gets.
const FROZEN: Points = -60;

/// The reserve of Endless at which the administrator begins to worry.
const THIN_RESERVE: Points = 3;

/// The administrator's temper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Only for a moment: a clear at par, or a happy ending.
    Delighted,
    Hopeful,
    Doubtful,
    Cold,
}

impl Mood {
    pub fn of(total: Points) -> Self {
        match total {
            0.. => Self::Hopeful,
            _ if total > FROZEN / 2 => Self::Doubtful,
            _ => Self::Cold,
        }
    }

    pub fn of_reserve(reserve: Points) -> Self {
        match reserve {
            ..0 => Self::Cold,
            0..=THIN_RESERVE => Self::Doubtful,
            _ => Self::Hopeful,
        }
    }

    /// The mood on seeing a perfect run: one step warmer.
    pub fn lifted(self) -> Self {
        match self {
            Self::Delighted | Self::Hopeful => Self::Delighted,
            Self::Doubtful => Self::Hopeful,
            Self::Cold => Self::Doubtful,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Delighted => "delighted",
            Self::Hopeful => "hopeful",
            Self::Doubtful => "doubtful",
            Self::Cold => "cold",
        }
    }
}

/// How cold the light is, in percent. The first point below zero already shows.
pub fn chill(total: Points) -> Points {
    match total {
        0.. => 0,
        _ => 40 + 60 * total.max(FROZEN) / FROZEN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_laboratory_cools_as_the_total_sinks() {
        let totals = [Points::MAX, 0, -1, -30, Points::MIN];
        assert_eq!(totals.map(chill), [0, 0, 41, 70, 100]);
        use Mood::{Cold, Doubtful, Hopeful};
        assert_eq!(
            totals.map(Mood::of),
            [Hopeful, Hopeful, Doubtful, Cold, Cold]
        );
    }
}
