//! Every number of the rules. `fields` gives their meanings and units.

mod fields;

pub use fields::*;

use super::Attack::*;
use shared::sim::seconds;

/// A replay names one of these, so none may change once it is released.
pub const EDITIONS: &[&Tuning] = &[&FIRST];

const fn attack(
    range: (f32, f32),
    [wind_up, lunge, stagger, cool_down, recharge]: [f32; 5],
    lunge_speed: f32,
    knock_back: f32,
) -> Move {
    Move {
        range,
        wind_up: seconds(wind_up),
        lunge: seconds(lunge),
        lunge_speed,
        stagger: seconds(stagger),
        cool_down: seconds(cool_down),
        recharge: seconds(recharge),
        knock_back,
    }
}

const TANK: Breed = Breed {
    first_wave: u32::MAX,
    weight: 0,
    health: 2800.0,
    damage: 20.0,
    points: 5000,
    coins: 40,
    speed: 3.2,
    radius: 1.3,
    head: (3.75, 0.5),
    head_radius: 0.45,
    lightness: 0.0,
    attacks: &[Punch, Quake, Charge, Rock],
};

const FIRST: Tuning = Tuning {
    walk: Walk {
        speed: 6.0,
        sprinting: 10.0,
        crouching: 3.2,
        acceleration: (70.0, 25.0),
        gravity: 20.0,
        jump_heights: (0.7, 1.5),
        jump_grace: 6,
        radius: 0.4,
        heights: (1.8, 1.1),
        eyes_below_top: 0.15,
    },
    stamina: Stamina {
        full: 100.0,
        sprint_cost: 30.0,
        jump_cost: 5.0,
        rest: seconds(0.8),
        recovery: 40.0,
        least_to_sprint: 15.0,
        second_wind: 30.0,
    },
    health: Health {
        full: 100.0,
        safety: seconds(0.4),
        rest: seconds(6.0),
        recovery: 6.0,
    },
    guns: [
        GunSpec {
            damage: 25.0,
            pellets: 1,
            shots_a_second: 5.0,
            magazine: 12,
            reserve: None,
            reload: seconds(1.2),
            spread: (0.012, 0.004),
            bullet_speed: 200.0,
            knock_back: 0.8,
            crate_wave: 0,
        },
        GunSpec {
            damage: 34.0,
            pellets: 1,
            shots_a_second: 9.0,
            magazine: 30,
            reserve: Some(150),
            reload: seconds(1.6),
            spread: (0.028, 0.011),
            bullet_speed: 240.0,
            knock_back: 0.6,
            crate_wave: 1,
        },
        GunSpec {
            damage: 13.0,
            pellets: 8,
            shots_a_second: 1.2,
            magazine: 6,
            reserve: Some(36),
            reload: seconds(2.4),
            spread: (0.085, 0.06),
            bullet_speed: 160.0,
            knock_back: 1.7,
            crate_wave: 3,
        },
        GunSpec {
            damage: 110.0,
            pellets: 1,
            shots_a_second: 0.9,
            magazine: 5,
            reserve: Some(20),
            reload: seconds(2.0),
            spread: (0.035, 0.0),
            bullet_speed: 3000.0,
            knock_back: 5.0,
            crate_wave: 5,
        },
    ],
    handling: Handling {
        head_factor: 2.0,
        swap: seconds(0.3),
        top_up: 0.3,
        aiming_speed_factor: 0.7,
        top_level: 3,
        damage_step: 0.2,
        rate_step: 0.15,
        magazine_step: 0.5,
        spread_step: 0.7,
    },
    items: Items {
        roulette: seconds(0.9),
        heal: 40.0,
        magazines: 3,
        speed_factor: 1.5,
        speed_for: seconds(8.0),
        missiles: [
            MissileSpec {
                damage: 80.0,
                radius: 5.0,
                speed: 15.0,
            },
            MissileSpec {
                damage: 160.0,
                radius: 3.5,
                speed: 30.0,
            },
            MissileSpec {
                damage: 200.0,
                radius: 2.5,
                speed: 16.0,
            },
        ],
        lightning_damage: 40.0,
        slow_factor: 0.4,
        slow_for: seconds(5.0),
        star_for: seconds(5.0),
        ghost_for: seconds(4.0),
    },
    breeds: [
        Breed {
            first_wave: 1,
            weight: 9,
            health: 100.0,
            damage: 10.0,
            points: 100,
            coins: 1,
            speed: 2.6,
            radius: 0.48,
            head: (1.68, 0.2),
            head_radius: 0.26,
            lightness: 1.0,
            attacks: &[Swipe],
        },
        Breed {
            first_wave: 3,
            weight: 5,
            health: 60.0,
            damage: 6.0,
            points: 130,
            coins: 1,
            speed: 4.3,
            radius: 0.42,
            head: (1.2, 0.48),
            head_radius: 0.23,
            lightness: 1.2,
            attacks: &[Pounce, Swipe],
        },
        Breed {
            first_wave: 5,
            weight: 3,
            health: 300.0,
            damage: 22.0,
            points: 250,
            coins: 3,
            speed: 1.6,
            radius: 0.8,
            head: (2.15, 0.45),
            head_radius: 0.27,
            lightness: 0.3,
            attacks: &[Blow, Charge],
        },
        Breed {
            first_wave: 7,
            weight: 4,
            health: 80.0,
            damage: 8.0,
            points: 160,
            coins: 2,
            speed: 2.0,
            radius: 0.42,
            head: (1.9, 0.1),
            head_radius: 0.3,
            lightness: 1.0,
            attacks: &[Swipe, Tongue, Orb],
        },
        TANK,
        Breed {
            health: 10_000.0,
            damage: 24.0,
            points: 10_000,
            coins: 60,
            speed: 3.5,
            attacks: &[Punch, Firestorm, Charge, Rock],
            ..TANK
        },
        Breed {
            health: 15_000.0,
            damage: 28.0,
            points: 20_000,
            coins: 80,
            speed: 3.8,
            attacks: &[Punch, Brood, Charge, Rock],
            ..TANK
        },
    ],
    // The times are the wind-up, the lunge, the stagger, the cool-down and the recharge.
    moves: [
        attack((0.0, 2.0), [0.5, 0.2, 0.35, 0.6, 0.0], 5.0, 2.0), // swipe
        attack((2.5, 7.0), [0.55, 0.6, 0.6, 0.4, 5.0], 12.0, 0.0), // pounce
        attack((0.0, 2.6), [0.8, 0.2, 0.7, 0.8, 0.0], 3.0, 14.0), // blow
        attack((5.0, 18.0), [0.9, 3.4, 0.7, 0.8, 6.0], 11.0, 16.0), // charge
        attack((0.0, 24.0), [0.6, 0.15, 0.3, 1.6, 0.0], 0.0, 1.5), // orb
        attack((2.0, 13.0), [0.8, 0.65, 0.8, 1.0, 9.0], 0.0, 0.0), // tongue
        attack((0.0, 3.8), [0.7, 0.2, 0.6, 0.7, 0.0], 6.0, 16.0), // punch
        attack((5.0, 50.0), [0.8, 0.2, 0.4, 1.6, 0.0], 0.0, 8.0), // rock
        attack((0.0, 10.0), [1.0, 0.9, 0.5, 0.8, 6.0], 0.0, 6.0), // quake
        attack((0.0, 14.0), [1.0, 2.0, 0.6, 0.8, 6.0], 0.0, 3.0), // firestorm
        attack((0.0, 14.0), [1.0, 1.2, 0.5, 0.8, 8.0], 0.0, 3.0), // brood
    ],
    specials: Specials {
        tracking: 0.6,
        melee_heights: (0.9, 3.0),
        fuse: seconds(1.0),
        blast_radius: 3.0,
        blast_factors: (1.5, 5.0),
        stun: seconds(2.5),
        pounce_height: 1.0,
        presses_to_shake_off: 4,
        maul_every: seconds(0.7),
        free_for: seconds(3.0),
        tongue_speed: 22.0,
        tongue_girth: 0.2,
        drag_speed: 5.0,
        longest_drag: seconds(3.0),
        shooting_distance: 11.0,
        lead_chance: 0.5,
        orb_speed: 14.0,
        orb_height: 1.55,
        shot_radius: 0.22,
        lob_seconds: 1.1,
        splash_radius: 2.4,
        quake_speed: 10.0,
        roar: seconds(1.6),
        fury: 1.35,
        overload: (seconds(6.0), seconds(8.0)),
        overload_damage: 15.0,
    },
    growth: Growth {
        health: (0.12, 3.0),
        damage: (0.06, 1.8),
        speed: (0.05, 1.5),
    },
    pace: Pace {
        enemies: (4, 20),
        group: (3, 10),
        between_groups: seconds(16.0),
        breather: seconds(2.5),
        between_waves: seconds(6.0),
        emerging: seconds(1.1),
        nearest_spawn: 9.0,
        waves_from_ahead: 2,
        dying: seconds(0.7),
        triumph: seconds(2.0),
    },
    rewards: Rewards {
        chain_window: seconds(4.0),
        chain: (0.25, 3.0),
        room_points: 500,
        room_coins: 8,
        magnet: 4.5,
        box_chance: 0.05,
        upgrade_price: (50, 55),
        item_price: (15, 10),
        browsing: seconds(0.7),
    },
};
