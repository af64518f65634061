//! A link that a camera can read.

use leptos::prelude::*;
use teratrias_game::qr::QrPicture;
use teratrias_game::text::links;

use crate::store::use_store;

#[component]
pub fn QrCode(picture: QrPicture) -> impl IntoView {
    let QrPicture { view_box, path } = picture;
    view! { <svg class="qr" role="img" aria-label=use_store().say(links::QR_CODE) viewBox=view_box><path d=path /></svg> }
}
