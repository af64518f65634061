//! Visiting every screen, to hold each to one check.

use std::cell::RefCell;
use std::env;

use crate::screens::{self, Screen, Step, TODAY};
use crate::{Tab, control};

/// If set, a tour checks only the screens with this text in their name, and saves a picture of each.
const ALBUM_VARIABLE: &str = "TERATRIAS_ALBUM";

/// A stop on a tour, which collects what is wrong there.
pub struct Visit<'tour> {
    tab: &'tour Tab,
    screen: &'tour Screen,
    keeps_album: bool,
    faults: &'tour RefCell<Vec<String>>,
}

impl Visit<'_> {
    /// Notes the faults that were found under `condition`, with a picture.
    pub fn report(&self, condition: &str, faults: impl IntoIterator<Item = String>) {
        let place = format!("{} ({condition})", self.screen.name);
        let mut all = self.faults.borrow_mut();
        let known = all.len();
        all.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
        // Should the tour lose its way later, these are in the test's output all the same.
        all[known..].iter().for_each(|fault| eprintln!("{fault}"));
        if self.keeps_album || all.len() > known {
            self.tab.screenshot(&place);
        }
    }
}

impl Tab {
    /// Calls `check` on each screen, and at the end fails with all that was reported.
    #[track_caller]
    pub fn tour(&self, check: impl Fn(&Visit)) {
        let album = env::var(ALBUM_VARIABLE).ok();
        let faults = RefCell::new(Vec::new());
        self.hold_clock(TODAY.parse().expect("it is a date"), "12:00");
        for (saved, screens) in screens::all() {
            self.leave();
            self.load_save(saved);
            for screen in &screens {
                self.leave();
                screen.steps.iter().for_each(|step| self.take(step));
                self.expect_shown(screen.mark);
                if album.as_ref().is_none_or(|part| screen.name.contains(part)) {
                    check(&Visit {
                        tab: self,
                        screen,
                        keeps_album: album.is_some(),
                        faults: &faults,
                    });
                }
            }
        }
        let faults = faults.into_inner();
        assert!(faults.is_empty(), "{} faults, listed above", faults.len());
    }

    /// Closes whatever is open, so that the next screen starts afresh even at the same address.
    fn leave(&self) {
        self.go("#/between-screens");
        // The editor opens the draft changed last, which it tells by the clock.
        self.pass_time(1000, 1000);
    }

    #[track_caller]
    fn take(&self, step: &Step) {
        match step {
            Step::Go(route) => self.go(route),
            Step::Link(link) => self.go(link),
            Step::Click(action) => self.click(&control(action)),
            Step::Choose(setting, value) => {
                self.click(&format!("{}[data-value={value}]", control(setting)));
            }
            Step::Press(key) => self.press(*key),
            Step::Clear(level, run) => self.expect_level(level).by_keys(run),
            Step::Script(script) => self.evaluate(&format!("void ({script})")),
        }
    }
}
