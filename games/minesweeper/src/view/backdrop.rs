//! The background behind the board's tray.

use super::palette::Palette;
use shared::draw::{Canvas, Color, Rect, SpriteParams, inset, mix};
use shared::sim::Random;
use shared::sim::math::{Vec2, vec2};

/// Between two of the pattern's shapes.
const SPACING: f32 = 96.0;

/// Fill rate is scarce without a GPU, so nothing is drawn where the tray will hide it.
fn draw_outside(canvas: &mut Canvas, hidden: Rect, draw: &dyn Fn(&mut Canvas)) {
    let all = canvas.viewport().area;
    let strips = [
        Rect { h: hidden.y, ..all },
        Rect {
            y: hidden.bottom(),
            ..all
        },
        Rect {
            x: 0.0,
            w: hidden.x,
            ..hidden
        },
        Rect {
            x: hidden.right(),
            w: all.w,
            ..hidden
        },
    ];
    strips
        .into_iter()
        .for_each(|strip| canvas.clipped(strip, draw));
}

/// A gradient, strewn with faint shapes.
pub fn draw(
    canvas: &mut Canvas,
    palette: &Palette,
    tile: Color,
    tray: Rect,
    radius: f32,
    shadow: Color,
) {
    let all = canvas.viewport().area;
    let faint = mix(palette.backdrop.1, tile, 0.6).with_alpha(0.11);
    let faint = palette.pattern_color.unwrap_or(faint);
    draw_outside(canvas, inset(tray, radius), &|canvas| {
        canvas.rect(all, palette.backdrop);
        let mut random = Random::new(3);
        let count = (all.size() / SPACING).ceil() + 1.0;
        for index in 0..(count.x * count.y) as u32 {
            let column = index % count.x as u32;
            let row = index / count.x as u32;
            let position = vec2(column as f32 + (row % 2) as f32 / 2.0, row as f32) * SPACING;
            let shape = palette.pattern[(column + row % 2 * 2) as usize % 3];
            let params = SpriteParams::at(position + Vec2::splat(10.0))
                .scale(0.42)
                .rotate(random.between(-0.5, 0.5));
            canvas.sprite(shape, params.flash(1.0).tint(faint));
        }
        canvas.shadow(tray.offset(vec2(0.0, 5.0)), radius, 10.0, shadow);
    });
}
