use super::palette::DARK_THEME;
use super::{art, strings};
use shared::draw::{Canvas, Color, Rect, Stamp, Style, WHITE, centered};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 262.0);

pub fn draw(canvas: &mut Canvas, area: Rect, seconds: f32) {
    canvas.placed(
        area.center(),
        (area.size() / SIZE).min_element(),
        |canvas| {
            let parts = [
                (&art::LOGO_NUMBER, vec2(-98.0, -28.0), -0.2, 1.25),
                (&art::LOGO_FLAG, vec2(98.0, -28.0), 0.18, 1.25),
                (&art::LOGO_MINE, vec2(0.0, -42.0), 0.0, 2.25),
            ];
            for (index, (sprite, at, tilt, scale)) in parts.into_iter().enumerate() {
                let (grown, phase) = (
                    ease::pop(seconds * 2.5 + 0.4 - index as f32 * 0.2),
                    seconds * 1.6 + index as f32 * 2.0,
                );
                let stamp = Stamp::at(at + vec2(0.0, 3.0 * sin(phase)))
                    .scale(scale)
                    .stretch(grown, grown);
                canvas.sprite(sprite, stamp.turn(tilt + 0.04 * sin(phase * 0.7)));
            }
            let size = if Language::current() == Language::Chinese {
                70.0
            } else {
                58.0
            };
            let (name, at, ink) = (
                strings::LOGO.get(),
                vec2(0.0, 20.0 + size * 0.58),
                DARK_THEME.ink,
            );
            let style = Style::display(size).fit(SIZE.x - 20.0);
            canvas.text(
                name,
                at + vec2(0.0, 6.0),
                style.color(ink).outline(7.0, ink),
            );
            canvas.text(name, at, style.color(ink).outline(7.0, ink));
            canvas.text(
                name,
                at + vec2(0.0, 3.5),
                style.color(Color::from_hex(0x3fb0a6)),
            );
            canvas.text(name, at, style.color((WHITE, Color::from_hex(0xffeccb))));

            let (tagline, style) = (strings::TAGLINE.get(), Style::display(17.0).color(ink));
            let ribbon = centered(
                vec2(0.0, at.y + 24.0 + size * 0.46),
                vec2(canvas.text_width(tagline, style) + 36.0, 32.0),
            );
            canvas.round_rect(ribbon, 16.0, DARK_THEME.accent);
            canvas.round_outline(ribbon, 16.0, 3.0, ink);
            canvas.text(tagline, ribbon.center(), style);
        },
    );
}
