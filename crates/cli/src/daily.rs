//! The daily stages, compiled in. The site fetches them a month at a time.

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use teratrias_game::modes::{DailyStage, Date};
use teratrias_puzzle::Level;
use time::OffsetDateTime;

static MONTHS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../levels/daily");

/// `date`, or today where the user is.
pub fn or_today(date: Option<Date>) -> Result<Date> {
    date.or_else(today)
        .context("today's date is not known; add it to the link")
}

pub fn level(date: Date) -> Result<Level> {
    let stage = DailyStage::of(date);
    let file = MONTHS.get_file(stage.file());
    let level = file.and_then(|file| stage.level_in(file.contents_utf8()?));
    level.context("its bundled file is damaged")
}

fn today() -> Option<Date> {
    let now = OffsetDateTime::now_local().ok()?;
    Date::new(now.year().try_into().ok()?, now.month().into(), now.day())
}
