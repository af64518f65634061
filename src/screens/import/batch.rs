//! Stores the stages, sets and results of one import.

use std::collections::HashSet;
use std::sync::Arc;

use teratrias_game::editor::Origin;
use teratrias_game::import::{Found, Stage, find_stages};
use teratrias_game::results::Tables;
use teratrias_game::sets::{SetDraft, draft_address};
use teratrias_game::text::{level_files as words, links, set_editor};
use teratrias_puzzle::file::Decoding;
use teratrias_puzzle::{Level, SetLink, SetReading};
use teratrias_save::{MAX_DRAFTS, MAX_SET_DRAFTS};

use super::PastedLink;
use super::receipt::{Destination, Receipt, Taken};
use crate::platform::clock;
use crate::screens::prelude::*;

pub struct Batch {
    store: Store,
    pasted_link: PastedLink,
    receipts: Vec<Receipt>,
    /// Results wait here, so that each table is stored once.
    tables: Tables,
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
            tables: Tables::default(),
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
                Ok(Stage::SetLink(SetLink {
                    result: Some(Err(error)),
                    ..
                })) => {
                    let cause = links::fault(error, self.store.language());
                    self.refuse(name, self.store.fill(set_editor::RESULT_LOST, &[&cause]));
                }
                Ok(stage) if stage.address().is_some_and(|it| !self.links.insert(it)) => {}
                Ok(Stage::SetLink(SetLink {
                    set,
                    result: Some(Ok(result)),
                    ..
                })) => {
                    self.tables.add_result(Arc::new(set), result);
                }
                Ok(stage) => {
                    let outcome = self.add(stage);
                    self.receipts.push(Receipt { name, outcome });
                }
            }
        }
    }

    /// Stores the results, and says what became of everything.
    pub fn finish(mut self) -> Vec<Receipt> {
        let (store, now) = (self.store, clock::seconds_since_1970());
        for table in self.tables.all() {
            let taken = Taken {
                heading: set_editor::RESULTS_TAKEN,
                title: store.fill(set_editor::PLAYERS, &[&table.player_count()]),
                destination: Destination::Table(table.subject().id()),
                warnings: Vec::new(),
            };
            let (name, outcome) = (table.subject().title(store.language()), Ok(taken));
            self.receipts.push(Receipt { name, outcome });
        }
        if !self.tables.all().is_empty() {
            let added = store.with_save_store(|it| it.add_tables(self.tables, now));
            if added.left_out > 0 {
                let name = store.fill(set_editor::RESULTS, &[]);
                let outcome = Err(store.fill(set_editor::PLAYERS_LEFT_OUT, &[&added.left_out]));
                self.receipts.push(Receipt { name, outcome });
            }
        }
        self.receipts
    }

    fn add(&mut self, stage: Stage) -> Result<Taken, String> {
        let language = self.store.language();
        let address = stage.address().unwrap_or_default();
        let taken = |heading, title| Taken {
            heading,
            title,
            destination: Destination::Address(address.clone()),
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
                let mut taken = match pasted_link {
                    PastedLink::Draft => self.add_copy(link.level)?,
                    PastedLink::StageToPlay => {
                        let title = text::title(&link.level, language);
                        let now = clock::seconds_since_1970();
                        (self.store).with_save_store(|it| it.receive_link(&link, is_assisted, now));
                        taken(words::IMPORTED, title)
                    }
                };
                taken.warnings.extend(lost);
                Ok(taken)
            }
            (Stage::Bundled(id), pasted_link) => match teratrias_stages::level(id) {
                Some(level) if pasted_link == PastedLink::Draft => {
                    self.add_draft(Origin::Game.copy_of(level))
                }
                _ => Ok(taken(words::LINKED, text::stage_label(id, language))),
            },
            (Stage::SetFile(reading), _) => self.add_set_draft(reading),
            (Stage::SetLink(SetLink { set, .. }), _) => {
                let (title, now) = (
                    text::name(set.title(), language),
                    clock::seconds_since_1970(),
                );
                self.store.with_save_store(|it| it.receive_set(set, now));
                Ok(taken(words::IMPORTED, title))
            }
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
            destination: Destination::Address(Route::Editor(Some(id)).to_string()),
            warnings: Vec::new(),
        })
    }

    /// A link is someone's stage to play, so its draft gets the debriefing only if a clear has earned it.
    fn add_copy(&mut self, level: Level) -> Result<Taken, String> {
        let board = level.board.fingerprint();
        let is_cleared = (self.store.with_save_store(|it| it.received(board)?.best)).is_some();
        let is_cut = level.debriefing.is_some() && !is_cleared;
        let mut taken = self.add_draft(Origin::Sender { is_cleared }.copy_of(level))?;
        (taken.warnings).extend(is_cut.then(|| self.store.fill(set_editor::DEBRIEFING_LEFT, &[])));
        Ok(taken)
    }

    fn add_set_draft(&self, SetReading { set, warnings }: SetReading) -> Result<Taken, String> {
        let language = self.store.language();
        let id = self.store.add_set_draft(SetDraft::from(&set));
        let id = id.map_err(|_| self.store.fill(set_editor::NO_ROOM, &[&MAX_SET_DRAFTS]))?;
        let (stages, warnings): (Vec<_>, Vec<_>) = warnings.into_iter().unzip();
        let mut warnings = words::warnings(&warnings, language);
        // Past those that are listed, the last line only counts the rest.
        for (line, stage) in warnings.iter_mut().zip(stages).take(words::LISTED_WARNINGS) {
            if let Some(number) = stage {
                *line = self.store.fill(set_editor::IN_STAGE, &[&number, &*line]);
            }
        }
        Ok(Taken {
            heading: words::IMPORTED,
            title: text::name(set.title(), language),
            destination: Destination::Address(draft_address(id)),
            warnings,
        })
    }
}
