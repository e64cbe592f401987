//! What an event leaves behind: dust, stars, flying mice and points.

use super::lens::Shot;
use super::models::mouse::{self, Gait};
use super::models::{items, sparks};
use super::world::MOUSE_TURN;
use super::{GOLD, THEME, in_tiles, strings};
use crate::rules::{DorayakiDash, Enemy, Event, Scene as Act, Size};
use dorayaki_level::cell_center;
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::scene::{Look, Mesh, Particle, Particles, Place, Scene, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, progress, sin, vec2};
use shared::ui::{Popups, Shake, hud};
use std::f32::consts::{PI, TAU};

const JOLT_TICKS: f32 = 14.0;
const FALLEN_TICKS: f32 = 70.0;
const MOST_FALLEN: usize = 24;
/// Pop-ups are laid out at this many units to a tile.
const POPUP_SCALE: f32 = 50.0;
const CONFETTI: [u32; 5] = [0xffd23e, 0xff5c9d, 0x4cc9ff, 0xffffff, 0x7fe35a];
const PALE: Look = Look::BACKDROP;

pub struct Effects {
    pub shake: Shake,
    particles: Particles,
    popups: Popups,
    /// Each with its age in ticks.
    jolts: Vec<(IVec2, f32)>,
    fallen: Vec<(Enemy, f32, f32)>,

    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            shake: Shake::default(),
            particles: Particles::default(),
            popups: Popups::default(),
            jolts: Vec::new(),
            fallen: Vec::new(),

            random: Random::new(1),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, game: &DorayakiDash) {
        self.shake.tick();
        self.particles.tick();
        self.popups.tick();
        self.jolts.iter_mut().for_each(|jolt| jolt.1 += 1.0);
        self.jolts.retain(|jolt| jolt.1 < JOLT_TICKS);
        self.fallen.iter_mut().for_each(|fallen| fallen.2 += 1.0);
        self.fallen.retain(|fallen| fallen.2 < FALLEN_TICKS);

        let (hero, speed) = (&game.hero, game.hero.body.at.distance(game.hero.body.was));
        let feet = in_tiles(hero.body.at);
        let dustiness = if hero.skidding || hero.panic.is_some() {
            0.6
        } else {
            0.05 * speed
        };
        if hero.body.grounded && speed > 0.5 && self.random.chance(dustiness) {
            self.puffs(feet, 1, 0.012, 0.13);
        } else if speed > 6.0 && game.scene == Act::Playing {
            self.puffs(feet + Vec3::Y * 0.4, 1, 0.01, 0.18);
        }
    }

    pub fn show(&mut self, game: &DorayakiDash, event: Event) {
        let feet = in_tiles(game.hero.body.at);
        let middle = feet + in_tiles(game.hero.extent(game.tuning)) * Vec3::Y / 2.0;
        match event {
            Event::Jumped { frightened: true } => self.stars(feet, 8, GOLD),
            Event::Jumped { .. } => self.puffs(feet, 3, 0.03, 0.13),
            Event::Landed { speed } => {
                self.puffs(feet, 2 + speed as u32, 0.012 * speed, 0.15);
                self.shake.add(if game.hero.size == Size::Big {
                    speed
                } else {
                    0.0
                });
            }
            Event::Panicked => self.say(strings::EEK.get(), middle + Vec3::Y * 1.0, 26.0, WHITE),
            Event::Resized(_) => self.stars(middle, 10, WHITE),
            Event::Fired { at, .. } => {
                self.puffs(in_tiles(at), 9, 0.08, 0.26);
                self.stars(in_tiles(at), 6, WHITE);
                self.shake.add(5.0);
            }
            Event::Checkpoint => {
                let flag = in_tiles(game.world.respawn) + Vec3::Y * 2.4;
                self.confetti(flag, 14);
                self.say(strings::CHECKPOINT.get(), flag, 22.0, WHITE);
            }
            Event::Bumped(cell) => self.jolts.push((cell, 0.0)),
            Event::Broke(cell) => {
                self.spray(
                    &sparks::SHARD,
                    Look::SOLID,
                    in_tiles(cell_center(cell)),
                    6,
                    1.0,
                );
                self.shake.add(2.5);
            }
            Event::Revealed(cell) => self.stars(in_tiles(cell_center(cell)), 10, GOLD),
            Event::Dorayaki { at, from_block } => self.dorayaki(in_tiles(at), from_block),
            Event::Took { item, at } => {
                self.stars(in_tiles(at), 10, GOLD);
                self.say(
                    strings::item(item).get(),
                    in_tiles(at) + Vec3::Y * 2.8,
                    26.0,
                    GOLD,
                );
            }
            Event::Burrowed { at } => self.spray(&sparks::CLOD, PALE, in_tiles(at), 2, 0.08),
            Event::Stomped { at } | Event::Kicked { at } => {
                self.stars(in_tiles(at) + Vec3::Y * 0.5, 6, GOLD);
                self.shake.add(1.5);
            }
            Event::ShellRebounded { at } => self.puffs(in_tiles(at), 2, 0.03, 0.14),
            Event::Defeated { enemy, heading } if self.fallen.len() < MOST_FALLEN => {
                self.fallen.push((enemy, heading, 0.0))
            }
            Event::Scored { points, at } => self.say(
                &hud::grouped(points),
                in_tiles(at) + Vec3::Y * 1.6,
                if points < 1000 { 19.0 } else { 24.0 },
                WHITE,
            ),
            Event::GainedLife { at } => self.say(
                strings::ONE_LIFE.get(),
                in_tiles(at) + Vec3::Y * 2.3,
                24.0,
                Color::from_hex(0x9dff6b),
            ),
            Event::Began(Act::Dying(_)) => {
                self.stars(middle, 8, WHITE);
                self.shake.add(7.0);
            }
            Event::Began(Act::Sliding(_)) => self.confetti(middle, 30),
            Event::Began(Act::Counting) => {
                self.confetti(in_tiles(game.level.door) + Vec3::Y * 3.0, 50)
            }
            _ => {}
        }
    }

    fn say(&mut self, text: &str, at: Vec3, size: f32, color: Color) {
        self.popups
            .add(text, vec2(at.x, -at.y) * POPUP_SCALE, size, color);
    }

    fn puffs(&mut self, at: Vec3, count: u32, speed: f32, size: f32) {
        for _ in 0..count {
            let way = self.random.within_cube();
            let mut puff = Particle::new(
                &sparks::PUFF,
                PALE,
                at + way * vec3(0.25, 0.05, 0.3),
                self.random.between(16.0, 26.0),
            );
            (puff.velocity, puff.drag, puff.gravity, puff.size) = (
                way * vec3(speed, 0.0, speed),
                0.08,
                -0.0012,
                (size * 0.5, size),
            );
            self.particles.add(puff);
        }
    }

    fn stars(&mut self, at: Vec3, count: u32, color: Color) {
        let turn = self.random.between(0.0, TAU);
        for index in 0..count {
            let way = Vec2::from_angle(turn + TAU * index as f32 / count as f32);
            let mut star = Particle::new(&sparks::STAR, PALE.tint(color), at + Vec3::Z * 0.7, 24.0);
            (star.velocity, star.drag, star.spin, star.size) =
                ((way * 0.14).extend(0.0), 0.11, Vec3::Z * 0.15, (0.08, 0.17));
            self.particles.add(star);
        }
    }

    /// Things that are thrown up, tumble and fall.
    fn spray(&mut self, mesh: &'static Mesh, look: Look, at: Vec3, count: u32, size: f32) {
        for _ in 0..count {
            let (way, spin) = (self.random.within_cube(), self.random.within_cube());
            let mut piece = Particle::new(mesh, look, at + way * 0.25, 50.0);
            (piece.velocity, piece.gravity, piece.spin, piece.size) = (
                way * 0.08 + vec3(0.0, 0.15, 0.03),
                0.011,
                spin * 0.2,
                (size, size),
            );
            self.particles.add(piece);
        }
    }

    fn confetti(&mut self, at: Vec3, count: usize) {
        for color in CONFETTI.into_iter().cycle().take(count) {
            let (way, spin) = (self.random.within_cube(), self.random.within_cube());
            let mut piece = Particle::new(
                &sparks::STAR,
                PALE.tint(Color::from_hex(color)),
                at,
                self.random.between(60.0, 100.0),
            );
            (piece.velocity, piece.gravity, piece.drag) =
                (way * vec3(0.2, 0.14, 0.05) + Vec3::Y * 0.12, 0.002, 0.05);
            (piece.spin, piece.size) = (spin * 0.15, (0.12, 0.14));
            self.particles.add(piece);
        }
    }

    fn dorayaki(&mut self, at: Vec3, from_block: bool) {
        let mut treat = Particle::new(
            &items::DORAYAKI,
            Look::SOLID,
            at,
            if from_block { 34.0 } else { 12.0 },
        );
        (treat.velocity, treat.gravity, treat.spin, treat.size) =
            (Vec3::Y * 0.2, 0.01, vec3(0.0, 0.3, 0.02), (0.8, 1.15));
        self.particles.add(treat);
        self.stars(at, 4, WHITE);
    }

    /// A block's place, if it has just been bumped.
    pub fn jolted(&self, cell: IVec2, place: Place, alpha: f32) -> Place {
        let Some((_, age)) = self.jolts.iter().rfind(|jolt| jolt.0 == cell) else {
            return place;
        };
        let hop = sin(progress(age + alpha, 0.0, JOLT_TICKS) * PI);
        place.shift(0.0, 0.32 * hop, 0.0).scale(1.0 + 0.1 * hop)
    }

    pub fn draw(&self, scene: &mut Scene, alpha: f32) {
        self.particles.draw(scene, alpha);
        for &(enemy, heading, age) in &self.fallen {
            let (place, age) = (Place::on(in_tiles(enemy.body.at)), age + alpha);
            let place = if heading == 0.0 {
                let flat = progress(age, 0.0, 4.0);
                place.scale(progress(age, 34.0, 24.0)).stretch(
                    1.0 + 0.4 * flat,
                    1.0 - 0.72 * flat,
                    1.0 + 0.3 * flat,
                )
            } else {
                place
                    .shift(
                        heading * age * 0.06,
                        0.35 + age * (0.22 - age * 0.0062),
                        (age * 0.12).min(1.9),
                    )
                    .roll(-heading * age * 0.25)
                    .shift(0.0, -0.35, 0.0)
            };
            scene.pose(
                &mouse::model(enemy.has_shell),
                mouse::pose(Gait::Stand, 0.0),
                place.yaw(enemy.heading * MOUSE_TURN),
                Look::SOLID,
            );
        }
    }

    pub fn draw_popups(&self, canvas: &mut Canvas, shot: &Shot, alpha: f32) {
        // Measured from the ground, since the tilt shortens heights a little.
        let anchor = shot.camera.project(Vec3::Y * shot.ground);
        let tile = shot.camera.project(vec3(1.0, shot.ground, 0.0)).x - anchor.x;
        let within = Rect::new(
            shot.seen.x * POPUP_SCALE,
            0.0,
            shot.seen.w * POPUP_SCALE,
            0.0,
        );
        canvas.placed(
            anchor + vec2(0.0, shot.ground * tile),
            tile / POPUP_SCALE,
            |canvas| self.popups.draw(canvas, alpha, within, THEME.ink),
        );
    }
}
