//! From text to a [`Term`], by precedence climbing.

use super::operation::{Operation, function, infix};
use super::{DEEPEST_NESTING, FormulaError, FormulaFault, LONGEST_FORMULA, Scope, Term, Variable};
use crate::synth::quote;

/// A sign binds less tightly than a power, so that `-2^2` is −4.
const SIGN: u8 = 4;

pub(super) fn parse(text: &str, variables: &[Variable]) -> Result<Term, FormulaError> {
    let signs: Vec<_> = text.chars().take(LONGEST_FORMULA + 1).collect();
    if signs.len() > LONGEST_FORMULA {
        return Err(error(LONGEST_FORMULA, FormulaFault::TooLong));
    }
    let mut parser = Parser {
        signs,
        place: 0,
        variables,
    };
    let term = parser.expression(0, 0)?;
    match parser.peek() {
        None => Ok(term),
        Some(_) => Err(error(parser.place, FormulaFault::NoOperator)),
    }
}

const fn error(place: usize, fault: FormulaFault) -> FormulaError {
    FormulaError {
        column: place + 1,
        fault,
    }
}

/// What has no variable in it is worked out once.
fn apply(name: &str, operation: Operation, terms: Vec<Term>) -> Term {
    let is_constant = terms.iter().all(|term| matches!(term, Term::Number(_)));
    let term = Term::Apply(name.into(), operation, terms.into());
    if is_constant {
        Term::Number(term.value(&Scope::default()))
    } else {
        term
    }
}

struct Parser<'chart> {
    signs: Vec<char>,
    place: usize,
    variables: &'chart [Variable],
}

impl Parser<'_> {
    /// The next sign that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.signs.get(self.place).copied()
    }

    fn take(&mut self, sign: char) -> bool {
        let is_next = self.peek() == Some(sign);
        self.place += usize::from(is_next);
        is_next
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> String {
        let rest = self.signs[self.place..].iter();
        let word: String = rest.take_while(|&&sign| belongs(sign)).collect();
        self.place += word.chars().count();
        word
    }

    /// Values joined by operators that bind at least as tightly as `least`.
    fn expression(&mut self, least: u8, depth: usize) -> Result<Term, FormulaError> {
        let mut left = self.value(depth)?;
        while let Some(sign) = self.peek()
            && let Some((operation, binding)) = infix(sign)
            && binding >= least
        {
            let place = self.place;
            self.place += 1;
            let right = match sign {
                '^' => self.expression(binding, depth + 1)?,
                _ => self.expression(binding + 1, depth)?,
            };
            if matches!((sign, &right), ('/' | '%', Term::Number(0.0))) {
                return Err(error(place, FormulaFault::DivisionByZero));
            }
            let name = sign.to_string().replace(['−', '–'], "-").replace('×', "*");
            left = apply(&name, operation, vec![left, right]);
        }
        Ok(left)
    }

    fn value(&mut self, depth: usize) -> Result<Term, FormulaError> {
        let (first, place) = (self.peek().unwrap_or_default(), self.place);
        if depth > DEEPEST_NESTING {
            Err(error(place, FormulaFault::TooDeep))
        } else if "-−–".chars().any(|minus| self.take(minus)) {
            let term = self.expression(SIGN, depth + 1)?;
            Ok(apply("-", |[a, ..]| -a, vec![term]))
        } else if self.take('+') {
            self.expression(SIGN, depth + 1)
        } else if self.take('(') {
            let inner = self.expression(0, depth + 1)?;
            self.close().map(|()| inner)
        } else if first.is_alphabetic() {
            self.named(depth)
        } else {
            let number = self.take_while(|sign| sign.is_ascii_digit() || sign == '.');
            let term = number.parse().map(Term::Number);
            term.map_err(|_| error(place, FormulaFault::NoValue))
        }
    }

    fn named(&mut self, depth: usize) -> Result<Term, FormulaError> {
        let (place, name) = (self.place, self.take_while(char::is_alphanumeric));
        let lowered = name.to_ascii_lowercase();
        if lowered == "pi" {
            return Ok(Term::Number(std::f32::consts::PI));
        }
        if let Some(&variable) = self.variables.iter().find(|it| it.name() == lowered) {
            return Ok(Term::Read(variable));
        }
        let unknown = || error(place, FormulaFault::UnknownName(quote(&name)));
        let (operation, count) = function(&lowered).ok_or_else(unknown)?;
        let mut terms = Vec::new();
        while self.take(if terms.is_empty() { '(' } else { ',' }) {
            terms.push(self.expression(0, depth + 1)?);
        }
        if terms.len() != count {
            return Err(error(place, FormulaFault::Arguments(count)));
        }
        self.close().map(|()| apply(&lowered, operation, terms))
    }

    fn close(&mut self) -> Result<(), FormulaError> {
        if self.take(')') {
            Ok(())
        } else {
            Err(error(self.place, FormulaFault::Unclosed))
        }
    }
}
