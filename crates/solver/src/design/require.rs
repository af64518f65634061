//! What the measures of a bundled stage, and of a whole campaign, must be.

use itertools::Itertools;
use teratrias_puzzle::{
    Campaign, Field, Idea, Ideas, Level, Moves, Run, STAGES_PER_CAMPAIGN, StageId, Text,
};

use super::{Element, Finding, Measures, Play, Shuffle};

/// A way in which a stage or a campaign falls short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("{element} does not matter: without it, {route} wins within par")]
    Idle { element: Element, route: Run },
    #[error("the solver could not tell whether {0} matters")]
    Undecided(Element),
    #[error("the solver could not tell {0}")]
    Unanswered(&'static str),
    #[error("decoy: {0} matters, so it is no decoy")]
    DecoyMatters(Element),
    #[error("decoy: none is allowed before classic stage 10")]
    EarlyDecoy,
    #[error("walking does not fail: the walker wins in {moves}, less than 20% over par")]
    WalkingWorks { moves: Moves },
    #[error("ideas: should be [{}]", .0.iter().map(|idea| format!("\"{idea}\"")).join(", "))]
    WrongIdeas(Ideas),
    #[error("the stage sets out to teach {0}, which is worth less than {least} here", least = Idea::NEEDED_WORTH)]
    NotTaught(Idea),
    #[error("a shuffle worth {worth} stands before gold: without it, the shortest win is {route}")]
    Shuffle { worth: Moves, route: Run },
    #[error("budget: should be {0} for this stage and par")]
    WrongBudget(Moves),
    #[error("{0}: a bundled stage needs this field (a title or briefing in both languages)")]
    Lacks(Field),
    #[error("putting down matters in {found} stages, not the {needed} needed")]
    TooLittlePutting { found: usize, needed: usize },
    #[error("haste fails in {found} of the advanced stages, not the {needed} needed")]
    HasteWorks { found: usize, needed: usize },
}

/// The requirements that differ between the campaigns.
struct Requirements {
    first_decoy: u8,
    first_to_defeat_walking: u8,
    first_advanced: u8,
    stages_defeating_haste: usize,
    stages_needing_put: usize,
}

impl Requirements {
    fn of(campaign: Campaign) -> Self {
        match campaign {
            Campaign::Classic => Self {
                first_decoy: 10,
                first_to_defeat_walking: 7,
                first_advanced: 10,
                stages_defeating_haste: 7,
                stages_needing_put: 4,
            },
            Campaign::Ex => Self {
                first_decoy: 1,
                first_to_defeat_walking: 9,
                first_advanced: 9,
                stages_defeating_haste: 8,
                stages_needing_put: 6,
            },
        }
    }
}

/// The ideas that a bundled stage sets out to teach.
///
/// They are not read from its file, whose `ideas` follow the board: an edit that lost one would then go unnoticed.
pub fn taught_by(stage: StageId) -> Ideas {
    match (stage.campaign(), stage.number()) {
        (Campaign::Classic, 7) => Idea::DoubleBlast.into(),
        (Campaign::Classic, 8 | 11) | (Campaign::Ex, 12) => Idea::Relay.into(),
        (Campaign::Classic, 9) => Idea::TwoVaults.into(),
        (Campaign::Classic, 12 | 13) => Idea::Crater.into(),
        (Campaign::Classic, 14) => Idea::Landing.into(),
        (Campaign::Classic, 16) => Idea::Stash.into(),
        (Campaign::Classic, 17) => Idea::WallBrake.into(),
        (Campaign::Classic, 18) => Ideas::from_iter([Idea::GlueBrake, Idea::LastHole]),
        (Campaign::Ex, 5 | 18) => Idea::Relief.into(),
        (Campaign::Ex, 6) => Idea::Pier.into(),
        (Campaign::Ex, 8) => Idea::PitBrake.into(),
        (Campaign::Ex, 9 | 15) => Idea::Backstop.into(),
        (Campaign::Ex, 10) => Idea::Reel.into(),
        (Campaign::Ex, 11) => Idea::Gap.into(),
        (Campaign::Ex, 17) => Idea::GateBrake.into(),
        _ => Ideas::NONE,
    }
}

/// Par plus a margin that falls evenly from half of par in stage 1 to a tenth in stage 18.
/// The margin is rounded to the nearest move, and is at least 2.
pub fn budget(stage: StageId, par: Moves) -> Moves {
    let (step, steps) = (stage.index() as u64, u64::from(STAGES_PER_CAMPAIGN) - 1);
    let margin = (u64::from(par) * (5 * steps - 4 * step) + 5 * steps) / (10 * steps);
    par.saturating_add((margin as Moves).max(2))
}

/// The faults of a level. What depends on its place in a campaign is checked only given `stage`.
pub fn stage_faults(level: &Level, stage: Option<StageId>, measures: &Measures) -> Vec<Fault> {
    let mut faults = Vec::new();
    for &(element, ref finding) in &measures.elements {
        let is_decoy = matches!(element, Element::Tool(_, cell) if level.decoy == Some(cell));
        faults.extend(match finding {
            Finding::Undecided => Some(Fault::Undecided(element)),
            Finding::Idle(solution) if !is_decoy => Some(Fault::Idle {
                element,
                route: solution.run.clone(),
            }),
            _ => (is_decoy && finding.matters()).then_some(Fault::DecoyMatters(element)),
        });
    }
    if measures.putting_down == Finding::Undecided {
        faults.push(Fault::Unanswered("whether putting down matters"));
    }
    if !measures.ideas.undecided.is_empty() {
        faults.push(Fault::Unanswered("which ideas are needed"));
    } else if level.ideas != measures.ideas.needed && (stage.is_some() || !level.ideas.is_empty()) {
        faults.push(Fault::WrongIdeas(measures.ideas.needed));
    }
    let taught = stage.map_or(level.ideas, taught_by);
    let missing = taught.without(measures.ideas.needed.with(measures.ideas.undecided));
    faults.extend(missing.iter().map(Fault::NotTaught));
    match &measures.shuffle {
        Shuffle::Absent => {}
        Shuffle::Found(plain) => faults.push(Fault::Shuffle {
            worth: plain.moves.saturating_sub(measures.par),
            route: plain.run.clone(),
        }),
        Shuffle::Undecided => faults.push(Fault::Unanswered("whether there is a shuffle")),
    }
    if measures.walker == Play::Undecided {
        faults.push(Fault::Unanswered("how the walker fares"));
    }
    if measures.hasty == Play::Undecided {
        faults.push(Fault::Unanswered("how the hasty player fares"));
    }
    if let Some(stage) = stage {
        faults.extend(bundled_faults(level, stage, measures));
    }
    faults
}

fn bundled_faults(level: &Level, stage: StageId, measures: &Measures) -> Vec<Fault> {
    let requirements = Requirements::of(stage.campaign());
    let is_translated = |text: &Option<Text>| matches!(text, Some(Text::Translated { .. }));
    let fields = [
        (Field::Title, is_translated(&level.title)),
        (Field::Briefing, is_translated(&level.briefing)),
        (Field::Idea, level.idea.is_some()),
        (Field::Par, level.par.is_some()),
        (Field::Solution, level.solution.is_some()),
    ];
    let mut faults: Vec<_> = fields
        .into_iter()
        .filter_map(|(field, has)| (!has).then_some(Fault::Lacks(field)))
        .collect();

    let budget = budget(stage, measures.par);
    if level.budget != Some(budget) {
        faults.push(Fault::WrongBudget(budget));
    }
    if level.decoy.is_some() && stage.number() < requirements.first_decoy {
        faults.push(Fault::EarlyDecoy);
    }
    if let Play::Wins(walk) = &measures.walker
        && stage.number() >= requirements.first_to_defeat_walking
        && 5 * walk.moves < 6 * measures.par
    {
        faults.push(Fault::WalkingWorks { moves: walk.moves });
    }
    faults
}

/// The faults of a campaign as a whole, given the measures of its stages in order.
pub fn campaign_faults(campaign: Campaign, stages: &[Measures]) -> Vec<Fault> {
    let requirements = Requirements::of(campaign);
    let mut faults = Vec::new();

    let needs_put = |stage: &&Measures| stage.putting_down.matters();
    let found = stages.iter().filter(needs_put).count();
    let needed = requirements.stages_needing_put;
    if found < needed {
        faults.push(Fault::TooLittlePutting { found, needed });
    }

    let defeats_haste = |stage: &&Measures| stage.hasty.needs_at_least(stage.par + 1);
    let basic = usize::from(requirements.first_advanced) - 1;
    let found = stages.iter().skip(basic).filter(defeats_haste).count();
    let needed = requirements.stages_defeating_haste;
    if found < needed {
        faults.push(Fault::HasteWorks { found, needed });
    }
    faults
}
