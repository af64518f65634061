//! The menus of Ginkgo Defense.

use teratrias_arcade::Run;
use teratrias_arcade::ginkgo::{LARGEST_FILE, LeafKind, Level, Outcome, TowerKind};

use super::battle::Battle;
use super::{Action, Site, record_name, scene, words};
use crate::shell::widgets::{
    button, corners, file_button, leading_button, picture, primer, result_card, trouble,
};
use crate::shell::{Command, Desk, Node, tag, words as shared};

type Page = Vec<Node<Action>>;

fn begin(site: Site) -> Command<Action> {
    Command::Game(Action::Begin(site))
}

fn stars(desk: &Desk, count: u32) -> Node<Action> {
    let star = |index| picture(desk, "", if index < count { "star" } else { "star-empty" });
    tag("span", "stars")
        .with("role", "img")
        .with("aria-label", desk.fill(words::STARS, &[&count]))
        .children((0..3).map(star))
}

/// The first that is not won yet.
fn level_to_play(desk: &Desk) -> Level {
    Level::ALL
        .into_iter()
        .find(|&level| desk.best(record_name(level)) == 0)
        .unwrap_or(Level::Third)
}

fn site_button(name: &'static str, heading: String, title: String, site: Site) -> Node<Action> {
    let text = tag("span", "site-name")
        .child(tag("small", "").text(heading))
        .text(title);
    tag("button", "button site")
        .with("data-action", name)
        .child(text)
        .on_click(begin(site))
}

pub fn menu(desk: &Desk, custom: Option<&Site>, fault: Option<&str>) -> Page {
    let levels = Level::ALL.map(|level| {
        let (heading, leads) = (
            desk.fill(words::LEVEL_N, &[&(level as u8 + 1)]),
            level == level_to_play(desk),
        );
        site_button(
            record_name(level),
            heading,
            desk.say(words::level(level)).into(),
            Site::Level(level),
        )
        .with_if(leads, "class", "button site strong")
        .with_if(leads, "data-lead", "")
        .child(stars(desk, desk.best(record_name(level))))
    });
    let mut sites = tag("div", "sites").children(levels);
    if let Some(site @ Site::Custom(name, _)) = custom {
        sites = sites.child(site_button(
            "own-map",
            desk.say(words::OWN_MAP).into(),
            name.clone(),
            site.clone(),
        ));
    }
    let more = [
        button(desk, "help", shared::HELP, Command::Game(Action::Help)),
        file_button(desk, words::LOAD, LARGEST_FILE, Action::Load),
    ];
    let sheet = tag("section", "sheet")
        .child(
            tag("h1", "logo")
                .child(picture(desk, "", "emblem"))
                .text(desk.say(words::TITLE)),
        )
        .child(sites)
        .child(tag("div", "buttons").children(more))
        .children(fault.map(trouble));
    vec![corners(desk), sheet]
}

pub fn help(desk: &Desk) -> Page {
    let towers = TowerKind::ALL.map(|guard| (scene::tower_sprite(guard, 0), words::guard(guard)));
    let leaves =
        LeafKind::ALL.map(|foliage| (scene::leaf_sprite(foliage), words::foliage(foliage)));
    let entries = [("gate", [shared::AIM, words::AIM])]
        .into_iter()
        .chain(towers)
        .chain(leaves);
    let play = leading_button(
        desk,
        "play",
        shared::PLAY,
        begin(Site::Level(level_to_play(desk))),
    );
    vec![primer(desk, entries, Action::Menu, play)]
}

pub fn result(desk: &Desk, Battle { site, defence, .. }: &Battle) -> Page {
    let is_won = defence.outcome() == Some(Outcome::Won);
    let (outcome, verdict) = if is_won {
        ("win", words::WON)
    } else {
        ("lose", words::LOST)
    };
    let next = match site {
        Site::Level(level) if is_won => Level::ALL.get(*level as usize + 1),
        _ => None,
    };
    let onward = match next {
        Some(&level) => leading_button(desk, "next", words::NEXT_LEVEL, begin(Site::Level(level))),
        None => leading_button(desk, "retry", shared::RETRY, begin(site.clone())),
    };
    let counts: [(_, &dyn ToString); _] = [
        (
            words::LEAVES,
            &format!(
                "{}/{}",
                defence.score().min(defence.map().quota()),
                defence.map().quota()
            ),
        ),
        (words::LIVES, &defence.lives()),
        (words::WAVE, &defence.wave()),
    ];
    let buttons = [
        button(desk, "menu", shared::MENU, Command::Game(Action::Menu)),
        onward,
    ];
    let stars = is_won.then(|| stars(desk, defence.stars()));
    vec![result_card(desk, outcome, verdict, stars, &counts, buttons)]
}
