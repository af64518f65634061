//! The words of the warm-ups, of the notes on a stage, and of the invitation after a clear.

use teratrias_puzzle::{Channel, Direction, Item, Language, Terrain};

use super::{Phrase, guide, things, ui, words};
use crate::elements::Element;

super::phrases! {
    WARM_UP: "Warm-up", "몸풀기";
    ACCEPT: "Warm up", "몸풀기";
    DECLINE: "No warm-up, thanks", "몸풀기 없이 시작";
    FIRST_TIME: "First time? Learn to play in a few moves.", "처음이신가요? 몇 걸음이면 배울 수 있습니다.";
    NEW_TO_YOU: "New to you: {0}.", "처음 보는 것: {0}";
    AND_MORE: "{0} and {1} more", "{0} 외 {1}가지";
    TRY_IT: "Try it", "해 보기";
    PROGRESS: "Warm-up {0} of {1}", "몸풀기 {0}/{1}";
    SKIP_ONE: "Skip", "건너뛰기";
    SKIP_ALL: "Skip all", "모두 건너뛰기";
    TO_THE_STAGE: "Back to the stage", "스테이지로 돌아가기";
    LIMIT: "Here you have only {0} moves.", "이 방은 {0}걸음 안에 끝내야 합니다.";
    DEAD_END: "That is a dead end. No harm done: try again.", "더 갈 길이 없네요. 괜찮습니다, 다시 해 보죠.";
    TOO_FAR: "That takes too many moves. No harm done: try again.", "그러면 걸음이 모자랍니다. 괜찮습니다, 다시 해 보죠.";
    DONE: "That’s it.", "바로 그겁니다.";
    READY: "You are ready. Now the real room.", "준비 끝. 이제 진짜 방입니다.";

    SWIPE: "Swipe {0}.", "화면을 {0}으로 미세요.";
    PRESS_ARROW: "Press the {0} arrow.", "{0} 방향키를 누르세요.";
    PUSH: "Push {0}.", "스틱을 {0}으로 미세요.";
    TO_AIM: "To aim: {0}", "방향 정하기: {0}";
    TAP: "Tap “{0}”.", "‘{0}’ 버튼을 누르세요.";
    PRESS_KEY: "Press {0} for “{1}”.", "{0} 키(‘{1}’)를 누르세요.";
    PRESS_BUTTON: "Press {0} for “{1}”.", "{0} 버튼(‘{1}’)을 누르세요.";

    HOW_TO_USE: "Stand on it and press “Get”, then “{0}”.", "그 칸에서 ‘줍기’를 누른 뒤 ‘{0}’ 버튼으로 씁니다.";
    SCORE: "Each move costs a point. Finish within {0} moves for silver, or in as few as Par for gold.", "한 걸음에 1점씩 줄어듭니다. {0}걸음 안에 끝내면 은메달, 최소 이동이면 금메달입니다.";

    MORE_ROOMS: "More rooms", "다른 방도 있습니다";
    CAMPAIGN_WAITS: "More? Try the 18 main puzzles.", "더 하고 싶다면 본편 18개 방으로!";
    TODAYS_DAILY: "Today’s daily", "오늘의 방";
}

/// The offer names this many elements, and counts the rest.
const MOST_NAMED: usize = 3;

/// The tile that stands for an element, if it is a terrain.
pub fn tile(element: Element) -> Option<Terrain> {
    Some(match element {
        Element::Ice => Terrain::Ice,
        Element::Glue => Terrain::Glue,
        Element::Pit => Terrain::Pit,
        Element::Crack => Terrain::Crack,
        Element::Belt => Terrain::Belt(Direction::Right),
        Element::Portal => Terrain::Portal(Channel::One),
        Element::Gate => Terrain::Gate,
        Element::Basics | Element::Tool(_) | Element::Throwing => return None,
    })
}

pub fn name(element: Element) -> Phrase {
    match element {
        Element::Tool(tool) => things::tool(tool),
        Element::Throwing => ui::THROW,
        _ => tile(element).map_or(words!("The basics", "기본기"), things::terrain_kind),
    }
}

/// What an element's room shows.
pub fn rule(element: Element) -> Phrase {
    match element {
        Element::Tool(tool) => guide::item(Item::Tool(tool)),
        Element::Pit => words!(
            "A pit stops you as a wall does, even in a slide. Nobody falls in.",
            "구덩이는 벽처럼 길을 막고, 미끄러질 때도 세워 줍니다. 빠지지는 않습니다."
        ),
        Element::Gate => words!(
            "Any item on the grey plate opens every gate. A closing gate never hurts you.",
            "회색 발판에 물건을 두면 차단문이 모두 열립니다. 문이 닫혀도 다치지 않습니다."
        ),
        Element::Throwing => words!(
            "For one move, what you hold flies over pits until something stops it.",
            "이동 1회로 물건을 던집니다. 구덩이를 넘어 막힐 때까지 날아갑니다."
        ),
        _ => tile(element).map_or(
            words!(
                "Carry the key to the hole of its shape. You can hold one thing at a time.",
                "열쇠를 같은 모양의 구멍까지 옮기세요. 한 번에 하나만 들 수 있습니다."
            ),
            guide::terrain,
        ),
    }
}

/// Such as "Ice, Belt, Jump and 2 more".
pub fn list(elements: &[Element], language: Language) -> String {
    let named = elements.iter().take(MOST_NAMED);
    let named = Vec::from_iter(named.map(|&it| name(it).get(language))).join(", ");
    match elements.len().saturating_sub(MOST_NAMED) {
        0 => named,
        rest => AND_MORE.fill(language, &[&named, &rest]),
    }
}

pub fn offer(elements: &[Element], language: Language) -> String {
    match elements.contains(&Element::Basics) {
        true => FIRST_TIME.fill(language, &[]),
        false => NEW_TO_YOU.fill(language, &[&list(elements, language)]),
    }
}
