//! What a maker draws with.

use teratrias_puzzle::{Cell, Channel, Item, Letter, Terrain};

use crate::editor::Drawing;

/// What a stroke leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// This terrain. A hole moves here from wherever it was.
    Terrain(Terrain),
    /// This item. A key moves here from wherever it was.
    Item(Item),
    /// The start, which moves here.
    Start,
    /// Takes away an item or the start; where there is neither, leaves floor.
    Eraser,
    /// The key that a hole is waiting for, or else the first that is not in use.
    NextKey,
    /// The hole that a key is waiting for, or else the first that is not in use.
    NextHole,
    /// The twin of a lone portal, or else the first portal that is not in use.
    NextPortal,
    /// Belts that run the way of the stroke. A stroke of one cell turns a belt clockwise.
    Conveyor,
}

impl Brush {
    /// The brush for a sign of the level format, typed on `cell`.
    ///
    /// `B` and `F` are each a hole and a tool. They mean the hole where its key is waiting for it,
    /// and when typed on the tool.
    pub fn from_sign(sign: char, drawing: &Drawing, cell: Cell) -> Option<Self> {
        match (Terrain::from_sign(sign), Item::from_sign(sign)) {
            (Some(hole @ Terrain::Hole(letter)), Some(tool)) => {
                let is_hole = drawing.presence(letter) == (true, false)
                    || drawing.items.get(cell) == Some(Some(tool));
                Some(if is_hole {
                    Self::Terrain(hole)
                } else {
                    Self::Item(tool)
                })
            }
            (Some(terrain), _) => Some(Self::Terrain(terrain)),
            (None, Some(item)) => Some(Self::Item(item)),
            (None, None) => (sign == '@').then_some(Self::Start),
        }
    }

    /// The brush of this kind that chooses its own letter, digit or direction. Others are their own.
    pub fn family(self) -> Self {
        match self {
            Self::Item(Item::Key(_)) => Self::NextKey,
            Self::Terrain(Terrain::Hole(_)) => Self::NextHole,
            Self::Terrain(Terrain::Portal(_)) => Self::NextPortal,
            Self::Terrain(Terrain::Belt(_)) => Self::Conveyor,
            _ => self,
        }
    }

    /// The brushes of this family that have a letter, digit or direction of their own.
    pub fn variants(self) -> Vec<Self> {
        let all = Terrain::all()
            .map(Self::Terrain)
            .chain(Item::all().map(Self::Item));
        all.filter(|&other| other != self && other.family() == self)
            .collect()
    }

    /// The same brush with its letter or digit chosen, unless all are in use.
    pub fn next_on(self, drawing: &Drawing) -> Option<Self> {
        let letter = |waiting| {
            let first = |wanted| {
                Letter::ALL
                    .into_iter()
                    .find(|&it| drawing.presence(it) == wanted)
            };
            first(waiting).or_else(|| first((false, false)))
        };
        let portal = |count| {
            let mut portals = Channel::ALL.map(Terrain::Portal).into_iter();
            portals.find(|&portal| drawing.cells_of(portal).len() == count)
        };
        Some(match self {
            Self::NextKey => Self::Item(Item::Key(letter((false, true))?)),
            Self::NextHole => Self::Terrain(Terrain::Hole(letter((true, false))?)),
            Self::NextPortal => Self::Terrain(portal(1).or_else(|| portal(0))?),
            _ => self,
        })
    }

    /// Whether a stroke carries one thing to its last cell, and does not cover all that it crosses.
    pub fn is_piece(self) -> bool {
        matches!(
            self.family(),
            Self::Item(_) | Self::Start | Self::NextKey | Self::NextHole | Self::NextPortal
        )
    }
}

impl Drawing {
    /// Whether a letter has its key, and whether it has its hole.
    fn presence(&self, letter: Letter) -> (bool, bool) {
        (
            !self.cells_holding(Item::Key(letter)).is_empty(),
            !self.cells_of(Terrain::Hole(letter)).is_empty(),
        )
    }
}
