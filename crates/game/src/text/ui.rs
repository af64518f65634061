//! The words on screens and buttons.

super::phrases! {
    TAGLINE: "Carry every key to its hole.\nEvery move is being counted.", "열쇠를 모두 제 구멍으로.\n한 걸음 한 걸음이 기록됩니다.";
    BEGIN: "Begin", "시작하기";
    CONTINUE: "Continue", "이어 하기";
    STAGES: "Stages", "스테이지";
    EX_STAGES: "Teratrias: Ex", "테라트리아스: Ex";
    EDITOR: "Make a stage", "스테이지 만들기";
    MY_STAGES: "My stages", "내 스테이지";
    HELP: "Help", "도움말";
    SETTINGS: "Settings", "설정";
    HOME: "Title screen", "처음 화면";
    BACK: "Back", "뒤로";
    MENU: "Menu", "메뉴";
    CLOSE: "Close", "닫기";
    CANCEL: "Cancel", "취소";
    ADMINISTRATOR: "Administrator", "관리자";
    UNTITLED: "Untitled", "제목 없음";

    STAGE: "Stage", "스테이지";
    STAGE_N: "Stage {0}", "스테이지 {0}";
    EX_STAGE_N: "Ex {0}", "Ex {0}";
    BASIC: "Basic", "기초";
    ADVANCED: "Advanced", "심화";
    EVENING_SHIFT: "Evening shift", "저녁 근무";
    NIGHT_SHIFT: "Night shift", "밤샘 근무";
    TOTAL: "Total", "총점";
    PLAYED: "Played", "진행";
    MEDALS: "Medals", "메달";
    GOLD: "Gold medal", "금메달";
    SILVER: "Silver medal", "은메달";
    BRONZE: "Bronze medal", "동메달";
    LOCKED: "Locked, but open for a preview", "잠김, 미리 보기는 가능";
    ASSISTED: "Assisted", "도움 받음";
    ENDING: "Ending", "엔딩";
    READ_REPORT: "Read the final report", "최종 보고서 보기";

    SCORE: "Score", "점수";
    MOVES: "Moves", "이동";
    PAR: "Par", "최소";
    KEYS: "Keys", "열쇠";
    KEYS_LEFT: "Keys left: {0}.", "남은 열쇠 {0}개.";
    HAND: "Hand", "손";
    HAND_EMPTY: "Hand: empty", "손: 비어 있음";
    HAND_HOLDS: "Hand: {0}. Put it down", "손: {0}. 내려놓기";
    BOARD: "Board, {0} columns by {1} rows", "가로 {0}칸, 세로 {1}칸의 실험실";
    PREVIEW: "Preview", "미리 보기";
    PREVIEW_NOTE: "This stage is still locked. A clear is kept, and counts once the stage opens.", "아직 잠긴 스테이지입니다. 기록은 보관했다가 스테이지가 열리면 총점에 반영합니다.";

    MOVE: "Move", "이동";
    GET: "Get", "줍기";
    PUT: "Put", "놓기";
    USE: "Use", "사용";
    THROW: "Throw", "던지기";
    UNDO: "Undo", "무르기";
    REDO: "Redo", "재실행";
    RESTART: "Restart", "처음부터";
    AIM_TOWARD: "Aim {0}", "{0} 조준";
    AIM_PROMPT: "Choose a direction, or tap a mark.", "방향을 고르거나 표시된 칸을 누르세요.";
    AIM_HOPELESS: "No direction works from here.", "여기서는 쓸 수 있는 방향이 없습니다.";
    SWIPE_PROMPT: "Swipe to move.", "밀어서 이동하세요.";
    BOMB_WARNING: "Here the bomb would destroy a key or a hole.", "여기서 터뜨리면 열쇠나 구멍이 부서집니다.";
    LOST: "A key or a hole is destroyed. Undo to go on.", "열쇠나 구멍이 부서졌습니다. 무르고 다시 해 보세요.";
    NOTHING_TO_UNDO: "There is nothing to undo.", "더 무를 것이 없습니다.";
    NOTHING_TO_REDO: "There is nothing to redo.", "다시 실행할 것이 없습니다.";

    RESUME: "Back to the test", "계속하기";
    GIVE_UP: "Give up", "포기하기";
    GIVE_UP_TITLE: "Give up this stage?", "이 스테이지를 포기할까요?";
    GIVE_UP_NOTE: "It will count as {0} in your total, and you can move on. Any later clear replaces that.", "총점에 {0}점이 반영되고 다음으로 넘어갈 수 있습니다. 나중에 클리어하면 그 기록으로 바뀝니다.";

    AT_PAR: "Not one move wasted", "완벽한 경로";
    WITHIN_BUDGET: "Within budget", "예산 안에 통과";
    OVER_BUDGET: "Over budget", "예산 초과";
    GIVEN_UP: "Given up", "포기";
    NEW_BEST: "A new best, up from {0}.", "최고 기록 경신! 이전 기록은 {0}점입니다.";
    BEST_STANDS: "Your best, {0}, still stands.", "최고 기록 {0}점은 그대로 유지됩니다.";
    RETRY: "Retry", "재도전";
    NEXT: "Next", "다음";

    REPORT: "Subject’s report", "피험자 보고서";
    MEDAL: "Medal", "메달";
    PASSED: "Passed", "성공";
    FAILED: "Failed", "실패";
    MEND: "Where the points went", "만회할 수 있는 스테이지";
    MEND_NOTE: "Points still needed: {0}. These stages have the most to give back.", "{0}점만 되찾으면 됩니다. 만회할 점수가 큰 순서입니다.";
    UP_TO: "up to {0}", "최대 {0}";

    LANGUAGE: "Language", "언어";
    THEME: "Theme", "테마";
    AUTOMATIC: "Auto", "자동";
    LIGHT: "Light", "밝게";
    DARK: "Dark", "어둡게";
    MOTION: "Motion", "움직임";
    FULL: "Full", "모두";
    REDUCED: "Reduced", "줄이기";
    SOUND: "Sound", "소리";
    ON: "On", "켜기";
    MUTED: "Muted", "끄기";
    VOLUME: "Volume", "음량";

    REST_AWAITED: "The rest of the game is still loading.", "게임의 나머지 부분을 불러오는 중입니다.";
    REST_FAILED: "Part of the game did not load. Check the connection. Nothing is lost.", "게임의 일부를 불러오지 못했습니다. 연결을 확인해 주세요. 기록은 그대로입니다.";

    WRONG_TURN: "No such room", "그런 방은 없습니다";
    NO_SUCH_PAGE: "There is no page at “{0}”. Check the link.", "“{0}” 페이지는 없습니다. 링크를 확인해 주세요.";
    NO_SUCH_STAGE: "There is no stage “{0}”. Stages are numbered 1 to 18.", "“{0}” 스테이지는 없습니다. 스테이지는 1번부터 18번까지입니다.";
    LINK_CUT: "This link is cut short: it ends before the number of its stage.", "링크가 중간에 잘렸습니다. 스테이지 번호가 빠져 있습니다.";
    NOT_YET: "Not yet", "아직입니다";
    EX_LOCKED: "Ex opens with the Happy Ending of the first 18 stages.", "Ex는 처음 18개 스테이지에서 해피 엔딩을 보면 열립니다.";
    NO_ENDING: "The report is written once all 18 stages have been played. Stage {0} is next.", "보고서는 18개 스테이지를 모두 마친 뒤에 나옵니다. 다음은 스테이지 {0}입니다.";
}
