//! Stores the stages of one import.

use std::collections::HashSet;

use teratrias_game::import::{Found, Stage, find_stages};
use teratrias_game::text::level_files as words;
use teratrias_puzzle::file::Decoding;
use teratrias_puzzle::{Level, Link};
use teratrias_save::MAX_DRAFTS;

use super::PastedLink;
use super::receipt::{Receipt, Taken};
use crate::platform::clock;
use crate::screens::prelude::*;

pub struct Batch {
    store: Store,
    pasted_link: PastedLink,
    pub receipts: Vec<Receipt>,
    /// A reply quotes the links that it answers, and each is taken once.
    links: HashSet<String>,
    /// Once the drafts are full, the storage is not asked again for each level that remains.
    has_room: bool,
}

impl Batch {
    pub fn new(store: Store, pasted_link: PastedLink) -> Self {
        Self {
            store,
            pasted_link,
            receipts: Vec::new(),
            links: HashSet::new(),
            has_room: true,
        }
    }

    pub fn refuse(&mut self, name: String, cause: String) {
        let outcome = Err(cause);
        self.receipts.push(Receipt { name, outcome });
    }

    pub fn add_text(&mut self, name: &str, text: &str, decoding: Decoding) {
        let found = find_stages(text, decoding);
        let is_alone = found.len() == 1;
        for Found { line, stage } in found {
            let name = match is_alone {
                true => name.to_owned(),
                false => self.store.fill(words::IN_LINE, &[&name, &line]),
            };
            match stage {
                Err(fault) => self.refuse(name, words::fault(&fault, self.store.language())),
                Ok(stage) if stage.address().is_some_and(|it| !self.links.insert(it)) => {}
                Ok(stage) => {
                    let outcome = self.add(stage);
                    self.receipts.push(Receipt { name, outcome });
                }
            }
        }
    }

    fn add(&mut self, stage: Stage) -> Result<Taken, String> {
        let language = self.store.language();
        let address = stage.address().unwrap_or_default();
        let taken = |heading, title| Taken {
            heading,
            title,
            address: address.clone(),
            warnings: Vec::new(),
        };
        match (stage, self.pasted_link) {
            (Stage::File(reading), _) => Ok(Taken {
                warnings: words::warnings(&reading.warnings, language),
                ..self.add_draft(reading.level)?
            }),
            (Stage::Link { link, is_assisted }, pasted_link) => {
                let lost = link.challenge.clone().and_then(Result::err);
                let lost = lost.map(|error| words::lost_run(error).fill(language, &[]));
                let taken = match pasted_link {
                    PastedLink::Draft => self.add_draft(link.level)?,
                    PastedLink::StageToPlay => {
                        let title = text::title(&link.level, language);
                        self.receive(link, is_assisted);
                        taken(words::IMPORTED, title)
                    }
                };
                let warnings = Vec::from_iter(lost);
                Ok(Taken { warnings, ..taken })
            }
            (Stage::Bundled(id), pasted_link) => match teratrias_stages::level(id) {
                Some(level) if pasted_link == PastedLink::Draft => self.add_draft(level),
                _ => Ok(taken(words::LINKED, text::stage_label(id, language))),
            },
            (Stage::SetFile(_) | Stage::SetLink(_), _) => Err(String::new()),
            (Stage::Daily(date), _) => {
                let date = date.unwrap_or_else(clock::today);
                Ok(taken(words::LINKED, text::day_label(date, language)))
            }
        }
    }

    fn add_draft(&mut self, level: Level) -> Result<Taken, String> {
        let title = text::title(&level, self.store.language());
        let id = (self.has_room)
            .then(|| self.store.add_draft(level.into()).ok())
            .flatten();
        self.has_room = id.is_some();
        let id = id.ok_or_else(|| self.store.fill(words::FULL, &[&MAX_DRAFTS]))?;
        Ok(Taken {
            heading: words::IMPORTED,
            title,
            address: Route::Editor(Some(id)).to_string(),
            warnings: Vec::new(),
        })
    }

    fn receive(&self, link: Link, is_assisted: bool) {
        let challenge = link.challenge.and_then(Result::ok);
        self.store.with_save_store(|save_store| {
            let now = clock::seconds_since_1970();
            save_store.receive_marked(link.level, challenge, is_assisted, now)
        });
    }
}
