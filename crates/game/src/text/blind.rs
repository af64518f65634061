//! The words of blind play.

super::phrases! {
    BLIND: "Blind", "블라인드";
    RULE: "You are playing blind: par, the score and hints stay hidden until you hand in one clear.", "블라인드로 플레이하는 중입니다. 클리어 기록 하나를 제출할 때까지 최소 걸음 수와 점수, 힌트를 숨깁니다.";
    HIDDEN: "Hidden until you hand in a clear", "기록을 제출하면 공개됩니다";
    HAND_IN: "Hand in", "제출";
    KEPT: "Your best is kept, so you may try for fewer moves. Handing it in is final, and shows par.", "최고 기록은 보관되니 걸음을 더 줄여 보셔도 됩니다. 제출하면 되돌릴 수 없고, 최소 걸음 수가 공개됩니다.";
    HAND_IN_QUESTION: "Hand in your clear?", "기록을 제출할까요?";
    HAND_IN_NOTE: "This is final: your best, {0}, becomes the count that others see. Then par is shown.", "최고 기록 {0}걸음이 다른 사람과 겨루는 기록으로 확정되며, 되돌릴 수 없습니다. 제출하면 최소 걸음 수가 공개됩니다.";
    NOT_HANDED_IN: "Cleared, but not handed in", "클리어했지만 아직 제출 전";
    HANDED_IN: "Handed in blind", "블라인드 제출";
    SWITCH: "Blind dailies", "오늘의 방 블라인드";
    SWITCH_NOTE: "Hides par, the score and hints until you hand in a clear. It applies to days that you have not opened yet.", "기록을 제출할 때까지 최소 걸음 수와 점수, 힌트를 숨깁니다. 아직 열어 보지 않은 날부터 적용됩니다.";
    STOP: "Show par", "최소 이동 보기";
    STOP_QUESTION: "Stop playing this day blind?", "이 날의 블라인드를 끝낼까요?";
    STOP_NOTE: "Par, the score and hints come back. Your clear of this day will not be marked as blind.", "최소 걸음 수와 점수, 힌트가 다시 나타납니다. 이 날의 클리어에는 블라인드 표시가 붙지 않습니다.";
    BRIEFING: "A blind trial: every key to its hole, and I keep par to myself until you hand in a clear.", "맹검 실험입니다. 열쇠를 모두 제 구멍에 넣으세요. 최소 걸음 수는 기록을 제출하셔야 알려 드립니다.";
    BRIEFING_SENT: "{0} has cleared this. Get every key to its hole and hand it in, and I shall tell you their count and par.", "{0} 님이 클리어한 방입니다. 열쇠를 모두 제 구멍에 넣고 제출하시면 그분 기록과 최소 걸음 수를 알려 드립니다.";
    BRIEFING_KEPT: "You have cleared this in {0}. Try for fewer, or hand it in from the menu.", "{0}걸음에 클리어해 두셨습니다. 더 줄여 보시든지, 메뉴에서 제출하시지요.";
}
