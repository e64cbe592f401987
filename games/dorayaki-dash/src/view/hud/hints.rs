//! What tells the player the keys: to run and jump at first, to fly, and to fire a cannon.

use crate::rules::Item;
use crate::view::controls::{DOWN, FIRE_BACKWARD, FIRE_FORWARD, JUMP, LEFT, RIGHT};
use crate::view::specs::ItemView;
use crate::view::strings;
use crate::view::theme::{GOLD, THEME};
use shared::draw::{Canvas, Rect, TextStyle, centered};
use shared::input::{Action, Controls};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{Text, hud};

pub type Legend = [(&'static [&'static Action], Text); 2];

pub static RUNNING: Legend = [(&[&LEFT, &RIGHT], strings::RUN), (&[&JUMP], strings::JUMP)];
pub static FLYING: Legend = [(&[&JUMP], strings::RISE), (&[&DOWN], strings::SINK)];

/// A touch screen has no keys, and needs a word only on flying.
pub fn keys_size(canvas: &Canvas, legend: &Legend, controls: &Controls) -> Vec2 {
    match controls.is_touch() {
        true => note_size(canvas, strings::FLIGHT_HINT.get()),
        false => hud::key_legend_size(canvas, legend, controls),
    }
}

pub fn draw_keys(canvas: &mut Canvas, area: Rect, legend: &Legend, controls: &Controls) {
    canvas.occluder(area, |canvas| {
        if controls.is_touch() {
            let text = strings::FLIGHT_HINT.get();
            hud::note(canvas, area.center(), text, note_style(), &THEME);
        } else {
            hud::key_legend(canvas, area.center(), legend, controls, &THEME);
        }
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

fn note_style() -> TextStyle {
    TextStyle::display(15.0).fit(180.0)
}

fn note_size(canvas: &Canvas, text: &str) -> Vec2 {
    vec2(canvas.text_width(text, note_style()) + 28.0, 36.0)
}

pub fn cannon_size(canvas: &Canvas, controls: &Controls) -> Vec2 {
    note_size(canvas, &cannon_hint(controls)).with_y(40.0)
}

pub fn draw_cannon(canvas: &mut Canvas, center: Vec2, controls: &Controls) {
    let area = centered(center, cannon_size(canvas, controls));
    canvas.occluder(area, |canvas| {
        let name = ItemView::of(Item::Cannon).name.get();
        let line = vec2(0.0, 8.5);
        hud::plate(canvas, area, &THEME);
        canvas.text(name, center - line, TextStyle::display(13.0).color(GOLD));
        canvas.text(&cannon_hint(controls), center + line, note_style());
    });
}
