//! What happens when things meet.

use super::{Body, Event, Item, ItemKind, Kind, Mode, PlaneWar, Reward};
use shared::sim::Outcome;
use shared::sim::math::{Vec2, vec2};

/// Whether two boxes overlap, each given by its middle and its size.
fn overlap(a: Vec2, a_size: Vec2, b: Vec2, b_size: Vec2) -> bool {
    ((a - b).abs() * 2.0).cmplt(a_size + b_size).all()
}

impl PlaneWar {
    /// A shot is used up by the first enemy or pack that it meets, and passes bombs.
    pub(super) fn land_shots(&mut self, events: &mut Vec<Event>) {
        let (tuning, mut shots) = (self.tuning, std::mem::take(&mut self.shots));
        shots.retain(|shot| {
            let meets = |at: Vec2, size| {
                at.y > tuning.out_of_reach && overlap(shot.at, tuning.shot_size, at, size)
            };
            let mut living = self.enemies.iter_mut().filter(|enemy| enemy.health > 0);
            if let Some(enemy) =
                living.find(|enemy| meets(enemy.body.at, tuning.plane(enemy.kind).hitbox))
            {
                enemy.damage(1);
                events.extend((enemy.health > 0).then_some(Event::Hit { at: shot.at }));
                return false;
            }
            let pack = self.items.iter().position(|item| {
                item.kind == ItemKind::Pack && meets(item.body.at, tuning.item_size)
            });
            pack.inspect(|&index| self.open_pack(index, events))
                .is_none()
        });
        self.shots = shots;
    }

    fn open_pack(&mut self, index: usize, events: &mut Vec<Event>) {
        let at = self.items.remove(index).body.at;
        let reward = if self.random.chance(0.5) {
            Reward::Life
        } else {
            Reward::DoubleFire
        };
        events.push(Event::Exploded { at });
        self.reward(reward, at, events);
    }

    fn reward(&mut self, reward: Reward, at: Vec2, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        match reward {
            Reward::Life => hero.lives += 1,
            Reward::DoubleFire | Reward::Power => {
                hero.weapon = (hero.weapon + 1).min(hero.craft.weapons.len() - 1)
            }
            Reward::Bomb => hero.bombs = (hero.bombs + 1).min(self.tuning.arcade.most_bombs),
        }
        events.push(Event::Rewarded { reward, at });
    }

    pub(super) fn remove_the_destroyed(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = self.enemies.remove(index);
            let points = self.score.award(enemy.points, self.multiplier().into());
            self.kills += 1;
            if let Mode::Arcade(_) = self.mode {
                self.chain.extend(self.tuning.arcade.chain_window);
            }
            let body = Body {
                at: self.hero.within_field(enemy.body.at),
                velocity: vec2(0.0, self.tuning.arcade.prize_speed),
            };
            self.items.extend(enemy.prize.map(|reward| Item {
                kind: ItemKind::Prize(reward),
                body,
            }));
            events.push(Event::Destroyed {
                kind: enemy.kind,
                at: enemy.body.at,
                points,
            });
        }
    }

    pub(super) fn touch_hero(&mut self, events: &mut Vec<Event>) {
        self.catch_prizes(events);
        if self.hero.safe_for == 0
            && (self.ram_enemy(events) || self.touch_explosive(events) || self.meet_bullets(events))
        {
            self.lose_life(events);
        }
    }

    fn catch_prizes(&mut self, events: &mut Vec<Event>) {
        let (hero, arcade) = (self.hero.body.at, &self.tuning.arcade);
        for index in (0..self.items.len()).rev() {
            let Item {
                kind,
                body: Body { at, .. },
            } = self.items[index];
            if let ItemKind::Prize(reward) = kind
                && at.distance(hero) < arcade.prize_reach
            {
                self.items.remove(index);
                self.score.award(arcade.prize_points, 1.0);
                self.reward(reward, at, events);
            }
        }
    }

    fn touches_hero(&self, at: Vec2, size: Vec2) -> bool {
        overlap(self.hero.body.at, self.hero.craft.hitbox, at, size)
    }

    /// Ramming destroys anything but a boss, and scores nothing.
    fn ram_enemy(&mut self, events: &mut Vec<Event>) -> bool {
        let rammed = self.enemies.iter().position(|enemy| {
            self.touches_hero(enemy.body.at, self.tuning.plane(enemy.kind).hitbox)
        });
        if let Some(index) = rammed.filter(|&index| self.enemies[index].kind != Kind::Boss) {
            let enemy = self.enemies.remove(index);
            events.push(Event::Destroyed {
                kind: enemy.kind,
                at: enemy.body.at,
                points: 0,
            });
        }
        rammed.is_some()
    }

    fn touch_explosive(&mut self, events: &mut Vec<Event>) -> bool {
        let explosive = |item: &Item| matches!(item.kind, ItemKind::Pack | ItemKind::Bomb);
        let touched = self.items.iter().position(|item| {
            explosive(item) && self.touches_hero(item.body.at, self.tuning.item_size)
        });
        events.extend(touched.map(|index| Event::Exploded {
            at: self.items.remove(index).body.at,
        }));
        touched.is_some()
    }

    /// Pays for grazes, and returns whether a bullet has reached the core.
    fn meet_bullets(&mut self, events: &mut Vec<Event>) -> bool {
        let (arcade, multiplier) = (&self.tuning.arcade, self.multiplier());
        for bullet in &mut self.bullets {
            let gap = bullet.body.at.distance(self.hero.body.at) - bullet.caliber.radius();
            if gap < arcade.core_radius {
                return true;
            }
            if gap < arcade.graze_radius && !bullet.grazed {
                bullet.grazed = true;
                self.grazes += 1;
                self.score.award(arcade.graze_points, multiplier.into());
                events.push(Event::Grazed { at: bullet.body.at });
            }
        }
        false
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        hero.lives -= 1;
        hero.safe_for = self.tuning.safe_time;
        hero.weapon = hero.weapon.saturating_sub(1);
        events.push(Event::LifeLost { at: hero.body.at });
        if hero.lives == 0 {
            self.outcome = Outcome::Lost;
        }
        self.chain.reset();
        self.clear_bullets(events);
    }

    pub(super) fn clear_bullets(&mut self, events: &mut Vec<Event>) {
        events.extend(
            self.bullets
                .drain(..)
                .map(|bullet| Event::BulletCleared { at: bullet.body.at }),
        );
    }
}
