//! What a descent plays by, before any heat.

use super::fields::*;
use crate::rules::cheat::CheatKind;
use crate::rules::content::{EnemyKind, Relic, enemies, plans};
use shared::sim::seconds;

/// The first modes' ruleset, with all that a descent changes.
pub const fn ruleset(base: Ruleset) -> Ruleset {
    Ruleset {
        rosters: Rosters {
            enemies: ENEMIES,
            plans: plans::DESCENT,
            relics: RELICS,
            cheats: CHEATS,
            ..base.rosters
        },
        switches: Switches {
            shuffles_terrain: true,
            ..base.switches
        },
        tables: Tables {
            enemy: enemies::descent_spec,
            ..base.tables
        },
        health: HealthTuning {
            regen_rate: 3.0,
            ..base.health
        },
        ai: AiTuning {
            cooldown_factor: 0.75,
            max_collision_radius: 1.5,
            ..base.ai
        },
        scaling: ScalingTuning {
            health: Growth {
                max_factor: 3.5,
                ..base.scaling.health
            },
            damage: Growth {
                per_wave: 0.075,
                max_factor: 2.7,
            },
            ..base.scaling
        },
        pacing: PacingTuning {
            wave_size: Ramp {
                first_wave: 7,
                last_wave: 33,
            },
            group_size: Ramp {
                first_wave: 4,
                last_wave: 15,
            },
            group_interval_ticks: seconds(13.0),
            group_hurry_ticks: seconds(3.5),
            breather_ticks: 2,
            stragglers: 2,
            ..base.pacing
        },
        loot: LootTuning {
            upgrade_price: Price {
                base: 65,
                per_act: 80,
            },
            ..base.loot
        },
        descent: Some(DescentTuning {
            heat: 0,
            twists: &[],
            deal_delay_ticks: seconds(0.6),
            patience_ticks: seconds(60.0),
            boss_patience_ticks: [seconds(165.0), seconds(105.0), seconds(105.0)],
            coin_reward: Price {
                base: 65,
                per_act: 80,
            },
            elites_per_wave: 0,
            bosses_call_elites: false,
            exposed_ticks: seconds(3.0),
            ammo: AmmoTuning {
                per_wave: 0.2,
                per_finish: 0.04,
                per_exposure: 0.15,
                stowed_reload_ticks: seconds(2.0),
            },
            guns: GunJobs {
                quick_draw_ticks: seconds(0.08),
                finish_below: 0.5,
                breach_range: 5.0,
                close_factor: 2.5,
                far_factor: 0.7,
                interrupt_ticks: seconds(1.2),
                weak_point_factor: 3.0,
                marksman_factor: 2.0,
            },
        }),
        ..base
    }
}

const ENEMIES: &[EnemyKind] = {
    use EnemyKind::*;
    &[
        Grunt,
        Runner,
        Brute,
        Shooter,
        ShieldBearer,
        Mortar,
        Flyer,
        Healer,
        Wrecker,
        Stoker,
        Matriarch,
    ]
};

const RELICS: &[Relic] = {
    use Relic::*;
    &[
        ShortFuse,
        BlastRider,
        Tinder,
        HotMagazine,
        PowderKeg,
        Minelayer,
        Fork,
        Thunderclap,
        ClosedCircuit,
        Capacitor,
        LightningRod,
        LiveWire,
        Thirst,
        LastStand,
        Spite,
        Payback,
        BloodPrice,
        Cleaver,
        Slide,
        Skyshot,
        Updraft,
        Meteor,
        Tailwind,
        Ram,
    ]
};

const CHEATS: &[CheatKind] = {
    use CheatKind::*;
    &[
        God, NewMap, Wave, Shop, BossRoom, Bring, Clear, Grant, Plan, Elite,
    ]
};
