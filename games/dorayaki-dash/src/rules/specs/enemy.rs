//! What sets each kind of enemy apart.

use dorayaki_level::EnemyKind;
use shared::sim::math::{Vec2, vec2};

pub struct EnemySpec {
    pub hitbox: Vec2,
    /// In pixels a tick, in the first loop.
    pub speed: f32,
    pub on_stomp: Stomp,
    /// For an air wave, a bump from below or the big hero's touch.
    pub knock_out_points: u32,
}

/// What a stomp does to an enemy.
pub enum Stomp {
    Defeat,
    LeaveShell,
}

/// The first edition's rows. The rules reach them through their edition's `Ruleset`.
pub fn enemy_spec(kind: EnemyKind) -> &'static EnemySpec {
    match kind {
        EnemyKind::Mouse => {
            const {
                &EnemySpec {
                    hitbox: vec2(11.0, 10.0),
                    speed: 0.5,
                    on_stomp: Stomp::Defeat,
                    knock_out_points: 100,
                }
            }
        }
        EnemyKind::ShellMouse => {
            const {
                &EnemySpec {
                    hitbox: vec2(11.0, 10.0),
                    speed: 0.5,
                    on_stomp: Stomp::LeaveShell,
                    knock_out_points: 200,
                }
            }
        }
    }
}
