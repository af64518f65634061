//! A set, as a small campaign.

use teratrias_puzzle::SetLink;

use crate::screens::prelude::*;

#[component]
pub fn SetScreen(link: SetLink) -> impl IntoView {
    _ = link;
}
