//! Draws what the rules hold besides the room and the enemies' bodies: loot, shots and warnings.

use super::lens::Shot;
use super::models::sparks::{BEAM, COLUMN, FLAME, MOTE, RING, ROCK};
use super::models::{HERE, guns, loot};
use super::{BAD, GOLD, GOOD};
use crate::rules::{
    Attack, DT, Danger, DoomDungeon, Enemy, Hazard, Item, Loot, Phase, Terrain, Ware, flat, raised,
};
use shared::draw::{Color, WHITE, mix};
use shared::scene::{Look, Place, Scene, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::TAU;

const UPGRADE: Color = Color::from_hex(0x58d8ff);
/// In the shop, in the order of `Upgrade`.
const CRYSTALS: [u32; 4] = [0xff7058, 0xffd040, 0x58d8ff, 0x70f090];
const ITEM: Color = Color::from_hex(0xe060ff);
const TONGUE: Color = Color::from_hex(0xff70b8);

pub fn color_of(danger: Danger) -> Color {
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
            .enemies
            .iter()
            .for_each(|enemy| self.draw_signs(scene, enemy));
        self.game
            .hazards
            .iter()
            .for_each(|hazard| self.draw_hazard(scene, hazard));
        self.draw_pickups(scene);
        self.draw_shop(scene);
        for missile in &self.game.missiles {
            let place = Place::on(self.rewound(missile.at, missile.velocity))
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
                place,
                Look::SOLID.tint(tint),
            );
        }
        let (warns, bursts) = self.game.tuning.specials.overload;
        let charge = progress(
            self.game.player.timers.on_dais as f32,
            warns as f32 - 1.0,
            bursts as f32,
        );
        scene.add(
            &COLUMN,
            Place::at(0.0, Terrain::DAIS, 0.0).stretch(2.0, 1.5 * charge, 2.0),
            Look::GLOW.tint(BAD).fade(0.6),
        );
    }

    /// Where something that flies is in this frame.
    fn rewound(&self, at: Vec3, velocity: Vec3) -> Vec3 {
        at - velocity * DT * (1.0 - self.shot.alpha)
    }

    fn ring(scene: &mut Scene, at: Vec3, radius: f32, color: Color) {
        scene.add(
            &RING,
            Place::on(raised(at, 0.06)).scale(radius),
            Look::CLEAR.tint(color),
        );
    }

    /// A danger's ring, and a second that grows to meet it.
    fn warn(scene: &mut Scene, at: Vec3, radius: f32, t: f32) {
        Self::ring(scene, at, radius, BAD.with_alpha(0.8));
        Self::ring(scene, at, radius * t, GOLD.with_alpha(0.7));
    }

    /// What tells the player what an enemy is about to do.
    fn draw_signs(&self, scene: &mut Scene, enemy: &Enemy) {
        let (game, shot, tuning) = (self.game, self.shot, self.game.tuning);
        let (at, head, ticks) = (
            enemy.body.at,
            enemy.head(tuning),
            enemy.ticks as f32 + shot.alpha,
        );
        let radius = enemy.breed(tuning).radius;
        if enemy.kind.is_boss() {
            // It is lit from the front, so that it stands out from its own lair.
            scene.lamp(head + flat(enemy.facing) * 2.5, 5.5, WHITE.with_alpha(0.4));
        }
        match enemy.phase {
            Phase::Emerging => {
                let size = (radius + 0.6)
                    * ease::pop(ticks / 14.0)
                    * progress(
                        ticks,
                        tuning.pace.emerging as f32 + 1.0,
                        tuning.pace.emerging as f32 - 10.0,
                    );
                Self::ring(scene, at, size, BAD);
                scene.add(
                    &COLUMN,
                    Place::on(at).stretch(size, 3.0 * size, size),
                    Look::GLOW.tint(BAD).fade(0.45),
                );
            }
            Phase::Fuse => Self::warn(
                scene,
                at,
                tuning.specials.blast_radius,
                ticks / tuning.specials.fuse as f32,
            ),
            Phase::WindUp(attack) => {
                let t = ticks / game.spec(attack).wind_up as f32;
                shot.halo(scene, head, radius * (1.2 + t), BAD.with_alpha(0.6));
                match attack {
                    Attack::Charge | Attack::Pounce => {
                        let (lane, length) = (
                            Place::on(raised(at, 0.07)).facing(flat(enemy.facing)),
                            if attack == Attack::Charge { 14.0 } else { 7.0 },
                        );
                        scene.add(
                            &BEAM,
                            lane.stretch(radius, 0.01, length * ease::out(t)),
                            Look::CLEAR.tint(BAD).fade(0.4),
                        );
                    }
                    Attack::Rock => scene.add(
                        &ROCK,
                        Place::on(raised(head, 1.3)).scale(0.8 * ease::pop(t * 2.0)),
                        Look::SOLID.tint(color_of(Danger::Rock)),
                    ),
                    _ => {}
                }
            }
            Phase::Stunned => {
                for star in 0..3 {
                    let place = Place::on(raised(head, radius * 0.6))
                        .yaw(ticks * 0.1 + TAU * star as f32 / 3.0)
                        .shift(radius * 0.7, 0.0, 0.0);
                    scene.add(
                        &MOTE,
                        place.scale(0.06 + radius * 0.07),
                        Look::BACKDROP.tint(GOLD),
                    );
                }
            }
            _ if enemy.has_tongue_out() => self.draw_tongue(scene, raised(head, -0.2), enemy.mark),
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
                Place::on(from.midpoint(to)).facing(to - from).stretch(
                    0.09,
                    0.07,
                    from.distance(to) * 0.8,
                ),
                Look::BACKDROP.tint(TONGUE),
            );
        }
    }

    fn draw_hazard(&self, scene: &mut Scene, hazard: &Hazard) {
        let (at, color, specials) = (
            self.rewound(hazard.at, hazard.velocity),
            color_of(hazard.danger),
            &self.game.tuning.specials,
        );
        let place = Place::on(at)
            .facing(hazard.velocity)
            .roll(self.shot.seconds * 7.0);
        if hazard.danger.is_lobbed() {
            Self::warn(
                scene,
                hazard.mark,
                specials.splash_radius,
                progress(hazard.age as f32 * DT, 0.0, specials.lob_seconds),
            );
        }
        match hazard.danger {
            Danger::Quake => {
                let radius = hazard.quake_radius(self.game.tuning)
                    + specials.quake_speed * DT * (self.shot.alpha - 1.0);
                scene.add(
                    &COLUMN,
                    Place::on(at).stretch(radius, 0.8, radius),
                    Look::GLOW.tint(color),
                );
            }
            Danger::Rock => scene.add(&ROCK, place.scale(0.8), Look::SOLID.tint(color)),
            Danger::Bile => scene.add(
                &FLAME,
                place.stretch(0.35, 0.35, 0.55),
                Look::BACKDROP.tint(color),
            ),
            Danger::Orb | Danger::Fire => {
                let is_near = at.distance(self.shot.eye) < 7.0;
                scene.add(
                    if is_near { &FLAME } else { &MOTE },
                    place.pitch(-TAU / 4.0).stretch(0.17, 0.2, 0.17),
                    Look::BACKDROP.tint(mix(color, WHITE, 0.3)),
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
            .iter()
            .filter(|pickup| self.shot.camera.shows(pickup.body.at, 5.0))
        {
            let (at, age) = (
                pickup.body.was.lerp(pickup.body.at, self.shot.alpha),
                pickup.age as f32 + self.shot.alpha,
            );
            let place = Place::on(at).scale(ease::pop(age / 20.0));
            let afloat = place
                .shift(0.0, 1.0 + 0.08 * sin(seconds * 3.0), 0.0)
                .yaw(seconds * 1.6);
            match pickup.loot {
                Loot::Coins(_) => {
                    let hop = 0.35 + 0.9 * sin(progress(age, 0.0, 30.0) * TAU / 2.0);
                    scene.add(
                        &loot::COIN,
                        place.shift(0.0, hop, 0.0).yaw(seconds * 5.0 + at.x),
                        Look::BACKDROP,
                    );
                    continue;
                }
                Loot::ItemBox => draw_box(scene, afloat.shift(0.0, -0.3, 0.0).scale(0.7)),
                Loot::Upgrade(_) => {
                    scene.add(&loot::CRYSTAL, afloat.scale(1.2), Look::SOLID.tint(UPGRADE))
                }
                Loot::Crate(weapon) => {
                    scene.add(&loot::CRATE, place, Look::SOLID);
                    let (gun, held) = (guns::of(weapon), afloat.scale(2.0).shift(0.0, 0.03, -0.2));
                    [
                        (&gun.body, held),
                        (&gun.action, held),
                        (&gun.magazine, held.then(Place::on(gun.magazine_at))),
                    ]
                    .into_iter()
                    .for_each(|(mesh, place)| scene.add(mesh, place, Look::BACKDROP));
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
        if self.game.room.is_supply() {
            scene.add(&loot::BOOTH, HERE.shift(0.0, 0.0, -2.0), Look::SOLID);
        }
        for stall in &self.game.stalls {
            scene.add(&loot::STALL, Place::on(stall.at), Look::SOLID);
            let Some(ware) = stall.ware else { continue };
            let afloat = Place::on(raised(stall.at, 0.8)).yaw(self.shot.seconds * 1.6 + stall.at.x);
            match ware {
                Ware::Upgrade(upgrade) => {
                    let tint = Color::from_hex(CRYSTALS[upgrade as usize]);
                    scene.add(&loot::CRYSTAL, afloat, Look::SOLID.tint(tint))
                }
                Ware::Item(_) => draw_box(scene, afloat.scale(0.7)),
            }
            self.glorify(
                scene,
                stall.at,
                if matches!(ware, Ware::Item(_)) {
                    ITEM
                } else {
                    UPGRADE
                },
            );
        }
    }
}

fn draw_box(scene: &mut Scene, place: Place) {
    let place = place.roll(0.15);
    scene.add(&loot::ITEM_BOX, place, Look::SOLID.tint(ITEM));
    scene.add(&loot::QUESTION, place, Look::BACKDROP);
}
