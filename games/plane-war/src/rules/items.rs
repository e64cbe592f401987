//! Things that fall and are not enemies: one row of numbers for each kind.

use super::body::Body;
use shared::sim::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    /// A pack of explosives.
    Pack,
    Bomb,
    Pickup(Reward),
}

/// The numbers go into checksums, so they never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Life = 0,
    DoubleFire = 1,
    Power = 2,
    Bomb = 3,
}

pub struct ItemSpec {
    pub hitbox: Vec2,
    pub fall_speed: f32,
    pub on_touch: Touch,
    /// Shooting it gives one of these, at even odds. With `None`, shots pass through it.
    pub on_shot: Option<[Reward; 2]>,
}

/// What happens when the hero touches an item.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    /// It costs a life.
    Explode,
    /// It is collected within `radius`, which is more generous than its hitbox.
    Collect {
        reward: Reward,
        radius: f32,
        points: u32,
    },
}

pub fn first_edition(kind: ItemKind) -> ItemSpec {
    const HITBOX: Vec2 = vec2(44.0, 54.0);
    match kind {
        ItemKind::Pack => ItemSpec {
            hitbox: HITBOX,
            fall_speed: 1.7,
            on_touch: Touch::Explode,
            on_shot: Some([Reward::Life, Reward::DoubleFire]),
        },
        ItemKind::Bomb => ItemSpec {
            hitbox: HITBOX,
            fall_speed: 4.2,
            on_touch: Touch::Explode,
            on_shot: None,
        },
        ItemKind::Pickup(reward) => ItemSpec {
            hitbox: HITBOX,
            fall_speed: 2.0,
            on_touch: Touch::Collect {
                reward,
                radius: 56.0,
                points: 200,
            },
            on_shot: None,
        },
    }
}
