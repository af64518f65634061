//! The words of making a set, of writing a stage's notes, and of the sets in My stages.

use teratrias_puzzle::{Language, MAX_SET_LINK_BYTES};

use super::words;
use crate::sets::{MAX_CHAT_CHARS, MAX_QR_CHARS, Reach};

super::phrases! {
    SETS: "Sets", "세트";
    SETS_NOTE: "A set is several stages in order, in one link.", "세트는 여러 스테이지를 순서대로 링크 하나에 담은 것입니다.";
    NEW_SET: "New set", "새 세트";
    RESULTS: "Results", "결과표";
    YOUR_SET: "Yours · Stages: {0}", "내 세트 · 스테이지 {0}개";
    RECEIVED_SET: "Received · Cleared: {0} of {1}", "받은 세트 · {1}개 중 {0}개 클리어";
    EXAMPLE_SET: "Example · Cleared: {0} of {1}", "예시 세트 · {1}개 중 {0}개 클리어";
    UNCHECKED: "Not known to be clearable: {0}", "클리어 확인 안 됨 {0}개";
    DELETE_TITLE: "Delete this set?", "이 세트를 삭제할까요?";
    DELETE_DRAFT: "“{0}” and its notes will be gone for good. Links that you have sent keep working.", "“{0}” 세트와 메모가 완전히 지워집니다. 이미 보낸 링크는 계속 열립니다.";
    DELETE_RECEIVED: "“{0}” and your results on it will be gone. Its link still opens it.", "“{0}” 세트와 그 기록이 지워집니다. 링크가 있으면 다시 열 수 있습니다.";
    NO_ROOM: "There is room for {0} sets of your own, and none is left. Delete one in My stages to make another.", "세트는 {0}개까지 만들어 둘 수 있습니다. 더 만들려면 내 스테이지에서 하나를 삭제하세요.";
    MISSING: "This set is not in this browser. It was deleted, or was made somewhere else.", "이 브라우저에는 없는 세트입니다. 삭제했거나 다른 곳에서 만든 세트입니다.";

    HEADING: "Make a set", "세트 만들기";
    TITLE_EXAMPLE: "Such as “Friday club”", "예: 금요일 동아리";
    COUNT: "Stages: {0} (up to {1})", "스테이지 {0}개 (최대 {1}개)";
    EMPTY: "Pick a few stages, put them in order, and send them as one link. Every change is saved.", "스테이지를 골라 순서를 정하고 링크 하나로 보내세요. 바꾼 내용은 바로 저장됩니다.";
    ADD: "Add stages", "스테이지 추가";
    EARLIER: "Move up", "위로 옮기기";
    LATER: "Move down", "아래로 옮기기";
    REMOVE: "Remove from the set", "세트에서 빼기";
    MOVED: "{0} is now stage {1} of {2}.", "{0}: 이제 {2}개 중 {1}번째입니다.";
    REMOVED: "Removed: {0}", "뺐습니다: {0}";
    PUT_BACK: "Put it back", "되돌리기";
    HINTS: "Allow hints", "힌트 허용";
    HINTS_NOTE: "A clear with a hint is marked as assisted.", "힌트를 보고 클리어하면 ‘도움 받음’이 표시됩니다.";
    BLIND: "Blind round", "블라인드 라운드";
    BLIND_NOTE: "Par, score and hints stay hidden until a player hands in one clear, and that one counts.", "기록 하나를 제출할 때까지 최소 이동, 점수, 힌트를 숨깁니다. 제출한 기록으로 겨룹니다.";
    TRY: "Try it", "해 보기";
    SHARE: "Share", "공유";
    SHARE_SET: "Share this set", "이 세트 공유";
    BEFORE_SHARING: "Before you share", "공유하기 전에";
    SHARE_ANYWAY: "Share anyway", "그래도 공유";
    KEEP_EDITING: "Keep editing", "계속 편집";

    SOURCE: "Where the stages come from", "스테이지를 고를 곳";
    DRAFTS: "Drafts", "만든 것";
    RECEIVED: "Received", "받은 것";
    BUNDLED: "Bundled", "기본";
    PRACTICE: "Practice", "연습";
    IDEA: "The idea", "요령";
    PREVIOUS_IDEA: "Previous idea", "이전 요령";
    NEXT_IDEA: "Next idea", "다음 요령";
    NO_FINISHED_DRAFTS: "A stage that you have drawn is listed here once it is finished.", "직접 그린 스테이지는 완성하면 여기에 나옵니다.";
    FETCHING: "Fetching the stages…", "스테이지를 불러오는 중…";
    PAR: "Par {0}", "최소 {0}";
    MORE: "Show more", "더 보기";
    SET_FULL: "The set is full, with {0} stages.", "스테이지 {0}개로 세트가 가득 찼습니다.";
    DONE: "Done", "완료";

    NOTES: "Notes", "메모";
    NO_NOTES: "Write notes", "메모 쓰기";
    BRIEFING: "Shown before the stage", "시작할 때 보여 줄 메모";
    DEBRIEFING: "Revealed by its clear", "클리어하면 열리는 메모";
    IN_ENGLISH: "{0} (English)", "{0} (영어)";
    IN_KOREAN: "{0} (Korean)", "{0} (한국어)";
    LETTERS: "{0} of {1} letters", "{0}/{1}자";
    OVERLONG: "{0} letters. A link holds only the first {1}.", "{0}자입니다. 링크에는 앞의 {1}자만 담깁니다.";
    NOTES_TRAVEL: "Both notes travel in the stage’s link and in its file.", "두 메모 모두 스테이지 링크와 파일에 함께 담깁니다.";

    DEBRIEFING_LEFT: "The note that its clear reveals was left out, because you have not cleared it.", "아직 클리어하지 않은 스테이지라, 클리어하면 열리는 메모는 빼고 가져왔습니다.";
    RESULT_LOST: "The result in this link could not be read. {0}", "이 링크에 담긴 결과를 읽을 수 없습니다. {0}";
    RESULTS_TAKEN: "Results: {0}", "결과: {0}";
    PLAYERS: "Players: {0}", "참가자 {0}명";
    PLAYERS_LEFT_OUT: "Players for whom the tables had no room: {0}.", "결과표에 자리가 없어 {0}명은 넣지 못했습니다.";
    IN_STAGE: "Stage {0}: {1}", "{0}번째 스테이지: {1}";
}

/// The length of a set's link, and the next limit that it would meet.
pub fn link_length(link: &str, language: Language) -> String {
    let (phrase, limit) = match Reach::of(link) {
        Reach::QrCode => (
            words!(
                "The link has {0} characters. Up to {1} fit in a QR code.",
                "링크는 {0}자입니다. {1}자까지는 QR 코드에 담깁니다."
            ),
            MAX_QR_CHARS,
        ),
        Reach::Chat => (
            words!(
                "The link has {0} characters, too many for a QR code. Up to {1} fit in most chats.",
                "링크가 {0}자라 QR 코드에는 담기지 않습니다. {1}자까지는 대부분의 채팅으로 보낼 수 있습니다."
            ),
            MAX_CHAT_CHARS,
        ),
        Reach::Mail => (
            words!(
                "The link has {0} characters, too many for a QR code and for some chats. Send it by mail, or split the set. No link can pass {1}.",
                "링크가 {0}자라 QR 코드에 담기지 않고, 일부 채팅에서는 잘립니다. 메일로 보내거나 세트를 나누세요. 링크는 최대 {1}자입니다."
            ),
            MAX_SET_LINK_BYTES,
        ),
    };
    phrase.fill(language, &[&link.len(), &limit])
}

/// Why a set that has stages has no link.
pub fn too_long(language: Language) -> String {
    words!(
        "The link would pass {0} characters, so the set cannot be tried, shared or exported. Shorten its notes.",
        "링크가 {0}자를 넘어 세트를 해 보거나 공유하거나 내보낼 수 없습니다. 메모를 줄여 주세요."
    )
    .fill(language, &[&MAX_SET_LINK_BYTES])
}
