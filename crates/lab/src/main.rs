//! The additional experiments in the browser.
//!
//! The rules are in `teratrias-arcade`. Each game here is a [`shell::Cabinet`], which only says what its screens,
//! pictures and sounds are. The [`shell`] does all that touches the browser.

mod beat;
mod dolphin;
mod flappy;
mod ginkgo;
mod shell;

use gloo_events::EventListener;
use teratrias_intercom::{Briefing, Experiment, FromLab, ToLab};

use crate::shell::{Running, intercom, launch};

fn main() {
    let mut running: Option<Box<dyn Running>> = None;
    let listener: Option<EventListener> =
        intercom::listen(move |message| match (message, &running) {
            (ToLab::Open(briefing), Some(game)) if game.experiment() == briefing.experiment => {
                game.brief(briefing)
            }
            (ToLab::Open(briefing), _) => {
                running = None;
                running = open(briefing);
            }
            (ToLab::Close, _) => running = None,
        });
    listener.into_iter().for_each(EventListener::forget);
    intercom::tell(&FromLab::Ready);
}

fn open(briefing: Briefing) -> Option<Box<dyn Running>> {
    match briefing.experiment {
        Experiment::Flappy => launch::<flappy::Flappy>(briefing),
        Experiment::Ginkgo => launch::<ginkgo::Ginkgo>(briefing),
        Experiment::Beat => launch::<beat::BeatRunner>(briefing),
        Experiment::Dolphin => launch::<dolphin::DolphinShooter>(briefing),
    }
}
