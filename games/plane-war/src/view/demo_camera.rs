//! Keeps the title's plane clear of the menu.

use super::playfield::Playfield;
use crate::rules::PlaneWar;
use shared::app::Frame;
use shared::draw::Viewport;
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease;

/// The part of the field that is in view above the menu while the plane flies high.
const HIGHEST_FLOOR: f32 = 520.0;
/// From the plane's middle down to the menu.
const CLEARANCE: f32 = 80.0;
/// It follows a dive at once and a climb slowly, so that a dodge does not rock the picture.
const DIVE_RATE: f32 = 8.0;
const CLIMB_RATE: f32 = 0.8;

#[derive(Default)]
pub struct DemoCamera {
    /// How far down the field the menu begins, on an upright screen.
    floor: Option<f32>,
}

impl DemoCamera {
    /// By how much the field is moved, in its own units.
    pub fn shift(
        &mut self,
        game: &PlaneWar,
        frame: &Frame,
        field: &Playfield,
        viewport: &Viewport,
    ) -> Vec2 {
        if viewport.is_wide() {
            let offset = frame.showcase.center().x - viewport.safe.center().x;
            return vec2(offset / field.scale, 0.0);
        }
        let wanted = HIGHEST_FLOOR.max(game.world.hero.body.position.y + CLEARANCE);
        let floor = self.floor.get_or_insert(wanted);
        let rate = if wanted > *floor {
            DIVE_RATE
        } else {
            CLIMB_RATE
        };
        *floor = ease::damp(*floor, wanted, rate, frame.dt);
        vec2(
            0.0,
            (frame.showcase.bottom() - field.origin.y) / field.scale - *floor,
        )
    }
}
