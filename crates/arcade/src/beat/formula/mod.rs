//! Arithmetic in text, such as `x0 + 40 * sin(pi * t)`.

mod operation;
mod parse;

use self::operation::Operation;

/// In characters.
pub const LONGEST_FORMULA: usize = 300;

/// Of brackets, signs and powers.
pub const DEEPEST_NESTING: usize = 16;

/// No result is larger, so that no sum of them can overflow.
const LARGEST_RESULT: f32 = 1e6;

/// A name that a formula can read.
#[expect(missing_docs, reason = "docs/charts.md has the meaning of each")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Time,
    Step,
    Beat,
    X,
    Y,
    Angle,
    StartX,
    StartY,
    PlayerX,
    PlayerY,
    PlayerStartX,
    PlayerStartY,
    Index,
    Argument,
}

impl Variable {
    /// Every variable.
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::Time, Self::Step, Self::Beat, Self::X, Self::Y, Self::Angle, Self::StartX, Self::StartY,
        Self::PlayerX, Self::PlayerY, Self::PlayerStartX, Self::PlayerStartY, Self::Index, Self::Argument,
    ];

    /// As a formula spells it.
    pub const fn name(self) -> &'static str {
        [
            "t", "dt", "beat", "x", "y", "angle", "x0", "y0", "px", "py", "px0", "py0", "i", "a",
        ][self as usize]
    }
}

/// The value of each variable.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scope([f32; Variable::ALL.len()]);

impl std::ops::Index<Variable> for Scope {
    type Output = f32;

    fn index(&self, variable: Variable) -> &f32 {
        &self.0[variable as usize]
    }
}

impl std::ops::IndexMut<Variable> for Scope {
    fn index_mut(&mut self, variable: Variable) -> &mut f32 {
        &mut self.0[variable as usize]
    }
}

/// Why a text is not a formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {fault}")]
pub struct FormulaError {
    /// A character of the formula, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub fault: FormulaFault,
}

/// What is wrong with a formula.
#[expect(missing_docs, reason = "each says what it is")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaFault {
    #[error("a formula has at most {LONGEST_FORMULA} characters")]
    TooLong,
    #[error("a formula nests at most {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("expected a number, a name or (")]
    NoValue,
    #[error("expected an operator")]
    NoOperator,
    #[error("expected )")]
    Unclosed,
    #[error("{0} is not a name that can be used here")]
    UnknownName(String),
    #[error("this function takes {0} values")]
    Arguments(usize),
    #[error("this divides by zero")]
    DivisionByZero,
}

/// A formula that has been checked. Its depth is bounded by its length.
#[derive(Clone, Debug)]
pub struct Formula(Term);

#[derive(Clone, derive_more::Debug)]
enum Term {
    Number(f32),
    Read(Variable),
    /// With the name or sign of the operation, since the address of a function says nothing when printed.
    #[expect(dead_code, reason = "the name is only printed")]
    Apply(Box<str>, #[debug(skip)] Operation, Box<[Self]>),
}

impl Formula {
    /// Reads a formula that may use `variables`.
    pub fn parse(text: &str, variables: &[Variable]) -> Result<Self, FormulaError> {
        parse::parse(text, variables).map(Self)
    }

    pub(super) const fn constant(number: f32) -> Self {
        Self(Term::Number(number))
    }

    /// Always a number, within a million of 0. An operation with no such result, such as `1 / t` at 0, gives 0.
    pub fn value(&self, scope: &Scope) -> f32 {
        self.0.value(scope).clamp(-LARGEST_RESULT, LARGEST_RESULT)
    }
}

impl Term {
    fn value(&self, scope: &Scope) -> f32 {
        match self {
            Self::Number(number) => *number,
            Self::Read(variable) => scope[*variable],
            Self::Apply(_, operation, terms) => {
                let mut values = [0.0; 3];
                for (value, term) in values.iter_mut().zip(terms) {
                    *value = term.value(scope);
                }
                let result = operation(values);
                if result.is_finite() { result } else { 0.0 }
            }
        }
    }
}
