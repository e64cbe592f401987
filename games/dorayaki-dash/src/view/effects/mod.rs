//! What an event leaves behind: dust, stars, flying mice and points.

mod emitter;
mod journey;
mod recent;

pub use recent::RecentEvents;

use crate::rules::{DefeatedEnemy, DorayakiDash, Event, Item, PlayState, Size};
use crate::view::camera::CameraFrame;
use crate::view::models::mouse::{self, Gait};
use crate::view::models::particles;
use crate::view::specs::{EnemyView, ItemView};
use crate::view::strings;
use crate::view::theme::{GOLD, THEME};
use crate::view::units::in_tiles;
use dorayaki_level::cell_center;
use emitter::{Emitter, PARTICLE_STYLE};
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::scene::{DrawStyle, Particles, Scene, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, progress, sin, vec2};
use shared::ui::{Popups, Shake, hud};
use std::f32::consts::PI;

const BUMP_TICKS: f32 = 14.0;
const CORPSE_TICKS: f32 = 70.0;
const MAX_CORPSES: usize = 24;
/// Pop-ups are laid out at this many units to a tile.
const POPUP_SCALE: f32 = 50.0;

pub struct Effects {
    pub shake: Shake,
    /// Only in Journey.
    pub recent: RecentEvents,
    emitter: Emitter,
    popups: Popups,
    bumps: Vec<BumpedBlock>,
    corpses: Vec<Corpse>,
    /// The gadgets whose names have popped up in a run of Journey.
    named: Vec<Item>,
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
            recent: RecentEvents::default(),
            emitter: Emitter {
                particles: Particles::default(),
                random: Random::new(1),
            },
            popups: Popups::default(),
            bumps: Vec::new(),
            corpses: Vec::new(),
            named: Vec::new(),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, game: &DorayakiDash) {
        self.shake.tick();
        self.emitter.particles.tick();
        self.popups.tick();
        self.bumps.iter_mut().for_each(|bump| bump.age += 1.0);
        self.bumps.retain(|bump| bump.age < BUMP_TICKS);
        self.corpses.iter_mut().for_each(|corpse| corpse.age += 1.0);
        self.corpses.retain(|corpse| corpse.age < CORPSE_TICKS);
        self.recent.tick();
        self.leave_dust(game);
        journey::tick(&mut self.emitter, game, &self.recent);
    }

    fn leave_dust(&mut self, game: &DorayakiDash) {
        let hero = &game.hero;
        let speed = match hero.platform {
            Some(_) => hero.body.velocity.x.abs(),
            None => hero.body.position.distance(hero.body.previous),
        };
        let feet = in_tiles(hero.body.position);
        let dust_chance = if hero.skidding || hero.fear.panic.is_some() {
            0.6
        } else {
            0.05 * speed
        };
        if hero.body.grounded && speed > 0.5 && self.emitter.random.chance(dust_chance) {
            self.emitter.puffs(feet, 1, 0.012, 0.13);
        } else if speed > 6.0 && game.flow.state == PlayState::Playing {
            self.emitter.puffs(feet + Vec3::Y * 0.4, 1, 0.01, 0.18);
        }
    }

    pub fn on_event(&mut self, game: &DorayakiDash, event: Event) {
        let feet = in_tiles(game.hero.body.position);
        let middle = feet + in_tiles(game.hero.hitbox()) * Vec3::Y / 2.0;
        let is_journey = game.journey.is_some();
        if is_journey {
            self.recent.add(event);
            let shake = journey::on_event(&mut self.emitter, game, event);
            self.shake.add(shake);
        }
        match event {
            Event::Jumped { frightened: true } => self.emitter.stars(feet, 8, GOLD),
            Event::Jumped { .. } => self.emitter.puffs(feet, 3, 0.03, 0.13),
            Event::Landed { speed } => {
                self.emitter
                    .puffs(feet, 2 + speed as u32, 0.012 * speed, 0.15);
                self.shake.add(if game.hero.size == Size::Big {
                    speed
                } else {
                    0.0
                });
            }
            Event::Golden { at, .. } => {
                let count = game.journey.as_ref().map_or(0, |it| it.golden_count());
                let text = format!("{count}/{}", game.level.parts.goldens.len());
                self.popup(&text, in_tiles(at) + Vec3::Y * 3.0, 30.0, GOLD);
            }
            Event::Panicked if !is_journey => {
                self.popup(strings::EEK.get(), middle + Vec3::Y * 1.0, 26.0, WHITE)
            }
            Event::Resized(_) => self.emitter.stars(middle, 10, WHITE),
            Event::Fired { at, .. } => {
                self.emitter.puffs(in_tiles(at), 9, 0.08, 0.26);
                self.emitter.stars(in_tiles(at), 6, WHITE);
                self.shake.add(5.0);
            }
            Event::Checkpoint => {
                let flag = in_tiles(game.world.respawn_point) + Vec3::Y * 2.4;
                self.emitter.confetti(flag, 14);
                self.popup(strings::CHECKPOINT.get(), flag, 22.0, WHITE);
            }
            Event::Bumped(cell) => self.bumps.push(BumpedBlock { cell, age: 0.0 }),
            Event::Broke(cell) => {
                self.emitter.spray(
                    &particles::SHARD,
                    DrawStyle::SOLID,
                    in_tiles(cell_center(cell)),
                    6,
                    1.0,
                );
                self.shake.add(2.5);
            }
            Event::Revealed(cell) => self.emitter.stars(in_tiles(cell_center(cell)), 10, GOLD),
            Event::Dorayaki { at, from_block } => self.emitter.dorayaki(in_tiles(at), from_block),
            Event::Took { item, at } if !self.named.contains(&item) => {
                self.named.extend(is_journey.then_some(item));
                self.emitter.stars(in_tiles(at), 10, GOLD);
                self.popup(
                    ItemView::of(item).name.get(),
                    in_tiles(at) + Vec3::Y * 2.8,
                    26.0,
                    GOLD,
                );
            }
            Event::Burrowed { at } => {
                self.emitter
                    .spray(&particles::CLOD, PARTICLE_STYLE, in_tiles(at), 2, 0.08)
            }
            Event::Stomped { at } | Event::Kicked { at } => {
                self.emitter.stars(in_tiles(at) + Vec3::Y * 0.5, 6, GOLD);
                self.shake.add(1.5);
            }
            Event::ShellRebounded { at } => self.emitter.puffs(in_tiles(at), 2, 0.03, 0.14),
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
                self.emitter.stars(middle, 8, WHITE);
                self.shake.add(7.0);
            }
            Event::Began(PlayState::Sliding(_)) => self.emitter.confetti(middle, 30),
            Event::Began(PlayState::Counting) => self
                .emitter
                .confetti(in_tiles(game.level.door) + Vec3::Y * 3.0, 50),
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
        self.emitter.particles.draw(scene, alpha);
        for &Corpse {
            enemy,
            heading,
            age,
        } in &self.corpses
        {
            let transform = Transform::from_position(in_tiles(enemy.position));
            let age = age + alpha;
            let remains = EnemyView::of(enemy.kind).remains;
            let transform = if remains.is_some() {
                // It hangs for a moment before it notices.
                let fall = (age - 12.0).max(0.0);
                transform
                    .translate(0.0, -0.006 * fall * fall, 0.8)
                    .roll(0.4 * sin(age * 0.7) + PI * progress(fall, 0.0, 14.0))
                    .scale(progress(age, CORPSE_TICKS, 50.0))
            } else if heading == 0.0 {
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
            let view = EnemyView::of(remains.unwrap_or(enemy.kind));
            (view.draw)(scene, Gait::Stand, 0.0, transform, mouse::STYLE);
        }
    }

    pub fn draw_popups(&self, canvas: &mut Canvas, camera: &CameraFrame, alpha: f32) {
        // Measured from the ground, or as near to it as the view comes, since the tilt shortens
        // heights a little.
        let base = camera
            .ground_y
            .max(camera.visible.y)
            .min(camera.visible.bottom());
        let anchor = camera.projection.project(Vec3::Y * base);
        let tile = camera.projection.project(vec3(1.0, base, 0.0)).x - anchor.x;
        let within = Rect::new(
            camera.visible.x * POPUP_SCALE,
            0.0,
            camera.visible.w * POPUP_SCALE,
            0.0,
        );
        canvas.placed(
            anchor + vec2(0.0, base * tile),
            tile / POPUP_SCALE,
            |canvas| self.popups.draw(canvas, alpha, within, THEME.ink),
        );
    }
}
