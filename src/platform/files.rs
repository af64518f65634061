//! The player's files, in and out.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};

/// Safari reads a download's address only once the player has agreed to it.
const ADDRESS_LIFETIME: Duration = Duration::from_secs(300);

thread_local! {
    static LAST_DOWNLOAD: ArcRwSignal<Option<TextFile>> = ArcRwSignal::new(None);
}

pub enum FileError {
    TooLarge,
    Unreadable,
}

pub fn list(files: Option<FileList>) -> Vec<File> {
    (0..)
        .map_while(|index| files.as_ref()?.get(index))
        .collect()
}

/// Decodes a file as UTF-8, or as its byte-order mark says. Bytes that are not text become U+FFFD.
pub async fn read_text(file: &File, max_bytes: usize) -> Result<String, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let blob = gloo_file::Blob::from(Blob::clone(file));
    gloo_file::futures::read_as_text(&blob)
        .await
        .map_err(|_| FileError::Unreadable)
}

/// The same for JSON, whose readers refuse U+FFFD as a sign of wrong decoding. A text that is as long as
/// its file had nothing replaced, so any U+FFFD was really there, and is passed on as an escape.
pub async fn read_json(file: &File, max_bytes: usize) -> Result<String, FileError> {
    let text = read_text(file, max_bytes).await?;
    let is_exact = text.len() as f64 == file.size();
    Ok(if is_exact {
        text.replace('\u{fffd}', "\\ufffd")
    } else {
        text
    })
}

#[derive(Clone, PartialEq)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

impl TextFile {
    /// Hands it to the browser, which may drop it without a word. So the caller must show a receipt.
    pub fn download(&self) -> Option<()> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&self.text.as_str().into())).ok()?;
        download_blob(&self.name, &blob)
    }
}

/// The same for a file of any kind.
pub fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.dyn_into().ok()?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(
        move || _ = Url::revoke_object_url(&address),
        ADDRESS_LIFETIME,
    );
    Some(())
}

/// Downloads a file, whose receipt is then shown as a notice.
pub fn download(name: &str, text: &str) -> Option<()> {
    let file = TextFile {
        name: name.into(),
        text: text.into(),
    };
    last_download().set(Some(file.clone()));
    file.download()
}

/// The file of the latest [`download`], until its notice is closed.
pub fn last_download() -> ArcRwSignal<Option<TextFile>> {
    LAST_DOWNLOAD.with(Clone::clone)
}
