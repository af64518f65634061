//! Blasts, ripples and things in flight. The style sheet animates them.

use teratrias_puzzle::{Cell, Event, Item, Terrain, Tool};

use super::motion::steps_and_pace;
use super::symbols::{item_symbol, terrain_symbol};
use crate::play::Outcome;

#[derive(Clone, PartialEq)]
pub struct VisualEffect {
    pub class: &'static str,
    pub at: Cell,
    /// Where a thing in flight comes from.
    pub origin: Cell,
    pub tint: String,
    pub symbols: Vec<String>,
    /// How long the subject travels before this begins.
    pub wait_millis: u32,
}

impl VisualEffect {
    fn new(class: &'static str, at: Cell) -> Self {
        Self {
            class,
            at,
            origin: at,
            tint: String::new(),
            symbols: Vec::new(),
            wait_millis: 0,
        }
    }

    fn tinted(self, colour: &str) -> Self {
        Self {
            tint: format!("var(--{colour})"),
            ..self
        }
    }

    fn showing(mut self, symbol: String) -> Self {
        self.symbols.push(symbol);
        self
    }

    fn flight(item: Item, origin: Cell, at: Cell) -> Self {
        Self {
            origin,
            ..Self::new("flight", at)
        }
        .showing(item_symbol(item))
    }

    /// The effect for an event that happens while the subject is on `here`.
    fn of(event: Event, here: Cell) -> Option<Self> {
        Some(match event {
            Event::Hopped { .. } => Self::new("ring", here).tinted("good"),
            Event::Teleported { to } => Self::new("ring", to).tinted("key-e"),
            Event::Stuck => Self::new("penalty", here).showing("glue-strands".into()),
            Event::Took { item, from } if from != here => Self::flight(item, from, here),
            Event::Laid { item, on } if on != here => Self::flight(item, here, on),
            Event::Took { .. } | Event::Laid { .. } => Self::new("ring", here).tinted("lamp"),
            Event::KeyTurned { letter, at } => {
                let key = item_symbol(Item::Key(letter));
                let hole = terrain_symbol(Terrain::Hole(letter), false);
                Self::new("unlock", at)
                    .tinted(&key)
                    .showing(hole)
                    .showing(key)
            }
            Event::ToolUsed { tool, at } => match tool {
                Tool::Bomb => Self::new("blast", at),
                Tool::Frost => Self::new("freeze", at).showing(item_symbol(Item::Tool(tool))),
                Tool::Boost => Self::new("ring", at).tinted("accent"),
                Tool::Jump | Tool::Hook => return None,
            },
            Event::TerrainChanged { at, from, to } => match (from, to) {
                (_, Terrain::Pit) => Self::new("fall", at)
                    .showing("space".into())
                    .showing("crack".into()),
                (Terrain::Hole(_), _) | (_, Terrain::Ice) => return None,
                _ => Self::new("wreck", at).showing(terrain_symbol(from, false)),
            },
            Event::ItemDestroyed { item, at } => Self::new("wreck", at).showing(item_symbol(item)),
            Event::Stepped { .. }
            | Event::Conveyed
            | Event::Threw
            | Event::GatesMoved { .. }
            | Event::Ruined { .. } => {
                return None;
            }
        })
    }
}

/// What an outcome sets off.
pub fn effects(outcome: &Outcome) -> Vec<VisualEffect> {
    let Outcome::Acted { from, events } = outcome else {
        return Vec::new();
    };
    let (_, pace) = steps_and_pace(events);
    let (mut effects, mut here, mut wait_millis) = (Vec::new(), *from, 0);
    for &event in events {
        let effect = VisualEffect::of(event, here);
        effects.extend(effect.map(|effect| VisualEffect {
            wait_millis,
            ..effect
        }));
        if let Event::Stepped { to, .. } = event {
            (here, wait_millis) = (to, wait_millis + pace);
        }
    }
    effects
}
