//! The actions that move the player.

use super::Scene;
use super::destroy::destroy;
use crate::{Cell, Direction, Event, Moves, Refusal, Terrain};

/// The cells that a Boost covers on plain floor.
pub const BOOST_THRUST: u8 = 5;

#[inline]
pub(super) fn travel(
    scene: &impl Scene,
    mut direction: Direction,
    mut thrust: u8,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let mut here = scene.player();
    let mut next = open_cell(scene, here, direction, events).ok_or(Refusal::Blocked)?;
    loop {
        let terrain = scene.terrain(next);
        // A belt sets both direction and thrust, so a travel that meets one twice would never end.
        if matches!(terrain, Terrain::Belt(_)) && has_entered(next, events) {
            return Err(Refusal::EndlessRide);
        }
        events.push(Event::Stepped {
            to: next,
            direction,
        });
        leave(scene, here, events);
        here = next;
        thrust = thrust.saturating_sub(1);

        let goes_on = match terrain {
            Terrain::Glue => {
                events.push(Event::Stuck);
                return Ok(2);
            }
            Terrain::Portal(_) => match scene.twin(here) {
                Some(to) => {
                    events.push(Event::Teleported { to });
                    false
                }
                None => thrust > 0,
            },
            Terrain::Belt(way) => {
                events.push(Event::Conveyed);
                (direction, thrust) = (way, 0);
                true
            }
            Terrain::Ice => true,
            Terrain::Space
            | Terrain::Hole(_)
            | Terrain::Crack
            | Terrain::Plate
            | Terrain::Gate
            | Terrain::Wall
            | Terrain::Pit => thrust > 0,
        };
        if !goes_on {
            return Ok(1);
        }
        match open_cell(scene, here, direction, events) {
            Some(cell) => next = cell,
            None => return Ok(1),
        }
    }
}

pub(super) fn jump(
    scene: &impl Scene,
    direction: Direction,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let mut ahead = scene.size().ray(scene.player(), direction);
    if ahead.next().is_some_and(|cell| !scene.is_blocked(cell)) {
        return Err(Refusal::NothingToJump);
    }
    let to = ahead
        .next()
        .filter(|&cell| scene.terrain(cell).can_be_landed_on())
        .ok_or(Refusal::NoLanding)?;
    events.push(Event::Hopped { to, direction });
    leave(scene, scene.player(), events);
    Ok(1)
}

/// The next cell, unless it is blocked. `events` has the cracks that fell during this travel, which `scene`
/// lacks.
#[inline]
fn open_cell(
    scene: &impl Scene,
    from: Cell,
    direction: Direction,
    events: &[Event],
) -> Option<Cell> {
    let cell = scene.size().next(from, direction)?;
    let fallen = Event::TerrainChanged {
        at: cell,
        from: Terrain::Crack,
        to: Terrain::Pit,
    };
    let has_fallen = scene.terrain(cell) == Terrain::Crack && events.contains(&fallen);
    (!scene.is_blocked(cell) && !has_fallen).then_some(cell)
}

fn has_entered(cell: Cell, events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Stepped { to, .. } if *to == cell))
}

#[inline]
fn leave(scene: &impl Scene, cell: Cell, events: &mut Vec<Event>) {
    if scene.terrain(cell) == Terrain::Crack {
        destroy(scene, cell, Terrain::Pit, events);
    }
}
