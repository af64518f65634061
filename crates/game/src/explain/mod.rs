//! Explaining a cell in place: what there is to say, and whether a tap says it or walks.

mod placement;

use teratrias_puzzle::{Cell, Item, Language, Scene, State, Terrain};

pub use self::placement::{Rectangle, place_note};
use crate::elements::Element;
use crate::play::walk;
use crate::text::{guide, things, warm_up};

/// A finger or a mouse that rests on a cell for this many milliseconds asks what it is.
pub const REST_MILLIS: u64 = 520;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Item(Item),
    Terrain(Terrain),
}

impl Thing {
    /// What there is to explain on a cell. Plain floor explains itself, so there the player's own
    /// cell stands for what they hold.
    pub fn all_on(state: &State, cell: Cell) -> Vec<Self> {
        let terrain = Some(state.terrain(cell)).filter(|&it| it != Terrain::Space);
        let held = (state.held()).filter(|_| cell == state.player() && terrain.is_none());
        let item = state.item(cell).or(held).map(Self::Item);
        item.into_iter().chain(terrain.map(Self::Terrain)).collect()
    }

    pub fn element(self) -> Option<Element> {
        match self {
            Self::Item(item) => Some(Element::of_item(item)),
            Self::Terrain(terrain) => Element::of_terrain(terrain),
        }
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Item(item) => things::item(item, language),
            Self::Terrain(terrain) => things::terrain(terrain, language),
        }
    }

    pub fn rule(self, language: Language) -> String {
        match self {
            Self::Terrain(terrain) => guide::terrain(terrain).fill(language, &[]),
            Self::Item(key @ Item::Key(_)) => guide::item(key).fill(language, &[]),
            Self::Item(tool) => {
                let button = things::use_verb(Some(tool)).get(language);
                let how = warm_up::HOW_TO_USE.fill(language, &[&button]);
                format!("{} {how}", guide::item(tool).get(language))
            }
        }
    }
}

/// What a tap on a cell is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Walk,
    /// There is no walk to the cell.
    Explain,
    /// The player may only be curious, so the walk is shown and waits for a second tap.
    ExplainFirst,
    /// The player may only mean to put a note away, so the walk waits likewise.
    Dismiss,
}

impl Tap {
    /// `planned` is where a walk is being shown to, and `new` is what the player has not been told of.
    pub fn on(
        cell: Cell,
        state: &State,
        planned: Option<Cell>,
        new: &[Element],
        is_note_open: bool,
    ) -> Self {
        // Whoever taps a key or a hole wants to go there.
        let is_new = |element| element != Element::Basics && new.contains(&element);
        let things = Thing::all_on(state, cell).into_iter();
        match () {
            () if walk::route(state, cell).is_err() => Self::Explain,
            () if planned == Some(cell) => Self::Walk,
            () if things.filter_map(Thing::element).any(is_new) => Self::ExplainFirst,
            () if is_note_open => Self::Dismiss,
            () => Self::Walk,
        }
    }
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Letter, Level, Run, Tool};

    use super::*;

    fn after(run: &str) -> State {
        let level: Level = r#"{"terrain": ["....=~A"], "items": ["@Xa..J."]}"#.parse().unwrap();
        level.board.replay(&run.parse::<Run>().unwrap()).state
    }

    #[test]
    fn a_tap_walks_only_where_the_player_can_have_meant_to() {
        let (state, at) = (after(""), |x| Cell::new(x, 0));
        let tap = |x, planned, new, is_open| Tap::on(at(x), &state, planned, new, is_open);
        assert_eq!(
            [0, 1, 2, 3, 4, 5].map(|x| tap(x, None, &Element::ALL, false)),
            [
                Tap::Explain,
                Tap::ExplainFirst,
                Tap::Walk,
                Tap::Walk,
                Tap::ExplainFirst,
                Tap::Explain
            ]
        );
        assert_eq!(tap(1, Some(at(1)), &Element::ALL, true), Tap::Walk);
        assert_eq!(tap(1, None, &[Element::Gate], false), Tap::Walk);
        assert_eq!(tap(3, Some(at(1)), &[], true), Tap::Dismiss);
    }

    #[test]
    fn a_cell_explains_its_item_and_its_terrain_and_the_player_what_they_hold() {
        let on = |run, x| Thing::all_on(&after(run), Cell::new(x, 0));
        let jump = Thing::Item(Item::Tool(Tool::Jump));
        assert_eq!(on("", 5), [jump, Thing::Terrain(Terrain::Ice)]);
        assert_eq!([on("", 0), on("rrgr", 2)], [[]; 2]);
        assert_eq!(on("rrgr", 3), [Thing::Item(Item::Key(Letter::A))]);
        let bomb = on("", 1)[0].rule(Language::English);
        assert!(bomb.ends_with("“Get”, then “Blast”."), "{bomb}");
    }
}
