//! The table of results, and chat logs to paste into it.

use teratrias_puzzle::{
    Challenge, Level, MarkedRun, Moves, Run, SetResult, SetRules, StageSet, Text,
};

use crate::{Stage, Tab, control, slow_solution};

/// A set of the first bundled stages. It holds no solution, so par must be proved.
pub fn bundled_set(title: &str, stages: usize, rules: SetRules) -> StageSet {
    let levels = Stage::all().take(stages).map(|it| it.level.without_notes());
    let title = Some(Text::Plain(title.to_owned()));
    StageSet::new(title, rules, levels.collect()).expect("it is a set")
}

/// A clear of the bundled stage at `index`, which is at par unless it is slow.
pub fn bundled_clear(index: usize, is_slow: bool, assisted: bool) -> MarkedRun {
    let stage = Stage::all().nth(index).expect("it is a stage");
    let slow = is_slow.then(|| slow_solution(&stage.level, stage.target.par));
    marked(
        &stage.level,
        slow.flatten().unwrap_or(stage.solution),
        assisted,
    )
}

fn marked(level: &Level, run: Run, assisted: bool) -> MarkedRun {
    let run = Challenge::new(&level.board, run).expect("it wins");
    MarkedRun { run, assisted }
}

/// One player's line in a chat.
pub fn reply(set: &StageSet, name: &str, runs: Vec<Option<MarkedRun>>) -> String {
    let player = name.parse().expect("it is a name");
    let link = set.to_result_link(&SetResult { name: player, runs });
    format!("[12:00] {name}: done! https://example.com/teratrias/{link}\n")
}

/// The chat of a class on a [`bundled_set`]. Each player has a reply of their own, and a line of talk.
pub fn class_log(set: &StageSet, players: usize) -> String {
    let clears = |index| [false, true].map(|is_slow| bundled_clear(index, is_slow, false));
    let clears = Vec::from_iter((0..set.stages().len()).map(clears));
    let lines = |player: usize| {
        let mut random = fastrand::Rng::with_seed(player as u64);
        let runs = clears.iter().map(|both| {
            let run = both[random.usize(..2)].run.clone();
            let assisted = random.u8(..10) == 0;
            Some(MarkedRun { run, assisted })
        });
        reply(set, &format!("Player {player:03}"), runs.collect())
            + "[12:01] Teacher: well done, #3 was hard\n"
    };
    (1..=players).map(lines).collect()
}

impl Tab {
    /// Pastes a text at `#/results`, and waits until it has been read.
    #[track_caller]
    pub fn paste_log(&self, log: &str) {
        self.expect_shown("main.results");
        self.evaluate::<()>(
            "void document.querySelector('[data-receipt]')?.removeAttribute('data-receipt')",
        );
        self.paste(log);
        self.expect_shown("[data-receipt]");
        self.expect_absent(".rows-to-come");
    }

    /// Each row that is shown, such as `1 Mina 12 14*! - 26`: the place, the name, the moves and the total.
    /// `*` marks a run that was assisted, and `!` one that was played blind.
    #[track_caller]
    pub fn table_rows(&self) -> Vec<String> {
        self.expect_shown("[data-table] tbody tr");
        self.expect_absent(".rows-to-come");
        self.evaluate(
            "[...document.querySelectorAll('[data-table] tbody tr')].map(row => [
                row.querySelector('th').textContent,
                ...[...row.cells].slice(1, -1).map(cell => cell.querySelector('button'))
                    .map(run => run ? run.textContent + (run.matches('.played-blind') ? '!' : '') : '-'),
                row.querySelector('td:last-child b').textContent,
            ].join(' '))",
        )
    }

    /// Waits until the table shows each of these as proved, and their total.
    #[track_caller]
    pub fn expect_pars(&self, pars: &[Moves]) {
        for (place, par) in (2..).zip(pars.iter().chain([&pars.iter().sum()])) {
            self.expect_shown(&format!(
                "[data-table] thead td:nth-child({place})[data-par='{par}']"
            ));
        }
    }

    /// The text of the table's CSV file, without its byte-order mark.
    #[track_caller]
    pub fn table_csv(&self) -> String {
        self.download_by(&control("export-csv")).1
    }
}
