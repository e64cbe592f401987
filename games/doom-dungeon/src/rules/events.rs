use super::content::{
    Attack, Family, Grab, HazardKind, Item, Loot, Perk, Prize, Product, RoomPhase, TrapKind, Weapon,
};
use super::damage::{Cause, DamageSource};
use super::enemy::Enemy;
use shared::sim::math::Vec3;

pub type Events = Vec<Event>;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Began(RoomPhase),
    /// The player has passed the middle of a corridor, and positions are now relative to the next room.
    Crossed,
    TerrainMoved,
    Resupplied,
    /// A fight has dragged on, and more enemies will keep coming.
    Hunted,
    /// A trap is about to go off.
    TrapPrimed {
        kind: TrapKind,
        at: Vec3,
    },
    TrapFired {
        kind: TrapKind,
        at: Vec3,
    },

    /// Cards have been dealt.
    Offered,
    Chose(Prize),
    GainedCapstone(Family),
    /// A relic or a capstone has taken effect there.
    Triggered {
        perk: Perk,
        at: Vec3,
    },
    Arced {
        from: Vec3,
        to: Vec3,
    },

    Jumped,
    /// By a jump pad.
    Launched,
    Landed {
        speed: f32,
    },
    Hurt {
        damage: f32,
        from: Vec3,
        cause: Cause,
    },
    Held(Grab),
    Struggled,
    /// A pounce has met a crouching player, or a shock wave has passed under one in the air.
    /// It is reported for as long as that lasts.
    Dodged(Attack),
    Overloading,

    Drew(Weapon),
    Fired(Weapon),
    RanDry,
    BeganReload(Weapon),
    Reloaded,
    /// A bullet's path in this tick, which began `flown` metres from the weapon.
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
    Bought(Product),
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
    /// By running into a wall.
    Stunned(Enemy),
    /// Stunned by the player.
    Dazed(Enemy),
    Enraged(Enemy),
    /// A boss's weak point has opened.
    Exposed(Enemy),
    Ignited(Enemy),
    /// A shield has stopped a bullet there, or armour has blunted it.
    Deflected {
        at: Vec3,
    },
    BrokeShield(Enemy),
    HitWeakPoint {
        at: Vec3,
    },
    /// A weakened enemy has been finished off, which gives ammunition.
    Finished(Enemy),
    Severed {
        at: Vec3,
    },
    Burst {
        danger: HazardKind,
        at: Vec3,
    },
    Hit {
        enemy: Enemy,
        at: Vec3,
        damage: f32,
        in_head: bool,
        source: DamageSource,
    },
    Killed {
        enemy: Enemy,
        points: u64,
    },
    /// On death, or for an enemy with a death blast when it explodes.
    FellApart(Enemy),
}
