//! The vault against a storage in memory, as one tab or several use it.

mod controls;
mod drafts;
mod format;
mod modes;
mod notebooks;
mod received;
mod sharing;
mod trouble;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use teratrias_puzzle::{
    Attempt, Board, Campaign, Level, Moves, Points, StageId, StageResult, Target,
};
use teratrias_save::{Notes, Record, SavedAttempt, Storage, StorageError, Vault};

const SAVE_KEY: &str = "teratrias.save";
const TARGET: Target = Target {
    par: 10,
    budget: 20,
};

/// Clones share their texts, as tabs do.
#[derive(Clone, Debug, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    refusal: Rc<Cell<Option<StorageError>>>,
}

impl Memory {
    fn holding(texts: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        let owned = texts.iter().map(|&(key, text)| (key.into(), text.into()));
        memory.texts.borrow_mut().extend(owned);
        memory
    }

    fn tab(&self) -> Vault<Self> {
        Vault::open(self.clone())
    }

    fn snapshot(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

fn stage(number: u8) -> StageId {
    StageId::new(Campaign::Classic, number).expect("a stage from 1 to 18")
}

fn board() -> Board {
    let level = r#"{"terrain": ["..A"], "items": ["@a."]}"#.parse::<Level>();
    level.expect("a valid level").board
}

fn attempt(history: &str) -> SavedAttempt {
    let history = history.parse().expect("a valid history");
    let attempt = Attempt::resume(board(), &history).expect("a history that fits");
    SavedAttempt::new(&attempt, Notes::default())
}

fn clear(tab: &mut Vault<Memory>, number: u8, moves: Moves) {
    let record = Record {
        result: StageResult::cleared(TARGET, moves, false),
        solution: "rgrx".parse().expect("a valid run"),
        board: board().fingerprint(),
    };
    tab.update(|save| save.submit(stage(number), record));
}

fn total(tab: &Vault<Memory>) -> Points {
    tab.save().progress(Campaign::Classic).total()
}
