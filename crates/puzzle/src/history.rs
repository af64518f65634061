//! An attempt as text, for saving.

use std::fmt;
use std::str::FromStr;

use derive_more::Display;

use crate::action::signs;
use crate::{Action, MAX_ACTIONS, NotationError};

/// The most steps that an attempt remembers: a longest run, the restart after it, and another.
pub(crate) const MAX_STEPS: usize = 2 * MAX_ACTIONS + 1;

/// One thing that undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Step {
    /// An accepted action.
    Act(Action),
    /// A return to the start; `!` in text.
    #[display("!")]
    Restart,
}

/// The steps of an attempt. As text, `|` separates what is done from what redo would do: `rg!dd|g`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct History {
    pub(crate) steps: Vec<Step>,
    /// How many of the steps are done.
    pub(crate) done: usize,
}

impl History {
    /// The steps that undo can take back, oldest first.
    pub fn done(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The steps that redo can do again, next first.
    pub fn undone(&self) -> &[Step] {
        &self.steps[self.done..]
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.steps.len() + 1);
        for (place, step) in self.steps.iter().enumerate() {
            if place == self.done {
                text.push('|');
            }
            match step {
                Step::Act(action) => action.write(&mut text),
                Step::Restart => text.push('!'),
            }
        }
        f.write_str(&text)
    }
}

impl FromStr for History {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut signs = signs(text);
        let (mut steps, mut done) = (Vec::new(), None);
        while let Some((position, sign)) = signs.next() {
            match sign {
                '|' if done.is_none() => done = Some(steps.len()),
                _ if steps.len() == MAX_STEPS => return Err(NotationError::TooLong),
                '!' => steps.push(Step::Restart),
                _ => steps.push(Step::Act(Action::read(sign, position, &mut signs)?)),
            }
        }
        Ok(Self {
            done: done.unwrap_or(steps.len()),
            steps,
        })
    }
}
