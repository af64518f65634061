//! The words about the save.
#![allow(missing_docs)]

use crate::{ReadError, StorageError, Trouble};
use teratrias_puzzle::Language;

use teratrias_game::text::words;

teratrias_game::phrases! {
    HEADING: "Your save", "저장 데이터";
    NOTE: "Progress is kept in this browser only. Export it as a backup, or to carry it to another device.", "진행 상황은 이 브라우저에만 저장됩니다. 백업하거나 다른 기기로 옮기려면 내보내세요.";
    EXPORT: "Export", "내보내기";
    BACK_UP: "Back up", "백업";
    BACK_UP_NOTE: "A browser may clear its storage.", "브라우저가 기록을 지울 수도 있습니다.";
    EXPORT_FILE: "Save as a file", "파일로 저장";
    EXPORT_TEXT: "Show as text", "텍스트로 보기";
    EXPORT_DAMAGED: "Download the damaged save", "손상된 데이터 내려받기";
    EXPORTED: "The text is selected and ready to copy.", "텍스트를 선택해 두었습니다. 복사해서 보관하세요.";
    TEXT: "The save, as text", "텍스트 형식의 저장 데이터";
    PASTE_HERE: "Paste an exported save here", "내보낸 텍스트를 여기에 붙여 넣으세요";
    IMPORT_TEXT: "Import this text", "텍스트 가져오기";
    IMPORT_FILE: "Import a file", "파일 가져오기";
    IMPORT_NOTE: "Importing merges: each stage keeps its better result.", "가져온 기록은 지금 기록과 합쳐지고, 스테이지마다 더 좋은 쪽이 남습니다.";
    IMPORTED: "Imported. Results improved: {0}.", "가져왔습니다. 기록 {0}개가 갱신되었습니다.";
    NOT_IMPORTED: "Nothing was imported: {0}.", "가져오지 못했습니다. {0}.";
    NO_TEXT: "the box is empty", "입력란이 비어 있습니다";
    UNREADABLE_FILE: "the file could not be opened", "파일을 열 수 없습니다";
    RESET: "Erase all progress", "진행 상황 모두 지우기";
    RESET_TITLE: "Erase all progress?", "진행 상황을 모두 지울까요?";
    RESET_NOTE: "Every result, medal, record, streak, received stage and unfinished attempt will be erased. Only an exported save can bring them back. Your settings and the stages that you made stay.", "모든 기록과 메달, 연속 기록, 받은 스테이지, 풀던 스테이지가 지워집니다. 미리 내보내 두지 않았다면 되돌릴 수 없습니다. 설정과 직접 만든 스테이지는 그대로 남습니다.";
    ERASE: "Erase", "지우기";
    ERASED: "All progress is erased.", "진행 상황을 모두 지웠습니다.";
}

pub fn cause(error: &ReadError, language: Language) -> String {
    match error {
        ReadError::TooLarge => words!(
            "it is too large to be a save",
            "저장 데이터라기에는 너무 큽니다"
        )
        .fill(language, &[]),
        ReadError::CutShort => {
            words!("its JSON is cut short", "JSON이 중간에 잘려 있습니다").fill(language, &[])
        }
        ReadError::NotJson { line, column } => words!(
            "it is not valid JSON at line {0}, column {1}",
            "{0}행 {1}열이 올바른 JSON이 아닙니다"
        )
        .fill(language, &[line, column]),
        ReadError::NotASave => words!(
            "it is not a Teratrias save",
            "테라트리아스 저장 데이터가 아닙니다"
        )
        .fill(language, &[]),
        ReadError::BadField { place } => words!(
            "the field “{0}” is missing or invalid",
            "“{0}” 항목이 없거나 잘못되었습니다"
        )
        .fill(language, &[place]),
        ReadError::Newer { format } => words!(
            "it comes from a newer release (format {0})",
            "더 새로운 버전(형식 {0})에서 만든 데이터입니다"
        )
        .fill(language, &[format]),
    }
}

pub fn trouble(trouble: &Trouble, language: Language) -> String {
    let phrase = match trouble {
        Trouble::Damaged(error) => {
            return words!(
                "A damaged save could not be read: {0}. It is kept aside, untouched.",
                "손상된 저장 데이터를 읽지 못했습니다. {0}. 원본은 손대지 않고 따로 보관했습니다.",
            )
            .fill(language, &[&cause(error, language)]);
        }
        Trouble::CannotSave(StorageError::Blocked) => words!(
            "The game cannot save: this browser blocks storage. Play on, and export before you leave.",
            "브라우저가 저장소를 차단해 저장할 수 없습니다. 계속 플레이하되, 나가기 전에 내보내 두세요.",
        ),
        Trouble::CannotSave(StorageError::Full) => words!(
            "The game cannot save: this browser’s storage is full. Play on, and export before you leave.",
            "브라우저 저장 공간이 가득 차 저장할 수 없습니다. 계속 플레이하되, 나가기 전에 내보내 두세요.",
        ),
        Trouble::Newer => words!(
            "Your save is from a newer release, so it is left untouched and this page will not save. Reload to update.",
            "더 새로운 버전의 저장 데이터가 있어 그대로 두었습니다. 지금 플레이는 저장되지 않으니 새로 고침해 주세요.",
        ),
    };
    phrase.get(language).to_owned()
}
