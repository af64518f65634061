//! The coach's review of a run, arranged for the screen.

use std::ops::Range;

use teratrias_coach::{Contrast, Judgement, Review};
use teratrias_puzzle::{Cell, Language, Moves, Run, Scene};

use crate::play::Playback;
use crate::text::{Phrase, advice, ideas};

/// An action that made the run longer than it had to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub position: usize,
    pub cost: Moves,
    pub better: Run,
    pub contrast: Contrast,
}

pub fn mistakes(review: &Review) -> Vec<Mistake> {
    let mistake = |(position, judgement): (usize, &Judgement)| match judgement {
        Judgement::Costly {
            cost,
            better,
            contrast,
        } => Some(Mistake {
            position,
            cost: *cost,
            better: better.clone(),
            contrast: *contrast,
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

/// The fewest moves that win, which a review of a run of `moves` proves if it settles every action.
pub fn par(review: &Review, moves: Moves) -> Option<Moves> {
    let lost: Moves = mistakes(review).iter().map(|mistake| mistake.cost).sum();
    let is_settled = !review.judgements.contains(&Judgement::Undecided);
    moves.checked_sub(lost).filter(|_| is_settled)
}

/// What the administrator says of the next action of `playback`.
pub fn remark(review: &Review, playback: &Playback, language: Language) -> String {
    let is_flawless = review.judgements.iter().all(|it| *it == Judgement::Sound);
    let phrase = match review.judgements.get(playback.position()) {
        Some(Judgement::Costly { cost, contrast, .. }) if let Some(idea) = contrast.missed => {
            let [name, how] =
                [ideas::name(idea), ideas::explanation(idea)].map(|it| it.get(language));
            return advice::MISSED_IDEA.fill(language, &[cost, &name, &how]);
        }
        Some(&Judgement::Costly { cost, .. }) => {
            return on_mistake(review, playback, cost, language);
        }
        Some(Judgement::Undecided) if review.is_final => advice::UNDECIDED_MOVE,
        Some(Judgement::Undecided) => advice::READING,
        _ if is_flawless => advice::FLAWLESS,
        _ => advice::SOUND_MOVE,
    };
    phrase.fill(language, &[])
}

/// A badge adds up a cell's mistakes, so the words explain any badge that seems to contradict them.
fn on_mistake(review: &Review, playback: &Playback, cost: Moves, language: Language) -> String {
    let (position, mistakes) = (playback.position(), mistakes(review));
    let badges = badges(&mistakes, playback);
    let is_costliest = review.costliest() == Some((position, cost));
    let is_settled = !review.judgements.contains(&Judgement::Undecided);
    let larger = || badges.iter().filter(|badge| badge.cost > cost);
    let with_sum = |phrase: Phrase, badge: &Badge| {
        phrase.fill(language, &[&cost, &badge.cost, &badge.positions.len()])
    };
    if let Some(own) = larger().find(|badge| badge.positions.contains(&position)) {
        return with_sum(advice::ONE_OF_SEVERAL, own);
    }
    let phrase = match playback.run().get(position).filter(|_| is_costliest) {
        None => advice::OTHER_SLIP,
        Some(_) if !is_settled => advice::COSTLIEST_JUDGED,
        Some(_) if let Some(largest) = larger().max_by_key(|badge| badge.cost) => {
            return with_sum(advice::UNDER_A_SUM, largest);
        }
        Some(_) if mistakes.iter().filter(|other| other.cost == cost).count() > 1 => {
            advice::AS_COSTLY
        }
        Some(&action) => advice::on_the_costliest(action, cost, mistakes.len() == 1),
    };
    phrase.fill(language, &[&cost])
}

#[cfg(test)]
mod tests {
    use teratrias_coach::Change;
    use teratrias_puzzle::Level;

    use super::*;

    /// A review of a run that paces between two cells. `None` is an undecided action.
    fn reviewed(costs: [Option<Moves>; 4]) -> (Review, String) {
        let level: Level = r#"{"terrain": ["...A"], "items": ["@.a."]}"#.parse().unwrap();
        let judge = |cost| match cost {
            None => Judgement::Undecided,
            Some(0) => Judgement::Sound,
            Some(cost) => Judgement::Costly {
                cost,
                better: Run::default(),
                contrast: Contrast {
                    change: Change::Way,
                    gain: None,
                    missed: None,
                },
            },
        };
        let review = Review {
            judgements: costs.map(judge).into(),
            is_final: true,
        };
        let mut playback = Playback::new(&level.board, "rlrl".parse().unwrap());
        playback.seek(review.costliest().unwrap().0);
        let words = remark(&review, &playback, Language::English);
        (review, words)
    }

    #[test]
    fn a_move_is_the_costliest_only_if_nothing_on_the_screen_says_otherwise() {
        for (costs, words) in [
            ([3, 2, 0, 0], "The costliest move. Cost: 3."),
            ([0, 2, 0, 2], "This move cost 2. The +4 adds up 2 slips"),
            (
                [3, 2, 0, 2],
                "No single move cost more than this: 3. The +4",
            ),
            ([2, 2, 0, 0], "Cost: 2. You did as much elsewhere"),
        ] {
            let (_, said) = reviewed(costs.map(Some));
            assert!(said.starts_with(words), "{costs:?}: {said}");
        }
        let (_, said) = reviewed([Some(3), Some(2), None, None]);
        assert!(said.contains("that I could settle"), "{said}");
    }

    #[test]
    fn only_a_settled_review_gives_par() {
        assert_eq!(par(&reviewed([3, 2, 0, 2].map(Some)).0, 20), Some(13));
        assert_eq!(par(&reviewed([Some(3), None, None, None]).0, 20), None);
    }
}
