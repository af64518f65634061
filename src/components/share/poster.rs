//! A picture of the board, to share as a file or to save.

use leptos::prelude::*;
use teratrias_game::editor::file_name;
use teratrias_game::text::links;
use teratrias_puzzle::{Level, State};
use web_sys::{File, Url};

use super::{ShareKind, ShareOffer};
use crate::components::{Button, Keyed, Look};
use crate::platform::dom::spawn;
use crate::platform::share::{can_share_file, share_file};
use crate::platform::{files, poster};
use crate::store::use_store;

/// It shows the start, since any later position would give some of the route away.
pub fn poster_offer(level: &Level, title: String, caption: String) -> ShareOffer {
    let start = level.board.start().clone();
    let view = move || view! { <Poster state=start.clone() title=title.clone() caption=caption.clone() /> };
    ShareOffer {
        kind: ShareKind::Picture,
        view: view.into(),
    }
}

/// The file is made first, since a share sheet opens only straight after a press.
#[component]
fn Poster(state: State, title: String, caption: String) -> impl IntoView {
    let store = use_store();
    let name = file_name(&title).replace(".json", ".png");
    let description = store.fill(links::PICTURE_OF, &[&title]);
    let (file, is_finished) = (StoredValue::new_local(None), RwSignal::new(false));
    spawn(async move {
        file.try_set_value(poster::draw(&state, &[title, caption], &name).await);
        is_finished.try_set(true);
    });
    let pane = move |is_finished: bool| match file.get_value() {
        Some(file) => view! { <Finished file description=description.clone() /> }.into_any(),
        None if is_finished => {
            view! { <p class="note" role="alert">{store.say(links::NO_PICTURE)}</p> }.into_any()
        }
        None => view! { <div class="poster" aria-busy="true"></div> }.into_any(),
    };
    view! { <Keyed key=move || is_finished.get() children=pane /> }
}

#[component]
fn Finished(file: File, description: String) -> impl IntoView {
    let (store, is_saved) = (use_store(), RwSignal::new(false));
    let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
    let source = address.clone();
    on_cleanup(move || _ = Url::revoke_object_url(&address));
    let (can_share, receipt) = (
        can_share_file(&file),
        store.fill(links::PICTURE_SAVED, &[&file.name()]),
    );
    let file = StoredValue::new_local(file);
    let save = move || {
        file.try_with_value(|file| files::download_blob(&file.name(), file));
        is_saved.try_set(true);
    };
    let send = move || {
        let file = file.get_value();
        spawn(async move {
            if !share_file(&file).await {
                save();
            }
        });
    };
    let look = if can_share {
        Look::Normal
    } else {
        Look::Strong
    };
    view! {
        <img class="poster" src=source alt=description />
        <p class="note">{store.say(links::PICTURE_NOTE)}</p>
        <div class="share">
            {can_share.then(|| view! { <Button action="share" label=links::SEND_PICTURE icon="share" look=Look::Strong on_press=send /> })}
            <Button action="save-picture" label=links::SAVE_PICTURE icon="export" look on_press=save />
            {move || is_saved.get().then(|| view! { <p class="note" role="status">{receipt.clone()}</p> })}
        </div>
    }
}
