//! The words of stage links and challenges.

use std::cmp::Ordering;

use teratrias_coach::Par;
use teratrias_puzzle::{Language, LinkError, MAX_LINK_BYTES, Medal, Moves};

use super::{Phrase, ui, words};

super::phrases! {
    SHARED_STAGE: "Shared stage", "공유 스테이지";
    TO_BEAT: "To beat: {0}", "도전 기록 {0}걸음";
    TO_MATCH: "To match: {0}", "목표 기록 {0}걸음";
    SENDERS_COUNT: "Sender: {0}", "보낸 기록 {0}걸음";
    BEST_KNOWN: "Best known", "현재 최단";
    SENDER: "Sender", "보낸 기록";

    SHARE_STAGE: "Share this stage", "이 스테이지 공유";
    SHARE_RESULT: "Share result", "기록 공유";
    REPLY: "Send a reply", "답장 보내기";
    WHAT_TO_SHARE: "What to share", "공유할 내용";
    MY_RESULT: "My result", "내 기록";
    THE_SET: "Set", "세트";
    THE_STAGE: "Stage", "스테이지";
    PICTURE: "Picture", "그림";
    YOUR_NAME: "Your name", "이름";
    OPTIONAL: "Optional", "선택 사항";
    NAME_NEEDED: "Your results go under a name. Type one to get the link.", "기록에는 이름이 붙습니다. 이름을 입력하면 링크가 만들어집니다.";
    SET_NOTE: "Anyone who opens the link plays this set. Open their replies, or paste them into Results, to get a table.", "링크를 열면 누구나 이 세트를 플레이할 수 있습니다. 답장으로 온 링크를 열거나 결과표에 붙여 넣으면 순위가 나옵니다.";
    SET_INVITATION: "Try this Teratrias set: {0}", "테라트리아스 세트 한번 풀어 볼래요? {0}";
    RESULTS_NOTE: "This one link holds all your results: {0} of {1} cleared. Send it to whoever keeps the table.", "{1}개 중 {0}개를 클리어한 기록이 이 링크 하나에 모두 담깁니다. 결과를 모으는 사람에게 보내세요.";
    RESULTS_BOAST: "Teratrias · {0}: {1} cleared {2} of {3}.", "테라트리아스 · {0}: {1} 님, {3}개 중 {2}개 클리어.";
    BLIND_DAY_NOTE: "Anyone who opens the link plays this day blind, unless they have seen its par.", "링크를 열면 이 날의 방을 블라인드로 플레이합니다. 최소 걸음 수를 이미 본 사람은 예외입니다.";
    LEAGUE: "See the league", "리그 순위 보기";
    PICTURE_NOTE: "It shows the board at the start, and nothing of the route.", "시작할 때의 방만 담기고, 경로는 드러나지 않습니다.";
    PICTURE_OF: "A picture of the board of {0}", "{0}의 방 그림";
    SEND_PICTURE: "Share the picture", "그림 공유";
    SAVE_PICTURE: "Save the picture", "그림 저장";
    PICTURE_SAVED: "Look for {0} in your downloads. If it is not there, press and hold the picture, or right-click it.", "다운로드 폴더에서 {0} 파일을 확인해 주세요. 없다면 그림을 길게 누르거나 오른쪽 클릭해 저장하세요.";
    NO_PICTURE: "This browser could not make the picture.", "이 브라우저에서는 그림을 만들 수 없습니다.";
    STAGE_NOTE: "Anyone who opens the link plays this stage at once.", "링크를 열면 누구나 바로 이 스테이지를 플레이할 수 있습니다.";
    CHALLENGE_NOTE: "They will see your count, {0}. Your moves stay hidden until they ask.", "상대에게는 {0}걸음이라는 기록만 보입니다. 경로는 보겠다고 할 때까지 숨겨 둡니다.";
    ASSISTED_NOTE: "They will also see that you had help.", "도움을 받았다는 것도 함께 표시됩니다.";
    INVITATION: "Try this Teratrias stage: {0}", "테라트리아스 스테이지 한 판 어때요? {0}";
    SEND_LINK: "Share the link", "링크 공유";
    COPY_LINK: "Copy the link", "링크 복사";
    COPY_RESULT: "Copy my result", "내 기록 복사";
    LINK: "The link", "링크";
    QR_CODE: "The link as a QR code", "링크의 QR 코드";
    NO_QR_CODE: "This link is too long for a QR code.", "링크가 너무 길어 QR 코드로 만들 수 없습니다.";

    OUTSIDE: "I did not design this room, and accept no blame for it. I shall count all the same.", "제가 설계한 방이 아니라 책임은 못 집니다. 그래도 걸음은 세겠습니다.";
    RETURN_VISIT: "You have been here before. Your best is {0}, and I have kept the notes.", "와 보신 방입니다. 최고 기록은 {0}걸음, 제가 잘 보관해 두었습니다.";
    UNSOLVABLE: "The solver has proved that this stage cannot be cleared.", "풀이 프로그램이 증명했습니다. 이 스테이지는 클리어할 수 없습니다.";
    RUN_CUT: "The sender’s run was cut off the link. The stage is whole.", "링크가 잘려 보낸 사람의 기록이 빠졌습니다. 스테이지는 온전합니다.";
    RUN_DAMAGED: "The sender’s run could not be read. The stage is whole.", "보낸 사람의 기록을 읽을 수 없습니다. 스테이지는 온전합니다.";
    RUN_FALSE: "The sender’s run does not clear this stage, so it does not count.", "보낸 사람의 경로로는 클리어되지 않아 기록으로 치지 않습니다.";

    CLEARED: "Cleared", "클리어";
    BEATEN: "Challenge beaten", "도전 성공";
    MATCHED: "A dead heat", "무승부";
    BEHIND: "Not beaten yet", "아직은 상대가 앞섭니다";
    NOT_MATCHED: "Not matched yet", "아직은 상대에 못 미칩니다";
    BEATEN_REMARK: "Shorter than the sender’s. It would be unscientific not to tell them.", "보낸 분보다 짧습니다. 알려 드리지 않는다면 과학에 대한 도리가 아니지요.";
    MATCHED_REMARK: "The same count twice. We call that a replication, and it is very rare.", "같은 기록이 두 번 나왔군요. 이걸 재현이라고 하는데, 아주 드문 일입니다.";
    BEHIND_REMARK: "The sender is still ahead. One trial proves nothing; I would run another.", "아직은 보낸 분이 앞섭니다. 한 번으로는 아무것도 증명되지 않으니 다시 해 보시지요.";
    CLEARED_REMARK: "Duly noted. A foreign room, and you adapted. That is a footnote at least.", "기록했습니다. 낯선 방에도 적응하시는군요. 각주 하나는 나오겠습니다.";
    NEW_BEST: "A new best, down from {0}.", "최고 기록 경신! 이전 기록은 {0}걸음입니다.";
    BEST_STANDS: "Your best, {0}, still stands.", "최고 기록 {0}걸음은 그대로 유지됩니다.";

    WATCH_BOTH: "Watch both runs", "두 경로 보기";
    THEIR_RUN: "Their run", "상대 경로";
    WATCH_THEIR_RUN: "Watch their run", "상대 경로 보기";
    SEE_THEIR_RUN: "Show the sender’s run?", "보낸 사람의 경로를 볼까요?";
    SEE_THEIR_RUN_NOTE: "Your next clear of this stage will be marked as assisted.", "이 스테이지의 다음 클리어는 ‘도움 받음’으로 표시됩니다.";
    THEIR_RUN_REMARK: "The sender’s way, move by move. I have replayed it, and it is genuine.", "보낸 분의 경로입니다. 한 수씩 재현해 보았고, 진짜였습니다.";

    EDIT_COPY: "Edit a copy", "사본 편집";
    TEST_PLAY: "Test play", "테스트 플레이";
    BACK_TO_EDITOR: "Back to the editor", "에디터로 돌아가기";
    OWN_ROOM: "A room of your own design. Nothing here goes on the record, which pains me.", "직접 설계하신 방이군요. 여기서는 아무것도 기록하지 않습니다. 애석하게도요.";
    OWN_ROOM_REMARK: "It works. All that it lacks now is a subject who did not build it.", "잘 돌아가는군요. 이제 설계자가 아닌 피험자만 구하면 됩니다.";
    NO_SUCH_DRAFT: "This draft was deleted, or was made in another browser. To send a stage, use Share in the editor.", "삭제되었거나 다른 브라우저에서 만든 스테이지입니다. 스테이지를 보내려면 에디터의 공유 버튼을 쓰세요.";
    UNFINISHED_DRAFT: "This draft is not finished. The editor shows what is missing.", "아직 완성되지 않은 스테이지입니다. 에디터에서 빠진 것을 확인하세요.";

    BROKEN_LINK: "This link does not open", "열 수 없는 링크입니다";

    LINK_CUT: "This link is cut short: its code stops after {0} characters. Ask for it again, and copy all of it.", "링크가 중간에 잘렸습니다. 코드가 {0}자에서 끊겼으니, 다시 받아서 끝까지 복사해 주세요.";
    LINK_TOO_LONG: "This link is longer than {0} KiB, which no stage link is.", "링크가 {0} KiB를 넘습니다. 스테이지 링크는 그렇게 길지 않습니다.";
    LINK_NEWER: "This link comes from a newer release of the game. Reload to update, and open it again.", "더 새로운 버전에서 만든 링크입니다. 새로 고침으로 업데이트한 뒤 다시 열어 주세요.";
    NO_LINK: "There is no stage link in this.", "스테이지 링크가 들어 있지 않습니다.";
    LINK_DAMAGED: "This link is damaged: its code was changed on the way. Ask for it again.", "링크가 손상되었습니다. 오는 길에 코드가 바뀌었으니 다시 받아 주세요.";
}

pub fn moves(count: Moves, language: Language) -> String {
    match count {
        1 => words!("{0} move", "{0}걸음"),
        _ => words!("{0} moves", "{0}걸음"),
    }
    .fill(language, &[&count])
}

/// The line under the title of a board's picture.
pub fn caption(label: &str, clear: Option<Moves>, language: Language) -> String {
    match clear {
        Some(count) => words!("{0} · Cleared in {1}", "{0} · {1}에 클리어")
            .fill(language, &[&label, &moves(count, language)]),
        None => label.to_owned(),
    }
}

/// The label of a challenge of `sent` moves. One at par can only be matched.
pub fn goal(sent: Moves, par: &Par) -> Phrase {
    match par {
        _ if par.best().is_some_and(|way| way.moves < sent) => TO_BEAT,
        Par::Proved(_) => TO_MATCH,
        _ => SENDERS_COUNT,
    }
}

/// The briefing of a challenge.
pub fn dare(count: Moves, is_assisted: bool, language: Language) -> String {
    match is_assisted {
        true => words!(
            "Another subject got every key to its hole: cleared in {0}, with help. Your turn.",
            "다른 피험자가 도움을 받아 열쇠를 모두 제 구멍에 넣고 {0}에 클리어했습니다. 자, 보여 주시지요.",
        ),
        false => words!(
            "Another subject got every key to its hole: cleared in {0}. I have checked. Your turn.",
            "다른 피험자가 열쇠를 모두 제 구멍에 넣고 {0}에 클리어했습니다. 확인도 마쳤고요. 자, 보여 주시지요.",
        ),
    }
    .fill(language, &[&moves(count, language)])
}

/// What goes with a challenge into a chat.
pub fn boast(
    title: &str,
    count: Moves,
    is_assisted: bool,
    par: &Par,
    language: Language,
) -> String {
    let mut clear = moves(count, language);
    if is_assisted {
        clear.extend([" (", ui::ASSISTED.get(language), ")"]);
    }
    match goal(count, par) {
        TO_BEAT => words!(
            "Teratrias · {0}: cleared in {1}. Can you beat that?",
            "테라트리아스 · {0}: {1}에 클리어. 이 기록 깰 수 있나요?"
        ),
        _ => words!(
            "Teratrias · {0}: cleared in {1}. Can you match that?",
            "테라트리아스 · {0}: {1}에 클리어. 이만큼 할 수 있나요?"
        ),
    }
    .fill(language, &[&title, &clear])
}

/// Why a link gives no stage.
pub fn fault(error: LinkError, language: Language) -> String {
    match error {
        LinkError::Cut { found } => LINK_CUT.fill(language, &[&found]),
        LinkError::TooLong => LINK_TOO_LONG.fill(language, &[&(MAX_LINK_BYTES / 1024)]),
        LinkError::Newer => LINK_NEWER.fill(language, &[]),
        LinkError::NoLink => NO_LINK.fill(language, &[]),
        _ => LINK_DAMAGED.fill(language, &[]),
    }
}

/// Gold needs a proof, and the other medals a budget.
pub fn medal(moves: Moves, par: Option<Moves>, budget: Option<Moves>) -> Option<Medal> {
    match budget {
        _ if par == Some(moves) => Some(Medal::Gold),
        Some(budget) if moves <= budget => Some(Medal::Silver),
        Some(_) => Some(Medal::Bronze),
        None => None,
    }
}

/// The verdict on a shared stage's clear, and the administrator's remark. `sent` is the challenge.
pub fn verdict(
    moves: Moves,
    medal: Option<Medal>,
    sent: Option<Moves>,
    par: &Par,
) -> (Phrase, Phrase) {
    let Some(sent) = sent else {
        let verdict = medal.map_or(CLEARED, super::remarks::verdict);
        return (verdict, CLEARED_REMARK);
    };
    let verdict = match moves.cmp(&sent) {
        Ordering::Less => BEATEN,
        Ordering::Equal => MATCHED,
        Ordering::Greater if goal(sent, par) == TO_BEAT => BEHIND,
        Ordering::Greater => NOT_MATCHED,
    };
    (verdict, remark(moves, sent))
}

/// The administrator's remark on a clear against a challenge of `sent` moves.
pub fn remark(moves: Moves, sent: Moves) -> Phrase {
    match moves.cmp(&sent) {
        Ordering::Less => BEATEN_REMARK,
        Ordering::Equal => MATCHED_REMARK,
        Ordering::Greater => BEHIND_REMARK,
    }
}

#[cfg(test)]
mod tests {
    use teratrias_coach::Way;

    use super::*;

    #[test]
    fn nobody_is_told_to_beat_what_may_be_par() {
        let way = |moves| Way {
            run: Default::default(),
            moves,
        };
        for (par, label) in [
            (Par::Proved(way(9)), TO_BEAT),
            (Par::Searching(Some(way(9))), TO_BEAT),
            (Par::Proved(way(10)), TO_MATCH),
            (Par::Unproved(Some(way(10))), SENDERS_COUNT),
            (Par::Searching(None), SENDERS_COUNT),
        ] {
            assert_eq!(goal(10, &par), label);
            let message = boast("Hall", 10, false, &par, Language::English);
            assert_eq!(message.contains("beat"), label == TO_BEAT);
            assert_eq!(
                verdict(12, None, Some(10), &par).0 == BEHIND,
                label == TO_BEAT
            );
        }
    }

    #[test]
    fn the_message_of_a_challenge_owns_up_to_help() {
        let message = |is| boast("Hall", 10, is, &Par::Searching(None), Language::English);
        assert!(message(true).contains("10 moves (Assisted)") && !message(false).contains('('));
    }
}
