mod blocks;
mod challenges;
mod checksum;
mod enemies;
mod farming;
mod goal;
mod headway;
mod items;
mod journey;
mod loops;
mod movement;
mod properties;
mod world;

use super::body::Body;
use super::enemies::{Enemy, EnemyState};
use super::hero::Face;
use super::items::effects;
use super::play_state::Death;
use super::ruleset::Ruleset;
use super::specs::Size;
use super::{DorayakiDash, Event, Input, Item, PlayState};
use dorayaki_level::EnemyKind::{self, Mouse, ShellMouse};
use dorayaki_level::{Grid, Level, LevelData, Marker, MarkerKind, TILE, Tile, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};
use shared::sim::{Outcome, Random, Rules, Setup};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

const STILL: Input = Input {
    run: 0,
    jump: false,
    jump_pressed: false,
    down: false,
    fire: 0,
    next_loop: false,
    pocket: false,
};
const RIGHT: Input = Input { run: 1, ..STILL };
const LEFT: Input = Input { run: -1, ..STILL };
const HOLD: Input = Input {
    jump: true,
    ..STILL
};
const PRESS: Input = Input {
    jump_pressed: true,
    ..HOLD
};
const DOWN: Input = Input {
    down: true,
    ..STILL
};
const FIRE: Input = Input { fire: 1, ..STILL };
const FIRE_BACK: Input = Input { fire: -1, ..STILL };
const NEXT: Input = Input {
    next_loop: true,
    ..STILL
};

/// The top of the ground, and where the hero starts on the meadow: in column 20.
const GROUND: f32 = 32.0;
const START: f32 = 328.0;

/// A game, and all that has happened in it.
#[derive(Clone)]
struct Rig {
    game: DorayakiDash,
    events: Vec<Event>,
}

impl Deref for Rig {
    type Target = DorayakiDash;
    fn deref(&self) -> &DorayakiDash {
        &self.game
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut DorayakiDash {
        &mut self.game
    }
}

/// Flat ground 200 tiles long, with a flagpole in column 190.
fn meadow() -> Rig {
    meadow_of(DorayakiDash::EDITION)
}

fn setup_of(edition: u32, seed: u64) -> Setup {
    let mut setup = Setup::new::<DorayakiDash>("adventure", seed);
    setup.edition = edition;
    setup
}

fn meadow_of(edition: u32) -> Rig {
    let ruleset = Ruleset::of(&setup_of(edition, 1)).unwrap();
    let size = ivec2(200, 30);
    let tiles = (0..size.x * size.y)
        .map(|index| {
            if index < 2 * size.x {
                Tile::Ground
            } else {
                Tile::Air
            }
        })
        .collect();
    let marker = |kind, x| Marker {
        kind,
        cell: ivec2(x, 2),
        end_cell: ivec2(x, 2),
    };
    let data = LevelData {
        grid: Grid { size, tiles },
        markers: vec![
            marker(MarkerKind::Start, 20),
            marker(MarkerKind::Flagpole, 190),
        ],
        clock: 400,
        course: Default::default(),
    };
    Rig {
        game: DorayakiDash::new(Arc::new(Level::new(data).unwrap()), 1, ruleset),
        events: Vec::new(),
    }
}

fn world(seed: u64) -> Rig {
    world_of(DorayakiDash::EDITION, seed)
}

fn world_of(edition: u32, seed: u64) -> Rig {
    Rig {
        game: DorayakiDash::start(&setup_of(edition, seed)).unwrap(),
        events: Vec::new(),
    }
}

impl Rig {
    fn play(&mut self, input: Input, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.game.tick(input, &mut self.events));
        self
    }

    /// Returns the ticks that it took.
    #[track_caller]
    fn until(&mut self, input: Input, done: impl Fn(&Self) -> bool) -> u32 {
        (1..20_000)
            .find(|_| done(self.play(input, 1)))
            .expect("it never happened")
    }

    /// Plays until he lands. Returns the highest that his feet got above where they were, in tiles.
    fn flight_height(&mut self, first: Input, then: Input) -> f32 {
        let from = self.y();
        let mut highest = 0.0_f32;
        self.play(first, 1);
        while !self.hero.body.grounded {
            highest = highest.max(self.play(then, 1).y() - from);
        }
        highest / TILE
    }

    fn tile(&mut self, x: i32, y: i32, tile: Tile) -> &mut Self {
        self.world.blocks.set(ivec2(x, y), tile);
        self
    }

    fn wall(&mut self, x: i32) -> &mut Self {
        (2..30).fold(self, |rig, y| rig.tile(x, y, Tile::Hard))
    }

    fn pit(&mut self, columns: std::ops::Range<i32>) -> &mut Self {
        columns.fold(self, |rig, x| {
            rig.tile(x, 0, Tile::Air).tile(x, 1, Tile::Air)
        })
    }

    fn put(&mut self, x: f32, y: f32) -> &mut Self {
        self.hero.body = Body {
            grounded: y == GROUND,
            ..Body::standing(vec2(x, y))
        };
        self.hero.room = self.level.room_at(vec2(x, y));
        self
    }

    /// On the ground, this far to the right of the start.
    fn enemy(&mut self, offset: f32, kind: EnemyKind, state: EnemyState) -> &mut Self {
        let enemy = Enemy::new(kind, vec2(START + offset, GROUND), 999, self.ruleset);
        self.world.enemies.alive.push(Enemy { state, ..enemy });
        self
    }

    fn mouse(&mut self, offset: f32) -> &mut Self {
        self.enemy(offset, Mouse, EnemyState::Running)
    }

    fn take(&mut self, item: Item) -> &mut Self {
        let bounds = self.bounds();
        let DorayakiDash {
            hero,
            world,
            scoreboard,
            loops,
            ..
        } = &mut self.game;
        effects::apply(
            item,
            Vec2::ZERO,
            hero,
            scoreboard,
            &mut loops.current,
            &mut self.events,
        );
        hero.update_size(&world.blocks.grid, bounds, &mut self.events);
        self
    }

    /// As `take`, but with no events.
    fn give(&mut self, item: Item) -> &mut Self {
        let count = self.events.len();
        self.take(item).events.truncate(count);
        self
    }

    fn bump(&mut self, cell: IVec2) -> &mut Self {
        let DorayakiDash {
            level,
            hero,
            world,
            scoreboard,
            random,
            ..
        } = &mut self.game;
        world.bump(cell, hero, level, random, scoreboard, &mut self.events);
        self
    }

    fn lose_a_life(&mut self) -> &mut Self {
        self.game
            .change_state(PlayState::Dying(Death::Enemy), &mut self.events);
        self.play(STILL, 120)
    }

    /// From wherever he is to the start of the next loop.
    fn clear_loop(&mut self) -> &mut Self {
        let pole = self.level.flagpole;
        let number = self.loops.number();
        self.put(pole.x, pole.y)
            .until(NEXT, |rig| rig.loops.number() > number);
        self.events.clear();
        self
    }

    fn go_to_loop(&mut self, number: u32) -> &mut Self {
        (1..number).fold(self, |rig, _| rig.clear_loop())
    }

    fn x(&self) -> f32 {
        self.hero.body.position.x
    }

    fn y(&self) -> f32 {
        self.hero.body.position.y
    }

    /// Each award since the last call, with 0 for a life.
    fn awards(&mut self) -> Vec<u64> {
        let award = |event| match event {
            Event::Scored { points, .. } => Some(points),
            Event::GainedLife { .. } => Some(0),
            _ => None,
        };
        self.events.drain(..).filter_map(award).collect()
    }

    fn drops(&self) -> Vec<Item> {
        self.events
            .iter()
            .filter_map(|event| {
                if let Event::Dropped(item) = event {
                    Some(*item)
                } else {
                    None
                }
            })
            .collect()
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, slack: f32) {
    assert!(
        (value - expected).abs() <= slack,
        "{value} is not {expected}"
    );
}
