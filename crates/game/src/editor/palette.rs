//! The brushes that the editor offers.

use teratrias_puzzle::{Item, Terrain, Tool};

use super::Brush;

/// With the two zoom buttons, three rows of seven: all in sight on the narrowest phone.
pub const BRUSHES: [Brush; 19] = [
    Brush::Terrain(Terrain::Wall),
    Brush::Terrain(Terrain::Space),
    Brush::NextKey,
    Brush::NextHole,
    Brush::Start,
    Brush::Eraser,
    Brush::NextPortal,
    Brush::Terrain(Terrain::Ice),
    Brush::Terrain(Terrain::Glue),
    Brush::Terrain(Terrain::Pit),
    Brush::Terrain(Terrain::Crack),
    Brush::Conveyor,
    Brush::Terrain(Terrain::Plate),
    Brush::Terrain(Terrain::Gate),
    Brush::Item(Item::Tool(Tool::Jump)),
    Brush::Item(Item::Tool(Tool::Boost)),
    Brush::Item(Item::Tool(Tool::Bomb)),
    Brush::Item(Item::Tool(Tool::Hook)),
    Brush::Item(Item::Tool(Tool::Frost)),
];

/// The keys that draw the same thing.
pub fn brush_keys(brush: Brush) -> String {
    match brush {
        Brush::Terrain(terrain) => return terrain.sign().into(),
        Brush::Item(item) => return item.sign().into(),
        Brush::Start => "@",
        Brush::Eraser => "Del",
        Brush::NextKey => "a-h",
        Brush::NextHole => "A-H",
        Brush::NextPortal => "1-4",
        Brush::Conveyor => "^v<>",
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_can_be_drawn() {
        for brush in Terrain::all()
            .map(Brush::Terrain)
            .chain(Item::all().map(Brush::Item))
        {
            let offers = |&family: &Brush| family == brush || family.variants().contains(&brush);
            assert!(BRUSHES.iter().any(offers), "{brush:?}");
        }
    }
}
