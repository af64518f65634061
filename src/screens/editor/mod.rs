//! The editor. It is entered through [`editor`] alone.

mod canvas;
mod desk;
mod details;
mod dialogs;
mod inspection;
mod keyboard;
mod keys;
mod lens;
mod palette;
mod pointer;
mod survey;

use leptos::ev;
use leptos::prelude::*;
use teratrias_game::editor::{Editor, Sketch};
use teratrias_puzzle::Cell;
use teratrias_save::DraftId;

use super::dead_end::{DeadEnd, Obstacle};
use super::level_files::{Importer, Links};
use crate::browser::{self, on_window};
use crate::live;
use crate::route::Route;
use crate::store::Store;
use crate::text::{self, Phrase, editor as words, links, ui};
use crate::widgets::{Control, arrive, icon, unseen};
use desk::{Desk, Panel};
use dialogs::Dialog;
use lens::{FRAME, Lens};
use survey::Survey;

/// All the parts of the screen that its controls act on.
#[derive(Clone, Copy)]
struct Workshop {
    desk: Desk,
    survey: Survey,
    lens: Lens,
    importer: Importer,
    dialog: RwSignal<Option<Dialog>>,
}

/// Without an id, the latest draft or a new one, whose own address then takes this one's place.
pub fn editor(store: Store, id: Option<DraftId>) -> Result<AnyView, Obstacle> {
    let latest = || store.with_vault(|vault| Some(vault.drafts().first()?.0));
    let id = id
        .or_else(latest)
        .or_else(|| store.add_draft(Sketch::default()).ok());
    let id = id.ok_or(Obstacle::NoSuchDraft)?;
    let stored = move || store.with_vault(|vault| Some(vault.draft(id)?.sketch));
    let desk = Desk::open(store, id, stored().ok_or(Obstacle::NoSuchDraft)?);
    store.rename(Route::Editor(Some(id)));

    let is_deleted = RwSignal::new(false);
    on_window(ev::storage, move |_| match stored() {
        Some(sketch) => desk.follow(sketch),
        None => is_deleted.set(true),
    });
    Ok(live::view(move || {
        Some(match is_deleted.get() {
            true => untrack(|| view! { <DeadEnd obstacle=Obstacle::NoSuchDraft /> }.into_any()),
            false => untrack(|| workshop(desk)),
        })
    }))
}

fn workshop(desk: Desk) -> AnyView {
    let store = desk.store;
    let shop = Workshop {
        desk,
        survey: Survey::open(desk),
        lens: Lens::new(desk.drawing),
        importer: Importer::listen(store, Links::Drafts),
        dialog: RwSignal::new(None),
    };
    arrive(store.say(ui::EDITOR), FRAME);
    keyboard::listen(shop);
    let (verdict, inspection) = inspection::inspection(shop);
    let share = move || shop.dialog.set(desk.finished().map(|_| Dialog::Share));
    let bar = vec![
        verdict,
        Control::new("share-stage", links::SHARE_STAGE)
            .plain("share")
            .button(store, share),
        Control::new("test", words::TEST)
            .icon("play")
            .strong()
            .button(store, move || shop.test()),
    ];
    let panel = live::text(move || match desk.panel.get() {
        Panel::Brushes => "brushes",
        Panel::Details => "details",
        Panel::Report => "report",
    });
    let dialog = live::view(move || {
        let dialog = shop.dialog.get()?;
        untrack(|| dialog.show(shop))
    });
    view! {
        <main class="editor" data-panel=panel>
            {header(shop)}
            {canvas::canvas(shop)}
            <div class="verdict-bar">{bar}</div>
            {palette::palette(desk, shop.lens)}
            <div class="side">{vec![details::details(shop), inspection]}</div>
        </main>
        {vec![dialog, shop.importer.view()]}
    }
    .into_any()
}

fn header(shop: Workshop) -> AnyView {
    let desk = shop.desk;
    let store = desk.store;
    let title = move || {
        text::name(
            desk.editor.read().sketch().tidy_title().as_ref(),
            store.language(),
        )
    };
    let open_details = move |_| {
        let is_shown = |panel| browser::find(panel).is_some_and(|panel| panel.offset_width() > 0);
        // Where every panel is in view, all that is left to do is to begin typing.
        if is_shown(".details") && is_shown(".palette") {
            browser::focus(".details input");
        } else {
            desk.toggle(Panel::Details);
        }
    };
    let step = |action, label, can: fn(&Editor) -> bool, press: fn(Workshop)| {
        view! {
            <button
                class="button plain"
                data-action=action
                title=store.say(label)
                aria-disabled=live::text(move || !can(&desk.editor.read()))
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| press(shop)
            >
                {icon(action)} {unseen(store.say(label))}
            </button>
        }
        .into_any()
    };
    let controls = vec![
        step("undo", words::UNDO, Editor::can_undo, Workshop::undo),
        step("redo", words::REDO, Editor::can_redo, Workshop::redo),
        Control::new("menu", ui::MENU)
            .plain("menu")
            .button(store, move || shop.dialog.set(Some(Dialog::Menu))),
    ];
    view! {
        <header>
            {Control::new("my-stages", ui::MY_STAGES).plain("back").link(store, Route::MyStages)}
            <h1>
                <button
                    class="opener"
                    data-action="details"
                    title=store.say(words::DETAILS)
                    aria-expanded=live::text(move || desk.panel.get() == Panel::Details)
                    on:click=open_details
                >
                    <span>
                        <b>{live::text(title)}</b>
                        <small>{live::text(move || desk.drawing.read().size())}</small>
                    </span>
                    {icon("settings")}
                </button>
            </h1>
            {controls}
        </header>
    }
    .into_any()
}

impl Workshop {
    fn undo(self) {
        self.step(Editor::undo, words::UNDONE, ui::NOTHING_TO_UNDO);
    }

    fn redo(self) {
        self.step(Editor::redo, words::REDONE, ui::NOTHING_TO_REDO);
    }

    fn step(self, take: fn(&mut Editor) -> bool, done: Phrase, impossible: Phrase) {
        let phrase = if self.desk.change(take) {
            done
        } else {
            impossible
        };
        self.desk.spoken.set(self.desk.store.fill(phrase, &[]));
    }

    fn test(self) {
        if self.desk.finished().is_some() {
            self.desk.store.test(self.desk.id);
        }
    }

    /// Puts the cursor on a cell and in view, and says what is there.
    fn show(self, cell: Cell) {
        let desk = self.desk;
        desk.point_at(cell);
        desk.shows_cursor.set(true);
        desk.spoken.set(words::cell(
            &desk.drawing.read(),
            cell,
            desk.store.language(),
        ));
        browser::focus(FRAME);
        self.lens.reveal(cell);
    }
}

/// A panel's name and the way back to the brushes, on a screen too small for both.
fn panel_head(desk: Desk, heading: Phrase) -> AnyView {
    let close = Control::new("close-panel", ui::CLOSE).plain("close");
    view! {
        <header class="panel-head">
            <h2 class="eyebrow">{desk.store.say(heading)}</h2>
            {close.button(desk.store, move || desk.close_panel())}
        </header>
    }
    .into_any()
}

fn switch(
    store: Store,
    action: &'static str,
    label: Phrase,
    is_on: Box<dyn Fn() -> bool + Send>,
    flip: Box<dyn Fn() + Send>,
) -> AnyView {
    view! {
        <button class="switch" role="switch" data-action=action aria-checked=live::text(is_on) on:click=move |_| flip()>
            {store.say(label)}
        </button>
    }
    .into_any()
}
