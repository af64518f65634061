//! Operators and functions. All come from `libm`, so that every machine agrees to the last bit.

use libm::{atan2f, cosf, expf, fmodf, powf, sinf};

use crate::Rng;

/// It reads as many of the three values as it takes.
pub(super) type Operation = fn([f32; 3]) -> f32;

/// The operator with this sign, and how tightly it binds.
pub(super) fn infix(sign: char) -> Option<(Operation, u8)> {
    Some(match sign {
        '<' => (|[a, b, _]| f32::from(a < b), 1),
        '>' => (|[a, b, _]| f32::from(a > b), 1),
        '+' => (|[a, b, _]| a + b, 2),
        '-' | '−' | '–' => (|[a, b, _]| a - b, 2),
        '*' | '×' => (|[a, b, _]| a * b, 3),
        '/' => (|[a, b, _]| a / b, 3),
        // With the sign of the divisor, so that a cycle goes on below zero.
        '%' => (|[a, b, _]| fmodf(fmodf(a, b) + b, b), 3),
        '^' => (|[a, b, _]| powf(a, b), 4),
        _ => return None,
    })
}

/// The function of this name, and how many values it takes.
pub(super) fn function(name: &str) -> Option<(Operation, usize)> {
    Some(match name {
        "sin" => (|[a, ..]| sinf(a), 1),
        "cos" => (|[a, ..]| cosf(a), 1),
        "abs" => (|[a, ..]| a.abs(), 1),
        "sqrt" => (|[a, ..]| a.sqrt(), 1),
        "exp" => (|[a, ..]| expf(a), 1),
        "floor" => (|[a, ..]| a.floor(), 1),
        "rand" => (
            |[a, ..]| Rng::new((a + 0.0).to_bits()).float_in(0.0..1.0),
            1,
        ),
        "min" => (|[a, b, _]| least(a, b), 2),
        "max" => (|[a, b, _]| most(a, b), 2),
        "atan2" => (|[a, b, _]| atan2f(a, b), 2),
        "clamp" => (|[a, b, c]| least(most(a, b), c), 3),
        "lerp" => (|[a, b, c]| a + (b - a) * c, 3),
        "if" => (|[a, b, c]| if a == 0.0 { c } else { b }, 3),
        _ => return None,
    })
}

/// `f32::min` may give either of 0 and −0, which `atan2` tells apart.
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
