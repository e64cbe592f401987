//! Rings that mark a spot on the floor.

use crate::rules::terrain::TrapState;
use crate::rules::{Attack, DT, DoomDungeon, Enemy, EnemyState, Motion, TrapKind, raised};
use crate::view::models::effects::RING;
use crate::view::palette::{BAD, GOLD};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::progress;

pub fn draw(scene: &mut Scene, center: Vec3, radius: f32, color: Color) {
    let transform = Transform::from_position(raised(center, 0.06)).scale(radius);
    scene.add(&RING, transform, DrawStyle::TRANSPARENT.tint(color));
}

/// Where a blast is about to be.
pub struct BlastZone {
    pub center: Vec3,
    pub radius: f32,
    /// It goes off at 1.
    pub progress: f32,
}

/// Of the enemies whose fuses burn, of those that leap, of what has been lobbed, and of traps.
pub fn blast_zones(game: &DoomDungeon, alpha: f32) -> impl Iterator<Item = BlastZone> {
    let fuses = game.horde.list.iter().filter_map(move |enemy| {
        let blast = enemy.pending_blast()?;
        Some(BlastZone {
            center: enemy.body.position,
            radius: blast.radius,
            progress: progress(
                enemy.state_ticks as f32 + alpha,
                0.0,
                blast.fuse_ticks as f32,
            ),
        })
    });
    let ruleset = &game.ruleset.hazards;
    let lobs = game.hazards.list.iter().filter_map(|lob| {
        let seconds = match lob.motion(game.ruleset) {
            Motion::Lob => ruleset.lob_seconds,
            Motion::Shell => ruleset.shell_seconds,
            Motion::Shot { .. } | Motion::ShockWave => return None,
        };
        Some(BlastZone {
            center: lob.target,
            radius: ruleset.splash_radius,
            progress: progress(lob.age as f32 * DT, 0.0, seconds),
        })
    });
    let leaps = game.horde.list.iter().filter_map(move |enemy| {
        let leap = game.ruleset.attack(Attack::Leap);
        let ticks = match enemy.state {
            EnemyState::WindUp(Attack::Leap) if enemy.state_ticks > 0 => enemy.state_ticks,
            EnemyState::Lunge(Attack::Leap) => leap.wind_up_ticks + enemy.state_ticks,
            _ => return None,
        };
        let duration = leap.wind_up_ticks + leap.lunge_ticks;
        Some(BlastZone {
            center: enemy.attack_point,
            radius: Enemy::LEAP_RADIUS,
            progress: progress(ticks as f32 + alpha, 0.0, duration as f32),
        })
    });
    let traps = game
        .dungeon
        .terrain
        .fixtures
        .traps
        .iter()
        .filter_map(|trap| {
            let spec = trap.kind.spec();
            let progress = match trap.state {
                TrapState::Primed => progress(trap.ticks as f32, 0.0, spec.warning_ticks as f32),
                TrapState::Active if trap.kind == TrapKind::Vent => 1.0,
                _ => return None,
            };
            Some(BlastZone {
                center: trap.at,
                radius: spec.radius,
                progress,
            })
        });
    fuses.chain(lobs).chain(leaps).chain(traps)
}

impl BlastZone {
    /// Its edge, and a second ring that reaches the edge as it goes off. Red alone is dark to some eyes.
    pub fn draw(&self, scene: &mut Scene) {
        draw(scene, self.center, self.radius, BAD);
        draw(scene, raised(self.center, 0.01), self.radius * 0.92, WHITE);
        draw(
            scene,
            self.center,
            self.radius * 0.9 * self.progress,
            GOLD.with_alpha(0.7),
        );
    }
}
