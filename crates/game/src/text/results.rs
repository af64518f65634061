//! The words of the table of results.

use teratrias_puzzle::LinkError;

use super::{Phrase, words};

super::phrases! {
    LEAGUE: "Daily league, {0}", "{0} 오늘의 방 리그";
    CHALLENGES: "Challenges: {0}", "도전장: {0}";
    PLACE: "Place", "순위";
    NAME: "Name", "이름";
    NO_NAME: "(no name)", "(이름 없음)";
    CLEARED: "Cleared", "클리어";
    TOTAL: "Total", "합계";
    ASSISTED: "Assisted", "도움 받음";
    BLIND: "Blind", "블라인드";
    WITH_PAR: "{0} (par {1})", "{0} (최소 {1})";
    CLAIMS: "Every run was replayed. Names, assisted marks and blind play are the players’ own word.", "모든 기록은 다시 재생해 확인했습니다. 이름, 도움 여부, 블라인드 여부는 본인의 말을 따랐습니다.";

    RESULTS: "Results", "결과표";
    INTRODUCTION: "Share a set or the daily stage, and each player sends back a link with their results. Paste the whole chat here, or open the links one by one, and they become a table.", "세트나 오늘의 방을 공유하면 참가자마다 자기 결과가 담긴 링크를 보내 줍니다. 대화 내용을 통째로 여기에 붙여 넣거나 링크를 하나씩 열면 결과표가 만들어집니다.";
    DAILY: "The daily stage", "오늘의 방";
    ADD: "Add results", "결과 추가";
    PASTE_HERE: "Paste a chat log or links here", "대화 내용이나 링크를 여기에 붙여 넣으세요";
    READ: "Read this text", "텍스트 읽기";
    PICK: "Choose files", "파일 선택";
    DROP_NOTE: "You can also paste, or drop files, anywhere on this screen. Only the links are kept.", "화면 어디에나 붙여 넣거나 파일을 끌어다 놓아도 됩니다. 링크만 저장하고 대화는 저장하지 않습니다.";
    READING: "Reading and replaying…", "읽으면서 기록을 확인하는 중…";

    TOOK: "Links read: {0}. Players: {1}.", "링크 {0}개에서 {1}명의 결과를 읽었습니다.";
    IN_TABLES: "They belong to {0} tables.", "결과표 {0}개에 나뉘어 들어갑니다.";
    NOTHING_NEW: "Nothing in them was new.", "새로운 기록은 없었습니다.";
    NONE_FOUND: "No result or challenge was found. A link that only invites to a stage or a set holds none.", "결과나 도전장을 찾지 못했습니다. 스테이지나 세트로 초대하는 링크에는 결과가 들어 있지 않습니다.";
    LEFT_OUT: "Players left out, wholly or in part: {0}. There is room for {1} players a table, {2} tables and {3} MB in all, and a league has one board for each day. Delete what you no longer need, and paste again.", "{0}명의 결과를 다 넣지 못했습니다. 결과표 하나에 {1}명, 결과표는 {2}개, 모두 합쳐 {3} MB까지 저장되고, 리그에는 하루에 방 하나만 들어갑니다. 필요 없는 것을 지운 뒤 다시 붙여 넣어 주세요.";
    TOO_LARGE: "Nothing was read from {0}: it is larger than {1} MiB.", "{0}: 크기가 {1} MiB를 넘어 읽지 않았습니다.";
    UNREADABLE: "{0} could not be opened.", "{0}: 파일을 열 수 없습니다.";
    DAMAGED: "Damaged links: {0}. Ask their senders to send them again.", "손상된 링크가 {0}개 있습니다. 보낸 사람에게 다시 보내 달라고 하세요.";
    AT_LINE: "Line {0}: {1}", "{0}행: {1}";
    LINE_BEGINS: "{0} The line begins “{1}”.", "{0} 그 줄의 첫머리: “{1}”";
    IN_FILE: "{0}, line {1}: {2}", "{0} {1}행: {2}";

    TABLES: "All tables", "결과표 목록";
    PLAYERS: "Players: {0}", "{0}명";
    PAGE_RANGE: "{0}–{1} of {2}", "{2}명 중 {0}–{1}";
    PAR: "Par", "최소";
    HIDDEN: "hidden", "숨김";
    NOT_CLEARED: "not cleared", "클리어 못 함";
    AT_PAR: "At par", "최소 이동";
    BEST_KNOWN: "Best known, not proved", "현재 최단(증명 전)";
    PAR_IS_HIDDEN: "Par is hidden where you are still playing blind. The CSV file has it.", "아직 블라인드로 푸는 중인 스테이지는 최소 이동을 숨겼습니다. CSV 파일에는 들어갑니다.";
    DAYS_ARE_HIDDEN: "Par is hidden on the days that you have yet to play blind. Showing it ends blind play on them. The CSV file has it.", "아직 블라인드로 풀지 않은 날은 최소 이동을 숨겼습니다. 지금 보면 그날들은 블라인드로 풀 수 없습니다. CSV 파일에는 들어갑니다.";
    SHOW_PAR: "Show par", "최소 이동 보기";
    HOW_TO: "Choose a number to review that run, which counts as help with its stage. Choose a name to see or delete that player.", "숫자를 고르면 그 기록을 복기합니다. 해당 스테이지는 도움을 받은 것으로 칩니다. 이름을 고르면 참가자 정보를 보거나 지울 수 있습니다.";
    ARROWS: "Arrow keys move through the table.", "방향키로 표 안을 이동합니다.";

    EXPORT: "Save as CSV", "CSV로 저장";
    EXPORT_WAITS: "The file follows once par is proved. Stages left: {0}.", "최소 이동을 증명한 뒤 파일을 저장합니다. 남은 스테이지: {0}개";
    EXPORT_NOW: "Save it now", "지금 저장";
    PLAYER: "Player", "참가자";
    DELETE_PLAYER: "Delete their results", "이 참가자의 결과 지우기";
    DELETE_TABLE: "Delete this table", "이 결과표 지우기";
    DELETE_TABLE_QUESTION: "Delete this table?", "이 결과표를 지울까요?";
    DELETE_TABLE_NOTE: "“{0}” will be deleted. Pasting its links again brings it back.", "“{0}” 결과표를 지웁니다. 링크를 다시 붙여 넣으면 되살릴 수 있습니다.";
    DELETE_PLAYER_NOTE: "Pasting their link again brings them back.", "지운 뒤에도 링크를 다시 붙여 넣으면 되살릴 수 있습니다.";

    SEE_RUN: "Show this run?", "이 기록을 볼까요?";
    SEE_RUN_NOTE: "You have not cleared this stage. If you see the run, your next clear of it will be marked as assisted.", "아직 클리어하지 않은 스테이지입니다. 경로를 보면 다음 클리어는 ‘도움 받음’으로 표시됩니다.";
    SEE_RUN_BLIND_NOTE: "You are still playing this stage blind. The review tells par, and your next clear of it will be marked as assisted.", "아직 블라인드로 푸는 중인 스테이지입니다. 복기에는 최소 이동이 나오고, 다음 클리어는 ‘도움 받음’으로 표시됩니다.";
    PLAYED: "Played", "둔 수";
}

/// Why a link in a log gave no result.
pub fn damage(error: LinkError) -> Phrase {
    match error {
        LinkError::Cut { .. } => words!("it was cut short.", "링크가 중간에 잘렸습니다."),
        LinkError::RunDoesNotWin => words!(
            "a run in it does not clear its stage.",
            "담긴 경로로는 클리어되지 않습니다."
        ),
        LinkError::Newer => words!(
            "it comes from a newer release. Reload to update.",
            "더 새로운 버전에서 만든 링크입니다. 새로 고침해 주세요."
        ),
        _ => words!(
            "it was changed on its way.",
            "전달되는 동안 내용이 바뀌었습니다."
        ),
    }
}
