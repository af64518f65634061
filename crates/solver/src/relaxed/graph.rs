//! The moves of a relaxed board.

use teratrias_puzzle::{BOOST_THRUST, Cell, Direction, Grid, Letter, Terrain};

use super::outlook::Prospect;
use super::{Blasts, Edge, Roads};
use crate::cost::{Cost, Work};
use crate::memory::Footprint;

/// A cell on which the player may ever stand, numbered without gaps so that tables stay short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u16).map(Self)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

pub(crate) struct Graph {
    prospects: Grid<Prospect>,
    /// Meaningless for cells that may not be entered.
    spots: Grid<Spot>,
    cells: Vec<Cell>,
    /// The holes not yet filled.
    pub holes: Vec<(Letter, Spot)>,
    /// Every Move.
    pub walks: Roads,
}

impl Graph {
    pub(crate) fn new(terrain: &Grid<Terrain>, blasts: &Blasts) -> Self {
        let prospects = Prospect::of_each(terrain, blasts);
        let (mut cells, mut holes) = (Vec::new(), Vec::new());
        let spots = Grid::from_fn(terrain.size(), |cell| {
            let spot = Spot(cells.len() as u16);
            cells.extend(prospects[cell].may_be_entered().then_some(cell));
            if let Terrain::Hole(letter) = terrain[cell] {
                holes.push((letter, spot));
            }
            spot
        });
        let mut graph = Self {
            prospects,
            spots,
            cells,
            holes,
            walks: Roads::new(0, &[]),
        };
        graph.walks = Roads::new(graph.len(), &graph.travels(1));
        graph
    }

    /// The number of spots.
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// About what it takes to list one kind of move.
    pub(crate) fn work_to_build(&self) -> Work {
        self.len() as Work / 2
    }

    /// About what it takes to find the costs to one goal.
    pub(crate) fn work_to_spread(&self) -> Work {
        1 + self.len() as Work / 16
    }

    /// The spot of a cell that holds, or may come to hold, the player or an item.
    #[inline]
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.spots[cell]
    }

    /// The spot of any cell, unless the player can never stand there again.
    pub(crate) fn spot_if_open(&self, cell: Cell) -> Option<Spot> {
        self.prospects[cell]
            .may_be_entered()
            .then(|| self.spot(cell))
    }

    pub(crate) fn hole(&self, letter: Letter) -> Option<Spot> {
        self.holes
            .iter()
            .find(|hole| hole.0 == letter)
            .map(|hole| hole.1)
    }

    /// Every use of a Boost.
    pub(crate) fn boosts(&self) -> Vec<Edge> {
        self.travels(BOOST_THRUST)
    }

    /// Every use of a Jump.
    pub(crate) fn jumps(&self) -> Vec<Edge> {
        let size = self.prospects.size();
        let jump = |(from, direction)| {
            let over = size
                .next(from, direction)
                .filter(|&over| self.prospects[over].may_block())?;
            let to = size
                .next(over, direction)
                .filter(|&to| self.prospects[to].may_be_space())?;
            Some(self.edge(from, to, 1))
        };
        self.departures().filter_map(jump).collect()
    }

    /// The spots that a hook or a throw from `spot` may reach, which are also those that may reach it.
    pub(crate) fn in_line(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let (size, from) = (self.prospects.size(), self.cells[spot.index()]);
        Direction::ALL
            .into_iter()
            .flat_map(move |way| {
                size.ray(from, way)
                    .take_while(|&cell| self.prospects[cell].may_be_crossed())
            })
            .filter(|&cell| self.prospects[cell].may_be_entered())
            .map(|cell| self.spot(cell))
    }

    fn departures(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.cells
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|direction| (cell, direction)))
    }

    fn edge(&self, from: Cell, to: Cell, cost: Cost) -> Edge {
        Edge {
            from: self.spot(from),
            to: self.spot(to),
            cost,
        }
    }

    fn travels(&self, thrust: u8) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(4 * self.len());
        let mut belts = Vec::new();
        for (from, direction) in self.departures() {
            let mut stop = |to, cost| edges.push(self.edge(from, to, cost));
            belts.clear();
            self.ride(from, direction, thrust, &mut belts, &mut stop);
            let mut next = 0;
            while let Some(&(belt, direction)) = belts.get(next) {
                next += 1;
                if self.may_stop_after(belt, direction) {
                    stop(belt, 1);
                }
                self.ride(belt, direction, 0, &mut belts, &mut stop);
            }
        }
        edges
    }

    /// Reports every way in which a straight ride may end, and notes the belts that may turn it.
    fn ride(
        &self,
        from: Cell,
        direction: Direction,
        mut thrust: u8,
        belts: &mut Vec<(Cell, Direction)>,
        stop: &mut impl FnMut(Cell, Cost),
    ) {
        for cell in self.prospects.size().ray(from, direction) {
            let prospect = self.prospects[cell];
            if !prospect.may_be_entered() {
                return;
            }
            thrust = thrust.saturating_sub(1);
            let (mut is_floor, mut is_ice) = (prospect.may_clear, prospect.may_freeze);
            match prospect.now {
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
                    is_floor |= twin.is_none_or(|twin| self.prospects[twin].may_clear);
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
        self.prospects
            .size()
            .next(cell, direction)
            .is_none_or(|next| self.prospects[next].may_block())
    }

    fn twin(&self, portal: Cell) -> Option<Cell> {
        let sign = self.prospects[portal].now;
        self.cells
            .iter()
            .copied()
            .find(|&cell| cell != portal && self.prospects[cell].now == sign)
    }
}

impl Footprint for Graph {
    fn footprint(&self) -> usize {
        let per_cell = size_of::<Prospect>() + size_of::<Spot>() + size_of::<Cell>();
        self.prospects.size().area() * per_cell + self.walks.footprint()
    }
}
