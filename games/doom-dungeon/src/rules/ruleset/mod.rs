//! What each edition and mode plays by: rosters, switches and numbers. `fields` gives their meanings.
//!
//! A replay names its edition, so none may change once it is released.

mod descent;
mod fields;
mod heat;

pub use fields::*;

use super::cheat::CheatKind;
use super::content::{Act, EnemyKind, Item, PieceKind, Twist, Upgrade, Weapon};
use super::content::{attacks, enemies, hazards, items, pieces, upgrades, weapons};
use super::modes;
use shared::sim::{Setup, seconds};

pub const EDITION: u32 = 2;
pub const NEWEST: Ruleset = SECOND;

pub fn of(setup: &Setup) -> Result<&'static Ruleset, String> {
    let is_shuffled = setup.plays(&modes::SHUFFLE);
    Ok(
        match (setup.edition, setup.plays(&modes::DESCENT), setup.daily) {
            (1, true, _) => return Err("edition 1 of the rules has no descent".into()),
            (1, ..) if is_shuffled => &const { shuffled(FIRST) },
            (1, ..) => &FIRST,
            (_, true, Some(day)) => &DAILY_DESCENTS[modes::daily_twist(day)],
            (_, true, None) => &DESCENTS[setup.option(&modes::HEAT)],
            _ if is_shuffled => &const { shuffled(NEWEST) },
            _ => &NEWEST,
        },
    )
}

/// Before any heat or twist.
pub const DESCENT: Ruleset = descent::ruleset(SECOND);

/// An array of `$length` descents, each changed by `$change` and its index.
macro_rules! descents {
    ($change:path, $length:expr) => {{
        let mut rulesets = [DESCENT; $length];
        let mut index = 0;
        while index < $length {
            rulesets[index] = $change(DESCENT, index);
            index += 1;
        }
        rulesets
    }};
}

/// By heat.
static DESCENTS: [Ruleset; TWISTS + 1] = descents!(heat::heated, TWISTS + 1);
/// By twist.
static DAILY_DESCENTS: [Ruleset; TWISTS] = descents!(heat::daily, TWISTS);
const TWISTS: usize = Twist::ALL.len();

const fn shuffled(mut ruleset: Ruleset) -> Ruleset {
    ruleset.switches.shuffles_terrain = true;
    ruleset
}

/// It only mends faults, so it shares the first's records and boards.
const SECOND: Ruleset = Ruleset {
    switches: Switches {
        keeps_cooldowns: true,
        buys_by_press: true,
        ..FIRST.switches
    },
    ..FIRST
};

const FIRST: Ruleset = Ruleset {
    rosters: Rosters {
        weapons: &[
            Weapon::Pistol,
            Weapon::Rifle,
            Weapon::Shotgun,
            Weapon::Sniper,
        ],
        upgrades: &[
            Upgrade::Damage,
            Upgrade::Rate,
            Upgrade::Magazine,
            Upgrade::Spread,
        ],
        items: &[
            Item::Bomb,
            Item::Rocket,
            Item::Homing,
            Item::Heal,
            Item::Ammunition,
            Item::Speed,
            Item::Lightning,
            Item::Star,
            Item::Ghost,
        ],
        enemies: &[
            EnemyKind::Grunt,
            EnemyKind::Runner,
            EnemyKind::Brute,
            EnemyKind::Shooter,
            EnemyKind::Wrecker,
            EnemyKind::Stoker,
            EnemyKind::Matriarch,
        ],
        pieces: &[
            PieceKind::EnergyPlatform,
            PieceKind::Bridge,
            PieceKind::LowPlatform,
            PieceKind::LowWall,
            PieceKind::JumpPlatform,
        ],
        plans: &[],
        relics: &[],
        last_act: Act::Nest,
        cheats: &[
            CheatKind::God,
            CheatKind::NewMap,
            CheatKind::Wave,
            CheatKind::Shop,
            CheatKind::BossRoom,
            CheatKind::Bring,
        ],
    },
    switches: Switches {
        shuffles_terrain: false,
        keeps_cooldowns: false,
        buys_by_press: false,
    },
    tables: Tables {
        weapon: weapons::spec,
        upgrade: upgrades::spec,
        item: items::effect,
        enemy: enemies::spec,
        attack: attacks::spec,
        hazard: hazards::spec,
        pieces_in_wave: pieces::count_in_wave,
    },
    movement: MovementTuning {
        walk_speed: 6.0,
        sprint_speed: 10.0,
        crouch_speed: 3.2,
        aiming_speed_factor: 0.7,
        haste_speed_factor: 1.5,
        ground_acceleration: 70.0,
        air_acceleration: 25.0,
        gravity: 20.0,
        min_jump_height: 0.7,
        max_jump_height: 1.5,
        jump_grace_ticks: 6,
        radius: 0.4,
        standing_height: 1.8,
        crouching_height: 1.1,
        eyes_below_top: 0.15,
    },
    stamina: StaminaTuning {
        max: 100.0,
        sprint_cost: 30.0,
        jump_cost: 5.0,
        regen_delay_ticks: seconds(0.8),
        regen_rate: 40.0,
        min_to_sprint: 15.0,
        second_wind: 30.0,
    },
    health: HealthTuning {
        max: 100.0,
        mercy_ticks: seconds(0.4),
        regen_delay_ticks: seconds(6.0),
        regen_rate: 6.0,
        regen_limit: 100.0,
        damage_factor: 1.0,
    },
    arsenal: ArsenalTuning {
        headshot_factor: 2.0,
        swap_ticks: seconds(0.3),
        top_up: 0.3,
        max_upgrade_level: 3,
    },
    ai: AiTuning {
        tracking: 0.6,
        melee_height: 0.9,
        boss_melee_height: 3.0,
        pounce_height: 1.0,
        lead_chance: 0.5,
        emerge_ticks: seconds(1.1),
        stun_ticks: seconds(2.5),
        roar_ticks: seconds(1.6),
        enraged_speed_factor: 1.35,
        slowed_speed_factor: 0.4,
        cooldown_factor: 1.0,
        max_collision_radius: 0.9,
    },
    grabs: GrabTuning {
        presses_to_shake_off: 4,
        maul_interval_ticks: seconds(0.7),
        immunity_ticks: seconds(3.0),
        tongue_speed: 22.0,
        tongue_radius: 0.2,
        drag_speed: 5.0,
        max_drag_ticks: seconds(3.0),
    },
    hazards: HazardTuning {
        shot_speed: 14.0,
        radius: 0.22,
        lob_seconds: 1.1,
        shell_seconds: 1.5,
        splash_radius: 2.4,
        shock_wave_speed: 10.0,
    },
    overload: OverloadTuning {
        warning_ticks: seconds(6.0),
        discharge_ticks: seconds(8.0),
        damage: 15.0,
    },
    scaling: ScalingTuning {
        health: Growth {
            per_wave: 0.12,
            max_factor: 3.0,
        },
        damage: Growth {
            per_wave: 0.06,
            max_factor: 1.8,
        },
        speed: Growth {
            per_wave: 0.05,
            max_factor: 1.5,
        },
        speed_factor: 1.0,
    },
    pacing: PacingTuning {
        wave_size: Ramp {
            first_wave: 4,
            last_wave: 20,
        },
        group_size: Ramp {
            first_wave: 3,
            last_wave: 10,
        },
        group_interval_ticks: seconds(16.0),
        group_hurry_ticks: 0,
        breather_ticks: seconds(2.5),
        stragglers: 0,
        wave_interval_ticks: seconds(6.0),
        min_spawn_distance: 9.0,
        waves_spawned_in_view: 2,
        dying_ticks: seconds(0.7),
        triumph_ticks: seconds(2.0),
    },
    scoring: ScoringTuning {
        chain_window_ticks: seconds(4.0),
        multiplier_per_link: 0.25,
        max_multiplier: 3.0,
        room_points: 500,
        factor: 1.0,
    },
    loot: LootTuning {
        room_coins: 8,
        magnet_radius: 4.5,
        item_box_chance: 0.05,
        roulette_ticks: seconds(0.9),
        upgrade_price: Price {
            base: 50,
            per_act: 55,
        },
        item_price: Price {
            base: 15,
            per_act: 10,
        },
        purchase_ticks: seconds(0.7),
    },
    descent: None,
};
