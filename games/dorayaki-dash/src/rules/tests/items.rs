use super::*;

#[test]
fn the_big_light_makes_him_1_7_times_as_large_for_ten_seconds() {
    let mut rig = meadow();
    assert!(
        rig.give(Item::BigLight)
            .hero
            .hitbox()
            .abs_diff_eq(vec2(20.4, 37.4), 0.001)
    );
    assert_eq!(rig.until(STILL, |rig| rig.hero.size == Size::Standard), 600);
}

#[test]
fn the_big_hero_is_calm_and_defeats_by_touch_but_pits_and_the_clock_still_kill() {
    let mut rig = meadow();
    rig.give(Item::BigLight)
        .mouse(30.0)
        .enemy(70.0, ShellMouse, EnemyState::Running);
    rig.until(RIGHT, |rig| {
        assert!(rig.hero.fear.face == Face::Calm && rig.hero.fear.panic.is_none());
        rig.world.enemies.alive.is_empty()
    });
    assert_eq!((rig.awards(), rig.scoreboard.lives), (vec![100, 200], 3));
    rig.world.clock.ticks_left = 1;
    assert_eq!(
        rig.play(STILL, 1).flow.state,
        PlayState::Dying(Death::Clock)
    );
    assert_eq!(
        meadow()
            .give(Item::BigLight)
            .pit(21..30)
            .play(RIGHT, 80)
            .flow
            .state,
        PlayState::Dying(Death::Pit)
    );
}

#[test]
fn the_small_light_makes_him_0_55_times_as_large_and_1_65_times_as_fast() {
    let mut rig = meadow();
    assert!(
        rig.give(Item::SmallLight)
            .hero
            .hitbox()
            .abs_diff_eq(vec2(6.6, 12.1), 0.001)
    );
    assert_near(rig.play(RIGHT, 60).hero.body.velocity.x, 3.135, 0.001);
    assert_eq!(rig.until(STILL, |rig| rig.hero.size == Size::Standard), 540);
}

#[test]
fn one_light_replaces_the_other_for_a_fresh_ten_seconds() {
    let mut rig = meadow();
    assert_eq!(
        rig.give(Item::BigLight)
            .play(STILL, 400)
            .give(Item::SmallLight)
            .hero
            .size,
        Size::Small
    );
    assert_eq!(rig.until(STILL, |rig| rig.hero.size == Size::Standard), 600);
}

#[test]
fn he_grows_away_from_a_wall_and_waits_under_a_low_roof() {
    let mut rig = meadow();
    assert_eq!(
        rig.wall(21).play(RIGHT, 30).give(Item::BigLight).hero.size,
        Size::Big
    );
    assert_near(rig.x(), 336.0 - 10.2, 0.01);

    let mut rig = meadow();
    (18..24).fold(rig.give(Item::SmallLight), |rig, x| {
        rig.tile(x, 3, Tile::Hard)
    });
    assert_eq!(rig.play(STILL, 700).hero.size, Size::Small);
    rig.until(RIGHT, |rig| rig.hero.size == Size::Standard);
    assert!(
        rig.x() > 384.0
            && rig
                .world
                .blocks
                .grid
                .fits(rig.hero.body.position, vec2(12.0, 22.0))
    );
}

#[test]
fn losing_a_life_clears_size_flight_and_the_cannon() {
    let mut rig = meadow();
    let hero = &rig
        .give(Item::SmallLight)
        .give(Item::Copter)
        .give(Item::Cannon)
        .lose_a_life()
        .hero;
    assert_eq!(
        (
            hero.size,
            hero.gadgets.light,
            hero.gadgets.flight_ticks,
            hero.gadgets.has_cannon
        ),
        (Size::Standard, None, 0, false)
    );
}

#[test]
fn the_copter_lasts_7_10_or_13_seconds_by_his_size_at_take_off() {
    for (before, after, ticks) in [
        (Item::BigLight, Item::SmallLight, 420),
        (Item::Bell, Item::BigLight, 600),
        (Item::SmallLight, Item::BigLight, 780),
    ] {
        let mut rig = meadow();
        assert_eq!(
            rig.give(before)
                .give(Item::Copter)
                .give(after)
                .until(STILL, |rig| !rig.hero.is_flying()),
            ticks
        );
    }
}

#[test]
fn the_copter_takes_off_at_once_and_rises_sinks_or_hovers() {
    let mut rig = meadow();
    let hovering = rig.give(Item::Copter).play(STILL, 30).y();
    assert!(hovering > GROUND + TILE && rig.play(STILL, 60).y() == hovering);
    assert_eq!(rig.play(HOLD, 40).hero.body.velocity.y, 2.0);
    assert_eq!(rig.play(DOWN, 30).hero.body.velocity.y, -2.0);
    assert_eq!(rig.play(HOLD, 300).y(), 384.0 - 22.0, "the sky has an end");
}

#[test]
fn timers_stand_still_in_a_tunnel() {
    let mut rig = world(1);
    rig.give(Item::SmallLight)
        .put(928.0, 96.0)
        .play(STILL, 1)
        .play(DOWN, 1);
    let before = (rig.hero.gadgets.light, rig.world.clock.ticks_left);
    rig.until(STILL, |rig| rig.flow.state == PlayState::Playing);
    assert!(
        rig.hero.room.is_some() && before == (rig.hero.gadgets.light, rig.world.clock.ticks_left)
    );
}

#[test]
fn the_recoil_is_two_tiles_on_the_ground_and_five_in_flight() {
    for (item, fire, tiles) in [
        (Item::Bell, FIRE, -2.0),
        (Item::Bell, FIRE_BACK, 2.0),
        (Item::Copter, FIRE, -5.0),
        (Item::Copter, FIRE_BACK, 5.0),
    ] {
        let mut rig = meadow();
        rig.give(Item::Cannon)
            .give(item)
            .play(fire, 1)
            .play(STILL, 90);
        assert_near((rig.x() - START) / TILE, tiles, 0.02);
    }
    assert_eq!(meadow().play(FIRE, 5).events, [], "with no cannon");
}

#[test]
fn when_he_is_small_the_recoil_launches_him_eight_tiles_up() {
    let mut rig = meadow();
    assert_near(
        rig.give(Item::Cannon)
            .give(Item::SmallLight)
            .flight_height(FIRE, STILL),
        8.0,
        0.02,
    );
    let hovering = rig.give(Item::Copter).play(STILL, 30).y();
    assert_near(
        (rig.play(FIRE, 1).play(STILL, 90).y() - hovering) / TILE,
        8.0,
        0.02,
    );
}

#[test]
fn the_cannon_has_no_time_limit_and_its_waves_fly_level_widen_and_end() {
    let mut rig = meadow();
    let first = rig
        .give(Item::Cannon)
        .play(STILL, 5000)
        .play(LEFT, 1)
        .play(FIRE_BACK, 1)
        .world
        .waves[0];
    let last = rig.play(STILL, 34).world.waves[0];
    assert_eq!(last.body.position - first.body.position, vec2(153.0, 0.0));
    assert!(last.radius(rig.ruleset) > 2.0 * first.radius(rig.ruleset));
    assert!(rig.play(STILL, 1).world.waves.is_empty());
}

#[test]
fn a_wave_gives_100_for_a_mouse_and_200_for_a_shell_mouse_and_bumps_a_block() {
    for (tile, points) in [(Tile::Brick, 50), (Tile::Question, 200)] {
        let mut rig = meadow();
        rig.give(Item::Cannon)
            .mouse(60.0)
            .enemy(90.0, ShellMouse, EnemyState::Running)
            .tile(28, 2, tile)
            .tile(29, 2, Tile::Brick);
        assert_eq!(
            rig.play(FIRE, 1).play(STILL, 60).awards(),
            [100, 200, points]
        );
    }
}

#[test]
fn combined_abilities_are_counted() {
    let combos = |items: &[Item], input| {
        let mut rig = meadow();
        items
            .iter()
            .fold(&mut rig, |rig, &item| rig.give(item))
            .mouse(24.0)
            .play(input, 1)
            .loops
            .current
            .combos
    };
    use Item::*;
    assert_eq!(
        [
            combos(&[Cannon], FIRE),
            combos(&[Copter], STILL),
            combos(&[], PRESS)
        ],
        [0; 3]
    );
    assert_eq!(
        [
            combos(&[Cannon, Copter], FIRE),
            combos(&[Cannon, BigLight], FIRE),
            combos(&[Copter, SmallLight], STILL),
            combos(&[Cannon], PRESS)
        ],
        [1; 4]
    );
}
