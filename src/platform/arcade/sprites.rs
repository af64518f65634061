//! A game's sprites: drawn once in SVG, and turned into pixels at the size that is needed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use js_sys::Array;
use leptos::prelude::document;
use teratrias_arcade::play::{Colour, svg_symbols};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlCanvasElement, HtmlImageElement, Url};

use super::canvas::Canvas;
use crate::platform::dom::spawn;

/// The widest that a sprite is ever made, in pixels.
const WIDEST: f32 = 2048.0;

/// The symbols of one SVG file. The symbol `flappy-bird` is the sprite `bird`.
type Sheet = Rc<BTreeMap<&'static str, Sprite>>;

thread_local! {
    /// Each is loaded once, and stays for the next visit.
    static SHEETS: RefCell<Vec<(&'static str, Sheet)>> = const { RefCell::new(Vec::new()) };
}

struct Sprite {
    image: HtmlImageElement,
    /// Its height, for a width of 1.
    tallness: f32,
    is_loaded: Cell<bool>,
}

/// Puts the symbols in the page, for menus, and makes an image of each, for canvases.
fn load(svg: &'static str) -> Option<Sheet> {
    (document().body()?.insert_adjacent_html("afterbegin", svg)).ok()?;
    let inside = svg.split_once('>')?.1.rsplit_once('<')?.0;
    let sprite = |(id, size): (&'static str, Vec2)| {
        Some((id.split_once('-')?.1, Sprite::new(id, size, inside)?))
    };
    let mut sheet = BTreeMap::new();
    sheet.extend(svg_symbols(svg).filter_map(sprite));
    let sheet = Rc::new(sheet);
    let loading = Rc::clone(&sheet);
    spawn(async move {
        for sprite in loading.values() {
            let decoded = JsFuture::from(sprite.image.decode()).await;
            sprite.is_loaded.set(decoded.is_ok());
            _ = Url::revoke_object_url(&sprite.image.src());
        }
    });
    Some(sheet)
}

impl Sprite {
    fn new(id: &str, Vec2 { x, y }: Vec2, symbols: &str) -> Option<Self> {
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}" viewBox="0 0 {x} {y}">{symbols}<use href="#{id}"/></svg>"##
        );
        let kind = BlobPropertyBag::new();
        kind.set_type("image/svg+xml");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &kind).ok()?;
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&Url::create_object_url_with_blob(&blob).ok()?);
        Some(Self {
            image,
            tallness: y / x,
            is_loaded: Cell::new(false),
        })
    }

    fn render(&self, width: f32, tint: Option<Colour>) -> Option<Canvas> {
        let pixels = Vec2::new(width, width * self.tallness).ceil().as_uvec2();
        let (canvas, [width, height]) = (Canvas::new(pixels)?, pixels.as_dvec2().to_array());
        let context = &canvas.context;
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&self.image, 0.0, 0.0, width, height)
            .ok()?;
        if let Some(tint) = tint {
            context.set_global_composite_operation("source-atop").ok()?;
            context.set_fill_style_str(&tint.to_string());
            context.fill_rect(0.0, 0.0, width, height);
        }
        Some(canvas)
    }
}

/// Sprites as pixels. Drawing an SVG in every frame would cost many times as much.
pub struct Sprites {
    sheet: Sheet,
    pub rendered: BTreeMap<(&'static str, i8, Option<Colour>), Option<Canvas>>,
}

impl Sprites {
    pub fn new(svg: &'static str) -> Option<Self> {
        let sheet = SHEETS.with_borrow_mut(|sheets| {
            if let Some((_, sheet)) = sheets.iter().find(|(known, _)| *known == svg) {
                return Some(Rc::clone(sheet));
            }
            load(svg).inspect(|sheet| sheets.push((svg, Rc::clone(sheet))))
        })?;
        Some(Self {
            sheet,
            rendered: BTreeMap::new(),
        })
    }

    pub fn count_loaded(&self) -> usize {
        let sprites = self.sheet.values();
        sprites.filter(|sprite| sprite.is_loaded.get()).count()
    }

    /// The sprite at least `width` pixels wide, and its height for a width of 1. `None` until it has loaded.
    pub fn get(
        &mut self,
        name: &'static str,
        width: f32,
        tint: Option<Colour>,
    ) -> Option<(&HtmlCanvasElement, f32)> {
        let Some(sprite) = self.sheet.get(name) else {
            // A browser test fails on this.
            leptos::logging::error!("there is no sprite {name}");
            return None;
        };
        sprite.is_loaded.get().then_some(())?;
        // Two sizes to each doubling, so that a sprite that grows needs few.
        let grade = (width.clamp(8.0, WIDEST).log2() * 2.0).ceil();
        let canvas = self.rendered.entry((name, grade as i8, tint));
        let canvas = canvas.or_insert_with(|| sprite.render((grade / 2.0).exp2(), tint));
        Some((&canvas.as_ref()?.element, sprite.tallness))
    }
}
