//! `teratrias show`

use anyhow::Result;
use teratrias_puzzle::{Language, Level, Scene};

use crate::draw;
use crate::each;
use crate::output::{Outcome, Output, count};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Show {
    /// A file, - for standard input, a stage such as 7, or a link.
    level: Source,
}

impl Show {
    pub fn run(self, output: Output) -> Result<Outcome> {
        each::level(&self.level, output, |level| Self::print(level, output))
    }

    fn print(level: &Level, output: Output) -> Result<Outcome> {
        let start = level.board.start();

        let mut facts = vec![
            start.size().to_string(),
            count(start.keys_left().len() as u64, "key"),
        ];
        facts.extend(start.can_throw().then(|| "throwing allowed".to_owned()));
        facts.extend(level.par.map(|par| format!("par {par}")));
        facts.extend(level.budget.map(|budget| format!("budget {budget}")));

        let words = level
            .title
            .iter()
            .chain(&level.briefing)
            .chain(&level.debriefing);
        let mut lines: Vec<_> = words
            .map(|text| text.get(Language::English).to_owned())
            .collect();
        lines.extend(draw::board(start));
        lines.push(facts.join(", "));
        output.print(level.to_json_line(), &lines)?;
        Ok(Outcome::Yes)
    }
}
