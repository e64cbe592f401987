use super::{Attack, Danger, Enemy, Hold, Item, Loot, Stage, Ware, Weapon};
use shared::sim::math::Vec3;

/// What has happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Began(Stage),
    /// The player has passed the middle of a corridor, and all places are now the next room's.
    Crossed,
    TerrainMoved,
    Resupplied,

    Jumped,
    Landed {
        speed: f32,
    },
    Hurt {
        damage: f32,
        from: Vec3,
    },
    Held(Hold),
    Struggled,
    Overloading,

    Drew(Weapon),
    Fired(Weapon),
    RanDry,
    BeganReload(Weapon),
    Reloaded,
    /// A bullet's path in this tick, which began `flown` metres from the gun.
    Flew {
        weapon: Weapon,
        from: Vec3,
        to: Vec3,
        flown: f32,
    },
    Ricocheted {
        at: Vec3,
    },

    Took(Loot),
    Bought(Ware),
    Refused,
    Drawn(Item),
    Used(Item),
    Exploded {
        at: Vec3,
        radius: f32,
    },

    Spawned(Enemy),
    WoundUp(Enemy, Attack),
    Struck(Enemy, Attack),
    Stunned(Enemy),
    Enraged(Enemy),
    Severed {
        at: Vec3,
    },
    Burst {
        danger: Danger,
        at: Vec3,
    },
    Hit {
        enemy: Enemy,
        at: Vec3,
        damage: f32,
        in_head: bool,
    },
    Killed {
        enemy: Enemy,
        points: u64,
    },
    /// At once for most, and for a grunt when it explodes.
    FellApart(Enemy),
}
