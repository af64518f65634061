//! What the other subjects say in the waiting room.

use teratrias_puzzle::Campaign;

use super::Lines;
use crate::fellows::Fellow::{self, Bean, Flash, Moss, Tick};
use crate::text::{Phrase, words};

/// How often each has a turn to speak, from the start of a campaign to its end.
pub const ROUNDS: usize = 5;

/// A bright subject has news in each `round`. One who is not keeps to the same worry.
pub fn small_talk(fellow: Fellow, campaign: Campaign, round: usize) -> Lines {
    let (news, [uneasy, gloomy]) = topics(fellow, campaign);
    Lines([news[round.min(ROUNDS - 1)], uneasy, gloomy])
}

#[rustfmt::skip]
fn topics(fellow: Fellow, campaign: Campaign) -> ([Phrase; ROUNDS], [Phrase; 2]) {
    match (campaign, fellow) {
        (Campaign::Classic, Tick) => ([
            words!("Everything’s fine. I’ve checked eleven times.", "아무 문제 없어요. 열한 번 확인했거든요."),
            words!("I’ve numbered my worries. This one is 212.", "걱정에 번호를 매겼어요. 지금 건 212번이에요."),
            words!("I sharpened every pencil. Now they’re too short.", "연필을 전부 깎았어요. 이젠 너무 짧아요."),
            words!("I rehearsed being calm. It needs work.", "침착해지는 연습을 했어요. 아직 멀었어요."),
            words!("You’ve come so far. Shall we check stage 1 again?", "멀리 오셨네요. 1번 방만 다시 확인해 볼까요?"),
        ], [
            words!("Was that a sigh? From the office? It was a sigh.", "방금 한숨이었죠? 관리자실에서요. 한숨 맞죠?"),
            words!("I always knew it would rain indoors.", "언젠가 실내에도 비가 올 줄 알았어요."),
        ]),
        (Campaign::Classic, Bean) => ([
            words!("I saved you a seat! I don’t need one.", "선배 자리 맡아 놨어요! 전 떠 있으면 되니까요."),
            words!("I got a name tag! It’s bigger than I am.", "이름표 받았어요! 저보다 커요."),
            words!("I’ve found the ceiling. It’s very good.", "천장까지 가 봤어요. 아주 훌륭해요."),
            words!("I keep a notebook about you. It’s mostly stars.", "선배 관찰 일기를 써요. 거의 별표뿐이지만요."),
            words!("I told everyone that I know you.", "선배랑 아는 사이라고 다 자랑했어요."),
        ], [
            words!("Tick is worried. Should I be? I’ll start.", "째깍 선배가 걱정하네요. 저도 해야 하나요?"),
            words!("I don’t feel like flying today.", "오늘은 날 기분이 아니에요."),
        ]),
        (Campaign::Classic, Flash) => ([
            words!("Autographs after the test, please.", "사인은 실험 끝나고 해 줄게."),
            words!("The scarf flutters by itself. I had it fitted.", "이 스카프, 바람 없어도 날려. 특수 제작이야."),
            words!("This is my good side. So is the other one.", "이쪽이 잘생긴 쪽이야. 반대쪽도 그렇고."),
            words!("I’m not resting. I’m posing.", "쉬는 거 아냐. 포즈 잡는 거야."),
            words!("You’re nearly as good as I look.", "너 제법이다. 내 외모만큼은 하는데?"),
        ], [
            words!("Why is nobody looking at me? What happened?", "왜 아무도 날 안 보지? 무슨 일 있어?"),
            words!("Don’t look at me. First time I’ve said that.", "보지 마. 이런 말 해 보긴 처음이네."),
        ]),
        (Campaign::Classic, Moss) => ([
            words!("Sit down. The rooms aren’t going anywhere.", "좀 앉게. 방이 어디 도망가겠나."),
            words!("The tea is from my first year. It’s ready now.", "첫해에 우리기 시작한 차라네. 이제 마실 만해."),
            words!("I looked in on stage 4 today. It sends its regards.", "오늘 4번 방에 들렀더니 안부 전하라더군."),
            words!("The administrator had dark hair when I came.", "내가 처음 왔을 땐 관리자 머리가 까맸지."),
            words!("You walk like someone who remembers things.", "자네는 배운 걸 잊지 않는 걸음걸이구먼."),
        ], [
            words!("It’s reached my end of the bench. That’s rare.", "이쪽 끝자리까지 오다니, 드문 일이구먼."),
            words!("Well. The rain is good for the sprout.", "뭐, 새싹한테는 단비겠지."),
        ]),
        (Campaign::Ex, Tick) => ([
            words!("A new wing, and so many new things to check!", "신관이라니, 확인할 게 이렇게 많다니요!"),
            words!("No reply about my result yet. It’s been minutes.", "제 답안, 아직 답이 없어요. 몇 분이나 됐는데요."),
            words!("I’ve set myself for dawn. And for just before.", "알람은 새벽에 맞췄어요. 그 직전에도요."),
            words!("I sat down without measuring the bench first.", "의자 치수도 안 재고 그냥 앉아 봤어요."),
            words!("I’m two minutes slow, and I feel fine.", "제 시계가 2분 늦는데, 아무렇지도 않아요."),
        ], [
            words!("I’m not ringing. It’s just a slight tremble.", "울리는 거 아니에요. 조금 떨리는 거예요."),
            words!("Wake me when it’s zero. I can’t set myself.", "0점 되면 깨워 주세요. 제 알람은 못 맞추거든요."),
        ]),
        (Campaign::Ex, Bean) => ([
            words!("I’ve never been up this late! Or this high!", "이렇게 늦게까지 떠 있는 건 처음이에요!"),
            words!("I’m not sleepy. My propeller always does that.", "안 졸려요. 프로펠러는 원래 이래요."),
            words!("I had an idea! I’m keeping it warm.", "생각이 하나 났어요! 식지 않게 품고 있어요."),
            words!("Flash asked me for a tip. Me!", "번쩍 선배가 저한테 요령을 물었어요. 저한테요!"),
            words!("Tea? I only spilled the first three cups.", "차 드실래요? 처음 석 잔만 쏟았어요."),
        ], [
            words!("Is it darker, or is it just night?", "어두워진 거예요, 그냥 밤인 거예요?"),
            words!("The floor is nice too, once you’re on it.", "내려와 보니 바닥도 나름 괜찮네요."),
        ]),
        (Campaign::Ex, Flash) => ([
            words!("I look even better under these lamps.", "여기 조명 받으니까 나 더 멋있지?"),
            words!("That wasn’t a yawn. It was a slow smile.", "하품 아냐. 천천히 웃은 거야."),
            words!("I’ve been slowing down. At record speed.", "요즘 속도를 줄이고 있어. 역대 최고 속도로."),
            words!("Did you know the rooms have walls? Lovely ones.", "방에 벽이 있는 거 알았어? 꽤 예쁘더라."),
            words!("Could I have your autograph? It’s for Bean.", "사인 좀 해 줄래? 콩이 주려고 그래."),
        ], [
            words!("Still smiling. It’s just more work now.", "웃고는 있어. 힘이 좀 더 들 뿐이지."),
            words!("Even my wheel has gone flat.", "바퀴까지 바람이 빠졌어."),
        ]),
        (Campaign::Ex, Moss) => ([
            words!("Same bench. I carried it over myself.", "그 의자 맞네. 내가 직접 들고 왔지."),
            words!("I like the night. Nobody asks how it’s going.", "밤이 좋아. 잘돼 가냐고 묻는 이가 없거든."),
            words!("The young ones are coming along nicely.", "젊은 친구들이 제법 여물어 가는구먼."),
            words!("I oiled my tracks today. No reason.", "오늘 바퀴에 기름을 좀 쳤네. 별 뜻은 없고."),
            words!("I do believe the sprout has a bud.", "이 새싹에 꽃망울이 맺힌 것 같구먼."),
        ], [
            words!("Long night. I’ll put another pot on.", "밤이 길구먼. 물을 한 주전자 더 올려야겠어."),
            words!("Old rooms forgive. Go and call on one.", "지나온 방은 너그럽다네. 한번 들러 보게."),
        ]),
    }
}
