//! The words of the help.

use teratrias_puzzle::{Item, Terrain, Tool};

use super::{Phrase, words};

super::phrases! {
    GOAL: "Carry every key to the hole of its shape, in as few moves as you can. You have one hand. Time does not matter, and undo is free.", "열쇠를 모두 같은 모양의 구멍까지 옮기세요. 적게 움직일수록 좋습니다. 손은 하나뿐이고, 시간제한은 없으며, 무르기는 공짜입니다.";
    LEGEND: "What you have met", "지금까지 만난 것";
    KEY: "Key", "열쇠";
    KEYBOARD: "Keyboard", "키보드";
    TOUCH: "Touch", "터치";
    SCORING: "Scoring", "점수";
    SCORE_RULE: "Each stage starts with a budget of points, and each move spends one. Your best result in every stage adds to the total. Finish all 18 at zero or above.", "스테이지마다 예산만큼의 점수로 시작해 한 번 움직일 때마다 1점씩 줄어듭니다. 스테이지별 최고 기록의 합이 총점입니다. 18개를 마쳤을 때 0점 이상이면 성공입니다.";
    GOLD_RULE: "At par: the fewest moves possible.", "가능한 최소 이동으로 클리어.";
    SILVER_RULE: "A score of zero or more.", "0점 이상으로 클리어.";
    BRONZE_RULE: "Any other clear.", "예산을 넘겨서 클리어.";
    NATURAL: "Get, Put, or Unlock with a key on its hole", "줍기, 놓기, 구멍에 열쇠 꽂기";
    USE: "Use. A tool that needs a direction takes aim first", "사용. 방향이 필요한 도구는 먼저 조준";
    USE_AT_ONCE: "Use an aimed tool at once", "조준 없이 그 방향으로 바로 사용";
    THROW: "Throw, then choose a direction", "던지기. 이어서 방향 선택";
    THROW_RULE: "Where a stage allows it, and for one move. The item flies over pits until a wall, a closed gate or another item stops it.", "허용된 스테이지에서만, 이동 1회가 듭니다. 물건은 구덩이를 넘어 벽이나 닫힌 차단문, 다른 물건에 막힐 때까지 날아갑니다.";
    ESCAPE: "Stop aiming, or open the menu", "조준 취소, 메뉴";
}

/// Each gesture, and what it does.
pub const GESTURES: [(Phrase, Phrase); 9] = [
    (
        words!("Swipe", "밀기"),
        words!("Move one step", "한 번 이동"),
    ),
    (
        words!("Tap or click a cell", "칸 누르기"),
        words!(
            "Walk there over plain floor. On a small board, tap twice",
            "맨바닥만 밟아 그 칸까지 걷기. 칸이 작으면 두 번 누르기"
        ),
    ),
    (
        words!("Hold a cell", "칸 길게 누르기"),
        words!(
            "Ask what is there. With a mouse, point at it",
            "그 칸에 있는 것의 설명 보기. 마우스는 올려 두기"
        ),
    ),
    (
        words!("Two fingers", "두 손가락"),
        words!(
            "Pinch to zoom a large board, and drag to look around",
            "벌려서 큰 판을 확대하고, 끌어서 둘러보기"
        ),
    ),
    (words!("Main button", "기본 버튼"), NATURAL),
    (words!("Use button", "사용 버튼"), USE),
    (
        words!("While aiming", "조준 중"),
        words!("Swipe, or tap a mark", "밀거나 표시된 칸 누르기"),
    ),
    (
        words!("Tap the bulb", "전구 누르기"),
        super::advice::HINT_KEYS,
    ),
    (
        words!("Tap the hand", "손 누르기"),
        words!(
            "Put down, even on a key’s hole",
            "내려놓기. 구멍 위에서도 가능"
        ),
    ),
];

pub fn terrain(terrain: Terrain) -> Phrase {
    match terrain {
        Terrain::Space => words!(
            "Each step is one move.",
            "한 칸 걸을 때마다 이동 1회입니다."
        ),
        Terrain::Wall => words!(
            "Blocks the way. Bumping into it costs nothing.",
            "지나갈 수 없습니다. 부딪혀도 이동으로 치지 않습니다."
        ),
        Terrain::Hole(_) => words!(
            "Takes the key of its shape, then becomes plain floor.",
            "같은 모양의 열쇠를 꽂으면 맨바닥이 됩니다."
        ),
        Terrain::Ice => words!(
            "You slide until the ice ends or something stops you. The whole slide is one move.",
            "얼음이 끝나거나 막힐 때까지 미끄러집니다. 아무리 멀리 가도 이동 1회입니다."
        ),
        Terrain::Glue => words!(
            "Stops you dead. Arriving costs one extra move.",
            "밟으면 그 자리에 멈추고, 이동이 1회 더 듭니다."
        ),
        Terrain::Pit => words!(
            "Blocks you, but not a hook or a thrown item.",
            "걸어서는 못 지나갑니다. 갈고리와 던진 물건은 넘어갑니다."
        ),
        Terrain::Crack => words!(
            "Falls into a pit as you leave, with whatever lies on it.",
            "발을 떼면 구덩이가 됩니다. 위에 놓인 물건도 함께 떨어집니다."
        ),
        Terrain::Belt(_) => words!(
            "Carries you on the way it points, for free.",
            "화살표 방향으로 실어 나릅니다. 이동은 더 들지 않습니다."
        ),
        Terrain::Portal(_) => words!(
            "Puts you on the portal with as many dots.",
            "점의 개수가 같은 포털로 보내 줍니다."
        ),
        Terrain::Plate => words!(
            "Opens every gate while an item lies on it. You are too light.",
            "물건을 올려 두는 동안 차단문이 모두 열립니다. 사람은 너무 가볍습니다."
        ),
        Terrain::Gate => words!(
            "A wall while closed, and floor while open. If it closes on you, just step out.",
            "닫히면 벽, 열리면 바닥입니다. 서 있을 때 닫혀도 걸어 나오면 됩니다."
        ),
    }
}

pub fn item(item: Item) -> Phrase {
    match item {
        Item::Key(_) => words!(
            "Stand on it and press “Get”. On the hole of its shape, press “Unlock”. Neither costs a move.",
            "그 칸에서 ‘줍기’, 같은 모양의 구멍 위에서 ‘꽂기’를 누릅니다. 둘 다 이동이 들지 않습니다."
        ),
        Item::Tool(Tool::Jump) => words!(
            "Hops over one wall, pit or gate, onto plain floor. Costs one move, and works once.",
            "벽, 구덩이, 차단문 한 칸을 넘어 맨바닥에 착지합니다. 이동 1회, 일회용."
        ),
        Item::Tool(Tool::Boost) => words!(
            "Runs five cells in a line. Costs one move, and works once.",
            "직선으로 다섯 칸을 달립니다. 이동 1회, 일회용."
        ),
        Item::Tool(Tool::Bomb) => words!(
            "Clears the 3 × 3 around you, keys and holes included. Costs no move, and works once.",
            "주변 3 × 3을 맨바닥으로 만듭니다. 열쇠와 구멍도 부서집니다. 이동 없음, 일회용."
        ),
        Item::Tool(Tool::Hook) => words!(
            "Pulls the nearest item in a line into your hand. Costs no move, and works once.",
            "직선상에서 가장 가까운 물건을 손으로 끌어옵니다. 이동 없음, 일회용."
        ),
        Item::Tool(Tool::Frost) => words!(
            "Turns floor, glue, pits and cracks in the 3 × 3 around you to ice. Costs no move, and works once.",
            "주변 3 × 3의 바닥, 끈끈이, 구덩이, 금 간 바닥을 얼립니다. 이동 없음, 일회용."
        ),
    }
}
