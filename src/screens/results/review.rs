//! The review of the run in a cell.

use teratrias_game::results::{Column, Standing, Table};
use teratrias_game::text::{advice, results as words};
use teratrias_puzzle::{Challenge, Text};
use web_sys::Element;

use super::pars::Pars;
use crate::platform::dom::{effect, focus};
use crate::screens::play::{OthersReview, REVIEW};
use crate::screens::prelude::*;

const SEE_RUN: DialogId = DialogId("see-run");
const WITHHELD: DialogId = DialogId("withheld");

#[derive(Clone)]
struct ChosenRun {
    /// Its level's title begins with the player's name.
    stage: Column,
    run: Challenge,
    /// Whether it is one of the viewer's own, which is no help to them.
    is_own: bool,
    /// Whether the viewer is still playing the stage blind.
    is_blind: bool,
}

/// Where the table was when a cell was pressed. The browser forgets it while the page is hidden.
#[derive(Clone)]
struct Place {
    cell: Element,
    page_top: f64,
    /// The table's frame, with how far it was scrolled across and down.
    frame: Option<(Element, i32, i32)>,
}

impl Place {
    fn of(cell: Element) -> Self {
        let frame = cell.closest(".table-frame").ok().flatten();
        Self {
            cell,
            page_top: window().scroll_y().unwrap_or_default(),
            frame: frame.map(|it| (it.clone(), it.scroll_left(), it.scroll_top())),
        }
    }

    fn restore(&self) {
        if let Some((frame, left, top)) = self.frame.as_ref().filter(|_| self.cell.is_connected()) {
            frame.set_scroll_left(*left);
            frame.set_scroll_top(*top);
            window().scroll_to_with_x_and_y(0.0, self.page_top);
            focus(&self.cell);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Reviews {
    store: Store,
    navigation: Navigation,
    chosen: RwSignal<Option<ChosenRun>>,
    place: StoredValue<Option<Place>, LocalStorage>,
}

impl Reviews {
    pub fn new() -> Self {
        Self {
            store: use_store(),
            navigation: use_navigation(),
            chosen: RwSignal::new(None),
            place: StoredValue::new_local(None),
        }
    }

    /// Opens a player's run. It asks first if that would cost the viewer a first clear without help.
    pub fn open(
        self,
        table: &Table,
        player: &Standing,
        column: usize,
        cell: Element,
    ) -> Option<()> {
        let (store, language) = (self.store, self.store.language());
        let run = player.entries.get(column)?.as_ref()?.run.run.clone();
        let mut stage = table.columns().get(column)?.clone();
        let title = format!(
            "{} · {}",
            player.label(language),
            text::title(&stage.level, language)
        );
        stage.level.title = Some(Text::Plain(title));
        let board = stage.level.board.fingerprint();
        let own = store
            .with_save_store(|it| it.own_play(table))
            .into_iter()
            .nth(column)?;
        let is_marked = store.with_save_store(|it| it.save().help.marks(board, &board.into()));
        self.place.set_value(Some(Place::of(cell)));
        self.chosen.set(Some(ChosenRun {
            stage,
            is_own: !own.is_blind && own.clears.contains(run.run()),
            is_blind: own.is_blind,
            run,
        }));
        match untrack(|| store.run_playing(board)) {
            Some(_) => self.navigation.open_dialog(WITHHELD),
            None if !is_marked && (own.is_blind || own.clears.is_empty()) => {
                self.navigation.open_dialog(SEE_RUN)
            }
            None => self.show(),
        }
        Some(())
    }

    fn show(self) {
        if let Some(chosen) = self.chosen.get_untracked().filter(|it| !it.is_own) {
            self.store.note_help(chosen.stage.level.board.fingerprint());
            (self.store).with_save_store(|it| it.see_par(&[chosen.stage]));
        }
        self.navigation.open_dialog(REVIEW);
    }
}

#[component]
pub fn RunReview(reviews: Reviews) -> impl IntoView {
    let (store, navigation, pars) = (use_store(), use_navigation(), expect_context::<Pars>());
    let is_open = Memo::new(move |_| navigation.is_open(REVIEW));
    effect(move || {
        if !is_open.get()
            && let Some(place) = reviews.place.write_value().take()
        {
            request_animation_frame(move || place.restore());
        }
    });
    let detail = Signal::derive(move || {
        let is_blind = reviews.chosen.read().as_ref().is_some_and(|it| it.is_blind);
        store.fill(
            if is_blind {
                words::SEE_RUN_BLIND_NOTE
            } else {
                words::SEE_RUN_NOTE
            },
            &[],
        )
    });
    let review = move || {
        let ChosenRun { stage, run, .. } = reviews.chosen.get_untracked()?;
        let level = stage.level;
        let par = untrack(|| pars.of(level.board.fingerprint()));
        Some(view! { <OthersReview level run par /> })
    };
    view! {
        <Confirm id=SEE_RUN question=words::SEE_RUN detail verb=advice::SHOW on_confirm=move || reviews.show() />
        <Dialog id=WITHHELD heading=advice::REVIEW><p>{store.say(advice::ROUTE_WITHHELD)}</p></Dialog>
        <Show when=move || is_open.get()>{review()}</Show>
    }
}
