//! Firefox, driven over its Marionette protocol: JSON on a loopback socket, each text after its length.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;
use teratrias_puzzle::{Action, Direction};

use crate::chromium::TIMEOUT;
use crate::server::Server;
use crate::site;
use crate::tab::screenshot_file;
use crate::variables;

/// Port 0 is any free one, which Firefox then writes into the profile.
const PREFERENCES: &str = r#"
    user_pref("marionette.port", 0);
    user_pref("devtools.console.stdout.content", true);
    user_pref("intl.accept_languages", "en");
"#;

const LOG: &str = "output.log";

/// The browser's process, which ends with this even if no session ever began.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A headless Firefox with a fresh profile, and a server for it.
pub struct Firefox {
    line: BufReader<TcpStream>,
    server: Server,
    _process: Process,
    profile: TempDir,
}

impl Firefox {
    /// Starts the browser, with no network but loopback, and opens a route.
    pub fn open(route: &str) -> Self {
        let profile = TempDir::with_prefix("teratrias-firefox-").expect("a temporary folder");
        let inside = |name| profile.path().join(name);
        fs::write(inside("user.js"), PREFERENCES).expect("the preferences are written");
        let log = File::create(inside(LOG)).expect("the log is made");
        let program = variables::path(variables::FIREFOX);
        let process = Command::new(program)
            .args(["--headless", "--marionette", "--offline", "--no-remote"])
            .arg("--profile")
            .arg(profile.path())
            .env("HOME", profile.path())
            .stdout(log.try_clone().expect("the log is open"))
            .stderr(log)
            .spawn();
        let process = Process(process.expect("Firefox starts"));

        let port = || fs::read_to_string(inside("MarionetteActivePort")).ok();
        let port: u16 = patiently("Marionette's port", || port()?.trim().parse().ok());
        let line = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).expect("Marionette answers");
        line.set_read_timeout(Some(TIMEOUT * 2))
            .expect("it is open");
        let mut firefox = Self {
            line: BufReader::new(line),
            server: Server::start(&site::built()),
            _process: process,
            profile,
        };
        let _greeting = firefox.receive();
        firefox.send("NewSession", json!({}));
        firefox.go(route);
        firefox
    }

    /// Follows a link to a route.
    pub fn go(&mut self, route: &str) {
        let url = format!("{}{route}", self.server.url);
        self.send("Navigate", json!({ "url": url }));
    }

    /// Reloads the page.
    pub fn reload(&mut self) {
        self.send("Refresh", json!({}));
    }

    /// Waits for an element that matches, and returns one of its attributes.
    #[track_caller]
    pub fn expect(&mut self, selector: &str, attribute: &str) -> String {
        let script = "return document.querySelector(arguments[0])?.getAttribute(arguments[1])";
        let request = json!({"script": script, "args": [selector, attribute]});
        patiently(selector, || {
            let answer = self.send("ExecuteScript", request.clone());
            answer["value"].as_str().map(str::to_owned)
        })
    }

    /// Presses and releases each key in turn. WebDriver gives a character to those that type none.
    pub fn press(&mut self, keys: &[char]) {
        let strokes = keys
            .iter()
            .flat_map(|key| ["keyDown", "keyUp"].map(|way| json!({"type": way, "value": key})));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": Vec::from_iter(strokes)});
        self.send("PerformActions", json!({ "actions": [keyboard] }));
    }

    /// Does an action with the usual keys.
    pub fn act(&mut self, action: Action) {
        let arrow = |way| match way {
            Direction::Left => '\u{e012}',
            Direction::Up => '\u{e013}',
            Direction::Right => '\u{e014}',
            Direction::Down => '\u{e015}',
        };
        match action {
            Action::Move(way) => self.press(&[arrow(way)]),
            Action::Get => self.press(&[' ']),
            Action::Put => self.press(&['q']),
            Action::Use => self.press(&['e']),
            Action::UseToward(way) => self.press(&['e', arrow(way)]),
            Action::Throw(way) => self.press(&['t', arrow(way)]),
        }
    }

    /// Saves a picture of the screen, once it is still, under the test's name and `label`.
    pub fn screenshot(&mut self, label: &str) {
        let script = "return Promise.allSettled(document.getAnimations()
            .filter(it => isFinite(it.effect.getComputedTiming().endTime))
            .map(it => it.finished)).then(() => null)";
        self.send("ExecuteScript", json!({"script": script, "args": []}));
        let answer = self.send("TakeScreenshot", json!({"full": false}));
        let picture = BASE64_STANDARD.decode(answer["value"].as_str().unwrap_or_default());
        let file = screenshot_file(label).expect("the folder is made");
        fs::write(file, picture.expect("it is Base64")).expect("the picture is saved");
    }

    /// The uncaught errors of the site's scripts so far.
    pub fn errors(&self) -> Vec<String> {
        let log = fs::read(self.profile.path().join(LOG)).expect("the log can be read");
        let is_error = |line: &&str| line.contains("error") && line.contains(&self.server.url);
        let log = String::from_utf8_lossy(&log);
        log.lines().filter(is_error).map(str::to_owned).collect()
    }

    #[track_caller]
    fn send(&mut self, command: &str, parameters: Value) -> Value {
        let text = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        write!(self.line.get_mut(), "{}:{text}", text.len()).expect("Firefox listens");
        let mut answer = self.receive();
        assert!(answer[2].is_null(), "{command} failed: {}", answer[2]);
        answer[3].take()
    }

    fn receive(&mut self) -> Value {
        let mut head = Vec::new();
        self.line
            .read_until(b':', &mut head)
            .expect("Firefox answers");
        let length = String::from_utf8_lossy(&head).trim_end_matches(':').parse();
        let mut text = vec![0; length.expect("an answer begins with its length")];
        self.line
            .read_exact(&mut text)
            .expect("the answer is whole");
        serde_json::from_slice(&text).expect("it is JSON")
    }
}

#[track_caller]
fn patiently<T>(wanted: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT * 2;
    loop {
        if let Some(seen) = look() {
            return seen;
        }
        assert!(Instant::now() < deadline, "waited for {wanted}");
        thread::sleep(Duration::from_millis(50));
    }
}
