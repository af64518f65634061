//! The bundled stages, as the tests choose among them.

use teratrias_puzzle::{
    Action, Campaign, Direction, Level, Points, Run, StageId, State, Status, Target,
};

/// A bundled stage, with the fields that every one has.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Its place in its campaign.
    pub id: StageId,
    /// Its file.
    pub level: Level,
    /// Its par and budget.
    pub target: Target,
    /// A win at par.
    pub solution: Run,
}

impl Stage {
    /// The classic stages, in order.
    pub fn classic() -> impl Iterator<Item = Self> {
        Self::of(Campaign::Classic)
    }

    /// The stages of both campaigns.
    pub fn all() -> impl Iterator<Item = Self> {
        Campaign::ALL.into_iter().flat_map(Self::of)
    }

    /// The stages of a campaign, in order.
    pub fn of(campaign: Campaign) -> impl Iterator<Item = Self> {
        campaign.stages().map(|id| {
            let level = teratrias_stages::level(id).expect("the stage is bundled");
            Self {
                id,
                target: level.target().expect("the stage has a par and a budget"),
                solution: level.solution.clone().expect("the stage has a solution"),
                level,
            }
        })
    }

    /// A classic stage, counted from 1.
    pub fn number(number: u8) -> Self {
        let stage = Self::classic().find(|stage| stage.id.number() == number);
        stage.expect("the campaign is that long")
    }

    /// The stage with the shortest solution among those that suit a test.
    #[track_caller]
    pub fn such_that(suits: impl Fn(&Self) -> bool) -> Self {
        let suitable = Self::classic().filter(suits);
        let stage = suitable.min_by_key(|stage| stage.solution.len());
        stage.expect("some bundled stage suits this test")
    }

    /// A stage whose solution moves in all four directions.
    pub fn going_every_way() -> Self {
        let moves = Direction::ALL.map(Action::Move);
        Self::such_that(|stage| moves.iter().all(|step| stage.solution.contains(step)))
    }

    /// A stage whose solution uses a Jump or a Boost.
    pub fn with_aimed_tool() -> Self {
        let is_aimed = |action: &Action| matches!(action, Action::UseToward(_));
        Self::such_that(|stage| stage.solution.iter().any(is_aimed))
    }

    /// Its address.
    pub fn route(&self) -> String {
        format!("#/stage/{}", self.id)
    }

    /// What a win at par adds to the total.
    pub fn best_points(&self) -> Points {
        self.target.score(self.target.par)
    }

    /// The solution up to the turn of the last key.
    pub fn all_but_the_last_action(&self) -> &[Action] {
        &self.solution[..self.solution.len() - 1]
    }

    /// Each action of the solution, with the state before it.
    pub fn steps(&self) -> impl Iterator<Item = (State, Action)> {
        let state_before = |index| self.level.board.replay(&self.solution[..index]).state;
        (0..self.solution.len()).map(move |index| (state_before(index), self.solution[index]))
    }

    /// A win that paces to and fro until it has taken more than `moves`, if the board allows that.
    pub fn slow_solution(&self, moves: u32) -> Option<Run> {
        slow_solution(&self.level, moves)
    }
}

/// [`Stage::slow_solution`], for any level with a par and a solution.
pub fn slow_solution(level: &Level, moves: u32) -> Option<Run> {
    let solution = level.solution.as_ref()?;
    let paces = Action::ALL
        .into_iter()
        .filter(|it| matches!(it, Action::Move(_)));
    let paces: Vec<_> = paces.collect();
    let pairs = || {
        paces
            .iter()
            .flat_map(|&to| paces.iter().map(move |&fro| [to, fro]))
    };
    let laps = moves.saturating_sub(level.par?) as usize / 2 + 1;
    (0..solution.len())
        .flat_map(|index| pairs().map(move |pair| (index, pair)))
        .map(|(index, pair)| {
            let (before, after) = solution.split_at(index);
            Run::from_iter([before, &pair.repeat(laps), after].concat())
        })
        .find(|run| {
            let end = level.board.replay(run);
            end.refused.is_empty() && end.state.status() == Status::Won
        })
}
