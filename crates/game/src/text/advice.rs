//! The words of hints and of the review.

use teratrias_puzzle::{Action, Item, Language, Moves, Scene, State, Tool};

use super::{Phrase, things, words};

super::phrases! {
    HINT: "Hint", "힌트";
    HINT_KEYS: "Hint. Each press tells a little more", "힌트. 누를 때마다 조금씩 더 알려 줍니다";
    HINT_RULE: "A clear after a hint counts in full, but is marked as assisted until you match it alone.", "힌트를 보고 클리어해도 점수는 그대로지만, 혼자 힘으로 같은 기록을 낼 때까지 ‘도움 받음’으로 표시됩니다.";
    HINT_OFFER: "A hint marks your clear as assisted.", "힌트를 보면 ‘도움 받음’으로 표시됩니다.";
    ROUTE_NOTE: "Seeing the route marks your next clear of this board as assisted.", "경로를 보면 이 스테이지의 다음 클리어는 ‘도움 받음’으로 표시됩니다.";
    ROUTE_WITHHELD: "Your run has this board in play, so its route is not shown.", "진행 중인 도전의 방이라 경로를 보여 드리지 않습니다.";
    THINKING: "Working it out…", "계산 중입니다…";
    UNPROVED: "It wins, but may not be the shortest way.", "클리어는 되지만 최단 경로가 아닐 수 있습니다.";
    MORE: "More", "더 보기";
    FOLLOW: "Follow the line, then: {0}.", "선을 따라간 뒤 {0}.";
    DEAD_END: "This can no longer be won.", "이대로는 클리어할 수 없습니다.";
    DEAD_END_NOTICE: "Dead-end notice", "막다른 길 알림";
    OFF: "Off", "끄기";
    WAY_BACK: "Way back", "되돌아가기";
    LAST_CHANCE: "This can no longer be won. Undo to the last chance?", "클리어 불가입니다. 마지막 기회로 돌아갈까요?";
    A_CHANCE: "This can no longer be won. Undo to where it could?", "클리어 불가입니다. 가능했던 곳으로 돌아갈까요?";
    UNDO_TO_LAST: "Undo to the last chance?", "마지막 기회로 돌아갈까요?";
    UNDO_TO_A_CHANCE: "Undo to a chance of winning?", "가능했던 곳으로 돌아갈까요?";
    UNDO_N: "Undo {0}", "{0}번 무르기";
    NO_WAY_BACK: "This cannot be won, and no earlier chance was found.", "클리어할 수 없고, 돌아갈 지점도 찾지 못했습니다.";
    DOUBT: "No way on was found. Undo to where there is one?", "여기서는 길을 찾지 못했습니다. 길이 있는 곳으로 돌아갈까요?";
    NO_HINT: "No way was found in time. There may still be one.", "제시간에 길을 찾지 못했습니다. 길이 없다는 뜻은 아닙니다.";
    UNREACHABLE: "The solver did not load, or has stopped.", "풀이 프로그램을 불러오지 못했거나 멈췄습니다.";

    BEST_CLEAR: "Your best clear", "내 최고 기록";
    FLOOR: "A stage never counts for less than {0}.", "한 스테이지의 점수는 {0}점 아래로 내려가지 않습니다.";
    FLOORED: "Your score was {0}, but a stage never counts for less than {1}.", "점수는 {0}점이지만, 한 스테이지는 최저 {1}점으로 반영됩니다.";

    REVIEW: "Review", "복기";
    REVIEW_MOVES: "Review your moves", "복기하기";
    BACK_TO_RESULT: "Back to the result", "결과로 돌아가기";
    YOUR_RUN: "Your run", "내 경로";
    PAR_RUN: "Par run", "최단 경로";
    SEE_PAR_RUN: "Show the par run?", "최단 경로를 볼까요?";
    SEE_PAR_RUN_NOTE: "This result stays as it is. Your next clear of this stage will be marked as assisted.", "지금 기록은 그대로입니다. 이 스테이지의 다음 클리어는 ‘도움 받음’으로 표시됩니다.";
    SHOW: "Show it", "보기";
    TRY_FROM_HERE: "Try from here", "여기서부터 해 보기";
    TRY_FROM_HERE_QUESTION: "Play on from this position?", "이 위치에서 이어서 해 볼까요?";
    LOST_GROUND: "Lost", "손해";
    TIMELINE: "Position in the run", "경로 위의 위치";
    STEP_BACK: "Step back", "한 수 뒤로";
    STEP_ON: "Step forward", "한 수 앞으로";
    PLAY: "Play", "재생";
    PAUSE: "Pause", "일시 정지";
    EARLIER_SLIP: "Previous costly move", "이전 실수";
    LATER_SLIP: "Next costly move", "다음 실수";
    COST_HERE: "Cost here: {0}", "이 칸에서의 손해: {0}";
    PLAYED: "You", "내 수";
    BETTER: "Better", "더 나은 수";

    READING: "One moment. I am reading every move.", "잠시만요. 한 수 한 수 읽는 중입니다.";
    FLAWLESS: "I have been through it twice, and no move lost ground. I have nothing to write.", "두 번 훑어봤지만 손해 본 수가 없습니다. 적을 것이 없군요.";
    SOUND_MOVE: "Nothing is lost here. My marks show where it was.", "여기는 흠잡을 데 없습니다. 손해 본 곳은 표시해 두었습니다.";
    UNDECIDED_MOVE: "Undecided: I could not settle this move in time.", "판정 보류입니다. 이 수는 제시간에 결론을 내지 못했습니다.";
    MISSED_IDEA: "Cost: {0}. The idea you missed is “{1}”. {2}", "{0}걸음 손해입니다. 놓치신 발상은 ‘{1}’입니다. {2}";
    OTHER_SLIP: "Ground was lost here too. Moves: {0}.", "여기서도 {0}걸음을 손해 봤습니다.";
    ONE_OF_SEVERAL: "This move cost {0}. The +{1} adds up {2} slips from this cell.", "이 수는 {0}걸음 손해입니다. +{1} 표시는 이 칸에서의 실수 {2}번을 더한 값입니다.";
    UNDER_A_SUM: "No single move cost more than this: {0}. The +{1} adds up {2} slips from one cell.", "한 수로는 가장 큰 {0}걸음 손해입니다. +{1} 표시는 한 칸에서의 실수 {2}번을 더한 값입니다.";
    AS_COSTLY: "Cost: {0}. You did as much elsewhere, and never worse.", "{0}걸음 손해입니다. 같은 손해가 또 있지만, 더 큰 것은 없습니다.";
    COSTLIEST_JUDGED: "Cost: {0}, the most of any move that I could settle.", "{0}걸음 손해로, 판정을 마친 수 가운데 가장 큽니다.";
    PAR_RUN_REMARK: "The shortest way. I have proved it, so do not look for another.", "가장 짧은 길입니다. 증명까지 마쳤으니 더 찾으실 것 없습니다.";
}

/// What the administrator makes of the costliest move of a run.
pub fn on_the_costliest(action: Action, cost: Moves, is_only_slip: bool) -> Phrase {
    match action {
        Action::Use | Action::UseToward(_) => words!(
            "A tool works once, and this was not the place. Cost: {0}.",
            "도구는 한 번뿐인데, 여기가 그 자리는 아니었습니다. {0}걸음 손해입니다.",
        ),
        Action::Throw(_) => words!(
            "A fine throw, wrongly aimed. Cost: {0}.",
            "던지는 자세는 좋았습니다. {0}걸음 손해였을 뿐이지요.",
        ),
        _ if cost >= 8 => words!(
            "Here the whole plan turned. Cost: {0}. It will have its own chapter.",
            "여기서 계획이 통째로 틀어졌습니다. {0}걸음 손해라니, 따로 한 장을 써야겠군요.",
        ),
        _ if is_only_slip => words!(
            "The only slip, and I find it revealing. Cost: {0}.",
            "유일한 실수인데, 참 의미심장합니다. {0}걸음 손해입니다.",
        ),
        _ => words!(
            "The costliest move. Cost: {0}. I wonder what was behind it.",
            "가장 비싼 한 수, {0}걸음 손해입니다. 무엇을 보고 그러셨을까요.",
        ),
    }
}

/// An action in the words of its button, for a player in `state`.
pub fn action(action: Action, state: &State, language: Language) -> String {
    let item = state.held().or(state.item(state.player()));
    let (phrase, way) = match (action, item) {
        (Action::Move(way), _) => {
            return words!("Move {0}", "{0}으로 이동")
                .fill(language, &[&things::direction(way).get(language)]);
        }
        (Action::Get, _) => (words!("Get the {0}", "{0} 줍기"), None),
        (Action::Put, _) => (words!("Put the {0} down", "{0} 놓기"), None),
        (Action::Use, Some(Item::Key(_))) => (words!("Unlock with the {0}", "{0} 꽂기"), None),
        (Action::Use, Some(Item::Tool(Tool::Bomb))) => {
            (words!("Blast with the {0}", "{0} 폭파"), None)
        }
        (Action::Use, _) => (words!("Freeze with the {0}", "{0}로 얼리기"), None),
        (Action::UseToward(way), _) => (words!("{0} {1}", "‘{0}’ 누르고 {1}으로"), Some(way)),
        (Action::Throw(way), _) => (words!("Throw the {0} {1}", "{1}으로 {0} 던지기"), Some(way)),
    };
    let item = item.map_or(String::new(), |item| things::item(item, language));
    let way = way.map_or("", |way| things::direction(way).get(language));
    phrase.fill(language, &[&item, &way])
}

#[cfg(test)]
mod tests {
    use teratrias_puzzle::{Level, Run};

    use super::*;

    #[test]
    fn each_action_names_what_it_acts_on() {
        let level: Level = r#"{"terrain": ["..#.A"], "items": ["@J.a."]}"#.parse().unwrap();
        let run: Run = "rgRgrx".parse().unwrap();
        let words = |language| -> Vec<_> {
            let before = |index| level.board.replay(&run[..index]).state;
            (0..run.len())
                .map(|index| action(run[index], &before(index), language))
                .collect()
        };
        let english = [
            "Move right",
            "Get the Jump",
            "Jump right",
            "Get the Circle key",
            "Move right",
            "Unlock with the Circle key",
        ];
        assert_eq!(words(Language::English), english);
        assert_eq!(
            words(Language::Korean)[..3],
            ["오른쪽으로 이동", "점프 줍기", "‘점프’ 누르고 오른쪽으로"]
        );
    }
}
