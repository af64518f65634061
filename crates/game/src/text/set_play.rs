//! The words of a set in play, of one player's results on it, and of a challenge's sender.

use teratrias_puzzle::{Language, LinkError, Moves, PlayerName, SetRules, StageSet};

use super::{Phrase, links, words};

super::phrases! {
    UNTITLED: "Untitled set", "제목 없는 세트";
    BUNDLED: "Small Wonders", "작은 불가사의";
    ABOUT_BUNDLED: "Twelve tiny rooms", "작은 방 열두 개";
    ABOUT_RESULTS: "You and your friends", "친구들과 기록 비교";
    TITLE_NOTE: "Continue: stage {0} of {1}", "이어 하기: {1}개 중 {0}번째";

    ONE_STAGE: "One stage", "스테이지 1개";
    ANY_ORDER: "{0} stages, in any order", "스테이지 {0}개, 순서는 자유";
    BEST_COUNTS: "Your best clear of each counts", "스테이지마다 최고 기록을 반영";
    BLIND: "Blind: hand in one clear, then see par", "블라인드: 기록을 제출해야 최소 걸음 공개";
    HINTS: "Hints mark a clear as assisted", "힌트를 보면 ‘도움 받음’ 표시";
    LATE_HINTS: "No hints until you hand in", "제출하기 전에는 힌트 없음";
    NO_HINTS: "No hints", "힌트 없음";
    NOTES_IN_ORDER: "Hidden notes open one after another", "클리어하면 메모가 차례로 공개";

    CLEARED: "Cleared", "클리어";
    HANDED_IN: "Handed in", "제출";
    TOTAL_MOVES: "Total moves", "총 걸음";
    BEGIN: "Begin", "시작하기";
    CONTINUE_AT: "Continue: stage {0}", "스테이지 {0} 이어 하기";
    SHARE: "Share", "공유";
    SEND_RESULTS: "Send your results", "내 결과 보내기";
    TABLE: "See the table", "결과표 보기";
    ALL_STAGES: "All stages", "스테이지 목록";
    TO_THE_SET: "To the set", "세트로";
    SKIP: "Skip for now", "일단 건너뛰기";

    NOT_CLEARED: "Not cleared", "아직 클리어 전";
    UP_NEXT: "Up next", "다음 차례";
    TO_HAND_IN: "Not handed in", "제출 전";
    PAR: "Par {0}", "최소 {0}";
    LATER_BEST: "Your best since: {0}", "제출 후 최고 {0}";
    YOURS: "Yours: {0}", "내 기록 {0}";
    NOTE_SEALED: "Its note opens once stage {0} is cleared.", "이 메모는 스테이지 {0} 클리어 후에 열립니다.";
    NO_SUCH_STAGE: "This set has no stage {0}.", "이 세트에는 {0}번 스테이지가 없습니다.";

    LABEL: "Stage {0} of {1}", "스테이지 {0}/{1}";
    SEALED_BRIEFING: "You may play this room now. Its notes stay sealed until you clear stage {0}.", "이 방부터 푸셔도 됩니다. 다만 메모는 스테이지 {0} 클리어 전까지 봉해 두겠습니다.";
    SEALED_REMARK: "This room has a note for you. It opens once the earlier ones have.", "이 방에도 메모가 있습니다. 앞의 메모들이 열리면 함께 열어 드리지요.";
    FINISHED_REMARK: "That completes the series. Results are no use until they are published.", "이로써 전 과정을 마쳤습니다. 결과는 발표해야 의미가 있는 법이지요.";

    RESULTS_OF: "{0}’s results", "{0} 님의 결과";
    IN_TABLE: "Every run was replayed, and is in your table.", "경로를 모두 재현해 확인하고 결과표에 넣었습니다.";
    TABLE_FULL: "There was no room for these results in your table.", "결과표에 자리가 없어 이 결과는 넣지 못했습니다.";
    COUNTS_HIDDEN: "This set is played blind, so the counts are hidden until you finish it. The table does not hide them.", "블라인드 세트라서 다 마칠 때까지 걸음 수를 가려 둡니다. 결과표를 열면 걸음 수가 보입니다.";
    SHOW_COUNTS: "Show the counts", "걸음 수 보기";
    PLAY_SET: "Play the set", "세트 플레이";

    CHALLENGE_FILED: "This challenge is in your table.", "이 도전장은 결과표에 넣었습니다.";
    SENDER_LOST: "The sender’s name could not be read. The stage and the run are whole.", "보낸 사람의 이름을 읽을 수 없습니다. 스테이지와 기록은 온전합니다.";
}

/// The rules that say which clear counts, and whether there are hints.
pub fn rules(rules: SetRules) -> [Phrase; 2] {
    match (rules.blind, rules.hints) {
        (false, true) => [BEST_COUNTS, HINTS],
        (false, false) => [BEST_COUNTS, NO_HINTS],
        (true, true) => [BLIND, LATE_HINTS],
        (true, false) => [BLIND, NO_HINTS],
    }
}

/// What the administrator says over a stage that has no note of its own.
pub fn briefing(index: usize, is_blind: bool) -> Phrase {
    match index % 3 {
        _ if is_blind => words!(
            "A blind trial. Try as often as you like, then hand in one clear. I shall keep a straight face.",
            "블라인드 실험입니다. 마음껏 시도한 뒤 기록 하나를 제출하십시오. 표정 관리는 제가 하겠습니다."
        ),
        0 => words!(
            "One room of a series. Every move here goes into the same total.",
            "연속 실험 가운데 한 방입니다. 여기서 걸은 걸음도 모두 합산됩니다."
        ),
        1 => words!(
            "Look before you walk. Looking is not counted.",
            "걷기 전에 잘 살펴보십시오. 보는 것은 세지 않습니다."
        ),
        _ => words!(
            "If this room will not yield, the menu lets you leave it for later.",
            "도무지 안 풀리면 메뉴에서 건너뛰고 나중에 오셔도 됩니다."
        ),
    }
}

/// What the administrator says of a clear that leaves the set unfinished.
pub fn remark(index: usize) -> Phrase {
    match index % 3 {
        0 => words!(
            "Entered in the series. I do like a column that adds up.",
            "연속 실험에 기록했습니다. 합계 칸이 채워지는 건 언제 봐도 좋군요."
        ),
        1 => words!(
            "Noted. I have begun to draw a graph.",
            "기록했습니다. 슬슬 그래프를 그려 보는 중입니다."
        ),
        _ => words!(
            "Another room accounted for. The others are still waiting.",
            "또 한 방을 끝내셨군요. 남은 방들이 기다리고 있습니다."
        ),
    }
}

/// Why a link's set comes without the results that were sent with it.
pub fn lost_result(error: LinkError) -> Phrase {
    match error {
        LinkError::Cut { .. } => words!(
            "The results in this link were cut short. Ask for it again. The set is whole.",
            "링크가 잘려 결과가 빠졌습니다. 다시 받아 주세요. 세트는 온전합니다."
        ),
        LinkError::RunDoesNotWin => words!(
            "A run in this link does not clear its stage, so its results do not count. The set is whole.",
            "클리어되지 않는 경로가 들어 있어 이 링크의 결과는 반영하지 않습니다. 세트는 온전합니다."
        ),
        LinkError::Newer => words!(
            "The results in this link come from a newer release. Reload to update. The set is whole.",
            "더 새로운 버전에서 만든 결과입니다. 새로 고침으로 업데이트해 주세요. 세트는 온전합니다."
        ),
        _ => words!(
            "The results in this link were changed on the way. Ask for it again. The set is whole.",
            "오는 길에 결과의 코드가 바뀌었습니다. 다시 받아 주세요. 세트는 온전합니다."
        ),
    }
}

/// The briefing of a challenge. It is short, since the stage's own note may follow.
pub fn dare(
    name: Option<&PlayerName>,
    count: Moves,
    is_assisted: bool,
    language: Language,
) -> String {
    let who = match name {
        Some(name) => words!("{0}", "{0} 님이").fill(language, &[name]),
        None => words!("Another subject", "다른 피험자가").fill(language, &[]),
    };
    match is_assisted {
        true => words!(
            "{0} cleared this in {1}, with help.",
            "{0} 도움을 받아 {1}에 클리어했습니다."
        ),
        false => words!("{0} cleared this in {1}.", "{0} {1}에 클리어했습니다."),
    }
    .fill(language, &[&who, &links::moves(count, language)])
}

/// What follows [`dare`] on a stage with no note.
pub const YOUR_TURN: Phrase = words!(
    "Every key reached its hole; I have checked. Your turn.",
    "열쇠가 모두 제 구멍에 들어간 것도 확인했습니다. 자, 보여 주시지요."
);

/// What a set is called.
pub fn title(set: &StageSet, language: Language) -> String {
    match set.title() {
        Some(title) => super::name(Some(title), language),
        None => UNTITLED.fill(language, &[]),
    }
}
