//! `teratrias replay`

use anyhow::{Context, Result};
use serde_json::json;
use teratrias_puzzle::{Item, Level, Run, Scene};

use crate::draw;
use crate::each;
use crate::output::{Outcome, Output, count};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Replay {
    /// A file, - for standard input, a stage such as 7, or a link.
    level: Source,
    /// Such as "rgrx": u d l r move, g gets, p puts, x uses, U D L R aim a tool, tu td tl tr throw.
    actions: String,
}

impl Replay {
    pub fn run(self, output: Output) -> Result<Outcome> {
        let run: Run = self.actions.parse().context("ACTIONS")?;
        each::level(&self.level, output, |level| Self::play(level, &run, output))
    }

    fn play(level: &Level, run: &Run, output: Output) -> Result<Outcome> {
        let replay = level.board.replay(run);
        let state = &replay.state;

        let (status, underfoot) = (state.status().name(), state.item(state.player()));
        let mut facts = vec![status.to_owned(), count(state.moves(), "move")];
        facts.extend(state.held().map(|item| format!("holding {}", item.sign())));
        facts.extend(underfoot.map(|item| format!("standing on {}", item.sign())));
        let mut lines = draw::board(state);
        lines.push(facts.join(", "));
        for &(index, reason) in &replay.refused {
            let (number, action) = (index + 1, run[index]);
            lines.push(format!("action {number} ({action}) was refused: {reason}"));
        }

        let json = json!({
            "held": state.held().map(Item::sign),
            "items": state.item_rows(),
            "moves": state.moves(),
            "player": [state.player().x, state.player().y],
            "refused": replay.refused.iter().map(|&(index, _)| index).collect::<Vec<_>>(),
            "status": status,
            "terrain": state.terrain_rows(),
        });
        output.print(json, &lines)?;
        Ok(Outcome::Yes)
    }
}
