//! The light of a room. Night falls through an act, its shop is moonlit, and its lair burns.

use super::{FACADE, style};
use crate::rules::Room;
use shared::draw::{Color, mix};
use shared::scene::{Light, Vec3, vec3};

/// An act's own colours are mixed towards one of these.
struct Mood {
    /// From the horizon up.
    sky: [u32; 3],
    /// The sun's, the sky's, the ground's and the rim's.
    light: [u32; 4],
    fog: u32,
}

const NIGHT: Mood = Mood {
    sky: [0x5880d0, 0x283880, 0x0c1038],
    light: [0xb4c8f4, 0x7888d0, 0x7870a0, 0x90b0f0],
    fog: 0x303c78,
};
const WRATH: Mood = Mood {
    sky: [0xff5020, 0x700c20, 0x14060c],
    // No redder, or a red wind-up would not show.
    light: [0xf0ccb0, 0x8c88b8, 0xa07878, 0xe08868],
    fog: 0x402030,
};

pub struct Hour {
    pub sky: [Color; 3],
    light: [Color; 4],
    pub fog: Color,
    pub to_sun: Vec3,
}

impl Hour {
    pub fn of(room: Room) -> Self {
        // The sun stands behind the player's shoulder, so that what he faces is lit.
        let (x, z, mood, share) = [
            (0.75, 0.35, &NIGHT, 0.0),
            (-0.7, 0.4, &NIGHT, 0.2),
            (0.7, -0.3, &NIGHT, 0.45),
            (-0.75, -0.15, &NIGHT, 0.7),
            (0.3, 0.6, &NIGHT, 1.0),
            (-0.5, 0.55, &WRATH, 0.85),
        ][room.index_in_act() as usize];
        let style = style(room);
        let blend = |own, other| mix(Color::from_hex(own), Color::from_hex(other), share);
        Self {
            sky: std::array::from_fn(|ring| blend(style.sky[ring], mood.sky[ring])),
            light: std::array::from_fn(|kind| blend(style.light[kind], mood.light[kind])),
            fog: blend(style.fog, mood.fog),
            to_sun: vec3(x, 1.0, z).normalize(),
        }
    }

    pub fn light(&self) -> Light {
        let [sun, sky, ground, rim] = self.light;
        let shadows = (vec3(-FACADE, 0.0, -FACADE), vec3(FACADE, 9.0, FACADE));
        let mut light = Light::new(self.to_sun, sun, sky, ground, shadows);
        light.rim = rim;
        light.fog = self.fog.with_alpha(0.5);
        light.fog_range = (6.0, 60.0);
        light
    }
}
