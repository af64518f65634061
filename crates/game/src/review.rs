//! The coach's review of a run, arranged for the screen.

use std::ops::Range;

use teratrias_coach::{Judgement, Review};
use teratrias_puzzle::{Cell, Language, Moves, Run, Scene};

use crate::play::Playback;
use crate::text::advice;

/// An action that made the run longer than it had to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub position: usize,
    pub cost: Moves,
    pub better: Run,
}

pub fn mistakes(review: &Review) -> Vec<Mistake> {
    let mistake = |(position, judgement): (usize, &Judgement)| match judgement {
        Judgement::Costly { cost, better } => Some(Mistake {
            position,
            cost: *cost,
            better: better.clone(),
        }),
        Judgement::Sound | Judgement::Undecided => None,
    };
    let judgements = review.judgements.iter();
    judgements.enumerate().filter_map(mistake).collect()
}

/// All the mistakes made from one cell.
pub struct Badge {
    pub cell: Cell,
    pub cost: Moves,
    pub positions: Vec<usize>,
}

pub fn badges(mistakes: &[Mistake], playback: &Playback) -> Vec<Badge> {
    let mut badges: Vec<Badge> = Vec::new();
    for &Mistake { position, cost, .. } in mistakes {
        let cell = playback.state_at(position).player();
        match badges.iter_mut().find(|badge| badge.cell == cell) {
            Some(badge) => {
                badge.cost += cost;
                badge.positions.push(position);
            }
            None => badges.push(Badge {
                cell,
                cost,
                positions: vec![position],
            }),
        }
    }
    badges
}

/// One mistake on the timeline, or a stretch of undecided actions.
pub struct TimelineMark {
    pub class: &'static str,
    pub actions: Range<usize>,
}

pub fn timeline_marks(review: &Review) -> Vec<TimelineMark> {
    let mut position = 0;
    let stretches = review
        .judgements
        .chunk_by(|one, next| *one == Judgement::Undecided && one == next);
    let mark = |stretch: &[Judgement]| {
        let actions = position..position + stretch.len();
        position = actions.end;
        let class = match stretch.first()? {
            Judgement::Sound => return None,
            Judgement::Costly { .. } => "costly",
            Judgement::Undecided => "undecided",
        };
        Some(TimelineMark { class, actions })
    };
    stretches.filter_map(mark).collect()
}

/// What the administrator says of the next action of `playback`.
pub fn remark(review: &Review, playback: &Playback, language: Language) -> String {
    let (position, judgements) = (playback.position(), &review.judgements);
    let is_flaw = |judgement: &&Judgement| **judgement != Judgement::Sound;
    let flaws = judgements.iter().filter(is_flaw).count();
    let (phrase, cost) = match (judgements.get(position), playback.run().get(position)) {
        (Some(&Judgement::Costly { cost, .. }), Some(&action))
            if review.costliest() == Some((position, cost)) =>
        {
            (advice::on_the_costliest(action, cost, flaws == 1), cost)
        }
        (Some(&Judgement::Costly { cost, .. }), _) => (advice::OTHER_SLIP, cost),
        (Some(Judgement::Undecided), _) if review.is_final => (advice::UNDECIDED_MOVE, 0),
        (Some(Judgement::Undecided), _) => (advice::READING, 0),
        _ if flaws == 0 => (advice::FLAWLESS, 0),
        _ => (advice::SOUND_MOVE, 0),
    };
    phrase.fill(language, &[&cost])
}
