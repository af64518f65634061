//! The names that the style sheets and the symbols in `public/art` go by.

use teratrias_puzzle::{Direction, Item, Medal, Points, Size, Terrain, Tool};

pub fn item_symbol(item: Item) -> String {
    match item {
        Item::Key(letter) => return format!("key-{}", letter.key_sign()),
        Item::Tool(Tool::Jump) => "jump",
        Item::Tool(Tool::Boost) => "boost",
        Item::Tool(Tool::Bomb) => "bomb",
        Item::Tool(Tool::Hook) => "hook",
        Item::Tool(Tool::Frost) => "frost",
    }
    .to_owned()
}

/// The class of a terrain's tile.
pub fn terrain_class(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Space => "space",
        Terrain::Wall => "wall",
        Terrain::Hole(_) => "hole",
        Terrain::Ice => "ice",
        Terrain::Glue => "glue",
        Terrain::Pit => "pit",
        Terrain::Crack => "crack",
        Terrain::Belt(_) => "belt",
        Terrain::Portal(_) => "portal",
        Terrain::Plate => "plate",
        Terrain::Gate => "gate",
    }
}

pub fn terrain_symbol(terrain: Terrain, gates_open: bool) -> String {
    match terrain {
        Terrain::Hole(letter) => format!("hole-{}", letter.key_sign()),
        Terrain::Portal(channel) => format!("portal-{}", channel.sign()),
        Terrain::Plate if gates_open => "plate-down".to_owned(),
        Terrain::Gate if gates_open => "gate-open".to_owned(),
        _ => terrain_class(terrain).to_owned(),
    }
}

pub fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "gold",
        Medal::Silver => "silver",
        Medal::Bronze => "bronze",
    }
}

/// The `data-sign` that colours a number of points.
pub fn sign_name(points: Points) -> &'static str {
    if points < 0 { "minus" } else { "plus" }
}

/// The coordinates of a drawing over a board, in which a cell is 100 wide.
pub fn view_box(size: Size) -> String {
    format!("0 0 {}00 {}00", size.width(), size.height())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_terrain_and_item_has_its_picture() {
        let sheets = [
            include_str!("../../../../public/art/board.svg"),
            include_str!("../../../../public/art/keys.svg"),
        ]
        .concat();
        let terrain = Terrain::all()
            .flat_map(|terrain| [false, true].map(|open| terrain_symbol(terrain, open)));
        for symbol in terrain.chain(Item::all().map(item_symbol)) {
            assert!(
                sheets.contains(&format!("<symbol id=\"{symbol}\"")),
                "{symbol}"
            );
        }
    }
}
