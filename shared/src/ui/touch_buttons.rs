//! How the touch controls look.

use super::Theme;
use crate::art;
use crate::draw::{BLACK, Canvas, SpriteParams, WHITE, mix};
use crate::input::{ButtonMode, Controls, DIRECTIONS, PlacedControl, TouchKind};
use crate::sim::math::vec2;

pub fn draw_touch_controls(canvas: &mut Canvas, controls: &Controls, theme: &Theme, opacity: f32) {
    canvas.faded(opacity, |canvas| {
        for control in controls.touch_controls() {
            canvas.unmarked_occluder(control.bounds(), |canvas| {
                draw_one(canvas, control, controls, theme)
            });
        }
    });
}

fn draw_one(canvas: &mut Canvas, control: PlacedControl, controls: &Controls, theme: &Theme) {
    let PlacedControl {
        kind,
        center,
        radius,
    } = control;
    let lit = |action| WHITE.with_alpha(if controls.is_lit(action) { 1.0 } else { 0.7 });
    if !matches!(kind, TouchKind::Toggle(..)) {
        canvas.disc(center, radius, BLACK.with_alpha(0.55));
        canvas.ring(center, radius - 1.5, 3.0, 1.0, WHITE.with_alpha(0.85));
    }
    match kind {
        TouchKind::Toggle(action, [off, on]) => {
            let (color, now, next) = if controls.is_lit(action) {
                (theme.accent, on, off)
            } else {
                (theme.button, off, on)
            };
            let badge = center + vec2(0.68, -0.68) * radius;
            for (at, radius, color, icon) in [
                (center, radius, color, now),
                (badge, radius * 0.4, theme.panel, next),
            ] {
                canvas.disc(
                    at + vec2(0.0, radius * 0.1),
                    radius,
                    mix(color, theme.ink, 0.35),
                );
                canvas.disc(at, radius, color);
                canvas.icon(icon, at, radius * 1.25);
            }
        }
        TouchKind::Button(action, icon, grip) => {
            let (squeeze, fill) = match grip {
                _ if !controls.is_lit(action) => (1.0, WHITE.with_alpha(0.0)),
                // No finger is on it to tell that it is down.
                ButtonMode::Latches => (0.85, mix(theme.accent, theme.ink, 0.15)),
                ButtonMode::Holds | ButtonMode::Aims => (0.85, WHITE.with_alpha(0.4)),
            };
            canvas.disc(center, radius - 3.0, fill);
            canvas.icon(icon, center, radius * 1.25 * squeeze);
        }
        TouchKind::Pad(actions) => {
            for (action, direction) in actions.into_iter().zip(DIRECTIONS) {
                let arrow =
                    SpriteParams::at(center + direction * radius * 0.6).scale(radius / 55.0);
                canvas.sprite(&art::PLAY, arrow.toward(direction.perp()).tint(lit(action)));
            }
        }
        TouchKind::Stick => canvas.disc(
            center + controls.stick() * radius,
            radius * 0.42,
            WHITE.with_alpha(0.8),
        ),
    }
}
