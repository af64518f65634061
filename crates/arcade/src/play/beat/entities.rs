//! How each look of entity is drawn, and how one gives warning.

use glam::{IVec2, Vec2};

use crate::beat::{Beats, Body, Contact, Entity, Kind, Look, Shape};
use crate::play::{Area, Colour, Painter, Pose, rgb};

/// A sprite is a little larger than what is touched, so that a near miss is a miss.
const OVERSIZE: f32 = 1.2;

impl Body {
    fn corners(self) -> [Vec2; 5] {
        let turn = Vec2::from_angle(self.angle);
        let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)].map(IVec2::from);
        corners.map(|corner| self.middle + turn.rotate(corner.as_vec2() / 2.0 * self.size))
    }

    /// Thicker or thinner across its shorter side.
    fn thickened(mut self, factor: f32) -> Self {
        if self.size.x > self.size.y {
            self.size.y *= factor;
        } else {
            self.size.x *= factor;
        }
        self
    }

    /// What is touched, before it is turned.
    fn area(self) -> Area {
        match self.shape {
            Shape::Circle => Area::around(self.middle, Vec2::splat(self.size.x)),
            Shape::Rectangle => Area::around(self.middle, self.size),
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
    let mut body = entity.body;
    body.middle = entity.before.lerp(body.middle, between);
    let colour = rgb(kind.colour.0);
    // From 1 as it appears to 0 as it lands.
    let wait = ((entity.active_from - beat) / kind.warning.max(1e-6)).clamp(0.0, 1.0) as f32;
    let opacity = entity.opacity * if wait > 0.0 { 0.6 - 0.4 * wait } else { 1.0 };
    if wait > 0.0 && kind.contact == Contact::Hurt {
        warn(paint, kind.look, body, colour, wait);
    }
    if let Some(picture) = &kind.picture
        && paint.picture(&picture.name, body.area(), body.angle, opacity)
    {
        return;
    }
    match (sprite(kind.look), kind.look) {
        _ if body.size.min_element() < 1.0 => {}
        (Some(sprite), _) => {
            let pose = Pose::at(body.middle, body.size.x * OVERSIZE)
                .stretched(1.0, body.size.y / body.size.x);
            paint.sprite(sprite, pose.turned(body.angle).faded(opacity));
        }
        (None, Look::Platform) => {
            platform(paint, Area::around(body.middle, body.size), colour, opacity);
        }
        (None, _) if wait > 0.0 && kind.contact == Contact::Hurt => {}
        (None, Look::Beam) => {
            let (glow, core) = (body.thickened(1.3), body.thickened(0.4));
            glow.fill(paint, colour.faded(0.3 * opacity));
            body.fill(paint, colour.faded(opacity));
            core.fill(paint, Colour::WHITE.faded(0.85 * opacity));
        }
        (None, _) => body.fill(paint, colour.faded(opacity)),
    }
}

/// An outline that fills up, or a ring that closes with a line for the way that it will go. Each ends as it lands.
fn warn(paint: &mut dyn Painter, look: Look, body: Body, colour: Colour, wait: f32) {
    if sprite(look).is_none() {
        body.thickened(1.0 - wait).fill(paint, colour.faded(0.25));
        return body.outline(paint, colour.faded(0.7));
    }
    let radius = body.size.x * (0.6 + wait);
    paint.ring(body.middle, radius, 3.0, colour.faded(0.8));
    if look != Look::Saw {
        let way = Vec2::from_angle(body.angle) * body.size.x;
        let ends = [0.7, 4.0].map(|far| body.middle + way * far);
        paint.line(&ends, 3.0, colour.faded(0.35));
    }
}

pub fn platform(paint: &mut dyn Painter, area: Area, colour: Colour, opacity: f32) {
    paint.rectangle(area, rgb(0x0a0820).faded(opacity));
    let top = |height| Area::new(area.corner, area.size.with_y(height));
    paint.rectangle(top(area.size.y.min(18.0)), colour.faded(0.22 * opacity));
    paint.rectangle(top(4.0), colour.faded(opacity));
}
