//! The title's logo.

use super::theme::THEME;
use super::{art, strings};
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::logo::{self, Line};
use shared::ui::{Language, Text, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 262.0);

pub fn draw(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.fitted(area, SIZE, |canvas| {
        draw_emblem(canvas, time);
        draw_name(canvas);
    });
}

fn draw_emblem(canvas: &mut Canvas, time: f32) {
    let rise = 84.0 - 3.0 * sin(time * 2.2) + 40.0 * (1.0 - ease::pop(time / 0.6));
    let twinkle = 0.8 + 0.2 * sin(time * 3.0);
    canvas.sprite(
        &art::SPARKLES,
        SpriteParams::at(vec2(0.0, -80.0)).fade(twinkle),
    );
    canvas.sprite(
        &art::DORAYAKI,
        SpriteParams::at(vec2(0.0, -rise)).scale(2.7).rotate(-0.14),
    );
}

fn draw_name(canvas: &mut Canvas) {
    // Ideographs are taller than capitals.
    let sizes = match Language::current() {
        Language::Chinese => [64.0, 79.0],
        _ => [74.0, 92.0],
    };
    let [top, bottom] = sizes.map(|size| TextStyle::display(size).fit(SIZE.x - 30.0));
    let lines = [
        Line::new(strings::LOGO_TOP, -2.0, top, [0xfff6c2, 0xffb01f, 0xc9620c]),
        Line::new(
            strings::LOGO_BOTTOM,
            72.0,
            bottom.slant(0.18),
            [0xffffff, 0x7fd8ff, 0x1270d0],
        ),
    ];
    logo::border(canvas, &lines, 12.0, WHITE);
    // These fill the gaps between the letters, where the white would show.
    let width = |text: Text, style| canvas.text_width(text.get(), style) - 24.0;
    let fillers = [
        centered(
            vec2(0.0, -1.0),
            vec2(width(strings::LOGO_TOP, top), sizes[0] * 0.9),
        ),
        centered(
            vec2(0.0, 64.0),
            vec2(width(strings::LOGO_BOTTOM, bottom), sizes[1] * 0.9 + 18.0),
        ),
    ];
    for filler in fillers {
        canvas.round_rect(filler, 12.0, THEME.ink);
    }
    logo::border(canvas, &lines, 7.5, THEME.ink);
    logo::letters(canvas, &lines);
}
