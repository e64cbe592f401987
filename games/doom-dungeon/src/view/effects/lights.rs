//! Short-lived lights: tracers, lightning and flares.

use crate::rules::terrain::Terrain;
use crate::view::camera::CameraFrame;
use crate::view::content::Tracer;
use crate::view::models::effects::{BEAM, COLUMN, RING};
use arrayvec::ArrayVec;
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{Vec3Swizzles, progress};
use shared::ui::ease;

/// A flare larger than this also lights the room, and sends a ring along the floor.
const LARGE_FLARE: f32 = 2.0;
const WAVE_TICKS: f32 = 24.0;

#[derive(Clone, Copy)]
struct BeamEnd {
    position: Vec3,
    /// It is drawn moved by this fraction of the offset from the eye to the muzzle.
    muzzle_weight: f32,
}

struct Beam {
    ends: [BeamEnd; 2],
    color: Color,
    radius: f32,
    age: f32,
    life_ticks: f32,
}

struct Flare {
    position: Vec3,
    radius: f32,
    color: Color,
    age: f32,
    life_ticks: f32,
}

/// A ring that spreads along the floor. It has no halo, so it can start under the camera.
struct Wave {
    position: Vec3,
    radius: f32,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Lights {
    waves: ArrayVec<Wave, 4>,
    beams: ArrayVec<Beam, 96>,
    flares: ArrayVec<Flare, 24>,
}

impl Lights {
    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.waves.len() + self.beams.len() + self.flares.len()
    }

    pub fn tick(&mut self) {
        self.waves.retain(|wave| {
            wave.age += 1.0;
            wave.age < WAVE_TICKS
        });
        self.beams.retain(|beam| {
            beam.age += 1.0;
            beam.age < beam.life_ticks
        });
        self.flares.retain(|flare| {
            flare.age += 1.0;
            flare.age < flare.life_ticks
        });
    }

    /// For a stretch of a bullet's flight, which begins after it has `flown` so far.
    pub fn tracer(&mut self, tracer: &Tracer, from: Vec3, to: Vec3, flown: f32) {
        let length = from.distance(to);
        let converge_distance = tracer.converge_distance.unwrap_or(length);
        let end = |position, distance| BeamEnd {
            position,
            muzzle_weight: progress(distance, converge_distance, 0.0),
        };
        let _ = self.beams.try_push(Beam {
            ends: [end(from, flown), end(to, flown + length)],
            color: tracer.color,
            radius: tracer.radius,
            age: 0.0,
            life_ticks: tracer.life_ticks,
        });
    }

    pub fn bolt(&mut self, from: Vec3, to: Vec3, color: Color) {
        self.streak(from, to, color, 0.12);
    }

    pub fn streak(&mut self, from: Vec3, to: Vec3, color: Color, radius: f32) {
        let _ = self.beams.try_push(Beam {
            ends: [from, to].map(|position| BeamEnd {
                position,
                muzzle_weight: 0.0,
            }),
            color,
            radius,
            age: 0.0,
            life_ticks: 18.0,
        });
    }

    pub fn wave(&mut self, position: Vec3, radius: f32, color: Color) {
        let _ = self.waves.try_push(Wave {
            position,
            radius,
            color,
            age: 0.0,
        });
    }

    pub fn flare(&mut self, position: Vec3, radius: f32, color: Color, life_ticks: f32) {
        let _ = self.flares.try_push(Flare {
            position,
            radius,
            color,
            age: 0.0,
            life_ticks,
        });
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        terrain: &Terrain,
        camera: &CameraFrame,
        muzzle: Vec3,
        reduced_motion: bool,
    ) {
        for beam in &self.beams {
            let [from, to] = beam
                .ends
                .map(|end| end.position + (muzzle - camera.eye) * end.muzzle_weight);
            // It thickens with distance, or a far one would be less than a pixel wide.
            let radius = beam.radius
                * progress(beam.age + camera.alpha, beam.life_ticks, 0.0)
                * (0.6 + from.distance(camera.eye) * 0.1);
            let transform = Transform::from_position(from).facing(to - from).stretch(
                radius,
                radius,
                from.distance(to),
            );
            scene.add(&BEAM, transform, DrawStyle::BACKDROP.tint(beam.color));
        }
        // They add up, and together must not hide a danger's ring on the floor.
        let share = 0.7 / self.waves.len().max(1) as f32;
        for wave in &self.waves {
            let t = (wave.age + camera.alpha) / WAVE_TICKS;
            let radius = wave.radius * ease::out(t);
            let center = Transform::from_position(wave.position + Vec3::Y * 0.08);
            let style = DrawStyle::GLOW
                .tint(wave.color)
                .fade((1.0 - t * t).max(0.0) * share);
            scene.add(&RING, center.scale(radius), style);
            // Knee high, so that it is seen by a player who looks straight ahead.
            scene.add(&COLUMN, center.stretch(radius, 0.6, radius), style);
        }
        // The newest come first, since a frame has only a few point lights.
        for flare in self.flares.iter().rev() {
            let &Flare {
                position,
                radius,
                color,
                ..
            } = flare;
            let t = (flare.age + camera.alpha) / flare.life_ticks;
            let strength = (1.0 - t).max(0.0) * if reduced_motion { 0.4 } else { 1.0 };
            camera.draw_halo(
                scene,
                position,
                radius * (0.7 + 0.5 * t),
                color.with_alpha(strength),
            );
            if radius > LARGE_FLARE {
                scene.point_light(position, radius * 3.0, color.with_alpha(1.6 * strength));
                let ring =
                    Transform::from_position(position.with_y(terrain.ground(position.xz()) + 0.08))
                        .scale(radius * ease::out(t));
                scene.add(&RING, ring, DrawStyle::GLOW.tint(color).fade(strength));
            }
        }
    }
}
