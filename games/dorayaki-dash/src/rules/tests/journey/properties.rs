use super::super::properties::any_input;
use super::*;
use dorayaki_level::{Direction, KingKind};
use shared::sim::{Run, verify};

const GADGETS: [Item; 4] = [Item::BigLight, Item::SmallLight, Item::Cannon, Item::Copter];

/// Whether something solid, then and now, lies between where he was and where he is, whichever way
/// round he went.
fn has_crossed_a_wall(before: &Rig, rig: &Rig) -> bool {
    let lift = vec2(0.0, 6.0);
    let from = before.hero.body.position + lift;
    let to = rig.hero.body.position + lift;
    let is_wall = |point: Vec2| {
        let cell = dorayaki_level::cell_at(point);
        [before, rig]
            .iter()
            .all(|it| it.tile_at(cell.x, cell.y).is_solid())
    };
    let is_blocked = |a: Vec2, b: Vec2| (0..=8).any(|step| is_wall(a.lerp(b, step as f32 / 8.0)));
    let corners = [from.with_x(to.x), from.with_y(to.y)];
    from.distance(to) > 2.0 * TILE
        || corners
            .iter()
            .all(|&it| is_blocked(from, it) || is_blocked(it, to))
}

fn play_at_random(rig: &mut Rig, random: &mut Random, turns: u32) {
    for _ in 0..turns {
        if rig.flow.state == PlayState::Playing && random.chance(0.08) {
            rig.give(GADGETS[random.below(4) as usize]);
        }
        let input = any_input(random);
        for tick in 0..random.below(25) {
            let before = rig.clone();
            rig.play(
                Input {
                    pocket: input.pocket && tick == 0,
                    ..input
                },
                1,
            )
            .events
            .clear();
            let Rig { game, .. } = &*rig;
            let grid = &game.world.blocks.grid;
            if [&before, &*rig]
                .iter()
                .all(|it| it.flow.state == PlayState::Playing)
            {
                assert!(
                    grid.fits(game.hero.body.position, game.hero.hitbox()),
                    "{:?}",
                    game.hero.body
                );
                assert!(!has_crossed_a_wall(&before, rig), "{:?}", game.hero.body);
            }
            for enemy in &game.world.enemies.alive {
                assert!(
                    grid.fits(enemy.body.position, enemy.spec.hitbox),
                    "{:?} {:?}",
                    enemy.kind,
                    enemy.body
                );
            }
        }
    }
}

#[test]
fn from_any_waypoint_of_any_level_nothing_ends_in_a_wall_or_beyond_one() {
    let mut random = Random::new(1);
    for level in 1..=12 {
        let fresh = built_in(level);
        for &cell in &fresh.level.course.golden_route {
            let feet = cell_bottom(cell);
            if fresh.level.grid.fits(feet, fresh.hero.hitbox()) {
                play_at_random(fresh.clone().put(feet.x, feet.y), &mut random, 40);
            }
        }
    }
}

/// Every part at random, in a small box: platforms run through walls, and fans blow into gates.
fn jumble(random: &mut Random) -> Map {
    let cell = |random: &mut Random| [12 + random.below(18) as i32, 2 + random.below(12) as i32];
    let mut map = map()
        .fill([11, 2], [11, 15], Tile::Hard)
        .fill([30, 2], [30, 15], Tile::Hard)
        .fill([11, 15], [30, 15], Tile::Hard);
    for _ in 0..50 {
        let tile = Tile::ALL[2 + random.below(Tile::ALL.len() as u32 - 2) as usize];
        map = map.tile(cell(random), tile);
    }
    map = map.fill([20, 2], [20, 3], Tile::Air);
    for kind in [
        MarkerKind::Platform,
        MarkerKind::Platform,
        MarkerKind::Ferry,
    ] {
        let from = cell(random);
        map = map.span(from, [41 - from[0], cell(random)[1]], kind);
    }
    for direction in [Direction::Up, Direction::Left, Direction::Right] {
        let [x, y] = cell(random);
        map = map.span([x, y], [x + 4, y + 6], MarkerKind::Fan(direction));
    }
    for &kind in EnemyKind::ALL {
        let [x, y] = [cell(random)[0], 2 + random.below(10) as i32];
        map = map.fill([x, y], [x, y + 1], Tile::Air).mouse([x, y], kind);
    }
    map.span(
        [12, 2],
        [29, 14],
        MarkerKind::King(KingKind::ALL[random.below(3) as usize]),
    )
}

#[test]
fn nor_does_it_in_a_jumble_of_every_part() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        play_at_random(
            &mut jumble(&mut random).start_with_assist(),
            &mut random,
            250,
        );
    }
}

#[test]
fn a_replay_of_random_play_ends_as_the_run_did() {
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let mut run = Run::<DorayakiDash>::start(jumble(&mut random).setup("journey")).unwrap();
        for _ in 0..200 {
            let input = any_input(&mut random);
            (0..12).for_each(|_| run.tick(input, &mut Vec::new()));
        }
        assert_eq!(
            verify::<DorayakiDash>(&run.replay().encode())
                .unwrap()
                .summary,
            run.summary()
        );
    }
}

#[test]
fn a_level_that_is_cut_or_altered_is_refused_or_plays() {
    let mut random = Random::new(1);
    let mut map = jumble(&mut random);
    map.0.course.route = vec![ivec2(25, 2), ivec2(40, 2)];
    map.0.course.scroll = 10;
    let good = map.setup("journey");
    assert_eq!(LevelData::decode(&good.content), Some(map.0));
    for length in 1..good.content.len() {
        assert!(Level::decode(&good.content[..length]).is_err());
    }
    let played = (0..1500).filter_map(|_| {
        let mut setup = good.clone();
        let index = random.below(good.content.len() as u32 / 2) as usize;
        setup.content[2 * index] = random.below(40) as u8;
        let mut rig = Rig {
            game: DorayakiDash::start(&setup).ok()?,
            events: Vec::new(),
        };
        (0..20).for_each(|_| _ = rig.play(any_input(&mut random), 10));
        assert!(rig.hero.body.position.is_finite());
        Some(())
    });
    assert!((1..1500).contains(&played.count()));
}
