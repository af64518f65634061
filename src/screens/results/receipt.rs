//! Says what became of a log.

use std::collections::BTreeSet;

use teratrias_game::results::{DamagedLink, Log, Tables};
use teratrias_game::text::{editor, results as words};
use teratrias_puzzle::{Language, PlayerName};
use teratrias_save::{MAX_TABLE_PLAYERS, MAX_TABLES, MAX_TABLES_BYTES};

use crate::screens::prelude::*;

/// The most damaged links that are named.
const MAX_NAMED: usize = 100;

/// A longer list of them is folded, so that it does not push the table out of view.
const MOST_UNFOLDED: usize = 3;

/// The most letters that are quoted from a damaged link's line.
const MOST_QUOTED: usize = 50;

#[derive(Clone, Default)]
pub struct Receipt {
    links: usize,
    players: BTreeSet<Option<PlayerName>>,
    tables: BTreeSet<String>,
    pub has_news: bool,
    pub left_out: usize,
    /// Why each text that was not read was refused.
    pub refusals: Vec<String>,
    damaged: usize,
    /// The line of each damaged link, and the words for it.
    named: Vec<(usize, String)>,
}

impl Receipt {
    /// Adds what one text held.
    pub fn add(&mut self, file: Option<&str>, text: &str, log: &Log, language: Language) {
        self.links += log.links;
        self.damaged += log.damaged.len();
        let mut lines = (1..).zip(text.split('\n')).peekable();
        let name = |&DamagedLink { line, error }: &DamagedLink| {
            while lines.next_if(|&(number, _)| number < line).is_some() {}
            let mut cause = words::damage(error).fill(language, &[]);
            if let Some(start) = lines.peek().and_then(|(_, line)| talk_before_link(line)) {
                cause = words::LINE_BEGINS.fill(language, &[&cause, &start]);
            }
            let words = match file {
                Some(file) => words::IN_FILE.fill(language, &[&file, &line, &cause]),
                None => words::AT_LINE.fill(language, &[&line, &cause]),
            };
            (line, words)
        };
        let room = MAX_NAMED - self.named.len();
        self.named.extend(log.damaged.iter().take(room).map(name));
    }

    pub fn count(&mut self, tables: &Tables) {
        for table in tables.all() {
            self.tables.insert(table.subject().id());
            self.players
                .extend(table.rows().map(|(name, _)| name.cloned()));
        }
    }

    fn summary(&self, language: Language) -> String {
        let has_links = self.links > 0;
        let took = words::TOOK.fill(language, &[&self.links, &self.players.len()]);
        let sentences = [
            (has_links, took),
            (
                self.tables.len() > 1,
                words::IN_TABLES.fill(language, &[&self.tables.len()]),
            ),
            (
                has_links && !self.has_news && self.left_out == 0,
                words::NOTHING_NEW.fill(language, &[]),
            ),
            (
                !has_links && self.damaged == 0 && self.refusals.is_empty(),
                words::NONE_FOUND.fill(language, &[]),
            ),
        ];
        let said = sentences.into_iter().filter(|(applies, _)| *applies);
        Vec::from_iter(said.map(|(_, sentence)| sentence)).join(" ")
    }
}

/// The start of a line, which in most chats names its sender.
fn talk_before_link(line: &str) -> Option<String> {
    let is_talk = |word: &&str| !word.contains("://") && !word.contains("#/");
    let words = line.split_whitespace().take_while(is_talk);
    let signs = words.flat_map(|word| word.chars().chain([' ']));
    let start = String::from_iter(signs.take(MOST_QUOTED));
    Some(start.trim_end().to_owned()).filter(|start| !start.is_empty())
}

#[component]
pub fn ReceiptNote(receipt: Receipt) -> impl IntoView {
    let store = use_store();
    let summary = receipt.summary(store.language());
    let Receipt {
        links,
        left_out,
        mut refusals,
        damaged,
        named,
        ..
    } = receipt;
    if left_out > 0 {
        let tenths = MAX_TABLES_BYTES / 100_000;
        let megabytes = format!("{}.{}", tenths / 10, tenths % 10);
        refusals.push(store.fill(
            words::LEFT_OUT,
            &[&left_out, &MAX_TABLE_PLAYERS, &MAX_TABLES, &megabytes],
        ));
    }
    let (is_troubled, rest) = (
        links == 0 || damaged + refusals.len() > 0,
        damaged - named.len(),
    );
    let is_unfolded = damaged <= MOST_UNFOLDED;
    let damage = (damaged > 0).then(|| view! {
        <details open=is_unfolded>
            <summary>{store.fill(words::DAMAGED, &[&damaged])}</summary>
            <ul>{named.into_iter().map(|(line, words)| view! { <li data-damaged=line.to_string()>{words}</li> }).collect_view()}</ul>
            {(rest > 0).then(|| view! { <p>{store.fill(editor::AND_MORE, &[&rest])}</p> })}
        </details>
    });
    view! {
        <div class="receipt" class:troubled=is_troubled data-receipt=links.to_string()>
            {(!summary.is_empty()).then(|| view! { <p>{summary}</p> })}
            {refusals.into_iter().map(|words| view! { <p class="refusal">{words}</p> }).collect_view()}
            {damage}
        </div>
    }
}
