//! The words of the daily stage.

use crate::modes::{Date, Strip, Weekday};
use teratrias_puzzle::{Clear, Language, Moves};

use super::{Phrase, things, ui, words};

super::phrases! {
    DAILY: "Daily stage", "오늘의 방";
    LABEL: "Daily · {0}", "{0}의 방";
    CALENDAR: "Calendar", "달력";
    STREAK: "Streak", "연속";
    BEST_STREAK: "Longest", "최장 연속";
    EARLIER: "Previous month", "이전 달";
    LATER: "Next month", "다음 달";
    BEGUN: "Begun", "푸는 중";
    ON_THE_DAY: "Cleared on the day", "당일 클리어";
    FIRST: "First", "처음";
    BEST: "Best", "최고";
    FIRST_CLEAR: "First clear", "첫 클리어";
    STRIP: "Moves lost in each fifth of the run: {0}", "경로를 다섯으로 나눈 구간마다 잃은 걸음: {0}";
    SHARED_FIRST: "First clear: {1} moves, par {2} · {0}", "첫 클리어: {1}걸음 (최소 {2}) · {0}";
    SHARED_BLIND: "Handed in blind: {1} moves", "블라인드 제출: {1}걸음";
    SHARED_BEST: "Best: {1} moves, par {2} · {0}", "최고 기록: {1}걸음 (최소 {2}) · {0}";
    KEY: "Choose any day to play it. An underlined one was cleared on the day, and counts for the streak.", "지난 날도 골라서 풀 수 있습니다. 밑줄 친 날은 당일에 클리어해 연속 기록에 들어간 날입니다.";
    PREVIEW_NOTE: "This day has not come yet, so a clear is not recorded.", "아직 오지 않은 날이라 클리어해도 기록되지 않습니다.";
    LATE_NOTE: "The medal is kept. Only a clear on the day counts for the streak.", "메달은 남습니다. 연속 기록에는 당일 클리어만 들어갑니다.";
    TOO_MANY_BEGUN: "A year of days is unfinished. A move here drops your moves in the earliest.", "풀다 만 날이 1년치입니다. 여기서 움직이면 가장 오래된 날의 진행이 지워집니다.";
    EARLY: "You have come from the future. I shall look away.", "미래에서 오셨군요. 못 본 것으로 하겠습니다.";
    LATE: "An old room. I have kept it exactly as it was.", "지난 방입니다. 그날 모습 그대로 보존해 두었습니다.";
    DONE: "You have cleared this one, in {0}. I never tire of a replication.", "이미 {0}걸음에 클리어하신 방입니다. 재현 실험은 언제나 환영입니다.";
    FETCHING: "I am looking for the day’s room. It is filed under its date.", "그날의 방을 찾는 중입니다. 날짜순으로 정리해 두었습니다.";
    CANNOT_FETCH: "The stage for {0} could not be downloaded. Check the connection, then try again.", "{0}의 스테이지를 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.";
    DAMAGED: "The stage for {0} could not be read: line {1} of {2} is missing or damaged.", "{0}의 스테이지를 읽지 못했습니다. {2} 파일의 {1}행이 없거나 손상되었습니다.";
    NO_SUCH_DATE: "There is no day “{0}”. Dates are written like 2027-01-31.", "“{0}” 날짜는 없습니다. 날짜는 2027-01-31처럼 적습니다.";
}

pub fn briefing(weekday: Weekday) -> Phrase {
    match weekday {
        Weekday::Monday => words!(
            "Monday. A gentle room, the same for every subject in the world.",
            "월요일입니다. 전 세계 피험자에게 똑같이, 가벼운 방으로 준비했습니다.",
        ),
        Weekday::Tuesday => words!(
            "Tuesday. A little harder, as Tuesdays are.",
            "화요일입니다. 화요일답게 조금 더 어렵습니다.",
        ),
        Weekday::Wednesday => words!(
            "Wednesday. The median of the week. I am fond of medians.",
            "수요일, 평일의 중앙값입니다. 저는 중앙값을 좋아합니다.",
        ),
        Weekday::Thursday => words!(
            "Thursday. The obvious route is beginning to be wrong.",
            "목요일입니다. 뻔한 길이 슬슬 틀리기 시작합니다.",
        ),
        Weekday::Friday => words!(
            "Friday. Others are going home. We have this.",
            "금요일입니다. 남들은 퇴근하지만 우리에겐 이 방이 있죠.",
        ),
        Weekday::Saturday => words!(
            "Saturday. I assumed that you had no plans.",
            "토요일입니다. 약속은 없으실 거라고 가정했습니다.",
        ),
        Weekday::Sunday => words!(
            "Sunday. The hardest of the week. I have made tea.",
            "일요일, 이번 주에서 가장 어려운 방입니다. 차를 끓여 두었습니다.",
        ),
    }
}

/// What is shared of a day. It holds counts, and nothing of the route.
#[derive(Clone, Copy)]
pub struct Boast {
    pub date: Date,
    pub par: Moves,
    /// It is not known for a day that the first release recorded.
    pub first: Option<Clear>,
    pub best: Clear,
    pub streak: u32,
    /// Whether the first clear was handed in blind.
    pub is_blind: bool,
}

impl Boast {
    /// The text, without its link. `strip` is that of the first clear, or else of the best.
    /// That of a blind clear tells nothing of par, since its readers may play blind too.
    pub fn text(self, strip: Option<Strip>, language: Language) -> String {
        let line = |phrase: Phrase, clear: Clear| {
            let medal = things::medal(clear.medal).get(language);
            let mut line = phrase.fill(language, &[&medal, &clear.moves, &self.par]);
            if clear.assisted {
                line.extend([" · ", ui::ASSISTED.get(language)]);
            }
            line
        };
        let heading = words!("Teratrias · Daily {0}", "테라트리아스 · 오늘의 방 {0}");
        let opening = match self.first {
            Some(first) if self.is_blind => line(SHARED_BLIND, first),
            Some(first) => line(SHARED_FIRST, first),
            None => line(SHARED_BEST, self.best),
        };
        let is_improved = !self.is_blind && self.first.is_some_and(|first| first != self.best);
        let streak = words!("{0} days in a row", "{0}일 연속");
        let lines = [
            Some(heading.fill(language, &[&self.date])),
            Some(opening),
            strip
                .filter(|_| !self.is_blind)
                .map(|strip| strip.to_string()),
            is_improved.then(|| line(SHARED_BEST, self.best)),
            (self.streak > 1).then(|| streak.fill(language, &[&self.streak])),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }
}
