//! The choice of cards after a room.
//!
//! It is part of play and not a screen of its own, so that a replay and the pilot show it too, and
//! so that a locked mouse stays locked.

mod face;
#[cfg(test)]
mod tests;

use super::content::PrizeView;
use super::palette::{GOLD, THEME};
use super::{art, strings};
use crate::rules::{Build, DoomDungeon, Event, Prize};
use arrayvec::ArrayVec;
use face::Face;
use shared::app::Frame;
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, WHITE};
use shared::input::{self, Phase};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::seconds;
use shared::ui::cards::{CARDS, Picker, Table};

/// How long the card that has been taken stays up.
const TAKEN_TICKS: f32 = 36.0;
/// The world darkens over so many ticks.
const DIMMING_TICKS: f32 = 12.0;
/// Nothing is taken so soon after a shot, or after a press that may have been meant as one. The
/// slowest gun fires within it.
const SHOT_GUARD_TICKS: u32 = seconds(1.15);

#[derive(Default)]
pub struct Cards {
    pub picker: Picker,
    /// As it was dealt, and the build as it was then. The rules forget both when one is taken.
    hand: ArrayVec<Prize, CARDS>,
    build: Build,
    is_second_hand: bool,
    taken: Option<Taken>,
}

struct Taken {
    /// Where it lay. The touch controls come back at once, and would move the table.
    area: Rect,
    face: Face,
    age: f32,
}

impl Cards {
    pub fn new(game: &DoomDungeon) -> Self {
        let mut cards = Self::default();
        cards.deal(game);
        cards
    }

    fn deal(&mut self, game: &DoomDungeon) {
        self.hand.clone_from(&game.offers.cards);
        self.build = game.player.build;
        self.is_second_hand = self.taken.is_some();
        self.picker.guard();
    }

    pub fn tick(&mut self) {
        match &mut self.taken {
            Some(taken) => taken.age += 1.0,
            None => self.picker.tick(),
        }
        self.taken.take_if(|taken| taken.age >= TAKEN_TICKS);
    }

    pub fn hear(&mut self, event: &input::Event, is_mouse_locked: bool) {
        let is_press =
            matches!(event, input::Event::Pointer { phase, .. } if *phase == Phase::Down);
        if is_press && !self.picker.is_ready() {
            self.picker.wait_at_least(SHOT_GUARD_TICKS);
        }
        self.picker.hear(event, is_mouse_locked);
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        match *event {
            Event::Fired(_) => self.picker.wait_at_least(SHOT_GUARD_TICKS),
            Event::Offered => self.deal(game),
            Event::Chose(prize) => {
                let place = self.hand.iter().position(|&card| card == prize);
                self.taken = place.zip(self.picker.table).map(|(place, table)| Taken {
                    area: table.cards[place],
                    face: Face {
                        prize,
                        build: self.build,
                        is_taken: true,
                    },
                    age: 0.0,
                });
            }
            _ => {}
        }
    }

    /// A second hand waits for this to end.
    pub fn is_showing_taken(&self) -> bool {
        self.taken.is_some()
    }

    /// The cards, once they can be taken, and the pointer that stands in for a locked mouse's.
    pub fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        let mut landmarks = self.picker.landmarks();
        let table = self.picker.table.filter(|_| self.picker.is_ready());
        landmarks.extend(table.map(|table| ("cursor", self.picker.cursor(&table))));
        landmarks
    }

    /// Darkens the world, and draws the card that has just been taken over it.
    pub fn draw_under_hud(&mut self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let is_shown = frame.has_hud && !frame.paused;
        let is_open = game.offers.is_open();
        self.picker.table = None;
        if !is_shown || !(is_open || self.taken.is_some()) {
            return;
        }
        let viewport = canvas.viewport();
        let table = Table::new(viewport.safe, frame.hud_layout().floor(), viewport.pixel());
        self.picker.table = is_open.then_some(table);
        let taken_age = self.taken.as_ref().map(|it| it.age + frame.alpha);
        let dimming = match taken_age {
            Some(age) if !is_open => progress(age, TAKEN_TICKS / 2.0, 0.0),
            _ if self.is_second_hand => 1.0,
            _ => progress(game.offers.ticks as f32, 0.0, DIMMING_TICKS),
        };
        canvas.rect(viewport.area, THEME.ink.with_alpha(0.72 * dimming));
        if let Some((taken, age)) = self.taken.as_ref().zip(taken_age) {
            let left = progress(age, TAKEN_TICKS, TAKEN_TICKS * 0.6);
            let rise = 40.0 * (1.0 - left) * (1.0 - left) * f32::from(!frame.reduced_motion);
            let area = taken.area.offset(vec2(0.0, -rise));
            canvas.faded(left, |canvas| taken.face.draw(game, area, 1.0, canvas));
        }
    }

    /// In the HUD's place.
    pub fn draw_hand(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let (Some(table), None, Some(&first)) = (self.picker.table, &self.taken, self.hand.first())
        else {
            return;
        };
        let age = game.offers.ticks as f32 - TAKEN_TICKS * f32::from(self.is_second_hand);
        let style = TextStyle::display(30.0)
            .slant(0.15)
            .color((WHITE, GOLD))
            .outline(3.5, THEME.ink)
            .fit(table.heading.w);
        canvas.text(
            PrizeView::of(first).heading.get(),
            table.heading.center(),
            style,
        );
        let controls = frame.controls;
        let is_ready = frame.is_player_run && self.picker.is_ready();
        let has_keys = !controls.is_touch() && !controls.is_pad();
        let key_caps = (is_ready && has_keys).then_some(&THEME);
        let draw_face = |canvas: &mut Canvas, place, area, glow| {
            if let Some(&prize) = self.hand.get(place) {
                let face = Face {
                    prize,
                    build: self.build,
                    is_taken: false,
                };
                face.draw(game, area, glow, canvas);
            }
        };
        (self.picker).draw_hand(canvas, age, frame.reduced_motion, key_caps, draw_face);
        if is_ready {
            let hint = match () {
                () if controls.is_touch() => strings::TAP_A_CARD,
                () if controls.is_pad() => strings::PICK_A_CARD,
                () => strings::CLICK_A_CARD,
            };
            let style = TextStyle::body(15.0).color(THEME.faint).fit(table.hint.w);
            canvas.text(hint.get(), table.hint.center(), style);
        }
        if is_ready && controls.is_mouse_locked() {
            // Its tip is at the cursor.
            let center = self.picker.cursor(&table) + vec2(6.0, 11.0);
            canvas.sprite(
                &art::POINTER,
                SpriteParams::at(center).scale(1.25).rotate(-0.5),
            );
        }
    }
}
