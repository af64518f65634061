//! Sending the save to another device: as a link, as QR codes of its results, or else as a file.

use teratrias_game::qr::{QR_CAPACITY, QrPicture};
use teratrias_save::{ResultLinks, SaveStore, messages};

use crate::platform::site;
use crate::screens::prelude::*;

pub const DEPARTURE: DialogId = DialogId("transfer");
const CODES: DialogId = DialogId("result-codes");

/// Some chat apps take no longer message.
const CHAT_MESSAGE_CHARS: usize = 2000;

#[component]
pub fn DepartureDialogs() -> impl IntoView {
    let navigation = use_navigation();
    let codes = StoredValue::new(None::<ResultLinks>);
    let show_codes = move |results: ResultLinks| {
        codes.set_value(Some(results));
        navigation.open_dialog(CODES);
    };
    view! {
        <Dialog id=DEPARTURE heading=messages::ANOTHER_DEVICE class="sharing">
            <Ways on_codes=Callback::new(show_codes) />
        </Dialog>
        <Dialog id=CODES heading=messages::RESULTS_ALONE class="sharing result-codes">
            {codes.get_value().map(|results| view! { <ResultCodes results /> })}
        </Dialog>
    }
}

/// The ways that a save of this size can take.
#[component]
fn Ways(on_codes: Callback<ResultLinks>) -> impl IntoView {
    let store = use_store();
    let hash = store.with_save_store(SaveStore::transfer_link);
    let site_chars = site::link_to("").len();
    let length = hash.as_ref().map(|hash| site_chars + hash.len());
    let results = match length {
        Some(..=QR_CAPACITY) => None,
        _ => store.with_save_store(|it| it.result_links(QR_CAPACITY.saturating_sub(site_chars))),
    };
    let whole = match hash {
        Some(hash) => {
            let message = store.fill(messages::MY_PROGRESS, &[]);
            view! { <ShareLink hash message note=store.say(messages::OWN_DEVICE) /> }.into_any()
        }
        None => view! { <ByFile /> }.into_any(),
    };
    view! {
        {whole}
        {length.filter(|&length| length > CHAT_MESSAGE_CHARS).map(|length| view! {
            <p class="note">{store.fill(messages::LONG_LINK, &[&length])}</p>
        })}
        {results.map(|results| view! {
            <Button action="result-codes" label=messages::RESULTS_BY_QR on_press=move || on_codes.run(results.clone()) />
        })}
    }
}

#[component]
fn ByFile() -> impl IntoView {
    let store = use_store();
    let downloaded = RwSignal::new(None);
    let download = move || {
        let file = save_file(store);
        file.download();
        downloaded.set(Some(file));
    };
    view! {
        <p>{store.say(messages::NO_LINK)}</p>
        <Button action="back-up" label=messages::EXPORT_FILE icon="export" look=Look::Strong on_press=download />
        {move || downloaded.get().map(|file| view! { <DownloadReceipt file /> })}
    }
}

#[component]
fn ResultCodes(results: ResultLinks) -> impl IntoView {
    let store = use_store();
    let (count, left_out) = (results.links.len(), results.days_left_out);
    let shown = RwSignal::new(0_usize);
    let picture = move || QrPicture::of(&site::link_to(results.links.get(shown.get())?));
    let next = move || shown.update(|shown| *shown = (*shown + 1) % count);
    view! {
        {move || picture().map(|picture| view! { <QrCode picture /> })}
        {(count > 1).then(|| view! {
            <p role="status">{move || store.fill(messages::CODE_OF, &[&(shown.get() + 1), &count])}</p>
            <Button action="next-code" label=messages::NEXT_CODE icon="next" look=Look::Strong on_press=next />
        })}
        <p class="note">
            {store.say(messages::RESULTS_HOLD)} " "
            {(left_out > 0).then(|| store.fill(messages::DAYS_LEFT_OUT, &[&left_out]))}
        </p>
    }
}
