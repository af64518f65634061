//! The words of Endless and Time Attack.

use crate::modes::{
    Allowance, CLEAR_BONUS, End, FIRST_RESERVE, FIRST_TIME, Mode, ModeRun, PAR_BONUS, SKIP_COST,
};
use teratrias_puzzle::{Campaign, Language, Points};

use super::dates::{clock, seconds};
use super::{Phrase, phrase, words};
use crate::mood::Mood;

super::phrases! {
    START: "Start", "시작";
    AGAIN: "Run again", "다시 도전";
    SET: "Rooms", "실험실";
    START_AT: "Start at stage", "시작 스테이지";
    START_NOTE: "Only the stages that you clear count for the record.", "기록에는 직접 클리어한 스테이지만 들어갑니다.";
    BEGUN_AT: "Begun at stage {0}", "스테이지 {0}에서 시작";
    BEST: "Best", "최고 기록";
    BEST_IN: "Best: {0}", "{0} 최고 기록";
    RUNS: "Runs", "도전 횟수";
    LAST_RUN: "Last run", "지난 기록";
    CLEARED: "Cleared", "클리어";
    AT_PAR: "At par", "최소 이동";
    AT_PAR_N: "{0} at par", "최소 이동 {0}회";
    NEW_RECORD: "New record", "신기록";
    RESERVE: "Reserve", "비축";
    TIME: "Time", "시간";
    SKIP: "Skip", "건너뛰기";
    SKIPPED: "Skipped", "건너뜀";
    MINUS_SECONDS: "−{0} s", "−{0}초";
    PLUS_SECONDS: "+{0} s", "+{0}초";
    TIMED_GOAL: "Carry every key to the hole of its shape. You have one hand, and undo costs only time.", "열쇠를 모두 같은 모양의 구멍으로 옮기세요. 손은 하나뿐이고, 무르는 데는 시간만 듭니다.";
    PAUSED: "Paused", "일시 정지";
    SO_FAR: "Cleared so far: {0}. Best: {1}.", "지금까지 {0}개 클리어. 최고 기록은 {1}개입니다.";
    SEE_RESULT: "See the result", "결과 보기";
    END_RUN: "End the run", "도전 끝내기";
    END_RUN_TITLE: "End this run?", "이번 도전을 끝낼까요?";
    END_RUN_NOTE: "What you have cleared counts for your record. To go on later, just leave: the run is saved.", "지금까지의 클리어는 기록에 남습니다. 나중에 이어 하려면 그냥 나가세요. 도전은 저장되어 있습니다.";
    OVERDRAWN: "A clear now would end the run. Undo gives moves back.", "이대로 클리어하면 도전이 끝납니다. 무르면 이동 수가 돌아옵니다.";
    GOAL: "Carry each key to its hole in the fewest moves. {0}", "열쇠를 모두 제 구멍에, 가장 적은 걸음으로. {0}";
    NOVELTY: "New to you: {0}. {1}", "처음 보시는 것이 있군요: {0}. {1}";
    ASK_BY_TOUCH: "Hold a finger on a tile to ask what it is.", "궁금한 칸은 길게 눌러 보십시오.";
    ASK_BY_MOUSE: "Point at a tile, and I shall explain it.", "궁금한 칸에는 마우스를 올려 보십시오.";
    BUILDING: "The next room is being built. I am proving it as we speak.", "다음 방을 짓는 중입니다. 최소 이동 수도 지금 증명하고 있습니다.";
    CLOCK_WAITS: "The clock is stopped.", "시계는 멈춰 있습니다.";
    CANNOT_BUILD: "The part of the game that builds rooms could not be loaded. Your run is safe. Check the connection, then try again.", "방을 만드는 기능을 불러오지 못했습니다. 도전은 그대로 남아 있습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.";
    TRY_AGAIN: "Try again", "다시 시도";

    SHARE: "Share", "공유";
    SHARE_LAST: "Share the last run", "지난 기록 공유";
    COPIED: "Copied. Paste it anywhere.", "복사했습니다. 원하는 곳에 붙여 넣으세요.";
    COPY_THIS: "The text is selected and ready to copy.", "텍스트를 선택해 두었습니다. 복사해서 쓰세요.";

    NO_ROOMS: "No rooms. Every study needs a control group.", "클리어 0개. 어느 연구에나 대조군은 필요하죠.";
    FIRST_RESULT: "A first data point. I have already drawn a line through it.", "첫 번째 측정값입니다. 추세선은 벌써 그어 두었습니다.";
    RECORD_BEATEN: "A record. I shall need a taller graph.", "신기록입니다. 그래프 용지를 이어 붙여야겠군요.";
    NEAR_RECORD: "So near the record that I had uncapped the pen.", "기록이 코앞이라 펜 뚜껑까지 열어 두었는데요.";
    MORE_ROOMS: "The laboratory has more rooms. It always has more rooms.", "방은 아직 많이 남았습니다. 언제나 많이 남아 있죠.";
    SUSPECT_CLOCK: "I suspect the clock. Shall we test it again?", "아무래도 시계가 의심스럽습니다. 한 번 더 재 볼까요?";
}

pub fn name(mode: Mode) -> Phrase {
    match mode {
        Mode::Endless => words!("Endless", "무한 모드"),
        Mode::TimeAttack => words!("Time Attack", "타임 어택"),
    }
}

pub fn set(set: Campaign) -> Phrase {
    match set {
        Campaign::Classic => words!("Classic", "클래식"),
        Campaign::Ex => words!("Ex", "Ex"),
    }
}

pub fn welcome(mode: Mode) -> Phrase {
    match mode {
        Mode::Endless => words!(
            "I have taught the laboratory to build its own rooms. I neglected to teach it to stop.",
            "실험실이 스스로 방을 짓도록 가르쳤습니다. 멈추는 법은 깜빡하고 안 가르쳤고요.",
        ),
        Mode::TimeAttack => words!(
            "The committee asks whether you can do it quickly. I told them yes.",
            "위원회에서 빨리도 할 수 있느냐고 묻더군요. 그렇다고 대답해 두었습니다.",
        ),
    }
}

pub fn rules(mode: Mode, language: Language) -> [String; 3] {
    match mode {
        Mode::Endless => [
            words!("You start with a reserve of {0} points. Each clear adds its score, above zero or below.", "비축 {0}점으로 시작합니다. 클리어할 때마다 그 점수가 더해지고, 마이너스면 깎입니다.")
                .fill(language, &[&FIRST_RESERVE]),
            words!("The rooms grow harder and the margins shrink. Below zero, the run is over.", "방은 갈수록 어려워지고 여유는 줄어듭니다. 비축이 0 아래로 떨어지면 끝입니다.")
                .fill(language, &[]),
            words!("No hints, and no clock. Leave and come back as you like.", "힌트도 시간 제한도 없습니다. 언제든 나갔다가 이어 할 수 있습니다.")
                .fill(language, &[]),
        ],
        Mode::TimeAttack => [
            words!("Clear as many rooms as you can. The clock starts at {0}.", "최대한 많은 방을 클리어하세요. 시간은 {0}부터 줄어듭니다.")
                .fill(language, &[&clock(FIRST_TIME)]),
            words!("A clear adds {0} seconds, or {1} at par. A skip costs {2}.", "클리어하면 {0}초, 최소 이동이면 {1}초가 늘어납니다. 건너뛰면 {2}초를 잃습니다.")
                .fill(language, &[&seconds(CLEAR_BONUS), &seconds(PAR_BONUS), &seconds(SKIP_COST)]),
            words!("No hints. A pause stops the clock and hides the board.", "힌트는 없습니다. 일시 정지하면 시계가 멈추고 방은 가려집니다.")
                .fill(language, &[]),
        ],
    }
}

const ENDLESS_BRIEFINGS: [Phrase; 8] = [
    phrase(
        "Nobody has seen this room before. Including me.",
        "이 방은 아직 아무도 본 적이 없습니다. 저를 포함해서요.",
    ),
    phrase(
        "Only your first clear counts. Until then, undo is free.",
        "첫 클리어만 기록됩니다. 그 전까지는 얼마든지 무르셔도 됩니다.",
    ),
    phrase(
        "The paint is still wet. The par is already proved.",
        "페인트는 덜 말랐지만 최소 이동 수는 증명을 마쳤습니다.",
    ),
    phrase(
        "I have ordered a second notebook.",
        "공책을 한 권 더 주문했습니다.",
    ),
    phrase(
        "Take your time. It is the one thing I am not counting.",
        "천천히 하세요. 제가 세지 않는 건 시간뿐입니다.",
    ),
    phrase(
        "Points saved now will be very welcome later.",
        "지금 아낀 점수는 나중에 아주 반가울 겁니다.",
    ),
    phrase(
        "The laboratory seems proud of this one.",
        "실험실이 이번 방은 꽤 자랑스러운 눈치입니다.",
    ),
    phrase(
        "I have cancelled my evening. Do go on.",
        "저녁 약속은 취소했습니다. 계속하시죠.",
    ),
];

const HURRIED_BRIEFINGS: [Phrase; 6] = [
    phrase(
        "The clock is running. So, ideally, are you.",
        "시계가 달리고 있습니다. 같이 달려 주시면 좋겠군요.",
    ),
    phrase("Par buys more time.", "최소 이동이면 시간을 더 드립니다."),
    phrase(
        "Do not read this. There is no time.",
        "이걸 읽고 계실 시간이 없습니다.",
    ),
    phrase(
        "I am writing as fast as I can.",
        "저도 최대한 빨리 받아 적는 중입니다.",
    ),
    phrase("A skip is also a decision.", "건너뛰는 것도 판단입니다."),
    phrase(
        "Another room. I have plenty.",
        "다음 방입니다. 방은 넉넉합니다.",
    ),
];

/// The line beside the stage that comes after `passed` others.
pub fn briefing(mode: Mode, passed: u32, language: Language) -> String {
    let margin = mode.margin(passed);
    let line = match (margin, mode) {
        (Some(0), _) if margin != mode.margin(passed.saturating_sub(1)) => words!(
            "The margin is gone. From here it is par, or it costs you.",
            "이제 여유는 없습니다. 최소 이동이 아니면 비축에서 나갑니다.",
        ),
        _ if margin != mode.margin(passed.saturating_sub(1)) => words!(
            "Budget cuts. The margin over par is now {0}.",
            "예산이 삭감되었습니다. 이제 여유는 {0}걸음입니다.",
        ),
        (_, Mode::Endless) => ENDLESS_BRIEFINGS[passed as usize % ENDLESS_BRIEFINGS.len()],
        (_, Mode::TimeAttack) => HURRIED_BRIEFINGS[passed as usize % HURRIED_BRIEFINGS.len()],
    };
    line.fill(language, &[&margin.unwrap_or_default()])
}

/// What the administrator says in place of the usual remark, when the reserve is running out.
pub fn worry(reserve: Points) -> Option<Phrase> {
    match Mood::of_reserve(reserve) {
        Mood::Delighted | Mood::Hopeful => None,
        Mood::Doubtful => Some(words!(
            "I can see the bottom of the reserve. It is very clean.",
            "비축의 바닥이 보입니다. 아주 깨끗하군요.",
        )),
        Mood::Cold => Some(words!(
            "The room is cleared, and so is the reserve.",
            "방도 깨끗이 끝났고, 비축도 깨끗이 끝났습니다.",
        )),
    }
}

pub fn verdict(run: &ModeRun) -> Phrase {
    match (run.end(), run.allowance) {
        (Some(End::Exhausted), Allowance::Reserve(_)) => {
            words!("The reserve is spent", "비축 소진")
        }
        (Some(End::Exhausted), Allowance::Time(_)) => words!("Time is up", "시간 종료"),
        _ => words!("Run ended", "도전 종료"),
    }
}

/// The administrator's face and last word on a run.
pub fn farewell(run: &ModeRun) -> (Mood, Phrase) {
    let (cleared, to_beat) = (run.tally.cleared, run.to_beat.cleared);
    match run.mode() {
        _ if cleared == 0 => (Mood::Doubtful, NO_ROOMS),
        _ if to_beat == 0 => (Mood::Hopeful, FIRST_RESULT),
        _ if run.is_record() => (Mood::Delighted, RECORD_BEATEN),
        _ if to_beat.saturating_sub(cleared) <= 2 => (Mood::Hopeful, NEAR_RECORD),
        Mode::Endless => (Mood::Hopeful, MORE_ROOMS),
        Mode::TimeAttack => (Mood::Hopeful, SUSPECT_CLOCK),
    }
}

/// The text to share, without its link.
pub fn boast(run: &ModeRun, language: Language) -> String {
    let (mode, set) = (name(run.mode()).get(language), set(run.set).get(language));
    let mut text = words!(
        "Teratrias · {0} ({1})\nStages cleared: {2}, with {3} at par",
        "테라트리아스 · {0} ({1})\n{2}개 클리어, 그중 최소 이동 {3}회",
    )
    .fill(
        language,
        &[&mode, &set, &run.tally.cleared, &run.tally.at_par],
    );
    if let Some(start) = begun_at(run, language) {
        text.extend(["\n", &start]);
    }
    text
}

/// Where a run began, unless that was the first stage.
pub fn begun_at(run: &ModeRun, language: Language) -> Option<String> {
    (run.head_start > 0).then(|| BEGUN_AT.fill(language, &[&run.head_start.saturating_add(1)]))
}
