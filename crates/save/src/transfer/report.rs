//! What an import did.

/// A kind of thing that an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The results of the campaigns' stages.
    Results,
    /// The daily results.
    Days,
    /// The records of Endless and Time Attack.
    Records,
    /// Their runs in progress.
    Runs,
    /// Half-played stages.
    Attempts,
    /// Stages that came by link.
    Received,
    /// The player's own stages.
    Drafts,
    /// Each arcade game's high scores and options.
    ArcadeRecords,
    /// Each arcade game's run in progress.
    ArcadeRuns,
    /// The settings, counted as one, and only if they differ from those here.
    Settings,
}

/// What an import took, and what it left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// For each part that the export had, how many were taken and how many left.
    pub(crate) counts: Vec<(Part, usize, usize)>,
    /// The paths to the fields that could not be read.
    pub unreadable: Vec<String>,
    /// Whether a run or an attempt here gave way to one that was further on.
    pub has_replaced_play: bool,
    /// Whether some of it came from a newer release, and was left.
    pub has_newer_parts: bool,
}

impl ImportReport {
    /// How many were new here, or better.
    pub fn taken(&self, part: Part) -> usize {
        self.place(part).map_or(0, |place| self.counts[place].1)
    }

    /// How many were left, because what is here is the same, better or further on.
    pub fn left(&self, part: Part) -> usize {
        self.place(part).map_or(0, |place| self.counts[place].2)
    }

    pub(crate) fn count(&mut self, part: Part, is_taken: bool) {
        let place = self.place(part).unwrap_or_else(|| {
            let place = self
                .counts
                .partition_point(|count| (count.0 as u8) < part as u8);
            self.counts.insert(place, (part, 0, 0));
            place
        });
        let (_, taken, left) = &mut self.counts[place];
        *(if is_taken { taken } else { left }) += 1;
    }

    fn place(&self, part: Part) -> Option<usize> {
        self.counts.iter().position(|count| count.0 == part)
    }
}
