mod attacks;
mod bosses;
mod challenges;
mod descent;
mod descent_bosses;
mod descent_enemies;
mod editions;
mod heat;
mod items;
mod moving;
mod plans;
mod properties;
mod relics;
mod run;
mod terrain;
mod trial;
mod weapons;

use super::content::{Act, HazardKind, Room};
use super::damage::{Cause, DamageSource};
use super::enemies::{Hit, spawning};
use super::geometry::raised;
use super::player::health::Harm;
use super::ruleset::NEWEST;
use super::terrain::{Layout, Piece};
use super::*;
use shared::sim::Random;
use shared::sim::math::{Vec2, Vec3, ivec2, vec2, vec3};
use std::collections::BTreeSet;

/// A fight on a bare floor, in which nobody comes but those who are asked for.
struct Fixture {
    game: DoomDungeon,
    /// Held in every tick.
    input: Input,
    events: Vec<Event>,
    /// The ids of the challenges that its ticks have earned.
    earned: BTreeSet<&'static str>,
}

const COMMON: [EnemyKind; 4] = [
    EnemyKind::Grunt,
    EnemyKind::Runner,
    EnemyKind::Brute,
    EnemyKind::Shooter,
];

fn setup(mode: &str, seed: u64, edition: u32) -> Setup {
    let mut setup = Setup::new::<DoomDungeon>(mode, seed);
    setup.edition = edition;
    setup
}

fn start(mode: &str, seed: u64) -> DoomDungeon {
    DoomDungeon::start(&setup(mode, seed, DoomDungeon::EDITION)).unwrap()
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!(
        (value - expected).abs() <= within,
        "{value} is not {expected}"
    );
}

impl Fixture {
    /// The player stands at (0, 12), and looks at the exit.
    fn new() -> Self {
        Self::of_edition(DoomDungeon::EDITION)
    }

    fn of_edition(edition: u32) -> Self {
        Self::of(DoomDungeon::start(&setup("classic", 1, edition)).unwrap())
    }

    /// The same in a descent, with the pistol in hand and these relics alone.
    fn descent(relics: &[Relic]) -> Self {
        Self::descent_of(&setup("descent", 1, DoomDungeon::EDITION), relics)
    }

    fn descent_of(setup: &Setup, relics: &[Relic]) -> Self {
        let mut game = DoomDungeon::new(ruleset::of(setup).unwrap(), setup.seed);
        for &relic in relics {
            game.player.build.add(relic);
        }
        Self::of(game)
    }

    fn of(mut game: DoomDungeon) -> Self {
        game.dungeon.begin(RoomPhase::Fighting, &mut Vec::new());
        game.horde.pending = 1;
        game.player.body = Body::new(vec3(0.0, 0.0, 12.0));
        game.horde.target = game.player.body.position;
        Self {
            game,
            input: Input::default(),
            events: Vec::new(),
            earned: BTreeSet::new(),
        }
    }

    fn with(kind: PieceKind, x: i32, z: i32) -> Self {
        let mut fixture = Self::new();
        fixture.build(&[Piece::new(kind, ivec2(x, z), false)]);
        fixture
    }

    fn build(&mut self, pieces: &[Piece]) {
        self.game.dungeon.terrain.replace(Layout {
            pieces: pieces.iter().copied().collect(),
        });
        self.until(|game| game.dungeon.terrain.is_still());
    }

    fn armed(weapon: Weapon) -> Self {
        Self::new().holding(weapon)
    }

    fn holding(mut self, weapon: Weapon) -> Self {
        self.game
            .inventory
            .pick_up(Loot::Crate(weapon), &mut Vec::new());
        self.run(20);
        self
    }

    fn position(&self) -> Vec3 {
        self.game.player.body.position
    }

    fn health(&self) -> f32 {
        self.game.player.health
    }

    fn enemy(&self) -> Enemy {
        self.game.horde.list[0]
    }

    /// One that is ready for any of its attacks.
    fn add(&mut self, kind: EnemyKind, x: f32, z: f32) -> &mut Enemy {
        spawning::spawn(kind, vec2(x, z), &mut self.game.arena(&mut Vec::new())).unwrap();
        let enemy = self.game.horde.list.last_mut().unwrap();
        enemy.state = EnemyState::Chasing;
        enemy.recharge_ticks = 0;
        enemy
    }

    /// One that stands still and does nothing.
    fn add_dummy(&mut self, kind: EnemyKind, x: f32, z: f32) -> &mut Enemy {
        let enemy = self.add(kind, x, z);
        enemy.speed = 0.0;
        enemy.cooldown_ticks = u32::MAX;
        enemy
    }

    fn damage_enemy(&mut self, index: usize, damage: f32) {
        let source = DamageSource::Weapon(self.game.inventory.arsenal.equipped);
        let mut combat = self.game.combat(&mut self.events);
        combat.damage_enemy(
            index,
            Hit {
                damage,
                point: Vec3::ZERO,
                in_head: false,
                knockback: Vec2::ZERO,
                source,
            },
        );
    }

    fn hurt_player(&mut self, damage: f32) {
        self.game.arena(&mut self.events).hurt_player(Harm {
            damage,
            from: Vec3::ZERO,
            knockback: 0.0,
            cause: Cause::Overload,
        });
    }

    fn shoot_orb(&mut self, enemy: Enemy) {
        self.game
            .arena(&mut self.events)
            .shoot(HazardKind::Orb, &enemy, Vec2::Y);
    }

    fn aim_at(&mut self, point: Vec3) {
        self.input.aim = aim_along(point - self.game.player.eye());
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.horde.next_group_ticks = 9;
            let first = self.events.len();
            self.game.tick(self.input, &mut self.events);
            self.earned
                .extend(challenges::met(&self.game, &self.events[first..]));
        }
    }

    /// One tick with something more pressed.
    fn press(&mut self, change: impl Fn(&mut Input)) {
        let held = self.input;
        change(&mut self.input);
        self.run(1);
        self.input = held;
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, test: impl Fn(&DoomDungeon) -> bool) -> u32 {
        for ticks in 0..3000 {
            if test(&self.game) {
                return ticks;
            }
            self.run(1);
        }
        panic!("it never came about");
    }

    #[track_caller]
    fn until_state(&mut self, state: EnemyState) -> u32 {
        self.until(|game| game.horde.list[0].state == state)
    }

    fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| test(event)).count()
    }

    /// The damage of every hit on an enemy so far.
    fn damage_dealt(&self) -> Vec<f32> {
        self.events
            .iter()
            .filter_map(|event| {
                if let Event::Hit { damage, .. } = event {
                    Some(*damage)
                } else {
                    None
                }
            })
            .collect()
    }

    /// The same on the player.
    fn damage_taken(&self) -> Vec<f32> {
        self.events
            .iter()
            .filter_map(|event| {
                if let Event::Hurt { damage, .. } = event {
                    Some(*damage)
                } else {
                    None
                }
            })
            .collect()
    }
}
