//! The other subjects' own stories, told a line at a time on the results of the campaigns.
//!
//! Each has three scenes in each campaign. The first stage has none, and nor have those whose result
//! may offer a backup.

use teratrias_puzzle::{Campaign, StageId};

use super::Lines;
use crate::fellows::Fellow::{self, Bean, Flash, Moss, Tick};
use crate::text::{Phrase, phrase};

pub struct Scene {
    stage_number: u8,
    pub fellow: Fellow,
    pub lines: Lines,
}

/// The scene that follows `stage`, if one does.
pub fn scene(stage: StageId) -> Option<&'static Scene> {
    let scenes = match stage.campaign() {
        Campaign::Classic => CLASSIC,
        Campaign::Ex => EX,
    };
    scenes.iter().find(|it| it.stage_number == stage.number())
}

const fn after(stage_number: u8, fellow: Fellow, lines: [Phrase; 3]) -> Scene {
    Scene {
        stage_number,
        fellow,
        lines: Lines(lines),
    }
}

#[rustfmt::skip]
const CLASSIC: &[Scene] = &[
    after(2, Bean, [
        phrase("Are you new too? May I copy how you walk?", "저 오늘 처음 왔어요! 걷는 법 따라 해도 돼요?"),
        phrase("It’s my first day. Is it always this quiet?", "저 오늘 첫날인데요, 원래 이렇게 조용해요?"),
        phrase("It’s my first day. They said there’d be a cake.", "저 오늘 첫날이에요. 케이크도 준다고 했는데…"),
    ]),
    after(3, Tick, [
        phrase("You just hand it in? I’m still checking stage 1.", "그걸 그냥 내요? 전 아직 1번 방 검산 중인데요."),
        phrase("Sorry, hello. Is that a minus? I can’t look.", "저기, 안녕하세요. 그거 마이너스예요? 못 보겠어요."),
        phrase("Hello. I worry for everyone here. It’s a busy day.", "안녕하세요. 걱정 담당이에요. 오늘은 바쁘네요."),
    ]),
    after(4, Moss, [
        phrase("Stage 4? Nine years I’ve been on it. Don’t tell me.", "4번 방? 난 9년째라네. 답은 말하지 말게."),
        phrase("Nine years on stage 4, and today it feels draughty.", "4번 방에만 9년인데, 오늘은 웃풍이 드는구먼."),
        phrase("Nine years on stage 4. I’ve seen worse. Once.", "4번 방에만 9년일세. 더한 날도 봤지. 딱 한 번."),
    ]),
    after(5, Flash, [
        phrase("I did that one in six seconds. Only ninety moves!", "난 그 방 6초 만에 깼어. 딱 아흔 걸음으로!"),
        phrase("Six seconds, that one took me. Anyone? No?", "난 그 방 6초 걸렸는데. 박수는? 없어?"),
        phrase("I’m the fastest here. It doesn’t seem to help.", "내가 여기서 제일 빨라. 별 도움은 안 되지만."),
    ]),
    after(7, Bean, [
        phrase("I asked if hovering counts as a move. It does.", "떠다니는 것도 걸음이냐고 물어봤어요. 맞대요."),
        phrase("I’m hovering very still, in case it counts.", "걸음으로 칠까 봐 가만히 떠 있는 중이에요."),
        phrase("I’ve stopped hovering, to save us some moves.", "걸음 아끼려고 떠다니는 것도 그만뒀어요."),
    ]),
    after(8, Tick, [
        phrase("My stage 1 is at par. But what if par is wrong?", "1번 방은 최소 이동이에요. 근데 최소가 틀렸으면요?"),
        phrase("I recounted your total, in case. It’s the same. Sorry.", "혹시나 해서 총점을 다시 셌어요. 똑같아요. 죄송해요."),
        phrase("I’ve rubbed out my stage 1. It seemed safer.", "제 1번 방 답안은 지웠어요. 그게 안전하겠죠."),
    ]),
    after(10, Moss, [
        phrase("This sprout? It came up while I was thinking.", "이 새싹? 생각 좀 하는 사이에 났더구먼."),
        phrase("The sprout leans away from the office. It knows.", "새싹이 관리자실을 등지는구먼. 아는 게지."),
        phrase("The sprout dropped a leaf. It only had two.", "새싹이 잎을 떨궜네. 둘뿐이었는데."),
    ]),
    after(11, Flash, [
        phrase("Wait. They count moves? Not seconds? Since when?", "잠깐, 시간이 아니라 걸음을 센다고? 언제부터?"),
        phrase("They count moves, not seconds? Is that why it’s cold?", "시간이 아니라 걸음을 세? 그래서 추운 거야?"),
        phrase("So it’s moves they count. I’ve made forty thousand.", "걸음을 세는 거였구나. 나 4만 걸음 걸었는데."),
    ]),
    after(13, Tick, [
        phrase("I carried my result as far as the letter box today.", "오늘은 답안을 들고 제출함 앞까지 갔어요."),
        phrase("I nearly handed mine in, but it isn’t a good time.", "답안을 내려고 했는데, 지금은 때가 아닌 것 같아요."),
        phrase("My result is hiding under the bench. I may join it.", "답안은 의자 밑에 숨겼어요. 저도 들어갈까 봐요."),
    ]),
    after(14, Bean, [
        phrase("I copied all your moves! In a different room, though.", "선배 걸음 그대로 따라 했어요! 다른 방에서지만요."),
        phrase("I copied all your moves. Then I got sighed at too.", "선배를 그대로 따라 했더니 저도 한숨을 들었어요."),
        phrase("I copied your sad walk. I’m quite good at it.", "선배의 축 처진 걸음도 따라 해 봤어요. 잘돼요."),
    ]),
    after(16, Flash, [
        phrase("I tried thinking first. Looked fantastic doing it.", "생각부터 하고 움직여 봤어. 그 모습도 멋지더라."),
        phrase("I tried thinking first. Now I can’t stop.", "생각이란 걸 해 봤는데, 이제 멈춰지질 않아."),
        phrase("I stood still and had a thought. It was a sad one.", "가만히 서서 생각을 해 봤어. 슬픈 생각이더라."),
    ]),
    after(17, Moss, [
        phrase("One more. I’ve waved off two hundred from this seat.", "하나 남았구먼. 이 자리에서 이백 명을 배웅했지."),
        phrase("One more. Whatever the sum, there’s tea after.", "하나 남았네. 셈이 어찌 되든 끝나면 차나 하세."),
        phrase("One more. The tea’s cold, but I’ve kept you a cup.", "하나 남았네. 차는 식었네만 자네 잔은 남겨 뒀어."),
    ]),
];

#[rustfmt::skip]
const EX: &[Scene] = &[
    after(2, Flash, [
        phrase("The night shift! Not that I’ve been here at night.", "야간 근무다! 아니, 밤에 와 본 적은 없지만."),
        phrase("Those tyre marks? Not mine. I never practise.", "저 바퀴 자국? 내 거 아냐. 난 연습 같은 거 안 해."),
        phrase("A whole new wing, and nobody to wave to.", "신관까지 왔는데 손 흔들어 줄 관객이 없네."),
    ]),
    after(3, Tick, [
        phrase("I handed in stage 1! I’ve asked for it back twice.", "1번 방 답안 냈어요! 돌려 달라고 두 번 갔지만요."),
        phrase("I handed in stage 1, and now this. Was it me?", "제가 답안을 내자마자 이러네요. 저 때문이에요?"),
        phrase("I finally handed one in, and it started raining.", "드디어 답안을 냈는데, 내자마자 비가 와요."),
    ]),
    after(4, Moss, [
        phrase("Another stage 4? No, thank you. I’m spoken for.", "여기도 4번 방이 있나? 됐네. 난 임자가 있어."),
        phrase("This wing’s stage 4 isn’t a patch on mine.", "여기 4번 방은 내 방만 못하구먼."),
        phrase("Two stage 4s. That’s more than anyone needs.", "4번 방이 둘이라니. 하나로도 벅찬데 말이야."),
    ]),
    after(5, Bean, [
        phrase("I lost sight of you, so I guessed a move. By myself!", "선배를 놓쳐서 한 걸음 찍어 봤어요. 저 혼자서요!"),
        phrase("I lost sight of you and had to guess. Is that bad?", "선배를 놓쳐서 그냥 찍었어요. 혼나나요?"),
        phrase("I lost you in the dark, and had to pick a way alone.", "깜깜해서 선배를 놓쳤어요. 혼자 길을 골랐어요."),
    ]),
    after(7, Flash, [
        phrase("All right, I practise. Every night. Tell no one.", "그래, 나 연습해. 매일 밤. 아무한테도 말하지 마."),
        phrase("Truth is, I practise all night. Does it show?", "사실 나 밤새 연습해. 티 나?"),
        phrase("I practise every night, you know. For this.", "나 사실 매일 밤 연습해. 그런데도 이래."),
    ]),
    after(8, Tick, [
        phrase("Moss says to waste one move on purpose. Imagine!", "영감님이 한 걸음만 일부러 버려 보래요. 세상에!"),
        phrase("Moss says to waste a move on purpose. In this economy?", "한 걸음을 일부러 버려 보래요. 이 불경기에요?"),
        phrase("Moss says to waste a move. It can’t get worse.", "한 걸음 버려 보래요. 더 나빠질 것도 없다고요."),
    ]),
    after(10, Moss, [
        phrase("Between us, I saw the answer in my second week.", "자네만 알게. 답은 둘째 주에 벌써 알았다네."),
        phrase("I do know my answer. But who’d make the tea?", "답이야 알지. 허나 내가 가면 차는 누가 끓이나."),
        phrase("I know my answer. I stay for nights like this.", "답은 안다네. 이런 밤 때문에 남아 있는 게지."),
    ]),
    after(11, Bean, [
        phrase("My route was different from yours. It still worked!", "선배랑 다른 길로 갔는데, 그래도 되던데요!"),
        phrase("I didn’t copy you this time. You don’t mind?", "이번엔 선배를 안 따라 했어요. 서운하세요?"),
        phrase("I found a route of my own. You can have it.", "저만의 길을 찾았어요. 선배 드릴게요."),
    ]),
    after(13, Flash, [
        phrase("Eleven minutes, and par! My slowest ever. Look!", "11분 걸려서 최소 이동! 내 최저 속도야. 봤어?"),
        phrase("I got a par, slowly. I’ll brag at a better time.", "천천히 해서 최소 이동 했어. 자랑은 나중에 할게."),
        phrase("Got my first par. I’d swap it to see you smile.", "첫 금메달 땄어. 네가 웃는다면 줄 수도 있어."),
    ]),
    after(14, Tick, [
        phrase("I did it. One step left, for no reason. It was lovely.", "해냈어요. 이유 없이 왼쪽으로 한 걸음. 좋던데요."),
        phrase("I wasted a move. I shook, but the roof stayed on.", "한 걸음 버렸어요. 떨렸지만 천장은 멀쩡해요."),
        phrase("I wasted a move, so that you’d have company.", "저도 한 걸음 버렸어요. 혼자면 외로우실까 봐요."),
    ]),
    after(16, Bean, [
        phrase("Moss is teaching me to make the tea. I wonder why!", "영감님이 차 끓이는 법을 가르쳐 줘요. 왜일까요?"),
        phrase("Moss gave me the teapot. Is he going somewhere?", "영감님이 주전자를 줬어요. 어디 가시나요?"),
        phrase("I made the tea tonight. It’s mostly rain.", "오늘 차는 제가 끓였어요. 거의 빗물이지만요."),
    ]),
    after(17, Moss, [
        phrase("Cleared stage 4 this evening. It seemed about time.", "오늘 저녁에 4번 방을 깼네. 때가 됐지 싶어서."),
        phrase("I cleared stage 4. Thought we could use some news.", "4번 방을 깼네. 좋은 소식 하나는 있어야지."),
        phrase("I cleared stage 4. So you see, it’s never too late.", "4번 방을 깼네. 보게, 늦은 때란 없어."),
    ]),
];
