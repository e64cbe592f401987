//! What an event leaves behind in the world: sparks, tracers, fire and pieces.

use super::lens::Shot;
use super::models::sparks::{BEAM, CHIP, FLAME, PUFF, RING, SPARK, SPLAT};
use super::puppets::{Puppets, anatomy};
use super::world::color_of;
use super::{BAD, GOLD, GOOD};
use crate::rules::{
    Attack, DoomDungeon, Enemy, EnemyKind, Event, Item, Loot, Motion, Weapon, aim_direction,
    from_xz, raised,
};
use arrayvec::ArrayVec;
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Mesh, Particle, Particles, Scene, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, Vec3Swizzles, progress};
use shared::ui::ease;

const FIRE: Color = Color::from_hex(0xff8a24);
const DUST: Color = Color::from_hex(0xc8bcc0);
const BOLT: Color = Color::from_hex(0xb0e8ff);

/// Each gun's colour, girth and life in ticks.
const TRACERS: [(u32, f32, f32); 4] = [
    (0xffe8a0, 0.014, 3.0),
    (0xffc860, 0.016, 3.0),
    (0xffa050, 0.01, 3.0),
    (0x90f0ff, 0.025, 16.0),
];

/// A line of light. Each end is moved by its share of the way from the eye to the muzzle.
struct Beam {
    ends: [(Vec3, f32); 2],
    color: Color,
    girth: f32,
    age: f32,
    life: f32,
}

/// A flash that lights what is round it. A large one sends a ring along the floor.
struct Flare {
    at: Vec3,
    radius: f32,
    color: Color,
    age: f32,
    life: f32,
}

pub struct Effects {
    pub particles: Particles,
    beams: ArrayVec<Beam, 96>,
    flares: ArrayVec<Flare, 24>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Particles::default(),
            beams: ArrayVec::new(),
            flares: ArrayVec::new(),
            random: Random::new(1),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, game: &DoomDungeon) {
        self.particles.tick();
        self.beams.retain(|beam| {
            beam.age += 1.0;
            beam.age < beam.life
        });
        self.flares.retain(|flare| {
            flare.age += 1.0;
            flare.age < flare.life
        });
        for missile in game
            .projectiles
            .missiles
            .list
            .iter()
            .filter(|missile| missile.age > 3)
        {
            self.puffs(&PUFF, missile.position, DUST, 1, 0.15);
        }
    }

    /// Tops the particles up to `count`, for the benchmark.
    pub fn crowd(&mut self, count: usize) {
        while self.particles.count() < count {
            let at = self.random.within_cube() * vec3(6.0, 0.5, 6.0) + Vec3::Y * 1.5;
            self.sparks(at, GOLD, 3, 0.1);
            self.chips(at, FIRE, 3, 0.07);
        }
    }

    pub fn show(&mut self, game: &DoomDungeon, puppets: &Puppets, event: &Event) {
        match *event {
            Event::Crossed => *self = Self::default(),
            Event::Fired(weapon) => self.eject_casing(game, weapon),
            Event::Flew {
                weapon,
                from,
                to,
                flown,
            } => {
                let (color, girth, life) = TRACERS[weapon as usize];
                let whole = if weapon == Weapon::Sniper {
                    from.distance(to)
                } else {
                    14.0
                };
                let ends = [
                    (from, progress(flown, whole, 0.0)),
                    (to, progress(flown + from.distance(to), whole, 0.0)),
                ];
                let _ = self.beams.try_push(Beam {
                    ends,
                    color: Color::from_hex(color),
                    girth,
                    age: 0.0,
                    life,
                });
            }
            Event::Ricocheted { at } => {
                self.sparks(at, GOLD, 4, 0.09);
                self.puffs(&PUFF, at, DUST, 1, 0.13);
                self.flare(at, 0.4, GOLD, 5.0);
            }
            Event::Hit {
                enemy, at, in_head, ..
            } => {
                self.chips(
                    at,
                    Color::from_hex(anatomy(enemy.kind).blood),
                    if in_head { 7 } else { 4 },
                    0.06,
                );
                self.sparks(at, WHITE, 3, 0.12);
                self.flare(at, if in_head { 0.6 } else { 0.32 }, GOLD, 6.0);
            }
            Event::FellApart(enemy) => self.dismember(game, puppets, &enemy),
            Event::Exploded { at, radius } => self.explode(at, radius),
            Event::Burst { danger, at } if at.distance(game.player.eye()) > 1.2 => {
                self.chips(
                    at,
                    color_of(danger),
                    if game.tuning.hazard(danger).motion == Motion::Lob {
                        12
                    } else {
                        5
                    },
                    if game.tuning.hazard(danger).motion == Motion::Lob {
                        0.2
                    } else {
                        0.06
                    },
                );
                self.flare(
                    at,
                    if game.tuning.hazard(danger).motion == Motion::Lob {
                        2.4
                    } else {
                        0.9
                    },
                    color_of(danger),
                    12.0,
                );
            }
            Event::Severed { at } => self.chips(at, Color::from_hex(0xff70b8), 14, 0.09),
            Event::Spawned(enemy) => self.sparks(
                raised(enemy.body.position, 0.2),
                Color::from_hex(0xff4060),
                10,
                0.14,
            ),
            Event::Stunned(enemy)
            | Event::Struck(enemy, Attack::Blow | Attack::Quake)
            | Event::Enraged(enemy) => {
                let at = enemy.body.position + from_xz(enemy.facing) * anatomy(enemy.kind).scale;
                self.puffs(&PUFF, at, DUST, 6, 0.35 * anatomy(enemy.kind).scale);
                self.chips(at, DUST, 8, 0.12);
            }
            Event::TerrainMoved => {
                for (piece, corner) in game
                    .dungeon
                    .terrain
                    .layout
                    .pieces
                    .iter()
                    .flat_map(|piece| [0, 1].map(|corner| (piece, corner)))
                {
                    self.puffs(
                        &PUFF,
                        from_xz((piece.min + piece.size * corner).as_vec2()),
                        DUST,
                        2,
                        0.5,
                    );
                }
            }
            Event::Used(Item::Lightning) => game
                .horde
                .list
                .iter()
                .for_each(|enemy| self.strike(enemy.chest(game.tuning))),
            Event::Used(Item::Heal) | Event::Resupplied => {
                self.sparks(in_front(game), GOOD, 18, 0.06)
            }
            Event::Took(Loot::ItemBox | Loot::Crate(_) | Loot::Upgrade(_)) | Event::Bought(_) => {
                self.sparks(in_front(game), GOLD, 18, 0.06)
            }
            _ => {}
        }
    }

    fn flare(&mut self, at: Vec3, radius: f32, color: Color, life: f32) {
        let _ = self.flares.try_push(Flare {
            at,
            radius,
            color,
            age: 0.0,
            life,
        });
    }

    fn sparks(&mut self, at: Vec3, color: Color, count: u32, speed: f32) {
        for _ in 0..count {
            let mut spark = Particle::new(
                &SPARK,
                DrawStyle::BACKDROP.tint(color),
                at,
                self.random.between(10.0, 22.0),
            );
            spark.velocity = raised(self.random.within_cube(), 0.4) * speed;
            spark.gravity = 0.003;
            spark.drag = 0.04;
            spark.is_streak = true;
            spark.size = (speed * 0.16, speed * 0.1);
            self.particles.add(spark);
        }
    }

    /// Something that is thrown up, tumbles and bounces.
    fn toss(
        &mut self,
        mesh: &'static Mesh,
        look: DrawStyle,
        at: Vec3,
        velocity: Vec3,
        size: f32,
        life: f32,
    ) {
        let mut piece = Particle::new(mesh, look, at, life * self.random.between(0.8, 1.2));
        piece.velocity = velocity + raised(self.random.within_cube(), 0.9) * 0.055;
        piece.gravity = 0.005;
        piece.floor = at.y.min(size * 0.2 + 0.03);
        piece.spin = self.random.within_cube() * 0.2;
        piece.size = (size, size);
        self.particles.add(piece);
    }

    fn chips(&mut self, at: Vec3, color: Color, count: u32, size: f32) {
        for _ in 0..count {
            let velocity = self.random.within_cube() * size * 0.4;
            let size = size * self.random.between(0.6, 1.3);
            self.toss(
                &CHIP,
                DrawStyle::BACKDROP.tint(color),
                at,
                velocity,
                size,
                38.0,
            );
        }
    }

    fn puffs(&mut self, mesh: &'static Mesh, at: Vec3, color: Color, count: u32, size: f32) {
        for _ in 0..count {
            let way = self.random.within_cube();
            let mut puff = Particle::new(
                mesh,
                DrawStyle::BACKDROP.tint(color),
                at + way * size * 0.6,
                self.random.between(16.0, 28.0),
            );
            puff.velocity = way * size * 0.22;
            puff.drag = 0.12;
            puff.gravity = -0.002;
            puff.angles = way * 3.0;
            puff.spin = way * 0.04;
            puff.size = (size * 0.4, size);
            self.particles.add(puff);
        }
    }

    fn eject_casing(&mut self, game: &DoomDungeon, weapon: Weapon) {
        let ahead = aim_direction(game.player.aim);
        let right = from_xz(ahead.xz().normalize_or(Vec2::X).perp());
        let at = raised(game.player.eye() + ahead * 0.8 + right * 0.3, -0.15);
        let color = if weapon == Weapon::Shotgun { BAD } else { GOLD };
        self.toss(
            &CHIP,
            DrawStyle::BACKDROP.tint(color),
            at,
            right * 0.06 + from_xz(game.player.velocity) / 60.0 - Vec3::Y * 0.02,
            0.016,
            26.0,
        );
    }

    fn explode(&mut self, at: Vec3, radius: f32) {
        self.flare(at, radius, FIRE, 20.0);
        let radius = radius.min(3.5);
        self.puffs(&FLAME, at, Color::from_hex(0xfff8c0), 3, radius * 0.22);
        self.puffs(&FLAME, at, GOLD, 5, radius * 0.2);
        for _ in 0..6 {
            let around = at + self.random.within_cube() * radius * 0.3;
            self.puffs(&FLAME, around, FIRE, 1, radius * 0.14);
        }
        self.puffs(
            &PUFF,
            raised(at, radius * 0.3),
            Color::from_hex(0x50404c),
            4,
            radius * 0.13,
        );
        self.sparks(at, GOLD, 16, 0.3);
    }

    fn dismember(&mut self, game: &DoomDungeon, puppets: &Puppets, enemy: &Enemy) {
        let anatomy = anatomy(enemy.kind);
        let middle = enemy.chest(game.tuning);
        let blood = Color::from_hex(anatomy.blood);
        let away = from_xz((middle - game.player.eye()).xz().normalize_or_zero());
        let force = if enemy.kind == EnemyKind::Grunt {
            0.13
        } else {
            0.05
        };
        for (mesh, transform) in puppets.parts(game, enemy, 1.0) {
            let at = transform.transform_point(Vec3::ZERO);
            self.toss(
                mesh,
                DrawStyle::FIGURE,
                at,
                away * 0.06 + (at - middle).normalize_or_zero() * force,
                anatomy.scale,
                80.0 * anatomy.scale,
            );
        }
        self.chips(middle, blood, 14, 0.11 * anatomy.scale);
        self.flare(middle, 1.6 * anatomy.scale, blood, 10.0);
        if enemy.is_boss() {
            for _ in 0..4 {
                let at = middle + self.random.within_cube() * 1.6;
                self.explode(at, 3.5);
            }
        }
        let mut splat = Particle::new(
            &SPLAT,
            DrawStyle::SOLID.tint(blood),
            enemy.body.position.with_y(self.random.between(0.02, 0.04)),
            420.0,
        );
        splat.angles = Vec3::X * self.random.between(0.0, 6.0);
        splat.size = (0.9 * anatomy.scale, 1.1 * anatomy.scale);
        self.particles.add(splat);
    }

    fn strike(&mut self, at: Vec3) {
        let mut from = at;
        for _ in 0..4 {
            let to = raised(from + self.random.within_cube() * 0.9, 3.0);
            let _ = self.beams.try_push(Beam {
                ends: [(from, 0.0), (to, 0.0)],
                color: BOLT,
                girth: 0.12,
                age: 0.0,
                life: 18.0,
            });
            from = to;
        }
        self.flare(at, 2.2, BOLT, 16.0);
    }

    pub fn draw(&self, scene: &mut Scene, shot: &Shot, muzzle: Vec3, reduced_motion: bool) {
        self.particles.draw(scene, shot.alpha);
        for beam in &self.beams {
            let [from, to] = beam
                .ends
                .map(|(at, share)| at + (muzzle - shot.eye) * share);
            let girth = beam.girth
                * progress(beam.age + shot.alpha, beam.life, 0.0)
                * (0.6 + from.distance(shot.eye) * 0.1);
            scene.add(
                &BEAM,
                Transform::from_position(from).facing(to - from).stretch(
                    girth,
                    girth,
                    from.distance(to),
                ),
                DrawStyle::BACKDROP.tint(beam.color),
            );
        }
        for &Flare {
            at,
            radius,
            color,
            age,
            life,
        } in self.flares.iter().rev()
        {
            let t = (age + shot.alpha) / life;
            let left = (1.0 - t).max(0.0) * if reduced_motion { 0.4 } else { 1.0 };
            shot.halo(scene, at, radius * (0.7 + 0.5 * t), color.with_alpha(left));
            if radius > 2.0 {
                scene.point_light(at, radius * 3.0, color.with_alpha(1.6 * left));
                scene.add(
                    &RING,
                    Transform::from_position(at.with_y(0.08)).scale(radius * ease::out(t)),
                    DrawStyle::GLOW.tint(color).fade(left),
                );
            }
        }
    }
}

fn in_front(game: &DoomDungeon) -> Vec3 {
    game.player.chest() + aim_direction(game.player.aim) * 1.6
}
