//! The three planes of the third edition: one row for each. `view/planes.rs` has their pictures.

use super::spec::{Barrel, Beam, BombKind, HeroSpec, Plane, Weapon};
use shared::sim::math::vec2;
use shared::sim::seconds;

/// A spread that covers the field.
pub const FALCON: HeroSpec = HeroSpec {
    plane: Plane::Falcon,
    size: vec2(76.5, 94.5),
    hitbox: vec2(18.0, 26.0),
    speed: 7.0,
    max_speed: 24.0,
    slow_speed: Some(3.0),
    can_focus: true,
    fire_interval: 8,
    weapons: &[
        Weapon::guns(&spread::<3>()),
        Weapon::guns(&spread::<4>()),
        Weapon::guns(&spread::<5>()),
        Weapon::guns(&spread::<6>()),
        Weapon::guns(&spread::<7>()),
    ],
    overdrive_reach: 1.0,
    bomb: BombKind::Shockwave,
    bombs: 3,
};

/// A beam that goes through everything, on a slow plane.
pub const LANCE: HeroSpec = HeroSpec {
    plane: Plane::Lance,
    speed: 6.0,
    max_speed: 20.0,
    slow_speed: Some(2.6),
    fire_interval: 5,
    weapons: &[
        beam(Beam {
            width: 40.0,
            damage: 1,
        }),
        beam(Beam {
            width: 56.0,
            damage: 1,
        }),
        beam(Beam {
            width: 56.0,
            damage: 2,
        }),
        beam(Beam {
            width: 76.0,
            damage: 2,
        }),
        beam(Beam {
            width: 76.0,
            damage: 3,
        }),
    ],
    overdrive_reach: 1.15,
    bomb: BombKind::Sunbeam {
        ticks: seconds(2.0),
        beam: Beam {
            width: 190.0,
            damage: 7,
        },
    },
    ..FALCON
};

/// Light guns, and drones that do the aiming, on a quick plane.
pub const WASP: HeroSpec = HeroSpec {
    plane: Plane::Wasp,
    speed: 8.0,
    max_speed: 28.0,
    slow_speed: Some(3.4),
    weapons: &[drones(1), drones(2), drones(3), drones(4), drones(5)],
    overdrive_reach: 0.85,
    bomb: BombKind::Swarm {
        ticks: seconds(2.0),
        interval: 2,
    },
    ..FALCON
};

/// Barrels side by side, each slanted a little more than its inner neighbour.
const fn spread<const COUNT: usize>() -> [Barrel; COUNT] {
    let mut barrels = [const { Barrel::at(0.0) }; COUNT];
    let mut index = 0;
    while index < COUNT {
        let place = index as f32 - (COUNT - 1) as f32 / 2.0;
        barrels[index] = Barrel::at(place * 11.0).slanted(place * 0.11);
        index += 1;
    }
    barrels
}

const fn beam(beam: Beam) -> Weapon {
    Weapon {
        beam: Some(beam),
        ..Weapon::guns(&[])
    }
}

const fn drones(drones: u32) -> Weapon {
    const TWIN: &[Barrel] = &[Barrel::at(-8.0), Barrel::at(8.0)];
    Weapon {
        drones,
        ..Weapon::guns(TWIN)
    }
}
