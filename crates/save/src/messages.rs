//! The words about the save.
#![allow(missing_docs)]

use teratrias_game::text::{Phrase, files, stage_label, words};
use teratrias_puzzle::{Language, LinkError};

use crate::{ImportReport, Part, ReadError, SaveProblem, StorageError, TransferError};

/// The most unreadable fields that a message names.
const MAX_PLACES: usize = 5;

teratrias_game::phrases! {
    HEADING: "Your save", "저장 데이터";
    NOTE: "Progress is kept in this browser only. Export it as a backup, or to carry it to another device.", "진행 상황은 이 브라우저에만 저장됩니다. 백업하거나 다른 기기로 옮기려면 내보내세요.";
    ATTEMPT_MOVED: "{0} has a new room. Your attempt in the old one is kept in My stages.", "{0}의 방이 바뀌었습니다. 예전 방에서 하던 게임은 내 스테이지에 있습니다.";
    EXPORT: "Export", "내보내기";
    BACK_UP: "Back up", "백업";
    BACK_UP_NOTE: "A browser may clear its storage.", "브라우저가 기록을 지울 수도 있습니다.";
    EXPORT_FILE: "Save as a file", "파일로 저장";
    EXPORT_TEXT: "Show as text", "텍스트로 보기";
    EXPORT_DAMAGED: "Download the damaged save", "손상된 데이터 내려받기";
    EXPORTED: "The text is selected and ready to copy.", "텍스트를 선택해 두었습니다. 복사해서 보관하세요.";
    TEXT: "The save, as text", "텍스트 형식의 저장 데이터";
    PASTE_HERE: "Paste an exported save, or a link from another device", "내보낸 텍스트나 다른 기기에서 만든 링크를 붙여 넣으세요";
    IMPORT_TEXT: "Import this text", "텍스트 가져오기";
    IMPORT_FILE: "Import a file", "파일 가져오기";
    IMPORT_NOTE: "Importing merges: each stage keeps its better result, and of two games in progress the one that is further on stays.", "가져온 기록은 지금 기록과 합쳐집니다. 스테이지마다 더 좋은 쪽이 남고, 하던 게임은 더 많이 진행한 쪽이 남습니다.";
    NOT_IMPORTED: "Nothing was imported: {0}.", "가져오지 못했습니다. {0}.";
    NO_TEXT: "the box is empty", "입력란이 비어 있습니다";
    UNREADABLE_FILE: "the file could not be opened", "파일을 열 수 없습니다";
    RESET: "Erase all progress", "진행 상황 모두 지우기";
    RESET_TITLE: "Erase all progress?", "진행 상황을 모두 지울까요?";
    RESET_NOTE: "Every result, medal, record, streak, idea found, received stage and unfinished attempt will be erased. Only an exported save can bring them back. Your settings and the stages that you made stay.", "모든 기록과 메달, 연속 기록, 발견한 요령, 받은 스테이지, 풀던 스테이지가 지워집니다. 미리 내보내 두지 않았다면 되돌릴 수 없습니다. 설정과 직접 만든 스테이지는 그대로 남습니다.";
    ERASE: "Erase", "지우기";
    ERASED: "All progress is erased.", "진행 상황을 모두 지웠습니다.";

    TO_DEVICE: "Move to another device", "다른 기기로 옮기기";
    ANOTHER_DEVICE: "Another device", "다른 기기로";
    OWN_DEVICE: "Open this on your other device, or paste it into Settings there. It holds your progress, name and drafts, so keep it to yourself.", "내 다른 기기에서 열거나 그 기기의 설정에 붙여 넣으세요. 진행 상황과 이름, 직접 만든 스테이지가 담겨 있으니 남에게는 보내지 마세요.";
    MY_PROGRESS: "My progress in Teratrias", "내 테라트리아스 진행 상황";
    LONG_LINK: "The link has {0} characters. If a chat app cuts it, send it by mail.", "링크 길이는 {0}자입니다. 메신저에서 잘리면 메일로 보내세요.";
    NO_LINK: "Your save is too large for a link. Save it as a file, and import that in Settings on your other device.", "저장 데이터가 너무 커서 링크에 담을 수 없습니다. 파일로 저장한 뒤 다른 기기의 설정에서 가져오세요.";
    RESULTS_BY_QR: "Results alone, by QR code", "기록만 QR 코드로 옮기기";
    RESULTS_ALONE: "Results alone", "기록만 옮기기";
    RESULTS_HOLD: "This carries your stage results, daily results and the records of Endless and Time Attack. It leaves out all else, such as drafts, sets, Practice, the arcade, games in progress and the replays of dailies. The link or a file can add those later.", "스테이지 기록, 오늘의 방 기록, 무한 모드·타임 어택 기록만 옮깁니다. 직접 만든 스테이지, 세트, 연습, 아케이드, 하던 게임, 오늘의 방 경로 등 나머지는 빠지며, 나중에 링크나 파일로 더할 수 있습니다.";
    DAYS_LEFT_OUT: "There is no room for the earliest daily results ({0}).", "오늘의 방 기록 중 오래된 {0}일치는 자리가 없어 빠집니다.";
    CODE_OF: "Code {0} of {1}. Scan and merge each.", "코드 {0}/{1}. 하나씩 찍어 합치세요.";
    NEXT_CODE: "Next code", "다음 코드";
    FROM_DEVICE: "Progress by link", "링크로 온 기록";
    LINK_HOLDS: "This link holds:", "이 링크에 담긴 내용:";
    LINK_HOLDS_NOTHING: "This link holds no results or stages.", "이 링크에는 기록이나 스테이지가 없습니다.";
    ONLY_YOUR_OWN: "Merge it only if it is yours, because that cannot be undone. Each stage keeps its better result, and of two games in progress the one that is further on stays.", "합치면 되돌릴 수 없으니 본인이 만든 링크일 때만 합치세요. 스테이지마다 더 좋은 기록이 남고, 하던 게임은 더 많이 진행한 쪽이 남습니다.";
    MERGE: "Merge", "합치기";
    FOR_INSTALLED: "Do you play from your Home Screen or Dock? Then copy the link, and paste it into Settings there.", "홈 화면이나 Dock에 추가해서 플레이하시나요? 링크를 복사해 그쪽 설정에 붙여 넣으세요.";
    LINK_CUT: "the link is cut short. Copy all of it, or send it another way, such as by mail", "링크가 중간에 잘렸습니다. 끝까지 복사하거나 메일 등 다른 방법으로 보내 주세요";
    LINK_DAMAGED: "the link was changed on its way. Make a new one on your other device", "오는 길에 링크가 바뀌었습니다. 원래 기기에서 다시 만들어 주세요";
    LINK_NEWER: "the link comes from a newer release. Reload to update, and open it again", "더 새로운 버전에서 만든 링크입니다. 새로 고침으로 업데이트한 뒤 다시 열어 주세요";
    SEVERAL_LINKS: "there are several links here. Paste one at a time", "링크가 여러 개입니다. 하나씩 붙여 넣어 주세요";

    TOO_LARGE: "it is too large to be a save", "저장 데이터라기에는 너무 큽니다";
    CUT_SHORT: "its JSON is cut short", "JSON이 중간에 잘려 있습니다";
    NOT_JSON: "it is not valid JSON at line {0}, column {1}", "{0}행 {1}열이 올바른 JSON이 아닙니다";
    NOT_A_SAVE: "it is not a Teratrias save", "테라트리아스 저장 데이터가 아닙니다";
    BAD_FIELD: "the field “{0}” is missing or invalid", "“{0}” 항목이 없거나 잘못되었습니다";
    NEWER_FORMAT: "it comes from a newer release (format {0})", "더 새로운 버전(형식 {0})에서 만든 데이터입니다";
    DAMAGED: "A damaged save could not be read whole: {0}. What could be read is in use, and the original is kept aside, untouched.", "손상된 저장 데이터를 다 읽지 못했습니다. {0}. 읽을 수 있는 부분은 살렸고, 원본은 손대지 않고 따로 보관했습니다.";
    BLOCKED: "The game cannot save: this browser blocks storage. Play on, and export before you leave.", "브라우저가 저장소를 차단해 저장할 수 없습니다. 계속 플레이하되, 나가기 전에 내보내 두세요.";
    FULL: "The game cannot save: this browser’s storage is full. Play on, and export before you leave.", "브라우저 저장 공간이 가득 차 저장할 수 없습니다. 계속 플레이하되, 나가기 전에 내보내 두세요.";
    NEWER: "Your save is from a newer release, so it is left untouched and this page will not save. Reload to update.", "더 새로운 버전의 저장 데이터가 있어 그대로 두었습니다. 지금 플레이는 저장되지 않으니 새로 고침해 주세요.";

    IMPORTED: "Imported.", "가져왔습니다.";
    NOTHING_NEW: "Nothing in it was new.", "새로운 내용은 없었습니다.";
    TAKEN: "Taken: {0}.", "반영한 항목: {0}.";
    PLAY_REPLACED: "A game in progress here gave way to one that was further on.", "여기서 하던 게임은 더 많이 진행한 쪽으로 바뀌었습니다.";
    LEFT: "Left, because what is here is the same, better or further on: {1}.", "지금 기록과 같거나 그보다 뒤처져서 반영하지 않은 항목: {1}.";
    NAME_TAKEN: "Your results now go under its player’s name.", "기록에 붙는 이름도 가져왔습니다.";
    SETTINGS_TAKEN: "Its settings were taken.", "설정도 가져왔습니다.";
    SETTINGS_LEFT: "Its settings were left, because you have chosen your own here.", "여기서 바꾼 설정이 있어 설정은 가져오지 않았습니다.";
    UNREADABLE: "Left, because it is missing or invalid: {2}.", "없거나 잘못되어 읽지 못한 항목: {2}.";
    LOST_LETTERS: "Some letters in this text were already garbled. If you have the exported file, import that too.", "이 텍스트에는 이미 깨진 글자가 있었습니다. 내보낸 파일이 있다면 그 파일도 가져오세요.";
    NEWER_PARTS: "Part of it needs a newer release, so keep the file.", "일부는 더 새로운 버전에서만 읽을 수 있으니 파일을 보관해 두세요.";
}

pub fn cause(error: &ReadError, language: Language) -> String {
    match error {
        ReadError::TooLarge => TOO_LARGE.fill(language, &[]),
        ReadError::File(error) => files::cause(error, language)
            .trim_end_matches('.')
            .to_owned(),
        ReadError::CutShort => CUT_SHORT.fill(language, &[]),
        ReadError::NotJson { line, column } => NOT_JSON.fill(language, &[line, column]),
        ReadError::NotASave => NOT_A_SAVE.fill(language, &[]),
        ReadError::BadField { place } => BAD_FIELD.fill(language, &[place]),
        ReadError::Newer { format } => NEWER_FORMAT.fill(language, &[format]),
    }
}

pub fn transfer_cause(error: &TransferError, language: Language) -> String {
    let phrase = match error {
        TransferError::Export(error) => return cause(error, language),
        TransferError::Link(LinkError::Cut { .. }) => LINK_CUT,
        TransferError::Link(LinkError::Newer) => LINK_NEWER,
        TransferError::Link(_) => LINK_DAMAGED,
        TransferError::Several => SEVERAL_LINKS,
    };
    phrase.fill(language, &[])
}

/// A line for each kind of thing that an import took.
pub fn contents(report: &ImportReport, language: Language) -> Vec<String> {
    let line = |(&part, count)| match part {
        _ if !is_counted(part) => name(part).fill(language, &[]),
        _ => format!("{} ({count})", name(part).get(language)),
    };
    report.taken.iter().map(line).collect()
}

pub fn problem(problem: &SaveProblem, language: Language) -> String {
    match problem {
        SaveProblem::Damaged(error) => DAMAGED.fill(language, &[&cause(error, language)]),
        SaveProblem::CannotSave(StorageError::Blocked) => BLOCKED.fill(language, &[]),
        SaveProblem::CannotSave(StorageError::Full) => FULL.fill(language, &[]),
        SaveProblem::Newer => NEWER.fill(language, &[]),
        SaveProblem::AttemptMoved(stage) => {
            ATTEMPT_MOVED.fill(language, &[&stage_label(*stage, language)])
        }
    }
}

/// What an import took and what it left, in a few sentences.
pub fn imported(report: &ImportReport, language: Language) -> String {
    let [taken, left] = [&report.taken, &report.left].map(|counts| {
        let counted = counts.iter().filter(|(part, _)| is_counted(**part));
        let names = counted.map(|(&part, count)| format!("{} ({count})", name(part).get(language)));
        names.collect::<Vec<_>>().join(", ")
    });
    let mut places = report.unreadable[..report.unreadable.len().min(MAX_PLACES)].join(", ");
    if report.unreadable.len() > MAX_PLACES {
        places += &format!(", … ({})", report.unreadable.len());
    }
    let sentences = [
        (true, IMPORTED),
        (report.taken.is_empty(), NOTHING_NEW),
        (!taken.is_empty(), TAKEN),
        (report.has_replaced_play, PLAY_REPLACED),
        (!left.is_empty(), LEFT),
        (report.taken(Part::Name) > 0, NAME_TAKEN),
        (report.taken(Part::Settings) > 0, SETTINGS_TAKEN),
        (report.left(Part::Settings) > 0, SETTINGS_LEFT),
        (!places.is_empty(), UNREADABLE),
        (report.has_lost_letters, LOST_LETTERS),
        (report.has_newer_parts, NEWER_PARTS),
    ];
    let said = sentences.iter().filter(|(applies, _)| *applies);
    let filled = said.map(|(_, phrase)| phrase.fill(language, &[&taken, &left, &places]));
    filled.collect::<Vec<_>>().join(" ")
}

fn is_counted(part: Part) -> bool {
    !matches!(part, Part::Name | Part::Settings)
}

fn name(part: Part) -> Phrase {
    match part {
        Part::Results => words!("stage results", "스테이지 기록"),
        Part::Days => words!("daily results", "오늘의 방 기록"),
        Part::Records => words!(
            "records of Endless and Time Attack",
            "무한 모드·타임 어택 기록"
        ),
        Part::Runs => words!("runs in progress", "진행 중인 도전"),
        Part::Practice => words!("stages of Practice", "연습 기록"),
        Part::Attempts => words!("half-played stages", "풀던 스테이지"),
        Part::Received => words!("received stages", "받은 스테이지"),
        Part::Sets => words!("received sets", "받은 세트"),
        Part::Drafts => words!("stages that you made", "직접 만든 스테이지"),
        Part::Tables => words!("tables of results", "결과표"),
        Part::SetDrafts => words!("sets that you made", "직접 만든 세트"),
        Part::ArcadeRecords => words!("records of the experiments", "추가 실험 기록"),
        Part::ArcadeRuns => words!("experiments in progress", "진행 중인 추가 실험"),
        Part::ArcadeFiles => words!("loaded maps and charts", "불러온 맵과 차트"),
        Part::Name => words!("the player’s name", "플레이어 이름"),
        Part::Settings => words!("settings", "설정"),
    }
}
