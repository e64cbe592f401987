mod attacks;
mod bosses;
mod items;
mod moving;
mod properties;
mod run;
mod terrain;
mod weapons;

use super::layout::{Feature, Layout, Piece};
use super::*;
use shared::sim::math::{Vec2, ivec2, vec2, vec3};

/// A fight on a bare floor, in which nobody comes but those who are asked for.
struct Rig {
    game: DoomDungeon,
    /// Held in every tick.
    input: Input,
    events: Events,
}

fn start(mode: &str, seed: u64) -> DoomDungeon {
    DoomDungeon::start(&Setup::new::<DoomDungeon>(mode, seed)).unwrap()
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!(
        (value - expected).abs() <= within,
        "{value} is not {expected}"
    );
}

impl Rig {
    /// The player stands at (0, 12), and looks at the exit.
    fn new() -> Self {
        let mut game = start("classic", 1);
        game.begin(Stage::Fighting, &mut Vec::new());
        (game.reserve, game.player.body) = (1, Body::new(vec3(0.0, 0.0, 12.0)));
        game.lure = game.player.body.at;
        Self {
            game,
            input: Input::default(),
            events: Vec::new(),
        }
    }

    fn with(feature: Feature, x: i32, z: i32) -> Self {
        let mut rig = Self::new();
        rig.build(&[Piece::new(feature, ivec2(x, z), false)]);
        rig
    }

    fn build(&mut self, pieces: &[Piece]) {
        self.game
            .terrain
            .replace(Layout(pieces.iter().copied().collect()));
        self.until(|game| game.terrain.is_still());
    }

    fn armed(weapon: Weapon) -> Self {
        let mut rig = Self::new();
        rig.game.take(Loot::Crate(weapon), &mut Vec::new());
        rig.run(20);
        rig
    }

    fn at(&self) -> Vec3 {
        self.game.player.body.at
    }

    fn health(&self) -> f32 {
        self.game.player.health
    }

    fn enemy(&self) -> Enemy {
        self.game.enemies[0]
    }

    /// One that is ready for any of its attacks.
    fn add(&mut self, kind: Kind, x: f32, z: f32) -> &mut Enemy {
        let enemy = self.game.spawn(kind, vec2(x, z), &mut Vec::new()).unwrap();
        (enemy.phase, enemy.recharge) = (Phase::Chasing, 0);
        enemy
    }

    /// One that stands still and does nothing.
    fn add_dummy(&mut self, kind: Kind, x: f32, z: f32) -> &mut Enemy {
        let enemy = self.add(kind, x, z);
        (enemy.speed, enemy.cool_down) = (0.0, u32::MAX);
        enemy
    }

    fn aim_at(&mut self, point: Vec3) {
        self.input.aim = angles_of(point - self.game.eye());
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.next_group_in = 9;
            self.game.tick(self.input, &mut self.events);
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
    fn until_phase(&mut self, phase: Phase) -> u32 {
        self.until(|game| game.enemies[0].phase == phase)
    }

    fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| test(event)).count()
    }

    /// The damage of every hit on an enemy so far.
    fn hits(&self) -> Vec<f32> {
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
    fn wounds(&self) -> Vec<f32> {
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
