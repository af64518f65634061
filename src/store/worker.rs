//! The line to the coach in its Web Worker. One question is open at a time.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::*;
use teratrias_coach::{Advice, Question, Reply, Request, RequestId};
use teratrias_puzzle::{Board, Run};

use super::thread::{News, Thread};

/// The memory for a search, in MiB.
const MEMORY: u16 = 256;
const MEMORY_ON_A_PHONE: u16 = 96;

/// A question that was open for longer may have grown the worker's memory, which never shrinks.
const LONG_SEARCH_MILLIS: f64 = 1000.0;

/// The worker could not be loaded, or has failed.
#[derive(Clone, Copy, Debug)]
pub struct Unreachable;

type Listener = Rc<dyn Fn(Result<Advice, Unreachable>)>;

struct Coach {
    thread: Thread,
    is_ready: bool,
    has_searched_long: bool,
}

struct OpenQuestion {
    request: Request,
    listener: Listener,
    asked_at: f64,
}

#[derive(Default)]
struct Line {
    coach: Option<Coach>,
    open: Option<OpenQuestion>,
    latest: RequestId,
    megabytes: OnceCell<u16>,
}

impl Line {
    fn send(&self, request: &Request) {
        if let Some(coach) = self.coach.as_ref().filter(|coach| coach.is_ready)
            && let Ok(text) = serde_json::to_string(request)
        {
            coach.thread.send(&text);
        }
    }

    fn close_question(&mut self) -> Option<Listener> {
        let open = self.open.take()?;
        if let Some(coach) = &mut self.coach {
            coach.has_searched_long |= js_sys::Date::now() - open.asked_at > LONG_SEARCH_MILLIS;
        }
        Some(open.listener)
    }

    /// Whom to tell of a message from the worker, and what.
    fn hear(&mut self, text: &str) -> Option<(Listener, Advice)> {
        let reply: Reply = serde_json::from_str(text)
            .ok()
            .filter(|reply: &Reply| reply.id == self.latest)?;
        let listener = if reply.advice.is_final() {
            self.close_question()?
        } else {
            Rc::clone(&self.open.as_ref()?.listener)
        };
        Some((listener, reply.advice))
    }
}

#[derive(Clone, Copy)]
pub struct CoachLine(StoredValue<Line, LocalStorage>);

impl CoachLine {
    /// Loads nothing until it is first needed.
    pub fn new() -> Self {
        Self(StoredValue::new_local(Line::default()))
    }

    /// Starts loading the worker, so that the first question need not wait.
    pub fn warm_up(self) {
        let mut line = self.0.write_value();
        if line.coach.is_none() {
            line.coach = self.start_coach();
        }
    }

    /// Asks a question in place of any that is open, whose listener hears no more.
    pub fn ask(
        self,
        question: Question,
        (board, par_run): (Board, Run),
        run: Run,
        listener: impl Fn(Result<Advice, Unreachable>) + 'static,
    ) {
        self.warm_up();
        let mut line = self.0.write_value();
        line.close_question();
        line.latest.0 = line.latest.0.wrapping_add(1);
        let request = Request::Ask {
            id: line.latest,
            question,
            board,
            run,
            par_run,
            megabytes: *line.megabytes.get_or_init(memory),
        };
        line.send(&request);
        line.open = Some(OpenQuestion {
            request,
            listener: Rc::new(listener),
            asked_at: js_sys::Date::now(),
        });
        if line.coach.is_none() {
            drop(line);
            self.fail();
        }
    }

    pub fn cancel(self) {
        let mut line = self.0.write_value();
        if line.close_question().is_some() {
            line.send(&Request::Cancel);
        }
    }

    /// Cancels, and ends a worker that may be holding much memory.
    pub fn rest(self) {
        self.cancel();
        self.0
            .write_value()
            .coach
            .take_if(|coach| coach.has_searched_long);
    }

    /// Ends the worker, if the line is still there.
    pub fn close(self) {
        self.0.try_set_value(Line::default());
    }

    fn start_coach(self) -> Option<Coach> {
        let thread = Thread::start(Box::new(move |news| match news {
            News::Ready => self.greet(),
            News::Text(text) => self.receive(&text),
            News::Failed => self.fail(),
        }))?;
        Some(Coach {
            thread,
            is_ready: false,
            has_searched_long: false,
        })
    }

    fn greet(self) {
        let mut line = self.0.write_value();
        line.coach
            .iter_mut()
            .for_each(|coach| coach.is_ready = true);
        line.open.iter().for_each(|open| line.send(&open.request));
    }

    fn receive(self, text: &str) {
        let mut line = self.0.write_value();
        if let Some((listener, advice)) = line.hear(text) {
            drop(line);
            listener(Ok(advice));
        }
    }

    /// The next question starts a new worker, so a download that failed is tried again.
    fn fail(self) {
        let mut line = self.0.write_value();
        line.coach = None;
        if let Some(listener) = line.close_question() {
            drop(line);
            listener(Err(Unreachable));
        }
    }
}

fn memory() -> u16 {
    let is_phone = window()
        .match_media("(pointer: coarse)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches());
    if is_phone { MEMORY_ON_A_PHONE } else { MEMORY }
}
