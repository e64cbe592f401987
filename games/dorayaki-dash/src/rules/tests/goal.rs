use super::*;

const POLE: f32 = 3048.0;

#[test]
fn the_flagpole_gives_100_to_5000_by_height() {
    for (tiles, points) in [(0.0, 100), (1.5, 400), (3.0, 800), (5.0, 2000), (8.0, 5000)] {
        assert_eq!(
            meadow()
                .put(POLE - 6.0, GROUND + tiles * TILE)
                .play(STILL, 1)
                .awards(),
            [points]
        );
    }
}

#[test]
fn he_slides_the_door_opens_he_enters_it_shuts_and_the_time_is_counted_once() {
    let mut rig = meadow();
    rig.play(STILL, 240).put(POLE, 100.0).play(STILL, 1000);
    let began = |event: &Event| {
        if let Event::Began(state) = event {
            Some(*state)
        } else {
            None
        }
    };
    let states: Vec<_> = rig.events.iter().filter_map(began).collect();
    use PlayState::*;
    assert!(matches!(
        states[..],
        [
            Sliding(_),
            Walking,
            Opening,
            Entering,
            Shutting,
            Counting,
            Results
        ]
    ));
    assert_eq!(
        (
            rig.awards(),
            rig.hero.body.position,
            rig.loops.current.ticks
        ),
        (vec![2000, 390 * 50], rig.level.door, 241)
    );
}

#[test]
fn flying_over_the_pole_counts_once_he_comes_down_to_its_height() {
    let mut rig = meadow();
    rig.give(Item::Copter)
        .put(POLE - 50.0, 250.0)
        .play(RIGHT, 70);
    assert!(rig.x() > POLE + 40.0 && rig.flow.state == PlayState::Playing);
    rig.until(DOWN, |rig| rig.flow.state.is_past_goal());
    assert_near(rig.y(), GROUND + 9.0 * TILE, 2.0);
    assert_eq!(rig.awards(), [5000]);
}

#[test]
fn the_goal_wins_over_an_enemy_and_the_clock_in_the_same_tick() {
    let mut rig = meadow();
    rig.world.clock.ticks_left = 1;
    rig.hero.fear.cooldown_ticks = 9;
    rig.put(POLE - 6.0, GROUND)
        .mouse(POLE - START - 4.0)
        .play(STILL, 1);
    assert!(rig.flow.state.is_past_goal() && rig.scoreboard.lives == 3);
}

#[test]
fn an_invisible_wall_16_pixels_inside_the_end_holds_against_recoil_at_any_height() {
    let mut rig = world(1);
    rig.give(Item::Cannon)
        .give(Item::Copter)
        .give(Item::SmallLight)
        .put(3300.0, 300.0);
    rig.play(
        Input {
            run: 1,
            ..FIRE_BACK
        },
        300,
    );
    assert_near(rig.x() + 3.3, 212.0 * TILE - 16.0, 0.01);
    assert!(rig.y() > 400.0);
}
