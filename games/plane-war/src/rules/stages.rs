//! The three stages of arcade, wave by wave.

use super::Caliber::{Needle, Orb, Pellet};
use super::Reward::{Bomb, Power};
use super::gun::Aim::{Down, Hero, Spin, Sweep};
use super::gun::Gun;
use super::squads::*;

pub struct Stage {
    /// Each squad, and the seconds until the next.
    pub script: &'static [(Squad, f32)],
    pub boss_health: u32,
    pub boss_points: u32,
    /// The boss's guns in each of its phases.
    pub boss_phases: &'static [&'static [Gun]],
}

pub static STAGES: [Stage; 3] = [CORAL_SEA, AMBER_DUNES, POLAR_NIGHT];

/// Brings in one idea at a time.
const CORAL_SEA: Stage = Stage {
    script: &[
        (ARROW, 2.5),
        (SNAKE, 3.0),
        (ARROW.armed(POTSHOT), 2.5),
        (ESCORT.armed(TRIDENT).carrying(Power), 3.0),
        (HOOK, 2.0),
        (HOOK.armed(POTSHOT), 3.5),
        (STAIRS, 2.5),
        (TWINS.armed(TRIDENT), 4.0),
        (SCISSORS, 4.0),
        (GREAT_ARROW.armed(POTSHOT), 4.0),
        (GYRO.armed(HALO), 3.0),
        (SWEEP, 3.5),
        (SWEEP.armed(POTSHOT), 4.0),
        (WEDGE.armed(TRIDENT).carrying(Bomb), 5.0),
        (BRAID, 4.5),
        (DARTS, 4.0),
        (BOMBER.armed(BROADSIDE).carrying(Power), 4.0),
        (SNAKE, 4.5),
        (STAIRS.armed(POTSHOT), 2.5),
        (STAIRS, 3.5),
        (GYROS.armed(HALO), 5.0),
        (ARROW, 1.5),
        (ARROW.armed(POTSHOT), 3.5),
        (SCISSORS.armed(POTSHOT), 4.5),
        (TWINS.armed(TRIDENT), 2.5),
        (DARTS, 4.5),
        (BRAID.armed(POTSHOT), 5.0),
        (GYRO.armed(SPIRAL), 3.0),
        (HOOK, 2.0),
        (SWEEP, 4.0),
        (WEDGE.armed(TRIDENT), 4.0),
        (GREAT_ARROW, 3.5),
        (BOMBER.armed(BROADSIDE), 3.5),
        (SCISSORS, 5.0),
        (DARTS, 3.0),
        (SNAKE.armed(POTSHOT), 3.0),
        (TWINS.armed(SHOTGUN).carrying(Power), 4.0),
        (GREAT_ARROW.armed(POTSHOT), 5.0),
    ],
    boss_health: 800,
    boss_points: 10_000,
    boss_phases: &[
        &[
            Gun::new(Pellet, Hero, 3.2, 80)
                .fan(5, 0.26)
                .mounted(0.0, 80.0)
                .after(70),
            Gun::new(Orb, Down, 2.4, 80)
                .fan(2, 0.5)
                .mounted(100.0, 40.0)
                .after(110),
        ],
        &[
            Gun::new(Pellet, Spin(0.002), 2.5, 48).ring(22).after(60),
            Gun::new(Needle, Hero, 4.6, 130)
                .burst(4, 7)
                .mounted(56.0, 50.0)
                .after(100),
        ],
        &[
            Gun::new(Pellet, Sweep(0.8), 3.1, 13)
                .fan(2, 0.5)
                .mounted(100.0, 40.0)
                .after(60),
            Gun::new(Orb, Hero, 2.8, 110)
                .fan(3, 0.4)
                .mounted(0.0, 80.0)
                .after(90),
        ],
    ],
};

/// Darts and gyros: speed from above, and curtains to thread.
const AMBER_DUNES: Stage = Stage {
    script: &[
        (DARTS, 3.0),
        (SWEEP.armed(POTSHOT), 2.0),
        (SWEEP, 3.0),
        (GYRO.armed(SPIRAL).carrying(Power), 3.5),
        (DART_LINE, 3.5),
        (SCISSORS.armed(POTSHOT), 4.0),
        (TWINS.armed(SHOTGUN), 4.0),
        (SNAKE.armed(POTSHOT), 2.0),
        (SNAKE, 3.5),
        (GYROS.armed(HALO), 3.0),
        (DARTS.armed(SNIPER), 4.5),
        (GREAT_ARROW.armed(POTSHOT), 3.5),
        (BOMBER.armed(BROADSIDE).carrying(Bomb), 3.0),
        (HOOK.armed(POTSHOT), 2.0),
        (HOOK, 4.0),
        (STAIRS.armed(SNIPER), 3.5),
        (WEDGE.armed(SHOTGUN), 5.0),
        (DART_LINE, 2.5),
        (BRAID.armed(POTSHOT), 5.0),
        (GYROS.armed(SPIRAL).carrying(Power), 5.5),
        (ARROW.armed(SNIPER), 2.0),
        (ARROW, 3.0),
        (TWINS.armed(TRIDENT), 1.5),
        (SWEEP.armed(POTSHOT), 4.0),
        (DARTS, 2.0),
        (DARTS.armed(POTSHOT), 4.0),
        (BOMBERS.armed(BROADSIDE), 7.5),
        (SCISSORS, 3.5),
        (GYRO.armed(HALO), 1.5),
        (STAIRS.armed(POTSHOT), 4.0),
        (DART_LINE.armed(SNIPER), 4.0),
        (WEDGE.armed(TRIDENT), 3.0),
        (BRAID, 4.5),
        (GYROS.armed(SPIRAL), 3.5),
        (HOOK.armed(SNIPER), 4.0),
        (GREAT_ARROW.armed(POTSHOT), 3.0),
        (TWINS.armed(SHOTGUN).carrying(Power), 3.5),
        (DART_LINE, 5.0),
    ],
    boss_health: 1000,
    boss_points: 20_000,
    boss_phases: &[
        &[
            Gun::new(Pellet, Spin(0.035), 2.7, 12)
                .ring(3)
                .mounted(108.0, 0.0)
                .after(70),
            Gun::new(Needle, Hero, 5.0, 140)
                .burst(3, 7)
                .mounted(0.0, 90.0)
                .after(120),
        ],
        &[
            Gun::new(Needle, Hero, 4.4, 85)
                .fan(5, 0.3)
                .burst(4, 6)
                .mounted(0.0, 90.0)
                .after(60),
            Gun::new(Orb, Spin(0.003), 2.0, 85)
                .ring(10)
                .mounted(108.0, 0.0)
                .after(100),
        ],
        &[
            Gun::new(Pellet, Spin(0.028), 2.9, 10).ring(5).after(60),
            Gun::new(Orb, Spin(-0.017), 2.1, 26).ring(5).after(60),
        ],
    ],
};

/// Everything at once.
const POLAR_NIGHT: Stage = Stage {
    script: &[
        (GREAT_ARROW.armed(POTSHOT), 2.5),
        (SCISSORS.armed(SNIPER), 3.5),
        (WEDGE.armed(SHOTGUN).carrying(Power), 3.5),
        (DART_LINE, 3.0),
        (GYROS.armed(SPIRAL), 2.5),
        (BRAID.armed(POTSHOT), 5.0),
        (BOMBER.armed(BROADSIDE), 2.0),
        (SWEEP.armed(POTSHOT), 2.0),
        (SWEEP.armed(SNIPER), 4.5),
        (TWINS.armed(SHOTGUN), 2.0),
        (DARTS.armed(SNIPER), 4.5),
        (STAIRS.armed(SNIPER), 2.0),
        (STAIRS.armed(POTSHOT), 3.5),
        (GYROS.armed(HALO).carrying(Bomb), 1.5),
        (GYRO.armed(SPIRAL), 5.5),
        (HOOK.armed(SNIPER), 1.5),
        (HOOK.armed(POTSHOT), 3.5),
        (BOMBERS.armed(BROADSIDE).carrying(Power), 4.0),
        (DARTS, 5.0),
        (SNAKE.armed(SNIPER), 2.0),
        (SNAKE.armed(POTSHOT), 3.5),
        (WEDGE.armed(SHOTGUN), 2.5),
        (SCISSORS.armed(POTSHOT), 4.5),
        (DART_LINE.armed(SNIPER), 2.0),
        (DART_LINE, 3.5),
        (GYROS.armed(SPIRAL), 2.0),
        (ESCORT.armed(SHOTGUN), 5.0),
        (GREAT_ARROW.armed(SNIPER), 3.5),
        (BOMBER.armed(BROADSIDE).carrying(Bomb), 2.0),
        (GYROS.armed(HALO), 6.0),
        (BRAID.armed(SNIPER), 4.5),
        (TWINS.armed(SHOTGUN), 2.0),
        (SWEEP.armed(POTSHOT), 3.5),
        (DARTS.armed(POTSHOT), 3.0),
        (BOMBERS.armed(BROADSIDE), 4.0),
        (SCISSORS.armed(POTSHOT), 5.0),
        (WEDGE.armed(TRIDENT).carrying(Power), 3.5),
        (GREAT_ARROW.armed(POTSHOT), 5.0),
    ],
    boss_health: 1400,
    boss_points: 40_000,
    boss_phases: &[
        &[
            Gun::new(Needle, Sweep(0.6), 4.2, 11)
                .fan(2, 0.7)
                .mounted(70.0, 40.0)
                .after(70),
            Gun::new(Orb, Hero, 2.6, 90)
                .fan(5, 0.34)
                .mounted(0.0, 80.0)
                .after(100),
        ],
        &[
            Gun::new(Pellet, Spin(0.006), 2.6, 70)
                .ring(20)
                .burst(3, 9)
                .after(60),
            Gun::new(Needle, Hero, 5.2, 70)
                .mounted(125.0, 10.0)
                .after(95),
        ],
        &[
            Gun::new(Pellet, Spin(0.03), 2.8, 11)
                .ring(4)
                .mounted(70.0, 20.0)
                .after(60),
            Gun::new(Orb, Down, 3.0, 120)
                .fan(6, 0.36)
                .mounted(0.0, 80.0)
                .after(120),
        ],
        &[
            Gun::new(Pellet, Spin(0.021), 3.0, 11).ring(6).after(60),
            Gun::new(Orb, Spin(-0.013), 2.2, 30).ring(6).after(60),
            Gun::new(Needle, Hero, 5.0, 120)
                .fan(3, 0.2)
                .burst(2, 8)
                .mounted(0.0, 80.0)
                .after(120),
        ],
    ],
};
