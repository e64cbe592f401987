use super::*;
use crate::rules::geometry::Segment;
use crate::rules::terrain::dimensions::{CORRIDOR_MIDDLE, TERRACE_HEIGHT};

fn all_plans() -> impl Iterator<Item = Plan> {
    (1..Plan::COUNT as u32).filter_map(Plan::from_number)
}

/// Where a body of that radius fits, and cannot walk to from the entrance or back. It is a plain
/// search of the colliders, which shares no code with the game's path-finding.
fn cut_off(terrain: &Terrain, radius: f32) -> Option<Vec2> {
    const SIDE: i32 = 63;
    let point = |index: i32| ivec2(index % SIDE, index / SIDE).as_vec2() / 2.0 - 15.5;
    let is_beside_ledge = |at: Vec2| {
        let mut ground = terrain.overlapping(from_xz(at), radius);
        ground.any(|it| {
            it.kind == ColliderKind::Ground
                && it.top_at(at - it.offset_to(at)) > terrain.ground(at) + 0.4
        })
    };
    let heights: Vec<_> = (0..SIDE * SIDE)
        .map(point)
        .map(|at| {
            (clearance(terrain, at) >= radius && !is_beside_ledge(at)).then(|| terrain.ground(at))
        })
        .collect();
    // It takes no step up or down a ledge, so every way goes both ways.
    let mut is_reached = vec![false; heights.len()];
    let mut stack = vec![60 * SIDE + 31];
    while let Some(index) = stack.pop() {
        if !std::mem::replace(&mut is_reached[index as usize], true) {
            let here = heights[index as usize].unwrap();
            stack.extend(
                [index - 1, index + 1, index - SIDE, index + SIDE]
                    .into_iter()
                    .filter(|&next| {
                        let there = heights.get(next as usize).copied().flatten();
                        there.is_some_and(|there| (there - here).abs() < 0.25)
                            && point(next).distance(point(index)) < 1.0
                    }),
            );
        }
    }
    (0..heights.len())
        .find(|&index| heights[index].is_some() && !is_reached[index])
        .map(|index| point(index as i32))
}

#[test]
fn no_wave_of_any_plan_has_an_overlap_unreachable_floor_or_a_bad_spawn() {
    let mut random = Random::new(0);
    for &plan in DESCENT {
        let mut pieces = 0;
        for wave in (1..=24).chain(1..=24) {
            let seed = random.seed();
            let fixture = Fixture::in_plan(plan, wave, seed);
            let terrain = fixture.terrain();
            let case = format!("{plan:?}, wave {wave}, seed {seed}");
            let solids = terrain.colliders();
            let is_fixed = |kind| matches!(kind, ColliderKind::Wall | ColliderKind::Ground);
            for (index, a) in solids
                .iter()
                .enumerate()
                .filter(|(_, it)| !is_fixed(it.kind))
            {
                let center = (a.min + a.max).xz() / 2.0;
                assert_eq!(
                    [a.min, a.max].map(|it| terrain.ground(it.xz())),
                    [terrain.ground(center); 2],
                    "{case}"
                );
                for b in solids[..index]
                    .iter()
                    .filter(|it| it.kind != ColliderKind::Ground)
                {
                    let overlaps =
                        (a.min.xz().cmplt(b.max.xz()) & b.min.xz().cmplt(a.max.xz())).all();
                    let is_one_bridge = a.kind == ColliderKind::Bridge && b.kind == a.kind;
                    assert!(!overlaps || is_one_bridge, "{case}");
                }
            }
            for radius in [0.4, 0.8] {
                assert_eq!(cut_off(terrain, radius), None, "{case}, radius {radius}");
            }
            let spots: Vec<_> = (0..100)
                .filter_map(|_| terrain.planned().try_bare_spot(&mut random))
                .collect();
            assert!(spots.len() >= 10, "{case}");
            for spot in spots {
                assert!(clearance(terrain, spot.xz()) >= 1.0, "{case}: {spot}");
                assert_eq!(
                    terrain.floor(raised(spot, 5.0), 0.8),
                    spot.y,
                    "{case}: {spot}"
                );
            }
            assert!(
                terrain.fixtures.traps.len() >= 4 && !terrain.fixtures.pads.is_empty(),
                "{case}"
            );
            pieces += terrain.layout.pieces.len();
        }
        assert!(pieces >= 48, "{plan:?} has had only {pieces} pieces");
    }
}

#[test]
fn any_two_plans_differ_in_an_eighth_of_the_room() {
    let shape = |&plan| -> Vec<_> {
        let terrain = Terrain::new(plan, TrapKind::Barrel);
        lattice(1.0)
            .map(|at| (clearance(&terrain, at) > 0.0).then(|| terrain.ground(at)))
            .collect()
    };
    let shapes: Vec<_> = DESCENT.iter().map(shape).collect();
    assert!(shapes.len() >= 8);
    for (a, b) in (0..shapes.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let different = shapes[a]
            .iter()
            .zip(&shapes[b])
            .filter(|(a, b)| a != b)
            .count();
        assert!(
            different * 8 > shapes[a].len(),
            "{:?} {:?}",
            DESCENT[a],
            DESCENT[b]
        );
    }
}

#[test]
fn a_shot_meets_the_ground_where_one_stands() {
    for plan in all_plans() {
        let terrain = Terrain::new(plan, TrapKind::Barrel);
        for at in lattice(0.7).filter(|&at| clearance(&terrain, at) > 0.0) {
            let ground = terrain.on_ground(at);
            let shot = Segment::between(raised(ground, 1.0), raised(ground, -1.0));
            assert_near(terrain.raycast(shot).unwrap(), 0.5, 0.001);
        }
    }
}

#[test]
fn both_exits_of_every_plan_are_a_short_walk_with_no_jump() {
    for plan in all_plans() {
        assert_eq!(plan.exits().len(), 2);
        for (exit, &x) in plan.exits().iter().enumerate() {
            let mut fixture = Fixture::in_bare_plan(plan, 1);
            let rewards = [Reward::Coins, Reward::Upgrade];
            fixture.game.dungeon.exits = Some(rewards);
            fixture.game.dungeon.terrain.fixtures.pads.clear();
            fixture
                .game
                .dungeon
                .begin(RoomPhase::Cleared, &mut Vec::new());
            let mut field = FlowField::default();
            let mut ticks = 0;
            while fixture.game.dungeon.room == Room(0) {
                let at = fixture.position().xz();
                field.set_goal(vec2(x, -16.0), &fixture.terrain().walkable);
                let direction = field
                    .direction(at)
                    .filter(|_| at.y > -15.0)
                    .unwrap_or(Vec2::NEG_Y);
                fixture.input.walk = direction * vec2(1.0, -1.0);
                fixture.input.sprint = true;
                fixture.run(1);
                ticks += 1;
                assert!(ticks < 6 * 60, "{plan:?} at {at}");
            }
            assert_eq!(fixture.game.dungeon.reward, rewards[exit]);
            let arrival = fixture.position();
            assert_near(arrival.y, fixture.terrain().ground(arrival.xz()), 0.001);
            assert!(
                arrival.x.abs() < 1.41 && arrival.z < CORRIDOR_MIDDLE,
                "{plan:?}"
            );
        }
    }
}

#[test]
fn stairs_are_walked_up_and_down_with_both_feet_on_the_ground() {
    let mut fixture = Fixture::in_bare_plan(Plan::Hill, 1);
    fixture.input.walk = Vec2::Y;
    let mut highest = 0.0_f32;
    while fixture.position().z > -11.0 {
        fixture.run(1);
        highest = highest.max(fixture.position().y);
        assert!(fixture.game.player.is_grounded && fixture.game.player.overload_ticks == 0);
    }
    assert_eq!((highest, fixture.position().y), (TERRACE_HEIGHT, 0.0));
}

#[test]
fn a_ledge_stops_a_walk_and_a_high_jump_clears_one_level_but_not_two() {
    for (plan, jumps, height) in [
        (Plan::Hill, false, 0.0),
        (Plan::Hill, true, TERRACE_HEIGHT),
        (Plan::Gallery, true, 0.0),
    ] {
        let mut fixture = Fixture::in_bare_plan(plan, 1);
        fixture.stand_at(if plan == Plan::Hill {
            vec2(-8.0, 4.0)
        } else {
            vec2(4.0, 0.0)
        });
        fixture.input.walk = Vec2::X;
        fixture.run(40);
        fixture.input.jump = jumps;
        fixture.press(|input| input.jump_pressed = jumps);
        fixture.run(60);
        assert_eq!(fixture.position().y, height, "{plan:?}");
    }
}

#[test]
fn nothing_throws_the_player_through_the_wall_over_an_open_door() {
    let mut fixture = Fixture::in_bare_plan(Plan::Ring, 1);
    fixture
        .game
        .dungeon
        .begin(RoomPhase::Cleared, &mut Vec::new());
    fixture.game.player.body = Body::new(vec3(8.0, 4.0, -15.0));
    fixture.input.walk = Vec2::Y;
    fixture.until(|game| game.player.body.position.z < -16.0);
    assert!(fixture.position().y + fixture.game.player.height() < 3.55);
}
