//! The words that the games share.

teratrias_text::phrases! {
    PLAY: "Play", "시작";
    HELP: "Help", "도움말";
    QUIT: "Quit", "나가기";
    BACK: "Back", "돌아가기";
    MENU: "Menu", "메뉴";
    PAUSE: "Pause", "일시 정지";
    PAUSED: "Paused", "일시 정지";
    RESUME: "Resume", "계속하기";
    SETTINGS: "Settings", "설정";
    MUSIC: "Music", "음악";
    EFFECTS: "Effects", "효과음";
    MUTE: "Turn all sound off", "소리 모두 끄기";
    UNMUTE: "Turn the sound on", "소리 켜기";
    SCORE: "Score", "점수";
    HIGH_SCORE: "High score", "최고 점수";
    TO_THE_LAB: "Back to the experiments", "실험 목록으로";
    TURN_PHONE: "Turn the phone on its side for a larger view.", "휴대폰을 가로로 돌리면 더 크게 보입니다.";
}
