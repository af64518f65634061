//! Going from screen to screen, and running the same checks on each.

use std::cell::Cell;
use std::env;

use teratrias_game::Experiment;
use teratrias_puzzle::{Language, Level, Run};
use teratrias_tests::{Device, Key, SavedGame, Stored, Tab, Viewport, control, is_sampled};

use crate::language::korean_faults;

/// If set, a tour checks only the screens with this text in their name, and saves a picture of each.
const ALBUM: &str = "TERATRIAS_ALBUM";

/// Unless the run is a full one, one control in this many is double-tapped.
const DOUBLE_TAP_ONE_IN: u64 = 40;

#[derive(Clone, Copy, Debug, Hash)]
pub enum Check {
    /// Something visible has the focus.
    Focus,
    /// Nothing overflows, overlaps or is too small.
    Layout(Viewport),
    /// axe-core finds nothing serious in the `light` or the `dark` theme.
    Axe(Viewport, &'static str),
    /// Tab reaches every control, and shows a ring on it.
    TabKey,
    /// In this theme, forced colours hide nothing, and nothing moves under reduced motion.
    ForcedColours(&'static str),
    /// No English is left.
    Korean,
    /// Esc leaves something visible with the focus, if it closes a dialog. It must come last.
    Escape,
}

impl Check {
    /// Unless the run is a full one, the check is made on one screen in this many.
    fn one_in(self) -> u64 {
        match self {
            Self::Focus | Self::Layout(Viewport::PHONE) | Self::Korean | Self::Escape => 1,
            Self::TabKey => 3,
            Self::Layout(_) | Self::ForcedColours(_) => 6,
            Self::Axe(..) => 8,
        }
    }

    fn faults(self, tab: &Tab) -> Vec<String> {
        tab.set_viewport(match self {
            Self::Layout(viewport) | Self::Axe(viewport, _) => viewport,
            _ => Viewport::PHONE,
        });
        match self {
            Self::Axe(_, theme) => tab.prefer(&[("prefers-color-scheme", theme)]),
            Self::ForcedColours(theme) => {
                tab.prefer(&[("forced-colors", "active"), ("prefers-color-scheme", theme)]);
            }
            _ => tab.prefer(&[]),
        }
        match self {
            Self::Focus => Vec::from_iter(tab.focus_fault()),
            Self::Layout(_) => tab.layout_faults(),
            Self::Axe(..) => tab.axe_faults(),
            Self::TabKey => tab.missed_by_tab(),
            Self::ForcedColours(_) => {
                let moving = "document.getAnimations().map(it => `it moves: ${it.animationName}`)";
                [tab.forced_colour_faults(), tab.evaluate(moving)].concat()
            }
            Self::Korean => korean_faults(tab),
            Self::Escape if tab.rects("dialog[open]").is_empty() => Vec::new(),
            Self::Escape => {
                tab.press(Key::ESCAPE);
                // It may lead to a screen that has yet to load.
                tab.expect_absent("#splash");
                // A result that was under the dialog is built again, over several tasks.
                tab.expect_absent("body:not(:has(dialog[open])) main[data-ended]:not([hidden])");
                Vec::from_iter(tab.focus_fault())
            }
        }
    }
}

/// A step on the way to a screen.
#[derive(Clone, Debug)]
pub enum Step {
    Go(&'static str),
    Link(String),
    /// Presses the control with this `data-action`, in the dialog if one is open.
    Click(&'static str),
    /// Gives the setting with this `data-action` this value.
    Choose(&'static str, &'static str),
    Press(Key),
    /// Pastes a chat log into the results.
    Paste(String),
    /// Wins the stage on the screen, from its start.
    Clear(Box<Level>, Run),
    /// Breaks a part of the browser, until the next [`Tour::load_save`].
    Script(&'static str),
    /// Opens an arcade game, whose frames must be held.
    Enter(Experiment),
    /// Presses whatever leads toward play.
    Start(Experiment),
    /// Lets time pass until the game is on this screen.
    Await(Experiment, &'static str),
}

/// A tab on a phone, the checks for each screen, and the number of faults found so far.
pub struct Tour {
    pub tab: Tab,
    language: Language,
    checks: Vec<Check>,
    /// The sizes at which each control is double-tapped.
    double_taps: &'static [Viewport],
    faults: Cell<usize>,
}

impl Tour {
    /// Visits `screens`, and at the end fails with every fault that `checks` found on them.
    #[track_caller]
    pub fn run(screens: fn(&Self), language: Language, checks: &[&[Check]]) {
        Self::new(language, checks.concat(), &[]).finish(screens);
    }

    /// Visits `screens`, and fails if the second half of a double tap on any control does anything.
    #[track_caller]
    pub fn double_tap(screens: fn(&Self), sizes: &'static [Viewport]) {
        Self::new(Language::English, Vec::new(), sizes).finish(screens);
    }

    fn new(language: Language, checks: Vec<Check>, double_taps: &'static [Viewport]) -> Self {
        Self {
            tab: Device::phone(360, 640).speaking(language).open("#/"),
            language,
            checks,
            double_taps,
            faults: Cell::new(0),
        }
    }

    #[track_caller]
    fn finish(self, screens: fn(&Self)) {
        screens(&self);
        let faults = self.faults.get();
        assert!(faults == 0, "{faults} faults, listed above");
    }

    pub fn load_save(&self, saved: SavedGame) {
        self.leave();
        self.tab.load_save(saved);
    }

    /// Takes the steps of `way` and of `more`, waits for the selector `mark`, and checks that screen.
    #[track_caller]
    pub fn visit(&self, name: &str, mark: &str, way: &[Step], more: &[Step]) {
        let arrive = || {
            way.iter().chain(more).for_each(|step| self.take(step));
            self.tab.expect_shown(mark);
        };
        self.leave();
        let before = (!self.double_taps.is_empty()).then(|| self.tab.stored());
        arrive();
        self.check(name);
        if let Some(before) = before {
            self.double_tap_controls(name, &before, &arrive);
        }
    }

    /// A tap may change anything, so each control gets a fresh page with the storage of `before`.
    fn double_tap_controls(&self, name: &str, before: &Stored, arrive: &dyn Fn()) {
        let (tab, album) = (&self.tab, env::var(ALBUM).ok());
        let mut cases = Vec::new();
        for &size in self.double_taps {
            tab.set_viewport(size);
            let controls = tab.reachable_controls().into_iter().enumerate();
            cases.extend(controls.map(|(index, control)| (size, index, control)));
        }
        cases.retain(|case| match &album {
            Some(part) => name.contains(part),
            None => is_sampled((name, case), DOUBLE_TAP_ONE_IN),
        });
        self.leave();
        let after = tab.stored();
        for (size, index, control) in &cases {
            tab.set_viewport(*size);
            tab.restore(before);
            arrive();
            if let Some(effect) = tab.second_effect(*index) {
                eprintln!("{name}, {size:?}: a second tap on {control} {effect}");
                self.faults.update(|count| count + 1);
            }
            self.leave();
        }
        tab.set_viewport(Viewport::PHONE);
        if !cases.is_empty() {
            tab.restore(&after);
        }
    }

    /// Checks the screen as it is now. `name` is for failures and screenshots.
    pub fn check(&self, name: &str) {
        let (tab, album) = (&self.tab, env::var(ALBUM).ok());
        let is_wanted = |check: &&Check| match &album {
            Some(part) => name.contains(part),
            None => is_sampled((name, check, self.language.code()), check.one_in()),
        };
        tab.expect_built();
        for check in self.checks.iter().filter(is_wanted) {
            let found = check.faults(tab);
            let place = format!("{name}, {check:?}").replace('"', "");
            // They are printed at once, in case the tour loses its way later.
            found.iter().for_each(|fault| eprintln!("{place}: {fault}"));
            if album.is_some() || !found.is_empty() {
                tab.draw_held_frame();
                tab.screenshot(&place);
            }
            self.faults.update(|count| count + found.len());
        }
        tab.set_viewport(Viewport::PHONE);
        tab.prefer(&[]);
        // An arcade game places the pointer by the layout of its last frame.
        tab.draw_held_frame();
    }

    /// Closes whatever is open, so that the next screen starts afresh even at the same address.
    fn leave(&self) {
        self.tab.go("#/between-screens");
        // The editor opens the draft changed last, which it tells by the clock.
        self.tab.evaluate::<()>("window.passTime?.(1000, 1000)");
    }

    #[track_caller]
    fn take(&self, step: &Step) {
        let tab = &self.tab;
        match step {
            Step::Go(route) => tab.go(route),
            Step::Link(link) => tab.go(link),
            Step::Click(action) => tab.click(&control(action)),
            Step::Choose(setting, value) => {
                tab.click(&format!("{}[data-value='{value}']", control(setting)));
            }
            Step::Press(key) => tab.press(*key),
            Step::Paste(log) => tab.paste_log(log),
            Step::Clear(level, run) => tab.expect_level(level).by_keys(run),
            Step::Enter(game) => _ = tab.enter(*game),
            Step::Start(game) => {
                tab.entered(*game).start(|lead| tab.click(lead));
                tab.draw_held_frame();
            }
            Step::Await(game, screen) => tab.entered(*game).await_screen(screen),
            Step::Script(script) => tab.evaluate(&format!("void ({script})")),
        }
    }
}
