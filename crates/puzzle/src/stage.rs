//! The names of the bundled stages.

use std::fmt;
use std::str::FromStr;

/// The stages in each campaign.
pub const STAGES_PER_CAMPAIGN: u8 = 18;

/// A series of stages with a total and endings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Campaign {
    /// Open from the start.
    Classic,
    /// Opened by the Happy Ending of the classic campaign.
    Ex,
}

impl Campaign {
    /// Both campaigns, in order.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Ex];

    /// `classic` or `ex`: the name of its folder in `levels/`, and on the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ex => "ex",
        }
    }

    /// The campaign's stages, in order.
    pub fn stages(self) -> impl DoubleEndedIterator<Item = StageId> + ExactSizeIterator + Clone {
        (1..=STAGES_PER_CAMPAIGN).map(move |number| StageId {
            campaign: self,
            number,
        })
    }
}

/// A stage of a campaign, written `7` or `ex-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StageId {
    campaign: Campaign,
    number: u8,
}

impl StageId {
    /// The stage, if `number` is from 1 to 18.
    pub fn new(campaign: Campaign, number: u8) -> Option<Self> {
        (1..=STAGES_PER_CAMPAIGN)
            .contains(&number)
            .then_some(Self { campaign, number })
    }

    /// The first stage of a campaign.
    pub const fn first(campaign: Campaign) -> Self {
        Self {
            campaign,
            number: 1,
        }
    }

    /// The campaign that it belongs to.
    pub const fn campaign(self) -> Campaign {
        self.campaign
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// Its place in the campaign, from 0.
    pub const fn index(self) -> usize {
        self.number as usize - 1
    }

    /// The stage after it in the same campaign.
    pub fn next(self) -> Option<Self> {
        Self::new(self.campaign, self.number + 1)
    }
}

impl fmt::Display for StageId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.campaign {
            Campaign::Classic => write!(f, "{}", self.number),
            Campaign::Ex => write!(f, "ex-{}", self.number),
        }
    }
}

/// A text that names no stage.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no stage {0:?}: stages are 1 to 18, and ex-1 to ex-18")]
pub struct UnknownStage(String);

impl FromStr for StageId {
    type Err = UnknownStage;

    fn from_str(text: &str) -> Result<Self, UnknownStage> {
        let name = text.to_ascii_lowercase();
        let (campaign, number) = match name.strip_prefix("ex-") {
            Some(number) => (Campaign::Ex, number),
            None => (Campaign::Classic, name.as_str()),
        };
        let stage = (number.parse().ok()).and_then(|number| Self::new(campaign, number));
        stage.ok_or_else(|| UnknownStage(text.to_owned()))
    }
}
