use super::ease;
use crate::draw::{Canvas, Color, Rect, Style};
use crate::sim::math::{Vec2, progress, vec2};

const LIFE_TICKS: f32 = 50.0;
const MOST: usize = 24;

/// Points and short words that rise from where they were earned.
#[derive(Default)]
pub struct Popups(Vec<Popup>);

struct Popup {
    text: String,
    at: Vec2,
    size: f32,
    color: Color,
    age: f32,
}

impl Popups {
    /// Adds one, in the coordinates in which they will be drawn.
    pub fn add(&mut self, text: impl Into<String>, at: Vec2, size: f32, color: Color) {
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Popup {
            text: text.into(),
            at,
            size,
            color,
            age: 0.0,
        });
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|popup| popup.age += 1.0);
        self.0.retain(|popup| popup.age < LIFE_TICKS);
    }

    /// Draws them `alpha` of a tick on, kept between the sides of `within`.
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32, within: Rect, outline: Color) {
        for popup in &self.0 {
            let t = (popup.age + alpha) / LIFE_TICKS;
            let style = Style::display(popup.size)
                .color(popup.color)
                .outline(popup.size * 0.11, outline);
            let margin = canvas.text_width(&popup.text, style) / 2.0 + 6.0;
            let x = popup
                .at
                .x
                .min(within.right() - margin)
                .max(within.x + margin);
            let at = vec2(x, popup.at.y - ease::out(t) * popup.size * 1.8);
            canvas.faded(progress(t, 1.0, 0.75), |canvas| {
                canvas.text(&popup.text, at, style)
            });
        }
    }
}
