//! The names of what is on the board, and the reasons for refusals.

use teratrias_puzzle::{Cell, Direction, Item, Language, Letter, Medal, Refusal, Terrain, Tool};

use super::{Phrase, ui, words};

pub fn shape(letter: Letter) -> Phrase {
    match letter {
        Letter::A => words!("Circle", "동그라미"),
        Letter::B => words!("Triangle", "세모"),
        Letter::C => words!("Square", "네모"),
        Letter::D => words!("Heart", "하트"),
        Letter::E => words!("Star", "별"),
        Letter::F => words!("Cross", "십자"),
        Letter::G => words!("Diamond", "마름모"),
        Letter::H => words!("Dome", "반달"),
    }
}

pub fn direction(direction: Direction) -> Phrase {
    match direction {
        Direction::Up => words!("up", "위쪽"),
        Direction::Down => words!("down", "아래쪽"),
        Direction::Left => words!("left", "왼쪽"),
        Direction::Right => words!("right", "오른쪽"),
    }
}

pub fn place(cell: Cell, language: Language) -> String {
    words!("Row {0}, column {1}", "{0}행 {1}열").fill(language, &[&(cell.y + 1), &(cell.x + 1)])
}

pub fn medal(medal: Medal) -> Phrase {
    match medal {
        Medal::Gold => ui::GOLD,
        Medal::Silver => ui::SILVER,
        Medal::Bronze => ui::BRONZE,
    }
}

pub fn tool(tool: Tool) -> Phrase {
    match tool {
        Tool::Jump => words!("Jump", "점프"),
        Tool::Boost => words!("Boost", "부스트"),
        Tool::Bomb => words!("Bomb", "폭탄"),
        Tool::Hook => words!("Hook", "갈고리"),
        Tool::Frost => words!("Frost", "서리"),
    }
}

pub fn item(item: Item, language: Language) -> String {
    match item {
        Item::Key(letter) => {
            words!("{0} key", "{0} 열쇠").fill(language, &[&shape(letter).get(language)])
        }
        Item::Tool(which) => tool(which).get(language).to_owned(),
    }
}

/// `name` as the object of a verb. Korean marks that by a particle, which depends on the last syllable.
pub fn object(name: String, language: Language) -> String {
    const FINAL_CONSONANTS: u32 = 28;
    let syllable =
        (name.chars().next_back()).and_then(|last| u32::from(last).checked_sub('가'.into()));
    match (language, syllable) {
        (Language::Korean, Some(syllable)) if syllable % FINAL_CONSONANTS != 0 => name + "을",
        (Language::Korean, _) => name + "를",
        (Language::English, _) => name,
    }
}

/// The name of a terrain, whatever its letter, direction or channel.
pub fn terrain_kind(terrain: Terrain) -> Phrase {
    match terrain {
        Terrain::Space => words!("Floor", "바닥"),
        Terrain::Wall => words!("Wall", "벽"),
        Terrain::Hole(_) => words!("Hole", "구멍"),
        Terrain::Ice => words!("Ice", "얼음"),
        Terrain::Glue => words!("Glue", "끈끈이"),
        Terrain::Pit => words!("Pit", "구덩이"),
        Terrain::Crack => words!("Crack", "금 간 바닥"),
        Terrain::Belt(_) => words!("Belt", "벨트"),
        Terrain::Portal(_) => words!("Portal", "포털"),
        Terrain::Plate => words!("Plate", "발판"),
        Terrain::Gate => words!("Gate", "차단문"),
    }
}

pub fn terrain(terrain: Terrain, language: Language) -> String {
    match terrain {
        Terrain::Hole(letter) => {
            words!("{0} hole", "{0} 구멍").fill(language, &[&shape(letter).get(language)])
        }
        Terrain::Belt(way) => {
            words!("Belt going {0}", "{0} 벨트").fill(language, &[&direction(way).get(language)])
        }
        Terrain::Portal(channel) => {
            words!("Portal {0}", "{0}번 포털").fill(language, &[&channel.sign()])
        }
        _ => terrain_kind(terrain).get(language).to_owned(),
    }
}

/// What the Use button would do with the held item.
pub fn use_verb(held: Option<Item>) -> Phrase {
    match held {
        None => ui::USE,
        Some(Item::Key(_)) => words!("Unlock", "꽂기"),
        Some(Item::Tool(Tool::Bomb)) => words!("Blast", "폭파"),
        Some(Item::Tool(Tool::Frost)) => words!("Freeze", "얼리기"),
        Some(Item::Tool(aimed @ (Tool::Jump | Tool::Boost | Tool::Hook))) => tool(aimed),
    }
}

pub fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::AlreadyWon => words!("The stage is already cleared.", "이미 클리어했습니다."),
        Refusal::Blocked => words!("The way is blocked.", "길이 막혀 있습니다."),
        Refusal::EndlessRide => words!(
            "That ride would never end.",
            "그쪽으로 가면 끝없이 돌게 됩니다."
        ),
        Refusal::HandFull => words!("Your hand is full.", "이미 손에 든 것이 있습니다."),
        Refusal::NothingHere => words!(
            "There is nothing here to get.",
            "여기에는 주울 것이 없습니다."
        ),
        Refusal::HandEmpty => words!("Your hand is empty.", "손에 든 것이 없습니다."),
        Refusal::CellTaken => words!(
            "You cannot swap. Put yours on an empty cell first.",
            "맞바꿀 수는 없습니다. 든 물건을 먼저 빈 칸에 놓으세요."
        ),
        Refusal::CannotLieHere => words!(
            "Nothing can be put down here.",
            "여기에는 내려놓을 수 없습니다."
        ),
        Refusal::NotItsHole => words!(
            "Stand on the hole with this key’s shape.",
            "열쇠와 모양이 같은 구멍 위에서 꽂으세요."
        ),
        Refusal::NeedsDirection => words!(
            "This tool needs a direction.",
            "방향을 정해야 쓸 수 있는 도구입니다."
        ),
        Refusal::TakesNoDirection => words!(
            "This item cannot be aimed.",
            "방향을 정해서 쓰는 물건이 아닙니다."
        ),
        Refusal::NothingToJump => words!(
            "There is nothing to jump over that way.",
            "그쪽에는 뛰어넘을 것이 없습니다."
        ),
        Refusal::NoLanding => words!(
            "A jump must land on plain floor.",
            "점프는 맨바닥에만 착지할 수 있습니다."
        ),
        Refusal::NothingToHook => words!(
            "There is nothing to hook that way.",
            "그쪽에는 끌어올 물건이 없습니다."
        ),
        Refusal::CannotThrow => words!(
            "This stage does not allow throwing.",
            "이 스테이지에서는 던질 수 없습니다."
        ),
        Refusal::NowhereToLand => words!(
            "It would have nowhere to land.",
            "그쪽에는 떨어질 자리가 없습니다."
        ),
        Refusal::RunTooLong => words!(
            "This run is too long. Undo or restart.",
            "너무 오래 움직였습니다. 무르거나 처음부터 하세요."
        ),
    }
}
