//! The light and the sky. Each loop is played at another time of day.

use super::lens::Shot;
use super::models::{gradient, ground};
use crate::rules::DorayakiDash;
use shared::draw::Color;
use shared::scene::{Light, Mesh, Vec3, vec3};

pub struct Hour {
    pub sky: Mesh,
    /// The sun's, the sky's, the ground's and the rim's.
    light: [u32; 4],
    pub fog: u32,
    /// How far the farther hills take the fog's colour, where their own would turn grey in it.
    pub haze: f32,
    pub clouds: u32,
    /// The colour of the sun or the moon, and its height in tiles, where it is in view.
    pub orb: Option<(u32, f32)>,
    pub has_stars: bool,
}

pub static NOON: Hour = Hour {
    sky: Mesh::new(|shape| gradient(shape, &[0xfff3d9, 0xc4ecff, 0x7ccbff, 0x4aa9f7, 0x3490ee])),
    light: [0xdecfad, 0xa8b8d4, 0x9e999e, 0xd9ebff],
    fog: 0xbfe6ff,
    haze: 0.0,
    clouds: 0xffffff,
    orb: None,
    has_stars: false,
};
static SUNSET: Hour = Hour {
    sky: Mesh::new(|shape| gradient(shape, &[0xffe9a0, 0xffc070, 0xff8a78, 0xa860c0, 0x5c48b0])),
    light: [0xffc088, 0xb098c0, 0xa08888, 0xffc8a0],
    fog: 0xc860a8,
    haze: 0.9,
    clouds: 0xffd0c0,
    orb: Some((0xfff4c0, 6.2)),
    has_stars: false,
};
static NIGHT: Hour = Hour {
    sky: Mesh::new(|shape| gradient(shape, &[0x5070c8, 0x3850a8, 0x202c80, 0x141a58, 0x0c1040])),
    light: [0xa8b4d8, 0x7884c8, 0x706c98, 0xb0d0ff],
    fog: 0x283888,
    haze: 0.0,
    clouds: 0x7080c8,
    orb: Some((0xfffbe0, 7.6)),
    has_stars: true,
};
static DAWN: Hour = Hour {
    sky: Mesh::new(|shape| gradient(shape, &[0xfff4d0, 0xffdcd0, 0xe8c0f0, 0x98b0f8, 0x6890e8])),
    light: [0xecc8b0, 0xb0acd8, 0x9c949c, 0xffe0f0],
    fog: 0xecd0f0,
    haze: 0.2,
    clouds: 0xffecf4,
    orb: None,
    has_stars: false,
};
/// In the secret room.
static TIMELESS: Hour = Hour {
    sky: Mesh::new(|shape| gradient(shape, &[0x7a3fc4, 0x45279a, 0x271a70, 0x181250, 0x100c3a])),
    light: [0xc7b8b3, 0x9494cc, 0x9e999e, 0xffb3ff],
    fog: 0x352080,
    haze: 0.0,
    clouds: 0xffffff,
    orb: None,
    has_stars: true,
};

impl Hour {
    pub fn of(game: &DorayakiDash) -> &'static Self {
        let day = [&NOON, &SUNSET, &NIGHT, &DAWN];
        game.hero
            .room
            .map_or(day[game.laps.len() % day.len()], |_| &TIMELESS)
    }

    /// `shadows` are the corners of the box in which they fall.
    pub fn light(&self, shadows: (Vec3, Vec3)) -> Light {
        let [sun, sky, ground, rim] = self.light.map(Color::from_hex);
        let mut light = Light::new(vec3(-0.4, 0.84, 0.45), sun, sky, ground, shadows);
        (light.rim, light.fog, light.fog_range) =
            (rim, Color::from_hex(self.fog).with_alpha(0.8), (4.0, 28.0));
        light
    }

    pub fn light_for(&self, shot: &Shot) -> Light {
        let (seen, floor) = (shot.seen, shot.seen.y.max(shot.ground - 1.0));
        self.light((
            vec3(seen.x - 1.0, floor, ground::BACK),
            vec3(seen.right() + 1.0, floor + seen.h, ground::FRONT),
        ))
    }
}
