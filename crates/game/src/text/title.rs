//! The words of the title screen.

use teratrias_puzzle::{Language, Moves};

use super::dates::clock;
use super::{Phrase, words};
use crate::modes::{Allowance, Mode, ModeRun};
use crate::mood::Mood;

super::phrases! {
    BEGIN_EX: "Begin Ex", "Ex 시작하기";
    EX_IS_OPEN: "Now open: 18 harder stages", "더 어려운 스테이지 18개가 열렸습니다";
    UP_NEXT: "Your next stage", "다음 스테이지";
    READ_ENDING: "Read the ending", "엔딩 보기";
    FINAL_TOTAL: "All 18 played, for a total of {0}", "18개를 모두 마쳤습니다. 총점 {0}";
    MENDABLE: "Total {0}. See how to mend it", "총점 {0}. 아직 만회할 수 있습니다";
    GO_FOR_GOLD: "Go for gold: clear it in {0} moves", "금메달 도전: {0}걸음에 클리어하기";
    ALL_GOLD: "All 36 are gold. These never run out", "36개 모두 금메달! 이제 끝없는 도전으로";

    DAY_UNPLAYED: "Not played yet", "아직 풀지 않았습니다";
    DAY_UNDER_WAY: "Under way", "푸는 중입니다";
    DAY_CLEARED: "Cleared in {0} moves", "{0}걸음에 클리어";
    DAY_STREAK: "day streak", "일 연속";

    PLAYED: "{0} of {1} played", "{1}개 중 {0}개 진행";
    EX_PLAYED: "Ex: {0} of {1} played", "Ex {1}개 중 {0}개 진행";
    ABOUT_STAGES: "The main puzzles", "본편 퍼즐 목록";
    ABOUT_PRACTICE: "Learn the tricks", "요령 하나씩 익히기";
    ABOUT_ARCADE: "Four side games", "쉬어 가는 게임 4종";
    ABOUT_EDITOR: "Draw it, share it", "직접 그려서 공유";
    RUN_WAITS: "Resume stage {0}", "스테이지 {0} 진행 중";
}

pub fn about(mode: Mode) -> Phrase {
    match mode {
        Mode::Endless => words!("Ever harder stages", "갈수록 어려운 퍼즐"),
        Mode::TimeAttack => words!("Beat the clock", "시간 안에 많이 풀기"),
    }
}

/// What is said of an attempt that has come to `moves`.
pub fn under_way(moves: Moves, language: Language) -> String {
    match moves {
        1 => words!("Continue: {0} move so far", "이어 하기: 지금까지 {0}걸음"),
        _ => words!("Continue: {0} moves so far", "이어 하기: 지금까지 {0}걸음"),
    }
    .fill(language, &[&moves])
}

/// Where a run in progress stands.
pub fn standing(run: &ModeRun, language: Language) -> String {
    let cleared = run.tally.cleared;
    match run.allowance {
        Allowance::Reserve(points) => words!(
            "Continue: {0} cleared, {1} in reserve",
            "이어 하기: {0}개 클리어, 비축 {1}점"
        )
        .fill(language, &[&cleared, &points]),
        Allowance::Time(time) => words!(
            "Continue: {0} cleared, {1} left",
            "이어 하기: {0}개 클리어, 남은 시간 {1}"
        )
        .fill(language, &[&cleared, &clock(time)]),
    }
}

/// The administrator, at the door.
pub fn greeting(is_newcomer: bool, mood: Mood) -> Phrase {
    match mood {
        _ if is_newcomer => words!(
            "You must be the new subject. Do come in. That was three steps.",
            "새로 오신 피험자시군요. 들어오십시오. 방금 세 걸음이었습니다."
        ),
        Mood::Delighted | Mood::Hopeful => words!(
            "You came back. I had predicted it, but it is still nice.",
            "다시 오셨군요. 예측은 했습니다만, 그래도 반갑습니다."
        ),
        Mood::Doubtful => words!(
            "Come in. I have not mentioned the total to the others. They can tell.",
            "어서 오십시오. 총점 얘기는 아무에게도 안 했는데, 다들 아는 눈치입니다."
        ),
        Mood::Cold => words!(
            "The door is open. The weather in here is being looked into.",
            "문은 열려 있습니다. 실내 날씨는 원인을 조사 중입니다."
        ),
    }
}
