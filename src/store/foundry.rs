//! Keeps one generated stage ready, from a worker of its own so that the coach is never blocked.

use leptos::prelude::*;
use teratrias_coach::Order;
use teratrias_game::modes::Grade;
use teratrias_puzzle::{Campaign, Level};

use super::thread::{News, Thread};
use crate::live;

/// The kind of stage to keep ready.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind {
    pub set: Campaign,
    pub grade: Grade,
}

#[derive(Clone, PartialEq)]
enum Work {
    Making,
    Made(Box<Level>),
    Failed,
}

/// Its worker ends with the screen that opened it.
#[derive(Clone, Copy)]
pub struct Foundry {
    wanted: Memo<Kind>,
    job: RwSignal<Option<(Kind, Work)>>,
    thread: StoredValue<Option<Thread>, LocalStorage>,
}

impl Foundry {
    pub fn open(wanted: Memo<Kind>) -> Self {
        let foundry = Self {
            wanted,
            job: RwSignal::new(None),
            thread: StoredValue::new_local(None),
        };
        live::effect(move || {
            if foundry.work().is_none() {
                untrack(|| foundry.begin());
            }
        });
        foundry
    }

    /// Hands the stage over, if it is ready, and begins another.
    pub fn take(self) -> Option<Level> {
        let Work::Made(level) = self.work()? else {
            return None;
        };
        self.job.set(None);
        Some(*level)
    }

    pub fn has_failed(self) -> bool {
        self.work() == Some(Work::Failed)
    }

    pub fn try_again(self) {
        self.job.set(None);
    }

    /// How far the wanted stage is.
    fn work(self) -> Option<Work> {
        let wanted = self.wanted.get();
        let (kind, work) = self.job.get()?;
        (kind == wanted).then_some(work)
    }

    fn begin(self) {
        let earlier = self.job.write().replace((self.wanted.get(), Work::Making));
        let is_busy = matches!(earlier, Some((_, Work::Making)));
        if !is_busy && self.thread.read_value().is_some() {
            return self.order();
        }
        // A busy worker reads no messages, so the only way to cancel is to end it.
        self.thread
            .set_value(Thread::start(Box::new(move |news| self.hear(news))));
        if self.thread.read_value().is_none() {
            self.finish(None);
        }
    }

    fn order(self) {
        let Some((kind, _)) = self.job.get_untracked() else {
            return;
        };
        let order = Order {
            seed: (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64,
            difficulty: kind.grade,
            set: kind.set,
        };
        if let (Some(thread), Ok(text)) =
            (&*self.thread.read_value(), serde_json::to_string(&order))
        {
            thread.send(&text);
        }
    }

    fn hear(self, news: News) {
        match news {
            News::Ready => self.order(),
            News::Text(file) => self.finish(file.parse().ok()),
            News::Failed => self.finish(None),
        }
    }

    fn finish(self, level: Option<Level>) {
        let level = level.filter(|level| level.target().is_some());
        if level.is_none() {
            self.thread.set_value(None);
        }
        if let Some((_, work)) = &mut *self.job.write() {
            *work = level.map_or(Work::Failed, |level| Work::Made(Box::new(level)));
        }
    }
}
