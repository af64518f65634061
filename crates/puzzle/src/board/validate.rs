//! What makes a setup a board.

use crate::{Cell, Channel, Item, Letter, Setup, Size, Terrain};

/// The most items on a board, keys included.
pub const MAX_ITEMS: usize = 24;

/// Why a setup is no board. Messages name the layer and the cell as a level file has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("items: this layer is {items}, but terrain is {terrain} (columns × rows)")]
    LayersDiffer { terrain: Size, items: Size },
    #[error("items, {at}: the start \"@\" needs a free cell that is no wall, pit or gate")]
    BadStart { at: Cell },
    #[error("items, {at}: \"{}\" cannot lie on \"{}\" (a wall, pit or gate)", item.sign(), terrain.sign())]
    ItemCannotLie {
        at: Cell,
        item: Item,
        terrain: Terrain,
    },
    #[error("items, {at}: more than {MAX_ITEMS} items")]
    TooManyItems { at: Cell },
    #[error("items: there is no key (\"a\" to \"h\")")]
    NoKey,
    #[error("items, {at}: a second key \"{}\"", letter.key_sign())]
    SecondKey { at: Cell, letter: Letter },
    #[error("terrain, {at}: a second hole \"{}\"", letter.hole_sign())]
    SecondHole { at: Cell, letter: Letter },
    #[error("items, {at}: key \"{}\" has no hole \"{}\"", letter.key_sign(), letter.hole_sign())]
    KeyWithoutHole { at: Cell, letter: Letter },
    #[error("terrain, {at}: hole \"{}\" has no key \"{}\"", letter.hole_sign(), letter.key_sign())]
    HoleWithoutKey { at: Cell, letter: Letter },
    #[error("terrain, {at}: portal \"{}\" has no twin", channel.sign())]
    LonePortal { at: Cell, channel: Channel },
    #[error("terrain, {at}: a third portal \"{}\"", channel.sign())]
    ThirdPortal { at: Cell, channel: Channel },
}

pub(super) fn validate(setup: &Setup) -> Result<(), BoardError> {
    let (terrain, items) = (setup.terrain.size(), setup.items.size());
    if terrain != items {
        return Err(BoardError::LayersDiffer { terrain, items });
    }
    let at = setup.start;
    if !setup.terrain.get(at).is_some_and(Terrain::can_hold_item) || setup.items[at].is_some() {
        return Err(BoardError::BadStart { at });
    }
    check_items(setup)?;
    check_keys(setup)?;
    check_portals(setup)
}

fn check_items(setup: &Setup) -> Result<(), BoardError> {
    let cells = setup.items.iter();
    let lying = cells.filter_map(|(at, item)| Some((at, item?)));
    for (before, (at, item)) in lying.enumerate() {
        let terrain = setup.terrain[at];
        if !terrain.can_hold_item() {
            return Err(BoardError::ItemCannotLie { at, item, terrain });
        }
        if before == MAX_ITEMS {
            return Err(BoardError::TooManyItems { at });
        }
    }
    Ok(())
}

fn check_keys(setup: &Setup) -> Result<(), BoardError> {
    let mut has_key = false;
    for letter in Letter::ALL {
        let keys = setup.items.cells_with(Some(Item::Key(letter)));
        let holes = setup.terrain.cells_with(Terrain::Hole(letter));
        match (&keys[..], &holes[..]) {
            ([], []) => {}
            ([_], [_]) => has_key = true,
            (&[_, at, ..], _) => return Err(BoardError::SecondKey { at, letter }),
            (_, &[_, at, ..]) => return Err(BoardError::SecondHole { at, letter }),
            (&[at], []) => return Err(BoardError::KeyWithoutHole { at, letter }),
            ([], &[at]) => return Err(BoardError::HoleWithoutKey { at, letter }),
        }
    }
    has_key.then_some(()).ok_or(BoardError::NoKey)
}

fn check_portals(setup: &Setup) -> Result<(), BoardError> {
    Channel::ALL.into_iter().try_for_each(|channel| {
        match setup.terrain.cells_with(Terrain::Portal(channel))[..] {
            [] | [_, _] => Ok(()),
            [at] => Err(BoardError::LonePortal { at, channel }),
            [_, _, at, ..] => Err(BoardError::ThirdPortal { at, channel }),
        }
    })
}
