//! What a perk shows at the edges of the view: streaks of speed, or a capstone's colour.

use super::damage::draw_vignette;
use crate::rules::{DoomDungeon, Event, Family, Perk};
use crate::view::art;
use crate::view::content::{FamilyView, Flourish, PerkView, family_of};
use shared::app::Frame;
use shared::draw::{Canvas, Color, SpriteParams, WHITE, mix};
use shared::sim::math::Vec2;

const STREAKS: u32 = 18;
/// The golden angle, which spreads any number of them evenly.
const SPACING: f32 = 2.4;

#[derive(Default)]
pub struct Rush {
    /// These two fall from 1 to 0.
    pub streaks: f32,
    glow: f32,
    color: Color,
    ticks: f32,
}

impl Rush {
    pub fn tick(&mut self, game: &DoomDungeon) {
        let is_sliding = game.player.powers.slide_ticks > 0 && !game.offers.is_open();
        self.streaks = (self.streaks - 0.04).max(f32::from(is_sliding));
        self.glow = (self.glow - 0.012).max(0.0);
        self.ticks = if self.streaks > 0.0 {
            self.ticks + 1.0
        } else {
            0.0
        };
    }

    pub fn on_event(&mut self, event: &Event) {
        let (family, strength) = match *event {
            Event::GainedCapstone(family)
            | Event::Triggered {
                perk: Perk::Capstone(family @ Family::Blood),
                ..
            } => (family, &mut self.glow),
            Event::Triggered { perk, .. } if PerkView::of(perk).flourish == Flourish::Rush => {
                (family_of(perk), &mut self.streaks)
            }
            _ => return,
        };
        *strength = 1.0;
        self.color = FamilyView::of(family).color;
    }

    pub fn draw(&self, frame: &Frame, canvas: &mut Canvas) {
        let still = 0.25 * self.streaks * f32::from(frame.reduced_motion);
        draw_vignette(canvas, self.color, still.max(0.6 * self.glow));
        if frame.reduced_motion || self.streaks == 0.0 {
            return;
        }
        let area = canvas.viewport().area;
        for streak in 0..STREAKS {
            let direction = Vec2::from_angle(streak as f32 * SPACING);
            let outward = direction * area.size() / 2.0;
            let travel = ((self.ticks + frame.alpha) * 0.07 + streak as f32 * 0.37).fract();
            let params = SpriteParams::at(area.center() + outward * (0.6 + 0.5 * travel))
                .toward(outward)
                .stretch(2.0, area.size().max_element() / 260.0)
                .tint(mix(self.color, WHITE, 0.6))
                .fade(self.streaks.sqrt() * (0.25 + 0.5 * travel));
            canvas.sprite(&art::STREAK, params);
        }
    }
}
