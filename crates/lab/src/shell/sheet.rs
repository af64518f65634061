//! A game's sprites: drawn once in SVG, and turned into pixels at the size that is needed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use js_sys::Array;
use teratrias_intercom::Experiment;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Element, HtmlCanvasElement, HtmlImageElement, Url};

use super::canvas::Canvas;
use super::{Colour, complain, document};

/// The widest that a sprite is ever made, in pixels.
const WIDEST: f32 = 2048.0;

thread_local! {
    /// Each is loaded once, and stays for the next visit.
    static SHEETS: RefCell<BTreeMap<&'static str, Rc<Sheet>>> = const { RefCell::new(BTreeMap::new()) };
}

/// The symbols of one SVG file. The symbol `flappy-bird` is the sprite `bird` of Flappy Attack.
pub struct Sheet {
    sprites: BTreeMap<String, Sprite>,
    loaded: Cell<usize>,
}

struct Sprite {
    image: HtmlImageElement,
    /// Its height, for a width of 1.
    tallness: f32,
    is_loaded: Cell<bool>,
}

impl Sheet {
    pub fn of(experiment: Experiment, svg: &str) -> Option<Rc<Self>> {
        SHEETS.with_borrow_mut(|sheets| {
            let name = experiment.name();
            let sheet = sheets
                .get(name)
                .cloned()
                .or_else(|| Self::load(name, svg))?;
            sheets.insert(name, Rc::clone(&sheet));
            Some(sheet)
        })
    }

    /// Puts the symbols in the page, for menus, and makes an image of each, for canvases.
    fn load(game: &str, svg: &str) -> Option<Rc<Self>> {
        let body = document()?.body()?;
        body.insert_adjacent_html("afterbegin", svg).ok()?;
        let symbols = body
            .first_element_child()?
            .query_selector_all("symbol")
            .ok()?;
        let inside = svg.split_once('>')?.1.rsplit_once('<')?.0;
        let sprite = |index| {
            let symbol: Element = symbols.item(index)?.unchecked_into();
            let name = symbol
                .id()
                .strip_prefix(game)?
                .strip_prefix('-')?
                .to_owned();
            Some((name, Sprite::new(&symbol, inside)?))
        };
        let sheet = Rc::new(Self {
            sprites: (0..symbols.length()).filter_map(sprite).collect(),
            loaded: Cell::new(0),
        });
        let loading = Rc::clone(&sheet);
        spawn_local(async move {
            for sprite in loading.sprites.values() {
                sprite
                    .is_loaded
                    .set(JsFuture::from(sprite.image.decode()).await.is_ok());
                _ = Url::revoke_object_url(&sprite.image.src());
                loading.loaded.update(|count| count + 1);
            }
        });
        Some(sheet)
    }
}

impl Sprite {
    fn new(symbol: &Element, sheet: &str) -> Option<Self> {
        let view_box = symbol.get_attribute("viewBox")?;
        let mut numbers = view_box.split(' ').skip(2).map(str::parse::<u16>);
        let (width, height) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">{sheet}<use href="#{}"/></svg>"##,
            symbol.id()
        );
        let kind = BlobPropertyBag::new();
        kind.set_type("image/svg+xml");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &kind).ok()?;
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&Url::create_object_url_with_blob(&blob).ok()?);
        Some(Self {
            image,
            tallness: f32::from(height) / f32::from(width),
            is_loaded: Cell::new(false),
        })
    }

    fn stamp(&self, width: f32, tint: Option<Colour>) -> Option<Canvas> {
        let pixels = Vec2::new(width, width * self.tallness).ceil();
        let (canvas, [width, height]) = (
            Canvas::new(pixels.as_uvec2())?,
            pixels.as_dvec2().to_array(),
        );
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
pub struct Stamps {
    sheet: Rc<Sheet>,
    made: BTreeMap<(&'static str, i8, Option<Colour>), Option<Canvas>>,
}

impl Stamps {
    pub const fn new(sheet: Rc<Sheet>) -> Self {
        Self {
            sheet,
            made: BTreeMap::new(),
        }
    }

    pub fn loaded(&self) -> usize {
        self.sheet.loaded.get()
    }

    pub fn forget(&mut self) {
        self.made.clear();
    }

    /// The sprite at least `width` pixels wide, and its height for a width of 1. `None` until it has loaded.
    pub fn get(
        &mut self,
        name: &'static str,
        width: f32,
        tint: Option<Colour>,
    ) -> Option<(&HtmlCanvasElement, f32)> {
        let Some(sprite) = self.sheet.sprites.get(name) else {
            complain(&format!("there is no sprite {name:?}"));
            return None;
        };
        // Two sizes to each doubling, so that a sprite that grows needs few.
        let grade = (width.clamp(8.0, WIDEST).log2() * 2.0).ceil();
        let make = || sprite.stamp((grade / 2.0).exp2(), tint);
        let stamp = sprite.is_loaded.get().then(|| {
            self.made
                .entry((name, grade as i8, tint))
                .or_insert_with(make)
        })?;
        Some((&stamp.as_ref()?.element, sprite.tallness))
    }
}
