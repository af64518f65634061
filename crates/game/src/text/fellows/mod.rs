//! What the other subjects say. A line never tells anything of a stage's route, and never judges
//! the result that it stands beside, which may be any.

mod scenes;
mod small_talk;

use teratrias_puzzle::{Campaign, Ending};

pub use self::scenes::scene;
pub use self::small_talk::{ROUNDS, small_talk};
use super::{Phrase, words};
use crate::fellows::Fellow::{self, Bean, Flash, Moss, Tick};
use crate::fellows::Spirits;

super::phrases! {
    WAITING_ROOM: "The waiting room", "대기실";
    OTHERS: "The other subjects", "다른 피험자들";
}

/// One thought, as it comes out in bright, uneasy and gloomy spirits.
#[derive(Clone, Copy)]
pub struct Lines([Phrase; 3]);

impl Lines {
    pub fn get(self, spirits: Spirits) -> Phrase {
        let [bright, uneasy, gloomy] = self.0;
        match spirits {
            Spirits::Bright => bright,
            Spirits::Uneasy => uneasy,
            Spirits::Gloomy => gloomy,
        }
    }
}

pub fn name(fellow: Fellow) -> Phrase {
    match fellow {
        Tick => words!("Tick", "째깍"),
        Bean => words!("Bean", "콩이"),
        Flash => words!("Flash", "번쩍"),
        Moss => words!("Moss", "이끼 영감"),
    }
}

/// On being bright again, after a stage was mended.
#[rustfmt::skip]
pub fn relief(fellow: Fellow, campaign: Campaign) -> Phrase {
    match (campaign, fellow) {
        (Campaign::Classic, Tick) => words!("The minus sign is gone! I looked behind it, too.", "마이너스가 없어졌어요! 뒷면까지 확인했어요."),
        (Campaign::Classic, Bean) => words!("You can go back and do it better? That’s allowed?", "돌아가서 더 잘해도 되는 거였어요? 진짜요?"),
        (Campaign::Classic, Flash) => words!("A comeback! I love those. I may have one myself.", "역전이다! 나 이런 거 좋아해. 나도 해 볼까?"),
        (Campaign::Classic, Moss) => words!("There. It’s clearing up at my end.", "거 보게. 이쪽부터 날이 개는구먼."),
        (Campaign::Ex, Tick) => words!("I have nothing to worry about. What do I do now?", "걱정할 게 없어졌어요. 이제 뭘 하죠?"),
        (Campaign::Ex, Bean) => words!("Look, I’m off the floor! I didn’t even notice!", "보세요, 저 떴어요! 저도 모르게요!"),
        (Campaign::Ex, Flash) => words!("Never doubted you. Ignore what Bean heard.", "난 널 믿었어. 콩이가 들은 건 잊어 줘."),
        (Campaign::Ex, Moss) => words!("You went back for it. Most don’t. Have a biscuit.", "기어이 돌아갔구먼. 흔치 않지. 과자 하나 들게."),
    }
}

#[rustfmt::skip]
pub fn farewell(fellow: Fellow, campaign: Campaign, ending: Ending) -> Phrase {
    match (campaign, ending) {
        (Campaign::Classic, Ending::Happy) => match fellow {
            Tick => words!("I added it up a fourth time. It’s still true.", "제가 네 번째로 더해 봤어요. 그래도 맞아요."),
            Bean => words!("When I grow up, I want to be ordinary too.", "저도 크면 꼭 평범해질래요."),
            Flash => words!("Take the applause. I’ve warmed it up for you.", "박수는 네가 받아. 내가 미리 데워 놨어."),
            Moss => words!("Eighteen, eh? So there really is a fifth.", "열여덟이라. 5번 방이 정말 있긴 했구먼."),
        },
        (Campaign::Classic, Ending::Bad) => match fellow {
            Tick => words!("But you handed it in. All of it. How did it feel?", "그래도 제출하셨잖아요. 전부요. 기분이 어때요?"),
            Bean => words!("I’m still going to walk like you.", "그래도 전 선배처럼 걸을 거예요."),
            Flash => words!("Every great comeback starts about here.", "멋진 역전극은 원래 이쯤에서 시작해."),
            Moss => words!("They’ve wanted the rooms by Friday for nine years.", "금요일까지 비우란 소리, 9년째 듣고 있네."),
        },
        (Campaign::Ex, Ending::Happy) => match fellow {
            Tick => words!("There’s a typo in the paper. I’m leaving it in.", "논문에 오타가 하나 있어요. 그냥 둘 거예요."),
            Bean => words!("Someone new starts tomorrow. I’m bringing a cake.", "내일 신입이 온대요. 케이크는 제가 준비할래요."),
            Flash => words!("You were the best. There. I said it slowly.", "네가 최고였어. 봐, 천천히 말했다."),
            Moss => words!("Stage 5 is lovely. I may stay a few years.", "5번 방도 참 좋더구먼. 몇 년 있어 볼까 하네."),
        },
        (Campaign::Ex, Ending::Bad) => match fellow {
            Tick => words!("It isn’t perfect. I’m told that one survives.", "완벽하진 않네요. 그래도 큰일은 안 나더라고요."),
            Bean => words!("You can copy me this time, if you like.", "이번엔 선배가 절 따라 하셔도 돼요."),
            Flash => words!("I practise at night. There’s room for two.", "나 밤마다 연습하잖아. 한 자리 비어 있어."),
            Moss => words!("Mine took nine years. Your tea will keep.", "난 9년 걸렸네. 자네 차는 식지 않게 해 둠세."),
        },
    }
}
