//! What the rules need to see.

use crate::{Cell, Item, Size, Terrain};

/// A read-only view of a position.
///
/// [`State`](crate::State) is one. The solver's packed positions are another, so that both play by
/// the same code. The rules only ask about cells on the board.
pub trait Scene {
    /// The extent of the board.
    fn size(&self) -> Size;

    /// The terrain of a cell.
    fn terrain(&self, cell: Cell) -> Terrain;

    /// The item that lies on a cell.
    fn item(&self, cell: Cell) -> Option<Item>;

    /// Where the player stands.
    fn player(&self) -> Cell;

    /// The item in the hand.
    fn held(&self) -> Option<Item>;

    /// Whether the stage grants throwing.
    fn can_throw(&self) -> bool;

    /// Whether an item lies on a plate.
    fn gates_open(&self) -> bool {
        self.size()
            .cells()
            .any(|cell| self.terrain(cell) == Terrain::Plate && self.item(cell).is_some())
    }

    /// The other end of the portal on `cell`, while there is one.
    fn twin(&self, cell: Cell) -> Option<Cell> {
        let portal @ Terrain::Portal(_) = self.terrain(cell) else {
            return None;
        };
        self.size()
            .cells()
            .find(|&other| other != cell && self.terrain(other) == portal)
    }

    /// Whether a cell stops a hook or a thrown item.
    #[inline]
    fn is_solid(&self, cell: Cell) -> bool {
        match self.terrain(cell) {
            Terrain::Gate => !self.gates_open(),
            terrain => terrain.blocks_items(),
        }
    }

    /// Whether a cell keeps the player out.
    #[inline]
    fn is_blocked(&self, cell: Cell) -> bool {
        match self.terrain(cell) {
            Terrain::Gate => !self.gates_open(),
            terrain => terrain.blocks_player(),
        }
    }
}
