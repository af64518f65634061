//! A set in the making.

use std::fmt;

use serde_json::json;
use teratrias_coach::Par;
use teratrias_puzzle::{
    Challenge, Fingerprint, Ideas, Language, Level, MAX_SET_STAGES, SetError, SetRules, StageSet,
    Text,
};

use crate::editor::{Note, Origin, retype};

/// It holds its own copies of its stages, and may have none. Its title and notes are as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetDraft {
    pub title: Option<Text>,
    pub rules: SetRules,
    stages: Vec<Level>,
}

/// Names a stage of a set wherever it stands, so that a change finds it though another tab has moved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StageKey {
    board: Fingerprint,
    /// How many stages before it have the same board. Only a file or a link can repeat one.
    repeat: usize,
}

impl StageKey {
    /// That of the first stage with this board.
    pub fn of(level: &Level) -> Self {
        let board = level.board.fingerprint();
        Self { board, repeat: 0 }
    }
}

impl fmt::Display for StageKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.repeat {
            0 => write!(f, "{}", self.board),
            repeat => write!(f, "{}-{repeat}", self.board),
        }
    }
}

impl From<&StageSet> for SetDraft {
    fn from(set: &StageSet) -> Self {
        Self::copy_of(set, |_| Origin::Sender { is_cleared: true })
    }
}

impl SetDraft {
    pub fn new(title: Option<Text>, rules: SetRules, stages: Vec<Level>) -> Self {
        Self {
            title,
            rules,
            stages: stages.into_iter().map(without_false_solution).collect(),
        }
    }

    /// A copy whose stages keep the notes that the `origin` of each allows.
    pub fn copy_of(set: &StageSet, origin: impl Fn(usize) -> Origin) -> Self {
        let stages = set.stages().iter().cloned().enumerate();
        let stages = stages.map(|(place, level)| origin(place).copy_of(level));
        Self::new(set.title().cloned(), set.rules(), stages.collect())
    }

    /// In order. A stage has a solution only if that wins.
    pub fn stages(&self) -> &[Level] {
        &self.stages
    }

    /// The key of each stage, in order.
    pub fn keys(&self) -> Vec<StageKey> {
        let mut keys: Vec<StageKey> = Vec::new();
        for level in &self.stages {
            let board = level.board.fingerprint();
            let repeat = keys.iter().filter(|key| key.board == board).count();
            keys.push(StageKey { board, repeat });
        }
        keys
    }

    pub fn is_full(&self) -> bool {
        self.stages.len() >= MAX_SET_STAGES
    }

    /// Adds a stage at the end, unless the set is full or has its board.
    pub fn add(&mut self, level: Level) {
        if self.place(StageKey::of(&level)).is_none() {
            self.insert(self.stages.len(), level);
        }
    }

    /// Puts a stage at `place`, or at the end, unless the set is full.
    pub fn insert(&mut self, place: usize, level: Level) {
        if !self.is_full() {
            let place = place.min(self.stages.len());
            self.stages.insert(place, without_false_solution(level));
        }
    }

    /// Gives the stage back, with the place that it had.
    pub fn remove(&mut self, key: StageKey) -> Option<(usize, Level)> {
        let place = self.place(key)?;
        Some((place, self.stages.remove(place)))
    }

    /// Swaps a stage with the one `step` places on, and gives its new place.
    pub fn shift(&mut self, key: StageKey, step: isize) -> Option<usize> {
        let from = self.place(key)?;
        let to = (from.checked_add_signed(step)).filter(|&to| to < self.stages.len())?;
        self.stages.swap(from, to);
        Some(to)
    }

    pub fn type_title(&mut self, language: Language, words: &str) {
        retype(&mut self.title, language, words);
    }

    pub fn type_note(&mut self, key: StageKey, note: Note, language: Language, words: &str) {
        if let Some(level) = self.stage_mut(key) {
            let text = note.choose(&mut level.briefing, &mut level.debriefing);
            retype(text, language, words);
        }
    }

    /// Keeps the solver's route, if the stage has none as short, and its par once that is proved.
    pub fn hear(&mut self, key: StageKey, par: &Par) {
        let Some((level, way)) = self.stage_mut(key).zip(par.best()) else {
            return;
        };
        let own = (level.solution.as_ref()).and_then(|run| level.board.replay(run).winning_moves());
        if own.is_none_or(|own| way.moves < own) {
            level.solution = Some(way.run.clone());
        }
        // A par above the budget would make the file look mistaken.
        if matches!(par, Par::Proved(_)) && level.budget.is_none_or(|it| way.moves <= it) {
            level.par = Some(way.moves);
        }
    }

    /// How many stages are not known to be clearable.
    pub fn unsolved(&self) -> usize {
        (self.stages.iter().filter(|it| it.solution.is_none())).count()
    }

    /// The set to play or to share, unless it has no stage or would not fit in a link.
    pub fn set(&self) -> Result<StageSet, SetError> {
        StageSet::new(self.title.clone(), self.rules, self.tidy_stages().collect())
    }

    /// The set file, with a stage on each line. `conceal` says which stages leave without a solution or ideas.
    pub fn file(&self, conceal: impl Fn(&Level) -> bool) -> String {
        let title = match self.title.as_ref().and_then(|it| it.tidy(usize::MAX)) {
            None => String::new(),
            Some(Text::Plain(words)) => format!("  \"title\": {},\n", json!(words)),
            Some(Text::Translated { en, ko }) => {
                format!("  \"title\": {},\n", json!({ "en": en, "ko": ko }))
            }
        };
        let line = |mut level: Level| {
            if conceal(&level) {
                (level.solution, level.ideas) = (None, Ideas::NONE);
            }
            format!("    {}", level.to_json_line())
        };
        let stages = Vec::from_iter(self.tidy_stages().map(line)).join(",\n");
        let SetRules { hints, blind } = self.rules;
        let rules = format!("  \"hints\": {hints},\n  \"blind\": {blind},\n");
        // Escaped, so that no reader takes it for a failed decoding.
        format!("{{\n{title}{rules}  \"stages\": [\n{stages}\n  ]\n}}\n")
            .replace('\u{FFFD}', "\\ufffd")
    }

    fn tidy_stages(&self) -> impl Iterator<Item = Level> {
        self.stages.iter().cloned().map(|mut level| {
            for note in [&mut level.briefing, &mut level.debriefing] {
                *note = note.take().and_then(|text| text.tidy(usize::MAX));
            }
            level
        })
    }

    fn place(&self, key: StageKey) -> Option<usize> {
        self.keys().iter().position(|&other| other == key)
    }

    fn stage_mut(&mut self, key: StageKey) -> Option<&mut Level> {
        let place = self.place(key)?;
        self.stages.get_mut(place)
    }
}

fn without_false_solution(mut level: Level) -> Level {
    let solution = level.solution.take();
    level.solution = solution.filter(|run| Challenge::new(&level.board, run.clone()).is_ok());
    level
}
