//! The coach, in its Web Worker. One question is open at a time.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use teratrias_coach::{Advice, Par, Question, Reply, Request, RequestId};
use teratrias_puzzle::{Board, Run};

use super::device;
use super::worker::{Worker, WorkerEvent};

/// The memory for a search, in MiB.
const MEMORY: u16 = 256;
const MEMORY_ON_A_PHONE: u16 = 96;

/// A question that was open for longer may have grown the worker's memory, which never shrinks.
const LONG_SEARCH_MILLIS: f64 = 1000.0;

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

/// It hears `None` if the worker could not be loaded, or has failed.
type Listener = Rc<dyn Fn(Option<Advice>)>;

struct Instance {
    worker: Worker,
    is_ready: bool,
    has_searched_long: bool,
}

struct OpenQuestion {
    request: Request,
    listener: Listener,
    asked_at: f64,
}

#[derive(Default)]
struct Connection {
    instance: Option<Instance>,
    open: Option<OpenQuestion>,
    latest: RequestId,
    megabytes: OnceCell<u16>,
}

impl Connection {
    fn send(&self, request: &Request) {
        if let Some(instance) = self.instance.as_ref().filter(|instance| instance.is_ready)
            && let Ok(text) = serde_json::to_string(request)
        {
            instance.worker.send(&text);
        }
    }

    fn close_question(&mut self) -> Option<Listener> {
        let open = self.open.take()?;
        if let Some(instance) = &mut self.instance {
            instance.has_searched_long |= js_sys::Date::now() - open.asked_at > LONG_SEARCH_MILLIS;
        }
        Some(open.listener)
    }

    /// Whom to tell of a message from the worker, and what.
    fn accept(&mut self, text: &str) -> Option<(Listener, Advice)> {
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
pub struct CoachWorker(StoredValue<Connection, LocalStorage>);

impl CoachWorker {
    /// Loads nothing until it is first needed.
    pub fn new() -> Self {
        Self(StoredValue::new_local(Connection::default()))
    }

    /// Starts loading the worker, so that the first question need not wait.
    pub fn warm_up(self) {
        let mut connection = self.0.write_value();
        if connection.instance.is_none() {
            connection.instance = self.start_instance();
        }
    }

    /// Asks a question in place of any that is open, whose listener hears no more.
    pub fn ask(self, query: Query, listener: impl Fn(Option<Advice>) + 'static) {
        let Query {
            question,
            board,
            run,
            par_run,
        } = query;
        self.warm_up();
        let mut connection = self.0.write_value();
        connection.close_question();
        connection.latest.0 = connection.latest.0.wrapping_add(1);
        let request = Request::Ask {
            id: connection.latest,
            question,
            board,
            run,
            par_run,
            megabytes: *connection.megabytes.get_or_init(memory),
        };
        connection.send(&request);
        connection.open = Some(OpenQuestion {
            request,
            listener: Rc::new(listener),
            asked_at: js_sys::Date::now(),
        });
        if connection.instance.is_none() {
            drop(connection);
            self.fail();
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

    pub fn cancel(self) {
        let mut connection = self.0.write_value();
        if connection.close_question().is_some() {
            connection.send(&Request::Cancel);
        }
    }

    /// Cancels, and ends a worker that may be holding much memory.
    pub fn release(self) {
        self.cancel();
        self.0
            .write_value()
            .instance
            .take_if(|instance| instance.has_searched_long);
    }

    /// Ends the worker, if the connection is still there.
    pub fn close(self) {
        self.0.try_set_value(Connection::default());
    }

    fn start_instance(self) -> Option<Instance> {
        let worker = Worker::start(Box::new(move |news| match news {
            WorkerEvent::Ready => self.send_waiting(),
            WorkerEvent::Message(text) => self.receive(&text),
            WorkerEvent::Failed => self.fail(),
        }))?;
        Some(Instance {
            worker,
            is_ready: false,
            has_searched_long: false,
        })
    }

    fn send_waiting(self) {
        let mut connection = self.0.write_value();
        connection
            .instance
            .iter_mut()
            .for_each(|instance| instance.is_ready = true);
        connection
            .open
            .iter()
            .for_each(|open| connection.send(&open.request));
    }

    fn receive(self, text: &str) {
        let mut connection = self.0.write_value();
        if let Some((listener, advice)) = connection.accept(text) {
            drop(connection);
            listener(Some(advice));
        }
    }

    /// The next question starts a new worker, so a download that failed is tried again.
    fn fail(self) {
        let mut connection = self.0.write_value();
        connection.instance = None;
        if let Some(listener) = connection.close_question() {
            drop(connection);
            listener(None);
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
