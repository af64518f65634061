//! The words of the arcade games. Their names, and the list of them, are in [`super::lab`].

pub mod beat;
pub mod dolphin;
pub mod flappy;
pub mod ginkgo;

use teratrias_arcade::play::Setting;

use super::{Phrase, phrases};

phrases! {
    PLAY: "Play", "시작";
    HELP: "Help", "도움말";
    AIM: "The aim", "목표";
    QUIT: "Quit", "나가기";
    BACK: "Back", "돌아가기";
    MENU: "Menu", "메뉴";
    PAUSE: "Pause", "일시 정지";
    PAUSED: "Paused", "일시 정지";
    RESUME: "Resume", "계속하기";
    SETTINGS: "Settings", "설정";
    MUSIC: "Music", "음악";
    EFFECTS: "Effects", "효과음";
    RESOLUTION: "Resolution", "해상도";
    SCREEN_EFFECTS: "Screen effects", "화면 효과";
    OFFSET: "Audio offset", "소리 지연 보정";
    HEARTS: "{0} of {1} hearts", "하트 {1}개 중 {0}개";
    MUTE: "Mute all sound", "모두 음소거";
    EXAMPLE: "Example", "예제";
    PLAY_EXAMPLE: "Play it", "해 보기";
    SAVE_EXAMPLE: "Save as a file", "파일로 저장";
    KEPT: "The file that you loaded last, of up to {0} KB, is kept in this browser and in an exported save.", "마지막으로 불러온 파일({0} KB까지)은 이 브라우저와 내보낸 저장 데이터에 보관됩니다.";
    REMOVE: "Remove", "지우기";
    REMOVE_OWN: "Remove your file", "내 파일 지우기";
    REALLY_REMOVE: "Remove your file?", "내 파일을 지울까요?";
    REMOVE_DETAIL: "The game forgets {0}. The file on your device stays.", "게임에 보관된 {0} 파일을 지웁니다. 기기에 있는 원본은 그대로 남습니다.";
    SCORE: "Score", "점수";
    HIGH_SCORE: "High score", "최고 점수";
    TO_THE_LAB: "Back to the games", "게임 목록으로";
    UNREADABLE: "{0} could not be read.", "{0} 파일을 읽을 수 없습니다.";
    RETRY: "Try again", "다시 도전";
    TURN_PHONE: "Turn the phone on its side for a larger view.", "휴대폰을 가로로 돌리면 더 크게 보입니다.";
}

pub const fn setting(setting: Setting) -> Phrase {
    [MUSIC, EFFECTS, RESOLUTION, SCREEN_EFFECTS, OFFSET][setting as usize]
}
