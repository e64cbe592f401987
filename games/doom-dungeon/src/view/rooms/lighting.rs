//! The light of a room. Night falls through an act, its shop is moonlit, and its boss's room burns.

use super::acts::act_style;
use super::blueprint::{Blueprint, is_wall};
use super::plan::FACADE;
use super::style::{Atmosphere, Lamp};
use crate::rules::dimensions::TILE;
use crate::rules::terrain::FloorPlan;
use crate::rules::{ROOMS_PER_ACT, Room};
use shared::draw::{BLACK, Color, mix};
use shared::scene::{Light, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, Vec3Swizzles, ivec2, lerp, progress};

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

/// The lamps on a room's walls and pillars.
pub fn lamps(blueprint: &Blueprint) -> Vec<Lamp> {
    let style = act_style(blueprint.room.act());
    let mounted = |lamp: Lamp, mount: Transform| Lamp {
        position: mount.transform_point(lamp.position),
        ..lamp
    };
    let mut lamps = Vec::new();
    for bay in blueprint.walls.iter().flatten() {
        lamps
            .extend(style.bay_lamps[bay.variant as usize].map(|lamp| mounted(lamp, bay.transform)));
    }
    for pillar in blueprint.pillars.iter().flatten() {
        for &side in pillar.lamps {
            lamps.push(mounted(
                style.pillar_lamp,
                pillar.transform.stretch(1.0, 1.0, side),
            ));
        }
    }
    lamps
}

/// How far a point is from the nearest foot of a wall or of a ledge.
fn from_corner(floor_plan: Option<FloorPlan>, vertex: Vec3) -> f32 {
    let Some(floor_plan) = floor_plan else {
        let from_wall = FACADE - vertex.x.abs().max(vertex.z.abs());
        return vertex.y.abs() + from_wall.max(0.0);
    };
    let point = vertex.xz();
    let tile = FloorPlan::tile_at(point);
    let mut from_wall = 3.0_f32;
    for near in (0..9).map(|index| tile + ivec2(index % 3, index / 3) - 1) {
        let center = FloorPlan::center(near);
        if is_wall(floor_plan, near) || floor_plan.height_on(near, center) > vertex.y + 1.0 {
            let outside = ((point - center).abs() - TILE as f32 / 2.0).max(Vec2::ZERO);
            from_wall = from_wall.min(1.5 * outside.length());
        }
    }
    (vertex.y - floor_plan.height(point)).abs() + from_wall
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
pub fn baked(shape: &mut Shape, blueprint: &Blueprint, build: &mut dyn FnMut(&mut Shape)) {
    let lamps = lamps(blueprint);
    let bake = |vertex: Vec3, color: Color| {
        let from_corner = from_corner(blueprint.floor_plan, vertex);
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
    let to_sun = RoomLighting::of(blueprint.room).to_sun();
    shape.lit_from(to_sun, |shape| shape.shaded(&bake, build));
}
