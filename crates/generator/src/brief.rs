//! What one stage is to be about, and what it must achieve.

use teratrias_puzzle::{Campaign, Moves, Tool};
use teratrias_solver::Work;
use teratrias_solver::design::Ground;

use crate::Recipe;
use crate::dice::Dice;
use crate::room::Layout;

/// How much a quality is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    No,
    Wished,
    Needed,
}

impl Want {
    fn from(difficulty: u8, wished: u8, needed: u8) -> Self {
        match difficulty {
            _ if difficulty >= needed => Self::Needed,
            _ if difficulty >= wished => Self::Wished,
            _ => Self::No,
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
    /// For one room, in thousands.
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
pub(crate) struct Brief {
    pub layout: Layout,
    pub area: u32,
    /// The special terrain that the room may use. The route should meet all of it.
    pub grounds: Vec<Ground>,
    pub keys: u8,
    pub tools: Vec<Tool>,
    pub throw: bool,
    pub set: Campaign,
    pub par: Moves,
    pub walking_fails: Want,
    pub haste_fails: Want,
    pub putting_down: Want,
    /// The legs of the route that should start off the wrong way.
    pub detours: u32,
    /// The moves that each tool must save.
    pub tool_worth: Moves,
    pub work: Work,
}

impl Brief {
    pub(crate) fn draw(recipe: Recipe, layout: Layout, dice: &mut Dice) -> Self {
        let difficulty = recipe.difficulty.get();
        let tier = &TIERS[usize::from(difficulty) - 1];
        let mut brief = Self {
            layout,
            area: tier.area,
            grounds: Vec::new(),
            keys: dice.pick(tier.keys),
            tools: Vec::new(),
            throw: false,
            set: recipe.set,
            par: tier.par,
            walking_fails: Want::from(difficulty, 2, 5),
            haste_fails: Want::from(difficulty, 4, 8),
            putting_down: Want::No,
            detours: 1 + u32::from(difficulty) / 4,
            tool_worth: if difficulty >= 5 { 3 } else { 2 },
            work: 1000 * tier.work,
        };
        if brief.keys == 1 {
            brief.haste_fails = Want::No;
        }
        if difficulty >= 4 && dice.chance(25) {
            brief.putting_down = Want::Wished;
        }
        brief.draw_grounds(dice.pick(tier.grounds), difficulty, dice);
        let tools = match layout {
            Layout::Rink => dice.pick(tier.tools).min(dice.pick([0, 1])),
            Layout::Chambers | Layout::Corridors => dice.pick(tier.tools),
        };
        brief.draw_tools(tools, difficulty, dice);
        if difficulty >= 8 && brief.tools.is_empty() {
            brief.keys = 4;
        }
        brief
    }

    /// Whether it has a Bomb, Frost, Hook or throws, which make each question many times dearer.
    pub(crate) fn is_slow(&self) -> bool {
        self.throw || !self.tools.iter().all(|&tool| is_quick(tool))
    }

    /// The brief for the room while it lacks its Bomb, Frost, Hook or throws.
    pub(crate) fn before_shortcut(&self) -> Self {
        Self {
            par: self.par + self.par / 6 + 1,
            set: Campaign::Classic,
            walking_fails: Want::No,
            ..self.clone()
        }
    }

    pub(crate) fn has(&self, ground: Ground) -> bool {
        self.grounds.contains(&ground)
    }

    fn draw_grounds(&mut self, count: u8, difficulty: u8, dice: &mut Dice) {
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
                .push(dice.pick([pit, pit, Crack, Belt, Belt, Portal, gate]));
        }
        for _ in self.grounds.len()..count.into() {
            let ground = match self.set {
                Campaign::Classic => dice.pick([Ice, Ice, Glue]),
                Campaign::Ex => dice.pick([Ice, Ice, Glue, pit, Crack, Belt, Portal]),
            };
            if !self.has(ground) {
                self.grounds.push(ground);
            }
        }
        if self.has(Gate) {
            self.grounds.push(Plate);
        }
    }

    fn draw_tools(&mut self, count: u8, difficulty: u8, dice: &mut Dice) {
        use Tool::{Bomb, Boost, Frost, Hook, Jump};
        let is_over_pits = self.has(Ground::Pit);
        if is_over_pits && difficulty <= LAST_WITH_THROWING && dice.chance(30) {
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
        if is_over_pits || (count > 0 && (self.layout == Layout::Rink || dice.chance(40))) {
            self.tools.extend(dice.pick_from(&special));
        }
        for _ in self.tools.len()..count.into() {
            self.tools.push(dice.pick([Jump, Jump, Boost]));
        }
    }
}

/// Whether the solver's strong bound covers the tool with no plans.
pub(crate) fn is_quick(tool: Tool) -> bool {
    matches!(tool, Tool::Jump | Tool::Boost)
}
