//! The administrator's last words.

use teratrias_puzzle::{Campaign, Ending};

use super::{Phrase, phrase};

pub struct Story {
    pub kind: Phrase,
    pub headline: Phrase,
    pub paragraphs: &'static [Phrase],
}

super::phrases! {
    HAPPY: "Happy Ending", "해피 엔딩";
    BAD: "Bad Ending", "배드 엔딩";
}

pub fn story(campaign: Campaign, ending: Ending) -> Story {
    match (campaign, ending) {
        (Campaign::Classic, Ending::Happy) => CLASSIC_HAPPY,
        (Campaign::Classic, Ending::Bad) => CLASSIC_BAD,
        (Campaign::Ex, Ending::Happy) => EX_HAPPY,
        (Campaign::Ex, Ending::Bad) => EX_BAD,
    }
}

const CLASSIC_HAPPY: Story = Story {
    kind: HAPPY,
    headline: phrase("The experiment succeeded", "실험은 성공했습니다"),
    paragraphs: &[
        phrase(
            "I have added the column three times, and it will not go below zero. You may put your hand down now.",
            "세 번을 다시 더해 봤지만 0 아래로는 내려가지 않는군요. 이제 손을 내리셔도 됩니다.",
        ),
        phrase(
            "For eleven years I have claimed that an ordinary person, shown a thing once, will keep it and use it somewhere new. The committee called this sentimental. Tomorrow I shall read them your moves. All of them, in order.",
            "평범한 사람도 한 번 배운 것을 기억했다가 낯선 곳에서 꺼내 쓴다. 저는 11년 동안 그렇게 주장했고, 위원회는 감상적이라고 했습니다. 내일 그분들 앞에서 당신의 걸음을 낭독할 생각입니다. 전부, 순서대로요.",
        ),
        phrase(
            "Thank you. You were exactly as ordinary as I had hoped. Naturally, a result this good calls for more data.",
            "고맙습니다. 당신은 제가 바라던 그대로 평범했습니다. 물론, 결과가 이렇게 좋으면 데이터가 더 필요한 법이지요.",
        ),
    ],
};

const CLASSIC_BAD: Story = Story {
    kind: BAD,
    headline: phrase("The experiment failed", "실험은 실패했습니다"),
    paragraphs: &[
        phrase(
            "The total is below zero. I tried adding it from the bottom up.",
            "총점이 0보다 작습니다. 아래에서부터 거꾸로도 더해 봤습니다.",
        ),
        phrase(
            "It is not your fault. I read meaning into every move, and some of them were only walking. The committee wants the rooms back by Friday, for storing chairs.",
            "당신 탓이 아닙니다. 제가 걸음마다 의미를 찾았을 뿐, 그중 몇은 그냥 걸음이었던 거지요. 위원회가 금요일까지 방을 비우랍니다. 의자를 쌓아 둔다더군요.",
        ),
        phrase(
            "However. I have not signed the report, and I seem to have left the doors unlocked. A subject who came back, and remembered, would prove my point rather well.",
            "다만, 보고서에는 아직 서명하지 않았습니다. 문 잠그는 것도 깜빡한 것 같고요. 돌아와서 기억해 내는 피험자가 있다면, 그거야말로 제 가설의 증거일 텐데요.",
        ),
    ],
};

const EX_HAPPY: Story = Story {
    kind: HAPPY,
    headline: phrase("The result was replicated", "결과가 재현되었습니다"),
    paragraphs: &[
        phrase(
            "I took away the floor, and you treated it as information. The committee has asked for chairs, so that it can sit down.",
            "바닥을 없앴더니 그것마저 단서로 쓰시더군요. 위원회는 좀 앉아야겠다며 의자를 찾고 있습니다.",
        ),
        phrase(
            "I have no more rooms. The paper has two authors now; I hope you do not mind going first.",
            "이제 남은 방이 없습니다. 논문의 저자는 둘이 되었습니다. 당신 이름을 앞에 적어도 괜찮겠지요.",
        ),
    ],
};

const EX_BAD: Story = Story {
    kind: BAD,
    headline: phrase("The result did not replicate", "결과는 재현되지 않았습니다"),
    paragraphs: &[
        phrase(
            "I had a perfectly good result, and I asked for more. There is a literature on this.",
            "훌륭한 결과를 얻고도 더 욕심을 냈습니다. 이런 사례는 선행 연구도 많습니다.",
        ),
        phrase(
            "The first eighteen rooms still stand, and so does my opinion of you. I will keep the belts running a little longer.",
            "처음 열여덟 방의 기록은 그대로이고, 당신에 대한 제 평가도 그렇습니다. 벨트는 조금 더 돌려 두겠습니다.",
        ),
    ],
};
