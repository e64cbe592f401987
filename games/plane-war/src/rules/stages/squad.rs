//! A squad is a group of enemies of one kind that enter in formation.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::{Enemy, EnemyKind, EnemySpec, FlightPath, Gun, Part};
use crate::rules::items::Reward;
use crate::rules::props::{PropKind, SCROLL_SPEED};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{self, Random};

/// How fast a train crosses the field.
const TRAIN_SPEED: f32 = 1.5;
/// It starts this far to the side, and so pulls in as its track comes into reach.
const TRAIN_RUN_UP: f32 = 560.0;

#[derive(Clone, Copy)]
pub struct Squad {
    pub kind: EnemyKind,
    pub count: u32,
    pub formation: Formation,
    pub path: FlightPath,
    pub guns: &'static [Gun],
    pub parts: &'static [Part],
    /// The pickup that its leader carries.
    pub drop: Option<Reward>,
}

/// How a squad enters. Half the time it is mirrored.
#[derive(Clone, Copy)]
pub enum Formation {
    /// One behind another.
    Column {
        x: f32,
    },
    /// Two columns that mirror each other.
    Pincer {
        x: f32,
    },
    /// An arrowhead with its tip at `x`.
    Vee {
        x: f32,
    },
    /// Side by side across the field, each `stagger` ticks after its neighbour.
    Line {
        stagger: u32,
    },
    /// A column that enters from the side.
    Flank {
        y: f32,
    },
    Scatter,
    /// One behind another, to the left and the right of the middle in turn.
    Staggered {
        x: f32,
    },
    /// From the side, along a railway.
    Train,
}

/// One step of a stage.
pub struct Wave {
    pub cue: Cue,
    /// Ticks until the next wave.
    pub duration: u32,
}

pub enum Cue {
    Squad(Squad),
    Prop(PropKind),
    /// The stage goes on once it is gone.
    MidBoss,
}

impl Cue {
    pub const fn then_wait(self, seconds: f32) -> Wave {
        Wave {
            cue: self,
            duration: sim::seconds(seconds),
        }
    }
}

impl Squad {
    pub const fn armed(self, guns: &'static [Gun]) -> Self {
        Self { guns, ..self }
    }

    pub const fn carrying(self, reward: Reward) -> Self {
        Self {
            drop: Some(reward),
            ..self
        }
    }

    pub const fn then_wait(self, seconds: f32) -> Wave {
        Cue::Squad(self).then_wait(seconds)
    }

    /// Its enemies, `margin` outside the field, each with the ticks until it enters.
    pub fn spawn(&self, spec: &EnemySpec, margin: Vec2, random: &mut Random) -> Vec<(u32, Enemy)> {
        let size = spec.size;
        let top = -margin.y - size.y / 2.0;
        let interval = (size.y * 1.15 / spec.squad_speed) as u32;
        let mirror = if random.chance(0.5) { -1.0 } else { 1.0 };
        let member = |index: u32| {
            let alternate = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            let (delay, start) = match self.formation {
                Formation::Column { x } => (index * interval, vec2(x, top)),
                Formation::Pincer { x } => (index / 2 * interval, vec2(x, top)),
                Formation::Vee { x } => {
                    let rank = index.div_ceil(2);
                    let x = x + rank as f32 * alternate * size.x * 0.85;
                    (rank * interval * 2 / 3, vec2(x, top))
                }
                Formation::Line { stagger } => {
                    let x = FIELD_SIZE.x * (index as f32 + 0.75) / (self.count as f32 + 0.5);
                    (index * stagger, vec2(x, top))
                }
                Formation::Flank { y } => (index * interval, vec2(-margin.x - size.x / 2.0, y)),
                Formation::Staggered { x } => {
                    let x = FIELD_SIZE.x / 2.0 + (x - FIELD_SIZE.x / 2.0) * alternate;
                    (index * interval * 4 / 5, vec2(x, top))
                }
                Formation::Train => (0, vec2(-TRAIN_RUN_UP, top)),
                Formation::Scatter => {
                    let x = random.between(size.x, FIELD_SIZE.x - size.x);
                    (index * 24, vec2(x, top))
                }
            };
            let heading = match self.formation {
                Formation::Flank { .. } => vec2(0.96, 0.28),
                Formation::Train => vec2(TRAIN_SPEED / SCROLL_SPEED, 1.0),
                _ => Vec2::Y,
            };
            let side = match self.formation {
                Formation::Pincer { .. } | Formation::Scatter => alternate * mirror,
                _ => mirror,
            };
            let middle = FIELD_SIZE.x / 2.0;
            let body = Body {
                position: vec2(middle + (start.x - middle) * side, start.y),
                velocity: heading * vec2(side, 1.0) * spec.squad_speed,
            };
            let enemy = Enemy {
                path: self.path,
                guns: self.guns,
                parts: self.parts,
                drop: self.drop.filter(|_| index == 0),
                side,
                ..Enemy::new(self.kind, body, spec.stats)
            };
            (delay, enemy)
        };
        (0..self.count).map(member).collect()
    }
}
