//! A moving platform. Only its top is solid, so it cannot crush.

use super::ruleset::PartTuning;
use dorayaki_level::Track;
use shared::sim::math::Vec2;

/// A ferry comes back this much faster than it goes.
const RETURN_FACTOR: f32 = 3.0;
/// Even on a short track, a platform takes this long from end to end.
const MIN_TRIP_TICKS: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct Platform {
    /// The middle of its top.
    pub position: Vec2,
    pub previous: Vec2,
    pub width: f32,
    pub is_ferry: bool,
    /// From 0 to 1 on the way out. A platform's goes on to 2 on the way back.
    pub phase: f32,
    /// Of a ferry: he has boarded it, and it has not left him behind.
    pub is_under_way: bool,
}

impl Platform {
    pub fn new(track: &Track, tuning: &PartTuning) -> Self {
        Self {
            position: track.from,
            previous: track.from,
            width: if track.is_ferry {
                tuning.ferry_width
            } else {
                tuning.platform_width
            },
            is_ferry: track.is_ferry,
            phase: 0.0,
            is_under_way: false,
        }
    }

    pub fn velocity(&self) -> Vec2 {
        self.position - self.previous
    }

    pub fn update(&mut self, track: &Track, hero: Vec2, tuning: &PartTuning) {
        let path = track.to - track.from;
        let length = path.length();
        let share = if self.is_ferry {
            let lead = (self.position - hero).dot(path) / length;
            self.is_under_way &= lead < tuning.ferry_patience;
            let factor = if self.is_under_way {
                1.0
            } else {
                -RETURN_FACTOR
            };
            self.phase = (self.phase + factor * tuning.ferry_speed / length).clamp(0.0, 1.0);
            self.phase
        } else {
            self.phase += 1.0 / (length / tuning.platform_speed).max(MIN_TRIP_TICKS);
            if self.phase >= 2.0 {
                self.phase -= 2.0;
            }
            let t = 1.0 - (self.phase - 1.0).abs();
            t * t * (3.0 - 2.0 * t)
        };
        self.position = track.from + path * share;
    }
}
