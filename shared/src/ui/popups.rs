use super::ease;
use crate::draw::{Canvas, Color, Rect, TextStyle};
use crate::sim::math::{Vec2, progress, vec2};

const LIFE_TICKS: f32 = 50.0;
const MAX_COUNT: usize = 24;
const MAX_STACKED: usize = 2;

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

impl Popup {
    /// A guess, since there is no font at hand. An ideograph is three bytes and twice as wide.
    fn width(&self) -> f32 {
        (self.text.len() + self.text.chars().count()) as f32 * 0.28 * self.size
    }

    fn is_in_the_way_of(&self, new: &Self) -> bool {
        let apart = (self.at - new.at).abs();
        self.age < LIFE_TICKS * 0.7
            && apart.x < (self.width() + new.width()) / 2.0
            && apart.y < self.size.max(new.size)
    }
}

impl Popups {
    /// Adds one, in the coordinates in which they will be drawn. It goes under any in its way.
    pub fn add(&mut self, text: impl Into<String>, at: Vec2, size: f32, color: Color) {
        let mut new = Popup {
            text: text.into(),
            at,
            size,
            color,
            age: 0.0,
        };
        for _ in 0..MAX_STACKED {
            let Some(old) = self.0.iter().find(|old| old.is_in_the_way_of(&new)) else {
                break;
            };
            new.at.y = old.at.y + old.size.max(size) * 1.05;
        }
        // In a flurry the newest are worth more than a heap that nobody can read.
        self.0.retain(|old| !old.is_in_the_way_of(&new));
        if self.0.len() == MAX_COUNT {
            self.0.remove(0);
        }
        self.0.push(new);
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
            let style = TextStyle::display(popup.size)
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

#[test]
fn those_in_one_place_stack_and_the_rest_stay_where_they_were_earned() {
    let mut popups = Popups::default();
    for x in [0.0, 10.0, 500.0, 0.0, 0.0] {
        popups.add("+100", vec2(x, 0.0), 20.0, crate::draw::WHITE);
    }
    let places: Vec<_> = popups
        .0
        .iter()
        .map(|popup| popup.at.into())
        .collect::<Vec<[f32; 2]>>();
    assert_eq!(
        places,
        [[0.0, 0.0], [10.0, 21.0], [500.0, 0.0], [0.0, 42.0]]
    );
}
