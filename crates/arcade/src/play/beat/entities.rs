//! How each look of entity is drawn, and how one gives warning.

use glam::{Vec2, vec2};

use crate::beat::{Beats, Contact, Entity, Kind, Look, Shape};
use crate::play::{Area, Colour, Painter, Pose, rgb};

/// A picture is a little larger than what is touched, so that a near miss is a miss.
const OVERSIZE: f32 = 1.2;

/// An entity, where it is drawn in this frame.
#[derive(Clone, Copy)]
struct Figure {
    shape: Shape,
    middle: Vec2,
    size: Vec2,
    angle: f32,
}

impl Figure {
    fn corners(self) -> [Vec2; 5] {
        let turn = Vec2::from_angle(self.angle);
        [
            (-0.5, -0.5),
            (0.5, -0.5),
            (0.5, 0.5),
            (-0.5, 0.5),
            (-0.5, -0.5),
        ]
        .map(|corner| self.middle + turn.rotate(Vec2::from(corner) * self.size))
    }

    /// Thicker or thinner across its shorter side.
    fn thickened(self, factor: f32) -> Self {
        let is_wide = self.size.x > self.size.y;
        Self {
            size: self.size
                * if is_wide {
                    vec2(1.0, factor)
                } else {
                    vec2(factor, 1.0)
                },
            ..self
        }
    }

    fn fill(self, paint: &mut dyn Painter, colour: Colour) {
        match self.shape {
            Shape::Circle => paint.disc(self.middle, self.size.x / 2.0, colour),
            Shape::Rectangle if self.angle == 0.0 => {
                paint.rectangle(Area::around(self.middle, self.size), colour)
            }
            Shape::Rectangle => paint.polygon(&self.corners(), colour),
        }
    }

    fn outline(self, paint: &mut dyn Painter, colour: Colour) {
        match self.shape {
            Shape::Circle => paint.ring(self.middle, self.size.x / 2.0, 3.0, colour),
            Shape::Rectangle => paint.line(&self.corners(), 3.0, colour),
        }
    }
}

const fn sprite(look: Look) -> Option<&'static str> {
    Some(match look {
        Look::Plain | Look::Beam | Look::Platform => return None,
        Look::Bullet => "bullet",
        Look::Fireball => "fireball",
        Look::Saw => "saw",
        Look::Missile => "missile",
        Look::Gem => "gem",
        Look::Heart => "heart",
        Look::Spring => "spring",
    })
}

pub fn draw(paint: &mut dyn Painter, kind: &Kind, entity: &Entity, beat: Beats, between: f32) {
    let figure = Figure {
        shape: kind.shape,
        middle: entity.before.lerp(entity.at(), between),
        size: entity.size,
        angle: entity.angle(),
    };
    let colour = rgb(kind.colour.0);
    // From 1 as it appears to 0 as it lands.
    let wait = ((entity.active_from - beat) / kind.warning.max(1e-6)).clamp(0.0, 1.0) as f32;
    let opacity = entity.opacity * if wait > 0.0 { 0.6 - 0.4 * wait } else { 1.0 };
    if wait > 0.0 && kind.contact == Contact::Hurt {
        warn(paint, kind.look, figure, colour, wait);
    }
    match (sprite(kind.look), kind.look) {
        _ if figure.size.min_element() < 1.0 => {}
        (Some(sprite), _) => {
            let pose = Pose::at(figure.middle, figure.size.x * OVERSIZE)
                .stretched(1.0, figure.size.y / figure.size.x);
            paint.sprite(sprite, pose.turned(figure.angle).faded(opacity));
        }
        (None, Look::Platform) => platform(
            paint,
            Area::around(figure.middle, figure.size),
            colour,
            opacity,
        ),
        (None, _) if wait > 0.0 && kind.contact == Contact::Hurt => {}
        (None, Look::Beam) => {
            figure
                .thickened(1.3)
                .fill(paint, colour.faded(0.3 * opacity));
            figure.fill(paint, colour.faded(opacity));
            figure
                .thickened(0.4)
                .fill(paint, Colour::WHITE.faded(0.85 * opacity));
        }
        (None, _) => figure.fill(paint, colour.faded(opacity)),
    }
}

/// An outline that fills up, or a ring that closes with a line for the way that it will go. Each ends as it lands.
fn warn(paint: &mut dyn Painter, look: Look, figure: Figure, colour: Colour, wait: f32) {
    if sprite(look).is_none() {
        figure.thickened(1.0 - wait).fill(paint, colour.faded(0.25));
        return figure.outline(paint, colour.faded(0.7));
    }
    paint.ring(
        figure.middle,
        figure.size.x * (0.6 + wait),
        3.0,
        colour.faded(0.8),
    );
    if look != Look::Saw {
        let way = Vec2::from_angle(figure.angle) * figure.size.x;
        paint.line(
            &[figure.middle + way * 0.7, figure.middle + way * 4.0],
            3.0,
            colour.faded(0.35),
        );
    }
}

pub fn platform(paint: &mut dyn Painter, area: Area, colour: Colour, opacity: f32) {
    paint.rectangle(area, rgb(0x0a0820).faded(opacity));
    paint.rectangle(
        Area::new(area.corner, area.size.with_y(area.size.y.min(18.0))),
        colour.faded(0.22 * opacity),
    );
    paint.rectangle(
        Area::new(area.corner, area.size.with_y(4.0)),
        colour.faded(opacity),
    );
}
