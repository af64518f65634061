//! The specification of one stage: what it contains, and what it must achieve.

use teratrias_puzzle::{Campaign, Moves, Tool};
use teratrias_solver::Work;
use teratrias_solver::design::Ground;

use crate::rng::Rng;
use crate::{Difficulty, Recipe};

/// How far a board falls short of its specification. Lower is better.
pub(crate) type Penalty = u32;

/// How much a quality is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Importance {
    No,
    Preferred,
    Required,
}

impl Importance {
    fn from(difficulty: u8, preferred: u8, required: u8) -> Self {
        match difficulty {
            _ if difficulty >= required => Self::Required,
            _ if difficulty >= preferred => Self::Preferred,
            _ => Self::No,
        }
    }
}

/// A family of rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One sheet of ice, with things to stop against.
    Rink,
    /// Small rooms, and doors between them.
    Chambers,
    /// Passages that meet at crossings.
    Corridors,
}

impl Layout {
    pub(crate) fn random(difficulty: Difficulty, rng: &mut Rng) -> Self {
        // The hardest stages have two tools, and bare ice seldom has a use for two.
        if difficulty < Difficulty::MAX && rng.chance(22) {
            Self::Rink
        } else {
            rng.pick([Self::Chambers, Self::Corridors])
        }
    }
}

/// What a difficulty asks for.
struct Tier {
    par: Moves,
    keys: [u8; 2],
    tools: [u8; 2],
    /// Kinds of special terrain.
    grounds: [u8; 2],
    /// Cells inside the outer wall.
    area: u32,
    /// The work allowed for one room, in thousands.
    work: Work,
}

#[rustfmt::skip]
const TIERS: [Tier; 10] = [
    Tier { par:  8, keys: [1, 1], tools: [0, 0], grounds: [1, 1], area: 28, work:   40 },
    Tier { par: 11, keys: [1, 2], tools: [0, 1], grounds: [1, 1], area: 30, work:   80 },
    Tier { par: 14, keys: [2, 2], tools: [0, 1], grounds: [1, 1], area: 35, work:  150 },
    Tier { par: 17, keys: [2, 2], tools: [1, 1], grounds: [1, 2], area: 40, work:  250 },
    Tier { par: 20, keys: [2, 2], tools: [1, 1], grounds: [1, 2], area: 45, work:  350 },
    Tier { par: 23, keys: [2, 3], tools: [1, 2], grounds: [1, 2], area: 49, work:  450 },
    Tier { par: 26, keys: [3, 3], tools: [1, 2], grounds: [1, 2], area: 54, work:  600 },
    Tier { par: 30, keys: [3, 3], tools: [1, 2], grounds: [2, 2], area: 60, work:  800 },
    Tier { par: 34, keys: [3, 3], tools: [2, 2], grounds: [2, 3], area: 68, work: 1000 },
    Tier { par: 38, keys: [3, 4], tools: [2, 2], grounds: [2, 3], area: 76, work: 1200 },
];

/// Above this, a proof with a Hook or throws costs too much to be repeated hundreds of times.
const LAST_WITH_HOOK: u8 = 7;
const LAST_WITH_THROWING: u8 = 5;

#[derive(Clone, Debug)]
pub(crate) struct Spec {
    pub layout: Layout,
    pub area: u32,
    /// The special terrain that the room may use. The route should meet all of it.
    pub grounds: Vec<Ground>,
    pub keys: u8,
    pub tools: Vec<Tool>,
    pub throw: bool,
    pub set: Campaign,
    pub par: Moves,
    pub walker_fails: Importance,
    pub hasty_player_fails: Importance,
    pub putting_down: Importance,
    /// How many legs of the route should include a move away from their goal.
    pub detours: u32,
    /// The moves that each tool must save.
    pub tool_saving: Moves,
    pub work: Work,
}

impl Spec {
    pub(crate) fn random(recipe: Recipe, layout: Layout, rng: &mut Rng) -> Self {
        let difficulty = recipe.difficulty.get();
        let tier = &TIERS[usize::from(difficulty) - 1];
        let mut spec = Self {
            layout,
            area: tier.area,
            grounds: Vec::new(),
            keys: rng.pick(tier.keys),
            tools: Vec::new(),
            throw: false,
            set: recipe.set,
            par: tier.par,
            walker_fails: Importance::from(difficulty, 2, 5),
            hasty_player_fails: Importance::from(difficulty, 4, 8),
            putting_down: Importance::No,
            detours: 1 + u32::from(difficulty) / 4,
            tool_saving: if difficulty >= 5 { 3 } else { 2 },
            work: 1000 * tier.work,
        };
        if spec.keys == 1 {
            spec.hasty_player_fails = Importance::No;
        }
        if difficulty >= 4 && rng.chance(25) {
            spec.putting_down = Importance::Preferred;
        }
        spec.choose_grounds(rng.pick(tier.grounds), difficulty, rng);
        let tools = match layout {
            Layout::Rink => rng.pick(tier.tools).min(rng.pick([0, 1])),
            Layout::Chambers | Layout::Corridors => rng.pick(tier.tools),
        };
        spec.choose_tools(tools, difficulty, rng);
        if difficulty >= 8 && spec.tools.is_empty() {
            spec.keys = 4;
        }
        spec
    }

    /// Whether it has a Bomb, Frost, Hook or throws, which make each search many times slower.
    pub(crate) fn is_slow(&self) -> bool {
        self.throw || !self.tools.iter().all(|&tool| is_quick(tool))
    }

    /// The specification that applies before the Bomb, Frost, Hook or throws are added.
    pub(crate) fn before_slow_element(&self) -> Self {
        Self {
            par: self.par + self.par / 6 + 1,
            set: Campaign::Classic,
            walker_fails: Importance::No,
            ..self.clone()
        }
    }

    pub(crate) fn has(&self, ground: Ground) -> bool {
        self.grounds.contains(&ground)
    }

    fn choose_grounds(&mut self, count: u8, difficulty: u8, rng: &mut Rng) {
        use Ground::{Belt, Crack, Gate, Glue, Ice, Pit, Plate, Portal};
        // A plate needs a spare item to lie on it.
        let gate = if self.keys > 1 { Gate } else { Belt };
        // Pits are only walls until something crosses them.
        let pit = if difficulty > 3 { Pit } else { Crack };
        if self.layout == Layout::Rink {
            self.grounds.push(Ice);
        }
        if self.set == Campaign::Ex {
            self.grounds
                .push(rng.pick([pit, pit, Crack, Belt, Belt, Portal, gate]));
        }
        for _ in self.grounds.len()..count.into() {
            let ground = match self.set {
                Campaign::Classic => rng.pick([Ice, Ice, Glue]),
                Campaign::Ex => rng.pick([Ice, Ice, Glue, pit, Crack, Belt, Portal]),
            };
            if !self.has(ground) {
                self.grounds.push(ground);
            }
        }
        if self.has(Gate) {
            self.grounds.push(Plate);
        }
    }

    fn choose_tools(&mut self, count: u8, difficulty: u8, rng: &mut Rng) {
        use Tool::{Bomb, Boost, Frost, Hook, Jump};
        let is_over_pits = self.has(Ground::Pit);
        if is_over_pits && difficulty <= LAST_WITH_THROWING && rng.chance(30) {
            self.throw = true;
            return;
        }
        let mut special = vec![Bomb];
        if is_over_pits || self.has(Ground::Crack) {
            special = vec![Frost];
        }
        if self.set == Campaign::Ex && difficulty <= LAST_WITH_HOOK && self.keys + count <= 4 {
            special.push(Hook);
        }
        // Each of these multiplies the solver's work, so a stage has one at most.
        if is_over_pits || (count > 0 && (self.layout == Layout::Rink || rng.chance(40))) {
            self.tools.extend(rng.pick_from(&special));
        }
        for _ in self.tools.len()..count.into() {
            self.tools.push(rng.pick([Jump, Jump, Boost]));
        }
    }
}

/// Whether the solver's Tour bound covers the tool without having to list plans.
pub(crate) fn is_quick(tool: Tool) -> bool {
    matches!(tool, Tool::Jump | Tool::Boost)
}
