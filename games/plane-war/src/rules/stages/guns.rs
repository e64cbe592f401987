//! The sets of guns that a squad can be armed with. Each boss has its own, in its stage's file.

use crate::rules::difficulty::Difficulty;
use crate::rules::enemies::BulletKind::{Needle, Orb, Pellet};
use crate::rules::enemies::Pattern::{Fan, Ring, Wall};
use crate::rules::enemies::{Aim, Burst, Gun};
use shared::sim::math::vec2;

pub const POTSHOT: &[Gun] = &[Gun::BASIC];

pub const SNIPER: &[Gun] = &[Gun {
    bullet: Needle,
    aim: Aim::Hero,
    speed: 4.8,
    period: 110,
    burst: Burst {
        volleys: 2,
        interval: 7,
    },
    ..Gun::BASIC
}];

pub const TRIDENT: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Hero,
    speed: 3.2,
    period: 75,
    pattern: Fan {
        bullets: 3,
        spacing: 0.3,
    },
    ..Gun::BASIC
}];

pub const SHOTGUN: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Hero,
    speed: 3.4,
    period: 80,
    burst: Burst {
        volleys: 2,
        interval: 10,
    },
    pattern: Fan {
        bullets: 5,
        spacing: 0.24,
    },
    ..Gun::BASIC
}];

pub const HALO: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Spin { rate: 0.004 },
    speed: 2.5,
    period: 55,
    pattern: Ring { bullets: 14 },
    ..Gun::BASIC
}];

pub const SPIRAL: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Spin { rate: 0.045 },
    speed: 2.7,
    period: 9,
    pattern: Ring { bullets: 3 },
    ..Gun::BASIC
}];

pub const BROADSIDE: &[Gun] = &[
    Gun {
        bullet: Orb,
        aim: Aim::Down,
        speed: 2.3,
        period: 100,
        pattern: Fan {
            bullets: 7,
            spacing: 0.32,
        },
        ..Gun::BASIC
    },
    Gun {
        bullet: Needle,
        aim: Aim::Hero,
        speed: 4.4,
        period: 100,
        delay: 70,
        burst: Burst {
            volleys: 3,
            interval: 8,
        },
        mount: vec2(48.0, 30.0),
        ..Gun::BASIC
    },
];

/// A slow handful, which a small plane gets off before it is shot down.
pub const SPRAY: &[Gun] = &[Gun {
    speed: 2.3,
    period: 150,
    delay: 12,
    pattern: Fan {
        bullets: 3,
        spacing: 0.42,
    },
    ..Gun::BASIC
}];

/// Slow rings that hang in the air, which is what Overdrive waits for.
pub const BLOSSOM: &[Gun] = &[
    Gun {
        aim: Aim::Spin { rate: 0.006 },
        speed: 1.7,
        period: 36,
        delay: 10,
        pattern: Ring { bullets: 12 },
        curl: 0.008,
        ..Gun::BASIC
    },
    HARD_NEEDLES,
];

/// Stage 1's, which fly straight.
pub const PETALS: &[Gun] = &[
    Gun {
        speed: 1.5,
        period: 48,
        curl: 0.0,
        ..BLOSSOM[0]
    },
    HARD_NEEDLES,
];

pub const CURTAIN: &[Gun] = &[
    Gun {
        aim: Aim::Sweep { angle: 0.3 },
        speed: 2.0,
        period: 70,
        delay: 15,
        pattern: Fan {
            bullets: 6,
            spacing: 0.36,
        },
        layers: 2,
        ..Gun::BASIC
    },
    HARD_NEEDLES,
];

/// A line of needles, straight at the hero.
pub const JAVELIN: &[Gun] = &[Gun {
    bullet: Needle,
    speed: 4.4,
    period: 90,
    layers: 4,
    ..Gun::BASIC
}];

pub const FOUNTAIN: &[Gun] = &[
    Gun {
        aim: Aim::Spin { rate: 0.03 },
        speed: 1.9,
        period: 16,
        delay: 10,
        pattern: Ring { bullets: 3 },
        mount: vec2(48.0, 10.0),
        ..Gun::BASIC
    },
    Gun {
        bullet: Orb,
        speed: 2.6,
        period: 110,
        delay: 70,
        pattern: Fan {
            bullets: 3,
            spacing: 0.4,
        },
        ..Gun::BASIC
    },
    HARD_WALL,
];

/// A rover's or a turret's.
pub const SHELLS: &[Gun] = &[Gun {
    speed: 2.7,
    period: 130,
    delay: 40,
    layers: 2,
    mount: vec2(0.0, 0.0),
    ..Gun::BASIC
}];

pub const AIRBURST: &[Gun] = &[Gun {
    speed: 1.7,
    period: 100,
    delay: 30,
    pattern: Ring { bullets: 11 },
    mount: vec2(0.0, 0.0),
    ..Gun::BASIC
}];

/// What a broken part spills from then on.
pub const LEAK: Gun = Gun {
    aim: Aim::Spin { rate: 0.05 },
    speed: 1.6,
    period: 30,
    delay: 45,
    pattern: Ring { bullets: 2 },
    mount: vec2(0.0, 0.0),
    ..Gun::BASIC
};

/// Hard adds this to the slow patterns, so that none can be sat out.
pub const HARD_NEEDLES: Gun = Gun {
    bullet: Needle,
    speed: 4.2,
    period: 80,
    delay: 50,
    pattern: Fan {
        bullets: 1,
        spacing: 0.16,
    },
    layers: 2,
    least_difficulty: Difficulty::Hard,
    ..Gun::BASIC
};

/// Hard adds this to the bosses: two rings that curl through each other.
pub const HARD_SWIRL: Gun = Gun {
    aim: Aim::Spin { rate: 0.011 },
    speed: 2.4,
    period: 70,
    delay: 80,
    pattern: Ring { bullets: 10 },
    mount: vec2(30.0, 20.0),
    curl: 0.016,
    least_difficulty: Difficulty::Hard,
    ..Gun::BASIC
};

/// And this: a slow wall, whose gaps must be found early.
pub const HARD_WALL: Gun = Gun {
    bullet: Orb,
    aim: Aim::Sweep { angle: 0.4 },
    speed: 1.9,
    period: 185,
    delay: 90,
    pattern: Wall {
        pieces: 4,
        bullets: 11,
    },
    least_difficulty: Difficulty::Hard,
    ..Gun::BASIC
};
