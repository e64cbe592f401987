//! The worst scene, for the benchmark.

use super::{Body, Bullet, Caliber, Enemy, FIELD, Kind, PlaneWar};
use shared::sim::math::{Vec2, sin, vec2};

const ENEMIES: usize = 100;
const BULLETS: usize = 1000;

impl PlaneWar {
    /// Tops the field up to 100 enemies and 1,000 of their bullets, around a hero who weaves
    /// through them at full power and cannot be hurt.
    pub(crate) fn crowd(&mut self) {
        let hero = &mut self.hero;
        (hero.safe_for, hero.weapon) = (2, hero.craft.weapons.len() - 1);
        hero.body.at.x = FIELD.x / 2.0 + sin(self.ticks as f32 * 0.03) * 180.0;
        let random = &mut self.random;
        while self.enemies.len() < ENEMIES {
            let plane = &self.tuning.classic.enemies
                [[0, 0, 0, 0, 0, 0, 0, 1, 1, 2][random.below(10) as usize]];
            let kind = if plane.kind == Kind::Small && random.chance(0.3) {
                Kind::Dart
            } else {
                plane.kind
            };
            let body = Body {
                at: vec2(random.between(0.0, FIELD.x), 0.0),
                velocity: vec2(0.0, random.between(1.5, 3.5)),
            };
            self.enemies
                .push(Enemy::new(kind, body, plane.health, plane.points));
        }
        // Those outside the field would not be drawn, and so would flatter the result.
        self.bullets
            .retain(|bullet| !bullet.body.has_left(Vec2::ZERO));
        while self.bullets.len() < BULLETS {
            let at = vec2(
                random.between(0.0, FIELD.x),
                random.between(0.0, FIELD.y / 2.0),
            );
            let body = Body {
                at,
                velocity: Vec2::from_angle(random.between(0.6, 2.5)) * 3.0,
            };
            let caliber = [
                Caliber::Pellet,
                Caliber::Pellet,
                Caliber::Needle,
                Caliber::Orb,
            ][random.below(4) as usize];
            self.bullets.push(Bullet {
                body,
                caliber,
                grazed: false,
            });
        }
    }
}
