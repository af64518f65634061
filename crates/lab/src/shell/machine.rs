//! A game in its shell: the frame, and what commands do.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;
use teratrias_arcade::{Digest, Millis, TICKS_A_SECOND, TickClock, Ticks, ticks};
use teratrias_intercom::{Briefing, HIGH_SCORE, HOST};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::canvas::Screen;
use super::dialogs::Overlay;
use super::hands::Hands;
use super::patch::Mounted;
use super::sheet::Sheet;
use super::{Cabinet, Command, Desk, Dial, Effect, document, tag};

/// For this long a result takes no press, so that one meant for the run cannot skip it.
const BREATHER: Ticks = ticks(0.6);

/// A song that is further ahead than this pauses.
const LONGEST_CATCH_UP: Millis = 1500.0;

pub struct Machine<C: Cabinet> {
    pub game: C,
    pub desk: Desk,
    pub hands: Hands,
    pub page: Mounted<C::Action>,
    pub screen: Screen,
    /// What has finished since the last frame, such as reading a file.
    pub inbox: Rc<RefCell<Vec<C::Action>>>,
    /// The last is on top.
    pub overlays: Vec<Overlay>,
    /// The `data-action` of the control that was clicked last.
    pub last_clicked: Option<String>,
    /// `None` starts it afresh with the next frame.
    tick_clock: Option<TickClock>,
    /// The screen and the pop-up that were last given the focus.
    focused: Option<(&'static str, Option<String>)>,
    deaf_ticks: Ticks,
    final_state: Option<Digest>,
}

impl<C: Cabinet> Machine<C> {
    pub fn open(briefing: Briefing) -> Option<Self> {
        let mut desk = Desk::new(briefing);
        let page = Mounted::create("main")?;
        document()?
            .get_element_by_id(HOST)?
            .append_child(page.element())
            .ok()?;
        let mut machine = Self {
            game: C::open(&mut desk),
            screen: Screen::new(Sheet::of(desk.experiment(), C::ART)?)?,
            desk,
            hands: Hands::default(),
            page,
            inbox: Rc::default(),
            overlays: Vec::new(),
            last_clicked: None,
            tick_clock: None,
            focused: None,
            deaf_ticks: 0,
            final_state: None,
        };
        machine.show_page();
        machine.screen.mount(&machine.find(".field")?.into());
        Some(machine)
    }

    pub fn frame(&mut self, now: Millis) {
        for action in self.inbox.take() {
            self.obey(Command::Game(action));
        }
        // Before the page changes, while asking costs no layout.
        let room = self.screen.room();
        let between = if self.overlays.is_empty() {
            self.catch_up(now)
        } else {
            1.0
        };
        let is_new = self.show_page();
        self.draw(if is_new { self.screen.room() } else { room }, between);
    }

    /// Plays the ticks that are due, and says how far the next has come.
    fn catch_up(&mut self, now: Millis) -> f32 {
        let mut tick_clock = self.tick_clock.unwrap_or(TickClock::start(now));
        match self.audio_lead(now) {
            None => tick_clock.skip_gap(now),
            Some(lead) if lead.abs() < LONGEST_CATCH_UP => tick_clock.follow(now, lead),
            // So much of a song played blind would only be lost.
            Some(_) => {
                self.obey(Command::Pause);
                return 1.0;
            }
        }
        while let Some(moment) = tick_clock.next(now) {
            let was_playing = self.game.is_playing();
            self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
            self.desk.moment = moment;
            self.game.tick(self.hands.take(moment), &mut self.desk);
            if was_playing && !self.game.is_playing() {
                self.deaf_ticks = BREATHER;
                self.final_state = self.game.run().map(|run| run.digest());
            }
            // Also during the run, since a page can be left without warning.
            if was_playing
                && self
                    .game
                    .run()
                    .is_some_and(|run| run.is_over() || run.ticks().is_multiple_of(TICKS_A_SECOND))
            {
                self.keep_high_score();
            }
        }
        self.tick_clock = Some(tick_clock);
        tick_clock.between(now)
    }

    /// The seconds into its track that a run has reached, if it follows the audio clock.
    fn track_place(&self) -> Option<f64> {
        let start = self
            .game
            .track_start(&self.desk)
            .filter(|_| self.is_running())?;
        Some(start + f64::from(self.game.run()?.ticks()) / f64::from(TICKS_A_SECOND))
    }

    /// How far the audio clock is past the latest tick.
    fn audio_lead(&self, now: Millis) -> Option<Millis> {
        let place = self.track_place()?;
        Some((self.desk.speaker.heard_at(now)? - place) * 1000.0)
    }

    fn draw(&mut self, room: Vec2, between: f32) {
        if room.min_element() >= 1.0 {
            let resolution = self.desk.option(Dial::RESOLUTION) as f32 / 100.0;
            let view = self.game.view(room);
            let mut layers = self
                .screen
                .begin(room, view, self.game.screen(), resolution);
            self.game.draw(&mut layers, between, &self.desk);
        }
    }

    pub fn is_deaf(&self) -> bool {
        self.deaf_ticks > 0
    }

    pub fn obey(&mut self, command: Command<C::Action>) {
        let was_running = self.is_running();
        self.keep_high_score();
        match command {
            Command::Game(action) => self.game.act(action, &mut self.desk),
            Command::Pause if was_running => self.overlays.push(Overlay::Pause),
            Command::Pause => {}
            Command::Settings => self.overlays.push(Overlay::Settings),
            Command::Back => _ = self.overlays.pop(),
            Command::Abandon => {
                self.overlays.clear();
                self.game.abandon(&mut self.desk);
            }
            Command::Set(dial, value) => {
                self.desk.set_option(dial, value);
                if dial == Dial::EFFECTS {
                    self.desk.speaker.play(Effect::CLICK);
                }
            }
            Command::Mute(is_muted) => self.desk.mute(is_muted),
        }
        if was_running != self.is_running() {
            (self.tick_clock, self.final_state) = (None, None);
            self.hands.let_go();
            // A player gets ready before resuming.
            self.hands
                .keys_down
                .clone()
                .into_iter()
                .for_each(|code| self.hold_key(Millis::MIN, code));
            self.track_place()
                .into_iter()
                .for_each(|place| self.desk.speaker.seek(place));
        }
        self.hold_music();
        self.show_page();
    }

    /// Not under the settings, where its volume is set.
    pub fn hold_music(&mut self) {
        let is_hidden = document().is_some_and(|document| document.hidden());
        self.desk
            .speaker
            .hold(is_hidden || self.overlays.last() == Some(&Overlay::Pause));
    }

    fn keep_high_score(&mut self) {
        if let Some(run) = self.game.run().filter(|_| C::HAS_HIGH_SCORE) {
            self.desk.record(HIGH_SCORE, run.score());
        }
    }

    /// Whether a run is in play, and not paused.
    pub fn is_running(&self) -> bool {
        self.game.is_playing() && self.overlays.is_empty()
    }

    /// Says whether the screen or the pop-up is another.
    fn show_page(&mut self) -> bool {
        let (screen, run) = (self.game.screen(), self.game.run());
        let mut nodes = self.game.page(&self.desk);
        nodes.extend(
            self.overlays
                .last()
                .map(|overlay| overlay.node(&self.desk, C::DIALS)),
        );
        let dialog = nodes.iter().find(|node| node.tag == "dialog");
        let scene = Some((
            screen,
            dialog
                .and_then(|node| node.attribute("data-key"))
                .map(str::to_owned),
        ));

        let held: String = self
            .hands
            .down()
            .iter()
            .map(|button| button.letter())
            .collect();
        let main = tag("main", "cabinet")
            .with("tabindex", "-1")
            .with("data-experiment", self.desk.experiment().name())
            .with("data-screen", screen)
            .with("data-tick", run.map_or(0, |run| run.ticks()).to_string())
            .with("data-score", run.map_or(0, |run| run.score()).to_string())
            .with(
                "data-state",
                self.final_state
                    .map(|state| state.to_string())
                    .unwrap_or_default(),
            )
            .with("data-held", held)
            .with_if(
                self.game.is_playing() && !self.is_running(),
                "data-paused",
                "true",
            )
            .with_if(self.is_deaf(), "data-deaf", "true")
            .child(tag("div", "field"))
            .child(tag("div", "panel").with("data-key", screen).children(nodes));
        self.page.update(main);

        // Back on a phone can close a dialog unasked, so this is not only for new ones.
        if let Some(dialog) = self.find("dialog:not([open])") {
            _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
        }
        let is_new = self.focused != scene;
        if is_new {
            self.focused = scene;
            self.focus_lead();
        }
        is_new
    }

    pub fn focus_lead(&self) {
        let lead = self
            .find("dialog [data-lead]")
            .or_else(|| self.find("[data-lead]"));
        _ = lead
            .as_ref()
            .unwrap_or(self.page.element().unchecked_ref())
            .focus();
    }

    pub fn find(&self, selector: &str) -> Option<HtmlElement> {
        Some(
            self.page
                .element()
                .query_selector(selector)
                .ok()??
                .unchecked_into(),
        )
    }
}

impl<C: Cabinet> Drop for Machine<C> {
    fn drop(&mut self) {
        self.page.element().remove();
    }
}
