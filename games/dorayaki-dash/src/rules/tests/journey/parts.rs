use super::*;
use dorayaki_level::Direction;

#[test]
fn a_spring_throws_him_seven_and_a_half_tiles_with_no_button() {
    let mut rig = map().tile([20, 1], Tile::Spring).start();
    assert_eq!(rig.next_news(STILL), (1, vec![Event::Sprang(ivec2(20, 1))]));
    let highest = (0..60).map(|_| rig.play(STILL, 1).y()).fold(0.0, f32::max);
    assert_near((highest - GROUND) / TILE, 7.5, 0.1);
}

#[test]
fn a_biscuit_cracks_crumbles_and_comes_back() {
    let cell = ivec2(20, 5);
    let mut rig = map().tile([20, 5], Tile::Biscuit).start();
    rig.put(START, 6.0 * TILE);
    assert_eq!(rig.next_news(STILL), (1, vec![Event::Cracked(cell)]));
    assert_eq!(rig.next_news(STILL), (33, vec![Event::Crumbled(cell)]));
    assert_eq!(rig.next_news(STILL), (150, vec![Event::Restored(cell)]));
    assert_eq!((rig.y(), rig.tile_at(20, 5)), (GROUND, Tile::Biscuit));
}

#[test]
fn a_biscuit_waits_until_he_has_left_its_cell() {
    let mut rig = map()
        .tile([20, 2], Tile::Biscuit)
        .place([10, 2], MarkerKind::Checkpoint);
    rig.0.markers[0].cell.y = 3;
    let mut rig = rig.start();
    rig.play(STILL, 600);
    assert_eq!((rig.y(), rig.tile_at(20, 2)), (GROUND, Tile::Air));
    assert_eq!(rig.next_news(RIGHT).1, [Event::Restored(ivec2(20, 2))]);
}

#[test]
fn a_glass_block_gives_its_gadget_at_a_touch_and_again_after_a_second_and_a_half() {
    let blocks = [
        (Tile::BigLight, Item::BigLight),
        (Tile::SmallLight, Item::SmallLight),
        (Tile::Copter, Item::Copter),
        (Tile::Cannon, Item::Cannon),
    ];
    for (tile, item) in blocks {
        let mut rig = map().tile([20, 2], tile).start();
        let took = Event::Took {
            item,
            at: vec2(START, GROUND),
        };
        assert_eq!(rig.next_news(DOWN).1[0], took);
        assert!(rig.hero.gadgets.has(item));
        rig.hero.gadgets.has_cannon = false;
        assert_eq!(rig.next_news(DOWN), (90, vec![took]));
    }
}

fn gated() -> Rig {
    let map = map().tile([24, 2], Tile::Switch).tile([30, 2], Tile::Gate);
    let mut rig = map.tile([10, 2], Tile::OpenGate).start();
    rig.give(Item::Cannon);
    rig
}

#[test]
fn a_wave_presses_a_switch_which_swaps_the_gates_for_four_seconds() {
    let mut rig = gated();
    let gates = |rig: &Rig| [rig.tile_at(10, 2), rig.tile_at(30, 2)];
    rig.play(FIRE, 1);
    assert_eq!(
        rig.next_news(STILL),
        (11, vec![Event::Switched(ivec2(24, 2))])
    );
    assert_eq!(gates(rig.play(STILL, 1)), [Tile::Gate, Tile::OpenGate]);
    assert_eq!(rig.next_news(STILL), (239, vec![Event::Unswitched]));
    assert_eq!(gates(&rig), [Tile::OpenGate, Tile::Gate]);
}

#[test]
fn his_head_does_not_press_a_switch() {
    let mut rig = map().tile([20, 5], Tile::Switch).start();
    assert_eq!(
        rig.play(PRESS, 1).play(HOLD, 60).news(),
        [Event::Bumped(ivec2(20, 5))]
    );
}

#[test]
fn a_gate_waits_to_shut_until_he_has_left_it() {
    let mut rig = gated();
    rig.play(FIRE, 1)
        .play(STILL, 60)
        .put(30.5 * TILE, GROUND)
        .play(STILL, 600);
    assert_eq!(
        [rig.tile_at(10, 2), rig.tile_at(30, 2)],
        [Tile::OpenGate; 2]
    );
    assert_eq!(rig.play(RIGHT, 30).tile_at(30, 2), Tile::Gate);
}

#[test]
fn a_wave_opens_a_wall_of_bricks_high_enough_to_walk_through() {
    let mut rig = map().fill([24, 2], [24, 9], Tile::Brick).start();
    rig.give(Item::Cannon).play(FIRE, 1);
    assert_eq!(
        rig.next_news(STILL).1,
        [2, 3, 4].map(|y| Event::Broke(ivec2(24, y)))
    );
}

#[test]
fn the_big_hero_falls_through_a_brick_floor_and_runs_through_a_brick_wall() {
    let map = map().fill([18, 7], [22, 7], Tile::Brick);
    let mut rig = map.fill([30, 2], [30, 9], Tile::Brick).start();
    assert_eq!(rig.put(START, 8.0 * TILE).play(STILL, 30).news(), []);
    rig.give(Item::BigLight);
    assert_eq!(
        rig.next_news(STILL),
        (1, [19, 20, 21].map(|x| Event::Broke(ivec2(x, 7))).into())
    );
    rig.play(STILL, 60);
    assert_eq!(
        rig.next_news(RIGHT).1,
        [2, 3, 4].map(|y| Event::Broke(ivec2(30, y)))
    );
    assert_eq!(rig.hero.body.velocity.x, 1.9);
}

#[test]
fn a_platform_carries_him_there_and_back_and_he_can_jump_up_through_it() {
    for end in [[26, 4], [20, 12], [26, 9]] {
        let mut rig = map().span([20, 4], end, MarkerKind::Platform).start();
        let platform = &mut rig.world.machinery.as_mut().unwrap().platforms[0];
        platform.phase = 1.75;
        rig.play(PRESS, 1).until(HOLD, |rig| rig.hero.body.grounded);
        let offset = rig.hero.body.position - rig.machinery().platforms[0].position;
        rig.events.clear();
        let mut furthest = Vec2::ZERO;
        for _ in 0..500 {
            let top = rig.play(STILL, 1).machinery().platforms[0].position;
            assert_near(rig.hero.body.position.distance(top + offset), 0.0, 0.05);
            furthest = furthest.max(top);
        }
        assert_near(
            furthest.distance(cell_bottom(IVec2::from(end) + IVec2::Y)),
            0.0,
            0.1,
        );
        assert_eq!(rig.events, []);
    }
}

#[test]
fn a_platform_leaves_him_at_a_wall_and_under_a_ceiling() {
    for (end, block) in [([40, 4], [26, 5]), ([20, 20], [20, 10])] {
        let mut rig = map()
            .span([20, 4], end, MarkerKind::Platform)
            .tile(block, Tile::Hard)
            .start();
        rig.put(START, 5.0 * TILE).play(STILL, 300);
        assert_eq!(
            (rig.y(), rig.hero.platform, rig.flow.state),
            (GROUND, None, PlayState::Playing)
        );
    }
}

#[test]
fn a_ferry_waits_for_him_keeps_under_his_jump_and_comes_back_if_he_is_left_behind() {
    let mut rig = map().span([20, 6], [70, 6], MarkerKind::Ferry).start();
    let ferry_x = |rig: &Rig| rig.machinery().platforms[0].position.x;
    assert_eq!(ferry_x(rig.play(STILL, 100)), START);
    rig.put(START, 7.0 * TILE);
    assert_eq!(rig.next_news(STILL), (2, vec![Event::Boarded]));
    rig.play(PRESS, 1).play(HOLD, 99);
    assert_near(rig.x(), START + 111.1, 0.1);
    assert_near(ferry_x(&rig), rig.x(), 0.1);
    rig.put(START, GROUND).play(STILL, 200);
    assert_eq!(ferry_x(&rig), START);
}

#[test]
fn an_updraught_holds_him_at_its_top_from_where_he_can_jump_unless_he_is_big() {
    let map = || map().span([19, 2], [21, 11], MarkerKind::Fan(Direction::Up));
    let mut rig = map().start();
    rig.play(STILL, 200);
    (0..300).for_each(|_| assert_near(rig.play(STILL, 1).y() / TILE, 11.1, 0.2));
    assert_eq!(
        rig.play(PRESS, 1).events,
        [Event::Jumped { frightened: false }]
    );
    assert_near(rig.play(HOLD, 29).y() / TILE, 15.4, 0.2);
    assert_eq!(
        map().start().give(Item::BigLight).play(STILL, 100).y(),
        GROUND
    );
}

#[test]
fn he_stays_in_an_updraught_if_he_lets_go_on_entering_it() {
    let mut rig = map()
        .span([26, 2], [28, 11], MarkerKind::Fan(Direction::Up))
        .start();
    rig.until(RIGHT, |rig| rig.x() > 27.0 * TILE);
    assert_near(rig.play(STILL, 200).y() / TILE, 11.1, 0.2);
}

#[test]
fn a_headwind_slows_a_walk_and_beats_a_copter_but_not_its_recoil() {
    let speed = |items: &[Item], input| {
        let mut rig = map()
            .span([0, 2], [89, 25], MarkerKind::Fan(Direction::Left))
            .start();
        items.iter().for_each(|&item| _ = rig.give(item));
        let from = rig.play(input, 42).x();
        (rig.play(input, 42).x() - from) / 42.0
    };
    assert_near(speed(&[], RIGHT), 0.75, 0.01);
    assert_near(speed(&[Item::BigLight], RIGHT), 1.9, 0.01);
    assert_near(speed(&[Item::Copter], RIGHT), -0.4, 0.01);
    assert_near(
        speed(&[Item::Copter, Item::Cannon], Input { fire: -1, ..RIGHT }),
        3.15,
        0.05,
    );
}

#[test]
fn the_rift_sets_off_when_he_does_and_takes_him_if_he_stops() {
    let mut map = map();
    map.0.course.scroll = 40;
    let mut rig = map.start();
    assert_eq!(rig.play(STILL, 600).news(), []);
    rig.play(RIGHT, 30);
    assert_eq!(
        rig.next_news(STILL),
        (177, vec![Event::Began(PlayState::Dying(Death::Rift))])
    );
    rig.play(STILL, 30);
    assert_eq!(rig.machinery().rift.unwrap().x, START - 9.0 * TILE);
}
