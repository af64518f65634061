//! What the administrator makes of a result.

use crate::play::Notes;
use teratrias_puzzle::{Clear, Language, Medal, Moves, Tool};

use super::{Phrase, phrase, things, words};
use crate::mood::Mood;

super::phrases! {
    RUINED: "At one point you destroyed the very thing you came for. I have filed it under curiosity.", "도중에 꼭 필요한 것을 부수셨더군요. ‘탐구심’ 항목에 적어 두었습니다.";
    RUINED_AND_GAVE_UP: "First the equipment, then the attempt. A thorough withdrawal.", "장비를 부수고, 이어서 포기까지. 철수도 참 꼼꼼하게 하시는군요.";
    UNDID_TO_PAR: "A flawless route, and only {0} second thoughts. The paper will mention the route.", "완벽한 경로입니다. {0}번 무르신 것은 논문에서 빼 드리죠.";
    UNDID_OFTEN: "You changed your mind {0} times. I kept all of the minds.", "마음을 {0}번 바꾸셨습니다. 바꾸기 전의 마음도 전부 보관 중입니다.";
    UNDID_AND_GAVE_UP: "{0} undos before you stopped. Nobody can say that you did not try; I have the figures.", "{0}번을 무르고 나서야 멈추셨군요. 노력하셨다는 건 수치가 증명합니다.";
    SAW_BAIT: "You saw that the {0} was bait. I was rather proud of that {0}.", "{0}, 미끼인 줄 알아보셨군요. 나름 공들여 놓은 것이었습니다만.";
    ONE_OVER: "One move over par. I shall be thinking about that move all evening.", "딱 한 걸음이 많았습니다. 저는 오늘 저녁 내내 그 한 걸음을 생각할 겁니다.";
    HELPED_TO_PAR: "Par, with a little help. Do it alone, and I shall take my name off the paper.", "도움을 조금 받아 최소 이동이군요. 혼자 해내시면 논문에서 제 이름은 빼겠습니다.";
    UNUSED_TOOL: "You never used the {0}. A principle, or an oversight? I have a column for each.", "{0}, 끝내 안 쓰셨군요. 소신입니까, 깜빡하신 겁니까? 적을 칸은 둘 다 있습니다.";
}

/// The undos that the administrator cannot let pass.
const MANY_UNDOS: u32 = 15;

/// All that the administrator observed.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    /// `None` for a stage given up.
    pub clear: Option<Clear>,
    pub par: Moves,
    pub notes: Notes,
    pub unused_tool: Option<Tool>,
    pub mood: Mood,
    /// Any number that differs from one stage to the next, so that the remarks do too.
    pub variety: usize,
}

pub fn remark(seen: Observation, language: Language) -> String {
    // Every other line for par gives the player all the credit.
    if (seen.clear).is_some_and(|clear| clear.assisted && clear.medal == Medal::Gold) {
        return HELPED_TO_PAR.fill(language, &[]);
    }
    // Details interest the administrator only while there is hope.
    let particular = (seen.mood != Mood::Cold).then(|| particular(seen, language));
    particular.flatten().unwrap_or_else(|| {
        let lines = general(seen.clear.map(|clear| clear.medal), seen.mood);
        lines[seen.variety % lines.len()].get(language).to_owned()
    })
}

fn particular(seen: Observation, language: Language) -> Option<String> {
    let Notes { undos, ruined, .. } = seen.notes;
    let medal = seen.clear.map(|clear| clear.medal);
    let tool = seen
        .unused_tool
        .map(|tool| things::tool(tool).get(language));
    let is_one_over = seen.clear.is_some_and(|clear| clear.moves == seen.par + 1);
    Some(match (medal, tool) {
        (Some(_), _) if ruined => RUINED.fill(language, &[]),
        (None, _) if ruined => RUINED_AND_GAVE_UP.fill(language, &[]),
        (Some(Medal::Gold), _) if undos >= MANY_UNDOS => UNDID_TO_PAR.fill(language, &[&undos]),
        (Some(_), _) if undos >= MANY_UNDOS => UNDID_OFTEN.fill(language, &[&undos]),
        (None, _) if undos >= MANY_UNDOS => UNDID_AND_GAVE_UP.fill(language, &[&undos]),
        (Some(Medal::Gold), Some(tool)) => SAW_BAIT.fill(language, &[&tool]),
        (Some(_), _) if is_one_over => ONE_OVER.fill(language, &[]),
        (Some(_), Some(tool)) => UNUSED_TOOL.fill(language, &[&tool]),
        _ => return None,
    })
}

fn general(medal: Option<Medal>, mood: Mood) -> &'static [Phrase] {
    let [hopeful, doubtful, cold] = match medal {
        Some(Medal::Gold) => AT_PAR,
        Some(Medal::Silver) => WITHIN_BUDGET,
        Some(Medal::Bronze) => OVER_BUDGET,
        None => GIVEN_UP,
    };
    match mood {
        Mood::Delighted | Mood::Hopeful => hopeful,
        Mood::Doubtful => doubtful,
        Mood::Cold => cold,
    }
}

/// Lines for a hopeful, a doubtful and a cold administrator.
type Lines = [&'static [Phrase]; 3];

const AT_PAR: Lines = [
    &[
        phrase(
            "Exactly par. I looked for a wasted step, twice, and enjoyed not finding one.",
            "정확히 최소입니다. 군더더기를 두 번이나 찾아봤는데, 없어서 즐거웠습니다.",
        ),
        phrase(
            "That is the route I drew. I had shown it to nobody.",
            "제가 그려 둔 경로 그대로군요. 아무에게도 보여 준 적이 없는데요.",
        ),
        phrase(
            "Optimal. I am underlining it. With a ruler.",
            "최적입니다. 밑줄을 긋겠습니다. 자를 대고요.",
        ),
        phrase(
            "Every move meant something. I have always said that they would.",
            "모든 걸음에 의미가 있었습니다. 제가 늘 그럴 거라고 했지요.",
        ),
        phrase(
            "Perfect. Please do not change anything about your breakfast.",
            "완벽합니다. 아침 식단은 절대 바꾸지 마십시오.",
        ),
        phrase(
            "This one goes in the paper. Figure 1, I think.",
            "이건 논문에 싣겠습니다. 그림 1이 좋겠군요.",
        ),
        phrase(
            "No shorter way exists. I checked them all; it was a long winter.",
            "이보다 짧은 길은 없습니다. 전부 확인했거든요. 긴 겨울이었습니다.",
        ),
    ],
    &[
        phrase(
            "Par. So you can. That makes the other results harder to explain.",
            "최소 이동이군요. 하실 수 있었네요. 앞의 결과가 더 설명하기 어려워졌습니다.",
        ),
        phrase(
            "Optimal. I had just put the good pen away.",
            "최적입니다. 좋은 펜을 막 집어넣은 참이었는데요.",
        ),
        phrase(
            "A few more like that and I will call it a trend.",
            "이런 결과가 몇 번 더 나오면 추세라고 부르겠습니다.",
        ),
    ],
    &[
        phrase(
            "Par. I will have the instruments checked.",
            "최소 이동. 계측기를 점검해 보겠습니다.",
        ),
        phrase(
            "Optimal. I am trying not to hope.",
            "최적이군요. 기대하지 않으려고 애쓰는 중입니다.",
        ),
    ],
];

const WITHIN_BUDGET: Lines = [
    &[
        phrase(
            "Within budget. The extra steps were, I assume, a form of thinking.",
            "예산 안입니다. 남는 걸음은 생각의 한 형태였으리라 믿습니다.",
        ),
        phrase(
            "Good. There is a shorter way, and I believe that part of you knows it.",
            "좋습니다. 더 짧은 길이 있긴 합니다. 마음 한구석에서는 이미 아실 겁니다.",
        ),
        phrase(
            "A sound result, with a small flourish. I have measured the flourish.",
            "견실한 결과에 약간의 멋. 그 멋도 재어 두었습니다.",
        ),
        phrase(
            "Acceptable. From me, that is close to applause.",
            "양호합니다. 제 기준으로는 박수에 가까운 말입니다.",
        ),
        phrase(
            "Your detour was fascinating. I have given it a name.",
            "돌아가신 길이 무척 흥미롭군요. 이름을 붙여 두었습니다.",
        ),
    ],
    &[
        phrase(
            "Within budget. It does not fill the hole in the total, but it stops the digging.",
            "예산 안입니다. 적자를 메우진 못해도 더 늘리지는 않았군요.",
        ),
        phrase(
            "Adequate. I remember when I wrote longer notes.",
            "무난합니다. 저도 한때는 소견을 길게 썼지요.",
        ),
        phrase(
            "A step in the right direction, among several others.",
            "옳은 방향으로 한 걸음입니다. 다른 방향으로도 몇 걸음 있었고요.",
        ),
    ],
    &[
        phrase("Within budget. Noted.", "예산 이내. 기록했습니다."),
        phrase(
            "No further loss. The next room is ready.",
            "추가 손실 없음. 다음 방으로 가십시오.",
        ),
    ],
];

const OVER_BUDGET: Lines = [
    &[
        phrase(
            "Over budget. One outlier never ruined a study.",
            "예산 초과입니다. 이상치 하나로 연구가 망하지는 않습니다.",
        ),
        phrase(
            "You have given me far more data than I asked for.",
            "부탁드린 것보다 훨씬 많은 데이터를 주셨군요.",
        ),
        phrase(
            "A thorough survey of the floor. The keys were a nice touch.",
            "바닥을 구석구석 조사하셨군요. 열쇠까지 챙겨 주셔서 고맙습니다.",
        ),
        phrase(
            "I am sure that each of those moves had a reason. I will find them.",
            "그 많은 걸음에 다 이유가 있었겠지요. 제가 찾아내겠습니다.",
        ),
    ],
    &[
        phrase(
            "Over budget. I have begun to write in pencil.",
            "예산 초과. 이제부터는 연필로 적겠습니다.",
        ),
        phrase(
            "The graph is going somewhere. I had hoped for the other way.",
            "그래프에 방향이 생겼습니다. 반대쪽이길 바랐습니다만.",
        ),
        phrase(
            "You may retry, you know. I would happily lose this page.",
            "재도전하셔도 됩니다. 이 페이지는 기꺼이 잃어버리겠습니다.",
        ),
    ],
    &[
        phrase(
            "Over budget. I have turned the heating down to pay for it.",
            "예산 초과. 난방비에서 충당했습니다.",
        ),
        phrase(
            "The keys are in. I counted the rest out of habit.",
            "열쇠는 꽂혔군요. 나머지는 습관적으로 셌습니다.",
        ),
    ],
];

const GIVEN_UP: Lines = [
    &[
        phrase(
            "Knowing when to stop is also a finding. The room will wait for you.",
            "멈출 때를 아는 것도 하나의 결과입니다. 방은 그대로 두겠습니다.",
        ),
        phrase(
            "I shall write “postponed”. It is a more hopeful word.",
            "‘보류’라고 적겠습니다. 그쪽이 더 희망적이니까요.",
        ),
        phrase(
            "Very well. Some answers arrive two rooms later.",
            "좋습니다. 어떤 답은 방 두 개쯤 지나서 떠오르더군요.",
        ),
    ],
    &[
        phrase(
            "A blank in the table. I will try to read meaning into it.",
            "표에 빈칸이 생겼군요. 거기서도 의미를 찾아보겠습니다.",
        ),
        phrase(
            "Withdrawn. I will leave the light on in there, for now.",
            "중단이군요. 그 방 불은 당분간 켜 두겠습니다.",
        ),
        phrase(
            "It does have a solution. I mention this without reproach.",
            "답이 있기는 합니다. 나무라는 뜻은 아닙니다.",
        ),
    ],
    &[
        phrase(
            "Given up. I had already filled that in.",
            "포기. 미리 적어 두었습니다.",
        ),
        phrase(
            "Understood. Mind the door.",
            "알겠습니다. 나가실 때 문 조심하십시오.",
        ),
        phrase(
            "No data. It is, at least, easy to file.",
            "데이터 없음. 정리하기는 편하군요.",
        ),
    ],
];

/// A word on the campaign so far, for the stage select.
pub fn standing(played: usize, mood: Mood) -> Phrase {
    match (played, mood) {
        (0, _) => words!(
            "Eighteen rooms, and a new subject. I have a very good feeling about you.",
            "방은 열여덟, 새 피험자가 한 분. 이번에는 예감이 아주 좋습니다."
        ),
        (_, Mood::Delighted | Mood::Hopeful) => words!(
            "The figures are holding. Only your best in each room counts, so revisit any you like.",
            "수치가 좋습니다. 방마다 최고 기록만 반영하니 언제든 다시 들르셔도 됩니다."
        ),
        (_, Mood::Doubtful) => words!(
            "We are below zero. A second visit to an old room could mend that.",
            "총점이 0 아래로 내려갔습니다. 지나온 방을 다시 풀면 만회할 수 있습니다."
        ),
        (_, Mood::Cold) => words!(
            "I have stopped showing people the graph. The old rooms are still open.",
            "이제 그래프는 아무에게도 보여 주지 않습니다. 지나온 방은 아직 열려 있습니다."
        ),
    }
}

pub fn verdict(medal: Medal) -> Phrase {
    match medal {
        Medal::Gold => super::ui::AT_PAR,
        Medal::Silver => super::ui::WITHIN_BUDGET,
        Medal::Bronze => super::ui::OVER_BUDGET,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleared(moves: Moves, medal: Medal) -> Observation {
        Observation {
            clear: Some(Clear {
                moves,
                medal,
                assisted: false,
            }),
            par: 10,
            notes: Notes::default(),
            unused_tool: None,
            mood: Mood::Hopeful,
            variety: 0,
        }
    }

    #[test]
    fn a_remark_draws_on_what_happened() {
        let silver = cleared(13, Medal::Silver);
        let noted = |undos, ruined| Observation {
            notes: Notes {
                undos,
                ruined,
                assisted: false,
            },
            ..silver
        };
        let says = |seen, words: &str| remark(seen, Language::English).contains(words);
        assert!(says(noted(22, false), "22 times"));
        assert!(says(noted(MANY_UNDOS - 1, false), "Within budget"));
        assert!(says(noted(22, true), "destroyed"));
        assert!(says(
            Observation {
                unused_tool: Some(Tool::Boost),
                ..silver
            },
            "never used the Boost"
        ));
        assert!(says(
            Observation {
                unused_tool: Some(Tool::Bomb),
                ..cleared(10, Medal::Gold)
            },
            "bait"
        ));
        assert!(says(cleared(11, Medal::Silver), "One move over"));
        assert!(says(
            Observation {
                mood: Mood::Cold,
                ..noted(22, true)
            },
            "Noted."
        ));
    }

    #[test]
    fn par_with_help_is_never_praised_as_a_discovery() {
        let mut seen = cleared(10, Medal::Gold);
        seen.clear.as_mut().unwrap().assisted = true;
        for (variety, unused_tool) in (0..AT_PAR[0].len()).zip([Some(Tool::Bomb), None].repeat(9)) {
            (seen.variety, seen.unused_tool) = (variety, unused_tool);
            assert!(remark(seen, Language::English).contains("with a little help"));
        }
    }

    #[test]
    fn each_result_and_mood_has_several_lines_of_its_own() {
        let mut said = Vec::new();
        for medal in [
            None,
            Some(Medal::Bronze),
            Some(Medal::Silver),
            Some(Medal::Gold),
        ] {
            for mood in [Mood::Hopeful, Mood::Doubtful, Mood::Cold] {
                let lines = general(medal, mood);
                assert!(lines.len() >= 2);
                for line in lines {
                    assert!(!said.contains(line), "{line:?}");
                    said.push(*line);
                }
            }
        }
    }
}
