//! The pictures that the player picks for a chart. Their pixels stay with the browser.
//!
//! Each comes from a file, and never from an address. An SVG that is shown as an image can fetch nothing and run nothing.

use std::iter::successors;

use glam::{UVec2, Vec2};
use js_sys::{Array, Promise};
use teratrias_arcade::beat::PictureName;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlCanvasElement, HtmlImageElement, Url};

use super::canvas::Canvas;
use crate::platform::dom::{arguments, call, call_async, property};

pub const MOST_MEGABYTES: u32 = 4;

/// In pixels, as are the next two.
pub const LONGEST_SIDE: u32 = 2048;
const LONGEST_KEPT_SIDE: u32 = 1024;
const SHORTEST_KEPT_SIDE: u32 = 16;

pub enum PictureError {
    TooLarge,
    TooManyPixels(UVec2),
    Unreadable,
}

/// By the type that the browser gives it.
pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

pub struct OwnPicture {
    image: HtmlImageElement,
    /// Each is half as large as the last. A canvas that shrinks a picture by more than half drops its details.
    copies: Vec<(UVec2, Canvas)>,
}

impl OwnPicture {
    pub async fn decode(file: &File) -> Result<Self, PictureError> {
        if file.size() > f64::from(MOST_MEGABYTES << 20) {
            return Err(PictureError::TooLarge);
        }
        let address = Url::create_object_url_with_blob(file).or(Err(PictureError::Unreadable))?;
        let picture = Self::load(file, &address).await;
        _ = Url::revoke_object_url(&address);
        picture
    }

    async fn load(file: &File, address: &str) -> Result<Self, PictureError> {
        let image = HtmlImageElement::new().or(Err(PictureError::Unreadable))?;
        let loaded = Promise::new(&mut |done, fail| {
            image.set_onload(Some(&done));
            image.set_onerror(Some(&fail));
        });
        image.set_src(address);
        (JsFuture::from(loaded).await).or(Err(PictureError::Unreadable))?;
        // A small file can hold a vast picture, so its size is checked before its pixels are decoded.
        let size = natural_size(&image);
        if size.max_element() > LONGEST_SIDE {
            return Err(PictureError::TooManyPixels(size));
        }
        if !is_whole(file).await {
            return Err(PictureError::Unreadable);
        }
        (JsFuture::from(image.decode()).await).or(Err(PictureError::Unreadable))?;
        let copies = copies_of(&image).ok_or(PictureError::Unreadable)?;
        Ok(Self { image, copies })
    }
}

/// An image shows as much as there is of a file that was cut short, where a bitmap refuses it. A bitmap takes no SVG.
async fn is_whole(file: &File) -> bool {
    if file.type_() == "image/svg+xml" {
        return true;
    }
    let bitmap = call_async(&js_sys::global(), "createImageBitmap", &Array::of1(file)).await;
    bitmap.map(|it| call(&it, "close", &Array::new())).is_ok()
}

fn natural_size(image: &HtmlImageElement) -> UVec2 {
    let side = |name| property(image, name).as_f64().unwrap_or_default() as u32;
    UVec2::new(side("naturalWidth"), side("naturalHeight"))
}

fn copies_of(image: &HtmlImageElement) -> Option<Vec<(UVec2, Canvas)>> {
    let whole = Some(natural_size(image)).filter(|size| size.min_element() > 0)?;
    let halve = |size: &UVec2| (size.max_element() > SHORTEST_KEPT_SIDE).then(|| (size + 1) / 2);
    let mut copies = Vec::<(UVec2, Canvas)>::new();
    for size in successors(Some(whole), halve).filter(|it| it.max_element() <= LONGEST_KEPT_SIDE) {
        let (canvas, [w, h]) = (Canvas::new(size)?, size.as_dvec2().to_array());
        let context = &canvas.context;
        let drawn = match copies.last() {
            Some((_, last)) => context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &last.element,
                0.0,
                0.0,
                w,
                h,
            ),
            None => context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, w, h),
        };
        drawn.ok()?;
        copies.push((size, canvas));
    }
    // A hazard that cannot be seen would be unfair, and some broken files decode to nothing.
    (!is_blank(copies.last()?)).then_some(copies)
}

fn is_blank((size, canvas): &(UVec2, Canvas)) -> bool {
    let area = arguments(&[0, 0, size.x, size.y].map(f64::from));
    let data = call(&canvas.context, "getImageData", &area).map(|it| property(&it, "data"));
    let is_set = property(&js_sys::global(), "Boolean");
    let has_pixel = data.and_then(|data| call(&data, "some", &Array::of1(&is_set)));
    has_pixel.and_then(|it| it.as_bool()) == Some(false)
}

#[derive(Default)]
pub struct Pictures(Vec<(PictureName, OwnPicture)>);

impl Pictures {
    pub fn has(&self, name: &PictureName) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    /// It replaces one of the same name.
    pub fn insert(&mut self, name: PictureName, picture: OwnPicture) {
        self.retain(|known| *known != name);
        self.0.push((name, picture));
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&PictureName) -> bool) {
        self.0.retain(|(name, _)| is_wanted(name));
    }

    /// Makes their pixels again, after the browser has dropped them.
    pub(super) fn restore(&mut self) {
        for (_, picture) in &mut self.0 {
            picture.copies = copies_of(&picture.image).unwrap_or_default();
        }
    }

    /// The smallest copy that has as many `pixels`, or else the largest.
    pub(super) fn get(&self, name: &PictureName, pixels: Vec2) -> Option<&HtmlCanvasElement> {
        let copies = &self.0.iter().find(|(known, _)| known == name)?.1.copies;
        let enough = (copies.iter()).rfind(|(size, _)| size.as_vec2().cmpge(pixels).all());
        Some(&enough.or(copies.first())?.1.element)
    }
}
