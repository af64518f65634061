//! The readings and the shop beside the map.

use teratrias_arcade::ginkgo::{Coins, GinkgoRun, Order, Tower, TowerKind};
use teratrias_arcade::{Run, TICKS_A_SECOND};
use teratrias_game::text::Phrase;

use super::battle::{Battle, Move};
use super::{Action, scene, words};
use crate::shell::widgets::{figures, key_hint, pause_button, picture};
use crate::shell::{Command, Desk, Node, tag};

/// One that cannot be used still takes the focus, and says why not.
fn control(name: &'static str, made: Move, is_usable: bool) -> Node<Action> {
    tag("button", if is_usable { "button" } else { "button idle" })
        .with("data-action", name)
        .on_click(Command::Game(Action::Make(made)))
}

fn price(desk: &Desk, coins: Coins) -> Node<Action> {
    tag("span", "price")
        .child(picture(desk, "", "coin"))
        .text(coins.to_string())
}

fn shortcut(key: &'static str) -> Node<Action> {
    tag("kbd", "").with("aria-hidden", "true").text(key)
}

pub fn shop(desk: &Desk, battle: &Battle) -> Vec<Node<Action>> {
    let defence = &battle.defence;
    let counts: [(_, &dyn ToString); _] = [
        (words::LIVES, &defence.lives()),
        (words::COINS, &defence.coins()),
        (
            words::LEAVES,
            &format!("{}/{}", defence.score(), defence.map().quota()),
        ),
    ];
    let speed = control("speed", Move::SwitchSpeed, true)
        .with("class", "button plain")
        .with("aria-pressed", battle.is_fast.to_string())
        .with("aria-label", format!("2× {}", desk.say(words::FAST)))
        .text("2×");
    let actions = match battle.selected() {
        Some(tower) => tower_actions(desk, defence, tower),
        None => vec![wave_button(desk, defence)],
    };
    let keys = [
        key_hint(desk, &["←", "↑", "↓", "→"], words::CURSOR),
        key_hint(desk, &["Enter"], words::PLACE),
        key_hint(desk, &["F"], words::FAST),
    ];
    let shop = tag("section", "shop")
        .child(tag("div", "wares").children(TowerKind::ALL.map(|guard| ware(desk, battle, guard))))
        .child(advice(desk, battle))
        .child(tag("div", "orders").children(actions))
        .child(tag("div", "key-lines").children(keys));
    vec![
        tag("div", "ledger").children([
            figures(desk, "figures", &counts),
            speed,
            pause_button(desk),
        ]),
        shop,
    ]
}

fn ware(desk: &Desk, battle: &Battle, guard: TowerKind) -> Node<Action> {
    let name = desk.say(words::guard(guard)[0]);
    control(
        guard.name(),
        Move::Choose(guard),
        guard.price() <= battle.defence.coins(),
    )
    .with(
        "aria-pressed",
        (battle.in_hand() == Some(guard)).to_string(),
    )
    .child(picture(desk, "portrait-of", scene::tower_sprite(guard, 0)))
    .child(tag("span", "unseen").text(name))
    .child(
        tag("span", "ware-name")
            .with("aria-hidden", "true")
            .text(name),
    )
    .child(price(desk, guard.price()))
    .child(shortcut(["1", "2", "3", "4"][guard as usize]))
}

/// What the tower in hand or the selected one is, and why it cannot be bought.
fn advice(desk: &Desk, battle: &Battle) -> Node<Action> {
    let stats = |phrase: Phrase, tower: &Tower| {
        desk.fill(
            phrase,
            &[
                &(tower.upgrades() + 1),
                &(tower.damage() as u32),
                &tower.range(),
            ],
        )
    };
    let (guard, about, refusal) = match (battle.in_hand(), battle.selected()) {
        (Some(guard), _) => (
            guard,
            desk.say(words::guard(guard)[1]).into(),
            battle.refusal(),
        ),
        (_, Some(tower)) => (
            tower.kind,
            stats(words::STATS, tower),
            battle.defence.preview(Order::Upgrade(tower.tile)).err(),
        ),
        (None, None) => {
            return tag("p", "advice")
                .with("role", "status")
                .text(desk.say(words::PROMPT));
        }
    };
    let outlook = match (refusal, battle.selected().and_then(Tower::upgraded)) {
        (Some(refusal), _) => Some(tag("span", "refusal").text(words::refusal(desk, refusal))),
        (None, next) => {
            next.map(|next| tag("span", "outlook").text(stats(words::NEXT_STATS, &next)))
        }
    };
    tag("p", "advice")
        .with("role", "status")
        .child(tag("b", "").text(desk.say(words::guard(guard)[0])))
        .text(format!(" · {about}"))
        .children(outlook)
}

fn tower_actions(desk: &Desk, defence: &GinkgoRun, tower: &Tower) -> Vec<Node<Action>> {
    let upgrade = control(
        "upgrade",
        Move::Upgrade,
        defence.preview(Order::Upgrade(tower.tile)).is_ok(),
    )
    .text(desk.say(words::UPGRADE))
    .children(tower.upgraded().map(|next| price(desk, next.price())));
    let sell = control("sell", Move::Sell, true)
        .text(desk.say(words::SELL))
        .child(price(desk, tower.refund()));
    vec![upgrade.child(shortcut("U")), sell.child(shortcut("X"))]
}

fn wave_button(desk: &Desk, defence: &GinkgoRun) -> Node<Action> {
    let label = match defence.countdown() {
        Some(ticks) => desk.fill(words::CALL_IN, &[&ticks.div_ceil(TICKS_A_SECOND)]),
        None => desk.say(words::NEXT_WAVE).into(),
    };
    let coming = defence.coming().iter().map(|&foliage| {
        let name = tag("span", "unseen").text(desk.say(words::foliage(foliage)[0]));
        tag("span", "coming").children([picture(desk, "", scene::leaf_sprite(foliage)), name])
    });
    control("wave", Move::CallWave, defence.countdown().is_some())
        .text(label)
        .children(coming)
        .child(shortcut("N"))
}
