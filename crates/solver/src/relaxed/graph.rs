//! The moves of a relaxed board.

use teratrias_puzzle::{BOOST_THRUST, Cell, Direction, Grid, Letter, Terrain};

use super::possible::PossibleTerrain;
use super::{Blasts, Edge, IncomingEdges, Vertex};
use crate::cost::{Cost, Work};
use crate::memory::Footprint;

pub(crate) struct Graph {
    possibilities: Grid<PossibleTerrain>,
    /// Meaningless for cells that may not be entered.
    vertices: Grid<Vertex>,
    cells: Vec<Cell>,
    /// The holes not yet filled.
    pub holes: Vec<(Letter, Vertex)>,
    /// Every Move.
    pub walks: IncomingEdges,
}

impl Graph {
    pub(crate) fn new(terrain: &Grid<Terrain>, blasts: &Blasts) -> Self {
        let possibilities = PossibleTerrain::of_each(terrain, blasts);
        let (mut cells, mut holes) = (Vec::new(), Vec::new());
        let vertices = Grid::from_fn(terrain.size(), |cell| {
            let vertex = Vertex(cells.len() as u16);
            cells.extend(possibilities[cell].may_be_entered().then_some(cell));
            if let Terrain::Hole(letter) = terrain[cell] {
                holes.push((letter, vertex));
            }
            vertex
        });
        let mut graph = Self {
            possibilities,
            vertices,
            cells,
            holes,
            walks: IncomingEdges::new(0, &[]),
        };
        graph.walks = IncomingEdges::new(graph.len(), &graph.travels(1));
        graph
    }

    /// The number of vertices.
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Roughly the work of listing one kind of move.
    pub(crate) fn work_to_build(&self) -> Work {
        self.len() as Work / 2
    }

    /// Roughly the work of finding the costs to one goal.
    pub(crate) fn work_to_propagate(&self) -> Work {
        1 + self.len() as Work / 16
    }

    /// The vertex of a cell that holds, or may come to hold, the player or an item.
    #[inline]
    pub(crate) fn vertex(&self, cell: Cell) -> Vertex {
        self.vertices[cell]
    }

    /// The vertex of any cell, unless the player can never stand there again.
    pub(crate) fn vertex_if_open(&self, cell: Cell) -> Option<Vertex> {
        self.possibilities[cell]
            .may_be_entered()
            .then(|| self.vertex(cell))
    }

    pub(crate) fn hole(&self, letter: Letter) -> Option<Vertex> {
        let &(_, vertex) = self.holes.iter().find(|hole| hole.0 == letter)?;
        Some(vertex)
    }

    /// Every use of a Boost.
    pub(crate) fn boosts(&self) -> Vec<Edge> {
        self.travels(BOOST_THRUST)
    }

    /// Every use of a Jump.
    pub(crate) fn jumps(&self) -> Vec<Edge> {
        let size = self.possibilities.size();
        let jump = |(from, direction)| {
            let over = size.next(from, direction)?;
            let to = size.next(over, direction)?;
            let may_jump =
                self.possibilities[over].may_block() && self.possibilities[to].may_be_landed_on();
            may_jump.then(|| self.edge(from, to, 1))
        };
        self.departures().filter_map(jump).collect()
    }

    /// The vertices that a hook or a throw from `vertex` may reach, which are also those that may reach it.
    pub(crate) fn in_line(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        let (size, from) = (self.possibilities.size(), self.cells[vertex.index()]);
        Direction::ALL
            .into_iter()
            .flat_map(move |way| {
                size.ray(from, way)
                    .take_while(|&cell| self.possibilities[cell].may_be_crossed())
            })
            .filter(|&cell| self.possibilities[cell].may_be_entered())
            .map(|cell| self.vertex(cell))
    }

    fn departures(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.cells
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|direction| (cell, direction)))
    }

    fn edge(&self, from: Cell, to: Cell, cost: Cost) -> Edge {
        let (from, to) = (self.vertex(from), self.vertex(to));
        Edge { from, to, cost }
    }

    fn travels(&self, thrust: u8) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(4 * self.len());
        let mut belts = Vec::new();
        for (from, direction) in self.departures() {
            let mut stop = |to, cost| edges.push(self.edge(from, to, cost));
            belts.clear();
            self.travel_straight(from, direction, thrust, &mut belts, &mut stop);
            let mut next = 0;
            while let Some(&(belt, direction)) = belts.get(next) {
                next += 1;
                if self.may_stop_after(belt, direction) {
                    stop(belt, 1);
                }
                self.travel_straight(belt, direction, 0, &mut belts, &mut stop);
            }
        }
        edges
    }

    /// Reports every cell where a straight travel may end, and lists the belts that may turn it.
    fn travel_straight(
        &self,
        from: Cell,
        direction: Direction,
        mut thrust: u8,
        belts: &mut Vec<(Cell, Direction)>,
        stop: &mut impl FnMut(Cell, Cost),
    ) {
        for cell in self.possibilities.size().ray(from, direction) {
            let possible = self.possibilities[cell];
            if !possible.may_be_entered() {
                return;
            }
            thrust = thrust.saturating_sub(1);
            let (mut is_floor, mut is_ice) = (possible.may_clear, possible.may_freeze);
            match possible.now {
                Terrain::Space
                | Terrain::Hole(_)
                | Terrain::Crack
                | Terrain::Plate
                | Terrain::Gate => {
                    is_floor = true;
                }
                Terrain::Wall | Terrain::Pit => {}
                Terrain::Ice => is_ice = true,
                Terrain::Glue => stop(cell, 2),
                Terrain::Belt(way) if !belts.contains(&(cell, way)) => belts.push((cell, way)),
                Terrain::Belt(_) => {}
                Terrain::Portal(_) => {
                    let twin = self.twin(cell);
                    is_floor |= twin.is_none_or(|twin| self.possibilities[twin].may_clear);
                    twin.into_iter().for_each(|twin| stop(twin, 1));
                }
            }
            let goes_on = is_ice || (is_floor && thrust > 0);
            if (is_floor && thrust == 0) || (goes_on && self.may_stop_after(cell, direction)) {
                stop(cell, 1);
            }
            if !goes_on {
                return;
            }
        }
    }

    fn may_stop_after(&self, cell: Cell, direction: Direction) -> bool {
        let next = self.possibilities.size().next(cell, direction);
        next.is_none_or(|next| self.possibilities[next].may_block())
    }

    fn twin(&self, portal: Cell) -> Option<Cell> {
        let sign = self.possibilities[portal].now;
        let is_twin = |&cell: &Cell| cell != portal && self.possibilities[cell].now == sign;
        self.cells.iter().copied().find(is_twin)
    }
}

impl Footprint for Graph {
    fn footprint(&self) -> usize {
        let per_cell = size_of::<PossibleTerrain>() + size_of::<Vertex>() + size_of::<Cell>();
        self.possibilities.size().area() * per_cell + self.walks.footprint()
    }
}
