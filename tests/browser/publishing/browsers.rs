//! The oldest browsers that the game supports, and those that are older still.

use std::collections::BTreeSet;

use serde_json::Value;
use teratrias_tests::{
    Device, PLAIN_WORKER_MODULE, Site, WORKER_MODULE, WORKER_SCRIPT, css_compat_data,
};
use wasmparser::{Validator, WasmFeatures};

const OLDEST: [(&str, f64); 3] = [("safari_ios", 16.4), ("chrome", 111.0), ("firefox", 121.0)];

/// What the game uses although some of those browsers lack it. Without these it only looks plainer.
const OPTIONAL: &[&str] = &[
    "at-rules/property",
    "properties/-webkit-tap-highlight-color",
    "properties/-webkit-touch-callout",
    "properties/cursor",
    "properties/font-family/ui-rounded",
    "properties/forced-color-adjust",
    "properties/overflow-anchor",
    "properties/resize",
    "properties/scrollbar-width",
    "properties/text-size-adjust",
    "properties/text-wrap",
    "selectors/-moz-range-thumb",
    "selectors/-webkit-slider-thumb",
];

/// The paths in browser-compat-data that a style sheet may be using. Most name nothing there.
fn features(css: &str) -> BTreeSet<String> {
    let is_of_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let names = |text: &str| Vec::from_iter(text.split(|it| !is_of_name(it)).map(str::to_owned));
    let mut paths = BTreeSet::new();
    let css = without_supports_rules(css);
    for piece in css.split_inclusive(['{', '}', ';']).map(str::trim) {
        if let Some(rule) = piece.strip_prefix('@') {
            let names = names(rule);
            paths.insert(format!("at-rules/{}", names[0]));
            paths.extend((names.iter()).map(|name| format!("at-rules/{}/{name}", names[0])));
        } else if piece.ends_with('{') {
            let pseudo = piece.split(':').skip(1);
            paths.extend(pseudo.map(|rest| format!("selectors/{}", names(rest)[0])));
        } else if let Some((property, value)) = piece.split_once(':') {
            paths.insert(format!("properties/{property}"));
            for name in names(value) {
                paths.insert(format!("properties/{property}/{name}"));
                let unit = name.trim_start_matches(|it: char| it.is_ascii_digit());
                paths.insert(format!("types/length/{unit}"));
                if value.contains(&format!("{name}(")) {
                    let kinds = ["", "color/", "gradient/", "image/", "easing-function/"];
                    paths.extend(kinds.map(|kind| format!("types/{kind}{name}")));
                }
            }
        }
    }
    paths
}

/// A browser skips an `@supports` rule that it cannot use.
fn without_supports_rules(css: &str) -> String {
    let mut depth = 0;
    let pieces = css.split_inclusive(['{', '}']).filter(|piece| {
        let is_skipped = depth > 0 || piece.contains("@supports");
        if is_skipped {
            depth += if piece.ends_with('{') { 1 } else { -1 };
        }
        !is_skipped
    });
    pieces.collect()
}

/// Those of [`features`] that one of the oldest browsers lacks, even with a prefix.
fn unsupported(css: &str, data: &Value) -> Vec<String> {
    let is_lacking = |support: &Value, (browser, oldest): (&str, f64)| {
        let entry = &support[browser];
        let entries = entry.as_array().map_or(vec![entry], Vec::from_iter);
        !entries.iter().any(|entry| {
            let since = entry["version_added"].as_str().unwrap_or_default();
            let since = since.trim_start_matches('≤').parse::<f64>();
            since.is_ok_and(|since| since <= oldest) && entry["flags"].is_null()
        })
    };
    let paths = features(css).into_iter().filter(|path| {
        let support = data.pointer(&format!("/{path}/__compat/support"));
        support.is_some_and(|support| OLDEST.iter().any(|&it| is_lacking(support, it)))
    });
    paths.collect()
}

#[test]
fn the_style_sheets_need_nothing_that_the_oldest_browsers_lack() {
    let data = css_compat_data();
    assert_eq!(
        unsupported(
            "@supports(top:round(1px,1px)){a{top:round(1px,1px)}}
             a:popover-open{color:light-dark(red,blue);float:inline-start;gap:1px}",
            &data
        ),
        [
            "properties/float/inline-start",
            "selectors/popover-open",
            "types/color/light-dark"
        ]
    );

    let site = Site::built();
    let sheets = site.0.iter().filter(|(name, _)| name.ends_with(".css"));
    let mut css = String::from_iter(sheets.map(|(_, css)| String::from_utf8_lossy(css)));
    let page = String::from_utf8_lossy(&site.0["index.html"]);
    let inline = page.split_once("<style>").unwrap().1;
    css.push_str(inline.split_once("</style>").unwrap().0);
    assert!(css.contains("--backdrop:") && css.contains(".editor"));
    let mut lacking = unsupported(&css, &data);
    lacking.retain(|path| !OPTIONAL.iter().any(|optional| path.starts_with(optional)));
    assert_eq!(lacking, [""; 0]);
}

fn is_valid(module: &[u8], features: WasmFeatures) -> bool {
    let mut validator = Validator::new_with_features(features);
    validator.validate_all(module).is_ok()
}

/// Safari from 16.4 to 17.0 accepts SIMD, but is reported to compute wrong results with it.
#[test]
fn every_module_is_webassembly_2_and_only_one_copy_of_the_worker_has_simd() {
    let site = Site::built();
    let [plain, simd] =
        [PLAIN_WORKER_MODULE, WORKER_MODULE].map(|name| format!("{}/{name}", site.release()));
    assert!(site.0.contains_key(&plain));
    assert!(is_valid(&site.0[&simd], WasmFeatures::WASM2));
    let mut needing_more = site.0;
    needing_more.retain(|name, module| {
        name.ends_with(".wasm") && !is_valid(module, WasmFeatures::WASM2 - WasmFeatures::SIMD)
    });
    assert_eq!(Vec::from_iter(needing_more.into_keys()), [simd]);
}

/// Safari has tail calls from 18.2, long after its SIMD was mended. `worker.rs` shows that a browser which
/// rejects this module gets the plain copy.
#[test]
fn the_module_that_chooses_the_worker_needs_both_simd_and_tail_calls() {
    let site = Site::built();
    let loader = format!("{}/{WORKER_SCRIPT}", site.release());
    for script in [loader.as_str(), "service-worker.js"] {
        let script = str::from_utf8(&site.0[script]).unwrap();
        let (_, rest) = script.split_once("validate(new Uint8Array(").unwrap();
        let module: Vec<u8> = serde_json::from_str(rest.split_once(')').unwrap().0).unwrap();
        let both = WasmFeatures::WASM2 | WasmFeatures::TAIL_CALL;
        assert!(is_valid(&module, both));
        assert!(!is_valid(&module, both - WasmFeatures::SIMD));
        assert!(!is_valid(&module, both - WasmFeatures::TAIL_CALL));
    }
}

#[test]
fn an_older_browser_is_told_so_at_once() {
    for lack in [
        "delete String.prototype.isWellFormed",
        "CSS.supports = () => false",
    ] {
        let tab = Device::phone(360, 640).blank_tab();
        tab.on_every_load(lack);
        tab.load("#/stage/1");
        tab.expect_text("#splash", "Safari 16.4, Chrome 111 or Firefox 121");
        tab.expect_absent(".not-started, .on-disk, main");
    }
}

#[test]
fn the_colours_and_the_browsers_bars_follow_the_chosen_theme() {
    let tab = Device::desktop().open("#/settings");
    for (theme, bars, ink) in [
        ("dark", "#171a23", "rgb(237, 241, 248)"),
        ("light", "#f3eee3", "rgb(27, 39, 64)"),
    ] {
        tab.click(&format!("[data-action=theme][data-value={theme}]"));
        tab.expect_attribute("data-theme", theme);
        let seen: (Vec<String>, String) = tab.evaluate(
            "[[...document.querySelectorAll('meta[name=theme-color]')]
                .filter(it => matchMedia(it.media).matches).map(it => it.content),
              getComputedStyle(document.body).color]",
        );
        assert_eq!(seen, (vec![bars.to_owned()], ink.to_owned()));
    }
}
