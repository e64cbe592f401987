//! A hand of cards, from the deal until the one that was taken has gone.
//!
//! It is part of play and not a screen of its own, so that a replay and the pilot show it too, and
//! so that a locked mouse stays locked.

use super::{Frame, strings};
use crate::draw::{Canvas, Rect, TextStyle, WHITE};
use crate::sim::math::{progress, vec2};
use crate::ui::Theme;
use crate::ui::cards::{Picker, Table};

/// How long the card that has been taken stays up. The next hand waits for it.
const TAKEN_TICKS: f32 = 32.0;
const DIMMING_STEP: f32 = 0.08;

/// What a game that [awaits a choice](super::Game::awaits_choice) shows meanwhile. The game draws
/// each card's face, from the card, its place and its glow.
pub struct Hand<Card> {
    /// Turns input into a choice.
    pub picker: Picker,
    /// As they were dealt. The rules forget them when one is taken.
    cards: Vec<Card>,
    /// Ticks since they came into view.
    age: f32,
    taken: Option<Taken<Card>>,
    /// Of the world behind them, from 0 to 1.
    dimming: f32,
}

struct Taken<Card> {
    card: Card,
    /// Where it lay. The touch controls come back at once, and would move the table.
    area: Rect,
    age: f32,
}

impl<Card> Default for Hand<Card> {
    fn default() -> Self {
        Self::resumed(Vec::new())
    }
}

impl<Card> Hand<Card> {
    /// With these cards, or none, on the table already: a replay may stand still at a choice.
    pub fn resumed(cards: Vec<Card>) -> Self {
        let mut picker = Picker::default();
        picker.guard();
        Self {
            picker,
            age: TAKEN_TICKS,
            taken: None,
            dimming: f32::from(!cards.is_empty()),
            cards,
        }
    }

    /// With no cards, it clears the table.
    pub fn deal(&mut self, cards: Vec<Card>) {
        self.cards = cards;
        self.age = 0.0;
        self.picker.guard();
    }

    /// Clears the table, but for the first card that `is_it`, which floats away.
    pub fn take(&mut self, is_it: impl Fn(&Card) -> bool) {
        let cards = std::mem::take(&mut self.cards).into_iter();
        let areas = self.picker.table.into_iter().flat_map(|table| table.cards);
        let found = cards.zip(areas).find(|(card, _)| is_it(card));
        self.taken = found.map(|(card, area)| Taken {
            card,
            area,
            age: 0.0,
        });
    }

    /// Call it once a tick.
    pub fn tick(&mut self) {
        let step = if self.cards.is_empty() {
            -DIMMING_STEP
        } else {
            DIMMING_STEP
        };
        self.dimming = (self.dimming + step).clamp(0.0, 1.0);
        match &mut self.taken {
            Some(taken) => taken.age += 1.0,
            None => {
                self.age += 1.0;
                self.picker.tick();
            }
        }
        self.taken.take_if(|taken| taken.age >= TAKEN_TICKS);
    }

    /// Those on offer.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The card that is floating away, and where it lay.
    pub fn taken(&self) -> Option<(&Card, Rect)> {
        self.taken.as_ref().map(|taken| (&taken.card, taken.area))
    }

    /// Darkens the world, lays the table, and draws the card that has just been taken.
    pub fn draw_under_hud(
        &mut self,
        frame: &Frame,
        theme: &Theme,
        canvas: &mut Canvas,
        draw_face: impl Fn(&mut Canvas, &Card, Rect, f32),
    ) {
        self.picker.table = None;
        if !frame.has_hud || frame.paused {
            return;
        }
        let viewport = canvas.viewport();
        let table = || Table::new(viewport.safe, frame.hud_layout().floor(), viewport.pixel());
        self.picker.table = (!self.cards.is_empty()).then(table);
        if self.dimming > 0.0 {
            canvas.rect(viewport.area, theme.ink.with_alpha(0.7 * self.dimming));
        }
        if let Some(taken) = &self.taken {
            let left = progress(taken.age + frame.alpha, TAKEN_TICKS, TAKEN_TICKS / 2.0);
            let rise = 40.0 * (1.0 - left) * (1.0 - left) * f32::from(!frame.reduced_motion);
            let area = taken.area.offset(vec2(0.0, -rise));
            canvas.faded(left, |canvas| draw_face(canvas, &taken.card, area, 1.0));
        }
    }

    /// In the HUD's place: the heading, the cards, and how to take one.
    pub fn draw(
        &self,
        heading: &str,
        frame: &Frame,
        theme: &Theme,
        canvas: &mut Canvas,
        draw_face: impl Fn(&mut Canvas, &Card, Rect, f32),
    ) {
        let (Some(table), None) = (self.picker.table, &self.taken) else {
            return;
        };
        let style = TextStyle::display(30.0)
            .slant(0.16)
            .color((WHITE, theme.accent))
            .outline(3.5, theme.ink)
            .fit(table.heading.w);
        canvas.text(heading, table.heading.center(), style);
        let (hint, has_keys) = match frame.controls {
            controls if controls.is_touch() => (strings::TAP_A_CARD, false),
            controls if controls.is_pad() => (strings::PICK_A_CARD, false),
            _ => (strings::CLICK_A_CARD, true),
        };
        let key_caps = (frame.is_player_run && has_keys).then_some(theme);
        let draw_place = |canvas: &mut Canvas, place, area, glow| {
            if let Some(card) = self.cards.get(place) {
                draw_face(canvas, card, area, glow);
            }
        };
        (self.picker).draw_hand(canvas, self.age, frame.reduced_motion, key_caps, draw_place);
        if frame.is_player_run && self.picker.is_ready() {
            let style = TextStyle::body(15.0).fit(table.hint.w);
            canvas.text(hint.get(), table.hint.center(), style);
        }
    }
}
