//! Loading the pictures that the player's own charts name.

use teratrias_arcade::beat::{Chart, Picture, PictureName};
use teratrias_arcade::play::beat::BeatRunner;
use teratrias_game::text::arcade::beat as words;
use teratrias_game::text::chart_files::at_place;
use web_sys::File;

use super::loader::Notice;
use crate::platform::arcade::pictures::{LONGEST_SIDE, MOST_MEGABYTES, OwnPicture, PictureError};
use crate::screens::arcade::driver::{Game, use_game};
use crate::screens::arcade::parts::short_name;
use crate::screens::prelude::*;

/// The most faults that one message lists.
const MOST_FAULTS: usize = 3;

#[derive(Clone, Copy)]
pub struct PictureLoader {
    changed: Trigger,
    game: Game<BeatRunner>,
    store: Store,
}

/// What came of the files that were picked together.
#[derive(Default)]
pub struct Report {
    loaded: Vec<String>,
    faults: Vec<String>,
    /// Those that the faults already name.
    refused: Vec<PictureName>,
}

impl PictureLoader {
    pub fn new() -> Self {
        Self {
            changed: Trigger::new(),
            game: use_game(),
            store: use_store(),
        }
    }

    /// Whether all that `chart` names are loaded. It is reactive.
    pub fn has_all(self, chart: &Chart) -> bool {
        self.changed.track();
        let held = self.game.driver.context.pictures.read_value();
        chart.pictures().all(|picture| held.has(&picture.name))
    }

    /// Lets go of those that no listed chart names. An edited chart keeps its own.
    pub fn forget_unnamed(self) {
        let mut held = self.game.driver.context.pictures.write_value();
        held.retain(|name| self.named(name).is_some());
    }

    /// A file that is refused leaves the picture that had its name. `None` if the player has left meanwhile.
    pub async fn load(self, files: &[File]) -> Option<Report> {
        let (store, mut report) = (self.store, Report::default());
        for file in files {
            let Some(picture) = PictureName::new(&file.name()).and_then(|it| self.named(&it))
            else {
                let fault = store.fill(words::PICTURE_UNNAMED, &[&short_name(file)]);
                report.faults.push(fault);
                continue;
            };
            let decoded = OwnPicture::decode(file).await;
            let mut held = self.game.driver.context.pictures.try_write_value()?;
            match decoded {
                Ok(decoded) => {
                    held.insert(picture.name, decoded);
                    report.loaded.push(short_name(file));
                }
                Err(error) => {
                    report.faults.push(self.fault(&picture, &error));
                    report.refused.push(picture.name);
                }
            }
        }
        // The charts may have been replaced meanwhile.
        self.forget_unnamed();
        self.changed.notify();
        Some(report)
    }

    /// Joins `notice`, which is about the other files, with what is to be said of the pictures. Their faults come first.
    pub fn add_to(self, notice: Option<Notice>, report: Report) -> Option<Notice> {
        let (store, mut faults) = (self.store, report.faults);
        faults.extend(self.missing(&report.refused));
        let is_sound = faults.is_empty() && !matches!(notice, Some(Err(_)));
        let mut lines = vec![self.list(faults)];
        lines.extend(notice.map(|(Ok(line) | Err(line))| line));
        match &report.loaded[..] {
            [] => {}
            [name] => lines.push(store.fill(words::LOADED_PICTURE, &[name])),
            all => lines.push(store.fill(words::LOADED_PICTURES, &[&all.len()])),
        }
        let message = lines.join("\n").trim().to_owned();
        (!message.is_empty()).then_some(if is_sound { Ok(message) } else { Err(message) })
    }

    /// Asks for the pictures of a chart that was kept without them.
    pub fn reminder(self) -> Option<String> {
        Some(self.list(self.missing(&[]))).filter(|lines| !lines.is_empty())
    }

    fn list(self, mut faults: Vec<String>) -> String {
        if faults.len() > MOST_FAULTS {
            let rest = faults.split_off(MOST_FAULTS).len();
            faults.push(self.store.fill(words::MORE_FAULTS, &[&rest]));
        }
        faults.join("\n")
    }

    fn missing(self, except: &[PictureName]) -> Vec<String> {
        let held = self.game.driver.context.pictures.read_value();
        let is_missing = |it: &&Picture| !held.has(&it.name) && !except.contains(&it.name);
        let line =
            |it: &Picture| self.about(it, self.store.fill(words::PICTURE_MISSING, &[&it.name]));
        let named = self.all_named();
        named.iter().filter(is_missing).map(line).collect()
    }

    fn all_named(self) -> Vec<Picture> {
        (self.game).read(|game| game.songs.pictures().into_iter().cloned().collect())
    }

    fn named(self, name: &PictureName) -> Option<Picture> {
        self.all_named().into_iter().find(|it| it.name == *name)
    }

    fn fault(self, picture: &Picture, error: &PictureError) -> String {
        let (store, name) = (self.store, &picture.name);
        let cause = match error {
            PictureError::TooLarge => {
                store.fill(words::PICTURE_TOO_LARGE, &[name, &MOST_MEGABYTES])
            }
            PictureError::TooManyPixels(size) => store.fill(
                words::TOO_MANY_PIXELS,
                &[name, &size.x, &size.y, &LONGEST_SIDE],
            ),
            PictureError::Unreadable => store.fill(words::NOT_PICTURE, &[name]),
        };
        self.about(picture, cause)
    }

    fn about(self, picture: &Picture, cause: String) -> String {
        let file = self.game.driver.context.own_file.read_untracked();
        let file = file.as_ref().map_or("", |file| &file.name);
        at_place(file, &picture.place, &cause, self.store.language())
    }
}
