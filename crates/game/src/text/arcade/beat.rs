//! The words of Beat Runner.

use teratrias_arcade::play::beat::{CalibrationStatus, TAPS as ALL_TAPS};
use teratrias_puzzle::Language;

pub use crate::text::chart_files::chart_error;
use crate::text::phrases;

phrases! {
    OPTIONS: "Options", "옵션";
    LOAD: "Load a chart", "차트 불러오기";
    ABOUT_FILE: "A chart is a JSON file that gives a song's music, the types of things in it, and when they appear. You can load an audio file and pictures with it. They are not kept, so load them again on each visit.", "차트는 곡의 음악, 등장하는 것의 종류와 등장 시점을 적은 JSON 파일입니다. 오디오와 그림 파일을 함께 불러올 수 있습니다. 이 파일들은 보관되지 않으니 올 때마다 다시 불러오세요.";
    SONGS: "Songs", "곡 선택";
    DIFFICULTY: "Difficulty {0} of 5", "난이도 5단계 중 {0}";
    BEST: "Best {0}", "최고 {0}점";
    REACHED: "Reached {0}%", "{0}%까지 도달";
    OWN_CHART: "Your chart", "내 차트";
    NO_AUDIO: "Load its audio file", "오디오 파일을 불러오세요";
    NO_PICTURES: "Load its pictures", "그림 파일을 불러오세요";
    UNPLAYED: "Not played", "기록 없음";
    CALIBRATE: "Find the offset", "지연 측정";
    TAP: "Tap", "탭";
    TAP_ALONG: "Tap the button, or press Space, on each drum beat that you hear.", "북소리가 들릴 때마다 버튼이나 Space를 누르세요.";
    TAPS: "{0} of {1} taps", "{1}번 중 {0}번";
    CALIBRATED: "The offset is now {0} ms.", "보정값을 {0} ms로 맞췄습니다.";
    UNEVEN: "Those taps did not keep time. Tap to try again.", "탭이 박자에 맞지 않았습니다. 다시 하려면 탭하세요.";
    NO_SOUND: "This needs sound. Check the music's volume.", "소리가 나야 측정할 수 있습니다. 음악 음량을 확인해 주세요.";
    RUN: "Run", "달리기";
    JUMP: "Jump", "점프";
    JUMP_TWICE: "Jump, and again in the air", "점프, 공중에서 한 번 더";
    DROP: "Drop", "내려가기";
    RUN_HELP: "Push the stick sideways, or use ← and →. Or hold a spot of the field to run there.", "스틱을 좌우로 밀거나 ←, →를 누르세요. 화면을 누르고 있으면 그곳으로 달립니다.";
    JUMP_HELP: "Press the Jump button, or Space. Hold it to go higher, and press it again in the air.", "점프 버튼이나 Space를 누르세요. 길게 누르면 더 높이 뛰고, 공중에서 한 번 더 뛸 수 있습니다.";
    DROP_HELP: "Pull the stick down, or press ↓, to drop through a platform.", "스틱을 아래로 당기거나 ↓를 누르면 발판 아래로 내려갑니다.";
    GOAL_HELP: "Survive the song. Anything in a hot colour hurts, and shows faintly first.", "곡이 끝날 때까지 버티세요. 붉은 계열의 것은 모두 위험하며, 먼저 흐리게 나타납니다.";
    NOTES_HELP: "Each one that you collect scores 100.", "하나에 100점입니다.";
    BY_TOUCH: "Run with the stick, and pull it down to drop. Jump again in the air.", "스틱으로 달리고, 아래로 당겨 내려가세요. 공중에서 한 번 더 뛸 수 있습니다.";
    CLEARED: "Song cleared", "완주!";
    UNHURT: "Cleared unhurt", "무피격 완주!";
    FAILED: "Off the beat", "박자를 놓쳤습니다";
    NOTES: "Notes", "음표";
    PROGRESS: "Survived", "진행률";
    LOADED: "{0} is loaded.", "{0} 파일을 불러왔습니다.";
    LOADED_SILENT: "{0} is loaded. It has no notes, so load its audio file too.", "{0} 파일을 불러왔습니다. 악보가 없으니 오디오 파일도 불러오세요.";
    LOADED_AUDIO: "{0} is loaded. Audio is not kept, so load it again on your next visit.", "{0} 파일을 불러왔습니다. 오디오는 보관되지 않으니 다음에 다시 불러오세요.";
    TOO_MANY_CHARTS: "Nothing was loaded. Load at most {0} charts at once.", "불러오지 못했습니다. 차트는 한 번에 {0}개까지 불러올 수 있습니다.";
    TOO_MANY_RECORDINGS: "Nothing was loaded. Choose one audio file at a time.", "불러오지 못했습니다. 오디오 파일은 한 번에 하나만 고르세요.";
    DECODING: "Reading {0}…", "{0} 파일을 읽는 중…";
    CHART_FIRST: "{0} is audio. Load its chart first, or both at once.", "{0} 파일은 오디오입니다. 차트를 먼저, 또는 함께 불러오세요.";
    AUDIO_TOO_LARGE: "{0} is over {1} MB. Try it as an MP3.", "{0} 파일이 {1} MB를 넘습니다. MP3로 바꿔 보세요.";
    AUDIO_TOO_LONG: "{0} lasts over {1} minutes.", "{0} 파일이 {1}분을 넘습니다.";
    NOT_AUDIO: "This browser cannot play {0}. Try it as an MP3.", "이 브라우저는 {0} 파일을 재생할 수 없습니다. MP3로 바꿔 보세요.";
    LOADED_PICTURE: "{0} is loaded. Pictures are not kept, so load it again on your next visit.", "{0} 파일을 불러왔습니다. 그림은 보관되지 않으니 다음에 다시 불러오세요.";
    LOADED_PICTURES: "{0} pictures are loaded. Pictures are not kept, so load them again on your next visit.", "그림 {0}개를 불러왔습니다. 그림은 보관되지 않으니 다음에 다시 불러오세요.";
    PICTURE_MISSING: "Load its picture, {0}. Until then it has its usual look.", "그림 {0} 파일을 불러오세요. 그전까지는 기본 모양으로 나옵니다.";
    PICTURE_UNNAMED: "No chart here names {0}. Load one that gives it as a type's picture, first or with it.", "{0} 파일을 쓰는 차트가 없습니다. 이 이름을 타입의 picture에 적은 차트를 먼저, 또는 함께 불러오세요.";
    PICTURE_TOO_LARGE: "{0} is over {1} MB. Save it at a smaller size.", "{0} 파일이 {1} MB를 넘습니다. 더 작게 저장해 보세요.";
    TOO_MANY_PIXELS: "{0} is {1} × {2} pixels. Each side may be at most {3}.", "{0} 파일은 {1} × {2} 픽셀입니다. 한 변은 {3} 픽셀까지입니다.";
    NOT_PICTURE: "{0} is blank, damaged, or of a kind that this browser cannot show. Try it as a PNG.", "{0} 파일이 비어 있거나 손상되었거나 이 브라우저가 표시할 수 없는 형식입니다. PNG로 저장해 보세요.";
    MORE_FAULTS: "Other pictures to mend or load: {0}.", "그 밖에 고치거나 불러올 그림이 {0}개 있습니다.";
}

pub fn calibration(status: CalibrationStatus, language: Language) -> String {
    match status {
        CalibrationStatus::Counting(count) => TAPS.fill(language, &[&count, &ALL_TAPS]),
        CalibrationStatus::Silent => NO_SOUND.fill(language, &[]),
        CalibrationStatus::Uneven => UNEVEN.fill(language, &[]),
        CalibrationStatus::Found(offset) => CALIBRATED.fill(language, &[&offset]),
    }
}
