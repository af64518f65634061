//! The words of Dolphin Shooter.

crate::phrases! {
    ENTER: "Dive in", "바다로";
    LOADING: "Loading…", "불러오는 중…";
    START: "Start", "시작";
    REALLY_QUIT: "Leave the sea?", "바다를 떠날까요?";
    STAY: "Stay", "머무르기";
    SWIM: "Swim", "헤엄치기";
    FIRE: "Fire", "발사";
    WAVE: "Wave", "웨이브";
    WAVE_N: "Wave {0}", "웨이브 {0}";
    BONUS: "Bonus", "배율";
    OVER: "Out of hearts", "하트를 모두 잃었습니다";
    NEW_RECORD: "New high score!", "최고 기록!";
    ONCE_MORE: "Once more", "한 번 더";
    EXIT: "Exit", "나가기";
    TIP: "Every 15 fish without a touch raise the bonus.", "부딪히지 않고 15마리를 잡을 때마다 배율이 오릅니다.";
}
