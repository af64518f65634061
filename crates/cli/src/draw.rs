//! Boards as text.

use teratrias_puzzle::{Cell, Scene, State, Terrain};

/// Draws the terrain on the left, and on the right the player and the items, with the walls repeated.
pub fn board(state: &State) -> Vec<String> {
    let size = state.size();
    let piece = |cell| match state.item(cell) {
        _ if cell == state.player() => '@',
        Some(item) => item.sign(),
        None if state.terrain(cell) == Terrain::Wall => '#',
        None => '.',
    };
    let row = |y, sign: &dyn Fn(Cell) -> char| -> String {
        (0..size.width())
            .flat_map(|x| [' ', sign(Cell::new(x, y))])
            .collect()
    };
    let terrain = |cell| state.terrain(cell).sign();
    let line = |y| format!(" {}    {}", row(y, &terrain), row(y, &piece));
    (0..size.height()).map(line).collect()
}
