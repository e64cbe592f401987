//! What the hero and its modules fire. The enemies' are called bullets.

use crate::rules::body::Body;
use shared::sim::math::Vec2;
use shared::sim::seconds;

const DRONE_SPEED: f32 = 10.0;
/// How much of its velocity a drone can change in a tick.
const DRONE_AGILITY: f32 = 1.2;
/// It then flies straight, so that none circles for ever.
const DRONE_FUEL: u32 = seconds(1.5);
/// A focused drone seeks only what is this near to its course.
const FOCUSED_LANE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub kind: ShotKind,
    pub body: Body,
    /// In ticks.
    pub age: u32,
}

/// The numbers go into checksums, so they never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotKind {
    Tracer = 0,
    /// It seeks the nearest enemy.
    Drone = 1,
    /// A drone that keeps to its lane.
    FocusedDrone = 2,
    /// It bursts where it hits.
    Rocket = 3,
}

impl ShotKind {
    pub fn damage(self) -> u32 {
        match self {
            Self::Tracer => 1,
            Self::Drone | Self::FocusedDrone => 2,
            Self::Rocket => 6,
        }
    }
}

impl Shot {
    pub fn new(kind: ShotKind, position: Vec2, velocity: Vec2) -> Self {
        Self {
            kind,
            body: Body { position, velocity },
            age: 0,
        }
    }

    /// `heading` has a length of 1.
    pub fn drone(kind: ShotKind, position: Vec2, heading: Vec2) -> Self {
        Self::new(kind, position, heading * DRONE_SPEED)
    }

    pub fn fly(&mut self, targets: impl Iterator<Item = Vec2>) {
        self.age += 1;
        let lane = match self.kind {
            ShotKind::Drone => f32::INFINITY,
            ShotKind::FocusedDrone => FOCUSED_LANE,
            ShotKind::Tracer | ShotKind::Rocket => return self.body.advance(),
        };
        let Body { position, velocity } = self.body;
        let nearest = targets
            .map(|target| target - position)
            .filter(|offset| offset.x.abs() < lane)
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        if self.age < DRONE_FUEL {
            let wish = nearest.unwrap_or(Vec2::NEG_Y).normalize_or(Vec2::NEG_Y) * DRONE_SPEED;
            let steered = velocity + (wish - velocity).clamp_length_max(DRONE_AGILITY);
            self.body.velocity = steered;
        } else {
            self.body.velocity = velocity.normalize_or(Vec2::NEG_Y) * DRONE_SPEED;
        }
        self.body.advance();
    }
}
