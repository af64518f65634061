//! An outcome in words, for a screen reader.

use teratrias_puzzle::{Event, Item, Language, Scene, State, Status, Terrain};

use super::things::place;
use super::{Phrase, controls, things, ui, words};
use crate::play::Outcome;

super::phrases! {
    TELEPORTED: "Through the portal.", "포털을 통과했습니다.";
    GATES_OPEN: "The gates open.", "차단문이 열렸습니다.";
    GATES_CLOSE: "The gates close.", "차단문이 닫혔습니다.";
    STUCK: "Stuck: one extra move.", "끈끈이에 붙어 이동이 1회 늘었습니다.";
    TOOK: "{0} in hand.", "{0} 획득.";
    LAID: "{0} put down. {1}.", "{0} 내려놓음. {1}.";
    KEY_TURNED: "Key turned. Keys left: {0}.", "열쇠를 꽂았습니다. 남은 열쇠 {0}개.";
    TOOL_USED: "{0} used.", "{0} 사용.";
    FLOOR_FELL: "The floor fell behind you.", "지나온 바닥이 무너졌습니다.";
    DESTROYED: "{0} destroyed.", "{0} 파괴됨.";
}

/// Why an outcome changed nothing, if that needs saying.
pub fn complaint(outcome: &Outcome) -> Option<Phrase> {
    match outcome {
        Outcome::Refused { refusal, .. } => Some(things::refusal(*refusal)),
        Outcome::NoWalk(why) => Some(controls::no_walk(*why)),
        Outcome::NothingToUndo => Some(ui::NOTHING_TO_UNDO),
        Outcome::NothingToRedo => Some(ui::NOTHING_TO_REDO),
        _ => None,
    }
}

/// What happened, and where that leaves the player in `state`.
pub fn outcome(outcome: &Outcome, state: &State, language: Language) -> String {
    let say = |phrase: Phrase| phrase.get(language).to_owned();
    let mut sentences: Vec<_> = match outcome {
        Outcome::Acted { events, .. } => (events.iter())
            .filter_map(|&event| happening(event, state, language))
            .collect(),
        Outcome::Walked { events, .. } => {
            vec![words!("Steps walked: {0}.", "{0}칸 걸었습니다.").fill(language, &[&events.len()])]
        }
        Outcome::WalkPreviewed { to } => {
            return format!("{}. {}", place(*to, language), say(controls::WALK_PROMPT));
        }
        Outcome::Undone { .. } => vec![say(words!("Undone.", "물렀습니다."))],
        Outcome::Restarted => vec![say(words!("Back at the start.", "처음으로 돌아왔습니다."))],
        Outcome::AimDropped => return say(words!("No longer aiming.", "조준을 취소했습니다.")),
        Outcome::AimTaken => return say(ui::AIM_PROMPT),
        _ => return complaint(outcome).map(say).unwrap_or_default(),
    };
    sentences.dedup();
    match (state.status(), outcome) {
        (Status::Won, _) => sentences.push(say(words!("Stage cleared.", "스테이지 클리어."))),
        (_, Outcome::Acted { from, .. }) if *from == state.player() => {}
        _ => sentences.push(whereabouts(state, language)),
    }
    sentences.push(words!("Moves: {0}.", "이동 {0}회.").fill(language, &[&state.moves()]));
    sentences.join(" ")
}

fn happening(event: Event, state: &State, language: Language) -> Option<String> {
    let name = |item| things::item(item, language);
    Some(match event {
        Event::Teleported { .. } => TELEPORTED.fill(language, &[]),
        Event::GatesMoved { are_open: true } => GATES_OPEN.fill(language, &[]),
        Event::GatesMoved { are_open: false } => GATES_CLOSE.fill(language, &[]),
        Event::Stuck => STUCK.fill(language, &[]),
        Event::Took { item, .. } => TOOK.fill(language, &[&name(item)]),
        Event::Laid { item, on } => LAID.fill(language, &[&name(item), &place(on, language)]),
        Event::KeyTurned { .. } => KEY_TURNED.fill(language, &[&state.keys_left().len()]),
        Event::ToolUsed { tool, .. } => TOOL_USED.fill(language, &[&name(Item::Tool(tool))]),
        Event::TerrainChanged {
            to: Terrain::Pit, ..
        } => FLOOR_FELL.fill(language, &[]),
        Event::ItemDestroyed { item, .. } => DESTROYED.fill(language, &[&name(item)]),
        // The place is said once, at the end. A ruin raises an alert of its own.
        Event::Stepped { .. }
        | Event::Hopped { .. }
        | Event::Conveyed
        | Event::Threw
        | Event::TerrainChanged { .. }
        | Event::Ruined { .. } => return None,
    })
}

fn whereabouts(state: &State, language: Language) -> String {
    let here = state.player();
    let mut parts = vec![
        place(here, language),
        things::terrain(state.terrain(here), language),
    ];
    parts.extend(state.item(here).map(|item| things::item(item, language)));
    parts.join(", ") + "."
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Direction, Level};

    use super::*;
    use crate::input::Intent;
    use crate::play::Game;

    #[test]
    fn a_stage_can_be_followed_by_ear() {
        let level: Level = r#"{"terrain": [".%A"], "items": ["@a."]}"#.parse().unwrap();
        let mut game = Game::new(&level.board);
        let right = Intent::Go(Direction::Right);
        let heard = [
            Intent::Natural,
            right,
            Intent::Natural,
            right,
            Intent::Natural,
        ]
        .map(|intent| {
            outcome(
                &game.handle(intent).unwrap(),
                game.state(),
                Language::English,
            )
        });
        assert_eq!(
            heard,
            [
                "There is nothing here to get.",
                "Stuck: one extra move. Row 1, column 2, Glue, Circle key. Moves: 2.",
                "Circle key in hand. Moves: 2.",
                "Row 1, column 3, Circle hole. Moves: 3.",
                "Key turned. Keys left: 0. Stage cleared. Moves: 3.",
            ]
        );
    }
}
