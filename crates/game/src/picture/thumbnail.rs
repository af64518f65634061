//! A board in miniature.

use std::fmt::Write;

use teratrias_puzzle::{Cell, Grid, Item, Terrain};

use super::outline::Outlines;
use super::symbols::{item_symbol, terrain_symbol};

/// Built as one text, which holds nothing but numbers and our own names: a screen shows 18 of
/// these, and none of them ever changes.
pub fn thumbnail_markup(
    terrain: &Grid<Terrain>,
    items: &Grid<Option<Item>>,
    player: Option<Cell>,
) -> String {
    let Outlines { room, walls } = Outlines::of(terrain);
    let mut svg = format!(r#"<path class="room" d="{room}"/><path class="wall-top" d="{walls}"/>"#);
    let mut draw = |Cell { x, y }: Cell, tag: &str, attributes: &str| {
        _ = write!(
            svg,
            r#"<{tag} x="{x}00" y="{y}00" width="100" height="100" {attributes}/>"#
        );
    };
    let link = |symbol: &str| format!(r##"href="#{symbol}""##);
    for (cell, terrain) in terrain.iter() {
        match terrain {
            Terrain::Space | Terrain::Wall => {}
            Terrain::Ice => draw(cell, "rect", r#"class="ice""#),
            Terrain::Pit => draw(cell, "rect", r#"class="pit""#),
            Terrain::Belt(_) => draw(cell, "rect", r#"class="belt""#),
            _ => draw(cell, "use", &link(&terrain_symbol(terrain, false))),
        }
        if let Some(item) = items[cell] {
            draw(cell, "use", &link(&item_symbol(item)));
        }
    }
    if let Some(player) = player {
        draw(player, "use", &link("subject"));
    }
    svg
}
