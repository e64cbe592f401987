//! What sets the King's three fights apart. An array has a value for each hit that he has taken.

use dorayaki_level::{KingKind, TILE};
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

pub const HITS_TO_WIN: u32 = 3;

pub struct KingSpec {
    pub hitbox: Vec2,
    /// Of his feet over the arena's floor, and how far he bobs about that.
    pub altitude: f32,
    pub bob: [f32; 3],
    pub speed: [f32; 3],
    /// From one attack to the warning of the next.
    pub pause_ticks: [u32; 3],
    pub wind_up_ticks: u32,
    /// How many wedges an attack brings.
    pub wedges: [u32; 3],
}

pub fn king_spec(kind: KingKind) -> &'static KingSpec {
    match kind {
        KingKind::Balloon => {
            const {
                &KingSpec {
                    hitbox: vec2(28.0, 46.0),
                    altitude: 6.0 * TILE,
                    bob: [0.2 * TILE, 0.6 * TILE, 1.0 * TILE],
                    speed: [0.55, 0.85, 1.15],
                    pause_ticks: [seconds(1.8), seconds(1.5), seconds(1.2)],
                    wind_up_ticks: seconds(0.7),
                    wedges: [1, 2, 3],
                }
            }
        }
        KingKind::Car => {
            const {
                &KingSpec {
                    hitbox: vec2(34.0, 28.0),
                    altitude: 0.0,
                    bob: [0.0; 3],
                    speed: [2.2, 2.7, 3.2],
                    pause_ticks: [seconds(1.5), seconds(1.1), seconds(0.7)],
                    wind_up_ticks: seconds(0.8),
                    wedges: [1, 2, 3],
                }
            }
        }
        KingKind::Saucer => {
            const {
                &KingSpec {
                    hitbox: vec2(32.0, 30.0),
                    altitude: 4.5 * TILE,
                    bob: [0.6 * TILE, 1.3 * TILE, 2.0 * TILE],
                    speed: [0.8, 1.1, 1.4],
                    pause_ticks: [seconds(1.6), seconds(1.4), seconds(1.2)],
                    wind_up_ticks: seconds(0.6),
                    wedges: [1, 2, 3],
                }
            }
        }
    }
}
