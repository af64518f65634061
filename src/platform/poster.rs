//! A picture of a board, as a PNG file in the page's own art and colours.
//!
//! What no other code calls is called by name, since each binding adds to the first download.

use js_sys::{Array, JSON, Promise, Reflect};
use leptos::prelude::{document, window};
use teratrias_game::picture::{POSTER_LINES, POSTER_SIDE, poster_file};
use teratrias_puzzle::State;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlCanvasElement, HtmlImageElement, Url};

use super::dom::{call, list, property};

/// One id from each sheet of art that a board needs.
const SHEETS: [&str; 5] = ["key-a", "space", "subject", "wall-panels", "archive-wall"];

/// `lines` are its title and its caption. `None` if the browser fails at any step.
pub async fn draw(state: &State, lines: &[String; 2], name: &str) -> Option<File> {
    let page = document().document_element()?;
    let style = window().get_computed_style(&page).ok()??;
    let value = |name: &str| style.get_property_value(name).unwrap_or_default();
    let sheet = |id| {
        let sheet = document().get_element_by_id(id)?.parent_element()?;
        property(&sheet, "outerHTML").as_string()
    };
    let art = String::from_iter(SHEETS.into_iter().filter_map(sheet));
    let wing = page.get_attribute("data-wing");
    let drawing = poster_file(state, &art, wing.as_deref(), value);
    let image = load(&new_file(drawing.into(), name, "image/svg+xml")?).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(POSTER_SIDE);
    canvas.set_height(POSTER_SIDE);
    let context = canvas.get_context("2d").ok()??;
    call(
        &context,
        "drawImage",
        &list(&[image.into(), 0.into(), 0.into()]),
    )?;
    let set = |name: &str, value: &str| _ = Reflect::set(&context, &name.into(), &value.into());
    let side = f64::from(POSTER_SIDE);
    set("textAlign", "center");
    for (words, line) in lines.iter().zip(POSTER_LINES) {
        set("font", &format!("{} {}", line.font, value("font-family")));
        set("fillStyle", &value(line.colour));
        let [x, y, widest] = [side / 2.0, line.baseline, side * 0.9].map(JsValue::from);
        call(&context, "fillText", &list(&[words.into(), x, y, widest]))?;
    }
    let encoded = Promise::new(&mut |done, fail| {
        if call(&canvas, "toBlob", &Array::of1(&done)).is_none() {
            call(&fail, "call", &Array::new());
        }
    });
    let png = JsFuture::from(encoded).await.ok();
    // Safari counts a canvas against its limit until it is collected, unless it is emptied.
    canvas.set_width(1);
    new_file(png.filter(JsValue::is_object)?, name, "image/png")
}

async fn load(file: &File) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let address = Url::create_object_url_with_blob(file).ok()?;
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    _ = Url::revoke_object_url(&address);
    decoded.ok().map(|_| image)
}

fn new_file(content: JsValue, name: &str, kind: &str) -> Option<File> {
    let options = JSON::parse(&format!(r#"{{"type":"{kind}"}}"#)).ok()?;
    let arguments = list(&[Array::of1(&content).into(), name.into(), options]);
    let construction = list(&[property(&window(), "File"), arguments.into()]);
    let file = call(&property(&window(), "Reflect"), "construct", &construction)?;
    Some(file.unchecked_into())
}
