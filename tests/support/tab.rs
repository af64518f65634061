//! A page: going places, waiting, and the verdict at the end.

use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use chromiumoxide::cdp::browser_protocol::network::ClearBrowserCacheParams;
use chromiumoxide::cdp::browser_protocol::page::{
    AddScriptToEvaluateOnNewDocumentParams, BringToFrontParams, EventLoadEventFired,
    GetInstallabilityErrorsParams, GetNavigationHistoryParams, NavigateParams,
    NavigateToHistoryEntryParams, ReloadParams,
};
use chromiumoxide::cdp::browser_protocol::target::SetAutoAttachParams;
use chromiumoxide::cdp::js_protocol::runtime::EvaluateParams;
use chromiumoxide::error::CdpError;
use chromiumoxide::page::ScreenshotParams;
use chromiumoxide::{Command, Page};
use futures::StreamExt;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::chromium::{Context, TIMEOUT};
use crate::faults::Faults;
use crate::timeouts::HELD_TIMEOUTS;
use crate::{Device, Viewport, variables};

const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// Storing the whole site would be a good part of a short test's work.
const NO_SERVICE_WORKER: &str =
    "if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {})";

/// One tab with the game in it.
pub struct Tab {
    page: Page,
    faults: RefCell<Faults>,
    context: Rc<Context>,
    /// `None` while it is the device's own.
    pub(crate) viewport: Cell<Option<Viewport>>,
    pub(crate) measures_thread: Cell<bool>,
}

impl Tab {
    pub(crate) fn open(context: Rc<Context>, route: &str) -> Self {
        let tab = Self::blank(context);
        tab.load(route);
        tab.expect_started();
        tab
    }

    pub(crate) fn blank(context: Rc<Context>) -> Self {
        let page = context.new_page();
        let tab = Self {
            faults: RefCell::new(context.block_on(Faults::watch(&page))),
            viewport: Cell::new(None),
            measures_thread: Cell::new(false),
            page,
            context,
        };
        // chromiumoxide holds each new worker for a debugger, and can lose a service worker there.
        tab.send(SetAutoAttachParams::new(false, false));
        tab.emulate_device();
        if tab.device().is_slow {
            tab.slow_down_load();
        }
        if !tab.device().has_service_worker {
            tab.on_every_load(NO_SERVICE_WORKER);
        }
        if !tab.device().has_real_time {
            tab.fix_date();
            tab.on_every_load(HELD_TIMEOUTS);
        }
        if !tab.device().is_painted {
            tab.stop_painting();
        }
        tab
    }

    /// Loads the site into a blank tab, whether or not the game then starts.
    pub fn load(&self, route: &str) {
        self.send(NavigateParams::new(format!("{}{route}", self.site())));
    }

    /// Runs a script before the page's own, from the next load on.
    pub fn on_every_load(&self, script: &str) {
        self.send(AddScriptToEvaluateOnNewDocumentParams::new(script));
    }

    /// Opens a second tab of the same browser, in front of this one.
    pub fn open_another(&self, route: &str) -> Self {
        Self::open(Rc::clone(&self.context), route)
    }

    /// Takes the network away. The browser's own offline switch does not reach a service worker.
    pub fn stop_server(&self) {
        self.context.server.take();
    }

    /// The faults so far, for a test that causes some on purpose. They no longer fail it.
    pub fn take_faults(&self) -> Vec<String> {
        // Events come in order with answers, so after two round trips none is still on its way.
        let responds = (0..2).all(|_| self.try_send(EvaluateParams::new("0")).is_ok());
        let mut faults = self.faults.borrow_mut().take();
        if !responds {
            faults.push("the page stopped responding".into());
        }
        faults
    }

    /// Ends the watch for faults, where those that a test has caused may still be on their way.
    pub fn ignore_faults(&self) {
        self.faults.borrow_mut().stop_watching();
    }

    /// Why the browser would not offer to install the game.
    pub fn installability_errors(&self) -> Vec<String> {
        let errors = self
            .send(GetInstallabilityErrorsParams::default())
            .installability_errors;
        errors.into_iter().map(|error| error.error_id).collect()
    }

    /// Switches to this tab, and waits until what the others have stored has reached it.
    #[track_caller]
    pub fn bring_to_front(&self) {
        self.send(BringToFrontParams::default());
        let stored = |page: &Page| {
            let read = EvaluateParams::new("JSON.stringify(Object.entries(localStorage).sort())");
            let answer = self.block_on(page.execute(read)).expect("the tab answers");
            answer.result.result.value
        };
        let look = || Vec::from_iter(self.context.pages.borrow().iter().map(stored));
        let agree = |seen: &Vec<_>| seen.iter().all(|it| *it == seen[0]);
        self.wait("the tabs to agree on what is stored", look, agree);
    }

    /// Follows a link to a route.
    #[track_caller]
    pub fn go(&self, route: &str) {
        // chromiumoxide's own navigation waits for a load, which a change after the `#` never causes.
        if self.route() != route {
            self.evaluate::<()>(&format!(
                "new Promise(arrive => {{
                    addEventListener('hashchange', () => arrive(), {{once: true}});
                    location.assign({});
                }})",
                Value::from(route)
            ));
        }
    }

    /// Reloads the page, and waits for the game to start again.
    #[track_caller]
    pub fn reload(&self) {
        self.load_again();
        self.expect_started();
    }

    /// Reloads the page from the host and not from a cache, whether or not the game then starts.
    #[track_caller]
    pub fn reload_afresh(&self) {
        self.send(ClearBrowserCacheParams::default());
        self.load_again();
    }

    #[track_caller]
    fn load_again(&self) {
        let loads = self.block_on(self.page.event_listener::<EventLoadEventFired>());
        let mut loads = loads.expect("the tab is open");
        self.send(ReloadParams::default());
        self.block_on(async { tokio::time::timeout(TIMEOUT, loads.next()).await })
            .expect("the page loads again");
    }

    /// Presses the browser's Back button.
    #[track_caller]
    pub fn back(&self) {
        self.travel(-1);
    }

    /// Presses the browser's Forward button.
    #[track_caller]
    pub fn forward(&self) {
        self.travel(1);
    }

    /// The address of each entry that Back and Forward can reach.
    pub fn history(&self) -> Vec<String> {
        let entries = self.send(GetNavigationHistoryParams::default()).entries;
        entries.into_iter().map(|entry| entry.url).collect()
    }

    #[track_caller]
    fn travel(&self, steps: i64) {
        let history = self.send(GetNavigationHistoryParams::default());
        let entry = usize::try_from(history.current_index + steps)
            .ok()
            .and_then(|index| history.entries.get(index))
            .expect("the history goes that far");
        self.send(NavigateToHistoryEntryParams::new(entry.id));
    }

    /// The address after the site's folder, such as `#/stages`.
    pub fn route(&self) -> String {
        let url: String = self.evaluate("location.href");
        url.strip_prefix(self.site()).unwrap_or(&url).to_owned()
    }

    /// Waits until the address is `route`.
    #[track_caller]
    pub fn expect_route(&self, route: &str) {
        self.wait(route, || self.route(), |seen| seen == route);
    }

    /// Looks again and again until `is_right` accepts what it sees, and returns that.
    #[track_caller]
    pub fn wait<T: Debug>(
        &self,
        wanted: &str,
        look: impl Fn() -> T,
        is_right: impl Fn(&T) -> bool,
    ) -> T {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let seen = look();
            if is_right(&seen) {
                return seen;
            }
            assert!(
                Instant::now() < deadline,
                "waited for {wanted}, but saw {seen:?} at {}",
                self.route()
            );
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// The value of a JavaScript expression. It is for what the DevTools protocol has no call for.
    #[track_caller]
    pub fn evaluate<T: DeserializeOwned>(&self, expression: &str) -> T {
        match self.try_evaluate(expression) {
            Ok(value) => value,
            Err(failure) => panic!("`{expression}` failed: {failure}"),
        }
    }

    /// The same, where the page may be replaced at any moment, as when it reloads itself.
    #[track_caller]
    pub(crate) fn read<T: DeserializeOwned>(&self, expression: &str) -> T {
        let early = (0..2).find_map(|_| self.try_evaluate(expression).ok());
        early.unwrap_or_else(|| self.evaluate(expression))
    }

    #[track_caller]
    fn try_evaluate<T: DeserializeOwned>(&self, expression: &str) -> Result<T, CdpError> {
        let answer = self.try_send(EvaluateParams {
            return_by_value: Some(true),
            await_promise: Some(true),
            ..EvaluateParams::new(expression)
        })?;
        if let Some(thrown) = answer.exception_details {
            panic!("`{expression}` threw {:?}", thrown.exception);
        }
        Ok(serde_json::from_value(
            answer.result.value.unwrap_or_default(),
        )?)
    }

    /// Saves a picture of the screen, once it is still, under the test's name and `label`.
    pub fn screenshot(&self, label: &str) {
        self.expect_still();
        self.save_screenshot(label).expect("the picture is saved");
    }

    pub(crate) fn png(&self) -> Result<Vec<u8>, CdpError> {
        self.while_painted(|| self.block_on(self.page.screenshot(ScreenshotParams::default())))
    }

    fn save_screenshot(&self, label: &str) -> Result<PathBuf, CdpError> {
        let file = screenshot_file(label)?;
        fs::write(&file, self.png()?)?;
        Ok(file)
    }

    #[track_caller]
    fn expect_started(&self) {
        // A screen that is loaded lazily is there only once its code has arrived, and so are a stage's aids.
        let has_started = "!document.querySelector('#splash') && !!document.querySelector('main')
            && (!document.querySelector('[data-joined]') || !!document.querySelector('[data-announcer]'))";
        self.wait("a screen", || self.read::<bool>(has_started), |&has| has);
    }

    pub(crate) fn site(&self) -> &str {
        &self.context.url
    }

    pub(crate) fn device(&self) -> &Device {
        &self.context.device
    }

    #[track_caller]
    pub(crate) fn send<C: Command>(&self, command: C) -> C::Response {
        let name = command.identifier();
        match self.try_send(command) {
            Ok(answer) => answer,
            Err(failure) => panic!("{name} failed: {failure}"),
        }
    }

    /// Sends each command without waiting for the one before it, which for input saves a frame.
    #[track_caller]
    pub(crate) fn send_all<C: Command>(&self, commands: impl IntoIterator<Item = C>) {
        let answers = commands.into_iter().map(|it| self.page.execute(it));
        let answers = self.block_on(futures::future::try_join_all(answers));
        answers.map(drop).expect("the page takes the input");
    }

    pub(crate) fn try_send<C: Command>(&self, command: C) -> Result<C::Response, CdpError> {
        Ok(self.block_on(self.page.execute(command))?.result)
    }

    fn block_on<F: Future>(&self, future: F) -> F::Output {
        self.context.block_on(future)
    }
}

/// Where the running test keeps the picture called `label`.
pub(crate) fn screenshot_file(label: &str) -> io::Result<PathBuf> {
    let folder = variables::optional(variables::SCREENSHOTS)
        .map_or_else(|| env::temp_dir().join("teratrias-screenshots"), Into::into);
    let test = thread::current()
        .name()
        .unwrap_or("test")
        .replace("::", ".");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(format!("{test}.{label}.png")))
}

impl Drop for Tab {
    fn drop(&mut self) {
        let faults = self.take_faults();
        if faults.is_empty() && !thread::panicking() {
            return;
        }
        match self.save_screenshot(&format!("failed-{:.4}", self.page.target_id().inner())) {
            Ok(file) => eprintln!("screenshot: {}", file.display()),
            Err(failure) => eprintln!("no screenshot: {failure}"),
        }
        let faults = faults.join("\n");
        assert!(thread::panicking(), "the page had faults:\n{faults}");
        eprintln!("{faults}");
    }
}
