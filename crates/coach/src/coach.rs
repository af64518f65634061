//! Works on one question at a time, in short slices.

use std::time::Duration;

use teratrias_puzzle::{State, Status};
use teratrias_solver::Options;

use crate::hint::{HintJob, TIME_LIMIT, WinnableCheck};
use crate::idle::IdleJob;
use crate::par::ParJob;
use crate::review::ReviewJob;
use crate::routes::{self, Routes};
use crate::{Advice, Idlers, Judgement, Question, Reply, Request, RequestId, Review};

/// What a review has not decided by then stays undecided.
const REVIEW_TIME_LIMIT: Duration = Duration::from_secs(20);

/// How often a review under way is reported.
const REVIEW_INTERVAL: Duration = Duration::from_millis(300);

enum Job {
    Hint(HintJob),
    Outlook(WinnableCheck),
    Par(ParJob),
    Idlers(IdleJob),
    Review {
        job: ReviewJob,
        reported: Duration,
    },
    /// Known without a search.
    Done(Advice),
}

/// Answers requests. It remembers the routes that it has given, and nothing else.
#[derive(Default)]
pub struct Coach {
    routes: Routes,
    job: Option<(RequestId, Job)>,
}

impl Coach {
    /// Drops what it was doing, and takes up `request`.
    pub fn receive(&mut self, request: Request) {
        // This comes first, so that the old search's tables are freed before new ones are made.
        self.job = None;
        let Request::Ask {
            id,
            question,
            board,
            run,
            par_run,
            megabytes,
        } = request
        else {
            return;
        };
        self.routes.set_par(board.start(), par_run);
        let states = routes::states(board.start(), &run);
        let now = states.last().unwrap_or(board.start());
        let options = Options::default().megabytes(megabytes.into());
        let job = match question {
            Question::Hint => Job::Hint(HintJob::new(states, options)),
            Question::Outlook => Job::Outlook(WinnableCheck::new(now, &self.routes, options)),
            Question::Par => Job::Par(ParJob::new(board.start(), options)),
            Question::Idlers if is_clean_win(now, states.len(), run.len()) => {
                Job::Idlers(IdleJob::new(board.clone(), now.moves(), options))
            }
            Question::Idlers => Job::Done(Advice::Idlers(Idlers::default())),
            Question::Review if is_clean_win(now, states.len(), run.len()) => Job::Review {
                job: ReviewJob::new(states, &self.routes, options),
                reported: Duration::ZERO,
            },
            Question::Review => {
                let judgements = vec![Judgement::Undecided; run.len()];
                Job::Done(Advice::Review(Review {
                    judgements,
                    is_final: true,
                }))
            }
        };
        self.job = Some((id, job));
    }

    /// Whether [`Coach::work`] has something to do.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for a moment. `elapsed` is the time since the request was received.
    pub fn work(&mut self, elapsed: Duration) -> Option<Reply> {
        let (id, job) = self.job.as_mut()?;
        let advice = match job {
            Job::Hint(job) => Advice::Hint(job.work(&mut self.routes, elapsed)?),
            Job::Outlook(check) => Advice::Outlook(check.work(elapsed >= TIME_LIMIT)?),
            Job::Par(job) => Advice::Par(job.work(elapsed)?),
            Job::Idlers(job) => Advice::Idlers(job.work(elapsed)?),
            Job::Done(advice) => advice.clone(),
            Job::Review { job, reported } => {
                let is_final = !job.work() || elapsed >= REVIEW_TIME_LIMIT;
                if !is_final && elapsed < *reported + REVIEW_INTERVAL {
                    return None;
                }
                *reported = elapsed;
                Advice::Review(job.review(is_final))
            }
        };
        let reply = Reply { id: *id, advice };
        if reply.advice.is_final() {
            self.job = None;
        }
        Some(reply)
    }
}

/// Only a run that wins with no refusal has a judgement for each action.
fn is_clean_win(end: &State, states: usize, actions: usize) -> bool {
    end.status() == Status::Won && states == actions + 1
}
