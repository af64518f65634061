//! Says what became of each stage of an import.

use teratrias_game::text::{editor, level_files as words};

use crate::screens::prelude::*;
use crate::screens::results::open_table;

/// The most receipts that are shown. Refusals come first.
const MAX_SHOWN: usize = 100;

#[derive(Clone)]
pub struct Receipt {
    /// A file's name or words for a pasted text, with the line if that held several stages.
    pub name: String,
    /// An error is its cause, in words.
    pub outcome: Result<Taken, String>,
}

#[derive(Clone)]
pub struct Taken {
    pub heading: Phrase,
    pub title: String,
    pub destination: Destination,
    pub warnings: Vec<String>,
}

/// Where something that was taken opens.
#[derive(Clone)]
pub enum Destination {
    /// From the `#` on.
    Address(String),
    /// The id of a table of results.
    Table(String),
}

impl Destination {
    pub fn open(&self, navigation: Navigation) {
        match self {
            Self::Address(hash) => navigation.go_to_hash(hash),
            Self::Table(id) => open_table(id, navigation),
        }
    }
}

#[component]
pub fn Receipts(mut receipts: Vec<Receipt>) -> impl IntoView {
    let store = use_store();
    let count = receipts.len();
    let refused = receipts.iter().filter(|it| it.outcome.is_err()).count();
    let rest = count.saturating_sub(MAX_SHOWN);
    receipts.sort_by_key(|receipt| receipt.outcome.is_ok());
    receipts.truncate(MAX_SHOWN);
    view! {
        {(count > 1).then(|| view! { <p role="status">{store.fill(words::TALLY, &[&count, &(count - refused)])}</p> })}
        {receipts.into_iter().map(|receipt| view! { <ReceiptNote receipt /> }).collect_view()}
        {(rest > 0).then(|| view! { <p>{store.fill(editor::AND_MORE, &[&rest])}</p> })}
    }
}

#[component]
fn ReceiptNote(receipt: Receipt) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (role, heading, lines, destination) = match receipt.outcome {
        Ok(taken) => {
            let lines = [vec![taken.title], taken.warnings].concat();
            ("status", taken.heading, lines, Some(taken.destination))
        }
        Err(cause) => ("alert", words::NOT_IMPORTED, vec![cause], None),
    };
    view! {
        <div class="receipt" role=role>
            <h3>{store.fill(heading, &[&receipt.name])}</h3>
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            {destination.map(|destination| view! { <Button action="open" label=words::OPEN look=Look::Strong on_press=move || destination.open(navigation) /> })}
        </div>
    }
}
