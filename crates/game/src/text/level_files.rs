//! The words about level files, and about My stages.

use crate::editor::Problem;
use crate::import::{Fault, MAX_TEXT_BYTES};
use crate::route::RouteError;
use teratrias_puzzle::file::plain_line;
use teratrias_puzzle::{
    BoardError, Cell, Field, Language, Layer, LevelError, LinkError, MAX_ACTIONS, MAX_FILE_BYTES,
    MAX_SET_LINK_BYTES, MAX_SET_STAGES, MAX_SIDE, MAX_TITLE_CHARS, NotationError, Place, SetError,
    Warning,
};

use super::{Phrase, daily, editor, files, links, things, ui, words};

super::phrases! {
    DRAFTS: "Drafts", "만든 스테이지";
    RECEIVED: "Received", "받은 스테이지";
    NO_DRAFTS: "No drafts yet. The administrator has always wanted a colleague.", "아직 만든 스테이지가 없습니다. 관리자는 늘 동료를 기다려 왔습니다.";
    NONE_RECEIVED: "A stage that you open by link is kept here, with your best result.", "링크로 연 스테이지는 최고 기록과 함께 여기에 보관됩니다.";
    NEW_STAGE: "New stage", "새 스테이지";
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
    IMPORT_HEADING: "Import a stage or a set", "스테이지·세트 가져오기";
    EXPORT: "Export as a file", "파일로 내보내기";
    PICK: "Choose level or set files", "레벨·세트 파일 고르기";
    PASTE_HERE: "Or paste levels or links here", "또는 레벨이나 링크를 여기에 붙여 넣으세요";
    DROP_NOTE: "You can also drop a file on the page, or paste anywhere on it.", "파일을 화면에 끌어다 놓거나, 아무 데나 붙여 넣어도 됩니다.";
    THE_TEXT: "the text", "붙여 넣은 내용";
    IMPORTED: "Imported: {0}", "가져왔습니다: {0}";
    NOT_IMPORTED: "Not imported: {0}", "가져오지 못했습니다: {0}";
    LINKED: "Link: {0}", "링크: {0}";
    IN_LINE: "{0}, line {1}", "{0}, {1}번째 줄";
    TALLY: "Taken: {1} of {0}.", "{0}개 중 {1}개를 가져왔습니다.";
    OPEN: "Open it", "열기";
}

pub const LISTED_WARNINGS: usize = 8;

/// A line for each of the first few, and a count of the rest.
pub fn warnings(warnings: &[Warning], language: Language) -> Vec<String> {
    let line = |warning: &Warning| {
        match warning {
        Warning::UnknownField(name) => words!(
            "The field “{0}” is not part of the format, and was left out.",
            "“{0}” 항목은 레벨 형식에 없어 건너뛰었습니다."
        )
        .fill(language, &[&name.chars().take(40).collect::<String>()]),
        Warning::ParAboveBudget { par, budget } => words!(
            "Its par, {0}, is more than its budget, {1}, and may be out of date. The editor finds the true par.",
            "파일의 par({0})가 예산({1})보다 커서 예전 값일 수 있습니다. 실제 최단 기록은 에디터가 찾아 줍니다."
        )
        .fill(language, &[par, budget]),
        _ => warning.to_string(),
    }
    };
    let rest = warnings
        .len()
        .checked_sub(LISTED_WARNINGS)
        .filter(|&rest| rest > 0);
    let rest = rest.map(|rest| editor::AND_MORE.fill(language, &[&rest]));
    warnings
        .iter()
        .take(LISTED_WARNINGS)
        .map(line)
        .chain(rest)
        .collect()
}

/// Why something that was offered for import gives no stage.
pub fn fault(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::TooLarge => words!("It is larger than {0} MiB.", "크기가 {0} MiB를 넘습니다.")
            .fill(language, &[&(MAX_TEXT_BYTES >> 20)]),
        Fault::NoLevelOrLink => words!(
            "There is no stage link in it, and no level. A link has “#/level/” and a code, and a level is JSON.",
            "스테이지 링크도 레벨도 들어 있지 않습니다. 링크에는 “#/level/”과 코드가 있고, 레벨은 JSON입니다."
        )
        .fill(language, &[]),
        Fault::File(error) => files::cause(error, language),
        Fault::Level(error) => cause(error, language),
        Fault::Set(error) => set_cause(error, language),
        Fault::Address(RouteError::Link(error)) => links::fault(*error, language),
        Fault::Address(RouteError::NoSuchStage(stage)) => ui::NO_SUCH_STAGE.fill(language, &[stage]),
        Fault::Address(RouteError::NoSuchDate(date)) => daily::NO_SUCH_DATE.fill(language, &[date]),
        Fault::Address(RouteError::NoSuchPage(page)) => ui::NO_SUCH_PAGE.fill(language, &[page]),
        Fault::Address(RouteError::Cut) => ui::LINK_CUT.fill(language, &[]),
    }
}

/// Why some stages, or a file, are no set.
pub fn set_cause(error: &SetError, language: Language) -> String {
    match (error, language) {
        (SetError::Stage { number, error }, _) => words!("stage {0}: {1}", "{0}번째 스테이지: {1}")
            .fill(language, &[number, &cause(error, language)]),
        (SetError::Field(error), _) => cause(error, language),
        (SetError::Count(count), Language::Korean) => {
            format!(
                "세트에는 스테이지가 1개부터 {MAX_SET_STAGES}개까지 들어갑니다. 지금은 {count}개입니다."
            )
        }
        (SetError::TooLong, Language::Korean) => {
            format!(
                "세트 링크가 {} KiB를 넘습니다. 메모를 줄여 주세요.",
                MAX_SET_LINK_BYTES / 1024
            )
        }
        (SetError::NotASwitch(name), Language::Korean) => {
            format!("{name}: true나 false여야 합니다.")
        }
        (SetError::Repeated(name), Language::Korean) => {
            format!("{name}: 같은 항목이 두 번 나옵니다.")
        }
        _ => plain_line(&error.to_string()),
    }
}

/// Why a link's stage comes without its challenge.
pub fn lost_run(error: LinkError) -> Phrase {
    match error {
        LinkError::Cut { .. } => links::RUN_CUT,
        LinkError::RunDoesNotWin => links::RUN_FALSE,
        _ => links::RUN_DAMAGED,
    }
}

/// The place and the cause. The reader's own messages are the English ones.
fn cause(error: &LevelError, language: Language) -> String {
    let translated = match language {
        Language::English => None,
        Language::Korean => in_korean(error),
    };
    plain_line(&translated.unwrap_or_else(|| error.to_string()))
}

/// Fields keep their names, since that is how the file has them.
fn in_korean(error: &LevelError) -> Option<String> {
    let row = |place: &Place| match place.layer {
        Layer::Terrain => format!("terrain {}행", place.row),
        Layer::Items => format!("items {}행", place.row),
    };
    Some(match error {
        LevelError::TooLarge => format!("파일이 {} KiB보다 큽니다.", MAX_FILE_BYTES / 1024),
        LevelError::Syntax(_) => {
            "레벨은 terrain과 items가 들어 있는 JSON 객체여야 합니다.".to_owned()
        }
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

fn shape_in_korean(field: Field) -> Option<&'static str> {
    Some(match field {
        Field::Format => "1 이상의 정수여야",
        Field::Title | Field::Briefing | Field::Debriefing => {
            "문자열이거나, en과 ko에 문자열이 하나씩 있어야"
        }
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
    use teratrias_puzzle::file::Decoding;

    use super::*;
    use crate::import::find_stages;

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
            let message = fault(
                &find_stages(&file, Decoding::Exact)
                    .remove(0)
                    .stage
                    .unwrap_err(),
                Language::Korean,
            );
            assert!(message.starts_with(beginning), "{message}");
        }
    }
}
