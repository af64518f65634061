//! The words of Beat Runner.

use teratrias_arcade::beat::{
    ChartError, ChartPart, DEEPEST_NESTING, FormulaFault, LONGEST_FORMULA, Limit,
};
use teratrias_arcade::synth::ScoreError;
use teratrias_game::text::words;

use crate::shell::{Desk, words as shared};

teratrias_game::phrases! {
    TITLE: "Beat Runner", "비트 러너";
    OPTIONS: "Options", "옵션";
    LOAD: "Load a chart", "차트 불러오기";
    SONGS: "Songs", "곡 선택";
    DIFFICULTY: "Difficulty {0} of 5", "난이도 5단계 중 {0}";
    BEST: "Best {0}", "최고 {0}점";
    REACHED: "Reached {0}%", "{0}%까지 도달";
    OWN_CHART: "Your chart", "내 차트";
    UNPLAYED: "Not played", "기록 없음";
    SCREEN_EFFECTS: "Screen effects", "화면 효과";
    OFFSET: "Audio offset", "소리 지연 보정";
    CALIBRATE: "Find the offset", "지연 측정";
    TAP: "Tap", "탭";
    TAP_ALONG: "Tap the button, or press Space, on each drum beat that you hear.", "북소리가 들릴 때마다 버튼이나 Space를 누르세요.";
    TAPS: "{0} of {1} taps", "{1}번 중 {0}번";
    CALIBRATED: "The offset is now {0} ms.", "보정값을 {0} ms로 맞췄습니다.";
    NO_SOUND: "This needs sound. Check the music's volume.", "소리가 나야 측정할 수 있습니다. 음악 음량을 확인해 주세요.";
    RUN: "Run", "달리기";
    JUMP: "Jump", "점프";
    JUMP_TWICE: "Jump, and again in the air", "점프, 공중에서 한 번 더";
    DROP: "Drop", "내려가기";
    CLEARED: "Song cleared", "완주!";
    UNHURT: "Cleared unhurt", "무피격 완주!";
    FAILED: "Off the beat", "박자를 놓쳤습니다";
    NOTES: "Notes", "음표";
    PROGRESS: "Survived", "진행률";
    LOADED: "{0} is loaded.", "{0} 파일을 불러왔습니다.";
    LOADED_SILENT: "{0} is loaded. It has no notes, so load its audio file too.", "{0} 파일을 불러왔습니다. 악보가 없으니 오디오 파일도 불러오세요.";
    DECODING: "Reading {0}…", "{0} 파일을 읽는 중…";
    CHART_FIRST: "{0} is audio. Load its chart first, or both at once.", "{0} 파일은 오디오입니다. 차트를 먼저, 또는 함께 불러오세요.";
    AUDIO_TOO_LARGE: "{0} is over {1} MB. Try it as an MP3.", "{0} 파일이 {1} MB를 넘습니다. MP3로 바꿔 보세요.";
    AUDIO_TOO_LONG: "{0} lasts over {1} minutes.", "{0} 파일이 {1}분을 넘습니다.";
    NOT_AUDIO: "This browser cannot play {0}. Try it as an MP3.", "이 브라우저는 {0} 파일을 재생할 수 없습니다. MP3로 바꿔 보세요.";
}

/// The names of fields stay as the file spells them, and so do the words of the JSON reader.
pub fn chart_error(desk: &Desk, file: &str, error: &ChartError) -> String {
    let (owner, cause) = match error {
        ChartError::NotText(line) => {
            return desk.fill(
                shared::AT_PLACE,
                &[&file, line, &1, &desk.say(shared::NOT_TEXT)],
            );
        }
        ChartError::Json {
            line,
            column,
            cause,
        } => return desk.fill(shared::AT_PLACE, &[&file, line, column, cause]),
        ChartError::Newer(format) => (
            &ChartPart::Chart,
            desk.fill(
                words!(
                    "It has format {0}, from a newer release.",
                    "더 새로운 버전의 형식({0})입니다."
                ),
                &[format],
            ),
        ),
        ChartError::Music(error) => (
            &ChartPart::Chart,
            format!("music: {}", score_error(desk, error)),
        ),
        ChartError::Formula(owner, field, error) => (
            owner,
            desk.fill(
                words!("{0}, column {1}: {2}", "{0}, {1}번째 글자: {2}"),
                &[field, &error.column, &formula_fault(desk, &error.fault)],
            ),
        ),
        ChartError::Range {
            part: owner,
            field,
            least,
            most,
        } => (
            owner,
            desk.fill(
                words!(
                    "{0} must be from {1} to {2}.",
                    "{0} 값은 {1}부터 {2}까지여야 합니다."
                ),
                &[field, least, most],
            ),
        ),
        ChartError::Fraction(owner, field) => (
            owner,
            desk.fill(
                words!("{0} must be a whole number.", "{0} 값은 정수여야 합니다."),
                &[field],
            ),
        ),
        ChartError::NoSuchType(owner) => (
            owner,
            desk.fill(
                words!("There is no such type.", "그런 타입이 없습니다."),
                &[],
            ),
        ),
        ChartError::TooMany(owner, limit) => {
            let phrase = match limit {
                Limit::Bytes => words!(
                    "A chart has at most {0} bytes.",
                    "차트는 {0}바이트까지입니다."
                ),
                Limit::Types => words!("A chart has at most {0} types.", "타입은 {0}개까지입니다."),
                Limit::Events => words!(
                    "A chart has at most {0} events.",
                    "이벤트는 {0}개까지입니다."
                ),
                Limit::Entities => words!(
                    "A chart spawns at most {0} entities.",
                    "엔티티는 모두 {0}개까지입니다."
                ),
                Limit::LiveEntities => words!(
                    "At most {0} entities can live at once.",
                    "엔티티는 동시에 {0}개까지입니다."
                ),
            };
            (owner, desk.fill(phrase, &[&limit.most()]))
        }
    };
    let place = match owner {
        ChartPart::Chart => String::new(),
        ChartPart::Type(name) => desk.fill(words!(", type “{0}”", ", 타입 “{0}”"), &[name]),
        ChartPart::Spawn(number, name) => desk.fill(
            words!(", spawn {0} (“{1}”)", ", {0}번째 스폰(“{1}”)"),
            &[number, name],
        ),
        ChartPart::Event(number) => desk.fill(words!(", event {0}", ", {0}번째 이벤트"), &[number]),
    };
    format!("{file}{place}: {cause}")
}

fn formula_fault(desk: &Desk, fault: &FormulaFault) -> String {
    match fault {
        FormulaFault::TooLong => desk.fill(
            words!(
                "A formula has at most {0} characters.",
                "수식은 {0}자까지입니다."
            ),
            &[&LONGEST_FORMULA],
        ),
        FormulaFault::TooDeep => desk.fill(
            words!(
                "A formula nests at most {0} deep.",
                "수식은 {0}겹까지 중첩할 수 있습니다."
            ),
            &[&DEEPEST_NESTING],
        ),
        FormulaFault::NoValue => desk.fill(
            words!(
                "Expected a number, a name or (.",
                "숫자, 이름 또는 여는 괄호가 와야 합니다."
            ),
            &[],
        ),
        FormulaFault::NoOperator => desk.fill(
            words!("Expected an operator.", "연산자가 와야 합니다."),
            &[],
        ),
        FormulaFault::Unclosed => desk.fill(words!("Expected ).", "닫는 괄호가 와야 합니다."), &[]),
        FormulaFault::UnknownName(name) => desk.fill(
            words!(
                "“{0}” is not a name that can be used here.",
                "“{0}”: 여기서 쓸 수 없는 이름입니다."
            ),
            &[name],
        ),
        FormulaFault::Arguments(count) => desk.fill(
            words!(
                "The count of values for this function must be {0}.",
                "이 함수에는 값이 {0}개 필요합니다."
            ),
            &[count],
        ),
        FormulaFault::DivisionByZero => desk.fill(
            words!("This divides by zero.", "0으로 나누고 있습니다."),
            &[],
        ),
    }
}

fn score_error(desk: &Desk, error: &ScoreError) -> String {
    match error {
        ScoreError::Tempo => desk.fill(words!("tempo must be from 40 to 300.", "tempo 값은 40부터 300까지여야 합니다."), &[]),
        ScoreError::NoSuchSection(name) => desk.fill(words!("There is no section “{0}”.", "“{0}” 섹션이 없습니다."), &[name]),
        ScoreError::BadPart { section, part } => desk.fill(
            words!("“{0}”, part {1}: steps must be from 1 to 12, and gain from 0 to 2.", "“{0}”의 {1}번째 파트: steps는 1부터 12, gain은 0부터 2까지여야 합니다."),
            &[section, part],
        ),
        ScoreError::BadNote { section, part, word } => desk.fill(
            words!("“{0}”, part {1}, word {2}: expected a note such as C4, a chord such as C4+E4, or one of x - .", "“{0}”의 {1}번째 파트, {2}번째 항목: C4 같은 음, C4+E4 같은 화음 또는 x - . 중 하나여야 합니다."),
            &[section, part, word],
        ),
        ScoreError::TooMuch => desk.fill(
            words!("The limits are 600 s, 30,000 notes, and 4,000 s of notes in all.", "길이 600초, 음표 30,000개, 음 길이의 합 4,000초까지입니다."),
            &[],
        ),
    }
}
