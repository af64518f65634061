//! A player who has only the accessibility tree and its live regions.

use serde_json::json;
use teratrias_puzzle::Direction::{Down, Left, Right, Up};
use teratrias_puzzle::{Action, Direction, Language, Level, Run};
use teratrias_solver::{Options, Work, solve};
use teratrias_tests::{Device, Key, Tab};

/// The words that a player would know, each with its sign in a level file.
struct Vocabulary {
    terrain: [(&'static str, char); 5],
    items: [(&'static str, char); 2],
}

const ENGLISH: Vocabulary = Vocabulary {
    terrain: [
        ("Floor", '.'),
        ("Wall", '#'),
        ("Ice", '~'),
        ("Glue", '%'),
        ("Circle hole", 'A'),
    ],
    items: [("Circle key", 'a'), ("You are here", '@')],
};

const KOREAN: Vocabulary = Vocabulary {
    terrain: [
        ("바닥", '.'),
        ("벽", '#'),
        ("얼음", '~'),
        ("끈끈이", '%'),
        ("동그라미 구멍", 'A'),
    ],
    items: [("동그라미 열쇠", 'a'), ("현재 위치", '@')],
};

fn numbers(words: &str) -> Vec<usize> {
    let runs = words.split(|sign: char| !sign.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

/// Takes an open cursor over every cell, and solves the board that was heard.
fn work_out(tab: &Tab, vocabulary: &Vocabulary, go: impl Fn(Direction)) -> Run {
    let [columns, rows] = numbers(&tab.accessible("application", "").name)[..] else {
        panic!("the board's name has its size");
    };
    let (mut terrain, mut items) = (
        vec![vec!['?'; columns]; rows],
        vec![vec!['.'; columns]; rows],
    );
    // Says whether the cursor found a cell, and not the edge.
    let mut step = |way| {
        tab.hear(|| go(way));
        // The explanation that follows has names and numbers too.
        let heard = tab.text("[data-reading]");
        let [row, column] = numbers(&heard)[..] else {
            return false;
        };
        for (layer, words) in [
            (&mut terrain, &vocabulary.terrain[..]),
            (&mut items, &vocabulary.items[..]),
        ] {
            if let Some(&(_, sign)) = words.iter().find(|(word, _)| heard.contains(word)) {
                layer[row - 1][column - 1] = sign;
            }
        }
        true
    };
    while step(Up) {}
    while step(Left) {}
    for way in [Right, Left].into_iter().cycle().take(rows) {
        while step(way) {}
        step(Down);
    }
    let lines = |layer: Vec<Vec<char>>| Vec::from_iter(layer.into_iter().map(String::from_iter));
    let file = json!({"terrain": lines(terrain), "items": lines(items)});
    let level: Level = file.to_string().parse().expect("every cell was read");
    let answer = solve(level.board.start(), Options::default(), Work::MAX);
    answer.solution.expect("what was heard can be solved").run
}

#[test]
fn a_stage_is_read_and_cleared_by_ear_from_the_keyboard() {
    let tab = Device::desktop().open("#/stage/4");
    tab.accessible("button", "Read cell by cell");
    // Only in an application does a screen reader hand over arrows and letters.
    let board = tab.accessible("application", "Board");
    assert!(
        board.is_focused && board.description.contains("C reads it"),
        "{board:?}"
    );

    let summary = tab.hear(|| tab.press(Key::letter('b')));
    for fact in [
        "You: Row 2, column 2",
        "One down: Ice",
        "Circle key: Row 3, column 3",
        "Circle hole: Row 8, column 7",
    ] {
        assert!(summary.contains(fact), "{summary}");
    }
    tab.hear(|| tab.press(Key::letter('c')));
    let run = work_out(&tab, &ENGLISH, |way| tab.press(Key::arrow(way)));
    assert!(
        tab.hear(|| tab.press(Key::ESCAPE))
            .starts_with("Cursor off")
    );

    let key = |action| match action {
        Action::Move(way) => Key::arrow(way),
        _ => Key::SPACE,
    };
    let (&last, rest) = run.split_last().unwrap();
    for &action in rest {
        let heard = tab.hear(|| tab.press(key(action)));
        assert!(heard.contains("Moves: "), "{heard}");
    }
    tab.press(key(last));
    tab.accessible("heading", "Not one move wasted");
    assert!(tab.accessible("button", "Next").is_focused);
}

#[test]
fn a_stage_is_read_and_cleared_in_korean_with_neither_keys_nor_swipes() {
    let tab = Device::phone(360, 640)
        .speaking(Language::Korean)
        .open("#/stage/3");
    let go = |way| tab.invoke(["위쪽", "아래쪽", "왼쪽", "오른쪽"][way as usize]);
    let summary = tab.hear(|| tab.invoke("실험실 전체 설명"));
    assert!(summary.contains("동그라미 열쇠: 3행 6열"), "{summary}");
    tab.hear(|| tab.invoke("한 칸씩 읽기"));
    let run = work_out(&tab, &KOREAN, go);
    tab.hear(|| tab.invoke("한 칸씩 읽기"));

    for &action in &run[..run.len() - 1] {
        tab.hear(|| match action {
            Action::Move(way) => go(way),
            _ => tab.invoke("줍기"),
        });
    }
    assert!(
        tab.accessible("button", "왼쪽").is_focused,
        "the reader keeps its place"
    );
    tab.invoke("꽂기");
    tab.accessible("heading", "완벽한 경로");
}

#[test]
fn the_cursor_is_seen_skips_ahead_and_walks() {
    let tab = Device::desktop().open("#/stage/1");
    tab.accessible("button", "Read cell by cell");
    tab.hear(|| tab.press(Key::letter('c')));
    let heard = tab.hear(|| tab.press(Key::arrow(Right).shift()));
    let (place, explanation) = heard.split_once("Circle key: ").unwrap();
    assert_eq!(place, "Floor, Circle key. Row 2, column 5.");
    assert!(explanation.starts_with("Stand on it and press “Get”."));
    assert_eq!(tab.rects(".reading"), tab.rects(".item"));
    tab.screenshot("cursor");
    tab.expect_attribute("data-moves", 0);

    let heard = tab.hear(|| tab.press(Key::SPACE));
    // These are a newcomer's first moves, so the score is explained too.
    let score = teratrias_game::text::warm_up::SCORE.fill(
        teratrias_puzzle::Language::English,
        &[&teratrias_tests::Stage::number(1).target.budget],
    );
    assert_eq!(
        heard.replace(&score, ""),
        "Steps walked: 3. Row 2, column 5, Floor, Circle key. Moves: 3."
    );
    tab.expect_absent(".reading");
    tab.press(Key::arrow(Right));
    tab.expect_attribute("data-moves", 4);

    // Tab leaves the board, and the way back to it is seen.
    let outline = "getComputedStyle(document.querySelector('.board')).outlineStyle";
    assert_eq!(tab.evaluate::<String>(outline), "none");
    tab.press(Key::TAB);
    assert!(tab.accessible("button", "Undo").is_focused);
    tab.press(Key::TAB.shift());
    assert_eq!(tab.evaluate::<String>(outline), "solid");
}
