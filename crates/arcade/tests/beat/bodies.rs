//! Each test of a touch, against looking at the runner's box point by point.

use glam::Vec2;
use proptest::prelude::*;
use teratrias_arcade::beat::{Body, Shape};
use teratrias_puzzle::arbitrary::config;

/// Points are this far apart, so a shape that is grown or shrunk by as much brackets the truth.
const GRAIN: f32 = 1.0;

fn holds(body: Body, point: Vec2, margin: f32) -> bool {
    let in_box = |offset: Vec2, size: Vec2| {
        offset.x.abs() < size.x / 2.0 + margin && offset.y.abs() < size.y / 2.0 + margin
    };
    let (offset, (sin, cos)) = (point - body.middle, body.angle.sin_cos());
    let turned = Vec2::new(
        offset.x * cos + offset.y * sin,
        offset.y * cos - offset.x * sin,
    );
    match body.shape {
        Shape::Circle => offset.length() < body.size.x / 2.0 + margin,
        Shape::Rectangle => in_box(turned, body.size),
    }
}

fn check(body: Body, [width, height]: [u8; 2]) -> Result<(), TestCaseError> {
    let room = Vec2::new(width.into(), height.into());
    let points = (0..=width)
        .flat_map(|x| (0..=height).map(move |y| Vec2::new(x.into(), y.into()) - room / 2.0));
    let [surely, perhaps] =
        [-0.01, GRAIN].map(|margin| points.clone().any(|point| holds(body, point, margin)));
    let overlaps = body.overlaps(Vec2::ZERO, room);
    prop_assert!(
        surely <= overlaps && overlaps <= perhaps,
        "{body:?} and {room}: {overlaps}"
    );
    Ok(())
}

fn pair(range: std::ops::Range<f32>) -> impl Strategy<Value = Vec2> {
    [range.clone(), range].prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn an_upright_box(middle in pair(-60.0..60.0), size in pair(1.0..100.0), room in [2..40_u8, 2..40]) {
        check(Body { shape: Shape::Rectangle, middle, size, angle: 0.0 }, room)?;
    }

    #[test]
    fn a_turned_box(middle in pair(-60.0..60.0), size in pair(1.0..100.0), angle in -7.0_f32..7.0, room in [2..40_u8, 2..40]) {
        check(Body { shape: Shape::Rectangle, middle, size, angle }, room)?;
    }

    #[test]
    fn a_circle(middle in pair(-60.0..60.0), radius in 1.0_f32..60.0, room in [2..40_u8, 2..40]) {
        check(Body { shape: Shape::Circle, middle, size: Vec2::splat(2.0 * radius), angle: 0.0 }, room)?;
    }
}
