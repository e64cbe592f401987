//! Sets a sentence in the middle of its room.

use shared::draw::{Canvas, Rect, TextStyle, centered};
use shared::sim::math::vec2;

/// The least of `room` that it needs. Its lines come out about even, with no word left by itself.
pub fn place(canvas: &Canvas, text: &str, room: Rect, style: TextStyle) -> Rect {
    const STEP: f32 = 12.0;
    let height = canvas.paragraph_height(text, room.w, style);
    let mut width = room.w.min(canvas.text_width(text, style) + 2.0);
    // One that is too tall is set smaller, and needs all the width.
    while height <= room.h
        && width > room.w / 2.0
        && canvas.paragraph_height(text, width - STEP, style) <= height
    {
        width -= STEP;
    }
    centered(room.center(), vec2(width, height.min(room.h)))
}

pub fn draw(canvas: &mut Canvas, text: &str, room: Rect, style: TextStyle) {
    canvas.paragraph(text, place(canvas, text, room, style), style);
}
