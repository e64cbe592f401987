//! How dangerous a way of flying is, if everything else keeps its course.

use crate::rules::{Body, Hero, Input, ItemKind, PlaneWar};
use shared::sim::math::Vec2;

/// The ticks ahead at which a plan is checked.
const MOMENTS: [f32; 12] = [
    1.0, 2.0, 3.5, 5.0, 7.0, 9.0, 11.0, 14.0, 17.0, 20.0, 24.0, 28.0,
];
/// A miss by less than this many units still feels dangerous.
const COMFORT: f32 = 16.0;

/// Fly `step` for `ticks`, then stay.
#[derive(Clone, Copy)]
pub struct Plan {
    pub step: Vec2,
    pub ticks: f32,
}

impl Plan {
    pub fn position(self, hero: &Hero, moment: f32) -> Vec2 {
        hero.within_field(hero.body.at + self.step * moment.min(self.ticks))
    }
}

/// Whatever could come near, each with how close its middle may come to the hero's.
#[derive(Default)]
pub struct Threats(Vec<(Body, Vec2)>);

impl Threats {
    pub fn survey(&mut self, game: &PlaneWar) {
        let (hero, tuning) = (&game.hero, game.tuning);
        let solid = |body, hitbox: Vec2| (body, (hitbox + hero.craft.hitbox) / 2.0);
        let planes = game
            .enemies
            .iter()
            .map(|enemy| solid(enemy.body, tuning.plane(enemy.kind).hitbox));
        let explosives = game
            .items
            .iter()
            .filter(|item| !matches!(item.kind, ItemKind::Prize(_)));
        let bullets = game.bullets.iter().map(|bullet| {
            (
                bullet.body,
                Vec2::splat(bullet.caliber.radius() + tuning.arcade.core_radius),
            )
        });
        let all = planes
            .chain(explosives.map(|item| solid(item.body, tuning.item_size)))
            .chain(bullets);
        let half_time = MOMENTS[MOMENTS.len() - 1] / 2.0;
        let could_come_near = |(body, reach): &(Body, Vec2)| {
            let gap = (body.at + body.velocity * half_time - hero.body.at).abs()
                - body.velocity.abs() * half_time;
            gap.cmplt(*reach + COMFORT + Input::KEY_SPEED * 18.0).all()
        };
        self.0.clear();
        self.0.extend(all.filter(could_come_near));
    }

    /// A hit counts for far more than a near miss, and sooner for more than later.
    pub fn danger(&self, hero: &Hero, plan: Plan) -> f32 {
        let mut danger = 0.0;
        for moment in MOMENTS
            .into_iter()
            .filter(|moment| moment + 20.0 > hero.safe_for as f32)
        {
            let at = plan.position(hero, moment);
            for (body, reach) in &self.0 {
                let gap = ((body.at + body.velocity * moment - at).abs() - *reach).max_element();
                if gap < COMFORT {
                    danger += if gap < 1.0 {
                        150.0
                    } else {
                        8.0 * (1.0 - gap / COMFORT)
                    } / (moment + 2.0);
                }
            }
        }
        danger
    }
}
