//! The words of Ginkgo Defense.

use teratrias_arcade::ginkgo::{
    LARGEST_FILE, LARGEST_QUOTA, LONGEST_SIDE, LeafKind, Level, MapFault, Refusal, TowerKind,
};
use teratrias_game::text::{Phrase, words};

use crate::shell::{Desk, words as shared};

teratrias_game::phrases! {
    TITLE: "Ginkgo Defense", "은행잎 디펜스";
    LEVEL_N: "Level {0}", "레벨 {0}";
    STARS: "{0} of 3 stars", "별 3개 중 {0}개";
    LOAD: "Load a map", "맵 불러오기";
    OWN_MAP: "Your map", "내 맵";
    AIM: "Destroy the quota of leaves. Each that reaches the gate costs a life.", "목표 수만큼 잎을 없애세요. 잎이 문에 닿을 때마다 생명을 하나 잃습니다.";
    LIVES: "Lives", "생명";
    COINS: "Coins", "코인";
    LEAVES: "Leaves", "잎";
    WAVE: "Wave", "웨이브";
    FAST: "Double speed", "2배속";
    PROMPT: "Choose a tower, then a tile beside the path. Choose a tower on the map to upgrade or sell it.", "타워를 고른 뒤 길 옆의 칸을 고르세요. 세운 타워를 고르면 강화하거나 팔 수 있습니다.";
    STATS: "Tier {0}: damage {1}, range {2} × {2}", "{0}단계: 피해 {1}, 범위 {2} × {2}";
    NEXT_STATS: "At tier {0}: damage {1}, range {2} × {2}", "{0}단계가 되면: 피해 {1}, 범위 {2} × {2}";
    UPGRADE: "Upgrade", "강화";
    SELL: "Sell", "팔기";
    CALL_IN: "Next wave · {0} s", "다음 웨이브 · {0}초";
    NEXT_WAVE: "Next wave", "다음 웨이브";
    CURSOR: "Tile", "칸";
    PLACE: "Place", "놓기";
    WON: "The campus is swept", "캠퍼스를 지켰습니다";
    LOST: "Buried in leaves", "낙엽에 묻혔습니다";
    NEXT_LEVEL: "Next level", "다음 레벨";
}

pub const fn level(level: Level) -> Phrase {
    match level {
        Level::First => words!("The old courtyard", "옛 안뜰"),
        Level::Second => words!("The library at dusk", "해 질 녘 도서관"),
        Level::Third => words!("The night before exams", "시험 전날 밤"),
    }
}

/// Its name, and what it is for.
pub const fn guard(guard: TowerKind) -> [Phrase; 2] {
    match guard {
        TowerKind::Myeongnyun => [
            words!("Myeongnyun-i", "명륜이"),
            words!(
                "Quick and cheap. Best against golden leaves.",
                "싸고 빠릅니다. 노란 잎에 좋습니다."
            ),
        ],
        TowerKind::Yuljeon => [
            words!("Yuljeon-i", "율전이"),
            words!(
                "Slow and strong. Goes through armour.",
                "느리지만 강하고, 갑옷을 뚫습니다."
            ),
        ],
        TowerKind::Sweeper => [
            words!("Sweeper", "빗자루 반장"),
            words!(
                "Hits a whole flurry at once.",
                "몰려오는 잎을 한꺼번에 쓸어 냅니다."
            ),
        ],
        TowerKind::Coffee => [
            words!("Iced Coffee", "아이스 커피"),
            words!(
                "Chills leaves to half speed.",
                "잎을 얼려 속도를 절반으로 줄입니다."
            ),
        ],
    }
}

/// Its name, and its trick.
pub const fn foliage(foliage: LeafKind) -> [Phrase; 2] {
    match foliage {
        LeafKind::Plain => [
            words!("Golden leaf", "노란 잎"),
            words!("Has no trick.", "평범합니다."),
        ],
        LeafKind::Tough => [
            words!("Armoured leaf", "갑옷 잎"),
            words!(
                "Only Yuljeon-i does it full damage.",
                "율전이만 온전한 피해를 줍니다."
            ),
        ],
        LeafKind::Flurry => [
            words!("Flurry", "잎 떼"),
            words!("Frail, but comes in a cloud.", "약하지만 떼로 옵니다."),
        ],
        LeafKind::Gust => [
            words!("Gust", "돌풍 잎"),
            words!(
                "Fast, and hard to hurt until chilled.",
                "빠르고, 얼리기 전에는 피해를 조금만 받습니다."
            ),
        ],
        LeafKind::Nut => [
            words!("Ginkgo nut", "은행 열매"),
            words!("Slow, huge and smelly.", "느리고 크고 냄새납니다."),
        ],
    }
}

pub fn refusal(desk: &Desk, refusal: Refusal) -> String {
    let phrase = match refusal {
        Refusal::Short(coins) => {
            return desk.fill(
                words!("Not enough coins: {0} short.", "코인이 {0}개 모자랍니다."),
                &[&coins],
            );
        }
        Refusal::OnPath => words!(
            "A tower cannot stand on the path.",
            "길 위에는 세울 수 없습니다."
        ),
        Refusal::Taken => words!("A tower stands there already.", "이미 타워가 있습니다."),
        Refusal::AtItsBest => words!("It is fully upgraded.", "더 강화할 수 없습니다."),
        Refusal::OffMap | Refusal::NoTower | Refusal::NotNow | Refusal::Unknown => {
            words!("That cannot be done now.", "지금은 할 수 없습니다.")
        }
    };
    desk.say(phrase).into()
}

pub fn map_fault(desk: &Desk, fault: MapFault) -> String {
    let (phrase, [first, second]) = match fault {
        MapFault::FileTooLarge => (
            words!(
                "A map file has at most {0} KB.",
                "맵 파일은 {0} KB까지입니다."
            ),
            [LARGEST_FILE / 1024, 0],
        ),
        MapFault::NotText => (shared::NOT_TEXT, [0; 2]),
        MapFault::Quota => (
            words!(
                "The first line must be the quota alone, from 1 to {0}.",
                "첫 줄에는 1부터 {0}까지의 목표 수만 적어야 합니다."
            ),
            [LARGEST_QUOTA as usize, 0],
        ),
        MapFault::MapTooLarge => (
            words!("A map is at most {0} × {0}.", "맵은 {0} × {0}까지입니다."),
            [LONGEST_SIDE, 0],
        ),
        MapFault::Width { wanted, found } => (
            words!(
                "This row has {0} numbers, but the first has {1}.",
                "이 줄의 숫자는 {0}개인데 첫 줄은 {1}개입니다."
            ),
            [found, wanted],
        ),
        MapFault::Heights { path, towers } => (
            words!(
                "The path's grid has {0} rows and the towers' has {1}. Both are needed, in one size.",
                "길 격자는 {0}줄, 타워 격자는 {1}줄입니다. 같은 크기의 격자 두 개가 필요합니다."
            ),
            [path, towers],
        ),
        MapFault::NotGround => (
            words!(
                "Expected 1 for path or 0 for ground.",
                "길은 1, 땅은 0이어야 합니다."
            ),
            [0; 2],
        ),
        MapFault::NotATower => (
            words!(
                "Expected -1 for no tower, or a tower's number from 0 to 3.",
                "타워가 없으면 -1, 있으면 0부터 3까지의 번호여야 합니다."
            ),
            [0; 2],
        ),
        MapFault::NoEntrance => (
            words!(
                "The path has no end on the left edge.",
                "왼쪽 가장자리에 길의 끝이 없습니다."
            ),
            [0; 2],
        ),
        MapFault::Fork => (
            words!("The path forks here.", "여기서 길이 갈라집니다."),
            [0; 2],
        ),
        MapFault::Break => (
            words!("The path breaks off here.", "여기서 길이 끊깁니다."),
            [0; 2],
        ),
        MapFault::TowerOnPath => (
            words!(
                "This tower stands on the path.",
                "이 타워가 길 위에 있습니다."
            ),
            [0; 2],
        ),
    };
    desk.fill(phrase, &[&first, &second])
}
