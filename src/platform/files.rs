//! The player's files, in and out.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};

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

/// Offers `text` as a file to save.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.dyn_into().ok()?;
    link.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}
