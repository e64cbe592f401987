use super::palette::DARK_THEME;
use super::{art, strings};
use shared::draw::{Canvas, Rect, Sprite, SpriteParams, TextStyle, centered};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::logo::{self, Line};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 262.0);

struct EmblemPart {
    sprite: &'static Sprite,
    position: Vec2,
    tilt: f32,
    scale: f32,
}

pub fn draw(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.fitted(area, SIZE, |canvas| {
        draw_emblem(canvas, time);
        draw_name(canvas);
    });
}

fn draw_emblem(canvas: &mut Canvas, time: f32) {
    let parts = [
        EmblemPart {
            sprite: &art::LOGO_NUMBER,
            position: vec2(-98.0, -28.0),
            tilt: -0.2,
            scale: 1.25,
        },
        EmblemPart {
            sprite: &art::LOGO_FLAG,
            position: vec2(98.0, -28.0),
            tilt: 0.18,
            scale: 1.25,
        },
        EmblemPart {
            sprite: &art::LOGO_MINE,
            position: vec2(0.0, -42.0),
            tilt: 0.0,
            scale: 2.25,
        },
    ];
    for (index, part) in parts.into_iter().enumerate() {
        let grown = ease::pop(time * 2.5 + 0.4 - index as f32 * 0.2);
        let phase = time * 1.6 + index as f32 * 2.0;
        let params = SpriteParams::at(part.position + vec2(0.0, 3.0 * sin(phase)))
            .scale(part.scale)
            .stretch(grown, grown);
        canvas.sprite(
            part.sprite,
            params.rotate(part.tilt + 0.04 * sin(phase * 0.7)),
        );
    }
}

fn draw_name(canvas: &mut Canvas) {
    let is_chinese = Language::current() == Language::Chinese;
    let size = if is_chinese { 70.0 } else { 58.0 };
    let ink = DARK_THEME.ink;
    let y = 20.0 + size * 0.58;
    let style = TextStyle::display(size).fit(SIZE.x - 20.0);
    let lines = [Line::new(
        strings::LOGO,
        y,
        style,
        [0xffffff, 0xffeccb, 0x3fb0a6],
    )];
    logo::border(canvas, &lines, 7.0, ink);
    logo::letters(canvas, &lines);

    let tagline = strings::TAGLINE.get();
    let style = TextStyle::display(17.0).color(ink);
    let ribbon = centered(
        vec2(0.0, y + 24.0 + size * 0.46),
        vec2(canvas.text_width(tagline, style) + 36.0, 32.0),
    );
    canvas.round_rect(ribbon, 16.0, DARK_THEME.accent);
    canvas.round_outline(ribbon, 16.0, 3.0, ink);
    canvas.text(tagline, ribbon.center(), style);
}
