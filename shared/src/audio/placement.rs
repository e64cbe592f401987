//! Where a sound comes from.

use crate::sim::math::{cos, lerp, pow, progress, sin};

/// Nothing is all in one ear, which on headphones sounds like a fault.
const WIDEST: f32 = 0.8;
/// What is on a screen is in front of the player.
const SCREEN_WIDTH: f32 = 0.55;
/// Ears tell front from back by the treble, which from straight behind is lost above this.
const BEHIND_HERTZ: f32 = 1400.0;
const SIDE_HERTZ: f32 = 12_000.0;

/// Where a sound comes from, for [`Audio::play_at`](super::Audio::play_at).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub(super) pan: f32,
    pub(super) volume: f32,
    pub(super) low_pass: Option<f32>,
}

impl Placement {
    pub(super) const MIDDLE: Self = Self {
        pan: 0.0,
        volume: 1.0,
        low_pass: None,
    };

    /// At `x` on a screen that shows from `left` to `right`.
    pub fn on_screen(x: f32, left: f32, right: f32) -> Self {
        Self {
            pan: lerp(-SCREEN_WIDTH, SCREEN_WIDTH, progress(x, left, right)),
            ..Self::MIDDLE
        }
    }

    /// So many radians to the right of where a listener faces. What is behind is dull.
    pub fn around(bearing: f32) -> Self {
        let behind = (-cos(bearing)).max(0.0);
        Self {
            pan: sin(bearing) * WIDEST,
            volume: 1.0,
            low_pass: (behind > 0.0)
                .then(|| SIDE_HERTZ * pow(BEHIND_HERTZ / SIDE_HERTZ, behind.sqrt())),
        }
    }

    /// At this share of its volume, for what is far away.
    pub fn softened(self, share: f32) -> Self {
        Self {
            volume: self.volume * share.min(1.0),
            ..self
        }
    }
}
