//! The words of the table of results.

super::phrases! {
    LEAGUE: "Daily league, {0}", "{0} 오늘의 방 리그";
    CHALLENGES: "Challenges: {0}", "도전장: {0}";
    PLACE: "Place", "순위";
    NAME: "Name", "이름";
    NO_NAME: "(no name)", "(이름 없음)";
    CLEARED: "Cleared", "클리어";
    TOTAL: "Total", "합계";
    ASSISTED: "Assisted", "도움 받음";
    BLIND: "Blind", "블라인드";
    WITH_PAR: "{0} (par {1})", "{0} (최단 {1})";
    CLAIMS: "Every run was replayed. Names, assisted marks and blind play are the players’ own word.", "모든 기록은 다시 재생해 확인했습니다. 이름, 도움 여부, 블라인드 여부는 본인의 말을 따랐습니다.";
}
