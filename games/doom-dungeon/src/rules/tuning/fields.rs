//! What each number means. Lengths are in metres, speeds in metres a second, angles in radians
//! and whole numbers of time in ticks.

use crate::rules::Attack;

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
    pub pounce_height: f32,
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
    /// So many of the first waves come up where the player is looking.
    pub waves_from_ahead: u32,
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
