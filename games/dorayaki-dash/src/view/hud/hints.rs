//! What tells the player the keys: to run and jump at first, and to fire once there is a cannon.

use crate::view::controls::{FIRE_BACKWARD, FIRE_FORWARD, JUMP, LEFT, RIGHT};
use crate::view::strings;
use crate::view::theme::THEME;
use shared::draw::{Canvas, Rect, TextStyle, centered};
use shared::input::{Action, Controls};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{Text, hud};

static KEYS: [(&[&Action], Text); 2] =
    [(&[&LEFT, &RIGHT], strings::RUN), (&[&JUMP], strings::JUMP)];

pub fn keys_size(canvas: &Canvas, controls: &Controls) -> Vec2 {
    hud::key_legend_size(canvas, &KEYS, controls)
}

pub fn draw_keys(canvas: &mut Canvas, area: Rect, controls: &Controls) {
    canvas.occluder(area, |canvas| {
        hud::key_legend(canvas, area.center(), &KEYS, controls, &THEME)
    });
}

fn cannon_hint(controls: &Controls) -> String {
    // The touch buttons keep their letters, whatever the keys are.
    let keys = if controls.is_touch() {
        ["Z", "X"]
    } else {
        [
            controls.key_name(&FIRE_BACKWARD),
            controls.key_name(&FIRE_FORWARD),
        ]
    };
    strings::CANNON_HINT.with_each(&[&keys[0], &keys[1]])
}

fn cannon_style() -> TextStyle {
    TextStyle::display(15.0).fit(180.0)
}

pub fn cannon_size(canvas: &Canvas, controls: &Controls) -> Vec2 {
    vec2(
        canvas.text_width(&cannon_hint(controls), cannon_style()) + 28.0,
        36.0,
    )
}

pub fn draw_cannon(canvas: &mut Canvas, center: Vec2, controls: &Controls) {
    let area = centered(center, cannon_size(canvas, controls));
    canvas.occluder(area, |canvas| {
        hud::note(
            canvas,
            center,
            &cannon_hint(controls),
            cannon_style(),
            &THEME,
        )
    });
}
