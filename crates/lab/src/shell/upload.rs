//! Files that a player picks.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement, OfflineAudioContext};

use super::Recording;

/// The most files that are read at once.
const MOST_FILES: u32 = 8;

/// As much of a file's name as a message repeats.
const LONGEST_NAME: usize = 60;

/// Its bytes stay with the browser until they are asked for, since wasm memory never shrinks.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    /// By the type that the browser gives it.
    pub is_audio: bool,
    contents: Option<ArrayBuffer>,
}

/// Holds a recording once it is decoded, or `None` if that failed.
pub type Decoding = Rc<OnceCell<Option<Recording>>>;

impl Upload {
    pub(super) fn take_all(
        input: &HtmlInputElement,
        largest: usize,
        then: impl FnOnce(Vec<Self>) + 'static,
    ) {
        let files: Vec<_> = (0..MOST_FILES)
            .map_while(|index| input.files()?.get(index))
            .collect();
        // Or picking the same file again, once mended, would be no change.
        input.set_value("");
        spawn_local(async move {
            let mut uploads = Vec::new();
            for file in files {
                let name = file.name().chars().take(LONGEST_NAME).collect();
                uploads.push(Self {
                    name,
                    is_audio: ["audio/", "video/"]
                        .iter()
                        .any(|kind| file.type_().starts_with(kind)),
                    contents: start_of(&file, largest + 1).await,
                });
            }
            then(uploads);
        });
    }

    /// The bytes that were read.
    pub fn size(&self) -> usize {
        self.contents
            .as_ref()
            .map_or(0, |contents| contents.byte_length() as usize)
    }

    /// It needs no sound device.
    pub fn decode_audio(&self) -> Decoding {
        let (decoding, contents) = (Decoding::default(), self.contents.clone());
        let result = Rc::clone(&decoding);
        spawn_local(async move { _ = result.set(decode(contents).await) });
        decoding
    }

    /// Its first `most` bytes. `None` if the browser could not read it.
    pub fn bytes(&self, most: usize) -> Option<Vec<u8>> {
        Some(
            Uint8Array::new(self.contents.as_ref()?)
                .subarray(0, most as u32)
                .to_vec(),
        )
    }
}

async fn decode(contents: Option<ArrayBuffer>) -> Option<Recording> {
    let context =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(2, 1, 44_100.0)
            .ok()?;
    let samples = JsFuture::from(context.decode_audio_data(&contents?).ok()?)
        .await
        .ok()?;
    samples.dyn_into().ok().map(Recording)
}

async fn start_of(file: &File, bytes: usize) -> Option<ArrayBuffer> {
    let part = file
        .slice_with_i32_and_i32(0, bytes.try_into().ok()?)
        .ok()?;
    JsFuture::from(part.array_buffer())
        .await
        .ok()?
        .dyn_into()
        .ok()
}
