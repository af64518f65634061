//! The other subjects: how the total weighs on each, and who speaks when.

use teratrias_puzzle::{Points, Progress, StageId, StageResult};

use crate::campaign::played;
use crate::text::{Phrase, fellows};

/// How much further the total must sink for its gloom to reach the next seat.
const SEAT_APART: Points = 10;

/// How much further it must sink for an uneasy subject to turn gloomy.
const UNEASE: Points = 15;

/// Another subject of the experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fellow {
    /// An anxious perfectionist, who has never handed in a result.
    Tick,
    /// The newest, who copies the player.
    Bean,
    /// A show-off, who believes that speed is measured.
    Flash,
    /// The veteran of stage 4.
    Moss,
}

/// How a subject feels. Better spirits compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spirits {
    Gloomy,
    Uneasy,
    Bright,
}

impl Fellow {
    /// As they sit, which is the order in which disappointment reaches them.
    pub const ALL: [Self; 4] = [Self::Tick, Self::Bean, Self::Flash, Self::Moss];

    pub fn spirits(self, total: Points) -> Spirits {
        let limit = -SEAT_APART * self as Points;
        if total >= limit {
            Spirits::Bright
        } else if total >= limit - UNEASE {
            Spirits::Uneasy
        } else {
            Spirits::Gloomy
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tick => "tick",
            Self::Bean => "bean",
            Self::Flash => "flash",
            Self::Moss => "moss",
        }
    }
}

impl Spirits {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gloomy => "gloomy",
            Self::Uneasy => "uneasy",
            Self::Bright => "bright",
        }
    }
}

/// A subject, saying a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub fellow: Fellow,
    pub spirits: Spirits,
    pub line: Phrase,
}

impl Remark {
    fn new(fellow: Fellow, total: Points, line: impl FnOnce(Spirits) -> Phrase) -> Self {
        let spirits = fellow.spirits(total);
        Self {
            fellow,
            spirits,
            line: line(spirits),
        }
    }
}

/// What is said on the result of `stage`. `progress` holds that result, and `earlier` is the best before it.
///
/// No line is said twice, although nothing remembers them. A stage has only one first result, and
/// once all have been played the total can only rise, so each subject recovers only once.
pub fn after_stage(
    stage: StageId,
    earlier: Option<StageResult>,
    progress: &Progress,
) -> Option<Remark> {
    let best = progress.result(stage).filter(|_| progress.is_open(stage))?;
    let total = progress.total();
    let Some(earlier) = earlier else {
        let scene = fellows::scene(stage)?;
        return Some(Remark::new(scene.fellow, total, |it| scene.lines.get(it)));
    };
    progress.ending()?;
    let before = total.saturating_sub(best.points.saturating_sub(earlier.points));
    let is_bright = |fellow: Fellow, total| fellow.spirits(total) == Spirits::Bright;
    let has_recovered = |&fellow: &Fellow| is_bright(fellow, total) && !is_bright(fellow, before);
    let fellow = Fellow::ALL.into_iter().find(has_recovered)?;
    let line = fellows::relief(fellow, stage.campaign());
    Some(Remark::new(fellow, total, |_| line))
}

/// What each says in the waiting room.
pub fn while_waiting(progress: &Progress) -> [Remark; 4] {
    let round = played(progress) / Fellow::ALL.len();
    Fellow::ALL.map(|fellow| {
        let lines = fellows::small_talk(fellow, progress.campaign(), round);
        Remark::new(fellow, progress.total(), |spirits| lines.get(spirits))
    })
}

/// Who is heard where the waiting room has space for one line. They take turns, a stage each.
pub fn speaker(progress: &Progress) -> Fellow {
    Fellow::ALL[played(progress) % Fellow::ALL.len()]
}

/// The closing line of each, once the campaign has an ending.
pub fn at_ending(progress: &Progress) -> Option<[Remark; 4]> {
    let ending = progress.ending()?;
    Some(Fellow::ALL.map(|fellow| {
        let line = fellows::farewell(fellow, progress.campaign(), ending);
        Remark::new(fellow, progress.total(), |_| line)
    }))
}
