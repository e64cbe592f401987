//! The rift that chases him: a saw-toothed tear in the picture, with eyes in the dark behind it.

use super::backdrop::behind;
use super::biomes;
use super::camera::CameraFrame;
use super::models::particles;
use crate::rules::DorayakiDash;
use dorayaki_level::TILE;
use shared::draw::{BLACK, Color, WHITE, mix};
use shared::scene::{DrawStyle, Material, Mesh, Scene, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{lerp, sin};

/// In front of all that it swallows.
const DEPTH: f32 = 2.0;
/// How far each corner of the edge lies behind its tips, from the bottom up. It repeats.
const TEETH: [f32; 9] = [0.0, 0.6, 0.12, 0.85, 0.0, 0.5, 0.2, 0.75, 0.0];
const EDGE_HEIGHT: f32 = 4.0;
const BAND_WIDTH: f32 = 2.2;
const GLOW_WIDTH: f32 = 4.0;
const EYE_SPACING: f32 = 2.3;

/// One of the edges that lie over each other, from the front of the rift into its dark.
struct Band {
    setback: f32,
    /// Upward, in tiles a second.
    speed: f32,
    /// From -1 for black, through the rift's own colour, to 1 for white.
    brightness: f32,
}

const fn band(setback: f32, speed: f32, brightness: f32) -> Band {
    Band {
        setback,
        speed,
        brightness,
    }
}

const BANDS: [Band; 6] = [
    band(-0.07, 2.2, -0.85),
    band(0.0, 2.2, 0.9),
    band(0.17, 2.2, 0.0),
    band(0.45, 2.2, -0.45),
    band(0.8, -1.2, -0.72),
    band(1.2, 0.7, DARK),
];
const DARK: f32 = -0.88;

static EDGE: Mesh = Mesh::new(|shape| {
    let rows = TEETH.len() - 1;
    let white = Material::unlit(0xffffff);
    shape.sheet(white, Transform::IDENTITY, 1, rows, &|column, row| {
        let x = [BAND_WIDTH, TEETH[row]][column];
        (
            vec3(-x, EDGE_HEIGHT * row as f32 / rows as f32, 0.0),
            Vec3::Z,
        )
    });
});

pub fn draw(scene: &mut Scene, game: &DorayakiDash, camera: &CameraFrame, alpha: f32, time: f32) {
    let rift = game.world.machinery.as_ref().and_then(|it| it.rift);
    let Some(rift) = rift.filter(|_| game.hero.room.is_none()) else {
        return;
    };
    let visible = camera.visible;
    // It takes him once it has reached his middle, and its teeth should have him by then.
    let front = lerp(rift.previous_x, rift.x, alpha) / TILE + 0.3;
    if front + GLOW_WIDTH < visible.x {
        return;
    }
    let color = biomes::rift_color(game.level.course.biome);
    let shade = |brightness: f32| {
        let toward = if brightness > 0.0 { WHITE } else { BLACK };
        DrawStyle::BACKDROP.tint(mix(color, toward, brightness.abs()))
    };
    let bottom = visible.y - 1.0;
    let height = visible.h + 2.0;
    for (index, band) in BANDS.iter().enumerate() {
        let start = bottom - (bottom - time * band.speed).rem_euclid(EDGE_HEIGHT);
        for piece in 0..(height / EDGE_HEIGHT) as u32 + 2 {
            let y = start + piece as f32 * EDGE_HEIGHT;
            let transform = behind(front - band.setback, y, DEPTH + 0.05 * index as f32);
            scene.add(&EDGE, transform, shade(band.brightness));
        }
    }
    let left = visible.x - 1.0;
    let dark =
        behind(left, bottom, DEPTH + 0.4).stretch((front - 3.0 - left).max(0.0), height, 1.0);
    scene.add(&biomes::SQUARE, dark, shade(DARK));
    let glow = behind(front - 1.0, bottom + height, DEPTH - 0.1).roll(-std::f32::consts::FRAC_PI_2);
    let style = DrawStyle::TRANSPARENT.tint(color).fade(0.5);
    scene.add(&biomes::VEIL, glow.stretch(height, GLOW_WIDTH, 1.0), style);

    let eyes = DrawStyle::BACKDROP.tint(Color::from_hex(0xfff0a0));
    for row in (bottom / EYE_SPACING) as i32..=((bottom + height) / EYE_SPACING) as i32 {
        let mut random = Random::new(row as u64);
        let sway = sin(time * 1.3 + random.between(0.0, 6.0));
        let x = front - random.between(1.9, 3.8) + 0.25 * sway;
        let face = behind(x, row as f32 * EYE_SPACING, DEPTH + 0.6).scale(random.between(0.7, 1.2));
        for side in [-1.0, 1.0] {
            let eye = face.translate(side * 0.3, 0.0, 0.0).roll(side * 0.45);
            scene.add(&particles::DISC, eye.stretch(0.26, 0.11, 0.1), eyes);
        }
    }
}
