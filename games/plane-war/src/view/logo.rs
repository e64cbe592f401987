use super::theme::THEME;
use super::{art, strings};
use shared::draw::{Canvas, Color, Rect, SpriteParams, TextStyle};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::logo::{self, Line};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 262.0);

pub fn draw(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.fitted(area, SIZE, |canvas| {
        draw_emblem(canvas, time);
        draw_name(canvas);
    });
}

fn draw_emblem(canvas: &mut Canvas, time: f32) {
    let badge = vec2(0.0, -46.0);
    let rise = 14.0 - 3.0 * sin(time * 2.0) - 60.0 * (1.0 - ease::out(time / 0.7));
    canvas.sprite(&art::EMBLEM, SpriteParams::at(badge));
    canvas.sprite(
        &art::HERO,
        SpriteParams::at(badge - Vec2::Y * rise).scale(1.05),
    );
}

fn draw_name(canvas: &mut Canvas) {
    let ribbon = vec2(0.0, 102.0);
    let tagline = TextStyle::display(19.0).outline(1.5, Color::from_hex(0x8f1230));
    canvas.sprite(&art::RIBBON, SpriteParams::at(ribbon));
    canvas.text(strings::TAGLINE.get(), ribbon, tagline.fit(180.0));

    let is_chinese = Language::current() == Language::Chinese;
    let style = TextStyle::display(if is_chinese { 80.0 } else { 72.0 })
        .slant(0.16)
        .fit(SIZE.x - 24.0);
    let lines = [Line::new(
        strings::LOGO,
        42.0,
        style,
        [0xfff3a6, 0xffa51f, 0xd9580f],
    )];
    logo::border(canvas, &lines, 8.0, THEME.ink);
    logo::letters(canvas, &lines);
}
