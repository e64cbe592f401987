//! The rulesets. A released one never changes: a new edition is a new table that builds on it.

use super::table::Ruleset;
use super::tuning::*;
use crate::levels;
use crate::rules::specs::{Item, SizeSpec, enemy_spec, journey_enemy_spec};
use dorayaki_level::{EnemyKind, TILE};
use shared::sim::math::vec2;
use shared::sim::{Setup, seconds};

pub const NEWEST_EDITION: u32 = 2;

impl Ruleset {
    /// `None` for a mode that the edition does not have.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        static RULESETS: [(&str, u32, Ruleset); 3] = [
            ("adventure", 1, ADVENTURE_1),
            ("adventure", 2, ADVENTURE_2),
            ("journey", 2, JOURNEY_2),
        ];
        let (.., ruleset) = RULESETS
            .iter()
            .find(|&&(mode, edition, _)| mode == setup.mode && edition == setup.edition)?;
        Some(ruleset)
    }
}

/// He runs, jumps and recoils as in Adventure. Gadgets are shorter, since blocks give them again.
const JOURNEY_2: Ruleset = Ruleset {
    levels: &levels::JOURNEY,
    hero: HeroTuning {
        invulnerable_ticks: seconds(1.0),
        ..ADVENTURE_1.hero
    },
    sizes: SizeTuning {
        light_ticks: seconds(7.0),
        small: SizeSpec {
            flight_ticks: seconds(5.0),
            ..ADVENTURE_1.sizes.small
        },
        standard: SizeSpec {
            flight_ticks: seconds(4.0),
            ..ADVENTURE_1.sizes.standard
        },
        big: SizeSpec {
            flight_ticks: seconds(3.0),
            ..ADVENTURE_1.sizes.big
        },
    },
    fear: FearTuning {
        cooldown_ticks: seconds(1.0),
        panic_ticks: seconds(0.8),
        panic_speed: 0.9,
        is_springboard: true,
        ..ADVENTURE_1.fear
    },
    cannon: CannonTuning {
        lift_speed: Some(1.8),
        blast_rows: 2,
        ..ADVENTURE_1.cannon
    },
    blocks: BlockTuning {
        drops: &[Item::BigLight, Item::SmallLight, Item::Cannon, Item::Copter],
        hidden_item_chance: 0.0,
        ..ADVENTURE_1.blocks
    },
    enemies: EnemyTuning {
        roster: &[
            EnemyKind::Mouse,
            EnemyKind::ShellMouse,
            EnemyKind::Hopper,
            EnemyKind::HelmetMouse,
            EnemyKind::BalloonMouse,
            EnemyKind::CagedMouse,
        ],
        spec: journey_enemy_spec,
        ..ADVENTURE_1.enemies
    },
    cutscenes: CutsceneTuning {
        dying: seconds(0.5),
        sliding: seconds(0.5),
        walking: seconds(0.7),
        opening: seconds(0.35),
        entering: seconds(0.5),
        shutting: seconds(0.25),
        ends_at_door: true,
        ..ADVENTURE_1.cutscenes
    },
    parts: Some(PartTuning {
        spring_height: 7.5 * TILE,
        crumble_ticks: seconds(0.55),
        biscuit_away_ticks: seconds(2.5),
        recharge_ticks: seconds(1.5),
        switch_ticks: seconds(4.0),
        platform_width: 3.0 * TILE,
        platform_speed: 0.85,
        ferry_width: 6.0 * TILE,
        ferry_speed: 1.1,
        ferry_patience: 12.0 * TILE,
        wind_speed: 2.3,
        wind_acceleration: 0.2,
        updraught_speed: 2.8,
        updraught_acceleration: 0.7,
        rift_start: 9.0 * TILE,
        rift_lag: 13.0 * TILE,
    }),
    has_points_and_lives: false,
    has_full_checksum: true,
    ..ADVENTURE_1
};

/// Everything moves as in the first edition, but staying in one place stops paying.
const ADVENTURE_2: Ruleset = Ruleset {
    enemies: EnemyTuning {
        shell_paid_touches: Some(10),
        ..ADVENTURE_1.enemies
    },
    headway: Some(HeadwayTuning {
        first_loop: 3,
        max_credit: seconds(8.0),
        credit_per_tile: seconds(0.4),
        retries: 2,
        tiles_per_life: 12,
    }),
    has_full_checksum: true,
    ..ADVENTURE_1
};

const ADVENTURE_1: Ruleset = Ruleset {
    levels: &levels::ADVENTURE,
    gravity: 0.25,
    max_fall_speed: 4.8,
    hero: HeroTuning {
        hitbox: vec2(12.0, 22.0),
        lives: 3,
        dorayaki_per_life: 100,
        invulnerable_ticks: seconds(2.0),
        tunnel_reach: 12.0,
    },
    sizes: SizeTuning {
        light_ticks: seconds(10.0),
        small: SizeSpec {
            scale: 0.55,
            speed_factor: 1.65,
            flight_ticks: seconds(13.0),
        },
        standard: SizeSpec {
            scale: 1.0,
            speed_factor: 1.0,
            flight_ticks: seconds(10.0),
        },
        big: SizeSpec {
            scale: 1.7,
            speed_factor: 1.0,
            flight_ticks: seconds(7.0),
        },
    },
    run: RunTuning {
        top_speed: 1.9,
        acceleration: 0.085,
        friction: 0.09,
        skid: 0.17,
        air_acceleration: 0.085,
        air_friction: 0.025,
    },
    jump: JumpTuning {
        height: 4.3 * TILE,
        gravity_held: 0.16,
        gravity_released: 0.44,
        gravity_gliding: 0.25,
        coyote_ticks: seconds(0.1),
        buffer_ticks: seconds(0.08),
        corner_correction: 4.0,
        bounce_speed: 4.0,
    },
    fear: FearTuning {
        wide_eyed_range: 5.0 * TILE,
        screaming_range: 2.75 * TILE,
        panic_range: 1.5 * TILE,
        panic_ticks: seconds(0.7),
        cooldown_ticks: seconds(4.0),
        panic_speed: 2.2,
        dash_ticks: 10,
        jump_factor: 1.8,
        is_springboard: false,
    },
    copter: CopterTuning {
        take_off_speed: 3.0,
        climb_speed: 2.0,
        acceleration: 0.2,
    },
    cannon: CannonTuning {
        reload_ticks: seconds(0.35),
        recoil_distance: 2.0 * TILE,
        recoil_distance_in_flight: 5.0 * TILE,
        launch_height: 8.0 * TILE,
        recoil_decay: 0.88,
        wave_speed: 4.5,
        wave_ticks: seconds(0.6),
        wave_start_radius: 6.0,
        wave_end_radius: 14.0,
        lift_speed: None,
        blast_rows: 0,
    },
    pickups: PickupTuning {
        hitbox: vec2(14.0, 14.0),
        emerge_ticks: seconds(0.45),
        speed: 0.65,
    },
    blocks: BlockTuning {
        drops: &[
            Item::BigLight,
            Item::SmallLight,
            Item::Cannon,
            Item::Copter,
            Item::Bell,
        ],
        rich_brick_dorayaki: 10,
        hidden_item_chance: 0.5,
    },
    clock: ClockTuning {
        ticks_per_unit: seconds(0.4),
        hurry_units: 100,
    },
    enemies: EnemyTuning {
        roster: &[EnemyKind::Mouse, EnemyKind::ShellMouse],
        spec: enemy_spec,
        wake_range: 14.0 * TILE,
        hop_speed: 1.8,
        leap_speed: 3.2,
        hopper_speed: 4.6,
        hopper_rest_ticks: seconds(0.6),
        bob_height: 0.75 * TILE,
        bob_ticks: seconds(3.0),
        balloon_away_ticks: seconds(2.5),
        shell_speed: 3.0,
        shell_no_contact_ticks: seconds(0.25),
        shell_paid_touches: None,
    },
    spawner: SpawnerTuning {
        max_alive: 160,
        batch_interval: seconds(3.0),
        batches: 8,
        max_batch_size: 20,
        safe_distance: 8.0 * TILE,
        spacing: 13.0,
        burrow_ticks: seconds(0.6),
        common_kind: EnemyKind::Mouse,
        rare_kind: EnemyKind::ShellMouse,
        rare_every: 17,
    },
    points: PointTuning {
        stomps: &[100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        shell_victims: &[500, 800, 1000, 2000, 4000, 5000, 8000],
        kicks: &[400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        dorayaki: 200,
        brick: 50,
        item: 1000,
        sky_block: 2000,
        flagpole_height: 9.0 * TILE,
        flagpole: &[
            FlagpoleBand {
                min_height: 0.0,
                points: 100,
            },
            FlagpoleBand {
                min_height: 16.0,
                points: 400,
            },
            FlagpoleBand {
                min_height: 40.0,
                points: 800,
            },
            FlagpoleBand {
                min_height: 64.0,
                points: 2000,
            },
            FlagpoleBand {
                min_height: 104.0,
                points: 5000,
            },
        ],
        clock_unit: 50,
    },
    loops: LoopTuning {
        hardest: 12,
        factor: 1.5,
    },
    cutscenes: CutsceneTuning {
        dying: seconds(2.0),
        in_pipe: seconds(0.5),
        travelling: seconds(1.4),
        sliding: seconds(0.9),
        walking: seconds(1.1),
        opening: seconds(0.7),
        entering: seconds(0.9),
        shutting: seconds(0.4),
        counting: seconds(0.9),
        min_results: seconds(0.5),
        ends_at_door: false,
    },
    parts: None,
    has_points_and_lives: true,
    headway: None,
    has_full_checksum: false,
};
