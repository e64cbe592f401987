//! An attack: a wind-up, the hit test, a lunge, a stagger and a cool-down.

use super::tuning::Move;
use super::{Danger, DoomDungeon, Enemy, Event, Events, HALF, Kind, Phase, flat};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, cos, sin, vec2};
use std::f32::consts::TAU;

/// A blow lands this far beyond the distance from which it was begun.
const OVERREACH: f32 = 0.3;
/// The cosine of the angle to either side within which it lands.
const ARC: f32 = 0.5;
const MOST_BROOD: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Swipe,
    Pounce,
    Blow,
    Charge,
    Orb,
    Tongue,
    Punch,
    Rock,
    /// The Wrecker's: a ring along the floor, to be jumped.
    Quake,
    /// The Stoker's: a stream of fire that sweeps from side to side.
    Firestorm,
    /// The Matriarch's: runners, and a rain of bile.
    Brood,
}

fn turned(way: Vec2, radians: f32) -> Vec2 {
    vec2(cos(radians), sin(radians)).rotate(way)
}

impl DoomDungeon {
    pub(crate) fn spec(&self, attack: Attack) -> &'static Move {
        &self.tuning.moves[attack as usize]
    }

    pub(super) fn consider_attack(&mut self, enemy: &mut Enemy, events: &mut Events) {
        if enemy.cool_down > 0 || self.player.timers.ghost > 0 {
            return;
        }
        let distance = self.distance_to(enemy.body.at);
        let is_possible = |&attack: &Attack| {
            let Move {
                range, recharge, ..
            } = *self.spec(attack);
            (range.0..=range.1).contains(&distance)
                && (recharge == 0 || enemy.recharge == 0)
                && match attack {
                    Attack::Swipe | Attack::Blow | Attack::Punch => self.is_in_reach(enemy),
                    Attack::Pounce => enemy.has_straight_way && self.can_be_held(),
                    Attack::Charge => enemy.has_straight_way,
                    Attack::Tongue => enemy.sees_player && self.can_be_held(),
                    Attack::Orb | Attack::Firestorm => enemy.sees_player,
                    Attack::Rock | Attack::Quake | Attack::Brood => true,
                }
        };
        let mut possible = enemy
            .breed(self.tuning)
            .attacks
            .iter()
            .copied()
            .filter(is_possible);
        // A boss that always took the first of its two special moves would never show the second.
        let (first, second) = (possible.next(), possible.next());
        let second = second.filter(|&second| second == Attack::Charge && self.random.chance(0.35));
        if let Some(attack) = second.or(first) {
            enemy.begin(Phase::WindUp(attack));
            events.push(Event::WoundUp(*enemy, attack));
        }
    }

    pub(super) fn is_in_reach(&self, enemy: &Enemy) -> bool {
        let (at, (common, boss)) = (self.player.body.at, self.tuning.specials.melee_heights);
        (at.y - enemy.body.at.y).abs() <= if enemy.kind.is_boss() { boss } else { common }
            && self.terrain.is_within_reach(enemy.body.at, at)
    }

    pub(super) fn wind_up(&mut self, enemy: &mut Enemy, attack: Attack, events: &mut Events) {
        let spec = self.spec(attack);
        if enemy.ticks as f32 <= spec.wind_up as f32 * self.tuning.specials.tracking {
            enemy.turn_to((self.lure - enemy.body.at).xz().normalize_or(enemy.facing));
            enemy.mark = self.lure;
        }
        if enemy.ticks >= spec.wind_up {
            events.push(Event::Struck(*enemy, attack));
            enemy.begin(Phase::Lunge(attack));
            enemy.recharge = enemy.recharge.max(
                (spec.recharge as f32 / self.fury(enemy)) as u32
                    + spec.lunge * spec.recharge.min(1),
            );
            self.strike(enemy, attack, events);
        }
    }

    fn strike(&mut self, enemy: &mut Enemy, attack: Attack, events: &mut Events) {
        let (spec, offset) = (
            self.spec(attack),
            (self.player.body.at - enemy.body.at).xz(),
        );
        match attack {
            Attack::Swipe | Attack::Blow | Attack::Punch => {
                let is_ahead = offset.normalize_or(enemy.facing).dot(enemy.facing) >= ARC;
                if is_ahead
                    && offset.length() <= spec.range.1 + OVERREACH
                    && self.is_in_reach(enemy)
                {
                    self.hurt(enemy.damage, enemy.body.at, spec.knock_back, events);
                }
            }
            Attack::Orb => {
                let mark = self.lead(offset.length() / self.tuning.specials.orb_speed);
                self.shoot(
                    enemy,
                    Danger::Orb,
                    (mark - enemy.body.at).xz().normalize_or(enemy.facing),
                );
            }
            Attack::Tongue => enemy.mark = enemy.head(self.tuning),
            Attack::Rock => {
                let mark = self.lead(self.tuning.specials.lob_seconds);
                // In its second phase two more cut off the sides.
                for side in [0.0, -4.5, 4.5]
                    .into_iter()
                    .take(if enemy.is_enraged { 3 } else { 1 })
                {
                    self.lob(enemy, Danger::Rock, mark + flat(enemy.facing.perp() * side));
                }
            }
            Attack::Brood if self.enemies.len() < MOST_BROOD => {
                self.summon(Kind::Runner, 2 + u32::from(enemy.is_enraged), events)
            }
            _ => {}
        }
    }

    /// Where to aim a shot that takes this long.
    fn lead(&mut self, seconds: f32) -> Vec3 {
        let leads =
            self.player.timers.ghost == 0 && self.random.chance(self.tuning.specials.lead_chance);
        let wall = Vec3::splat(HALF as f32 - 1.0);
        if leads {
            (self.lure + flat(self.player.velocity) * seconds).clamp(-wall, wall)
        } else {
            self.lure
        }
    }

    /// Returns how it moves.
    pub(super) fn lunge(&mut self, enemy: &mut Enemy, attack: Attack, events: &mut Events) -> Vec2 {
        let (spec, ticks) = (self.spec(attack), enemy.ticks);
        let gap = self.distance_to(enemy.body.at)
            - enemy.breed(self.tuning).radius
            - self.tuning.walk.radius;
        match attack {
            Attack::Pounce if gap < 0.35 => self.catch(enemy, events),
            Attack::Tongue => self.reach_out(enemy),
            Attack::Charge if gap < 0.3 && self.is_in_reach(enemy) => {
                self.hurt(enemy.damage, enemy.body.at, spec.knock_back, events);
                enemy.begin(Phase::Stagger(attack));
            }
            Attack::Quake if ticks == 1 || (enemy.is_enraged && ticks == spec.lunge) => {
                self.shoot(enemy, Danger::Quake, Vec2::ZERO)
            }
            Attack::Firestorm => self.spew_fire(enemy),
            Attack::Brood if ticks.is_multiple_of(if enemy.is_enraged { 8 } else { 14 }) => {
                let stray =
                    turned(Vec2::X, self.random.between(0.0, TAU)) * self.random.between(0.0, 5.0);
                self.lob(enemy, Danger::Bile, self.lure + flat(stray));
            }
            _ => {}
        }
        if enemy.phase == Phase::Lunge(attack) && ticks >= spec.lunge {
            enemy.begin(Phase::Stagger(attack));
        }
        // A blow's lunge stops short, or it would end inside the player's view.
        let is_close = gap < enemy.breed(self.tuning).radius.max(0.8)
            && !matches!(attack, Attack::Pounce | Attack::Charge);
        if is_close {
            Vec2::ZERO
        } else {
            enemy.facing * spec.lunge_speed
        }
    }

    fn spew_fire(&mut self, enemy: &mut Enemy) {
        enemy.turn_to((self.lure - enemy.body.at).xz().normalize_or(enemy.facing));
        if enemy.ticks.is_multiple_of(6) {
            // One shot of each sweep goes straight at him.
            let sweep = 0.6 * cos(enemy.ticks as f32 * TAU / 96.0);
            for sweep in [sweep, -sweep]
                .into_iter()
                .take(1 + usize::from(enemy.is_enraged))
            {
                self.shoot(enemy, Danger::Fire, turned(enemy.facing, sweep));
            }
        }
    }

    pub(super) fn meet_wall(&mut self, enemy: &mut Enemy, events: &mut Events) {
        if enemy.phase == Phase::Lunge(Attack::Charge) && enemy.ticks > 0 {
            enemy.begin(Phase::Stunned);
            events.push(Event::Stunned(*enemy));
        }
    }

    pub(super) fn stagger(&self, enemy: &mut Enemy, attack: Attack) {
        let spec = self.spec(attack);
        if enemy.ticks >= spec.stagger {
            enemy.begin(Phase::Chasing);
            enemy.cool_down = (spec.cool_down as f32 / self.fury(enemy)) as u32;
        }
    }
}
