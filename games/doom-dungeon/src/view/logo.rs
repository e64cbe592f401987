use super::{THEME, art, strings};
use shared::draw::{Canvas, Color, Rect, Stamp, Style};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::{Language, ease};

/// The logo is laid out in a box of this size, around its middle.
const SIZE: Vec2 = vec2(380.0, 300.0);

pub fn draw(canvas: &mut Canvas, area: Rect, seconds: f32) {
    canvas.placed(
        area.center(),
        (area.size() / SIZE).min_element(),
        |canvas| {
            let skull = vec2(
                0.0,
                -70.0 + 2.5 * sin(seconds * 1.8) - 40.0 * (1.0 - ease::pop(seconds / 0.6)),
            );
            canvas.light(
                skull + vec2(0.0, 20.0),
                150.0,
                Color::from_hex(0xff4818).with_alpha(0.55 + 0.1 * sin(seconds * 5.0)),
            );
            canvas.sprite(&art::CREST, Stamp::at(skull).scale(2.1));
            // Ideographs are taller than capitals.
            let (sizes, drop) = if Language::current() == Language::Chinese {
                ([88.0, 70.0], 12.0)
            } else {
                ([112.0, 68.0], 0.0)
            };
            let lines = [
                (
                    strings::LOGO_TOP,
                    26.0,
                    sizes[0],
                    [0xffe870, 0xff4018, 0x801020],
                ),
                (
                    strings::LOGO_BOTTOM,
                    98.0 + drop,
                    sizes[1],
                    [0xffffff, 0xb0a4c8, 0x54446c],
                ),
            ];
            for is_face in [false, true] {
                for (text, y, size, colors) in lines {
                    let ([light, deep, side], style) = (
                        colors.map(Color::from_hex),
                        Style::display(size).slant(0.12).fit(SIZE.x - 24.0),
                    );
                    let border = style.color(THEME.ink).outline(9.0, THEME.ink);
                    let layers = if is_face {
                        [(6.0, style.color(side)), (0.0, style.color((light, deep)))]
                    } else {
                        [(0.0, border), (7.0, border)]
                    };
                    layers.into_iter().for_each(|(down, style)| {
                        canvas.text(text.get(), vec2(0.0, y + down), style)
                    });
                }
            }
        },
    );
}
