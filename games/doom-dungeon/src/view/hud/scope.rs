//! The overlay of a telescopic sight.

use crate::view::palette::{BAD, THEME};
use shared::draw::{BLACK, Canvas, Color, centered};
use shared::sim::math::{Vec2, vec2};

pub fn draw(canvas: &mut Canvas) {
    let area = canvas.viewport().area;
    let center = area.center();
    let radius = area.size().min_element() * 0.47;
    // The mask is one thick ring that reaches past the corners.
    let outer = area.size().length() * 0.55;
    canvas.ring(
        center,
        (radius + outer) / 2.0,
        outer - radius,
        1.0,
        THEME.ink,
    );
    canvas.ring(center, radius - 5.0, 14.0, 1.0, BLACK.with_alpha(0.35));
    canvas.ring(center, radius + 4.0, 2.0, 1.0, Color::from_hex(0x60f0ff));
    for axis in [Vec2::X, Vec2::Y] {
        let across = vec2(axis.y, axis.x);
        let mut mark =
            |offset: Vec2, size: Vec2| canvas.rect(centered(center + offset, size), THEME.ink);
        mark(Vec2::ZERO, axis * 2.0 * radius + across * 1.2);
        for step in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0] {
            mark(axis * step * radius / 7.0, axis * 1.5 + across * 10.0);
        }
        for side in [-1.0, 1.0] {
            mark(
                axis * side * radius * 0.8,
                axis * radius * 0.42 + across * 5.0,
            );
        }
    }
    canvas.disc(center, 2.5, BAD);
}
