//! The words about level files, and about My stages.

use crate::editor::Problem;
use teratrias_puzzle::{
    BoardError, Cell, Field, Language, Layer, LevelError, MAX_ACTIONS, MAX_FILE_BYTES, MAX_SIDE,
    MAX_TITLE_CHARS, NotationError, Place, Warning,
};

use super::{editor, things, words};

super::phrases! {
    DRAFTS: "Drafts", "만든 스테이지";
    RECEIVED: "Received", "받은 스테이지";
    NO_DRAFTS: "No drafts yet. The administrator has always wanted a colleague.", "아직 만든 스테이지가 없습니다. 관리자는 늘 동료를 기다려 왔습니다.";
    NONE_RECEIVED: "A stage that you open by link is kept here, with your best result.", "링크로 연 스테이지는 최고 기록과 함께 여기에 보관됩니다.";
    NEW_STAGE: "New stage", "새로 만들기";
    EDIT: "Edit", "편집";
    PLAY: "Play", "플레이";
    UNFINISHED: "Unfinished", "미완성";
    BEST: "Fewest moves: {0}", "최고 기록 {0}걸음";
    NOT_CLEARED: "Not cleared yet", "아직 클리어 전";
    DELETE: "Delete", "삭제";
    DELETE_TITLE: "Delete this stage?", "이 스테이지를 삭제할까요?";
    DELETE_DRAFT: "“{0}” will be gone for good. Links that you have sent keep working.", "“{0}” 스테이지가 완전히 지워집니다. 이미 보낸 링크는 계속 열립니다.";
    DELETE_RECEIVED: "“{0}” and your result on it will be gone. Its link still opens it.", "“{0}” 스테이지와 그 기록이 지워집니다. 링크가 있으면 다시 열 수 있습니다.";
    FULL: "There is room for {0} drafts, and none is left. Delete one in My stages to make another.", "스테이지는 {0}개까지 만들어 둘 수 있습니다. 더 만들려면 내 스테이지에서 하나를 삭제하세요.";

    IMPORT: "Import", "가져오기";
    IMPORT_HEADING: "Import a stage", "스테이지 가져오기";
    EXPORT: "Export as a file", "파일로 내보내기";
    PICK: "Choose level files", "레벨 파일 고르기";
    PASTE_HERE: "Or paste a level or a link here", "또는 레벨이나 링크를 여기에 붙여 넣으세요";
    DROP_NOTE: "You can also drop a file on the page, or paste anywhere on it.", "파일을 화면에 끌어다 놓거나, 아무 데나 붙여 넣어도 됩니다.";
    THE_TEXT: "the text", "붙여 넣은 내용";
    IMPORTED: "Imported: {0}", "가져왔습니다: {0}";
    NOT_IMPORTED: "Not imported: {0}", "가져오지 못했습니다: {0}";
    OPEN: "Open it", "열기";
}

/// A line for each of the first few, and a count of the rest.
pub fn warnings(warnings: &[Warning], language: Language) -> Vec<String> {
    const LISTED: usize = 8;
    let line = |warning: &Warning| match warning {
        Warning::UnknownField(name) => words!(
            "The field “{0}” is not part of the format, and was left out.",
            "“{0}” 항목은 레벨 형식에 없어 건너뛰었습니다."
        )
        .fill(language, &[&name.chars().take(40).collect::<String>()]),
        _ => warning.to_string(),
    };
    let rest = warnings.len().checked_sub(LISTED).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| editor::AND_MORE.fill(language, &[&rest]));
    warnings.iter().take(LISTED).map(line).chain(rest).collect()
}

/// The place and the cause. The reader's own messages are the English ones.
pub fn cause(error: &LevelError, language: Language) -> String {
    let translated = match language {
        Language::English => None,
        Language::Korean => in_korean(error),
    };
    translated.unwrap_or_else(|| error.to_string())
}

/// Fields keep their names, since that is how the file has them.
fn in_korean(error: &LevelError) -> Option<String> {
    let row = |place: &Place| match place.layer {
        Layer::Terrain => format!("terrain {}행", place.row),
        Layer::Items => format!("items {}행", place.row),
    };
    Some(match error {
        LevelError::TooLarge => format!("파일이 {} KiB보다 큽니다.", MAX_FILE_BYTES / 1024),
        LevelError::Empty => "내용이 비어 있습니다.".to_owned(),
        LevelError::Encoding { line } => {
            format!("{line}번째 줄: UTF-8도 UTF-16도 아닙니다. 파일을 UTF-8로 저장해 주세요.")
        }
        LevelError::Syntax(message) => syntax_in_korean(message),
        LevelError::NewerFormat(format) => {
            format!("format: 더 새로운 버전(형식 {format})에서 만든 파일입니다.")
        }
        LevelError::Missing(field) => format!("{field}: 꼭 필요한 항목이 빠져 있습니다."),
        LevelError::Repeated(field) => format!("{field}: 같은 항목이 두 번 나옵니다."),
        LevelError::Unexpected { field, found, .. } => {
            let shape = shape_in_korean(*field)?;
            format!("{field}: {shape} 합니다. 지금 값: {found}")
        }
        LevelError::NoRows(field) => format!("{field}: 행이 하나도 없습니다."),
        LevelError::TooManyRows(place) => {
            format!("{}: {MAX_SIDE}행까지만 쓸 수 있습니다.", row(place))
        }
        LevelError::TooWide { place, columns } => {
            let row = row(place);
            format!("{row}: {columns}칸입니다. {MAX_SIDE}칸까지만 쓸 수 있습니다.")
        }
        LevelError::Ragged {
            place,
            columns,
            expected,
        } => {
            let row = row(place);
            format!("{row}: {columns}칸입니다. 1행과 같은 {expected}칸이어야 합니다.")
        }
        LevelError::UnknownSign {
            place,
            column,
            sign,
            known,
        } => {
            let row = row(place);
            format!("{row} {column}열: 쓸 수 없는 기호 {sign:?}. 쓸 수 있는 기호: {known}")
        }
        LevelError::NoStart => "items: 출발점 \"@\"가 없습니다.".to_owned(),
        LevelError::SecondStart(cell) => {
            let place = things::place(*cell, Language::Korean);
            format!("items {place}: 출발점 \"@\"가 또 있습니다.")
        }
        LevelError::Board(error) => board_in_korean(*error)?,
        LevelError::TitleTooLong(length) => {
            format!("title: {length}자입니다. {MAX_TITLE_CHARS}자까지만 쓸 수 있습니다.")
        }
        LevelError::BudgetBelowPar { par, budget } => {
            format!("budget: 예산({budget})이 par({par})보다 작습니다.")
        }
        LevelError::Solution(NotationError::UnknownSign { sign, position }) => {
            format!("solution {position}번째 글자: 알 수 없는 동작 {sign:?}")
        }
        LevelError::Solution(NotationError::ThrowWithoutDirection { position }) => {
            format!("solution {position}번째 글자: \"t\" 뒤에는 방향이 와야 합니다.")
        }
        LevelError::Solution(NotationError::TooLong) => {
            format!("solution: 동작은 {MAX_ACTIONS}개까지만 쓸 수 있습니다.")
        }
        LevelError::DecoyIsNoTool(Cell { x, y }) => {
            format!("decoy: [{x}, {y}] 칸에 도구가 없습니다. x와 y는 0부터 셉니다.")
        }
        _ => return None,
    })
}

/// The JSON parser gives only English, which ends in its place and perhaps the reader's advice.
fn syntax_in_korean(message: &str) -> String {
    let (cause, place) = message.rsplit_once(" at line ").unwrap_or((message, ""));
    let (place, advice) = place.split_once(';').unwrap_or((place, ""));
    let place = place
        .split_once(" column ")
        .map(|(line, column)| format!("{line}번째 줄 {column}번째 글자: "));
    let cause = match advice {
        _ if advice.contains("comments") => "JSON에는 주석을 쓸 수 없습니다.",
        _ if advice.contains("```") => "앞뒤의 ``` 줄을 지워 주세요.",
        _ if advice.contains("quotes") => "JSON에는 곧은 큰따옴표(\")만 쓸 수 있습니다.",
        _ if cause.starts_with("EOF") => "JSON이 중간에 잘려 있습니다.",
        _ if cause.starts_with("trailing comma") => "마지막 쉼표를 지워 주세요.",
        _ => "JSON 레벨 파일이 아니거나 문법이 잘못되었습니다.",
    };
    place.unwrap_or_default() + cause
}

fn shape_in_korean(field: Field) -> Option<&'static str> {
    Some(match field {
        Field::Format => "1 이상의 정수여야",
        Field::Title | Field::Briefing => "문자열이거나, en과 ko에 문자열이 하나씩 있어야",
        Field::Idea | Field::Solution => "따옴표로 감싼 문자열이어야",
        Field::Terrain | Field::Items => "한 행이 문자열 하나인 목록이어야",
        Field::Abilities => "\"throw\"여야",
        Field::Decoy => "[x, y] 꼴이어야",
        Field::Par | Field::Budget => "0 이상의 정수여야",
        _ => return None,
    })
}

fn board_in_korean(error: BoardError) -> Option<String> {
    let (layer, problem) = match error {
        BoardError::LayersDiffer { terrain, items } => {
            return Some(format!(
                "items: 크기({items})가 terrain의 크기({terrain})와 다릅니다."
            ));
        }
        BoardError::BadStart { at } => ("items", Problem::BadStart(at)),
        BoardError::ItemCannotLie { at, item, .. } => ("items", Problem::ItemCannotLie(at, item)),
        BoardError::TooManyItems { at } => ("items", Problem::TooManyItems(at)),
        BoardError::NoKey => return Some("items: 열쇠(\"a\"부터 \"h\")가 없습니다.".to_owned()),
        BoardError::SecondKey { at, letter } => ("items", Problem::SecondKey(at, letter)),
        BoardError::SecondHole { at, letter } => ("terrain", Problem::SecondHole(at, letter)),
        BoardError::KeyWithoutHole { at, letter } => ("items", Problem::KeyWithoutHole(at, letter)),
        BoardError::HoleWithoutKey { at, letter } => {
            ("terrain", Problem::HoleWithoutKey(at, letter))
        }
        BoardError::LonePortal { at, channel } => ("terrain", Problem::LonePortal(at, channel)),
        BoardError::ThirdPortal { at, channel } => ("terrain", Problem::ThirdPortal(at, channel)),
        _ => return None,
    };
    let cause = editor::problem(problem, Language::Korean);
    Some(format!("{layer} {cause}"))
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::Level;

    use super::*;

    #[test]
    fn a_korean_reader_gets_the_place_and_the_cause() {
        let with = |rest: &str| format!(r#"{{"terrain": ["..A"], {rest}}}"#);
        let cases = [
            (
                "{\n// mine\n}".to_owned(),
                "2번째 줄 1번째 글자: JSON에는 주석을",
            ),
            ("```json".to_owned(), "1번째 줄 1번째 글자: 앞뒤의 ```"),
            ("{'a': 1}".to_owned(), "1번째 줄 2번째 글자: JSON에는 곧은"),
            (
                "{\"terrain\": [".to_owned(),
                "1번째 줄 13번째 글자: JSON이 중간에",
            ),
            (
                with(r#""items": ["@a?"]"#),
                "items 1행 3열: 쓸 수 없는 기호 '?'",
            ),
            (
                with(r#""items": ["@ab"]"#),
                "items 1행 3열: 세모 열쇠를 꽂을 구멍이 없습니다.",
            ),
            (
                with(r#""items": ["@a."], "par": "two""#),
                "par: 0 이상의 정수여야 합니다.",
            ),
            (
                with(r#""items": ["@a."], "solution": "r?""#),
                "solution 2번째 글자",
            ),
            (with(r#""par": 1"#), "items: 꼭 필요한 항목이"),
        ];
        for (file, beginning) in cases {
            let message = cause(&file.parse::<Level>().unwrap_err(), Language::Korean);
            assert!(message.starts_with(beginning), "{message}");
        }
    }
}
