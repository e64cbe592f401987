//! The choice of cards after a room.

mod face;
#[cfg(test)]
mod tests;

use super::art;
use super::content::PrizeView;
use super::palette::THEME;
use crate::rules::{DoomDungeon, Event};
use face::Face;
use shared::app::{Frame, Hand};
use shared::draw::{Canvas, SpriteParams};
use shared::input::{self, Phase};
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

/// Nothing is taken so soon after a shot, or after a press that may have been meant as one. The
/// slowest gun fires within it.
const SHOT_GUARD_TICKS: u32 = seconds(1.15);

#[derive(Default)]
pub struct Cards {
    pub hand: Hand<Face>,
}

/// Each with the build as it is before the choice.
fn on_offer(game: &DoomDungeon) -> Vec<Face> {
    let face = |&prize| Face {
        prize,
        build: game.player.build,
        is_taken: false,
    };
    game.offers.cards.iter().map(face).collect()
}

impl Cards {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            hand: Hand::resumed(on_offer(game)),
        }
    }

    pub fn hear(&mut self, event: &input::Event, is_mouse_locked: bool) {
        let picker = &mut self.hand.picker;
        let is_press =
            matches!(event, input::Event::Pointer { phase, .. } if *phase == Phase::Down);
        if is_press && !picker.is_ready() {
            picker.wait_at_least(SHOT_GUARD_TICKS);
        }
        picker.hear(event, is_mouse_locked);
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        match *event {
            Event::Fired(_) => self.hand.picker.wait_at_least(SHOT_GUARD_TICKS),
            Event::Offered => self.hand.deal(on_offer(game)),
            Event::Chose(prize) => self.hand.take(|face| face.prize == prize),
            _ => {}
        }
    }

    /// The cards, once they can be taken, and the pointer that stands in for a locked mouse's.
    pub fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        let mut landmarks = self.hand.picker.landmarks();
        landmarks.extend(self.cursor().map(|cursor| ("cursor", cursor)));
        landmarks
    }

    fn cursor(&self) -> Option<Vec2> {
        let picker = &self.hand.picker;
        Some(picker.cursor(&picker.table.filter(|_| picker.is_ready())?))
    }

    pub fn draw_under_hud(&mut self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        // The console can leave a room with its cards still on offer.
        if !game.offers.is_open() && !self.hand.cards().is_empty() {
            self.hand.deal(Vec::new());
        }
        (self.hand).draw_under_hud(frame, &THEME, canvas, |canvas, face, area, glow| {
            Face {
                is_taken: true,
                ..*face
            }
            .draw(game, area, glow, canvas)
        });
    }

    /// In the HUD's place.
    pub fn draw_hand(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let Some(first) = self.hand.cards().first() else {
            return;
        };
        let heading = PrizeView::of(first.prize).heading.get();
        (self.hand).draw(
            heading,
            frame,
            &THEME,
            canvas,
            |canvas, face, area, glow| face.draw(game, area, glow, canvas),
        );
        let has_pointer = frame.is_player_run && frame.controls.is_mouse_locked();
        if let Some(tip) = self.cursor().filter(|_| has_pointer) {
            let pointer = SpriteParams::at(tip + vec2(6.0, 11.0));
            canvas.sprite(&art::POINTER, pointer.scale(1.25).rotate(-0.5));
        }
    }
}
