//! The coach, in its Web Worker. One question is open at a time.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use teratrias_coach::{Advice, Par, Question, Reply, Request, RequestId};
use teratrias_puzzle::{Board, Run};

use super::worker::{Watchdog, Worker};
use super::{clock, device};

/// The memory for a search, in MiB.
const MEMORY: u16 = 256;
const MEMORY_ON_A_PHONE: u16 = 96;

/// A question that was open for longer may have grown the worker's memory, which never shrinks.
const LONG_SEARCH_MILLIS: u64 = 1000;

/// The coach ends every search within 20 seconds, so a worker that takes this long has hung.
const ANSWER_LIMIT: Duration = Duration::from_secs(30);

/// A question about a run on a board.
pub struct Query {
    pub question: Question,
    pub board: Board,
    pub run: Run,
    /// A run that is known to be shortest, or an empty one.
    pub par_run: Run,
}

impl Query {
    /// A question about the board alone.
    pub fn new(question: Question, board: Board) -> Self {
        Self {
            question,
            board,
            run: Run::default(),
            par_run: Run::default(),
        }
    }
}

/// It hears `None` if the worker could not be loaded, has failed or has hung.
type Listener = Rc<dyn Fn(Option<Advice>)>;

struct OpenQuestion {
    listener: Listener,
    asked_at: u64,
    _watchdog: Watchdog,
}

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    has_searched_long: bool,
    open: Option<OpenQuestion>,
    latest: RequestId,
    megabytes: OnceCell<u16>,
}

impl Connection {
    fn send(&self, request: &Request) {
        if let Some(worker) = &self.worker {
            worker.send(serde_json::to_string(request).unwrap_or_default());
        }
    }

    fn close_question(&mut self) -> Option<Listener> {
        let open = self.open.take()?;
        self.has_searched_long |= clock::now().saturating_sub(open.asked_at) > LONG_SEARCH_MILLIS;
        Some(open.listener)
    }

    /// Whom to tell of a message from the worker, and what.
    fn accept(&mut self, text: &str) -> Option<(Listener, Advice)> {
        let reply: Reply = serde_json::from_str(text).ok()?;
        if reply.id != self.latest {
            return None;
        }
        let listener = if reply.advice.is_final() {
            self.close_question()?
        } else {
            Rc::clone(&self.open.as_ref()?.listener)
        };
        Some((listener, reply.advice))
    }
}

#[derive(Clone, Copy)]
pub struct CoachWorker(StoredValue<Connection, LocalStorage>);

impl CoachWorker {
    /// Loads nothing until it is first needed.
    pub fn new() -> Self {
        Self(StoredValue::new_local(Connection::default()))
    }

    /// Starts loading the worker, so that the first question need not wait.
    pub fn warm_up(self) {
        let mut connection = self.0.write_value();
        if connection.worker.is_none() {
            connection.has_searched_long = false;
            connection.worker = Worker::start(Box::new(move |reply| {
                self.receive(reply.and_then(|it| it.as_string()))
            }));
        }
    }

    /// Asks a question in place of any that is open, whose listener hears no more.
    pub fn ask(self, query: Query, listener: impl Fn(Option<Advice>) + 'static) {
        self.warm_up();
        let mut connection = self.0.write_value();
        connection.close_question();
        connection.latest.0 = connection.latest.0.wrapping_add(1);
        let request = Request::Ask {
            id: connection.latest,
            question: query.question,
            board: query.board,
            run: query.run,
            par_run: query.par_run,
            megabytes: *connection.megabytes.get_or_init(memory),
        };
        connection.send(&request);
        connection.open = Some(OpenQuestion {
            listener: Rc::new(listener),
            asked_at: clock::now(),
            _watchdog: Watchdog::start(ANSWER_LIMIT, Rc::new(move || self.receive(None))),
        });
        if connection.worker.is_none() {
            drop(connection);
            self.receive(None);
        }
    }

    /// Tells `listener` of each better route, and last of the verdict.
    pub fn search_for_par(self, board: Board, listener: impl Fn(Par) + 'static) {
        let best = RefCell::new(None);
        self.ask(Query::new(Question::Par, board), move |advice| {
            let par = match advice {
                Some(Advice::Par(par)) => par,
                _ => Par::Unproved(best.take()),
            };
            best.replace(par.best().cloned());
            listener(par);
        });
    }

    /// Whether a question is open.
    pub fn is_busy(self) -> bool {
        self.0.read_value().open.is_some()
    }

    pub fn cancel(self) {
        let mut connection = self.0.write_value();
        if connection.close_question().is_some() {
            connection.send(&Request::Cancel);
        }
    }

    /// Cancels, and ends a worker that may be holding much memory.
    pub fn release(self) {
        self.cancel();
        let mut connection = self.0.write_value();
        if connection.has_searched_long {
            connection.worker = None;
        }
    }

    /// Ends the worker, if the connection is still there.
    pub fn close(self) {
        self.0.try_set_value(Connection::default());
    }

    /// `None` is a worker that has failed. The next question starts a new one, so a download that
    /// failed is tried again.
    fn receive(self, message: Option<String>) {
        let mut connection = self.0.write_value();
        if let Some(text) = message {
            if let Some((listener, advice)) = connection.accept(&text) {
                drop(connection);
                listener(Some(advice));
            }
        } else {
            connection.worker = None;
            if let Some(listener) = connection.close_question() {
                drop(connection);
                listener(None);
            }
        }
    }
}

fn memory() -> u16 {
    if device::is_touch_screen() {
        MEMORY_ON_A_PHONE
    } else {
        MEMORY
    }
}
