//! An unfinished level as text. The rules have no chance in them, so its orders say all there is.

use serde::{Deserialize, Serialize};

use super::{Battle, Site, record_name};
use crate::ginkgo::{Level, Map, Order};
use crate::{Run, Ticks};

#[derive(Deserialize, Serialize)]
struct Stored {
    /// Of a level as in the records, or else of the file that `map` came from.
    name: String,
    map: Option<String>,
    ticks: Ticks,
    orders: Vec<(Ticks, String)>,
}

pub(super) fn write(battle: &Battle) -> String {
    let (name, map) = match &battle.site {
        Site::Level(level) => (record_name(*level).to_owned(), None),
        Site::Custom(name, map) => (name.clone(), Some(map.to_string())),
    };
    let orders = battle.orders.iter();
    let stored = Stored {
        name,
        map,
        ticks: battle.run.ticks(),
        orders: Vec::from_iter(orders.map(|(tick, order)| (*tick, order.to_string()))),
    };
    serde_json::to_string(&stored).unwrap_or_default()
}

#[derive(Clone, PartialEq)]
pub struct SavedBattle {
    pub site: Site,
    ticks: Ticks,
    orders: Vec<(Ticks, Order)>,
}

impl SavedBattle {
    pub(super) const fn new(site: Site) -> Self {
        Self {
            site,
            ticks: 0,
            orders: Vec::new(),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let stored: Stored = serde_json::from_str(text).ok()?;
        let is_named = |level: &Level| record_name(*level) == stored.name;
        let site = match stored.map {
            Some(map) => Site::Custom(stored.name, Map::read(&map).ok()?),
            None => Site::Level(Level::ALL.into_iter().find(is_named)?),
        };
        let order = |(tick, order): &(Ticks, String)| Some((*tick, order.parse().ok()?));
        Some(Self {
            site,
            ticks: stored.ticks,
            orders: stored.orders.iter().map(order).collect::<Option<_>>()?,
        })
    }

    pub(super) fn replay(self) -> Option<Battle> {
        let mut battle = Battle::new(self.site)?;
        let orders = self.orders.iter().map(|&(tick, order)| (tick, Some(order)));
        for (tick, order) in orders.chain([(self.ticks, None)]) {
            while battle.run.ticks() < tick && !battle.run.is_over() {
                battle.run.step();
            }
            _ = order.map(|order| battle.run.apply(order));
        }
        battle.orders = self.orders;
        Some(battle)
    }
}
