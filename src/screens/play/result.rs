//! The result of a stage: the medal, the figures and the administrator's word on them.

use std::cmp::Ordering;

use teratrias_game::modes::time_bonus;
use teratrias_game::picture::medal_name;
use teratrias_game::text::dates::seconds;
use teratrias_game::text::remarks::{self, Observation};
use teratrias_game::text::{advice, links, modes};
use teratrias_puzzle::{Medal, Moves};

use super::blind::BlindResult;
use super::gauges::par_reading;
use super::insight::ResultSpeech;
use super::sheet::{ResultSheet, resume_play_on_cleanup};
use super::{CHALLENGE, REVIEW, use_slots};
use crate::platform::storage;
use crate::screens::prelude::*;

/// A dialog takes its place for as long as that is open.
#[component]
pub fn StageResult(summary: Summary) -> impl IntoView {
    let navigation = use_navigation();
    resume_play_on_cleanup();
    view! { <Show when=move || !navigation.has_dialog()><AnyResult summary /></Show> }
}

#[component]
fn AnyResult(summary: Summary) -> impl IntoView {
    if let Summary::Scored(scored) = summary
        && use_session().mode().is_timed()
    {
        let bonus = |medal| view! { <TimeBonus medal /> };
        return (scored.result.clear.map(|clear| bonus(clear.medal))).into_any();
    }
    let [may_build] = in_turn();
    let result = move || {
        storage::ask_to_persist();
        match summary {
            Summary::Scored(scored) => view! { <ScoredResult scored /> }.into_any(),
            Summary::Unscored {
                earlier_moves,
                remark,
            } => view! { <UnscoredResult earlier_moves remark /> }.into_any(),
            Summary::Blind { best } => view! { <BlindResult best /> }.into_any(),
        }
    };
    view! { <Show when=move || may_build.get()>{result()}</Show> }.into_any()
}

/// All the result that a timed stage has time for.
#[component]
fn TimeBonus(medal: Medal) -> impl IntoView {
    let words = use_store().fill(modes::PLUS_SECONDS, &[&seconds(time_bonus(medal))]);
    view! { <p class="bonus card" role="status"><MedalPicture medal /> {words}</p> }
}

#[component]
fn ScoredResult(scored: Scored) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let (mode, slots, result) = (session.mode(), use_slots(), scored.result);
    let medal = result.clear.map(|clear| clear.medal);
    let verdict = medal.map_or(ui::GIVEN_UP, remarks::verdict);
    let par = session.level.read_value().par.unwrap_or_default();
    let moves = result.clear.map(|clear| clear.moves);
    let over_par = moves.map_or(0, |moves| moves.saturating_sub(par));
    let observation = session.game.with_untracked(|game| Observation {
        clear: result.clear,
        par,
        notes: game.notes(),
        unused_tool: game.unused_tool(),
        mood: scored.mood,
        variety: scored.variety + over_par as usize,
    });
    let line = scored.remark.map_or_else(
        || remarks::remark(observation, store.language()),
        |remark| store.fill(remark, &[]),
    );
    let mood = if medal == Some(Medal::Gold) {
        scored.mood.lifted()
    } else {
        scored.mood
    };
    let note = scored.note.map(|note| store.fill(note, &[])).or_else(|| {
        let earlier = scored.earlier?.points;
        let note = best_note(result.points.cmp(&earlier), ui::NEW_BEST, ui::BEST_STANDS)?;
        Some(store.fill(note, &[&text::signed(earlier)]))
    });
    let unfloored = moves.and_then(|moves| session.score(moves));
    let floor_note = unfloored
        .filter(|&score| score < result.points)
        .map(|score| {
            store.fill(
                advice::FLOORED,
                &[&text::points(score), &text::points(result.points)],
            )
        });
    let notes = [floor_note, note]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    let (label, icon) = if matches!(scored.next, Route::Ending(_)) {
        (ui::ENDING, "report")
    } else {
        (ui::NEXT, "next")
    };
    let next = move || {
        view! { <Button action="next" label icon look=Look::Strong on_press=move || navigation.go(scored.next) /> }.into_any()
    };
    let leave = move || session.mode().leave(navigation);
    let share = move |look| {
        view! { <Button action="challenge" label=modes::SHARE icon="share" look on_press=move || navigation.open_dialog(CHALLENGE) /> }.into_any()
    };
    let next = slots.next.map_or_else(next, |next| next.run());
    let (lesser, likeliest) = match slots.share {
        Some(_) => (Some(next), share(Look::Strong)),
        None => (medal.map(|_| share(Look::Normal)), next),
    };

    view! {
        <ResultSheet label=verdict name=Signal::stored(medal.map_or("given-up", medal_name))>
            <header class="result-head">
                <Verdict verdict is_assisted=result.clear.is_some_and(|clear| clear.assisted)><Award result /></Verdict>
                <dl class="figures">
                    <Figure label=ui::MOVES>{moves.map_or("–".to_owned(), |moves| moves.to_string())}</Figure>
                    <SenderFigure />
                    <Figure label=ui::PAR>{par.to_string()}</Figure>
                    <Figure label=ui::SCORE><SignedPoints points=result.points /></Figure>
                    {scored.standing.map(|standing| match standing {
                        Standing::Total(points) => view! { <Figure label=ui::TOTAL><SignedPoints points /></Figure> }.into_any(),
                        Standing::Other(label, value) => view! { <Figure label>{text::points(value)}</Figure> }.into_any(),
                    })}
                </dl>
            </header>
            {(!notes.is_empty()).then(|| view! { <p class="note">{notes}</p> })}
            {medal.map(|_| Debriefing())}
            {slots.speech.map_or_else(|| view! { <ResultSpeech mood line is_gold=medal == Some(Medal::Gold) /> }.into_any(), |speech| speech.run())}
            {slots.aside.map(|aside| aside.run())}
            {is_backup_due(scored.is_milestone).then(BackupOffer)}
            <div class="buttons">
                {medal.map(|_| view! {
                    <Button action="review" label=advice::REVIEW icon="review" on_press=move || navigation.open_dialog(REVIEW) />
                })}
                {lesser}
                <Button action="menu" label=ui::MENU on_press=leave />
                {mode.allows_help().then(|| view! { <Button action="retry" label=ui::RETRY on_press=move || session.retry() /> })}
                {likeliest}
            </div>
        </ResultSheet>
    }
}

/// The result of a stage whose par may not be known yet, or ever.
#[component]
fn UnscoredResult(earlier_moves: Option<Moves>, remark: Option<Phrase>) -> impl IntoView {
    let (store, navigation, session) = (use_store(), use_navigation(), use_session());
    let moves = session.position.moves().get_untracked();
    let challenge = session.mode().challenge();
    let to_beat = challenge.map(|challenge| challenge.moves());
    let medal = Memo::new(move |_| {
        let par = session.par_way().map(|way| way.moves);
        links::medal(moves, par, session.level.read_value().budget)
    });
    let words = move || links::verdict(moves, medal.get(), to_beat, &session.par.read());
    let is_assisted = session.is_assisted.get_untracked();
    let note = earlier_moves.and_then(|earlier| {
        let note = best_note(earlier.cmp(&moves), links::NEW_BEST, links::BEST_STANDS)?;
        Some(store.fill(note, &[&earlier]))
    });
    let (watch, dare) = match to_beat {
        Some(_) => (links::WATCH_BOTH, links::REPLY),
        None => (advice::REVIEW_MOVES, links::SHARE_RESULT),
    };
    let leave = move || session.mode().leave(navigation);
    let challenge = move |look| {
        view! { <Button action="challenge" label=dare look on_press=move || navigation.open_dialog(CHALLENGE) /> }.into_any()
    };
    let (lesser, likeliest) = match use_slots().next {
        Some(next) => (challenge(Look::Normal), next.run()),
        None => (
            view! { <Button action="menu" label=ui::MENU on_press=leave /> }.into_any(),
            challenge(Look::Strong),
        ),
    };

    view! {
        <ResultSheet label=links::CLEARED name=Signal::derive(move || medal.get().map_or("cleared", medal_name))>
            <header class="result-head">
                {move || view! {
                    <Verdict verdict=words().0 is_assisted>
                        {match medal.get_untracked() {
                            Some(medal) => view! { <MedalPicture medal /> }.into_any(),
                            None => view! { <Icon name="check" /> }.into_any(),
                        }}
                    </Verdict>
                }}
                <dl class="figures">
                    <Figure label=ui::MOVES>{moves.to_string()}</Figure>
                    <SenderFigure />
                    <ParFigure />
                    {session.score(moves).map(|points| view! { <Figure label=ui::SCORE><SignedPoints points /></Figure> })}
                </dl>
            </header>
            {note.map(|note| view! { <p class="note">{note}</p> })}
            <Debriefing />
            {move || view! { <ResultSpeech mood=Mood::Hopeful line=store.say(remark.unwrap_or(words().1)) is_gold=medal.get() == Some(Medal::Gold) /> }}
            {use_slots().aside.map(|aside| aside.run())}
            <div class="buttons">
                <Button action="review" label=watch icon="review" on_press=move || navigation.open_dialog(REVIEW) />
                {lesser}
                <Button action="retry" label=ui::RETRY on_press=move || session.retry() />
                {likeliest}
            </div>
        </ResultSheet>
    }
}

/// The note that the stage's clear reveals.
#[component]
pub fn Debriefing() -> impl IntoView {
    let note = use_session().level.read_value().debriefing.clone()?;
    let words = note.get(use_store().language()).to_owned();
    Some(
        view! { <p class="debriefing" translate="yes" data-debriefing=""><Icon name="report" /> <bdi>{words}</bdi></p> },
    )
}

/// The count of the challenge, if there is one.
#[component]
fn SenderFigure() -> impl IntoView {
    let (store, mode) = (use_store(), use_session().mode());
    let moves = mode.challenge()?.moves();
    let mark = (mode.is_challenge_assisted())
        .then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> });
    Some(view! { <Figure label=links::SENDER>{moves.to_string()} {mark}</Figure> })
}

#[component]
pub fn ParFigure() -> impl IntoView {
    let session = use_session();
    move || {
        let (label, reading) = par_reading(session);
        view! { <Figure label>{reading}</Figure> }
    }
}

/// `children` is the picture over the words.
#[component]
pub fn Verdict(verdict: Phrase, is_assisted: bool, children: Children) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="verdict">
            {children()}
            <p class="eyebrow">{use_session().mode().result_label()}</p>
            <h2>{store.say(verdict)}</h2>
            {is_assisted.then(|| view! { <span class="badge">{store.say(ui::ASSISTED)}</span> })}
        </div>
    }
}

fn best_note(against_earlier: Ordering, if_better: Phrase, if_worse: Phrase) -> Option<Phrase> {
    match against_earlier {
        Ordering::Greater => Some(if_better),
        Ordering::Less => Some(if_worse),
        Ordering::Equal => None,
    }
}
