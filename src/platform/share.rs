//! Hands a text or a file to other people, by the best means that the browser has.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::window;
use web_sys::File;

use super::dom::{call, call_async, property};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SharedBy {
    /// The share sheet opened, whatever the player did there.
    Sheet,
    Clipboard,
    /// Neither is available, as on plain HTTP, so the player must copy the text.
    Nothing,
}

pub fn has_share_sheet() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// A link goes apart from its words, so that a chat shows its preview. It is copied alone, so that
/// it can be pasted into an address bar.
pub async fn share(words: &str, link: Option<&str>) -> SharedBy {
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &words.into());
    if let Some(link) = link {
        _ = Reflect::set(&data, &"url".into(), &link.into());
    }
    match open_sheet(&data).await {
        true => SharedBy::Sheet,
        false => copy(link.unwrap_or(words)).await,
    }
}

pub fn can_share_file(file: &File) -> bool {
    let data = Array::of1(&file_data(file));
    call(&window().navigator(), "canShare", &data).and_then(|can| can.as_bool()) == Some(true)
}

/// Whether the share sheet opened with it.
pub async fn share_file(file: &File) -> bool {
    open_sheet(&file_data(file)).await
}

fn file_data(file: &File) -> Object {
    let data = Object::new();
    _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    data
}

/// Whether it opened, whatever the player did there.
async fn open_sheet(data: &Object) -> bool {
    match call_async(&window().navigator(), "share", &Array::of1(data)).await {
        Ok(_) => true,
        Err(error) => property(&error, "name") == "AbortError",
    }
}

pub async fn copy(text: &str) -> SharedBy {
    let clipboard = property(&window().navigator(), "clipboard");
    match call_async(&clipboard, "writeText", &Array::of1(&text.into())).await {
        Ok(_) => SharedBy::Clipboard,
        Err(_) => SharedBy::Nothing,
    }
}
