//! What the administrator would give away by saying it before a stage, and so keeps for its first hint.

use teratrias_puzzle::Campaign::{Classic, Ex};
use teratrias_puzzle::StageId;

use super::{Phrase, words};

#[rustfmt::skip]
pub fn of_stage(stage: StageId) -> Option<Phrase> {
    Some(match (stage.campaign(), stage.number()) {
        (Classic, 14) => words!("Rooms change as you work.", "일을 하다 보면 방도 달라지는 법입니다."),
        (Classic, 15) => words!("Good tunnels are dug from both ends.", "터널은 양쪽에서 파 들어가는 법입니다."),
        (Classic, 16) => words!("Leave something for your future self.", "훗날의 자신에게 무언가 남겨 두십시오."),
        (Classic, 17) => words!("One learns too late what a wall was for.", "벽의 쓸모는 허물고 나서야 알게 되지요."),
        (Classic, 18) => words!("You end where you begin, so mind how you leave.", "시작한 방에서 끝나니, 나가는 길을 잘 고르십시오."),
        (Ex, 12) => words!("Leave things where you can see them later.", "물건은 나중에 눈에 보일 곳에 두십시오."),
        (Ex, 13) => words!("This floor will not last, but ice keeps.", "이 바닥은 곧 꺼지지만 얼음은 오래갑니다."),
        (Ex, 14) => words!("A portal without its twin does nothing.", "짝을 잃은 포털은 아무 일도 하지 않습니다."),
        (Ex, 15) => words!("Send ahead whatever you will need.", "필요한 것은 미리 부쳐 두십시오."),
        (Ex, 16) => words!("Where the pit begins is negotiable.", "구덩이 가장자리는 조정의 여지가 있습니다."),
        (Ex, 17) => words!("Gates open and gates closed make two rooms.", "차단문이 열린 방과 닫힌 방은 서로 다른 방입니다."),
        _ => return None,
    })
}
