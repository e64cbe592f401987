//! Draws what the rules hold besides the room and the enemies' bodies: loot, shots and warnings.

use super::lens::Shot;
use super::models::sparks::{BEAM, COLUMN, FLAME, MOTE, RING, ROCK};
use super::models::{HERE, guns, loot};
use super::{BAD, GOLD, GOOD};
use crate::rules::dimensions::ENERGY_PLATFORM_HEIGHT;
use crate::rules::{
    Attack, DT, DoomDungeon, Enemy, EnemyState, Hazard, HazardKind, Item, Loot, Motion, Product,
    from_xz, raised,
};
use shared::draw::{Color, WHITE, mix};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::TAU;

const UPGRADE: Color = Color::from_hex(0x58d8ff);
/// In the shop, in the order of `Upgrade`.
const CRYSTALS: [u32; 4] = [0xff7058, 0xffd040, 0x58d8ff, 0x70f090];
const ITEM: Color = Color::from_hex(0xe060ff);
const TONGUE: Color = Color::from_hex(0xff70b8);

pub fn color_of(danger: HazardKind) -> Color {
    Color::from_hex([0xd060ff, 0xff8020, 0xb0a8b0, 0xa8f040, 0x50f0e8][danger as usize])
}

pub fn tint_of(loot: Loot) -> Color {
    match loot {
        Loot::ItemBox => ITEM,
        Loot::Upgrade(_) => UPGRADE,
        Loot::Coins(_) | Loot::Crate(_) => GOLD,
    }
}

pub struct World<'a> {
    pub game: &'a DoomDungeon,
    pub shot: &'a Shot,
}

impl World<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        self.game
            .horde
            .list
            .iter()
            .for_each(|enemy| self.draw_signs(scene, enemy));
        self.game
            .hazards
            .list
            .iter()
            .for_each(|hazard| self.draw_hazard(scene, hazard));
        self.draw_pickups(scene);
        self.draw_shop(scene);
        for missile in &self.game.projectiles.missiles.list {
            let transform =
                Transform::from_position(self.rewound(missile.position, missile.velocity))
                    .facing(missile.velocity)
                    .scale(progress(missile.age as f32, 0.0, 5.0));
            let tint = if missile.item == Item::Homing {
                GOOD
            } else {
                mix(BAD, WHITE, 0.3)
            };
            scene.add(
                if missile.item == Item::Bomb {
                    &loot::BOMB
                } else {
                    &loot::ROCKET
                },
                transform,
                DrawStyle::SOLID.tint(tint),
            );
        }
        let warns = self.game.tuning.overload.warning_ticks;
        let bursts = self.game.tuning.overload.discharge_ticks;
        let charge = progress(
            self.game.player.overload_ticks as f32,
            warns as f32 - 1.0,
            bursts as f32,
        );
        scene.add(
            &COLUMN,
            Transform::at(0.0, ENERGY_PLATFORM_HEIGHT, 0.0).stretch(2.0, 1.5 * charge, 2.0),
            DrawStyle::GLOW.tint(BAD).fade(0.6),
        );
    }

    /// Where something that flies is in this frame.
    fn rewound(&self, at: Vec3, velocity: Vec3) -> Vec3 {
        at - velocity * DT * (1.0 - self.shot.alpha)
    }

    fn ring(scene: &mut Scene, at: Vec3, radius: f32, color: Color) {
        scene.add(
            &RING,
            Transform::from_position(raised(at, 0.06)).scale(radius),
            DrawStyle::TRANSPARENT.tint(color),
        );
    }

    /// A danger's ring, and a second that grows to meet it.
    fn warn(scene: &mut Scene, at: Vec3, radius: f32, t: f32) {
        Self::ring(scene, at, radius, BAD.with_alpha(0.8));
        Self::ring(scene, at, radius * t, GOLD.with_alpha(0.7));
    }

    /// What tells the player what an enemy is about to do.
    fn draw_signs(&self, scene: &mut Scene, enemy: &Enemy) {
        let game = self.game;
        let shot = self.shot;
        let tuning = self.game.tuning;
        let at = enemy.body.position;
        let head = enemy.head(tuning);
        let ticks = enemy.state_ticks as f32 + shot.alpha;
        let radius = enemy.spec.radius;
        if enemy.is_boss() {
            // It is lit from the front, so that it stands out from its own lair.
            scene.point_light(
                head + from_xz(enemy.facing) * 2.5,
                5.5,
                WHITE.with_alpha(0.4),
            );
        }
        match enemy.state {
            EnemyState::Emerging => {
                let size = (radius + 0.6)
                    * ease::pop(ticks / 14.0)
                    * progress(
                        ticks,
                        tuning.ai.emerge_ticks as f32 + 1.0,
                        tuning.ai.emerge_ticks as f32 - 10.0,
                    );
                Self::ring(scene, at, size, BAD);
                scene.add(
                    &COLUMN,
                    Transform::from_position(at).stretch(size, 3.0 * size, size),
                    DrawStyle::GLOW.tint(BAD).fade(0.45),
                );
            }
            EnemyState::Fuse => {
                if let Some(blast) = &enemy.spec.death_blast {
                    Self::warn(scene, at, blast.radius, ticks / blast.fuse_ticks as f32)
                }
            }
            EnemyState::WindUp(attack) => {
                let t = ticks / game.tuning.attack(attack).wind_up_ticks as f32;
                shot.halo(scene, head, radius * (1.2 + t), BAD.with_alpha(0.6));
                match attack {
                    Attack::Charge | Attack::Pounce => {
                        let lane = Transform::from_position(raised(at, 0.07))
                            .facing(from_xz(enemy.facing));
                        let length = if attack == Attack::Charge { 14.0 } else { 7.0 };
                        scene.add(
                            &BEAM,
                            lane.stretch(radius, 0.01, length * ease::out(t)),
                            DrawStyle::TRANSPARENT.tint(BAD).fade(0.4),
                        );
                    }
                    Attack::Rock => scene.add(
                        &ROCK,
                        Transform::from_position(raised(head, 1.3)).scale(0.8 * ease::pop(t * 2.0)),
                        DrawStyle::SOLID.tint(color_of(HazardKind::Rock)),
                    ),
                    _ => {}
                }
            }
            EnemyState::Stunned => {
                for star in 0..3 {
                    let transform = Transform::from_position(raised(head, radius * 0.6))
                        .yaw(ticks * 0.1 + TAU * star as f32 / 3.0)
                        .translate(radius * 0.7, 0.0, 0.0);
                    scene.add(
                        &MOTE,
                        transform.scale(0.06 + radius * 0.07),
                        DrawStyle::BACKDROP.tint(GOLD),
                    );
                }
            }
            _ if enemy.has_tongue_out() => {
                self.draw_tongue(scene, raised(head, -0.2), enemy.attack_point)
            }
            _ => {}
        }
    }

    fn draw_tongue(&self, scene: &mut Scene, root: Vec3, tip: Vec3) {
        const LINKS: u32 = 12;
        let point = |link: u32| {
            let t = link as f32 / LINKS as f32;
            raised(
                root.lerp(tip, t),
                0.4 * t * (1.0 - t) * sin(t * 12.0 - self.shot.seconds * 18.0),
            )
        };
        for (from, to) in (0..LINKS).map(|link| (point(link), point(link + 1))) {
            scene.add(
                &FLAME,
                Transform::from_position(from.midpoint(to))
                    .facing(to - from)
                    .stretch(0.09, 0.07, from.distance(to) * 0.8),
                DrawStyle::BACKDROP.tint(TONGUE),
            );
        }
    }

    fn draw_hazard(&self, scene: &mut Scene, hazard: &Hazard) {
        let at = self.rewound(hazard.position, hazard.velocity);
        let color = color_of(hazard.kind);
        let specials = &self.game.tuning.hazards;
        let transform = Transform::from_position(at)
            .facing(hazard.velocity)
            .roll(self.shot.seconds * 7.0);
        if hazard.motion(self.game.tuning) == Motion::Lob {
            Self::warn(
                scene,
                hazard.target,
                specials.splash_radius,
                progress(hazard.age as f32 * DT, 0.0, specials.lob_seconds),
            );
        }
        match hazard.kind {
            HazardKind::Quake => {
                let radius = hazard.shock_wave_radius(self.game.tuning)
                    + specials.shock_wave_speed * DT * (self.shot.alpha - 1.0);
                scene.add(
                    &COLUMN,
                    Transform::from_position(at).stretch(radius, 0.8, radius),
                    DrawStyle::GLOW.tint(color),
                );
            }
            HazardKind::Rock => {
                scene.add(&ROCK, transform.scale(0.8), DrawStyle::SOLID.tint(color))
            }
            HazardKind::Bile => scene.add(
                &FLAME,
                transform.stretch(0.35, 0.35, 0.55),
                DrawStyle::BACKDROP.tint(color),
            ),
            HazardKind::Orb | HazardKind::Fire => {
                let is_near = at.distance(self.shot.eye) < 7.0;
                scene.add(
                    if is_near { &FLAME } else { &MOTE },
                    transform.pitch(-TAU / 4.0).stretch(0.17, 0.2, 0.17),
                    DrawStyle::BACKDROP.tint(mix(color, WHITE, 0.3)),
                );
                self.shot.halo(scene, at, 0.45, color.with_alpha(0.8));
            }
        }
    }

    fn draw_pickups(&self, scene: &mut Scene) {
        let seconds = self.shot.seconds;
        for pickup in self
            .game
            .pickups
            .list
            .iter()
            .filter(|pickup| self.shot.camera.is_visible(pickup.body.position, 5.0))
        {
            let at = pickup
                .body
                .previous_position
                .lerp(pickup.body.position, self.shot.alpha);
            let age = pickup.age as f32 + self.shot.alpha;
            let transform = Transform::from_position(at).scale(ease::pop(age / 20.0));
            let afloat = transform
                .translate(0.0, 1.0 + 0.08 * sin(seconds * 3.0), 0.0)
                .yaw(seconds * 1.6);
            match pickup.loot {
                Loot::Coins(_) => {
                    let hop = 0.35 + 0.9 * sin(progress(age, 0.0, 30.0) * TAU / 2.0);
                    scene.add(
                        &loot::COIN,
                        transform.translate(0.0, hop, 0.0).yaw(seconds * 5.0 + at.x),
                        DrawStyle::BACKDROP,
                    );
                    continue;
                }
                Loot::ItemBox => draw_box(scene, afloat.translate(0.0, -0.3, 0.0).scale(0.7)),
                Loot::Upgrade(_) => scene.add(
                    &loot::CRYSTAL,
                    afloat.scale(1.2),
                    DrawStyle::SOLID.tint(UPGRADE),
                ),
                Loot::Crate(weapon) => {
                    scene.add(&loot::CRATE, transform, DrawStyle::SOLID);
                    let gun = guns::of(weapon);
                    let held = afloat.scale(2.0).translate(0.0, 0.03, -0.2);
                    [
                        (&gun.body, held),
                        (&gun.action, held),
                        (
                            &gun.magazine,
                            held.then(Transform::from_position(gun.magazine_at)),
                        ),
                    ]
                    .into_iter()
                    .for_each(|(mesh, transform)| scene.add(mesh, transform, DrawStyle::BACKDROP));
                }
            }
            self.glorify(scene, at, tint_of(pickup.loot));
        }
    }

    /// A ring under something worth having, and light that rises from it.
    fn glorify(&self, scene: &mut Scene, at: Vec3, color: Color) {
        Self::ring(scene, raised(at, 0.04), 0.95, color);
        self.shot.halo(
            scene,
            raised(at, 1.0),
            1.3,
            color.with_alpha(0.55 * progress(at.distance(self.shot.eye), 2.0, 5.0)),
        );
    }

    fn draw_shop(&self, scene: &mut Scene) {
        if self.game.dungeon.room.is_shop() {
            scene.add(
                &loot::BOOTH,
                HERE.translate(0.0, 0.0, -2.0),
                DrawStyle::SOLID,
            );
        }
        for pad in &self.game.shop.pads {
            scene.add(
                &loot::STALL,
                Transform::from_position(pad.position),
                DrawStyle::SOLID,
            );
            let Some(product) = pad.product else { continue };
            let afloat = Transform::from_position(raised(pad.position, 0.8))
                .yaw(self.shot.seconds * 1.6 + pad.position.x);
            match product {
                Product::Upgrade(upgrade) => {
                    let tint = Color::from_hex(CRYSTALS[upgrade as usize]);
                    scene.add(&loot::CRYSTAL, afloat, DrawStyle::SOLID.tint(tint))
                }
                Product::Item(_) => draw_box(scene, afloat.scale(0.7)),
            }
            self.glorify(
                scene,
                pad.position,
                if matches!(product, Product::Item(_)) {
                    ITEM
                } else {
                    UPGRADE
                },
            );
        }
    }
}

fn draw_box(scene: &mut Scene, transform: Transform) {
    let transform = transform.roll(0.15);
    scene.add(&loot::ITEM_BOX, transform, DrawStyle::SOLID.tint(ITEM));
    scene.add(&loot::QUESTION, transform, DrawStyle::BACKDROP);
}
