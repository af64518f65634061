//! What the administrator tells of a stage after a gold.

use teratrias_puzzle::{Campaign, Idea, Ideas, Language, STAGES_PER_CAMPAIGN, StageId};

use super::{Phrase, ideas, phrase, words};

/// The idea of a bundled stage.
pub fn of_stage(stage: StageId) -> Phrase {
    match stage.campaign() {
        Campaign::Classic => CLASSIC[stage.index()],
        Campaign::Ex => EX[stage.index()],
    }
}

/// A line for each idea that any other stage needs.
pub fn of_ideas(needed: Ideas, language: Language) -> Vec<(Idea, String)> {
    let line = |(index, idea)| {
        let phrase = match index {
            0 => words!("The trick is “{0}”. {1}", "이름하여 ‘{0}’. {1}"),
            _ => words!("And “{0}”. {1}", "그리고 ‘{0}’. {1}"),
        };
        let [name, how] = [ideas::name(idea), ideas::explanation(idea)].map(|it| it.get(language));
        (idea, phrase.fill(language, &[&name, &how]))
    };
    needed.iter().enumerate().map(line).collect()
}

type Lines = [Phrase; STAGES_PER_CAMPAIGN as usize];

#[rustfmt::skip]
const CLASSIC: Lines = [
    phrase("You went on round the pillar. The way you came is seldom the shortest way back.",
        "기둥을 마저 돌아가셨군요. 온 길이 가장 빠른 귀갓길인 경우는 드뭅니다."),
    phrase("The nearest key came last, since the far key’s hole lies beside it. Most subjects grab.",
        "가까운 열쇠가 나중이었습니다. 먼 열쇠의 구멍이 그 옆에 있으니까요. 보통은 덥석 집습니다."),
    phrase("Two equal strips of glue: one to walk round, one to wade through. You counted.",
        "똑같은 끈끈이 두 줄인데, 하나는 돌아가고 하나는 밟고 가야 했지요. 세어 보셨군요."),
    phrase("On ice, near means nothing. The question is what will stop you, and you asked the pillars.",
        "얼음 위에서는 가깝다는 게 소용없습니다. 무엇이 세워 주느냐가 문제이고, 답은 기둥이었지요."),
    phrase("That door only lets you out, so the Jump was for getting in. You kept it.",
        "그 문은 나오기만 하는 문이라, 점프는 들어갈 때 써야 했습니다. 잘 아껴 두셨습니다."),
    phrase("You let the Boost lie until you passed it with an empty hand and five cells ahead.",
        "손이 비고 앞으로 다섯 칸이 트일 때까지 부스트를 그냥 두셨군요. 그게 요점입니다."),
    phrase("Two sealed rooms, one Bomb. Only the far corner opens both, for a blast reaches diagonally.",
        "막힌 방은 둘, 폭탄은 하나. 폭발은 대각선에도 닿으니, 저 구석에서만 둘 다 열립니다."),
    phrase("You left a key halfway, where another errand would pass anyway. Half done, and well done.",
        "어차피 다시 지나갈 자리에 열쇠를 두고 가셨군요. 하다 마는 것도 기술입니다."),
    phrase("Each vault had the wrong tool beside it. Jump into the one with a way out, and blast the other.",
        "밀실마다 엉뚱한 도구가 놓여 있었지요. 나올 길이 있는 쪽은 점프, 없는 쪽은 폭탄입니다."),
    phrase("The old key now comes last, by way of the new hole. You remembered the tour, and declined it.",
        "예전 열쇠는 이제 새 구멍을 거쳐 맨 나중입니다. 옛길을 기억하고도 따르지 않으셨군요."),
    phrase("The Bomb goes where it went before, but a key now lies in the blast. You carried it clear first.",
        "폭탄 자리는 그대로인데 그 안에 열쇠가 있었습니다. 먼저 치워 놓는 것이 답이었지요."),
    phrase("Nobody can stop on the Jump until a crater lies beside it. So this time the Bomb came first.",
        "옆에 폭파 자국이 생기기 전에는 점프 위에 멈출 수 없습니다. 그래서 이번에는 폭탄이 먼저였지요."),
    phrase("The middle hole is the only stop on the rink. Fill it, then blast it into an island with new lanes.",
        "빙판에서 멈출 곳은 가운데 구멍뿐입니다. 채운 뒤 폭파해 섬으로 넓히면 새 길이 열리지요."),
    phrase("The Jump had nowhere to land until you filled a hole. A filled hole is plain floor.",
        "구멍을 채우기 전에는 점프가 내릴 곳이 없었습니다. 채운 구멍은 맨바닥이니까요."),
    phrase("The first blast goes off centre, where it serves the Jump and still meets the second. One tunnel!",
        "첫 폭파는 한가운데를 비껴야 점프에도 쓰이고 둘째 폭파와도 만납니다. 드디어 터널이 하나군요."),
    phrase("You carried the Jumps ahead, and left them where your hand would be free. Your future self is grateful.",
        "점프를 미리 날라, 나중에 손이 빌 자리에 두셨군요. 미래의 당신이 고마워하고 있습니다."),
    phrase("The vault’s corner is the only brake on the way to one hole. That key first, the demolition after.",
        "밀실 모퉁이가 한 구멍으로 가는 유일한 브레이크였습니다. 그 열쇠가 먼저, 철거는 나중이지요."),
    phrase("Your first blast left the door by which the last key came home. You knew the end at the beginning.",
        "첫 폭파로 낸 문으로 마지막 열쇠가 돌아왔습니다. 시작할 때 이미 끝을 보고 계셨군요."),
];

#[rustfmt::skip]
const EX: Lines = [
    phrase("The Hook was lined up on the wrong key. Fetch that one on foot, and the line to the island is clear.",
        "갈고리 앞에는 엉뚱한 열쇠가 있었습니다. 그것을 걸어서 치우면 섬까지 줄이 트이지요."),
    phrase("Each bridge bears one crossing, so three errands became one trail, the long way round.",
        "다리마다 한 번만 건널 수 있으니, 세 가지 일을 멀리 도는 한붓그리기로 이어야 했습니다."),
    phrase("A ride is one move, however long. So you followed the belts round, and took the nearest key last.",
        "벨트는 아무리 길어도 한 걸음입니다. 그래서 벨트를 따라 돌고, 가까운 열쇠는 맨 나중이었지요."),
    phrase("Each room is entered by the opposite room’s door, and the hall by leaving and coming back.",
        "방마다 맞은편 방의 문으로 들어가고, 복도에는 나갔다 돌아와야 들어섭니다."),
    phrase("The key that held the gate belonged behind it, so the key from inside took over its shift.",
        "문을 열어 두던 열쇠가 문 안쪽 것이었지요. 그래서 안에서 나온 열쇠가 교대해 주었습니다."),
    phrase("Neither Frost spans the chasm. The first makes a pier, and the second is used from its end.",
        "서리 하나로는 못 건넙니다. 첫째로 다리를 내고, 그 끝에 서서 둘째를 쓰는 것이지요."),
    phrase("Throw one key over and carry another, and each wade through the glue moves two.",
        "하나는 던지고 하나는 들고 가면, 끈끈이를 한 번 건널 때 열쇠 둘이 옮겨집니다."),
    phrase("You broke the cracks on purpose, and their pits stopped you on the keys. Damage, well applied.",
        "금 간 바닥을 일부러 무너뜨리고, 그 구덩이 덕에 열쇠 위에 멈추셨군요. 훌륭한 파손입니다."),
    phrase("A throw overshoots the plate, so one key goes first, to stop the second on it.",
        "그냥 던지면 발판을 지나칩니다. 먼저 던진 열쇠가 다음 열쇠를 발판 위에 세워 주지요."),
    phrase("The key that you left on the plate came back by Hook, through the gate that it held open.",
        "발판에 맡긴 열쇠를, 그 열쇠가 열어 둔 문 너머로 낚아 오셨군요. 보증금 반환입니다."),
    phrase("The one walk went on the turn that no Jump can make. Its pit was then jumped twice.",
        "단 한 번의 통행은 점프로 못 하는 방향 전환에 쓰고, 남은 구덩이는 두 번 뛰어넘으셨습니다."),
    phrase("The bridge bears one crossing, so you left keys on each bank, in line with a Hook on the other.",
        "다리는 한 번만 건널 수 있으니, 건너편 갈고리가 닿을 자리에 열쇠를 맡겨 두셨군요."),
    phrase("One key went the long way, and the Frost saved the one bridge that had to be crossed again.",
        "열쇠 하나는 먼 길로 나르고, 서리는 다시 건너야 할 단 하나의 다리에 쓰셨습니다."),
    phrase("The portal was a shortcut first and a trap after. You used it, and then blew up its twin.",
        "포털은 처음엔 지름길, 나중엔 함정입니다. 쓸 만큼 쓰고 그 짝을 폭파하셨군요."),
    phrase("Each piece of luggage stopped the next. The Hook went last, and reeled back the key that went too far.",
        "먼저 던진 짐이 다음 짐을 세웁니다. 갈고리는 맨 나중에 보내, 너무 멀리 간 열쇠를 끌어왔지요."),
    phrase("One bite out of the pit’s rim opened two lanes: a new gap for one, a new edge for the other.",
        "구덩이 가장자리를 한 입 얼리자 두 길이 열렸습니다. 하나는 새 틈으로, 하나는 새 턱으로요."),
    phrase("Closed gates are brakes and open ones are islands. One rink, two mazes, and the plate is the switch.",
        "닫힌 문은 브레이크, 열린 문은 섬입니다. 빙판 하나에 미로가 둘이고, 발판이 그 스위치지요."),
    phrase("A key opened the wings, one Hook relieved it, and the other fetched it back. My conclusion stands.",
        "열쇠로 문을 열고, 갈고리 하나로 교대시키고, 다른 하나로 되찾으셨습니다. 제 결론이 맞았군요."),
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_stage_has_a_line_of_its_own_that_fits_a_result() {
        let mut seen = HashSet::new();
        for stage in Campaign::ALL.into_iter().flat_map(Campaign::stages) {
            for (language, most) in [(Language::English, 105), (Language::Korean, 56)] {
                let line = of_stage(stage).get(language);
                assert!(
                    seen.insert(line) && line.chars().count() <= most,
                    "{stage}: {line}"
                );
            }
        }
    }
}
