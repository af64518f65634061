//! Why a file is no chart for Beat Runner.

use teratrias_arcade::beat::{
    ChartError, ChartPart, DEEPEST_NESTING, FormulaFault, LONGEST_FORMULA, LONGEST_PICTURE_NAME,
    Limit,
};
use teratrias_arcade::synth::ScoreError;
use teratrias_puzzle::Language;

use super::{files, words};

super::phrases! {
    NEWER: "It has format {0}, from a newer release.", "더 새로운 버전의 형식({0})입니다.";
    IN_FORMULA: "{0}, column {1}: {2}", "{0}, {1}번째 글자: {2}";
    RANGE: "{0} must be from {1} to {2}.", "{0} 값은 {1}부터 {2}까지여야 합니다.";
    FRACTION: "{0} must be a whole number.", "{0} 값은 정수여야 합니다.";
    NO_SUCH_TYPE: "There is no such type.", "그런 타입이 없습니다.";
    MOST_BYTES: "A chart has at most {0} bytes.", "차트는 {0}바이트까지입니다.";
    MOST_TYPES: "A chart has at most {0} types.", "타입은 {0}개까지입니다.";
    MOST_EVENTS: "A chart has at most {0} events.", "이벤트는 {0}개까지입니다.";
    MOST_ENTITIES: "A chart spawns at most {0} entities.", "엔티티는 모두 {0}개까지입니다.";
    MOST_AT_ONCE: "At most {0} entities can live at once.", "엔티티는 동시에 {0}개까지입니다.";
    MOST_PICTURES: "The charts that are loaded together name at most {0} pictures.", "함께 불러오는 차트의 그림은 모두 {0}개까지입니다.";
    PICTURE_NAME: "picture must be the name of a file, such as wasp.png, with no folder or address, in at most {0} characters.", "picture 값은 wasp.png처럼 폴더나 주소가 없는 {0}자 이내의 파일 이름이어야 합니다.";
    IN_TYPE: ", type “{0}”", ", 타입 “{0}”";
    IN_SPAWN: ", spawn {0} (“{1}”)", ", {0}번째 스폰(“{1}”)";
    IN_EVENT: ", event {0}", ", {0}번째 이벤트";
    TOO_LONG: "A formula has at most {0} characters.", "수식은 {0}자까지입니다.";
    TOO_DEEP: "A formula nests at most {0} deep.", "수식은 {0}겹까지 중첩할 수 있습니다.";
    NO_VALUE: "Expected a number, a name or (.", "숫자, 이름 또는 여는 괄호가 와야 합니다.";
    NO_OPERATOR: "Expected an operator.", "연산자가 와야 합니다.";
    UNCLOSED: "Expected ).", "닫는 괄호가 와야 합니다.";
    UNKNOWN_NAME: "“{0}” is not a name that can be used here.", "“{0}”: 여기서 쓸 수 없는 이름입니다.";
    ARGUMENTS: "The count of values for this function must be {0}.", "이 함수에는 값이 {0}개 필요합니다.";
    DIVISION_BY_ZERO: "This divides by zero.", "0으로 나누고 있습니다.";
    BAD_TEMPO: "tempo must be from 40 to 300.", "tempo 값은 40부터 300까지여야 합니다.";
    NO_SUCH_SECTION: "There is no section “{0}”.", "“{0}” 섹션이 없습니다.";
    BAD_PART: "“{0}”, part {1}: steps must be from 1 to 12, and gain from 0 to 2.", "“{0}”의 {1}번째 파트: steps는 1부터 12, gain은 0부터 2까지여야 합니다.";
    BAD_NOTE: "“{0}”, part {1}, word {2}: expected a note such as C4, a chord such as C4+E4, or one of x - .", "“{0}”의 {1}번째 파트, {2}번째 항목: C4 같은 음, C4+E4 같은 화음 또는 x - . 중 하나여야 합니다.";
    TOO_MUCH_MUSIC: "The limits are 600 s, 30,000 notes, and 4,000 s of notes in all.", "길이 600초, 음표 30,000개, 음 길이의 합 4,000초까지입니다.";
}

/// The names of fields stay as the file spells them.
pub fn chart_error(file: &str, error: &ChartError, language: Language) -> String {
    let (part, cause) = match error {
        ChartError::File(error) => return files::named(file, error, language),
        ChartError::Newer(format) => (&ChartPart::Chart, NEWER.fill(language, &[format])),
        ChartError::Music(error) => {
            let cause = score_error(error, language);
            (&ChartPart::Chart, format!("music: {cause}"))
        }
        ChartError::Formula(part, field, error) => {
            let (column, cause) = (error.column, formula_fault(&error.fault, language));
            (part, IN_FORMULA.fill(language, &[field, &column, &cause]))
        }
        ChartError::Range(part, field, range) => {
            let cause = RANGE.fill(language, &[field, range.start(), range.end()]);
            (part, cause)
        }
        ChartError::Fraction(part, field) => (part, FRACTION.fill(language, &[field])),
        ChartError::NoSuchType(part) => (part, NO_SUCH_TYPE.fill(language, &[])),
        ChartError::PictureName(part) => {
            (part, PICTURE_NAME.fill(language, &[&LONGEST_PICTURE_NAME]))
        }
        ChartError::TooMany(part, limit) => {
            let phrase = match limit {
                Limit::Bytes => MOST_BYTES,
                Limit::Types => MOST_TYPES,
                Limit::Events => MOST_EVENTS,
                Limit::Entities => MOST_ENTITIES,
                Limit::LiveEntities => MOST_AT_ONCE,
                Limit::Pictures => MOST_PICTURES,
            };
            (part, phrase.fill(language, &[&limit.most()]))
        }
    };
    at_place(file, part, &cause, language)
}

/// `cause`, after the file and the part of it that are at fault.
pub fn at_place(file: &str, part: &ChartPart, cause: &str, language: Language) -> String {
    let place = match part {
        ChartPart::Chart => String::new(),
        ChartPart::Type(name) => IN_TYPE.fill(language, &[name]),
        ChartPart::Spawn(number, name) => IN_SPAWN.fill(language, &[number, name]),
        ChartPart::Event(number) => IN_EVENT.fill(language, &[number]),
    };
    words!("{0}{1}: {2}", "{0}{1}: {2}").fill(language, &[&file, &place, &cause])
}

fn formula_fault(fault: &FormulaFault, language: Language) -> String {
    match fault {
        FormulaFault::TooLong => TOO_LONG.fill(language, &[&LONGEST_FORMULA]),
        FormulaFault::TooDeep => TOO_DEEP.fill(language, &[&DEEPEST_NESTING]),
        FormulaFault::NoValue => NO_VALUE.fill(language, &[]),
        FormulaFault::NoOperator => NO_OPERATOR.fill(language, &[]),
        FormulaFault::Unclosed => UNCLOSED.fill(language, &[]),
        FormulaFault::UnknownName(name) => UNKNOWN_NAME.fill(language, &[name]),
        FormulaFault::Arguments(count) => ARGUMENTS.fill(language, &[count]),
        FormulaFault::DivisionByZero => DIVISION_BY_ZERO.fill(language, &[]),
    }
}

fn score_error(error: &ScoreError, language: Language) -> String {
    match error {
        ScoreError::Tempo => BAD_TEMPO.fill(language, &[]),
        ScoreError::NoSuchSection(name) => NO_SUCH_SECTION.fill(language, &[name]),
        ScoreError::BadPart { section, part } => BAD_PART.fill(language, &[section, part]),
        ScoreError::BadNote {
            section,
            part,
            word,
        } => BAD_NOTE.fill(language, &[section, part, word]),
        ScoreError::TooMuch => TOO_MUCH_MUSIC.fill(language, &[]),
    }
}
