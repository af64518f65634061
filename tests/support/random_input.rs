//! Seeded random input.

use chromiumoxide::cdp::browser_protocol::page::{
    GetNavigationHistoryParams, NavigateToHistoryEntryParams, ResetNavigationHistoryParams,
};
use chromiumoxide::layout::Point;
use fastrand::Rng;
use teratrias_puzzle::Direction;

use crate::{CONTROLS, Key, Tab};

/// Erasing and deleting lose results by design, and a file dialog or a download leaves the page.
const BLOCKED_CONTROLS: &str = "
    addEventListener('click', event => {
        if (event.target.closest('[data-action=reset], [data-action=delete], [type=file]')) {
            event.preventDefault();
            event.stopImmediatePropagation();
        }
    }, true);
    HTMLAnchorElement.prototype.click = () => {};";

const LONGEST_BURST: usize = 32;

const OTHER_KEYS: [Key; 9] = [
    Key::SPACE,
    Key::SPACE,
    Key::ENTER,
    Key::ESCAPE,
    Key::TAB,
    Key::TAB.shift(),
    Key::BACKSPACE,
    Key::QUESTION_MARK,
    Key::letter('z').ctrl(),
];

/// Sends seeded random keys, clicks, taps, swipes and changes of address, and waits for nothing.
pub struct RandomInput<'tab> {
    tab: &'tab Tab,
    rng: Rng,
    routes: Vec<String>,
}

impl<'tab> RandomInput<'tab> {
    /// Reloads the tab, and blocks the controls that would end the test.
    pub fn new(tab: &'tab Tab, seed: u64, routes: Vec<String>) -> Self {
        tab.on_every_load(BLOCKED_CONTROLS);
        tab.reload();
        tab.send(ResetNavigationHistoryParams::default());
        let rng = Rng::with_seed(seed);
        Self { tab, rng, routes }
    }

    /// Sends this many inputs. Most are keys, which go in bursts.
    pub fn act(&mut self, mut inputs: usize) {
        while inputs > 0 {
            let burst = self.rng.usize(..LONGEST_BURST).min(inputs - 1);
            let keys = Vec::from_iter((0..burst).map(|_| self.key()));
            self.tab.press_all(&keys);
            self.point_or_travel();
            inputs -= burst + 1;
        }
    }

    fn key(&mut self) -> Key {
        let arrow = Key::arrow(self.pick(&Direction::ALL));
        match self.rng.u8(..20) {
            0..11 => arrow,
            11 => arrow.shift(),
            12..16 => Key::letter(char::from(self.pick(b"wasdqetzyrhn"))),
            _ => self.pick(&OTHER_KEYS),
        }
    }

    fn point_or_travel(&mut self) {
        let tab = self.tab;
        match self.rng.u8(..12) {
            0..4 => tab.click_at(self.target()),
            4..6 => tab.touch(self.target(), []),
            6..8 => {
                let (start, (right, down)) = (self.anywhere(), self.pick(&Direction::ALL).offset());
                let end = start + Point::new(f64::from(right) * 50.0, f64::from(down) * 50.0);
                tab.touch(start, [end]);
            }
            8..10 => tab.go(&self.routes[self.rng.usize(..self.routes.len())]),
            10 => self.travel(-1),
            _ => self.travel(1),
        }
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    fn anywhere(&mut self) -> Point {
        let screen = self.tab.screen();
        let (x, y) = (self.rng.f64(), self.rng.f64());
        Point::new(x * screen.width, y * screen.height)
    }

    /// Mostly the middle of a control that is in reach. It draws as many numbers whatever the page shows.
    fn target(&mut self) -> Point {
        let (anywhere, choice, is_aimed) =
            (self.anywhere(), self.rng.u16(..), self.rng.u8(..4) > 0);
        let control: Option<(f64, f64)> = self.tab.evaluate(&format!(
            "(points => points[{choice} % points.length] ?? null)(
                [...(document.querySelector('dialog[open]') ?? document).querySelectorAll({CONTROLS:?})]
                    .map(control => control.getBoundingClientRect())
                    .map(box => [box.x + box.width / 2, box.y + box.height / 2])
                    .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight))"
        ));
        let control = control.filter(|_| is_aimed);
        control.map_or(anywhere, |(x, y)| Point::new(x, y))
    }

    /// Presses Back or Forward, which at the end of the history does nothing.
    fn travel(&self, steps: i64) {
        let history = self.tab.send(GetNavigationHistoryParams::default());
        let index = usize::try_from(history.current_index + steps).ok();
        if let Some(entry) = index.and_then(|index| history.entries.get(index)) {
            self.tab.send(NavigateToHistoryEntryParams::new(entry.id));
        }
    }
}
