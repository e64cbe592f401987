//! Each level's central obstacle needs its gadget. A search tries every input from every state
//! that it can reach, rounded, with mice that do no harm. With the gadget the same search gets by.

use super::super::guide::Guide;
use super::*;
use crate::rules::{Event, Input, KingEvent, PlayState};
use dorayaki_level::{Level, LevelData, Tile, cell_bottom};
use shared::sim::math::{IVec2, vec2};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MOVE_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aid {
    Block(Tile),
    Fright,
    Pocket,
}

/// The level, the index of the checkpoint before its obstacle, and what that needs.
const OBSTACLES: [(usize, usize, Aid); 14] = [
    (1, 0, Aid::Block(Tile::Copter)),
    (2, 2, Aid::Fright),
    (3, 0, Aid::Block(Tile::Cannon)),
    (4, 3, Aid::Block(Tile::Copter)),
    (5, 1, Aid::Block(Tile::SmallLight)),
    (6, 0, Aid::Block(Tile::BigLight)),
    (7, 1, Aid::Block(Tile::SmallLight)),
    (7, 1, Aid::Block(Tile::Cannon)),
    (8, 3, Aid::Block(Tile::BigLight)),
    (9, 0, Aid::Block(Tile::Cannon)),
    (10, 0, Aid::Block(Tile::Copter)),
    (10, 0, Aid::Block(Tile::Cannon)),
    (11, 1, Aid::Pocket),
    (12, 3, Aid::Block(Tile::Cannon)),
];

fn start_without(level: usize, checkpoint: usize, aid: Option<Aid>) -> DorayakiDash {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../assets/dorayaki-dash/journey"
    );
    let map = std::fs::read(format!("{folder}/level-{level:02}.tmj")).unwrap();
    let content = dorayaki_tiled::read_map(&map, &|_| Err(String::new())).unwrap();
    let mut data = LevelData::decode(&content).unwrap();
    for tile in &mut data.grid.tiles {
        // Each dorayaki that is eaten would copy the grid.
        if *tile == Tile::Dorayaki || Some(Aid::Block(*tile)) == aid {
            *tile = Tile::Air;
        }
    }
    data.markers
        .retain(|it| aid != Some(Aid::Fright) || it.kind.enemy().is_none());
    let mut setup = setup_of(level, 1);
    setup.set_option(&modes::ASSIST, 1);
    let mut game = DorayakiDash::start(&setup).unwrap();
    game.level = Arc::new(Level::new(data).unwrap());
    game.world.blocks.grid = Arc::new(game.level.grid.clone());
    at_checkpoint(game, checkpoint)
}

fn inputs(game: &DorayakiDash, has_pocket: bool) -> Vec<Input> {
    let hero = &game.hero;
    let fires: &[i8] = if hero.gadgets.has_cannon {
        &[0, 1, -1]
    } else {
        &[0]
    };
    let mut all = Vec::new();
    for (run, &fire) in [1, 0, -1]
        .into_iter()
        .flat_map(|run| fires.iter().map(move |it| (run, it)))
    {
        let plain = Input {
            run,
            fire,
            ..Input::default()
        };
        all.extend([
            plain,
            Input {
                jump: true,
                jump_pressed: true,
                ..plain
            },
        ]);
        all.extend(hero.is_flying().then_some(Input {
            down: true,
            ..plain
        }));
        all.extend(has_pocket.then_some(Input {
            pocket: true,
            ..plain
        }));
    }
    all
}

fn key(game: &DorayakiDash) -> Vec<i32> {
    let hero = &game.hero;
    let machinery = game.world.machinery.as_ref().unwrap();
    let gadgets = hero.gadgets;
    let light = gadgets.light.map_or(0, |it| it.ticks_left);
    let pocket = hero.pocket.map_or(0, |it| it.ticks_left);
    let mut key = Vec::from((hero.body.position / 8.0).as_ivec2().to_array());
    key.extend(
        ((hero.body.velocity + hero.recoil) * vec2(0.7, 0.5))
            .round()
            .as_ivec2()
            .to_array(),
    );
    key.extend([gadgets.flight_ticks, light, pocket].map(|ticks| ticks.div_ceil(120) as i32));
    key.extend(
        [
            gadgets.has_cannon,
            hero.fear.panic.is_some(),
            hero.body.grounded,
            machinery.gates.is_switched(),
        ]
        .map(i32::from),
    );
    key.extend(
        machinery
            .platforms
            .iter()
            .map(|it| (it.phase * 6.0) as i32 * i32::from(it.is_ferry)),
    );
    key.extend(
        game.world
            .king()
            .map(|king| king.body.position.x as i32 / 48),
    );
    key.push(game.world.waves.len() as i32);
    key
}

/// Whether he can reach the next checkpoint, or hit the King.
fn can_pass(game: DorayakiDash, has_pocket: bool) -> bool {
    let is_past = |it: &Event| matches!(it, Event::Checkpoint | Event::King(KingEvent::Hit));
    can_cause(game, has_pocket, is_past)
}

fn can_cause(game: DorayakiDash, has_pocket: bool, is_wanted: fn(&Event) -> bool) -> bool {
    let mut guide = Guide::new(&game.level, &game.level.course.route);
    let first = guide.nearest(game.hero.body.position, usize::MAX);
    let mut seen = BTreeSet::new();
    // Those furthest on come first. The order only decides how soon a way is found.
    let mut open = BTreeMap::from([((0, 0, 0), (game, first))]);
    let mut events = Vec::new();
    while let Some((_, (game, waypoint))) = open.pop_last() {
        for input in inputs(&game, has_pocket) {
            let mut game = game.clone();
            let mut waypoint = waypoint;
            for tick in 0..MOVE_TICKS {
                events.clear();
                let pocket = input.pocket && tick == 0;
                game.tick(Input { pocket, ..input }, &mut events);
                if events.iter().any(is_wanted) {
                    return true;
                }
                waypoint += usize::from(guide.is_done(waypoint, &game, &events));
            }
            if game.flow.state == PlayState::Playing && seen.insert(key(&game)) {
                let rank = match game.world.king().filter(|king| king.is_fighting()) {
                    Some(king) => (usize::MAX, guide.props.progress(&game, king) as i32),
                    None => (
                        waypoint,
                        -guide.distance(waypoint, game.hero.body.position) as i32,
                    ),
                };
                open.insert((rank.0, rank.1, seen.len()), (game, waypoint));
            }
        }
    }
    false
}

#[test]
fn no_central_obstacle_can_be_passed_without_its_gadget() {
    for (level, checkpoint, aid) in OBSTACLES {
        let with = start_without(level, checkpoint, None);
        assert!(
            can_pass(with, aid == Aid::Pocket),
            "level {level} with {aid:?}"
        );
        let without = start_without(level, checkpoint, Some(aid));
        assert!(
            !can_pass(without, aid != Aid::Pocket),
            "level {level} without {aid:?}"
        );
    }
}

/// A light may run out anywhere, and a biscuit may come back over his head.
#[test]
fn from_every_floor_he_can_get_to_a_gadget_a_checkpoint_or_a_pit() {
    let is_way_out = |it: &Event| {
        matches!(
            it,
            Event::Took { .. } | Event::Checkpoint | Event::Began(_) | Event::Broke(_)
        )
    };
    let mut dead_ends = Vec::new();
    for level in LEVELS {
        let mut fresh = start_without(level, 0, None);
        let grid = fresh.level.grid.clone();
        fresh.hero.gadgets.has_cannon = grid.tiles.contains(&Tile::Cannon);
        let is_floor = |cell: IVec2| {
            grid.get(cell - IVec2::Y).is_solid()
                && grid.fits(cell_bottom(cell), fresh.hero.hitbox())
        };
        // A roof over the whole level is out of his reach.
        let above_tiles = grid
            .filled()
            .map(|it| it.0 + IVec2::Y)
            .filter(|it| it.y < grid.size.y);
        for cell in above_tiles.filter(|&it| is_floor(it) && !is_floor(it - IVec2::X)) {
            let mut game = fresh.clone();
            game.hero.body.position = cell_bottom(cell);
            if !can_cause(game, false, is_way_out) {
                dead_ends.push((level, cell));
            }
        }
    }
    assert_eq!(dead_ends, []);
}
