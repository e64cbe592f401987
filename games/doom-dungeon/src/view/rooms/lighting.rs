//! The light of a room. Night falls through an act, its shop is moonlit, and its boss's room burns.

use super::acts::act_style;
use super::plan::{FACADE, WALLS, bays, pillars};
use super::style::{Atmosphere, Lamp};
use crate::rules::{ROOMS_PER_ACT, Room};
use crate::view::models::primitives::SIDES;
use shared::draw::{BLACK, Color, mix};
use shared::scene::{Light, Shape, Transform, Vec3, vec3};
use shared::sim::math::{lerp, progress};

/// How far a room [recedes](recede), and the pieces that the player must steer round.
const BACKDROP: f32 = 1.0;
pub const GROUND: f32 = 0.75;

const NIGHT: Atmosphere = Atmosphere {
    horizon: 0x5880d0,
    mid_sky: 0x283880,
    zenith: 0x0c1038,
    sunlight: 0xb4c8f4,
    sky_light: 0x7888d0,
    ground_light: 0x7870a0,
    rim_light: 0x90b0f0,
    fog: 0x303c78,
};
/// Its light is no redder than this, or an enemy's red wind-up would not show.
const INFERNO: Atmosphere = Atmosphere {
    horizon: 0xff5020,
    mid_sky: 0x700c20,
    zenith: 0x14060c,
    sunlight: 0xf0ccb0,
    sky_light: 0x8c88b8,
    ground_light: 0xa07878,
    rim_light: 0xe08868,
    fog: 0x402030,
};

struct TimeOfDay {
    to_sun: Vec3,
    /// The act's own colours are mixed towards these, by `blend`.
    atmosphere: &'static Atmosphere,
    blend: f32,
}

/// For each room of an act. The sun is never straight ahead, so that what the player faces is lit.
const TIMES_OF_DAY: [TimeOfDay; ROOMS_PER_ACT as usize] = [
    TimeOfDay {
        to_sun: vec3(0.75, 1.0, 0.35),
        atmosphere: &NIGHT,
        blend: 0.0,
    },
    TimeOfDay {
        to_sun: vec3(-0.7, 1.0, 0.4),
        atmosphere: &NIGHT,
        blend: 0.2,
    },
    TimeOfDay {
        to_sun: vec3(0.7, 1.0, -0.3),
        atmosphere: &NIGHT,
        blend: 0.45,
    },
    TimeOfDay {
        to_sun: vec3(-0.75, 1.0, -0.15),
        atmosphere: &NIGHT,
        blend: 0.7,
    },
    TimeOfDay {
        to_sun: vec3(0.3, 1.0, 0.6),
        atmosphere: &NIGHT,
        blend: 1.0,
    },
    TimeOfDay {
        to_sun: vec3(-0.5, 1.0, 0.55),
        atmosphere: &INFERNO,
        blend: 0.85,
    },
];

pub struct RoomLighting {
    own: &'static Atmosphere,
    time: &'static TimeOfDay,
}

impl RoomLighting {
    pub fn of(room: Room) -> Self {
        Self {
            own: &act_style(room.act()).atmosphere,
            time: &TIMES_OF_DAY[room.index_in_act() as usize],
        }
    }

    pub(super) fn color(&self, field: fn(&Atmosphere) -> u32) -> Color {
        let [own, other] = [self.own, self.time.atmosphere]
            .map(field)
            .map(Color::from_hex);
        mix(own, other, self.time.blend)
    }

    pub(super) fn to_sun(&self) -> Vec3 {
        self.time.to_sun.normalize()
    }

    pub fn light(&self) -> Light {
        let shadow_bounds = (vec3(-FACADE, 0.0, -FACADE), vec3(FACADE, 9.0, FACADE));
        let mut light = Light::new(
            self.to_sun(),
            self.color(|colors| colors.sunlight),
            self.color(|colors| colors.sky_light),
            self.color(|colors| colors.ground_light),
            shadow_bounds,
        );
        light.outline_width = 1.8;
        light.outline_setback = 0.45;
        light.rim = self.color(|colors| colors.rim_light);
        light.fog = self.color(|colors| colors.fog).with_alpha(0.5);
        light.fog_range = (6.0, 60.0);
        light
    }
}

/// The lamps on a room's walls and on its four free-standing pillars.
pub fn lamps(room: Room) -> Vec<Lamp> {
    let style = act_style(room.act());
    let mounted = |lamp: Lamp, mount: Transform| Lamp {
        position: mount.transform_point(lamp.position),
        ..lamp
    };
    let on_walls = (0..WALLS)
        .flat_map(|wall| bays(room, wall))
        .filter_map(|(bay, variant)| Some(mounted(style.bay_lamps[variant as usize]?, bay)));
    let on_pillars = pillars().take(4).flat_map(|pillar| {
        SIDES.map(|side| mounted(style.pillar_lamp, pillar.stretch(1.0, 1.0, side)))
    });
    on_walls.chain(on_pillars).collect()
}

/// Makes scenery greyer, and darker where it is bright, so that enemies and loot come first.
/// `amount` runs from 0 to 1.
pub fn recede(color: Color, amount: f32) -> Color {
    let brightness = 0.3 * color.r + 0.59 * color.g + 0.11 * color.b;
    let greyer = mix(
        color,
        Color::new(brightness, brightness, brightness, 1.0),
        0.24 * amount,
    );
    mix(
        greyer,
        BLACK,
        0.37 * amount * progress(brightness, 0.15, 0.9),
    )
}

/// Builds with the room's lamps and the shade of its corners in the vertex colours, since a frame
/// has only four point lights.
pub fn baked(shape: &mut Shape, room: Room, build: impl FnOnce(&mut Shape)) {
    let lamps = lamps(room);
    let bake = |vertex: Vec3, color: Color| {
        let from_wall = FACADE - vertex.x.abs().max(vertex.z.abs());
        let from_corner = vertex.y.abs() + from_wall.max(0.0);
        let occlusion = lerp(0.68, 1.0, progress(from_corner, 0.0, 3.0));
        let lamplight = lamps.iter().map(|lamp| {
            let distance = vertex.distance(lamp.position);
            Color::from_hex(lamp.color).to_vec().truncate()
                * progress(distance, 5.0, 0.5)
                * progress(distance, 6.0, 0.5)
        });
        let albedo = color.to_vec().truncate();
        let lit = albedo * occlusion + (albedo * 0.5 + 0.12) * lamplight.sum::<Vec3>();
        recede(Color::from_vec(lit.min(Vec3::ONE).extend(1.0)), BACKDROP)
    };
    let to_sun = RoomLighting::of(room).to_sun();
    shape.lit_from(to_sun, |shape| shape.shaded(&bake, build));
}
