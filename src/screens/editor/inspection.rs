//! The problems, or else the solver's verdict and remarks, in words.

use leptos::prelude::*;
use teratrias_coach::{Element, Par};
use teratrias_puzzle::{Cell, Scene};

use super::desk::Panel;
use super::survey::Findings;
use super::{Workshop, panel_head, switch};
use crate::live;
use crate::store::Store;
use crate::text::{Phrase, editor as words, things};
use crate::widgets::{icon, picture};

/// The most problems that are listed. All are marked on the board.
const LISTED: usize = 12;

/// One line of the list, and the cell that it leads to.
#[derive(Clone, PartialEq)]
struct Remark {
    mark: &'static str,
    words: String,
    cell: Option<Cell>,
}

#[derive(Clone, PartialEq)]
struct Verdict {
    /// In `data-verdict`.
    name: &'static str,
    icon: &'static str,
    headline: String,
    detail: String,
}

/// The verdict, which opens the list, and the list.
pub fn inspection(shop: Workshop) -> (AnyView, AnyView) {
    let Workshop { desk, survey, .. } = shop;
    let store = desk.store;
    let remarks = Memo::new(move |_| remarks(shop));
    let verdict = Memo::new(move |_| verdict(shop, &remarks.read()));
    let opener = view! {
        <button
            class="opener"
            data-action="inspection"
            data-verdict=live::text(move || verdict.read().name)
            aria-expanded=live::text(move || desk.panel.get() == Panel::Report)
            on:click=move |_| desk.toggle(Panel::Report)
        >
            {live::view(move || Some(icon(verdict.read().icon)))}
            <span role="status">
                <b>{live::text(move || verdict.read().headline.clone())}</b>
                <small>{live::text(move || verdict.read().detail.clone())}</small>
            </span>
        </button>
    };
    let list = live::view(move || {
        let remarks = remarks.get();
        let rest = remarks.len().checked_sub(LISTED).filter(|&rest| rest > 0);
        let mut lines: Vec<_> = remarks
            .into_iter()
            .take(LISTED)
            .map(|remark| line(shop, remark))
            .collect();
        lines.extend(rest.map(|rest| note(store.fill(words::AND_MORE, &[&rest]))));
        Some(lines.into_any())
    });
    let explanation = live::view(move || {
        let phrases = explanation(survey.findings.read().as_ref()?);
        let sentences: Vec<_> = phrases
            .into_iter()
            .map(|phrase| store.say(phrase))
            .collect();
        Some(note(sentences.join(" ")))
    });
    let shows = survey.shows_route;
    let flip = move || shows.set(!shows.get());
    let section = view! {
        <section class="inspection card" aria-label=store.say(words::REPORT)>
            {vec![
                panel_head(desk, words::REPORT),
                switch(store, "route", words::SHOW_ROUTE, Box::new(move || shows.get()), Box::new(flip)),
                list,
                explanation,
            ]}
        </section>
    };
    (opener.into_any(), section.into_any())
}

fn note(words: String) -> AnyView {
    view! { <p class="note">{words}</p> }.into_any()
}

fn line(shop: Workshop, Remark { mark, words, cell }: Remark) -> AnyView {
    let Some(cell) = cell else {
        return view! { <p class="remark">{picture("", mark)} {words}</p> }.into_any();
    };
    view! {
        <button class="remark" data-action="remark" on:click=move |_| shop.show(cell)>{picture("", mark)} {words}</button>
    }
    .into_any()
}

fn remarks(shop: Workshop) -> Vec<Remark> {
    let Workshop { desk, survey, .. } = shop;
    let store = desk.store;
    let flaw = |words, cell| Remark {
        mark: "mark-flaw",
        words,
        cell,
    };
    let problems = desk.problems.get().into_iter();
    let mut remarks: Vec<_> = problems
        .map(|problem| flaw(words::problem(problem, store.language()), problem.cell()))
        .collect();
    let budget = desk.editor.read().sketch().budget;
    if let Some((budget, _)) = budget
        .zip(survey.best_moves())
        .filter(|(budget, best)| budget < best)
    {
        remarks.push(flaw(store.fill(words::BUDGET_TOO_LOW, &[&budget]), None));
    }
    if let Some(findings) = &*survey.findings.read() {
        remarks.extend(idle_remarks(store, findings));
    }
    remarks
}

fn idle_remarks(store: Store, findings: &Findings) -> impl Iterator<Item = Remark> {
    findings.idle().into_iter().map(move |(element, cells)| {
        let cell = cells.first().copied();
        let words = match (element, cell) {
            (Element::Tool(tool, cell), _) => {
                let place = words::place(cell, store.language());
                store.fill(words::IDLE_TOOL, &[&place, &store.say(things::tool(tool))])
            }
            (_, Some(cell)) => {
                let kind = things::terrain_kind(findings.board.start().terrain(cell));
                store.fill(words::IDLE_GROUND, &[&store.say(kind)])
            }
            (_, None) => store.fill(words::IDLE_THROWING, &[]),
        };
        Remark {
            mark: "mark-idle",
            words,
            cell,
        }
    })
}

fn verdict(shop: Workshop, remarks: &[Remark]) -> Verdict {
    let (store, problems) = (shop.desk.store, shop.desk.problems.read().len());
    let par = shop
        .survey
        .findings
        .read()
        .as_ref()
        .map(|findings| findings.par.clone());
    let (name, icon, phrase, number) = match par {
        _ if problems > 0 => ("invalid", "warning", words::PROBLEMS, problems as u32),
        None | Some(Par::Searching(None)) => ("searching", "review", words::SEARCHING, 0),
        Some(Par::Proved(way)) => ("proved", "check", words::PROVED, way.moves),
        Some(Par::Searching(Some(way))) => ("best-known", "review", words::BEST_KNOWN, way.moves),
        Some(Par::Unproved(Some(way))) => ("best-known", "check", words::BEST_KNOWN, way.moves),
        Some(Par::Unproved(None)) => ("undecided", "help", words::UNDECIDED, 0),
        Some(Par::Unsolvable) => ("unsolvable", "close", words::UNSOLVABLE, 0),
    };
    // One problem is said whole, since it is most often the next thing to draw.
    let detail = match &shop.desk.problems.read()[..] {
        &[only] => words::cause(only, store.language()),
        [] if !remarks.is_empty() => store.fill(words::REMARKS, &[&remarks.len()]),
        _ => String::new(),
    };
    Verdict {
        name,
        icon,
        headline: store.fill(phrase, &[&number]),
        detail,
    }
}

fn explanation(findings: &Findings) -> Vec<Phrase> {
    let mut phrases = vec![match findings.par {
        Par::Searching(None) => words::SEARCHING,
        Par::Searching(Some(_)) | Par::Unproved(Some(_)) => words::BEST_KNOWN_NOTE,
        Par::Proved(_) => words::PROVED_NOTE,
        Par::Unproved(None) => words::UNDECIDED_NOTE,
        Par::Unsolvable => words::UNSOLVABLE_NOTE,
    }];
    phrases.extend(match &findings.idlers {
        None if matches!(findings.par, Par::Proved(_)) => Some(words::EXAMINING),
        Some(idlers) if !idlers.is_complete => Some(words::SOME_UNDECIDED),
        Some(_) if findings.idle().is_empty() && !Element::all_of(&findings.board).is_empty() => {
            Some(words::ALL_MATTERS)
        }
        _ => None,
    });
    phrases
}
