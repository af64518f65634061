//! Statistics of a solution, gathered by replaying it with no search.

use std::collections::VecDeque;

use teratrias_puzzle::{
    Action, Board, Cell, Direction, Event, Grid, Item, Run, Scene, Size, State, Terrain, Tool,
};
use teratrias_solver::design::Ground;

#[derive(Default)]
pub(crate) struct Route {
    /// The kinds of special terrain that it entered, crossed over or pressed.
    met: Vec<Ground>,
    pub tools_used: Vec<Tool>,
    pub puts: u32,
    pub throws: u32,
    /// Single steps that only repeat the one before.
    pub repeated_steps: u32,
    /// The most moves in a row with nothing picked up, put down or used.
    pub longest_leg: u32,
    /// Keys that reach their hole within two moves of being first picked up.
    pub trivial_keys: u32,
    /// Legs in which some move leads away from the leg's end. A leg is the moves between two actions on items.
    pub detours: u32,
    /// The open cells that it neither enters nor passes.
    pub idle_cells: u32,
}

impl Route {
    pub(crate) fn of(board: &Board, run: &Run) -> Self {
        let mut state = board.start().clone();
        let mut route = Self::default();
        let mut visited = Grid::from_fn(state.size(), |cell| cell == state.player());
        let (mut leg, mut last_step, mut is_fresh_key) = (0, None, false);
        let mut stops = vec![state.player()];
        for &action in run.iter() {
            let from = state.player();
            let events = state.apply(action).unwrap_or_default();
            let step = matches!(events[..], [Event::Stepped { .. }]).then_some(action);
            route.repeated_steps += u32::from(step.is_some() && step == last_step);
            last_step = step;
            for event in events {
                match event {
                    Event::Stepped { to, .. }
                    | Event::Hopped { to, .. }
                    | Event::Teleported { to } => visited[to] = true,
                    Event::ToolUsed { tool, .. } => route.tools_used.push(tool),
                    Event::Threw => route.throws += 1,
                    Event::Took { item, from } => {
                        let is_key = matches!(item, Item::Key(_));
                        is_fresh_key = is_key && board.start().item(from) == Some(item);
                    }
                    Event::KeyTurned { .. } => {
                        route.trivial_keys += u32::from(is_fresh_key && leg < 2)
                    }
                    _ => {}
                }
                route.met.extend(ground_met(board, from, event));
            }
            if let Action::Move(_) = action {
                leg += 1;
                route.longest_leg = route.longest_leg.max(leg);
            } else {
                leg = 0;
                route.detours += u32::from(is_detour(&stops, &state));
                stops.clear();
            }
            stops.push(state.player());
            route.puts += u32::from(action == Action::Put);
        }
        route.idle_cells = idle_cells(board, &visited);
        route
    }

    pub(crate) fn meets(&self, ground: Ground) -> bool {
        self.met.contains(&ground)
    }
}

fn idle_cells(board: &Board, visited: &Grid<bool>) -> u32 {
    let is_idle = |&(cell, terrain): &(Cell, Terrain)| {
        let is_passed = visited[cell] || neighbours(visited.size(), cell).any(|near| visited[near]);
        !is_passed && !matches!(terrain, Terrain::Wall | Terrain::Pit)
    };
    board.start().terrain_layer().iter().filter(is_idle).count() as u32
}

/// The special terrain that an event involves, in an action that began on `from`.
fn ground_met(board: &Board, from: Cell, event: Event) -> Option<Ground> {
    let ground = |cell| Ground::of(board.start().terrain(cell));
    match event {
        Event::Stepped { to, .. } | Event::Teleported { to } => {
            ground(to).filter(|&ground| ground != Ground::Plate)
        }
        Event::Hopped { to, .. } | Event::Took { from: to, .. } | Event::Laid { on: to, .. } => {
            let mut crossed = between(from, to).filter_map(ground);
            crossed.find(|&ground| ground == Ground::Pit)
        }
        Event::GatesMoved { .. } => Some(Ground::Plate),
        _ => None,
    }
}

/// The cells one step away.
pub(crate) fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    (Direction::ALL.into_iter()).filter_map(move |way| size.next(cell, way))
}

/// The cells from one end of a row or column to the other.
fn between(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    let (first, last) = (one.min(other), one.max(other));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
}

/// Whether a move between two of `stops` gets farther from the last, counting all but walls and pits as floor.
fn is_detour(stops: &[Cell], state: &State) -> bool {
    let size = state.size();
    let mut steps = Grid::filled(size, None);
    let mut waiting: VecDeque<_> = stops.last().map(|&end| (end, 0_u16)).into_iter().collect();
    while let Some((cell, so_far)) = waiting.pop_front() {
        if steps[cell].is_none() && !matches!(state.terrain(cell), Terrain::Wall | Terrain::Pit) {
            steps[cell] = Some(so_far);
            waiting.extend(neighbours(size, cell).map(|next| (next, so_far + 1)));
        }
    }
    let leads_away = |&[from, to]: &[Cell; 2]| steps[from].is_some() && steps[from] < steps[to];
    stops.array_windows().any(leads_away)
}
