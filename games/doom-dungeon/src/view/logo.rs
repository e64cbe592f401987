use super::palette::THEME;
use super::{art, strings};
use shared::draw::{Canvas, Color, Rect, SpriteParams, TextStyle};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::logo::{self, Line};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 300.0);

pub fn draw(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.fitted(area, SIZE, |canvas| {
        draw_emblem(canvas, time);
        draw_name(canvas);
    });
}

fn draw_emblem(canvas: &mut Canvas, time: f32) {
    let rise = 70.0 - 2.5 * sin(time * 1.8) + 40.0 * (1.0 - ease::pop(time / 0.6));
    let glow = Color::from_hex(0xff4818).with_alpha(0.55 + 0.1 * sin(time * 5.0));
    canvas.light(vec2(0.0, 20.0 - rise), 150.0, glow);
    canvas.sprite(&art::CREST, SpriteParams::at(vec2(0.0, -rise)).scale(2.1));
}

fn draw_name(canvas: &mut Canvas) {
    // Ideographs are taller than capitals.
    let is_chinese = matches!(Language::current(), Language::Chinese);
    let sizes = if is_chinese {
        [88.0, 70.0]
    } else {
        [112.0, 68.0]
    };
    let y = if is_chinese { 110.0 } else { 98.0 };
    let [top, bottom] = sizes.map(|size| TextStyle::display(size).slant(0.12).fit(SIZE.x - 24.0));
    let lines = [
        Line::new(strings::LOGO_TOP, 26.0, top, [0xffe870, 0xff4018, 0x801020]),
        Line::new(
            strings::LOGO_BOTTOM,
            y,
            bottom,
            [0xffffff, 0xb0a4c8, 0x54446c],
        ),
    ];
    logo::border(canvas, &lines, 9.0, THEME.ink);
    logo::letters(canvas, &lines);
}
