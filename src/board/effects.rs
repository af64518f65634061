//! Flourishes: blasts, ripples and things in flight. The style sheet plays them.

use leptos::prelude::*;
use teratrias_puzzle::{Cell, Event, Item, Terrain, Tool};

use super::art::{item_symbol, terrain_symbol};
use super::motion::travel_millis;
use crate::game::Outcome;
use crate::live;
use crate::store::Beat;
use crate::widgets::picture;

struct Flourish {
    class: &'static str,
    at: Cell,
    /// Where a thing in flight comes from.
    origin: Cell,
    tint: String,
    symbols: Vec<String>,
    /// The cells that the subject travels before this begins.
    after_steps: usize,
}

impl Flourish {
    fn new(class: &'static str, at: Cell) -> Self {
        Self {
            class,
            at,
            origin: at,
            tint: String::new(),
            symbols: Vec::new(),
            after_steps: 0,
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

    /// The flourish for an event that happens while the subject is on `here`.
    fn of(event: Event, here: Cell, is_slide: bool) -> Option<Self> {
        Some(match event {
            Event::Stepped { .. } if is_slide => Self::new("puff", here).tinted("ice-edge"),
            Event::Stepped { .. } => Self::new("puff", here).tinted("grout"),
            Event::Hopped { .. } => Self::new("ring", here).tinted("good"),
            Event::Teleported { to } => Self::new("ring", to).tinted("key-e"),
            Event::Stuck => Self::new("penalty", here),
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
            Event::Conveyed | Event::Threw | Event::GatesMoved { .. } | Event::Ruined { .. } => {
                return None;
            }
        })
    }

    fn into_view(self, pace: u32) -> impl IntoView {
        let distance = |from: u8, to: u8| (i16::from(from) - i16::from(to)).to_string();
        view! {
            <div
                class=format!("piece effect {}", self.class)
                aria-hidden="true"
                style=("--x", self.at.x.to_string())
                style=("--y", self.at.y.to_string())
                style=("--dx", distance(self.origin.x, self.at.x))
                style=("--dy", distance(self.origin.y, self.at.y))
                style=("--tint", self.tint)
                style=("--wait", format!("{}ms", pace * self.after_steps as u32))
            >
                {self.symbols.iter().map(|symbol| picture("", symbol)).collect_view()}
                {(self.class == "penalty").then(|| view! { <b>"+1"</b> })}
            </div>
        }
    }
}

fn flourishes(outcome: Outcome) -> impl IntoView {
    let Outcome::Acted {
        from: mut here,
        events,
    } = outcome
    else {
        return Vec::new();
    };
    let steps = events
        .iter()
        .filter(|event| matches!(event, Event::Stepped { .. }))
        .count();
    let pace = travel_millis(steps) / steps.max(1) as u32;
    let (mut views, mut after_steps) = (Vec::new(), 0);
    for event in events {
        let flourish = Flourish::of(event, here, steps > 1);
        views.extend(flourish.map(|flourish| {
            Flourish {
                after_steps,
                ..flourish
            }
            .into_view(pace)
        }));
        if let Event::Stepped { to, .. } = event {
            (here, after_steps) = (to, after_steps + 1);
        }
    }
    views
}

/// The flourishes of the latest outcome. The next one replaces them, played out or not.
#[component]
pub fn Effects(beat: RwSignal<Option<Beat>>) -> impl IntoView {
    live::view(move || Some(flourishes(beat.get()?.outcome).into_any()))
}
