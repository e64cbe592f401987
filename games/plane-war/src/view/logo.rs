use super::{THEME, art, strings};
use shared::draw::{Canvas, Color, Rect, Stamp, Style, WHITE};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 262.0);

pub fn draw(canvas: &mut Canvas, area: Rect, seconds: f32) {
    canvas.placed(
        area.center(),
        (area.size() / SIZE).min_element(),
        |canvas| {
            let badge = vec2(0.0, -46.0);
            canvas.sprite(&art::EMBLEM, Stamp::at(badge));
            let plane = badge
                + vec2(
                    0.0,
                    -14.0 + 3.0 * sin(seconds * 2.0) + 60.0 * (1.0 - ease::out(seconds / 0.7)),
                );
            canvas.sprite(&art::HERO, Stamp::at(plane).scale(1.05));
            canvas.sprite(&art::RIBBON, Stamp::at(vec2(0.0, 102.0)));
            let tagline = Style::display(19.0)
                .outline(1.5, Color::from_hex(0x8f1230))
                .fit(180.0);
            canvas.text(strings::TAGLINE.get(), vec2(0.0, 102.0), tagline);

            let size = if Language::current() == Language::Chinese {
                80.0
            } else {
                72.0
            };
            let (name, at) = (strings::LOGO.get(), vec2(0.0, 42.0));
            let style = Style::display(size).slant(0.16).fit(SIZE.x - 24.0);
            let ink = style.color(THEME.ink).outline(8.0, THEME.ink);
            canvas.text(name, at + vec2(0.0, 7.0), ink);
            canvas.text(name, at, ink);
            canvas.text(
                name,
                at + vec2(0.0, 4.0),
                style.color(Color::from_hex(0xd9580f)),
            );
            canvas.text(name, at - vec2(0.0, 1.5), style.color(WHITE));
            canvas.text(
                name,
                at,
                style.color((Color::from_hex(0xfff3a6), Color::from_hex(0xffa51f))),
            );
        },
    );
}
