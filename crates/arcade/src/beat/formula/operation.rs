//! Operators and functions. All come from `libm`, so that every machine agrees to the last bit.

use libm::{atan2f, cosf, expf, fmodf, powf, sinf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Negate,
    Sin,
    Cos,
    Abs,
    Sqrt,
    Exp,
    Floor,
    Rand,
    Min,
    Max,
    Atan2,
    Clamp,
    Lerp,
    If,
}

impl Operation {
    /// The operator with this sign, and how tightly it binds.
    pub const fn infix(sign: char) -> Option<(Self, u8)> {
        Some(match sign {
            '<' => (Self::Less, 1),
            '>' => (Self::Greater, 1),
            '+' => (Self::Add, 2),
            '-' | '−' | '–' => (Self::Subtract, 2),
            '*' | '×' => (Self::Multiply, 3),
            '/' => (Self::Divide, 3),
            '%' => (Self::Remainder, 3),
            '^' => (Self::Power, 4),
            _ => return None,
        })
    }

    /// The function of this name, and how many values it takes.
    pub fn function(name: &str) -> Option<(Self, usize)> {
        Some(match name {
            "sin" => (Self::Sin, 1),
            "cos" => (Self::Cos, 1),
            "abs" => (Self::Abs, 1),
            "sqrt" => (Self::Sqrt, 1),
            "exp" => (Self::Exp, 1),
            "floor" => (Self::Floor, 1),
            "rand" => (Self::Rand, 1),
            "min" => (Self::Min, 2),
            "max" => (Self::Max, 2),
            "atan2" => (Self::Atan2, 2),
            "clamp" => (Self::Clamp, 3),
            "lerp" => (Self::Lerp, 3),
            "if" => (Self::If, 3),
            _ => return None,
        })
    }

    pub fn apply(self, [a, b, c]: [f32; 3]) -> f32 {
        // `f32::min` may give either of 0 and −0, which `atan2` tells apart.
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let most = |a: f32, b: f32| if a > b { a } else { b };
        match self {
            Self::Less => f32::from(a < b),
            Self::Greater => f32::from(a > b),
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            // With the sign of the divisor, so that a cycle goes on below zero.
            Self::Remainder => fmodf(fmodf(a, b) + b, b),
            Self::Power => powf(a, b),
            Self::Negate => -a,
            Self::Sin => sinf(a),
            Self::Cos => cosf(a),
            Self::Abs => a.abs(),
            Self::Sqrt => a.sqrt(),
            Self::Exp => expf(a),
            Self::Floor => a.floor(),
            Self::Rand => crate::Rng::new((a + 0.0).to_bits()).float_in(0.0..1.0),
            Self::Min => least(a, b),
            Self::Max => most(a, b),
            Self::Atan2 => atan2f(a, b),
            Self::Clamp => least(most(a, b), c),
            Self::Lerp => a + (b - a) * c,
            Self::If => {
                if a == 0.0 {
                    c
                } else {
                    b
                }
            }
        }
    }
}
