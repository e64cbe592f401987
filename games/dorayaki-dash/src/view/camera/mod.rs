//! The camera, which follows the hero and never touches the rules. Lengths are in tiles.

mod adventure;
mod framing;
mod journey;
#[cfg(test)]
mod tests;

pub use framing::{CameraFrame, CameraTarget, PlayArea, TILT_DOWN, TILT_SIDE};

use crate::rules::DorayakiDash;
use adventure::AdventureRig;
use journey::JourneyRig;
use shared::app::Frame;
use shared::draw::Viewport;
use shared::sim::math::Vec2;

#[derive(Default)]
pub struct CameraRig {
    adventure: AdventureRig,
    journey: JourneyRig,
}

impl CameraRig {
    pub fn cut(&mut self) {
        *self = Self::default();
    }

    pub fn follow(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        frame: &Frame,
        viewport: &Viewport,
        shake: Vec2,
    ) -> CameraFrame {
        let shot = match game.journey {
            Some(_) => self
                .journey
                .follow(game, target, frame.dt, viewport.area.size()),
            None => self.adventure.follow(game, target, frame, viewport),
        };
        CameraFrame::new(shot, target.ground_y, viewport, shake)
    }
}
