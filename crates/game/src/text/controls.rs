//! The words of walking, zooming, the direction pad and the gamepad.

use super::{Phrase, advice, guide, ui, words};
use crate::play::walk::NoWalk;

super::phrases! {
    WALK_PROMPT: "Tap again to walk there.", "한 번 더 누르면 걸어갑니다.";
    BOARD_KEYS: "Arrows move, Space gets and puts. B describes the board, and C reads it cell by cell.", "방향키로 이동하고 스페이스로 줍거나 놓습니다. B는 전체 설명, C는 한 칸씩 읽기입니다.";
    WHOLE_BOARD: "Whole board", "전체 보기";
    PAD: "Direction pad", "방향 패드";
    LAYOUT: "Layout", "버튼 배치";
    RIGHT_HANDED: "Right-handed", "오른손잡이";
    LEFT_HANDED: "Left-handed", "왼손잡이";
    GAMEPAD: "Gamepad", "게임패드";
}

pub fn no_walk(why: NoWalk) -> Phrase {
    match why {
        NoWalk::AlreadyThere => words!("You are already there.", "이미 그 칸에 있습니다."),
        NoWalk::Blocked => words!("You cannot stand there.", "설 수 없는 칸입니다."),
        NoWalk::NotPlain => words!(
            "That is not plain floor. Swipe or press a direction to step on it.",
            "맨바닥이 아닙니다. 밀거나 방향을 눌러 들어가세요."
        ),
        NoWalk::OnCrack => words!(
            "This floor will fall. Swipe or press a direction to leave it.",
            "발을 떼면 무너지는 바닥입니다. 밀거나 방향을 눌러 움직이세요."
        ),
        NoWalk::CutOff => words!(
            "No plain floor leads there, and a tap walks on nothing else.",
            "맨바닥만 밟아서는 갈 수 없습니다."
        ),
    }
}

/// The buttons of a gamepad, by the names that most bear, and what each does.
pub const GAMEPAD_BUTTONS: [(&str, Phrase); 10] = [
    (
        "←↑↓→",
        words!(
            "Move, with the cross or the left stick. In a menu, choose",
            "십자 버튼이나 왼쪽 스틱으로 이동. 메뉴에서는 항목 선택"
        ),
    ),
    (
        "A",
        words!(
            "Get, Put or Unlock. In a menu, press",
            "줍기, 놓기, 열쇠 꽂기. 메뉴에서는 확인"
        ),
    ),
    (
        "B Start",
        words!(
            "Stop aiming, open the menu, or go back",
            "조준 취소, 메뉴, 뒤로"
        ),
    ),
    ("X", guide::USE),
    ("Y", guide::THROW),
    ("LB RB", words!("Undo, redo", "무르기, 재실행")),
    (
        "LT RT",
        words!(
            "Choose any button on the screen",
            "화면의 버튼을 차례로 선택"
        ),
    ),
    ("Select", advice::HINT_KEYS),
    ("L3", ui::PUT),
    ("R3", ui::RESTART),
];

/// The keys of a stage, by their names on a US keyboard, and what each does.
pub const KEYS: [(&str, Phrase); 16] = [
    (
        "←↑↓→ WASD",
        words!(
            "Move. These four letters go by their place on the keyboard",
            "이동. 글자 키 네 개는 자판에서의 위치 기준"
        ),
    ),
    ("Space", super::guide::NATURAL),
    ("Q", super::ui::PUT),
    ("E Enter", super::guide::USE),
    ("Shift+←↑↓→", super::guide::USE_AT_ONCE),
    ("T", super::guide::THROW),
    ("Z Backspace", super::ui::UNDO),
    ("Y", super::ui::REDO),
    ("R", super::ui::RESTART),
    ("H", super::advice::HINT_KEYS),
    ("N", super::modes::SKIP),
    ("C", super::reading::LOOK_KEYS),
    ("B", super::reading::DESCRIBE_KEYS),
    (
        "+ -",
        words!("Zoom a large board in or out", "큰 판 확대, 축소"),
    ),
    ("?", super::ui::HELP),
    ("Esc", super::guide::ESCAPE),
];
