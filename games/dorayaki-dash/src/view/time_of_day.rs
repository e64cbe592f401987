//! The light, the sky and the song. Each loop is played at another time of day.

use super::camera::CameraFrame;
use super::models::ground;
use super::models::shapes::gradient;
use super::music;
use crate::rules::DorayakiDash;
use shared::audio::Song;
use shared::draw::Color;
use shared::scene::{Light, Mesh, Vec3, vec3};

pub struct TimeOfDay {
    pub sky: Mesh,
    light: LightColors,
    pub fog: u32,
    /// How far the farther hills take the fog's colour, where their own would turn grey in it.
    pub haze: f32,
    pub clouds: u32,
    /// `None` where neither is in view.
    pub sun_or_moon: Option<SunOrMoon>,
    pub has_stars: bool,
    pub song: &'static Song,
}

pub struct LightColors {
    pub sun: u32,
    pub sky: u32,
    pub ground: u32,
    pub rim: u32,
}

impl LightColors {
    /// `shadows` are two corners of the box in which shadows fall.
    pub fn light(&self, shadows: (Vec3, Vec3)) -> Light {
        let [sun, sky, ground, rim] =
            [self.sun, self.sky, self.ground, self.rim].map(Color::from_hex);
        let mut light = Light::new(vec3(-0.4, 0.84, 0.45), sun, sky, ground, shadows);
        light.rim = rim;
        light
    }
}

pub struct SunOrMoon {
    pub color: u32,
    /// In tiles above the ground.
    pub height: f32,
}

pub static NOON: TimeOfDay = TimeOfDay {
    sky: Mesh::new(|shape| gradient(shape, &[0xfff3d9, 0xc4ecff, 0x7ccbff, 0x4aa9f7, 0x3490ee])),
    light: LightColors {
        sun: 0xdecfad,
        sky: 0xa8b8d4,
        ground: 0x9e999e,
        rim: 0xd9ebff,
    },
    fog: 0xbfe6ff,
    haze: 0.0,
    clouds: 0xffffff,
    sun_or_moon: None,
    has_stars: false,
    song: &music::NOON,
};
static SUNSET: TimeOfDay = TimeOfDay {
    sky: Mesh::new(|shape| gradient(shape, &[0xffe9a0, 0xf8c488, 0xe89c88, 0x9c70b8, 0x5c50a8])),
    light: LightColors {
        sun: 0xffc088,
        sky: 0xb098c0,
        ground: 0xa08888,
        rim: 0xffc8a0,
    },
    fog: 0xb478a4,
    haze: 0.95,
    clouds: 0xffd0c0,
    sun_or_moon: Some(SunOrMoon {
        color: 0xfff4c0,
        height: 6.2,
    }),
    has_stars: false,
    song: &music::SUNSET,
};
static NIGHT: TimeOfDay = TimeOfDay {
    sky: Mesh::new(|shape| gradient(shape, &[0x5070c8, 0x3850a8, 0x202c80, 0x141a58, 0x0c1040])),
    light: LightColors {
        sun: 0xa8b4d8,
        sky: 0x7884c8,
        ground: 0x706c98,
        rim: 0xb0d0ff,
    },
    fog: 0x283888,
    haze: 0.0,
    clouds: 0x7080c8,
    sun_or_moon: Some(SunOrMoon {
        color: 0xfffbe0,
        height: 7.6,
    }),
    has_stars: true,
    song: &music::NIGHT,
};
static DAWN: TimeOfDay = TimeOfDay {
    sky: Mesh::new(|shape| gradient(shape, &[0xfff4d0, 0xffdcd0, 0xe8c0f0, 0x98b0f8, 0x6890e8])),
    light: LightColors {
        sun: 0xecc8b0,
        sky: 0xb0acd8,
        ground: 0x9c949c,
        rim: 0xffe0f0,
    },
    fog: 0xecd0f0,
    haze: 0.2,
    clouds: 0xffecf4,
    sun_or_moon: None,
    has_stars: false,
    song: &music::DAWN,
};
static SECRET_ROOM: TimeOfDay = TimeOfDay {
    sky: Mesh::new(|shape| gradient(shape, &[0x7a3fc4, 0x45279a, 0x271a70, 0x181250, 0x100c3a])),
    light: LightColors {
        sun: 0xc7b8b3,
        sky: 0x9494cc,
        ground: 0x9e999e,
        rim: 0xffb3ff,
    },
    fog: 0x352080,
    haze: 0.0,
    clouds: 0xffffff,
    sun_or_moon: None,
    has_stars: true,
    song: &music::CLOCKWORK,
};

impl TimeOfDay {
    pub fn of(game: &DorayakiDash) -> &'static Self {
        let day = [&NOON, &SUNSET, &NIGHT, &DAWN];
        game.hero
            .room
            .map_or(day[game.loops.previous.len() % day.len()], |_| &SECRET_ROOM)
    }

    /// `shadows` are two corners of the box in which shadows fall.
    pub fn light(&self, shadows: (Vec3, Vec3)) -> Light {
        let mut light = self.light.light(shadows);
        light.fog = Color::from_hex(self.fog).with_alpha(0.72);
        light.fog_range = (1.0, 17.0);
        light
    }

    /// With shadows over just what the camera shows.
    pub fn light_for(&self, camera: &CameraFrame) -> Light {
        let visible = camera.visible;
        let floor = camera.visible.y.max(camera.ground_y - 1.0);
        self.light((
            vec3(visible.x - 1.0, floor, ground::BACK),
            vec3(visible.right() + 1.0, floor + visible.h, ground::FRONT),
        ))
    }
}
