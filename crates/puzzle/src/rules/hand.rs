//! The actions that leave the player in place.

use super::Scene;
use super::destroy::destroy;
use crate::{Cell, Direction, Event, Item, Letter, Moves, Refusal, Terrain};

#[inline]
pub(super) fn get(scene: &impl Scene, events: &mut Vec<Event>) -> Result<Moves, Refusal> {
    if scene.held().is_some() {
        return Err(Refusal::HandFull);
    }
    let from = scene.player();
    let item = scene.item(from).ok_or(Refusal::NothingHere)?;
    events.push(Event::Took { item, from });
    Ok(0)
}

#[inline]
pub(super) fn put(
    scene: &impl Scene,
    item: Item,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let on = scene.player();
    if scene.item(on).is_some() {
        return Err(Refusal::CellTaken);
    }
    if !scene.terrain(on).can_hold_item() {
        return Err(Refusal::CannotLieHere);
    }
    events.push(Event::Laid { item, on });
    Ok(0)
}

pub(super) fn turn_key(
    scene: &impl Scene,
    letter: Letter,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let (at, from, to) = (scene.player(), Terrain::Hole(letter), Terrain::Space);
    if scene.terrain(at) != from {
        return Err(Refusal::NotItsHole);
    }
    events.push(Event::KeyTurned { letter, at });
    events.push(Event::TerrainChanged { at, from, to });
    Ok(0)
}

pub(super) fn bomb(scene: &impl Scene, events: &mut Vec<Event>) -> Moves {
    for cell in scene.size().around(scene.player()) {
        destroy(scene, cell, Terrain::Space, events);
    }
    0
}

pub(super) fn frost(scene: &impl Scene, events: &mut Vec<Event>) -> Moves {
    for at in scene.size().around(scene.player()) {
        let (from, to) = (scene.terrain(at), Terrain::Ice);
        if from.freezes() {
            events.push(Event::TerrainChanged { at, from, to });
        }
    }
    0
}

pub(super) fn hook(
    scene: &impl Scene,
    direction: Direction,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let catch = line(scene, direction)
        .find_map(|from| scene.item(from).map(|item| Event::Took { item, from }))
        .ok_or(Refusal::NothingToHook)?;
    events.push(catch);
    Ok(0)
}

pub(super) fn throw(
    scene: &impl Scene,
    item: Item,
    direction: Direction,
    events: &mut Vec<Event>,
) -> Result<Moves, Refusal> {
    let on = line(scene, direction)
        .take_while(|&cell| scene.item(cell).is_none())
        .filter(|&cell| scene.terrain(cell).can_hold_item())
        .last()
        .ok_or(Refusal::NowhereToLand)?;
    events.extend([Event::Threw, Event::Laid { item, on }]);
    Ok(1)
}

/// The cells that a hook or a thrown item can cross, from the next one on.
fn line(scene: &impl Scene, direction: Direction) -> impl Iterator<Item = Cell> {
    scene
        .size()
        .ray(scene.player(), direction)
        .take_while(|&cell| !scene.is_solid(cell))
}
