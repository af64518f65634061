//! Controls and figures that the games share. They wear the site's own classes.

use teratrias_arcade::Button;
use teratrias_game::text::Phrase;
use teratrias_intercom::HIGH_SCORE;

use super::{Command, Desk, Dial, Node, Upload, tag, words};

/// Leads out of a game.
const HUB: &str = "#/lab";

/// One of the site's icons.
pub fn icon<A>(name: &str) -> Node<A> {
    symbol("icon", format!("#icon-{name}"))
}

/// One of the game's sprites, as part of the page.
pub fn picture<A>(desk: &Desk, class: &'static str, sprite: &str) -> Node<A> {
    symbol(class, format!("#{}-{sprite}", desk.experiment().name()))
}

fn symbol<A>(class: &'static str, address: String) -> Node<A> {
    tag("svg", class)
        .with("aria-hidden", "true")
        .child(tag("use", "").with("href", address))
}

/// `name` is the stable name in `data-action`.
pub fn button<A>(desk: &Desk, name: &'static str, label: Phrase, command: Command<A>) -> Node<A> {
    tag("button", "button")
        .with("data-action", name)
        .text(desk.say(label))
        .on_click(command)
}

/// The button that leads toward play. It has the focus.
pub fn leading_button<A>(
    desk: &Desk,
    name: &'static str,
    label: Phrase,
    command: Command<A>,
) -> Node<A> {
    button(desk, name, label, command)
        .with("class", "button strong")
        .with("data-lead", "")
}

/// Only its icon shows. It has the same name.
pub fn icon_button<A>(
    desk: &Desk,
    name: &'static str,
    label: Phrase,
    command: Command<A>,
) -> Node<A> {
    named(tag("button", "button plain"), desk.say(label))
        .with("data-action", name)
        .child(icon(name))
        .on_click(command)
}

fn named<A>(control: Node<A>, label: &'static str) -> Node<A> {
    control.with("aria-label", label).with("title", label)
}

pub fn pause_button<A>(desk: &Desk) -> Node<A> {
    icon_button(desk, "pause", words::PAUSE, Command::Pause)
}

/// A link back to the list of experiments.
pub fn quit_link<A>(desk: &Desk, name: &'static str, label: Phrase) -> Node<A> {
    tag("a", "button")
        .with("href", HUB)
        .with("data-action", name)
        .text(desk.say(label))
}

/// The same, as an arrow.
pub fn way_out<A>(desk: &Desk) -> Node<A> {
    let link = named(tag("a", "button plain"), desk.say(words::TO_THE_LAB));
    link.with("href", HUB)
        .with("data-action", "lab")
        .child(icon("back"))
}

/// The top of a menu: the way out, and the settings.
pub fn corners<A>(desk: &Desk) -> Node<A> {
    tag("div", "corners").children([
        way_out(desk),
        icon_button(desk, "settings", words::SETTINGS, Command::Settings),
    ])
}

/// Mutes the whole site, or turns its sound on again.
pub fn sound_switch<A>(desk: &Desk) -> Node<A> {
    let label = if desk.is_muted() {
        words::UNMUTE
    } else {
        words::MUTE
    };
    button(desk, "mute", label, Command::Mute(!desk.is_muted()))
}

/// The high score, on a game's first screen.
pub fn record<A>(desk: &Desk) -> Node<A> {
    tag("p", "record").text(format!(
        "{} {}",
        desk.say(words::HIGH_SCORE),
        desk.best(HIGH_SCORE)
    ))
}

/// Numbers under their labels.
pub fn figures<A>(
    desk: &Desk,
    class: &'static str,
    figures: &[(Phrase, &dyn ToString)],
) -> Node<A> {
    tag("dl", class).children(figures.iter().map(|(label, value)| {
        tag("div", "")
            .child(tag("dt", "eyebrow").text(desk.say(*label)))
            .child(tag("dd", "").text(value.to_string()))
    }))
}

pub fn slider<A>(desk: &Desk, dial: Dial) -> Node<A> {
    let value = desk.option(dial);
    let input = tag("input", "")
        .with("type", "range")
        .with("min", dial.least.to_string())
        .with("max", dial.most.to_string())
        .with("step", "5")
        .with("value", value.to_string())
        .with("data-action", dial.name)
        .on_slide(dial);
    tag("label", "dial")
        .child(tag("span", "").text(desk.say(dial.label)))
        .child(
            tag("b", "")
                .with("aria-hidden", "true")
                .text(format!("{value}{}", dial.unit)),
        )
        .child(input)
}

/// Opens the file picker. Of a file over `largest` bytes, only one more is read.
pub fn file_button<A>(
    desk: &Desk,
    label: Phrase,
    largest: usize,
    action: fn(Vec<Upload>) -> A,
) -> Node<A> {
    let input = tag("input", "unseen")
        .with("type", "file")
        .with("multiple", "")
        .with("data-action", "import-file");
    tag("label", "button")
        .child(icon("import"))
        .text(desk.say(label))
        .child(input.on_pick(largest, action))
}

/// A button for a finger to hold. The keyboard has keys of its own, so Tab passes it by.
pub fn hold_button<A>(desk: &Desk, button: Button, label: Phrase, face: Node<A>) -> Node<A> {
    tag("button", "hold")
        .with("data-hold", button.letter().to_string())
        .with("tabindex", "-1")
        .child(face)
        .child(tag("span", "").text(desk.say(label)))
}

/// How many directions a stick has.
#[derive(Clone, Copy)]
pub enum Sectors {
    Four,
    Eight,
}

/// Holds the arrows that point from its middle to the finger.
pub fn stick<A>(sectors: Sectors) -> Node<A> {
    let (arrows, sectors) = ((0..4).map(|_| icon("next")), ["4", "8"][sectors as usize]);
    tag("div", "stick")
        .with("data-stick", sectors)
        .with("aria-hidden", "true")
        .children(arrows)
}

/// From the game's sprites `heart` and `heart-lost`.
pub fn hearts<A>(desk: &Desk, left: u32, most: u32) -> Node<A> {
    let heart = |index| picture(desk, "", if index < left { "heart" } else { "heart-lost" });
    tag("div", "hearts")
        .with("role", "img")
        .with("aria-label", desk.fill(words::HEARTS, &[&left, &most]))
        .children((0..most).map(heart))
}

/// Keys, and what they do.
pub fn key_hint<A>(desk: &Desk, keys: &[&'static str], meaning: Phrase) -> Node<A> {
    tag("p", "key-line")
        .children(keys.iter().map(|&key| tag("kbd", "").text(key)))
        .child(tag("span", "").text(desk.say(meaning)))
}

/// A page of help. Each entry is a sprite, with its name and its meaning.
pub fn primer<A>(
    desk: &Desk,
    entries: impl Iterator<Item = (&'static str, [Phrase; 2])>,
    back: A,
    play: Node<A>,
) -> Node<A> {
    let entries = entries.map(|(sprite, [name, meaning])| {
        let text = tag("div", "")
            .child(tag("b", "").text(desk.say(name)))
            .text(desk.say(meaning));
        tag("li", "").child(picture(desk, "", sprite)).child(text)
    });
    let buttons = tag("div", "buttons")
        .children([button(desk, "back", words::BACK, Command::Game(back)), play]);
    let head = tag("header", "")
        .child(tag("h1", "").text(desk.say(words::HELP)))
        .child(buttons);
    tag("section", "sheet").child(
        tag("div", "card primer")
            .child(head)
            .child(tag("ul", "").children(entries)),
    )
}

/// How a run ended. `outcome` names its sprite.
pub fn result_card<A>(
    desk: &Desk,
    outcome: &'static str,
    verdict: Phrase,
    award: Option<Node<A>>,
    counts: &[(Phrase, &dyn ToString)],
    buttons: [Node<A>; 2],
) -> Node<A> {
    let card = tag("div", "card")
        .with("data-outcome", outcome)
        .child(picture(desk, "outcome", outcome))
        .child(tag("h1", "").text(desk.say(verdict)).children(award))
        .child(figures(desk, "figures", counts))
        .child(tag("div", "buttons").children(buttons));
    tag("section", "sheet")
        .with("aria-label", desk.say(verdict))
        .child(card)
}

/// Why a file was not loaded.
pub fn trouble<A>(message: &str) -> Node<A> {
    tag("p", "trouble")
        .with("role", "alert")
        .text(message.to_owned())
}

/// A pop-up, which takes all input until it is gone from the page.
pub fn dialog<A>(
    desk: &Desk,
    name: &'static str,
    heading: Phrase,
    body: impl IntoIterator<Item = Node<A>>,
) -> Node<A> {
    let heading = desk.say(heading);
    tag("dialog", "")
        .with("data-key", name)
        .with("aria-label", heading)
        .child(
            tag("div", "dialog-body")
                .child(tag("h2", "").text(heading))
                .children(body),
        )
}
