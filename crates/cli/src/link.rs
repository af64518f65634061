//! `teratrias link`

use anyhow::{Context, Result, ensure};
use serde_json::json;
use teratrias_puzzle::file::compose_hangul;
use teratrias_puzzle::{
    Challenge, Level, MAX_NOTE_CHARS, MarkedRun, PlayerName, Run, Sender, SetResult, SetRules,
    StageSet, Text,
};

use crate::each::{self, Headings};
use crate::output::{self, Outcome, Output, count};
use crate::source::{Input, Origin, Source};

#[derive(clap::Args)]
pub struct Link {
    /// Files, - for standard input, stages such as 7, or links. Several stages make a set.
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<Source>,
    /// The address of the game. Without it, the link starts at the #.
    #[arg(
        long,
        value_name = "URL",
        default_value = "",
        hide_default_value = true
    )]
    base: String,
    /// The title of the set.
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    title: Option<String>,
    /// Hide par, the score and hints until a player hands in a clear.
    #[arg(long)]
    blind: bool,
    /// Allow no hints in the set.
    #[arg(long)]
    no_hints: bool,
    /// Print a link for each stage, and make no set.
    #[arg(long, conflicts_with_all = ["title", "blind", "no_hints"])]
    each: bool,
    /// The player whose runs these are.
    #[arg(long, requires = "run", allow_hyphen_values = true)]
    name: Option<PlayerName>,
    /// Actions that clear the level, to send as a challenge.
    ///
    /// For a set, give one for each stage in order. An empty one is a stage that was not cleared.
    #[arg(long, value_name = "ACTIONS")]
    run: Vec<Run>,
}

impl Link {
    pub fn run(self, output: Output) -> Result<Outcome> {
        let inputs = Vec::from_iter(self.levels.iter().flat_map(Source::load));
        for input in &inputs {
            if input.level.as_ref().is_ok_and(Level::has_overlong_note) {
                let name = &input.name;
                output::note(format_args!(
                    "warning: {name}: a link holds only the first {MAX_NOTE_CHARS} characters of a note"
                ));
            }
        }
        if self.makes_set(&inputs) {
            return self.print(&self.set_link(inputs)?, output);
        }
        each::input(inputs, output, Headings::Omitted, |level, origin| {
            self.print(&self.stage_link(level, origin)?, output)
        })
    }

    fn makes_set(&self, inputs: &[Input]) -> bool {
        let is_single = matches!(inputs, [only] if !matches!(only.origin, Origin::Set(_)));
        !self.each && (!is_single || self.title.is_some() || self.blind || self.no_hints)
    }

    fn stage_link(&self, level: &Level, origin: &Origin) -> Result<String> {
        let link = as_linked(level.clone(), origin).to_link_with_notes();
        let [run, more @ ..] = &self.run[..] else {
            return Ok(link);
        };
        ensure!(more.is_empty(), "--run: one stage takes one run");
        let sender = Sender {
            name: self.name.clone(),
            is_blind: false,
            daily: match *origin {
                Origin::Daily(date) => Some(date.into()),
                _ => None,
            },
        };
        Ok(link + &replayed(level, run).context("--run")?.to_parameter() + &sender.to_parameter())
    }

    /// A set that was given keeps its title and its rules, unless a flag changes them.
    fn set_link(&self, inputs: Vec<Input>) -> Result<String> {
        let (title, mut rules) = match inputs.first().map(|it| &it.origin) {
            Some(Origin::Set(set)) => (set.title().cloned(), set.rules()),
            _ => (None, SetRules::default()),
        };
        rules.blind |= self.blind;
        rules.hints &= !self.no_hints;
        let typed = self.title.as_deref().map(compose_hangul).map(Text::Plain);
        let levels = inputs
            .into_iter()
            .map(|it| Ok(as_linked(it.level?, &it.origin)));
        let set = StageSet::new(typed.or(title), rules, levels.collect::<Result<_>>()?)?;
        match self.run.is_empty() {
            true => Ok(set.to_link()),
            false => Ok(set.to_result_link(&self.result_on(&set)?)),
        }
    }

    fn result_on(&self, set: &StageSet) -> Result<SetResult> {
        let name = self
            .name
            .clone()
            .context("--name: a result on a set needs the player's name")?;
        let (stages, given) = (set.stages().len() as u64, self.run.len() as u64);
        ensure!(
            given == stages,
            "--run: found {} for {}; give one for each, and --run \"\" for a stage that was not cleared",
            count(given, "run"),
            count(stages, "stage"),
        );
        let marked = |(number, (level, run)): (usize, (&Level, &Run))| {
            let run = (!run.is_empty()).then(|| replayed(level, run)).transpose();
            let run = run.with_context(|| format!("--run for stage {number}"))?;
            Ok(run.map(|run| MarkedRun {
                run,
                assisted: false,
            }))
        };
        let runs = (1..)
            .zip(set.stages().iter().zip(&self.run))
            .map(marked)
            .collect::<Result<_>>()?;
        Ok(SetResult { name, runs })
    }

    fn print(&self, route: &str, output: Output) -> Result<Outcome> {
        // A base copied from the address bar ends in a route of its own.
        let site = self.base.trim().split('#').next().unwrap_or_default();
        let link = format!("{site}{route}");
        output.print(json!({ "link": link }), std::slice::from_ref(&link))?;
        Ok(Outcome::Yes)
    }
}

/// The game's own stages go without the administrator's lines, which belong to the campaign and would triple the link.
fn as_linked(level: Level, origin: &Origin) -> Level {
    match origin {
        Origin::Bundled(_) | Origin::Daily(_) => level.without_notes(),
        Origin::Set(_) | Origin::Other => level,
    }
}

fn replayed(level: &Level, run: &Run) -> Result<Challenge> {
    let challenge = Challenge::new(&level.board, run.clone()).ok();
    challenge.context("the actions must win, and none may be refused")
}
