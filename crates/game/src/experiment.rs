//! The names of the additional experiments.

/// One of the arcade games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// Flappy Attack.
    Flappy,
    /// Dolphin Shooter.
    Dolphin,
    /// Ginkgo Defense.
    Ginkgo,
    /// Beat Runner.
    Beat,
}

impl Experiment {
    /// In the order of the hub.
    pub const ALL: [Self; 4] = [Self::Flappy, Self::Dolphin, Self::Ginkgo, Self::Beat];

    /// Its name in addresses and in the save.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flappy => "flappy",
            Self::Dolphin => "dolphin",
            Self::Ginkgo => "ginkgo",
            Self::Beat => "beat",
        }
    }

    /// The one with that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|one| one.name() == name)
    }
}
