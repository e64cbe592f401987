//! What an enemy is, how it grows with the waves, and how it dies.

use super::tuning::Breed;
use super::{Attack, Body, DoomDungeon, Event, Events, Loot, Tuning, flat, raised};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, progress};
use shared::sim::seconds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Grunt,
    Runner,
    Brute,
    Shooter,
    Wrecker,
    Stoker,
    Matriarch,
}

impl Kind {
    pub const COMMON: [Self; 4] = [Self::Grunt, Self::Runner, Self::Brute, Self::Shooter];
    /// One for each act.
    pub const BOSSES: [Self; 3] = [Self::Wrecker, Self::Stoker, Self::Matriarch];

    pub fn is_boss(self) -> bool {
        Self::BOSSES.contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Emerging,
    /// It cools down from its last attack in this too.
    Chasing,
    WindUp(Attack),
    Lunge(Attack),
    Stagger(Attack),
    Stunned,
    /// A boss begins its second phase.
    Roaring,
    Pinning,
    Dragging,
    /// A dead grunt, about to explode.
    Fuse,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub number: u32,
    pub kind: Kind,
    pub body: Body,
    pub facing: Vec2,
    pub health: f32,
    pub full_health: f32,
    pub damage: f32,
    pub speed: f32,
    pub phase: Phase,
    /// Since the phase began.
    pub ticks: u32,
    pub cool_down: u32,
    pub recharge: u32,
    pub slowed: u32,
    /// What it aims at; while its tongue is out, the tip of that.
    pub mark: Vec3,
    pub sees_player: bool,
    pub has_straight_way: bool,
    pub is_enraged: bool,
    /// A boss can call any number, so they are worth nothing.
    pub is_summoned: bool,
}

impl Enemy {
    pub fn breed(&self, tuning: &'static Tuning) -> &'static Breed {
        &tuning.breeds[self.kind as usize]
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.phase, Phase::Fuse | Phase::Gone)
    }

    /// How far it is above its place, this many ticks into a pounce, or below as it emerges.
    pub fn lift(&self, tuning: &'static Tuning, ticks: f32) -> f32 {
        match self.phase {
            Phase::Emerging => {
                let left = progress(ticks, tuning.pace.emerging as f32, 0.0);
                -left * left * (self.breed(tuning).head.0 + 2.0)
            }
            Phase::Lunge(Attack::Pounce) => {
                let t = progress(
                    ticks,
                    0.0,
                    tuning.moves[Attack::Pounce as usize].lunge as f32,
                );
                4.0 * t * (1.0 - t) * tuning.specials.pounce_height
            }
            _ => 0.0,
        }
    }

    pub fn feet(&self, tuning: &'static Tuning) -> Vec3 {
        raised(self.body.at, self.lift(tuning, self.ticks as f32))
    }

    pub fn head(&self, tuning: &'static Tuning) -> Vec3 {
        let (up, forward) = self.breed(tuning).head;
        raised(self.feet(tuning) + flat(self.facing) * forward, up)
    }

    pub fn middle(&self, tuning: &'static Tuning) -> Vec3 {
        raised(
            self.feet(tuning).max(self.body.at),
            self.breed(tuning).head.0 * 0.68,
        )
    }

    pub(super) fn begin(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }
}

impl DoomDungeon {
    fn grown(&self, (step, most): (f32, f32)) -> f32 {
        (1.0 + step * (self.wave - 1) as f32).min(most)
    }

    /// This wave's factor on health.
    pub(super) fn toughness(&self) -> f32 {
        self.grown(self.tuning.growth.health)
    }

    pub(crate) fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss())
    }

    pub(crate) fn enemies_left(&self) -> u32 {
        self.reserve + self.enemies.iter().filter(|enemy| enemy.is_alive()).count() as u32
    }

    /// Returns it, unless there is no room for another.
    pub(super) fn spawn(
        &mut self,
        kind: Kind,
        at: Vec2,
        events: &mut Events,
    ) -> Option<&mut Enemy> {
        let (breed, growth) = (&self.tuning.breeds[kind as usize], &self.tuning.growth);
        let factors = [
            self.toughness(),
            self.grown(growth.damage),
            self.grown((growth.speed.0 / breed.speed, growth.speed.1)),
        ];
        let [health, damage, speed] = if kind.is_boss() { [1.0; 3] } else { factors };
        let enemy = Enemy {
            number: self.tally.spawned,
            kind,
            body: Body::new(flat(at)),
            facing: (self.lure.xz() - at).normalize_or(Vec2::Y),
            health: breed.health * health,
            full_health: breed.health * health,
            damage: breed.damage * damage,
            speed: breed.speed * speed,
            phase: Phase::Emerging,
            ticks: 0,
            cool_down: 0,
            recharge: self.random.below(seconds(3.0)),
            slowed: 0,
            mark: self.lure,
            sees_player: false,
            has_straight_way: false,
            is_enraged: false,
            is_summoned: false,
        };
        self.enemies.try_push(enemy).ok()?;
        self.tally.spawned += 1;
        events.push(Event::Spawned(enemy));
        self.enemies.last_mut()
    }

    pub(super) fn wound(
        &mut self,
        index: usize,
        damage: f32,
        (at, in_head): (Vec3, bool),
        push: Vec2,
        events: &mut Events,
    ) {
        let enemy = &mut self.enemies[index];
        if !enemy.is_alive() {
            return;
        }
        enemy.health -= damage;
        enemy.body.shove += push * enemy.breed(self.tuning).lightness;
        events.push(Event::Hit {
            enemy: *enemy,
            at,
            damage,
            in_head,
        });
        if enemy.health <= 0.0 {
            self.kill(index, events);
        } else if enemy.kind.is_boss()
            && !enemy.is_enraged
            && enemy.health <= enemy.full_health / 2.0
        {
            (enemy.is_enraged, enemy.recharge) = (true, 0);
            enemy.begin(Phase::Roaring);
            events.push(Event::Enraged(*enemy));
            self.place(Loot::ItemBox);
            self.summon(Kind::Grunt, 3, events);
        }
    }

    /// The multiplier for the next kill.
    pub(crate) fn multiplier(&self) -> f64 {
        let (step, most) = self.tuning.rewards.chain;
        (1.0 + step * f64::from(self.chain.links())).min(most)
    }

    fn kill(&mut self, index: usize, events: &mut Events) {
        let explodes = self.enemies[index].kind == Kind::Grunt;
        self.enemies[index].begin(if explodes { Phase::Fuse } else { Phase::Gone });
        let (enemy, rewards) = (self.enemies[index], &self.tuning.rewards);
        let mut points = 0;
        if !enemy.is_summoned {
            let breed = enemy.breed(self.tuning);
            points = self.score.award(breed.points, self.multiplier());
            self.chain.extend(rewards.chain_window);
            self.scatter_coins(enemy.body.at, breed.coins);
            if self.random.chance(rewards.box_chance) {
                self.drop(Loot::ItemBox, enemy.body.at);
            }
        }
        self.tally.kills += 1;
        events.push(Event::Killed { enemy, points });
        events.extend((!explodes).then_some(Event::FellApart(enemy)));
    }

    pub(super) fn explode(&mut self, grunt: &mut Enemy, events: &mut Events) {
        let (at, specials) = (grunt.middle(self.tuning), &self.tuning.specials);
        grunt.begin(Phase::Gone);
        events.push(Event::FellApart(*grunt));
        self.blast(
            at,
            specials.blast_radius,
            grunt.damage * specials.blast_factors.1,
            events,
        );
        if at.distance(self.chest()) <= specials.blast_radius
            && self.terrain.is_clear(at, self.eye())
        {
            self.hurt(grunt.damage * specials.blast_factors.0, at, 8.0, events);
        }
    }
}
