//! Files that a player picks.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAudioElement, HtmlInputElement, OfflineAudioContext, Url};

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

/// A minute takes 21 MB once it is decoded.
pub const LONGEST_AUDIO_MINUTES: u8 = 10;

#[derive(Clone, Copy)]
pub enum AudioFault {
    Unplayable,
    TooLong,
}

/// Holds a recording once it is decoded.
pub type Decoding = Rc<OnceCell<Result<Recording, AudioFault>>>;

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

async fn decode(contents: Option<ArrayBuffer>) -> Result<Recording, AudioFault> {
    let contents = contents.ok_or(AudioFault::Unplayable)?;
    if seconds_of(&contents)
        .await
        .is_some_and(|seconds| seconds > f64::from(LONGEST_AUDIO_MINUTES) * 60.0)
    {
        return Err(AudioFault::TooLong);
    }
    let samples = async {
        let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
            2, 1, 44_100.0,
        )?;
        JsFuture::from(context.decode_audio_data(&contents)?)
            .await?
            .dyn_into()
    };
    samples
        .await
        .map(Recording)
        .map_err(|_| AudioFault::Unplayable)
}

/// Without decoding it. `None` if the browser does not say within two seconds.
async fn seconds_of(contents: &ArrayBuffer) -> Option<f64> {
    let blob = Blob::new_with_buffer_source_sequence(&Array::of1(contents)).ok()?;
    let (window, address) = (
        web_sys::window()?,
        Url::create_object_url_with_blob(&blob).ok()?,
    );
    let audio = HtmlAudioElement::new_with_src(&address).ok()?;
    let known = Promise::new(&mut |done, _| {
        audio.set_onloadedmetadata(Some(&done));
        audio.set_onerror(Some(&done));
        _ = window.set_timeout_with_callback_and_timeout_and_arguments_0(&done, 2000);
    });
    _ = JsFuture::from(known).await;
    _ = Url::revoke_object_url(&address);
    Some(audio.duration()).filter(|seconds| seconds.is_finite())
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
