//! Small scenes of the third edition.

use super::*;
use crate::rules::spawner::BossFight;

/// Far enough from the hero that a kill there is not a close one.
pub const FAR: Vec2 = vec2(240.0, 200.0);

pub fn setup_with(mode: &str, seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new::<PlaneWar>(mode, seed);
    for (id, value) in options {
        let option = modes::ARCADE
            .options
            .iter()
            .find(|it| it.id == *id)
            .unwrap();
        setup.set_option(option, option.find(value).unwrap());
    }
    setup
}

pub fn start_with(options: &[(&str, &str)]) -> PlaneWar {
    PlaneWar::start(&setup_with("arcade", 1, options)).unwrap()
}

/// Nothing arrives, the gauge is empty, and the hero holds its fire.
pub fn empty_sky(options: &[(&str, &str)]) -> PlaneWar {
    let mut game = start_with(options);
    game.spawner = empty_field("classic").spawner;
    game.world.hero.cooldown = u32::MAX;
    game.overdrive().gauge = 0;
    game
}

pub fn with_module(module: Module) -> PlaneWar {
    let mut game = empty_sky(&[]);
    game.world.equipment.add(module, &game.world.hero);
    game
}

/// A boss or a mid-boss that has come into place, against a hero with no modules and no guns.
pub fn fight(checkpoint: &str, difficulty: &str) -> PlaneWar {
    let mut game = start_with(&[("practice", checkpoint), ("difficulty", difficulty)]);
    game.world.workshop.owed = 0;
    game.world.hero.cooldown = u32::MAX;
    game.world.hero.invulnerable_ticks = u32::MAX;
    while game.world.boss().is_none_or(|boss| boss.age < 150) {
        game.wait(1);
    }
    game.world.bullets.clear();
    game
}

pub const FIGHTS: [&str; 6] = [
    "mid-boss-1",
    "boss-1",
    "mid-boss-2",
    "boss-2",
    "mid-boss-3",
    "boss-3",
];

pub fn bomb() -> Input {
    Input {
        bomb: true,
        ..Input::default()
    }
}

pub fn overdrive() -> Input {
    Input {
        overdrive: true,
        ..Input::default()
    }
}

pub fn pick(index: usize) -> Input {
    Input {
        pick: Some(index),
        ..Input::default()
    }
}

pub fn destroyed(kind: EnemyKind, at: Vec2, points: u64) -> Event {
    Event::Destroyed { kind, at, points }
}

impl PlaneWar {
    pub(super) fn overdrive(&mut self) -> &mut scoring::Overdrive {
        self.world.overdrive.as_mut().unwrap()
    }

    pub(super) fn boss_fight(&self) -> BossFight {
        *self.fight().unwrap()
    }

    /// One that stands still, with this health and 100 points.
    pub(super) fn add_target(&mut self, kind: EnemyKind, position: Vec2, health: u32) {
        let stats = enemies::Stats {
            health,
            points: 100,
        };
        self.world
            .add_enemy(Enemy::new(kind, still(position), stats));
    }

    pub(super) fn healths(&self) -> Vec<u32> {
        self.world.enemies.iter().map(|it| it.health).collect()
    }

    /// Lets the hero fire one volley.
    pub(super) fn volley(&mut self, input: Input) -> Vec<Event> {
        self.world.hero.cooldown = 1;
        let events = self.play(input);
        self.world.hero.cooldown = u32::MAX;
        events
    }

    /// Puts a bullet beside the core for a tick.
    pub(super) fn graze(&mut self) -> Vec<Event> {
        self.add_bullet(self.world.hero.body.position + vec2(20.0, 0.0));
        let events = self.wait(1);
        self.world.bullets.clear();
        events
    }
}
