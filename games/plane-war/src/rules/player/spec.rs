//! What a plane consists of.

use shared::sim::math::Vec2;

/// Classic and the earlier editions fly a falcon, with numbers of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plane {
    Falcon,
    Lance,
    Wasp,
}

impl Plane {
    /// In the order of the option's values.
    pub const ALL: [Self; 3] = [Self::Falcon, Self::Lance, Self::Wasp];
}

pub struct HeroSpec {
    #[cfg_attr(
        not(any(feature = "app", test)),
        expect(dead_code, reason = "only the view reads it")
    )]
    pub plane: Plane,
    pub size: Vec2,
    pub hitbox: Vec2,
    /// With the keys or a pad.
    pub speed: f32,
    /// The fastest that it follows a mouse or a finger.
    pub max_speed: f32,
    /// Its speed while the slow key is held, if that key works in this mode.
    pub slow_speed: Option<f32>,
    /// Whether its shot tightens while it flies no faster than that.
    pub can_focus: bool,
    pub fire_interval: u32,
    /// One for each level of power.
    pub weapons: &'static [Weapon],
    /// Multiplies how far a kill reaches in Overdrive: the less aiming a plane needs, the less far.
    pub overdrive_reach: f32,
    pub bomb: BombKind,
    pub bombs: u32,
}

pub struct Weapon {
    pub barrels: &'static [Barrel],
    pub beam: Option<Beam>,
    /// How many homing drones go out with every third volley.
    pub drones: u32,
}

impl Weapon {
    pub const fn guns(barrels: &'static [Barrel]) -> Self {
        Self {
            barrels,
            beam: None,
            drones: 0,
        }
    }
}

pub struct Barrel {
    /// The offset from the plane's centre.
    pub x: f32,
    /// How far its shots go sideways for each unit forward.
    pub slant: f32,
}

impl Barrel {
    pub const fn at(x: f32) -> Self {
        Self { x, slant: 0.0 }
    }

    pub const fn slanted(self, slant: f32) -> Self {
        Self { slant, ..self }
    }
}

/// It reaches from the nose to the top of the field, and hurts all that it crosses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub width: f32,
    /// In each volley.
    pub damage: u32,
}

/// Every bomb clears the bullets, so that it can be trusted in a panic. They differ in the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BombKind {
    /// Hurts everything on the field at once.
    Shockwave,
    /// Becomes the plane's beam for `ticks`, and burns the bullets in it.
    Sunbeam { ticks: u32, beam: Beam },
    /// Lets out a drone every `interval` for `ticks`.
    Swarm { ticks: u32, interval: u32 },
}
