//! Formations: which planes fly together, in what shape, and with which guns.

use super::enemy::Flight;
use super::gun::{Aim, Gun};
use super::{Body, Caliber, Enemy, FIELD, Kind, Reward, Tuning};
use shared::sim::Random;
use shared::sim::math::vec2;

#[derive(Clone, Copy)]
pub struct Squad {
    kind: Kind,
    health: u32,
    points: u32,
    count: u32,
    shape: Shape,
    speed: f32,
    flight: Flight,
    guns: &'static [Gun],
    /// Carried by its leader.
    prize: Option<Reward>,
}

/// How a squad enters. The seed decides whether each is mirrored.
#[derive(Clone, Copy)]
enum Shape {
    /// One behind another, at this x.
    File(f32),
    /// Two files, mirror images of each other.
    Pincer(f32),
    /// An arrowhead with its tip at this x.
    Vee(f32),
    /// Abreast across the field, each this many ticks after the one beside it.
    Line(u32),
    /// From the side, at this y.
    Flank(f32),
    Scatter,
}

impl Squad {
    const fn of(kind: Kind, count: u32, shape: Shape, flight: Flight) -> Self {
        let (health, points, speed) = match kind {
            Kind::Small => (1, 50, 3.4),
            Kind::Dart => (2, 80, 6.0),
            Kind::Medium => (22, 200, 1.9),
            Kind::Gyro => (40, 300, 2.0),
            Kind::Large | Kind::Boss => (110, 1000, 1.2),
        };
        Self {
            kind,
            health,
            points,
            count,
            shape,
            speed,
            flight,
            guns: &[],
            prize: None,
        }
    }

    pub const fn armed(self, guns: &'static [Gun]) -> Self {
        Self { guns, ..self }
    }

    pub const fn carrying(self, prize: Reward) -> Self {
        Self {
            prize: Some(prize),
            ..self
        }
    }

    /// Its planes, each with the ticks until it enters.
    pub(super) fn muster(&self, tuning: &Tuning, random: &mut Random) -> Vec<(u32, Enemy)> {
        let size = tuning.plane(self.kind).size;
        let (top, spacing) = (
            -tuning.margin.y - size.y / 2.0,
            (size.y * 1.15 / self.speed) as u32,
        );
        let mirror = if random.chance(0.5) { -1.0 } else { 1.0 };
        let plane = |index: u32| {
            let by_turns = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            let (rank, down) = (index.div_ceil(2), vec2(0.0, 1.0));
            let (delay, at, heading, side) = match self.shape {
                Shape::File(x) => (index * spacing, vec2(x, top), down, 1.0),
                Shape::Pincer(x) => (index / 2 * spacing, vec2(x, top), down, by_turns),
                Shape::Vee(x) => (
                    rank * spacing * 2 / 3,
                    vec2(x + rank as f32 * by_turns * size.x * 0.85, top),
                    down,
                    1.0,
                ),
                Shape::Line(stagger) => (
                    index * stagger,
                    vec2(
                        FIELD.x * (index as f32 + 0.75) / (self.count as f32 + 0.5),
                        top,
                    ),
                    down,
                    1.0,
                ),
                Shape::Flank(y) => (
                    index * spacing,
                    vec2(-tuning.margin.x - size.x / 2.0, y),
                    vec2(0.96, 0.28),
                    1.0,
                ),
                Shape::Scatter => (
                    index * 24,
                    vec2(random.between(size.x, FIELD.x - size.x), top),
                    down,
                    by_turns,
                ),
            };
            let side = side * mirror;
            let at = vec2(FIELD.x / 2.0 + (at.x - FIELD.x / 2.0) * side, at.y);
            let body = Body {
                at,
                velocity: heading * vec2(side, 1.0) * self.speed,
            };
            let (flight, guns, prize) = (self.flight, self.guns, self.prize.filter(|_| index == 0));
            (
                delay,
                Enemy {
                    flight,
                    guns,
                    prize,
                    side,
                    ..Enemy::new(self.kind, body, self.health, self.points)
                },
            )
        };
        (0..self.count).map(plane).collect()
    }
}

const fn hold(height: f32, until: u32) -> Flight {
    Flight::Hold { height, until }
}

pub const ARROW: Squad = Squad::of(Kind::Small, 5, Shape::Vee(190.0), Flight::Straight);
pub const GREAT_ARROW: Squad = Squad::of(Kind::Small, 9, Shape::Vee(240.0), Flight::Straight);
pub const SNAKE: Squad = Squad::of(Kind::Small, 7, Shape::File(160.0), Flight::Weave(4.0));
pub const BRAID: Squad = Squad::of(Kind::Small, 12, Shape::Pincer(240.0), Flight::Weave(6.0));
pub const HOOK: Squad = Squad::of(
    Kind::Small,
    6,
    Shape::File(80.0),
    Flight::Arc {
        after: 110,
        rate: 0.022,
        ticks: 85,
    },
);
pub const SCISSORS: Squad = Squad::of(
    Kind::Small,
    10,
    Shape::Pincer(60.0),
    Flight::Arc {
        after: 85,
        rate: 0.016,
        ticks: 60,
    },
);
pub const STAIRS: Squad = Squad::of(Kind::Small, 7, Shape::Line(16), Flight::Straight);
pub const SWEEP: Squad = Squad::of(
    Kind::Small,
    7,
    Shape::Flank(130.0),
    Flight::Arc {
        after: 70,
        rate: 0.008,
        ticks: 80,
    },
);
pub const DARTS: Squad = Squad::of(
    Kind::Dart,
    5,
    Shape::Scatter,
    Flight::Dive {
        after: 85,
        speed: 7.0,
    },
);
pub const DART_LINE: Squad = Squad::of(
    Kind::Dart,
    6,
    Shape::Line(9),
    Flight::Dive {
        after: 100,
        speed: 8.0,
    },
);
pub const ESCORT: Squad = Squad::of(Kind::Medium, 1, Shape::File(170.0), hold(200.0, 330));
pub const TWINS: Squad = Squad::of(Kind::Medium, 2, Shape::Pincer(120.0), hold(180.0, 330));
pub const WEDGE: Squad = Squad::of(Kind::Medium, 3, Shape::Vee(240.0), Flight::Straight);
pub const GYRO: Squad = Squad::of(Kind::Gyro, 1, Shape::File(200.0), hold(230.0, 400));
pub const GYROS: Squad = Squad::of(Kind::Gyro, 2, Shape::Pincer(110.0), hold(190.0, 400));
pub const BOMBER: Squad = Squad::of(Kind::Large, 1, Shape::File(210.0), hold(170.0, 560));
pub const BOMBERS: Squad = Squad::of(Kind::Large, 2, Shape::Pincer(125.0), hold(150.0, 600));

pub const POTSHOT: &[Gun] = &[Gun::new(Caliber::Pellet, Aim::Hero, 3.2, 200)];
pub const SNIPER: &[Gun] = &[Gun::new(Caliber::Needle, Aim::Hero, 4.8, 110).burst(2, 7)];
pub const TRIDENT: &[Gun] = &[Gun::new(Caliber::Pellet, Aim::Hero, 3.2, 75).fan(3, 0.3)];
pub const SHOTGUN: &[Gun] = &[Gun::new(Caliber::Pellet, Aim::Hero, 3.4, 80)
    .fan(5, 0.24)
    .burst(2, 10)];
pub const HALO: &[Gun] = &[Gun::new(Caliber::Pellet, Aim::Spin(0.004), 2.5, 55).ring(14)];
pub const SPIRAL: &[Gun] = &[Gun::new(Caliber::Pellet, Aim::Spin(0.045), 2.7, 9).ring(3)];
pub const BROADSIDE: &[Gun] = &[
    Gun::new(Caliber::Orb, Aim::Down, 2.3, 100).fan(7, 0.32),
    Gun::new(Caliber::Needle, Aim::Hero, 4.4, 100)
        .burst(3, 8)
        .mounted(48.0, 30.0)
        .after(70),
];
