//! One cell of terrain.

use leptos::prelude::*;
use teratrias_puzzle::{Cell, Direction, Grid, Item, Terrain};

use super::art::{direction_name, item_symbol, terrain_class, terrain_symbol};
use crate::live;
use crate::widgets::{picture, sprite};

/// All that a tile's picture depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    terrain: Terrain,
    /// For each of [`Direction::ALL`], whether the tile runs on into its neighbour.
    joins: [bool; 4],
    is_switched: bool,
}

impl Look {
    pub fn of(layer: &Grid<Terrain>, cell: Cell, gates_open: bool) -> Self {
        let terrain = layer[cell];
        let joins = |direction| {
            matches!(terrain, Terrain::Ice | Terrain::Pit)
                && layer
                    .size()
                    .next(cell, direction)
                    .is_some_and(|next| layer[next] == terrain)
        };
        Self {
            terrain,
            joins: Direction::ALL.map(joins),
            is_switched: gates_open && matches!(terrain, Terrain::Plate | Terrain::Gate),
        }
    }

    fn class(self) -> String {
        let mut class = format!("tile {}", terrain_class(self.terrain));
        for (direction, joins) in Direction::ALL.into_iter().zip(self.joins) {
            if joins {
                class.extend([" joins-", direction_name(direction)]);
            }
        }
        if self.is_switched {
            class.push_str(" switched");
        }
        if let Terrain::Belt(direction) = self.terrain {
            class.extend([" toward-", direction_name(direction)]);
        }
        class
    }

    /// Floor is the tile itself, and walls are drawn together.
    fn symbol(self) -> Option<String> {
        (!matches!(self.terrain, Terrain::Space | Terrain::Wall))
            .then(|| terrain_symbol(self.terrain, self.is_switched))
    }
}

pub fn tile(look: RwSignal<Look>) -> AnyView {
    live::view(move || {
        let look = look.get();
        Some(drawn(look, look.symbol()))
    })
}

fn drawn(look: Look, symbol: Option<String>) -> AnyView {
    view! { <div class=look.class()>{symbol.map(|symbol| picture("", &symbol))}</div> }.into_any()
}

/// One tile on its own, for the legend.
pub fn swatch(terrain: Terrain, item: Option<Item>) -> impl IntoView {
    let look = Look {
        terrain,
        joins: [false; 4],
        is_switched: false,
    };
    view! {
        <div class="swatch">
            {drawn(look, Some(terrain_symbol(terrain, false)))}
            {item.map(|item| sprite(&item_symbol(item)))}
        </div>
    }
}
