//! The words of the editor.

use crate::editor::{Brush, Drawing, Problem};
use teratrias_puzzle::{Cell, Channel, Direction, Item, Language, Letter, MAX_ITEMS, Terrain};

use super::things::place;
use super::{Phrase, things, words};

super::phrases! {
    BRUSH: "Brush:", "선택한 도구:";
    BRUSHES: "Brushes", "그리기 도구";
    DETAILS: "Title, notes and size", "제목, 메모, 크기";
    REPORT: "Inspection", "검사 결과";
    UNDO: "Undo", "실행 취소";
    REDO: "Redo", "다시 실행";
    UNDONE: "Undone.", "실행을 취소했습니다.";
    REDONE: "Redone.", "다시 실행했습니다.";
    TEST: "Test", "테스트";
    ZOOM_IN: "Zoom in", "확대";
    ZOOM_OUT: "Zoom out", "축소";
    PAN: "Pan {0}", "{0} 보기";
    DUPLICATE: "Make a copy", "사본 만들기";
    HOW_TO_DRAW: "How to draw", "그리는 방법";
    KEYS_IN_BRIEF: "Arrows move the cursor, Space draws and Delete erases. Question mark lists every key.", "방향키로 커서를 옮기고 Space로 그리고 Delete로 지웁니다. 물음표를 누르면 모든 키가 나옵니다.";

    TITLE: "Title", "제목";
    ENGLISH_TITLE: "English title", "영어 제목";
    KOREAN_TITLE: "Korean title", "한국어 제목";
    COLUMNS: "Columns", "가로";
    ROWS: "Rows", "세로";
    NARROWER: "Remove a column", "가로 줄이기";
    WIDER: "Add a column", "가로 늘리기";
    SHORTER: "Remove a row", "세로 줄이기";
    TALLER: "Add a row", "세로 늘리기";
    AT_TOP_LEFT: "Resize at the left and top", "왼쪽과 위쪽에서 크기 조절";
    SIDE_LIMIT: "A side is a whole number of cells, from 1 to {0}.", "한 변은 1칸부터 {0}칸까지, 정수로 적어 주세요.";
    BUDGET_LIMIT: "A budget is a whole number of up to {0} digits.", "예산은 {0}자리 이하의 정수로 적어 주세요.";
    BUDGET: "Budget", "예산";
    NO_BUDGET: "None", "없음";
    SUGGEST: "Use {0}", "추천 {0}";
    ALLOW_THROWING: "Allow throwing", "던지기 허용";

    SEARCHING: "Solving…", "푸는 중…";
    PROVED: "Solvable, par {0}", "풀 수 있음, 최소 {0}";
    BEST_KNOWN: "Best known {0}", "현재 최단 {0}";
    UNSOLVABLE: "Unsolvable", "풀 수 없음";
    UNDECIDED: "Undecided", "판정 불가";
    FAILED: "Solver did not run", "풀이 실행 실패";
    PROBLEMS: "Problems: {0}", "문제 {0}개";
    REMARKS: "Remarks: {0}", "참고 사항 {0}개";
    PROVED_NOTE: "It is proved that no route is shorter.", "이보다 짧은 경로는 없다는 것이 증명되었습니다.";
    BEST_KNOWN_NOTE: "This route wins, but a shorter one has not been ruled out.", "이 경로로 풀 수 있지만, 더 짧은 경로가 있을지도 모릅니다.";
    UNSOLVABLE_NOTE: "It is proved that no route brings every key to its hole.", "열쇠를 모두 꽂는 경로가 없다는 것이 증명되었습니다.";
    UNDECIDED_NOTE: "The solver found no route in time, and could not rule one out.", "시간 안에 경로를 찾지 못했습니다. 풀 수 없다고 증명된 것은 아닙니다.";
    FAILED_NOTE: "The solver did not load, or stopped working. Check the connection, and try again.", "풀이 프로그램을 불러오지 못했거나 도중에 멈췄습니다. 연결을 확인하고 다시 시도해 주세요.";
    SHOW_ROUTE: "Show the route", "경로 보기";
    IDLE_TOOL: "{0}: par is the same without this {1}.", "{0}: 이 {1} 없이도 최소 이동은 같습니다.";
    IDLE_GROUND: "{0}: plain floor would give the same par.", "{0}: 맨바닥으로 바꿔도 최소 이동은 같습니다.";
    IDLE_THROWING: "Par is the same without throwing.", "던지지 않아도 최소 이동은 같습니다.";
    NEEDS_IDEA: "Needs “{0}”.", "‘{0}’ 발상이 필요합니다.";
    NO_IDEAS: "It needs none of the named ideas.", "이름 붙은 발상은 필요하지 않습니다.";
    IDEAS_UNDECIDED: "The solver could not settle every idea in time.", "필요한지 제시간에 가리지 못한 발상이 있습니다.";
    EXAMINING: "Now checking what matters…", "필요 없는 것이 있는지 살피는 중…";
    ALL_MATTERS: "Every tool and every kind of terrain matters.", "도구와 지형이 모두 제 몫을 합니다.";
    SOME_UNDECIDED: "The solver could not tell whether everything matters.", "일부 도구나 지형은 꼭 필요한지 판정하지 못했습니다.";
    BUDGET_TOO_LOW: "A budget of {0} is below the best route, so even that loses points.", "예산({0})이 가장 짧은 경로보다 작아, 그대로 풀어도 감점됩니다.";
    AND_MORE: "And {0} more.", "그 밖에 {0}개가 더 있습니다.";

    CHECKING: "Checking that it can be cleared…", "클리어할 수 있는지 확인하는 중…";
    CAN_BE_CLEARED: "This stage can be cleared.", "클리어할 수 있는 스테이지입니다.";
    CANNOT_BE_CLEARED: "This stage is unsolvable. Nobody who opens the link can clear it.", "풀 수 없는 스테이지입니다. 링크를 받아도 아무도 클리어할 수 없습니다.";
    MAY_NOT_BE_CLEARED: "The solver found no route in time, so this stage may be unsolvable.", "시간 안에 경로를 찾지 못했습니다. 풀 수 없는 스테이지일지도 모릅니다.";
    NOT_CHECKED: "The solver did not run, so this stage may be unsolvable.", "풀이 프로그램이 실행되지 않아, 풀 수 있는지 확인하지 못했습니다.";

    PREVIOUS_PAGE: "Previous page", "이전 쪽";
    NEXT_PAGE: "Next page", "다음 쪽";
    PAGE_RANGE: "{0}–{1} of {2}", "{2}개 중 {0}–{1}";

    MEND_FIRST: "The stage is not finished yet. See what is missing.", "아직 완성되지 않았습니다. 문제부터 고쳐 주세요.";
    ALL_IN_USE: "All of these are in use. Drag one to move it.", "이미 모두 놓았습니다. 놓인 것을 끌면 옮길 수 있습니다.";
    KEPT_BOTH: "Another tab changed this draft too. Its version is kept in My stages.", "다른 탭에서도 이 스테이지를 고쳤습니다. 그 내용은 내 스테이지에 따로 보관했습니다.";

    NO_START: "Place the start.", "출발점을 놓아 주세요.";
    NO_KEY: "Place a key and its hole.", "열쇠와 구멍을 놓아 주세요.";
    BAD_START: "The start cannot be on a wall, a pit or a gate.", "출발점은 벽, 구덩이, 차단문 위에 둘 수 없습니다.";
    CANNOT_LIE: "The {0} cannot lie on a wall, a pit or a gate.", "벽, 구덩이, 차단문 위에는 물건({0})을 둘 수 없습니다.";
    TOO_MANY_ITEMS: "A stage holds at most {0} items.", "물건은 {0}개까지만 놓을 수 있습니다.";
    SECOND_KEY: "There is already a {0}.", "{0}가 이미 있습니다.";
    SECOND_HOLE: "There is already a {0}.", "{0}이 이미 있습니다.";
    NO_HOLE_FOR_KEY: "The {0} has no hole.", "{0}를 꽂을 구멍이 없습니다.";
    NO_KEY_FOR_HOLE: "The {0} has no key.", "{0}에 맞는 열쇠가 없습니다.";
    LONE_PORTAL: "{0} has no twin.", "{0}의 짝이 없습니다.";
    THIRD_PORTAL: "{0} is already a pair.", "{0}은 이미 한 쌍이 있습니다.";
}

/// What to do, and what that does.
pub const GESTURES: [(Phrase, Phrase); 6] = [
    (
        words!("Drag", "끌기"),
        words!(
            "Draw. A key, hole, portal or tool moves with you.",
            "그립니다. 열쇠, 구멍, 포털, 도구는 끄는 대로 옮겨집니다."
        ),
    ),
    (
        words!("Press a brush twice", "도구 두 번 누르기"),
        words!(
            "Choose its shape, number or direction",
            "모양, 번호, 방향 고르기"
        ),
    ),
    (
        words!("Tap a belt", "벨트 누르기"),
        words!(
            "Turn it, with the Belt brush",
            "벨트 도구로 누르면 방향이 바뀝니다"
        ),
    ),
    (
        words!("Right button", "오른쪽 버튼"),
        words!("Erase", "지우기"),
    ),
    (
        words!("Two fingers", "두 손가락"),
        words!("Zoom and pan", "확대하고 화면 옮기기"),
    ),
    (
        words!("Ctrl + wheel", "Ctrl + 휠"),
        words!("Zoom", "확대, 축소"),
    ),
];

pub const KEYS: [(&str, Phrase); 10] = [
    ("← ↑ ↓ →", words!("Move the cursor", "커서 옮기기")),
    ("Space", words!("Draw with the brush", "고른 도구로 그리기")),
    (
        "Shift →",
        words!("Draw as the cursor moves", "커서를 옮기며 그리기"),
    ),
    ("Del", words!("Erase", "지우기")),
    (
        "# ~ a A @",
        words!(
            "Draw the sign typed, as in a level file",
            "레벨 파일의 기호를 그대로 그리기"
        ),
    ),
    (
        "B F",
        words!(
            "Boost and Frost; typed twice, the holes",
            "부스트와 서리. 두 번 누르면 구멍"
        ),
    ),
    ("[ ]", words!("Change the brush", "도구 바꾸기")),
    ("Z Y", words!("Undo, redo", "실행 취소, 다시 실행")),
    (
        "R",
        words!(
            "Show the route, which counts as help",
            "경로 보기(도움으로 기록)"
        ),
    ),
    ("T", words!("Test play", "테스트 플레이")),
];

pub fn brush(brush: Brush, language: Language) -> String {
    let phrase = match brush {
        Brush::Terrain(terrain) => return things::terrain(terrain, language),
        Brush::Item(item) => return things::item(item, language),
        Brush::Start => words!("Start", "출발점"),
        Brush::Eraser => words!("Eraser", "지우개"),
        Brush::NextKey => words!("Key", "열쇠"),
        Brush::NextHole => things::terrain_kind(Terrain::Hole(Letter::A)),
        Brush::NextPortal => things::terrain_kind(Terrain::Portal(Channel::One)),
        Brush::Conveyor => things::terrain_kind(Terrain::Belt(Direction::Up)),
    };
    phrase.fill(language, &[])
}

pub fn brush_with_tip(which: Brush, language: Language) -> String {
    let phrase = match which {
        Brush::NextKey | Brush::NextHole => words!(
            "{0} · press again to choose a shape",
            "{0} · 한 번 더 누르면 모양 선택"
        ),
        Brush::NextPortal => words!(
            "{0} · place two to make a pair",
            "{0} · 두 개를 놓으면 한 쌍"
        ),
        Brush::Conveyor => words!(
            "{0} · runs the way you drag",
            "{0} · 끄는 방향으로 놓입니다"
        ),
        _ => words!("{0}", "{0}"),
    };
    phrase.fill(language, &[&brush(which, language)])
}

/// The place, if it has one, and the cause.
pub fn problem(problem: Problem, language: Language) -> String {
    match problem.cell() {
        Some(cell) => format!("{}: {}", place(cell, language), cause(problem, language)),
        None => cause(problem, language),
    }
}

pub fn cause(problem: Problem, language: Language) -> String {
    let key = |letter| things::item(Item::Key(letter), language);
    let hole = |letter| things::terrain(Terrain::Hole(letter), language);
    let portal = |channel| things::terrain(Terrain::Portal(channel), language);
    let (phrase, name) = match problem {
        Problem::NoStart => (NO_START, String::new()),
        Problem::NoKey => (NO_KEY, String::new()),
        Problem::BadStart(_) => (BAD_START, String::new()),
        Problem::ItemCannotLie(_, item) => (CANNOT_LIE, things::item(item, language)),
        Problem::TooManyItems(_) => (TOO_MANY_ITEMS, MAX_ITEMS.to_string()),
        Problem::SecondKey(_, letter) => (SECOND_KEY, key(letter)),
        Problem::SecondHole(_, letter) => (SECOND_HOLE, hole(letter)),
        Problem::KeyWithoutHole(_, letter) => (NO_HOLE_FOR_KEY, key(letter)),
        Problem::HoleWithoutKey(_, letter) => (NO_KEY_FOR_HOLE, hole(letter)),
        Problem::LonePortal(_, channel) => (LONE_PORTAL, portal(channel)),
        Problem::ThirdPortal(_, channel) => (THIRD_PORTAL, portal(channel)),
    };
    phrase.fill(language, &[&name])
}

/// A cell for someone who cannot see it: what is there, where it is and what is wrong with it.
pub fn cell(drawing: &Drawing, cell: Cell, language: Language) -> String {
    let start = (drawing.start() == Some(cell)).then_some(Brush::Start);
    let contents = drawing.items()[cell].map(Brush::Item).or(start).into_iter();
    let contents = contents.chain([Brush::Terrain(drawing.terrain()[cell])]);
    let contents: Vec<_> = contents.map(|thing| brush(thing, language)).collect();
    let mut words = format!("{}. {}.", contents.join(", "), place(cell, language));
    for problem in drawing.problems() {
        if problem.cell() == Some(cell) {
            words.extend([" ", &cause(problem, language)]);
        }
    }
    words
}
