//! The list of additional experiments. The rest of their words are in [`super::arcade`].

use crate::Experiment;

use super::{Phrase, words};

super::phrases! {
    HEADING: "Arcade games", "아케이드 게임";
    WELCOME: "My additional experiments. They do not count toward your total, only toward my curiosity.", "제 추가 실험입니다. 총점에는 들어가지 않습니다. 제 호기심을 채울 뿐입니다.";
    HIGH_SCORE: "High score {0}", "최고 점수 {0}";
    CLEARED: "{0} of 3 cleared", "3개 중 {0}개 클리어";
    UNTRIED: "No record yet", "아직 기록 없음";
}

pub const fn name(experiment: Experiment) -> Phrase {
    match experiment {
        Experiment::Flappy => words!("Flappy Attack", "플래피 어택"),
        Experiment::Dolphin => words!("Dolphin Shooter", "돌핀 슈터"),
        Experiment::Ginkgo => words!("Ginkgo Defense", "은행잎 디펜스"),
        Experiment::Beat => words!("Beat Runner", "비트 러너"),
    }
}

/// The administrator's line about it.
pub const fn introduction(experiment: Experiment) -> Phrase {
    match experiment {
        Experiment::Flappy => words!(
            "We gave a bird a weapon. The cats were not consulted.",
            "새에게 무기를 주었습니다. 고양이들과는 상의하지 않았습니다."
        ),
        Experiment::Dolphin => words!(
            "The dolphin outscored you on every test, so it gets the nicer tank.",
            "돌고래가 모든 검사에서 당신을 앞섰기에 더 좋은 수조를 받았습니다."
        ),
        Experiment::Ginkgo => words!(
            "Autumn is advancing on the campus. Stop it.",
            "가을이 캠퍼스로 진격 중입니다. 막으세요."
        ),
        Experiment::Beat => words!(
            "The room keeps time. We will see whether you do.",
            "이 방은 박자를 어기지 않습니다. 당신도 그런지 보겠습니다."
        ),
    }
}
