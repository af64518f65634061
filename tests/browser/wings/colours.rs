//! Tiles, keys and text stand out in every wing as they do in the plain look, for colour-blind players too.

use teratrias_puzzle::Level;
use teratrias_tests::{Device, Tab};

use super::NAMES;

/// Linear red, green and blue, or Oklab.
type Colour = [f64; 3];
type Matrix = [[f64; 3]; 3];

/// The dichromats are those of Machado, Oliveira and Fernandes (2009), at full severity.
#[rustfmt::skip]
const VISIONS: [(&str, Matrix); 4] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

#[rustfmt::skip]
const OKLAB: [Matrix; 2] = [
    [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]],
    [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
];

/// The share of the plain look's difference that a wing must keep.
const KEPT: f64 = 0.9;

/// A difference in Oklab that is enough whatever the plain look has. About 0.02 can just be seen.
const AMPLE: f64 = 0.2;

/// WCAG's highest level, which is enough in the same way.
const AMPLE_CONTRAST: f64 = 7.0;

/// Every kind of tile, key and tool. The middle of the pillar shows only the wall's material.
const TERRAIN: [&str; 9] = [
    "ABCDEFGH", "........", "~%_:>=+.", "12341234", "........", "....###.", "....###.", "....###.",
    "........",
];
const ITEMS: [&str; 9] = [
    "........", "abcdefgh", "........", "........", "JBXKF...", ".@......", "........", "........",
    "........",
];
const FLOOR: usize = 2 * 8 + 7;
const WALL: usize = 6 * 8 + 5;

/// The colours of text, and then those of what it stands on.
const SWATCHES: &str = "for (const [index, name] of ['ink', 'muted', 'accent-ink', 'backdrop', 'surface'].entries()) {
    const swatch = document.body.appendChild(document.createElement('ins'));
    swatch.style.cssText = `position: fixed; top: 0; left: ${index * 20}px; padding: 10px; background: var(--${name})`;
}
document.querySelector('.props').remove()";

fn times(matrix: Matrix, colour: Colour) -> Colour {
    matrix.map(|[x, y, z]| x * colour[0] + y * colour[1] + z * colour[2])
}

fn linear(pixel: [u8; 3]) -> Colour {
    pixel.map(|byte| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

fn seen(vision: Matrix, pixel: [u8; 3]) -> Colour {
    let colour = times(vision, linear(pixel)).map(|value| value.clamp(0.0, 1.0));
    times(OKLAB[1], times(OKLAB[0], colour).map(f64::cbrt))
}

/// The root mean square of the distances between two cells' pixels.
fn difference(one: &[Colour], other: &[Colour]) -> f64 {
    let channels = one.as_flattened().iter().zip(other.as_flattened());
    let squares: f64 = channels.map(|(one, other)| (one - other).powi(2)).sum();
    (squares / one.len() as f64).sqrt()
}

/// WCAG's ratio.
fn contrast(pair: [[u8; 3]; 2]) -> f64 {
    let [one, other] = pair
        .map(linear)
        .map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    one.max(other) / one.min(other)
}

/// How well one thing stands out from another.
struct Reading {
    subject: String,
    value: f64,
    /// The least that a wing may have, if this is of the plain look.
    least: f64,
}

/// Measures the screen as it is.
fn readings(tab: &Tab) -> Vec<Reading> {
    let pictures = tab.pixels(".tile, ins", 12);
    let (terrain, items) = (TERRAIN.concat(), ITEMS.concat());
    let (cells, swatches) = pictures.split_at(terrain.len());
    let signs = terrain
        .chars()
        .zip(items.chars())
        .map(|(terrain, item)| if item == '.' { terrain } else { item });
    let things = signs
        .enumerate()
        .filter(|&(index, sign)| index == FLOOR || !"#.".contains(sign));
    let mut readings = Vec::new();
    for (name, vision) in VISIONS {
        let see =
            |index: usize| Vec::from_iter(cells[index].iter().map(|&pixel| seen(vision, pixel)));
        let grounds = [("floor", see(FLOOR)), ("wall", see(WALL))];
        for (index, sign) in things.clone() {
            let thing = see(index);
            readings.extend(grounds.iter().map(|(ground, pixels)| {
                let (subject, value) = (
                    format!("`{sign}` by {ground} in {name}"),
                    difference(&thing, pixels),
                );
                Reading {
                    subject,
                    value,
                    least: AMPLE.min(KEPT * value),
                }
            }));
        }
    }
    for (text, ground) in (0..3).flat_map(|text| [(text, 3), (text, 4)]) {
        let value = contrast([text, ground].map(|index| swatches[index][78]));
        let subject = format!("swatch {text} on swatch {ground}");
        readings.push(Reading {
            subject,
            value,
            least: AMPLE_CONTRAST.min(value),
        });
    }
    readings
}

fn faults(wing: &[Reading], plain: &[Reading]) -> Vec<String> {
    let worse = wing
        .iter()
        .zip(plain)
        .filter(|(wing, plain)| wing.value < plain.least);
    worse
        .map(|(wing, plain)| {
            format!(
                "{}: {:.3}, was {:.3}",
                wing.subject, wing.value, plain.value
            )
        })
        .collect()
}

fn expect_legible(theme: &str) {
    let file = format!(r#"{{"terrain": {TERRAIN:?}, "items": {ITEMS:?}}}"#);
    let level: Level = file.parse().expect("it is a level");
    let tab = Device::phone(360, 640).open(&level.to_link());
    tab.expect_attribute("data-scenery", "");
    tab.evaluate::<()>(SWATCHES);
    let after = |change: String| {
        tab.evaluate::<()>(&format!(
            "{{ const {{dataset, style}} = document.documentElement; {change}; }} undefined"
        ));
        readings(&tab)
    };
    let mut found = Vec::new();
    for chill in [0, 100] {
        for (campaign, wings) in ["classic", "ex"].into_iter().zip(NAMES.chunks(3)) {
            let plain = after(format!(
                "delete dataset.wing; dataset.theme = '{theme}'; dataset.campaign = '{campaign}';
                style.removeProperty('--floor'); style.setProperty('--chill', '{chill}%')"
            ));
            for wing in wings {
                let faults = faults(&after(format!("dataset.wing = '{wing}'")), &plain);
                found.extend(
                    faults
                        .iter()
                        .map(|fault| format!("{wing} at {chill}%: {fault}")),
                );
            }
            // A floor of the colour of ice must be noticed.
            let icy = after("style.setProperty('--floor', 'var(--ice)')".into());
            assert!(
                faults(&icy, &plain)
                    .iter()
                    .any(|fault| fault.starts_with("`~` by floor"))
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_wing_makes_a_tile_a_key_or_text_harder_to_see_in_the_light_theme() {
    expect_legible("light");
}

#[test]
fn no_wing_makes_a_tile_a_key_or_text_harder_to_see_in_the_dark_theme() {
    expect_legible("dark");
}
