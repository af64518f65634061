//! The board in words, for a player who cannot see it.

use teratrias_puzzle::{Cell, Direction, Language, Scene, State, Terrain};

use super::things::place;
use super::{things, ui, words};
use crate::picture::course;
use crate::play::Aim;

super::phrases! {
    READER: "Board reader", "실험실 읽기";
    DESCRIBE: "Describe the board", "실험실 전체 설명";
    LOOK: "Read cell by cell", "한 칸씩 읽기";
    WALK: "Walk to the cursor", "커서까지 걸어가기";
    CURSOR_PROMPT: "Directions move the cursor. Space walks there, and Esc ends.", "방향키로 커서를 옮깁니다. 스페이스는 걸어가기, Esc는 끝내기입니다.";
    CURSOR_ON: "Cursor on. Directions now move the cursor.", "커서를 켰습니다. 이제 방향을 누르면 커서가 움직입니다.";
    CURSOR_OFF: "Cursor off. Directions move you.", "커서를 껐습니다. 방향을 누르면 직접 움직입니다.";
    EDGE: "Edge of the board", "실험실 끝";
    DESCRIBE_KEYS: "For a screen reader: say where everything is", "화면 낭독기용: 모든 것의 위치 듣기";
    LOOK_KEYS: "Read the board with a cursor, which explains each cell. Shift skips ahead, and Space walks there", "커서로 한 칸씩 읽고 설명 보기. Shift로 건너뛰고 스페이스로 걸어가기";
}

fn ground(state: &State, cell: Cell, language: Language) -> String {
    match state.terrain(cell) {
        Terrain::Gate if state.gates_open() => {
            words!("Open gate", "열린 차단문").fill(language, &[])
        }
        Terrain::Gate => words!("Closed gate", "닫힌 차단문").fill(language, &[]),
        terrain => things::terrain(terrain, language),
    }
}

fn contents(state: &State, cell: Cell, language: Language) -> String {
    let mut parts = vec![ground(state, cell, language)];
    parts.extend(state.item(cell).map(|item| things::item(item, language)));
    parts.join(", ")
}

/// What is on a cell, then where it is: a listener in a hurry moves on after the first word.
pub fn cell(state: &State, cell: Cell, language: Language) -> String {
    let line = if cell == state.player() {
        words!("{0}. {1}. You are here.", "{0}. {1}. 현재 위치입니다.")
    } else {
        words!("{0}. {1}.", "{0}. {1}.")
    };
    line.fill(
        language,
        &[&contents(state, cell, language), &place(cell, language)],
    )
}

/// The player, what lies each way or where each aim would end, and everything worth going to.
pub fn summary(state: &State, aim: Option<Aim>, language: Language) -> String {
    let (size, here) = (state.size(), state.player());
    let (position, underfoot) = (place(here, language), contents(state, here, language));
    let mut facts = vec![
        ui::BOARD.fill(language, &[&size.width(), &size.height()]),
        words!("You: {0}, {1}", "현재 위치: {0}, {1}").fill(language, &[&position, &underfoot]),
        match state.held().map(|item| things::item(item, language)) {
            Some(item) => words!("Hand: {0}", "손: {0}").fill(language, &[&item]),
            None => ui::HAND_EMPTY.fill(language, &[]),
        },
    ];
    let located = |(name, cell)| format!("{name}: {}", place(cell, language));
    for way in Direction::ALL {
        let name = things::direction(way).get(language);
        if let Some(aim) = aim {
            let target = course(state, aim.action(way)).pop();
            let name = ui::AIM_TOWARD.fill(language, &[&name]);
            facts.extend(target.map(|cell| located((name, cell))));
        } else {
            let next = match size.next(here, way) {
                Some(cell) => contents(state, cell, language),
                None => EDGE.fill(language, &[]),
            };
            facts.push(words!("One {0}: {1}", "{0}: {1}").fill(language, &[&name, &next]));
        }
    }
    let items = state.item_layer().iter();
    let items = items.filter_map(|(cell, item)| Some((things::item(item?, language), cell)));
    let landmarks = size.cells().filter(|&cell| {
        matches!(
            state.terrain(cell),
            Terrain::Hole(_) | Terrain::Portal(_) | Terrain::Plate | Terrain::Gate
        )
    });
    let landmarks = landmarks.map(|cell| (ground(state, cell, language), cell));
    facts.extend(items.chain(landmarks).map(located));
    facts.join(". ") + "."
}

/// The first cell that way that is unlike `from`, or else the last.
pub fn next_change(state: &State, from: Cell, way: Direction) -> Option<Cell> {
    let differs = |&cell: &Cell| {
        let is_empty = state.item(cell).is_none() && state.player() != cell;
        !is_empty || state.terrain(cell) != state.terrain(from)
    };
    let ray = || state.size().ray(from, way);
    ray().find(differs).or_else(|| ray().last())
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Level, Run};

    use super::*;

    fn after(run: &str) -> State {
        let level: Level = r#"{"terrain": ["..#.A", "~=+.."], "items": ["@J.a.", "....."]}"#
            .parse()
            .unwrap();
        level.board.replay(&run.parse::<Run>().unwrap()).state
    }

    #[test]
    fn the_summary_places_the_player_the_items_and_the_landmarks() {
        assert_eq!(
            summary(&after(""), None, Language::English),
            "Board, 5 columns by 2 rows. You: Row 1, column 1, Floor. Hand: empty. \
             One up: Edge of the board. One down: Ice. One left: Edge of the board. One right: Floor, Jump. \
             Jump: Row 1, column 2. Circle key: Row 1, column 4. Circle hole: Row 1, column 5. \
             Plate: Row 2, column 2. Closed gate: Row 2, column 3."
        );
    }

    #[test]
    fn while_aiming_it_says_where_each_direction_ends() {
        let heard = summary(&after("rg"), Some(Aim::Tool), Language::English);
        assert!(
            heard.contains("Hand: Jump. Aim right: Row 1, column 4. Circle key"),
            "{heard}"
        );
    }

    #[test]
    fn a_gate_is_read_as_it_stands() {
        let gate = |run| cell(&after(run), Cell::new(2, 1), Language::Korean);
        assert_eq!(gate(""), "닫힌 차단문. 2행 3열.");
        assert_eq!(gate("rgdpr"), "열린 차단문. 2행 3열. 현재 위치입니다.");
    }
}
