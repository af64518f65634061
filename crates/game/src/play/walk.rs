//! The way to a tapped cell.
//!
//! A walk changes nothing but the player's place, at one move a cell. So it never finds a slide, a
//! ride or a shortcut for the player, and never spends anything that they did not mean to.

use teratrias_puzzle::{Action, Cell, Direction, Grid, Scene, State, Terrain};

/// Why there is no walk to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWalk {
    AlreadyThere,
    /// Nobody can stand on the cell.
    Blocked,
    /// Stepping on the cell does something.
    NotPlain,
    /// Any step from here breaks the floor.
    OnCrack,
    CutOff,
}

/// Whether the cell does nothing to one who crosses it. The player is too light for a plate.
fn is_plain(state: &State, cell: Cell) -> bool {
    match state.terrain(cell) {
        Terrain::Space | Terrain::Hole(_) | Terrain::Plate => true,
        Terrain::Gate => state.gates_open(),
        Terrain::Wall
        | Terrain::Pit
        | Terrain::Ice
        | Terrain::Glue
        | Terrain::Crack
        | Terrain::Belt(_)
        | Terrain::Portal(_) => false,
    }
}

/// The fewest moves over plain floor to `goal`. Only arriving sets a terrain off, so the walk may
/// start on ice, glue, a belt or a portal.
pub fn route(state: &State, goal: Cell) -> Result<Vec<Action>, NoWalk> {
    let (size, start) = (state.size(), state.player());
    match () {
        () if goal == start => return Err(NoWalk::AlreadyThere),
        () if state.is_blocked(goal) => return Err(NoWalk::Blocked),
        () if !is_plain(state, goal) => return Err(NoWalk::NotPlain),
        () if state.terrain(start) == Terrain::Crack => return Err(NoWalk::OnCrack),
        () => {}
    }

    // Breadth first. Each cell reached holds the step that led to it.
    let mut arrivals = Grid::filled(size, None);
    let (mut reached, mut looked_at) = (vec![start], 0);
    while let Some(&from) = reached.get(looked_at) {
        looked_at += 1;
        for way in Direction::ALL {
            let is_new = |&cell: &Cell| cell != start && arrivals[cell].is_none();
            if let Some(cell) = size.next(from, way).filter(is_new)
                && is_plain(state, cell)
            {
                arrivals[cell] = Some((from, way));
                reached.push(cell);
            }
        }
    }

    let (mut route, mut here) = (Vec::new(), goal);
    while here != start {
        let (from, way) = arrivals[here].ok_or(NoWalk::CutOff)?;
        route.push(Action::Move(way));
        here = from;
    }
    route.reverse();
    Ok(route)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use teratrias_puzzle::{Event, Level, Run, arbitrary};

    use super::*;

    /// The walk to column `x` of the first row, after `run`.
    fn walk(terrain: [&str; 2], items: &str, run: &str, x: u8) -> Result<String, NoWalk> {
        let file = format!(r#"{{"terrain": {terrain:?}, "items": ["{items}", "....."]}}"#);
        let board = file.parse::<Level>().unwrap().board;
        let state = board.replay(&run.parse::<Run>().unwrap()).state;
        route(&state, Cell::new(x, 0)).map(|route| Run::from_iter(route).to_string())
    }

    #[test]
    fn a_walk_crosses_items_holes_plates_and_open_gates() {
        assert_eq!(walk([".A=+.", "#####"], "@.a..", "", 4), Ok("rrrr".into()));
        assert_eq!(
            walk([".A=+.", "#####"], "@a...", "", 4),
            Err(NoWalk::CutOff)
        );
    }

    #[test]
    fn a_walk_goes_round_whatever_would_act_on_the_player() {
        for row in ["..~.A", "..%.A", "..:.A", "..>.A"] {
            assert_eq!(
                walk([row, "....."], "a@...", "", 3),
                Ok("drru".into()),
                "{row}"
            );
            assert_eq!(
                walk([row, "#####"], "a@...", "", 3),
                Err(NoWalk::CutOff),
                "{row}"
            );
            assert_eq!(
                walk([row, "....."], "a@...", "", 2),
                Err(NoWalk::NotPlain),
                "{row}"
            );
        }
        assert_eq!(
            walk([".1#1A", "#####"], "@...a", "", 4),
            Err(NoWalk::CutOff)
        );
    }

    #[test]
    fn a_walk_starts_on_anything_but_a_crack() {
        for row in ["~...A", "%...A", "<...A", "1..A1"] {
            assert_eq!(
                walk([row, "#####"], "@a...", "", 2),
                Ok("rr".into()),
                "{row}"
            );
        }
        assert_eq!(
            walk([".:..A", "#####"], "@.a..", "r", 3),
            Err(NoWalk::OnCrack)
        );
    }

    #[test]
    fn a_cell_that_is_no_goal_says_why() {
        let to = |x| walk([".#_+A", "....="], "@...a", "", x).unwrap_err();
        assert_eq!(to(0), NoWalk::AlreadyThere);
        assert_eq!([1, 2, 3, 9].map(to), [NoWalk::Blocked; 4]);
    }

    /// The fewest moves to each cell, asking only the rules which moves are a bare step.
    fn distances(start: &State) -> BTreeMap<Cell, usize> {
        let mut found = BTreeMap::from([(start.player(), 0)]);
        let mut front = vec![start.clone()];
        for distance in 1..=start.size().area() {
            for (state, way) in std::mem::take(&mut front)
                .iter()
                .flat_map(|state| Direction::ALL.map(|way| (state.clone(), way)))
            {
                let mut next = state;
                if let Ok([Event::Stepped { to, .. }]) = next.apply(Action::Move(way)).as_deref()
                    && !matches!(
                        next.terrain(*to),
                        Terrain::Ice | Terrain::Crack | Terrain::Portal(_)
                    )
                    && !found.contains_key(to)
                {
                    found.insert(*to, distance);
                    front.push(next);
                }
            }
        }
        found.remove(&start.player());
        found
    }

    proptest! {
        #![proptest_config(arbitrary::config(200))]

        #[test]
        fn a_walk_is_the_shortest_run_of_bare_steps_and_changes_only_the_place(
            board in arbitrary::board(3..=7, 1..=2, 0..=5),
            run in arbitrary::run(30),
        ) {
            let start = board.replay(&run).state;
            prop_assume!(!start.keys_left().is_empty());
            let distances = distances(&start);
            for goal in start.size().cells() {
                let route = route(&start, goal).ok();
                prop_assert_eq!(route.as_ref().map(Vec::len), distances.get(&goal).copied());
                let Some(route) = route else { continue };
                let mut end = start.clone();
                for &action in &route {
                    prop_assert_eq!(end.apply(action).map(|events| events.len()), Ok(1));
                }
                prop_assert_eq!(end.player(), goal);
                prop_assert_eq!(end.moves(), start.moves() + route.len() as u32);
                prop_assert_eq!(end.terrain_layer(), start.terrain_layer());
                prop_assert_eq!(end.item_layer(), start.item_layer());
            }
        }
    }
}
