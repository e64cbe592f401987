//! What each event leaves behind in the world: sparks, tracers, fire and debris.

mod emitter;
mod enemies;
mod lights;
mod relics;
mod rooms;

use super::animator::Animators;
use super::camera::CameraFrame;
use super::content::{AttackView, EnemyView, HazardView, LootView, WeaponView};
use super::models::effects::{CHIP, FLAME, PUFF};
use super::palette::{GOLD, GOOD, TONGUE};
use crate::rules::{
    DamageSource, DoomDungeon, Enemy, Event, ItemEffect, Weapon, aim_direction, from_xz, raised,
};
use emitter::{Debris, Emitter};
use lights::Lights;
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Scene, Vec3, vec3};
use shared::sim::TICK_RATE;
use shared::sim::math::{Vec2, Vec3Swizzles};

const FIRE: Color = Color::from_hex(0xff8a24);
const FIRE_CORE: Color = Color::from_hex(0xfff8c0);
const SMOKE: Color = Color::from_hex(0x50404c);
const DUST: Color = Color::from_hex(0xc8bcc0);
const BOLT: Color = Color::from_hex(0xb0e8ff);
const PORTAL: Color = Color::from_hex(0xff4060);
/// With more particles than this in the air, a descent's blast adds only a few.
const CROWDED: usize = 220;

#[derive(Default)]
pub struct Effects {
    emitter: Emitter,
    lights: Lights,
    /// Rises by 1 with each of a descent's blasts, and dies away.
    recent_blasts: f32,
}

impl Effects {
    pub fn tick(&mut self, game: &DoomDungeon) {
        self.emitter.floor_plan = game.dungeon.terrain.floor_plan();
        self.emitter.particles.tick();
        self.lights.tick();
        self.recent_blasts *= 0.95;
        enemies::tick(game, &mut self.emitter, &mut self.lights);
        rooms::tick(game, &mut self.emitter, &mut self.lights);
        for missile in &game.projectiles.missiles.list {
            // Any sooner, and the smoke would cover the camera.
            if missile.age > 3 {
                self.emitter.puffs(&PUFF, missile.position, DUST, 1, 0.15);
            }
        }
    }

    pub fn particle_count(&self) -> usize {
        self.emitter.particles.count()
    }

    #[cfg(test)]
    pub fn light_count(&self) -> usize {
        self.lights.count()
    }

    /// Adds particles until there are `count`, for the benchmark.
    pub fn fill_to(&mut self, count: usize) {
        while self.particle_count() < count {
            let position = self.emitter.random.within_cube() * vec3(6.0, 0.5, 6.0) + Vec3::Y * 1.5;
            self.emitter.sparks(position, GOLD, 3, 0.1);
            self.emitter.chips(position, FIRE, 3, 0.07);
        }
    }

    pub fn on_event(&mut self, game: &DoomDungeon, animators: &Animators, event: &Event) {
        let Self {
            emitter, lights, ..
        } = self;
        relics::on_event(game, event, emitter, lights);
        enemies::on_event(game, event, emitter, lights);
        rooms::on_event(game, event, emitter, lights);
        match *event {
            Event::Crossed => *self = Self::default(),
            Event::Fired(weapon) => self.eject_casing(game, weapon),
            Event::Flew {
                weapon,
                from,
                to,
                flown,
            } => lights.tracer(&WeaponView::of(weapon).tracer, from, to, flown),
            Event::Ricocheted { at } => {
                emitter.sparks(at, GOLD, 4, 0.09);
                emitter.puffs(&PUFF, at, DUST, 1, 0.13);
                lights.flare(at, 0.4, GOLD, 5.0);
            }
            Event::Hit {
                at,
                source: DamageSource::Fire,
                ..
            } => emitter.sparks(at, FIRE, 2, 0.06),
            Event::Hit {
                at,
                source: DamageSource::Arc,
                ..
            } => emitter.sparks(at, BOLT, 4, 0.12),
            // The blast is enough, and a chain of them hits many.
            Event::Hit { source, .. } if source.is_blast() && game.ruleset.descent.is_some() => {}
            Event::Hit {
                enemy, at, in_head, ..
            } => {
                let blood = EnemyView::of(enemy.kind).blood;
                emitter.chips(at, blood, if in_head { 7 } else { 4 }, 0.06);
                emitter.sparks(at, WHITE, 3, 0.12);
                lights.flare(at, if in_head { 0.6 } else { 0.32 }, GOLD, 6.0);
            }
            Event::FellApart(enemy) => self.gib(game, animators, &enemy),
            Event::Exploded { at, radius } if game.ruleset.descent.is_some() => {
                self.explode_in_a_chain(game, at, radius)
            }
            Event::Exploded { at, radius } => self.explode(at, radius),
            // One that bursts on the player would only blind them.
            Event::Burst { danger: kind, at } if at.distance(game.player.eye()) > 1.2 => {
                let HazardView { color, burst, .. } = HazardView::of(kind);
                emitter.chips(at, color, burst.chips, burst.chip_size);
                lights.flare(at, burst.flare_radius, color, 12.0);
            }
            Event::Severed { at } => emitter.chips(at, TONGUE, 14, 0.09),
            Event::Spawned(enemy) => {
                emitter.sparks(raised(enemy.body.position, 0.2), PORTAL, 10, 0.14)
            }
            Event::Stunned(enemy) | Event::Enraged(enemy) => self.raise_dust(&enemy),
            Event::Struck(enemy, attack) if AttackView::of(attack).raises_dust => {
                self.raise_dust(&enemy)
            }
            Event::TerrainMoved => {
                for piece in &game.dungeon.terrain.layout.pieces {
                    for corner in [piece.min, piece.min + piece.size] {
                        emitter.puffs(
                            &PUFF,
                            game.dungeon.terrain.on_ground(corner.as_vec2()),
                            DUST,
                            2,
                            0.5,
                        );
                    }
                }
            }
            Event::Used(item) => match game.ruleset.item(item) {
                ItemEffect::Heal { .. } => self.sparkle(game, GOOD),
                ItemEffect::Lightning { .. } => {
                    for enemy in &game.horde.list {
                        self.lightning(enemy.chest(game.ruleset));
                    }
                }
                ItemEffect::Missile(_) | ItemEffect::Ammo { .. } | ItemEffect::PowerUp { .. } => {}
            },
            Event::Resupplied => self.sparkle(game, GOOD),
            Event::Took(loot) if LootView::of(loot).glow.is_some() => self.sparkle(game, GOLD),
            Event::Bought(_) => self.sparkle(game, GOLD),
            _ => {}
        }
    }

    /// Just in front of the player.
    fn sparkle(&mut self, game: &DoomDungeon, color: Color) {
        let position = game.player.chest() + aim_direction(game.player.aim) * 1.6;
        self.emitter.sparks(position, color, 18, 0.06);
    }

    fn raise_dust(&mut self, enemy: &Enemy) {
        let scale = EnemyView::of(enemy.kind).model.scale;
        let position = enemy.body.position + from_xz(enemy.facing) * scale;
        self.emitter.puffs(&PUFF, position, DUST, 6, 0.35 * scale);
        self.emitter.chips(position, DUST, 8, 0.12);
    }

    fn eject_casing(&mut self, game: &DoomDungeon, weapon: Weapon) {
        let player = &game.player;
        let ahead = aim_direction(player.aim);
        let right = from_xz(ahead.xz().normalize_or(Vec2::X).perp());
        self.emitter.toss(Debris {
            mesh: &CHIP,
            style: DrawStyle::BACKDROP.tint(WeaponView::of(weapon).casing_color),
            position: raised(player.eye() + ahead * 0.8 + right * 0.3, -0.15),
            velocity: right * 0.06 + from_xz(player.velocity) / TICK_RATE as f32 - Vec3::Y * 0.02,
            size: 0.016,
            life_ticks: 26.0,
        });
    }

    fn explode(&mut self, center: Vec3, radius: f32) {
        self.lights.flare(center, radius, FIRE, 20.0);
        let emitter = &mut self.emitter;
        let radius = radius.min(3.5);
        emitter.puffs(&FLAME, center, FIRE_CORE, 3, radius * 0.22);
        emitter.puffs(&FLAME, center, GOLD, 5, radius * 0.2);
        for _ in 0..6 {
            let position = center + emitter.random.within_cube() * radius * 0.3;
            emitter.puffs(&FLAME, position, FIRE, 1, radius * 0.14);
        }
        emitter.puffs(&PUFF, raised(center, radius * 0.3), SMOKE, 4, radius * 0.13);
        emitter.sparks(center, GOLD, 16, 0.3);
    }

    /// A descent's blasts come many at a time and right beside the player. One that would hide
    /// the fight is only a ring and a lick of flame.
    fn explode_in_a_chain(&mut self, game: &DoomDungeon, center: Vec3, radius: f32) {
        let distance = center.distance(game.player.eye());
        let is_modest =
            distance < 2.0 * radius || self.recent_blasts > 1.2 || self.particle_count() > CROWDED;
        self.recent_blasts += 1.0;
        if !is_modest {
            return self.explode(center, radius);
        }
        let floor = game.dungeon.terrain.floor(center, 0.1);
        self.lights.wave(center.with_y(floor), radius, FIRE);
        self.emitter.sparks(center, GOLD, 6, 0.25);
        if distance > 2.0 {
            let size = (distance * 0.06).min(0.5);
            self.emitter.puffs(&FLAME, center, FIRE_CORE, 1, size);
            self.emitter.puffs(&FLAME, center, GOLD, 3, size);
            self.lights.flare(center, size * 3.0, FIRE, 12.0);
        }
    }

    /// Throws a dead enemy's parts apart.
    fn gib(&mut self, game: &DoomDungeon, animators: &Animators, enemy: &Enemy) {
        let view = EnemyView::of(enemy.kind);
        let scale = view.model.scale;
        let chest = enemy.chest(game.ruleset);
        let from_player = from_xz((chest - game.player.eye()).xz().normalize_or_zero());
        for (mesh, transform) in animators.parts(game, enemy) {
            let position = transform.transform_point(Vec3::ZERO);
            let outward = (position - chest).normalize_or_zero();
            self.emitter.toss(Debris {
                mesh,
                style: DrawStyle::FIGURE,
                position,
                velocity: from_player * 0.06 + outward * view.gib_speed,
                size: scale,
                life_ticks: 80.0 * scale,
            });
        }
        self.emitter.chips(chest, view.blood, 14, 0.11 * scale);
        self.lights.flare(chest, 1.6 * scale, view.blood, 10.0);
        if enemy.is_boss() {
            for _ in 0..4 {
                let center = chest + self.emitter.random.within_cube() * 1.6;
                self.explode(center, 3.5);
            }
        }
        self.emitter.splat(enemy.body.position, view.blood, scale);
    }

    fn lightning(&mut self, target: Vec3) {
        let mut from = target;
        for _ in 0..4 {
            let to = raised(from + self.emitter.random.within_cube() * 0.9, 3.0);
            self.lights.bolt(from, to, BOLT);
            from = to;
        }
        self.lights.flare(target, 2.2, BOLT, 16.0);
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &DoomDungeon,
        camera: &CameraFrame,
        muzzle: Vec3,
        reduced_motion: bool,
    ) {
        self.emitter.particles.draw(scene, camera.alpha);
        self.lights
            .draw(scene, &game.dungeon.terrain, camera, muzzle, reduced_motion);
    }
}
