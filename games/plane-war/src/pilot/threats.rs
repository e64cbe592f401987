//! How dangerous a maneuver is, if everything else keeps its course.

use crate::rules::{Body, Hero, Touch, World};
use shared::sim::math::Vec2;

/// The ticks ahead at which a maneuver is checked.
const LOOKAHEAD_TICKS: [f32; 12] = [
    1.0, 2.0, 3.5, 5.0, 7.0, 9.0, 11.0, 14.0, 17.0, 20.0, 24.0, 28.0,
];
/// A miss by less than this many units still counts as some danger.
const SAFETY_MARGIN: f32 = 16.0;

/// Fly `step` for `ticks`, then stay.
#[derive(Clone, Copy)]
pub struct Maneuver {
    pub step: Vec2,
    pub ticks: f32,
}

impl Maneuver {
    pub fn position(self, hero: &Hero, ticks_ahead: f32) -> Vec2 {
        hero.clamp_to_field(hero.body.position + self.step * ticks_ahead.min(self.ticks))
    }
}

/// Everything that could come near, each with the distances along x and y at which it hits the
/// hero.
#[derive(Default)]
pub struct Threats(Vec<(Body, Vec2)>);

impl Threats {
    pub fn scan(&mut self, world: &World) {
        let hero = &world.hero;
        let ruleset = world.ruleset;
        let solid = |body, hitbox: Vec2| (body, (hitbox + hero.spec.hitbox) / 2.0);
        let enemies = world
            .enemies
            .iter()
            .filter(|enemy| enemy.is_solid())
            .map(|enemy| solid(enemy.body, ruleset.enemy(enemy.kind).hitbox));
        let explosives = world
            .items
            .iter()
            .filter(|item| ruleset.item(item.kind).on_touch == Touch::Explode);
        let bullets = world.bullets.iter().map(|bullet| {
            (
                bullet.body,
                Vec2::splat((ruleset.bullets.radius)(bullet.kind) + ruleset.bullets.core_radius),
            )
        });
        let all = enemies
            .chain(explosives.map(|item| solid(item.body, ruleset.item(item.kind).hitbox)))
            .chain(bullets);
        let half_time = LOOKAHEAD_TICKS[LOOKAHEAD_TICKS.len() - 1] / 2.0;
        let could_come_near = |(body, hit_range): &(Body, Vec2)| {
            let clearance = (body.position + body.velocity * half_time - hero.body.position).abs()
                - body.velocity.abs() * half_time;
            clearance
                .cmplt(*hit_range + SAFETY_MARGIN + hero.spec.speed * 18.0)
                .all()
        };
        self.0.clear();
        self.0.extend(all.filter(could_come_near));
    }

    /// A hit counts for far more than a near miss, and sooner for more than later.
    pub fn danger(&self, hero: &Hero, maneuver: Maneuver) -> f32 {
        let mut danger = 0.0;
        for ticks_ahead in LOOKAHEAD_TICKS
            .into_iter()
            .filter(|ticks_ahead| ticks_ahead + 20.0 > hero.invulnerable_ticks as f32)
        {
            let position = maneuver.position(hero, ticks_ahead);
            for (body, hit_range) in &self.0 {
                let clearance = ((body.position + body.velocity * ticks_ahead - position).abs()
                    - *hit_range)
                    .max_element();
                if clearance < SAFETY_MARGIN {
                    danger += if clearance < 1.0 {
                        150.0
                    } else {
                        8.0 * (1.0 - clearance / SAFETY_MARGIN)
                    } / (ticks_ahead + 2.0);
                }
            }
        }
        danger
    }
}
