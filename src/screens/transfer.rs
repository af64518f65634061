//! Progress that arrives by link.

use teratrias_puzzle::TransferLink;

use crate::screens::prelude::*;

#[component]
pub fn TransferScreen(link: TransferLink) -> impl IntoView {
    _ = link;
}
