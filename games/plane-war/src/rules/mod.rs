//! The state of a run, and the order of things in a tick.

mod arcade;
mod checksum;
mod classic;
mod collisions;
mod enemy;
mod events;
mod gun;
mod hero;
mod input;
mod squads;
mod stages;
#[cfg(feature = "app")]
mod stress;
#[cfg(test)]
mod tests;
mod tuning;

pub use arcade::{Campaign, Scene};
pub use enemy::{Enemy, Kind};
pub use events::Event;
pub use gun::{Bullet, Caliber};
pub use hero::Hero;
pub use input::Input;
pub use tuning::{FIELD, Tuning};

use classic::Onslaught;
use shared::sim::math::Vec2;
use shared::sim::{Chain, Checksum, Outcome, Random, Rules, Score, Setup};

/// A run of Plane War. The field's origin is its top left corner.
#[derive(Clone)]
pub struct PlaneWar {
    pub(crate) tuning: &'static Tuning,
    pub(crate) mode: Mode,
    pub(crate) ticks: u32,
    pub(crate) hero: Hero,
    /// The hero's bullets.
    pub(crate) shots: Vec<Body>,
    pub(crate) enemies: Vec<Enemy>,
    /// The enemies' bullets.
    pub(crate) bullets: Vec<Bullet>,
    pub(crate) items: Vec<Item>,
    pub(crate) chain: Chain,
    score: Score,
    kills: u32,
    grazes: u32,
    outcome: Outcome,
    random: Random,
}

/// The mode, with the state of what sends its enemies.
#[derive(Clone)]
pub enum Mode {
    Classic(Onslaught),
    Arcade(Campaign),
}

/// Something that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub at: Vec2,
    /// Its last tick's movement.
    pub velocity: Vec2,
}

/// Something that falls and is not a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    /// Explosives: a reward when shot, a life when touched.
    Pack,
    /// Cannot be shot.
    Bomb,
    /// Caught by touching it.
    Prize(Reward),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Life,
    DoubleFire,
    Power,
    Bomb,
}

impl Body {
    fn advance(&mut self) {
        self.at += self.velocity;
    }

    /// Whether it is more than `margin` outside the field and moving further away.
    fn has_left(&self, margin: Vec2) -> bool {
        let Self { at, velocity } = *self;
        let before = at.cmplt(-margin) & velocity.cmple(Vec2::ZERO);
        let beyond = at.cmpgt(FIELD + margin) & velocity.cmpge(Vec2::ZERO);
        (before | beyond).any()
    }
}

impl PlaneWar {
    pub(crate) fn campaign(&self) -> Option<&Campaign> {
        match &self.mode {
            Mode::Arcade(campaign) => Some(campaign),
            Mode::Classic(_) => None,
        }
    }

    fn move_everything(&mut self, events: &mut Vec<Event>) {
        self.shots.iter_mut().for_each(Body::advance);
        self.bullets
            .iter_mut()
            .for_each(|bullet| bullet.body.advance());
        self.items.iter_mut().for_each(|item| item.body.advance());
        for enemy in &mut self.enemies {
            enemy.fly(self.hero.body.at);
            if gun::fire(enemy, self.hero.body.at, self.tuning, &mut self.bullets) {
                events.push(Event::EnemyFired);
            }
        }
    }

    fn remove_what_has_left(&mut self) {
        let (tuning, margin) = (self.tuning, self.tuning.margin);
        self.shots.retain(|shot| !shot.has_left(tuning.shot_size));
        self.bullets.retain(|bullet| !bullet.body.has_left(margin));
        self.items
            .retain(|item| !item.body.has_left(margin + tuning.item_size));
        self.enemies.retain(|enemy| {
            !enemy
                .body
                .has_left(margin + tuning.plane(enemy.kind).size / 2.0)
        });
    }
}

impl Rules for PlaneWar {
    const GAME: &'static str = "plane-war";
    const EDITION: u32 = tuning::EDITIONS.len() as u32;
    const MODES: &'static [&'static str] = &["classic", "arcade"];
    const COLUMN: Option<&'static str> = Some("kills");

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let tuning = tuning::EDITIONS[setup.edition as usize - 1];
        let (mode, craft) = match setup.mode.as_str() {
            "arcade" => (Mode::Arcade(Campaign::default()), &tuning.arcade.craft),
            _ => (
                Mode::Classic(Onslaught::new(&tuning.classic)),
                &tuning.classic.craft,
            ),
        };
        Ok(Self {
            tuning,
            mode,
            ticks: 0,
            hero: Hero::new(craft, tuning),
            shots: Vec::new(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            items: Vec::new(),
            chain: Chain::default(),
            score: Score::default(),
            kills: 0,
            grazes: 0,
            outcome: Outcome::Unfinished,
            random: Random::new(setup.seed),
        })
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        self.chain.tick();
        self.hero.fly(input, self.tuning);
        self.move_everything(events);
        if self.hero.fire(self.tuning, &mut self.shots) {
            events.push(Event::Fired);
        }
        if input.bomb {
            self.drop_bomb(events);
        }
        self.land_shots(events);
        self.remove_the_destroyed(events);
        self.touch_hero(events);
        self.remove_what_has_left();
        match self.mode {
            Mode::Classic(_) => self.send_onslaught(),
            Mode::Arcade(_) => self.run_campaign(events),
        }
    }

    fn score(&self) -> u64 {
        self.score.points()
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let hero = &self.hero;
        let mut stats = vec![
            ("lives", hero.lives.into()),
            ("kills", self.kills.into()),
            ("weapon", hero.weapon as i64 + 1),
            ("x", hero.body.at.x.round() as i64),
            ("y", hero.body.at.y.round() as i64),
        ];
        if let Some(campaign) = self.campaign() {
            stats.extend([
                ("stage", campaign.stage as i64 + 1),
                ("grazes", self.grazes.into()),
                ("bombs", hero.bombs.into()),
            ]);
        }
        stats
    }
}
