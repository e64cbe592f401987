use super::{THEME, art, strings};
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
            let treat = vec2(
                0.0,
                -84.0 + 3.0 * sin(seconds * 2.2) - 40.0 * (1.0 - ease::pop(seconds / 0.6)),
            );
            canvas.sprite(
                &art::SPARKLES,
                Stamp::at(vec2(0.0, -80.0)).fade(0.8 + 0.2 * sin(seconds * 3.0)),
            );
            canvas.sprite(&art::DORAYAKI, Stamp::at(treat).scale(2.7).turn(-0.14));
            // Ideographs are taller than capitals.
            let fit = if Language::current() == Language::Chinese {
                0.86
            } else {
                1.0
            };
            let lines = [
                (
                    strings::LOGO_TOP,
                    vec2(0.0, -2.0),
                    74.0 * fit,
                    0.0,
                    [0xfff6c2, 0xffb01f, 0xc9620c],
                ),
                (
                    strings::LOGO_BOTTOM,
                    vec2(0.0, 72.0),
                    92.0 * fit,
                    0.18,
                    [0xffffff, 0x7fd8ff, 0x1270d0],
                ),
            ];
            for pass in 0..3 {
                for (text, at, size, slant, colors) in lines {
                    let ([light, deep, side], style) = (
                        colors.map(Color::from_hex),
                        Style::display(size).slant(slant).fit(SIZE.x - 30.0),
                    );
                    let layers = match pass {
                        0 => [0.0, 8.0].map(|down| (down, style.outline(12.0, WHITE))),
                        1 => [0.0, 8.0]
                            .map(|down| (down, style.color(THEME.ink).outline(7.5, THEME.ink))),
                        _ => [(5.0, style.color(side)), (0.0, style.color((light, deep)))],
                    };
                    if pass == 1 {
                        // It fills the gaps between the letters.
                        let size = vec2(canvas.text_width(text.get(), style) - 24.0, size * 0.9);
                        canvas.round_rect(centered(at + vec2(0.0, 1.0), size), 12.0, THEME.ink);
                        canvas.rect(centered(vec2(0.0, 36.0), vec2(190.0, 30.0)), THEME.ink);
                    }
                    for (down, style) in layers {
                        canvas.text(text.get(), at + vec2(0.0, down), style);
                    }
                }
            }
        },
    );
}
