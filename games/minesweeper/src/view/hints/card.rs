//! The card beside the board that holds a hint's step, or the question before the first hint.

use crate::view::controls::{HINT, HINT_BACK};
use crate::view::palette::GOLD;
use crate::view::strings::hints as text;
use shared::draw::{Align, Canvas, Rect, TextStyle, centered, inset};
use shared::input::Controls;
use shared::sim::math::vec2;
use shared::ui::layout::{cut_bottom, cut_right, halves};
use shared::ui::{Button, Theme, Ui, icons};

const RADIUS: f32 = 15.0;
const BUTTON_SIZE: f32 = 48.0;
/// A narrower card has its buttons under the text.
const MIN_WIDTH_FOR_A_ROW: f32 = 280.0;
const TAG_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    /// Asks for a hint, goes to the next step, or answers yes.
    Forward,
    /// The same, but it never answers yes.
    Bulb,
    /// The question's own button. It lies far from the bulb, so no double click reaches it.
    Yes,
    /// Goes to the step before, or answers no.
    Back,
    /// A key that answers nothing while the question shows.
    Neither,
}

pub struct Card {
    pub text: String,
    /// Of the step. The question has none.
    pub index: Option<usize>,
    pub count: usize,
}

impl Card {
    /// The places of the text, the back button and the forward one.
    fn parts(&self, area: Rect) -> [Rect; 3] {
        let mut text = inset(area, 8.0);
        let has_back = self.index.is_none() || self.count > 1;
        let row = if area.w < MIN_WIDTH_FOR_A_ROW {
            cut_bottom(&mut text, BUTTON_SIZE)
        } else {
            let width = match self.index {
                None => 136.0,
                Some(_) if has_back => 106.0,
                Some(_) => BUTTON_SIZE,
            };
            centered(
                cut_right(&mut text, width).center(),
                vec2(width, BUTTON_SIZE),
            )
        };
        let (back, forward) = if has_back { halves(row) } else { (row, row) };
        text.x += 6.0;
        text.w -= 6.0;
        text.y += 4.0;
        text.h -= 2.0;
        [text, back, forward]
    }

    /// Over a plate that fills `area`. `shown` fades the words in.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        theme: &Theme,
        keys: Option<&Controls>,
        shown: f32,
    ) {
        canvas.round_outline(area, RADIUS, 2.0, GOLD);
        let [room, ..] = self.parts(area);
        let size = if area.w > 520.0 { 16.0 } else { 15.0 };
        let style = TextStyle::body(size).color(theme.text).align(Align::Left);
        let height = canvas.paragraph_height(&self.text, room.w, style);
        let room = centered(room.center(), vec2(room.w, height.min(room.h)));
        canvas.faded(shown, |canvas| canvas.paragraph(&self.text, room, style));

        let mut tag = match self.index {
            Some(index) if self.count > 1 => format!("{}/{}    ", index + 1, self.count),
            _ => String::new(),
        };
        if let Some(controls) = keys {
            let template = match self.index {
                None => text::ANSWER_KEYS,
                Some(_) if self.count == 1 => text::CLOSE_KEY,
                Some(0) => text::FIRST_STEP_KEYS,
                Some(index) if index + 1 == self.count => text::LAST_STEP_KEYS,
                Some(_) => text::STEP_KEYS,
            };
            tag +=
                &template.with_each(&[&controls.key_name(&HINT), &controls.key_name(&HINT_BACK)]);
        }
        let tag = tag.trim_end();
        if !tag.is_empty() {
            let style = TextStyle::display(13.0).color(theme.ink).fit(area.w - 36.0);
            let width = canvas.text_width(tag, style) + 16.0;
            let pill = Rect::new(area.x + 10.0, area.y - TAG_HEIGHT / 2.0, width, TAG_HEIGHT);
            canvas.round_rect(pill, TAG_HEIGHT, GOLD);
            canvas.text(tag, pill.center(), style);
        }
    }

    pub fn buttons(&self, ui: &mut Ui, area: Rect) -> Option<Press> {
        let [words, left, right] = self.parts(area);
        let icon =
            |id, icon, closes| Button::new(id, "").icon(if closes { &icons::CLOSE } else { icon });
        let (back, forward) = match self.index {
            None => (
                Button::new("hint-no", text::NO.get()),
                Button::new("hint-yes", text::YES.get()),
            ),
            Some(index) if index + 1 < self.count => (
                icon("hint-back", &icons::LEFT, index == 0),
                icon("hint-next", &icons::RIGHT, false).primary(),
            ),
            Some(_) => (
                icon("hint-back", &icons::LEFT, false),
                icon("hint-next", &icons::RIGHT, true),
            ),
        };
        let is_back = left != right && ui.button(left, back);
        let is_tapped = self.index.is_some() && ui.target(words, "note").pressed;
        let is_forward = ui.button(right, forward) || is_tapped;
        let onward = self.index.map_or(Press::Yes, |_| Press::Forward);
        (is_forward.then_some(onward)).or(is_back.then_some(Press::Back))
    }
}
