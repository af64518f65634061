//! A level as bits, in version A. Links are kept for ever, so nothing here may change.
//! A new terrain or item needs a new version, as `docs/extending.md` describes.

use super::bits::{Bits, width_for};
use crate::{
    Abilities, Board, Cell, Grid, Item, Level, MAX_TITLE_CHARS, Moves, Setup, Size, Terrain, Text,
};

/// Terrain that is written for each cell, as its place among the kinds that the board has.
const CELL_TERRAINS: &str = ".#~%_:=+^v<>";

/// What a board has few of is written as a list of cells and signs.
const LISTED_TERRAINS: &str = "ABCDEFGH1234";
const ITEMS: &str = "abcdefghJBXKF";

const SIDE_BITS: u32 = 5;
const COUNT_BITS: u32 = 5;
const SIGN_BITS: u32 = 4;
const BUDGET_WIDTH_BITS: u32 = 6;
const LANGUAGES_BITS: u32 = 2;
const TITLE_LENGTH_BITS: u32 = 9;

pub(super) fn write(level: &Level) -> Bits {
    let mut bits = Bits::default();
    write_board(&mut bits, &level.board.to_setup());
    write_budget(&mut bits, level);
    let titles = match &level.title {
        None => [None, None],
        Some(Text::Plain(words)) => [as_title(words), None],
        Some(Text::Translated { en, ko }) => [as_title(en), as_title(ko)],
    };
    let titles: Vec<_> = titles.into_iter().flatten().collect();
    bits.push(titles.len() as u64, LANGUAGES_BITS);
    for title in titles {
        bits.push(title.len() as u64, TITLE_LENGTH_BITS);
        for byte in title.bytes() {
            bits.push(byte.into(), u8::BITS);
        }
    }
    bits
}

pub(super) fn read(bits: &mut Bits) -> Option<Level> {
    let mut level = read_budget(read_board(bits)?, bits)?;
    level.title = match bits.take(LANGUAGES_BITS)? {
        0 => None,
        1 => Some(Text::Plain(read_title(bits)?)),
        2 => Some(Text::Translated {
            en: read_title(bits)?,
            ko: read_title(bits)?,
        }),
        _ => return None,
    };
    Some(level)
}

pub(super) fn write_budget(bits: &mut Bits, level: &Level) {
    // One more than the budget's width, or zero for none.
    let width = level
        .budget
        .map(|budget| Moves::BITS - budget.leading_zeros());
    bits.push(width.map_or(0, |width| width + 1).into(), BUDGET_WIDTH_BITS);
    bits.push(level.budget.unwrap_or(0).into(), width.unwrap_or(0));
}

/// The level of `setup`, with the budget that comes next.
pub(super) fn read_budget(setup: Setup, bits: &mut Bits) -> Option<Level> {
    let mut level = Level::new(Board::new(setup).ok()?);
    if let Some(width) = bits.take(BUDGET_WIDTH_BITS)?.checked_sub(1) {
        level.budget = Some(bits.take(width as u32)?.try_into().ok()?);
    }
    Some(level)
}

/// As much of `words` as a level file would take for a title.
fn as_title(words: &str) -> Option<&str> {
    let words = words.trim();
    let end = words.char_indices().nth(MAX_TITLE_CHARS);
    Some(end.map_or(words, |(end, _)| words[..end].trim_end())).filter(|title| !title.is_empty())
}

fn read_title(bits: &mut Bits) -> Option<String> {
    let length = bits.take(TITLE_LENGTH_BITS)?;
    let bytes = (0..length).map(|_| bits.take(u8::BITS).map(|byte| byte as u8));
    let title = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
    (as_title(&title) == Some(&title)).then_some(title)
}

pub(super) fn write_board(bits: &mut Bits, setup: &Setup) {
    let size = setup.terrain.size();
    bits.push(size.width().into(), SIDE_BITS);
    bits.push(size.height().into(), SIDE_BITS);
    bits.push(setup.abilities.throw.into(), 1);

    let sign = |(cell, terrain): (Cell, Terrain)| (cell, terrain.sign());
    let signs: Vec<_> = setup.terrain.iter().map(sign).collect();
    let mut palette = String::new();
    for ground in CELL_TERRAINS.chars() {
        let is_used = signs.iter().any(|&(_, sign)| sign == ground);
        bits.push(is_used.into(), 1);
        palette.extend(is_used.then_some(ground));
    }
    for &(_, sign) in &signs {
        let place = palette.find(sign).unwrap_or(0);
        bits.push(place as u64, width_for(palette.len()));
    }

    let items = (setup.items.iter()).filter_map(|(cell, item)| Some((cell, item?.sign())));
    write_list(bits, size, LISTED_TERRAINS, &signs);
    write_list(bits, size, ITEMS, &items.collect::<Vec<_>>());
    write_cell(bits, size, setup.start);
}

pub(super) fn read_board(bits: &mut Bits) -> Option<Setup> {
    let (width, height) = (bits.take(SIDE_BITS)?, bits.take(SIDE_BITS)?);
    let size = Size::new(width as usize, height as usize)?;
    let throw = bits.take(1)? == 1;

    let mut palette = Vec::new();
    for ground in CELL_TERRAINS.chars() {
        palette.extend(Terrain::from_sign(ground).filter(|_| bits.take(1) == Some(1)));
    }
    let mut terrain = Grid::filled(size, Terrain::Space);
    // A board of holes and portals alone has no palette.
    for cell in size.cells().filter(|_| !palette.is_empty()) {
        terrain[cell] = *palette.get(bits.take(width_for(palette.len()))? as usize)?;
    }

    for (cell, sign) in read_list(bits, size, LISTED_TERRAINS)? {
        terrain[cell] = Terrain::from_sign(sign)?;
    }
    let mut items = Grid::filled(size, None);
    for (cell, sign) in read_list(bits, size, ITEMS)? {
        items[cell] = Item::from_sign(sign);
    }
    Some(Setup {
        terrain,
        items,
        start: read_cell(bits, size)?,
        abilities: Abilities { throw },
    })
}

/// Lists those of `cells` whose sign is one of `signs`.
fn write_list(bits: &mut Bits, size: Size, signs: &str, cells: &[(Cell, char)]) {
    let listed = || (cells.iter()).filter_map(|&(cell, sign)| Some((cell, signs.find(sign)?)));
    bits.push(listed().count() as u64, COUNT_BITS);
    for (cell, sign) in listed() {
        write_cell(bits, size, cell);
        bits.push(sign as u64, SIGN_BITS);
    }
}

fn read_list(bits: &mut Bits, size: Size, signs: &str) -> Option<Vec<(Cell, char)>> {
    let count = bits.take(COUNT_BITS)?;
    let entry = |_| {
        let cell = read_cell(bits, size)?;
        Some((cell, signs.chars().nth(bits.take(SIGN_BITS)? as usize)?))
    };
    (0..count).map(entry).collect()
}

fn write_cell(bits: &mut Bits, size: Size, cell: Cell) {
    bits.push(size.index(cell) as u64, width_for(size.area()));
}

fn read_cell(bits: &mut Bits, size: Size) -> Option<Cell> {
    size.cells()
        .nth(bits.take(width_for(size.area()))? as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_terrain_and_item_has_a_sign_in_this_version() {
        assert!(Terrain::all().all(|terrain| {
            [CELL_TERRAINS, LISTED_TERRAINS]
                .concat()
                .contains(terrain.sign())
        }));
        assert!(Item::all().all(|item| ITEMS.contains(item.sign())));
    }
}
