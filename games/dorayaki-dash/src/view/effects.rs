//! What an event leaves behind: dust, stars, flying mice and points.

use super::camera::CameraFrame;
use super::models::mouse::{self, Gait};
use super::models::{items, particles};
use super::specs::{EnemyView, ItemView};
use super::strings;
use super::theme::{GOLD, THEME};
use super::units::in_tiles;
use crate::rules::{DefeatedEnemy, DorayakiDash, Event, PlayState, Size};
use dorayaki_level::cell_center;
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::scene::{DrawStyle, Mesh, Particle, Particles, Scene, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, progress, sin, vec2};
use shared::ui::{Popups, Shake, hud};
use std::f32::consts::{PI, TAU};

const BUMP_TICKS: f32 = 14.0;
const CORPSE_TICKS: f32 = 70.0;
const MAX_CORPSES: usize = 24;
/// Pop-ups are laid out at this many units to a tile.
const POPUP_SCALE: f32 = 50.0;
const CONFETTI: [u32; 5] = [0xffd23e, 0xff5c9d, 0x4cc9ff, 0xffffff, 0x7fe35a];
const PARTICLE_STYLE: DrawStyle = DrawStyle::BACKDROP;

pub struct Effects {
    pub shake: Shake,
    particles: Particles,
    popups: Popups,
    bumps: Vec<BumpedBlock>,
    corpses: Vec<Corpse>,
    random: Random,
}

/// A block that hops.
struct BumpedBlock {
    cell: IVec2,
    /// In ticks.
    age: f32,
}

/// A defeated enemy, which is flattened or flies off.
struct Corpse {
    enemy: DefeatedEnemy,
    /// The direction in which it was knocked, or 0 if it was flattened.
    heading: f32,
    /// In ticks.
    age: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            shake: Shake::default(),
            particles: Particles::default(),
            popups: Popups::default(),
            bumps: Vec::new(),
            corpses: Vec::new(),
            random: Random::new(1),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, game: &DorayakiDash) {
        self.shake.tick();
        self.particles.tick();
        self.popups.tick();
        self.bumps.iter_mut().for_each(|bump| bump.age += 1.0);
        self.bumps.retain(|bump| bump.age < BUMP_TICKS);
        self.corpses.iter_mut().for_each(|corpse| corpse.age += 1.0);
        self.corpses.retain(|corpse| corpse.age < CORPSE_TICKS);
        self.leave_dust(game);
    }

    fn leave_dust(&mut self, game: &DorayakiDash) {
        let hero = &game.hero;
        let speed = game.hero.body.position.distance(game.hero.body.previous);
        let feet = in_tiles(hero.body.position);
        let dust_chance = if hero.skidding || hero.fear.panic.is_some() {
            0.6
        } else {
            0.05 * speed
        };
        if hero.body.grounded && speed > 0.5 && self.random.chance(dust_chance) {
            self.puffs(feet, 1, 0.012, 0.13);
        } else if speed > 6.0 && game.flow.state == PlayState::Playing {
            self.puffs(feet + Vec3::Y * 0.4, 1, 0.01, 0.18);
        }
    }

    pub fn on_event(&mut self, game: &DorayakiDash, event: Event) {
        let feet = in_tiles(game.hero.body.position);
        let middle = feet + in_tiles(game.hero.hitbox()) * Vec3::Y / 2.0;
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
            Event::Panicked => self.popup(strings::EEK.get(), middle + Vec3::Y * 1.0, 26.0, WHITE),
            Event::Resized(_) => self.stars(middle, 10, WHITE),
            Event::Fired { at, .. } => {
                self.puffs(in_tiles(at), 9, 0.08, 0.26);
                self.stars(in_tiles(at), 6, WHITE);
                self.shake.add(5.0);
            }
            Event::Checkpoint => {
                let flag = in_tiles(game.world.respawn_point) + Vec3::Y * 2.4;
                self.confetti(flag, 14);
                self.popup(strings::CHECKPOINT.get(), flag, 22.0, WHITE);
            }
            Event::Bumped(cell) => self.bumps.push(BumpedBlock { cell, age: 0.0 }),
            Event::Broke(cell) => {
                self.spray(
                    &particles::SHARD,
                    DrawStyle::SOLID,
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
                self.popup(
                    ItemView::of(item).name.get(),
                    in_tiles(at) + Vec3::Y * 2.8,
                    26.0,
                    GOLD,
                );
            }
            Event::Burrowed { at } => {
                self.spray(&particles::CLOD, PARTICLE_STYLE, in_tiles(at), 2, 0.08)
            }
            Event::Stomped { at } | Event::Kicked { at } => {
                self.stars(in_tiles(at) + Vec3::Y * 0.5, 6, GOLD);
                self.shake.add(1.5);
            }
            Event::ShellRebounded { at } => self.puffs(in_tiles(at), 2, 0.03, 0.14),
            Event::Defeated { enemy, heading } if self.corpses.len() < MAX_CORPSES => {
                self.corpses.push(Corpse {
                    enemy,
                    heading,
                    age: 0.0,
                })
            }
            Event::Scored { points, at } => self.popup(
                &hud::grouped(points),
                in_tiles(at) + Vec3::Y * 1.6,
                if points < 1000 { 19.0 } else { 24.0 },
                WHITE,
            ),
            Event::GainedLife { at } => self.popup(
                strings::ONE_LIFE.get(),
                in_tiles(at) + Vec3::Y * 2.3,
                24.0,
                Color::from_hex(0x9dff6b),
            ),
            Event::Began(PlayState::Dying(_)) => {
                self.stars(middle, 8, WHITE);
                self.shake.add(7.0);
            }
            Event::Began(PlayState::Sliding(_)) => self.confetti(middle, 30),
            Event::Began(PlayState::Counting) => {
                self.confetti(in_tiles(game.level.door) + Vec3::Y * 3.0, 50)
            }
            _ => {}
        }
    }

    fn popup(&mut self, text: &str, position: Vec3, size: f32, color: Color) {
        self.popups.add(
            text,
            vec2(position.x, -position.y) * POPUP_SCALE,
            size,
            color,
        );
    }

    fn puffs(&mut self, position: Vec3, count: u32, speed: f32, size: f32) {
        for _ in 0..count {
            let direction = self.random.within_cube();
            let mut puff = Particle::new(
                &particles::PUFF,
                PARTICLE_STYLE,
                position + direction * vec3(0.25, 0.05, 0.3),
                self.random.between(16.0, 26.0),
            );
            puff.velocity = direction * vec3(speed, 0.0, speed);
            puff.drag = 0.08;
            puff.gravity = -0.0012;
            puff.size = (size * 0.5, size);
            self.particles.add(puff);
        }
    }

    fn stars(&mut self, position: Vec3, count: u32, color: Color) {
        let turn = self.random.between(0.0, TAU);
        for index in 0..count {
            let direction = Vec2::from_angle(turn + TAU * index as f32 / count as f32);
            let mut star = Particle::new(
                &particles::STAR,
                PARTICLE_STYLE.tint(color),
                position + Vec3::Z * 0.7,
                24.0,
            );
            star.velocity = (direction * 0.14).extend(0.0);
            star.drag = 0.11;
            star.spin = Vec3::Z * 0.15;
            star.size = (0.08, 0.17);
            self.particles.add(star);
        }
    }

    /// Things that are thrown up, tumble and fall.
    fn spray(
        &mut self,
        mesh: &'static Mesh,
        style: DrawStyle,
        position: Vec3,
        count: u32,
        size: f32,
    ) {
        for _ in 0..count {
            let direction = self.random.within_cube();
            let spin = self.random.within_cube();
            let mut piece = Particle::new(mesh, style, position + direction * 0.25, 50.0);
            piece.velocity = direction * 0.08 + vec3(0.0, 0.15, 0.03);
            piece.gravity = 0.011;
            piece.spin = spin * 0.2;
            piece.size = (size, size);
            self.particles.add(piece);
        }
    }

    fn confetti(&mut self, position: Vec3, count: usize) {
        for color in CONFETTI.into_iter().cycle().take(count) {
            let direction = self.random.within_cube();
            let spin = self.random.within_cube();
            let mut piece = Particle::new(
                &particles::STAR,
                PARTICLE_STYLE.tint(Color::from_hex(color)),
                position,
                self.random.between(60.0, 100.0),
            );
            piece.velocity = direction * vec3(0.2, 0.14, 0.05) + Vec3::Y * 0.12;
            piece.gravity = 0.002;
            piece.drag = 0.05;
            piece.spin = spin * 0.15;
            piece.size = (0.12, 0.14);
            self.particles.add(piece);
        }
    }

    fn dorayaki(&mut self, position: Vec3, from_block: bool) {
        let mut particle = Particle::new(
            &items::DORAYAKI,
            DrawStyle::SOLID,
            position,
            if from_block { 34.0 } else { 12.0 },
        );
        particle.velocity = Vec3::Y * 0.2;
        particle.gravity = 0.01;
        particle.spin = vec3(0.0, 0.3, 0.02);
        particle.size = (0.8, 1.15);
        self.particles.add(particle);
        self.stars(position, 4, WHITE);
    }

    /// Adds a hop to a block's transform, if it has just been bumped.
    pub fn apply_bump(&self, cell: IVec2, transform: Transform, alpha: f32) -> Transform {
        let Some(bump) = self.bumps.iter().rfind(|bump| bump.cell == cell) else {
            return transform;
        };
        let hop = sin(progress(bump.age + alpha, 0.0, BUMP_TICKS) * PI);
        transform
            .translate(0.0, 0.32 * hop, 0.0)
            .scale(1.0 + 0.1 * hop)
    }

    pub fn draw(&self, scene: &mut Scene, alpha: f32) {
        self.particles.draw(scene, alpha);
        for &Corpse {
            enemy,
            heading,
            age,
        } in &self.corpses
        {
            let transform = Transform::from_position(in_tiles(enemy.position));
            let age = age + alpha;
            let transform = if heading == 0.0 {
                let flat = progress(age, 0.0, 4.0);
                transform.scale(progress(age, 34.0, 24.0)).stretch(
                    1.0 + 0.4 * flat,
                    1.0 - 0.72 * flat,
                    1.0 + 0.3 * flat,
                )
            } else {
                transform
                    .translate(
                        heading * age * 0.06,
                        0.35 + age * (0.22 - age * 0.0062),
                        (age * 0.12).min(1.9),
                    )
                    .roll(-heading * age * 0.25)
                    .translate(0.0, -0.35, 0.0)
            };
            let transform = transform.yaw(enemy.heading * mouse::RUNNING_YAW);
            (EnemyView::of(enemy.kind).draw)(scene, Gait::Stand, 0.0, transform, mouse::STYLE);
        }
    }

    pub fn draw_popups(&self, canvas: &mut Canvas, camera: &CameraFrame, alpha: f32) {
        // Measured from the ground, since the tilt shortens heights a little.
        let anchor = camera.projection.project(Vec3::Y * camera.ground_y);
        let tile = camera.projection.project(vec3(1.0, camera.ground_y, 0.0)).x - anchor.x;
        let within = Rect::new(
            camera.visible.x * POPUP_SCALE,
            0.0,
            camera.visible.w * POPUP_SCALE,
            0.0,
        );
        canvas.placed(
            anchor + vec2(0.0, camera.ground_y * tile),
            tile / POPUP_SCALE,
            |canvas| self.popups.draw(canvas, alpha, within, THEME.ink),
        );
    }
}
