//! Every number of the rules. Lengths are in metres, speeds in metres a second, angles in radians
//! and whole numbers of time in ticks.

use super::Attack::{self, *};
use shared::sim::seconds;

/// A replay names one of these, so none may change once it is released.
pub const EDITIONS: &[&Tuning] = &[&FIRST];

pub struct Tuning {
    pub walk: Walk,
    pub stamina: Stamina,
    pub health: Health,
    /// In the order of `Weapon`.
    pub guns: [GunSpec; 4],
    pub handling: Handling,
    pub items: Items,
    /// In the order of `Kind`.
    pub breeds: [Breed; 7],
    /// In the order of `Attack`.
    pub moves: [Move; 11],
    pub specials: Specials,
    pub growth: Growth,
    pub pace: Pace,
    pub rewards: Rewards,
}

pub struct Walk {
    pub speed: f32,
    pub sprinting: f32,
    pub crouching: f32,
    /// In metres a second, each second, on the ground and in the air.
    pub acceleration: (f32, f32),
    pub gravity: f32,
    /// A tap's and a hold's.
    pub jump_heights: (f32, f32),
    /// How early or late a jump may be pressed.
    pub jump_grace: u32,
    pub radius: f32,
    /// Standing and crouching.
    pub heights: (f32, f32),
    pub eyes_below_top: f32,
}

pub struct Stamina {
    pub full: f32,
    /// In a second.
    pub sprint_cost: f32,
    pub jump_cost: f32,
    pub rest: u32,
    /// In a second.
    pub recovery: f32,
    pub least_to_sprint: f32,
    /// One who has run out needs this much, and a new press.
    pub second_wind: f32,
}

pub struct Health {
    pub full: f32,
    pub safety: u32,
    pub rest: u32,
    /// In a second.
    pub recovery: f32,
}

pub struct GunSpec {
    pub damage: f32,
    pub pellets: u32,
    pub shots_a_second: f32,
    pub magazine: u32,
    /// None is endless.
    pub reserve: Option<u32>,
    pub reload: u32,
    /// From the hip, and aimed.
    pub spread: (f32, f32),
    pub bullet_speed: f32,
    /// For each pellet.
    pub knock_back: f32,
    pub crate_wave: u32,
}

pub struct Handling {
    pub head_factor: f32,
    pub swap: u32,
    /// Of each other weapon's full reserve, between waves.
    pub top_up: f32,
    pub aiming_speed_factor: f32,
    pub top_level: u32,
    /// What a level adds, or for the spread multiplies by.
    pub damage_step: f32,
    pub rate_step: f32,
    pub magazine_step: f32,
    pub spread_step: f32,
}

/// What they do to enemies grows as the enemies' health does.
pub struct Items {
    pub roulette: u32,
    pub heal: f32,
    pub magazines: u32,
    pub speed_factor: f32,
    pub speed_for: u32,
    /// A bomb, a rocket and a homing missile.
    pub missiles: [MissileSpec; 3],
    pub lightning_damage: f32,
    pub slow_factor: f32,
    pub slow_for: u32,
    pub star_for: u32,
    pub ghost_for: u32,
}

pub struct MissileSpec {
    pub damage: f32,
    pub radius: f32,
    pub speed: f32,
}

pub struct Breed {
    pub first_wave: u32,
    /// Its share of a wave, against the others'.
    pub weight: u32,
    pub health: f32,
    pub damage: f32,
    pub points: u32,
    pub coins: u32,
    pub speed: f32,
    pub radius: f32,
    /// The middle of its head above its feet, and how far forward.
    pub head: (f32, f32),
    pub head_radius: f32,
    /// How much of a knock-back it takes.
    pub lightness: f32,
    /// It takes the first that it can.
    pub attacks: &'static [Attack],
}

pub struct Move {
    /// The distances from which it is begun.
    pub range: (f32, f32),
    pub wind_up: u32,
    pub lunge: u32,
    pub lunge_speed: f32,
    pub stagger: u32,
    pub cool_down: u32,
    /// Until any special move can follow it; 0 for a plain one.
    pub recharge: u32,
    pub knock_back: f32,
}

pub struct Specials {
    /// For this share of a wind-up an enemy still turns. The rest is the time to dodge.
    pub tracking: f32,
    /// How far above or below its feet a blow lands, and a boss's.
    pub melee_heights: (f32, f32),
    pub fuse: u32,
    pub blast_radius: f32,
    /// Times a grunt's own damage: to the player, and to other enemies.
    pub blast_factors: (f32, f32),
    pub stun: u32,
    pub presses_to_shake_off: u32,
    pub maul_every: u32,
    /// After a pin or a drag, neither can come again for this long.
    pub free_for: u32,
    pub tongue_speed: f32,
    pub tongue_girth: f32,
    pub drag_speed: f32,
    pub longest_drag: u32,
    pub shooting_distance: f32,
    /// The chance that a shot is aimed at where he is going, and not at where he is.
    pub lead_chance: f32,
    pub orb_speed: f32,
    /// Above the player's floor: between his two heights, and over a low wall.
    pub orb_height: f32,
    pub shot_radius: f32,
    pub lob_seconds: f32,
    pub splash_radius: f32,
    pub quake_speed: f32,
    pub roar: u32,
    /// A boss's speed in its second phase; its waits are divided by it.
    pub fury: f32,
    /// The energy platform warns after so long, and discharges after so long.
    pub overload: (u32, u32),
    pub overload_damage: f32,
}

/// Each is what a wave adds, and the largest factor.
pub struct Growth {
    pub health: (f32, f32),
    pub damage: (f32, f32),
    pub speed: (f32, f32),
}

pub struct Pace {
    /// In the first wave and in the last.
    pub enemies: (u32, u32),
    pub group: (u32, u32),
    pub between_groups: u32,
    /// The same, when none is left alive.
    pub breather: u32,
    pub between_waves: u32,
    pub emerging: u32,
    pub nearest_spawn: f32,
    pub dying: u32,
    pub triumph: u32,
}

pub struct Rewards {
    pub chain_window: u32,
    /// What a link adds to the multiplier, and its largest value.
    pub chain: (f64, f64),
    pub room_points: u32,
    pub room_coins: u32,
    pub magnet: f32,
    pub box_chance: f32,
    /// In the first act, and what each later one adds.
    pub upgrade_price: (u32, u32),
    pub item_price: (u32, u32),
    /// How long one stands at a stall to buy.
    pub browsing: u32,
}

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
        group: (2, 10),
        between_groups: seconds(16.0),
        breather: seconds(2.5),
        between_waves: seconds(6.0),
        emerging: seconds(1.1),
        nearest_spawn: 9.0,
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
