//! Cutting rectangles into rows and columns.

use crate::draw::Rect;

/// Between two widgets.
pub const GAP: f32 = 10.0;

/// Takes a strip and a gap off the top of `area`.
pub fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*area };
    area.y = area.y + height + GAP;
    area.h = area.h - height - GAP;
    strip
}

/// The same off the bottom.
pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    area.h -= height + GAP;
    Rect {
        y: area.bottom() + GAP,
        h: height,
        ..*area
    }
}

/// The same off the left.
pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width, ..*area };
    area.x = area.x + width + GAP;
    area.w = area.w - width - GAP;
    strip
}

/// The same off the right.
pub fn cut_right(area: &mut Rect, width: f32) -> Rect {
    area.w -= width + GAP;
    Rect {
        x: area.right() + GAP,
        w: width,
        ..*area
    }
}

/// The left half and the right, with a gap between.
pub fn halves(mut area: Rect) -> (Rect, Rect) {
    let width = (area.w - GAP) / 2.0;
    (cut_left(&mut area, width), area)
}

/// `count` cells, filling one column after another, none taller than `max_height`.
pub fn grid(
    area: Rect,
    count: usize,
    columns: usize,
    max_height: f32,
) -> impl Iterator<Item = Rect> {
    const ROW_GAP: f32 = 6.0;
    let rows = count.div_ceil(columns).max(1);
    let width = (area.w + GAP) / columns as f32 - GAP;
    let height = ((area.h + ROW_GAP) / rows as f32 - ROW_GAP).min(max_height);
    (0..count).map(move |index| {
        let column = (index / rows) as f32;
        let row = (index % rows) as f32;
        Rect::new(
            area.x + column * (width + GAP),
            area.y + row * (height + ROW_GAP),
            width,
            height,
        )
    })
}
