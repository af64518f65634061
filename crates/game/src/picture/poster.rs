//! A board as a picture that stands alone, to be sent to others.

use teratrias_puzzle::{Cell, Direction, Scene, State, Terrain};

use super::outline::Outlines;
use super::symbols::{item_symbol, terrain_symbol, view_box};
use super::tile::{TEXTURED, area_of};

/// The width and the height of a poster, in pixels.
pub const POSTER_SIDE: u32 = 1080;

/// A line of text under the board. A canvas draws it, so that a title never becomes markup.
pub struct PosterLine {
    pub baseline: f64,
    /// The weight and the size, as CSS writes them.
    pub font: &'static str,
    /// The custom property that holds its colour.
    pub colour: &'static str,
}

/// The title, and the caption under it.
pub const POSTER_LINES: [PosterLine; 2] = [
    PosterLine {
        baseline: 966.0,
        font: "800 56px",
        colour: "--ink",
    },
    PosterLine {
        baseline: 1024.0,
        font: "500 36px",
        colour: "--muted",
    },
];

/// An SVG file of `state` under the game's name. `art` is the page's symbols and patterns, and
/// `wing` names the wing whose walls the board has.
///
/// A file has no style sheet, so `colour` must give the value of each custom property.
pub fn poster_file(
    state: &State,
    art: &str,
    wing: Option<&str>,
    colour: impl Fn(&str) -> String,
) -> String {
    let (view_box, board) = (view_box(state.size()), board_markup(state, wing));
    let file = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{POSTER_SIDE}" height="{POSTER_SIDE}">
<defs>{art}<radialGradient id="poster-glow"><stop stop-color="var(--glow)"/><stop offset="1" stop-color="var(--backdrop)"/></radialGradient></defs>
<rect width="100%" height="100%" fill="url(#poster-glow)"/>
<use href="#wordmark" y="48" width="100%" height="64" color="var(--ink)"/>
<svg x="70" y="150" width="940" height="730" viewBox="{view_box}" overflow="visible">{board}</svg>
</svg>"##
    );
    let mut pieces = file.split("var(");
    let start = pieces.next().unwrap_or_default().to_owned();
    let pieces = pieces.filter_map(|piece| piece.split_once(')'));
    pieces.fold(start, |file, (name, rest)| file + &colour(name) + rest)
}

/// The same layers as the play screen has, in a drawing in which a cell is 100 wide.
fn board_markup(state: &State, wing: Option<&str>) -> String {
    let (panels, lamps) = match wing {
        Some(wing) => (format!("{wing}-wall"), format!("{wing}-trim")),
        None => ("wall-panels".to_owned(), "wall-lamps".to_owned()),
    };
    let terrain = state.terrain_layer();
    let Outlines { room, walls } = Outlines::of(terrain);
    let mut svg = format!(r#"<path d="{room}" fill="var(--grout)"/>"#);
    svg.extend((terrain.iter()).map(|(cell, kind)| tile(cell, kind, state.gates_open())));
    svg.extend(TEXTURED.map(|kind| {
        let (area, name) = (area_of(kind, terrain), terrain_symbol(kind, false));
        format!(r#"<path d="{area}" fill="url(#{name}-texture)"/>"#)
    }));
    svg += &format!(
        r##"<clipPath id="poster-clip"><path id="poster-walls" d="{walls}"/></clipPath>
<use href="#poster-walls" y="9" fill="#0a1224" opacity=".17"/>
<g clip-path="url(#poster-clip)">
<use href="#poster-walls" fill="var(--wall-side)"/>
<use href="#poster-walls" fill="url(#{lamps})"/>
<use href="#poster-walls" y="-22" fill="var(--wall)"/>
<use href="#poster-walls" y="-22" fill="url(#{panels})" stroke="var(--wall-rim)" stroke-width="4"/>
<use href="#poster-walls" fill="none" stroke="var(--wall-side)" stroke-width="8"/>
</g>"##
    );
    svg += &picture(state.player(), "subject", 0, 100);
    for (cell, item) in state.item_layer().iter() {
        // As in play, an item makes room for the subject and for a mark on the floor.
        let (inset, side) = match terrain[cell] {
            _ if cell == state.player() => (50, 58),
            Terrain::Hole(_) | Terrain::Belt(_) | Terrain::Portal(_) | Terrain::Plate => (36, 62),
            _ => (10, 80),
        };
        svg.extend(item.map(|item| picture(cell, &item_symbol(item), inset, side)));
    }
    svg
}

fn tile(cell: Cell, terrain: Terrain, gates_open: bool) -> String {
    let (x, y) = corner(cell, 2);
    let ground = |colour: &str| {
        format!(r#"<rect x="{x}" y="{y}" width="96" height="96" rx="12" fill="var(--{colour})"/>"#)
    };
    match terrain {
        Terrain::Wall => String::new(),
        Terrain::Ice => ground("ice"),
        Terrain::Pit => ground("depth"),
        Terrain::Space | Terrain::Glue | Terrain::Crack => ground("floor"),
        Terrain::Belt(direction) => {
            let (x, y) = corner(cell, 0);
            let degrees = match direction {
                Direction::Right => 0,
                Direction::Down => 90,
                Direction::Left => 180,
                Direction::Up => 270,
            };
            // The inner picture cuts off the part that slides into view in play.
            format!(
                r##"<svg x="{x}" y="{y}" width="100" height="100"><use href="#belt" width="100" height="100" transform="rotate({degrees} 50 50)"/></svg>"##
            )
        }
        _ => ground("floor") + &picture(cell, &terrain_symbol(terrain, gates_open), 0, 100),
    }
}

fn picture(cell: Cell, symbol: &str, inset: u32, side: u32) -> String {
    let (x, y) = corner(cell, inset);
    format!(r##"<use href="#{symbol}" x="{x}" y="{y}" width="{side}" height="{side}"/>"##)
}

fn corner(Cell { x, y }: Cell, inset: u32) -> (u32, u32) {
    (u32::from(x) * 100 + inset, u32::from(y) * 100 + inset)
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Level;

    use super::*;

    #[test]
    fn a_poster_has_every_piece_and_needs_no_style_sheet() {
        let level: Level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse().unwrap();
        let art = r#"<path id="art" fill="var(--line)"/>"#;
        let file = poster_file(level.board.start(), art, Some("archive"), |name| {
            format!("[{name}]")
        });
        for part in [
            r##"href="#subject" x="0""##,
            r##"href="#key-a" x="110""##,
            r##"href="#hole-a" x="200""##,
            "url(#archive-wall)",
            r#"<path id="art" fill="[--line]"/>"#,
        ] {
            assert!(file.contains(part), "{part} in {file}");
        }
        assert!(!file.contains("var(") && !file.contains("class="));
    }
}
