//! The thick, bordered lettering of a logo.

use super::Text;
use crate::draw::{Canvas, Color, TextStyle, WHITE};
use crate::sim::math::{Vec2, vec2};

/// How far down the letters' sides reach.
const DEPTH: f32 = 5.0;

/// One line of a logo.
#[derive(Clone, Copy)]
pub struct Line {
    text: Text,
    at: Vec2,
    style: TextStyle,
    colors: [Color; 3],
}

impl Line {
    /// Centred `y` below the origin. The colours, written as `0xRRGGBB`, are those of the top of
    /// the letters, their foot and their sides.
    pub fn new(text: Text, y: f32, style: TextStyle, colors: [u32; 3]) -> Self {
        Self {
            text,
            at: vec2(0.0, y),
            style,
            colors: colors.map(Color::from_hex),
        }
    }

    fn draw(&self, canvas: &mut Canvas, down: f32, style: TextStyle) {
        canvas.text(self.text.get(), self.at + vec2(0.0, down), style);
    }
}

/// Draws one border of `width` round all the lines.
pub fn border(canvas: &mut Canvas, lines: &[Line], width: f32, color: Color) {
    for line in lines {
        for down in [0.0, DEPTH + 2.0] {
            line.draw(canvas, down, line.style.color(color).outline(width, color));
        }
    }
}

/// Draws the letters, over their border.
pub fn letters(canvas: &mut Canvas, lines: &[Line]) {
    for line @ &Line {
        style,
        colors: [top, foot, side],
        ..
    } in lines
    {
        line.draw(canvas, DEPTH, style.color(side));
        line.draw(canvas, -1.5, style.color(WHITE));
        line.draw(canvas, 0.0, style.color((top, foot)));
    }
}
