use super::*;
use crate::rules::medals::Medal;
use crate::rules::records;
use shared::sim::Career;

#[test]
fn a_fall_costs_half_a_second_and_returns_him_with_what_he_had_at_the_checkpoint() {
    let map = map()
        .place([24, 2], MarkerKind::Checkpoint)
        .place([27, 2], MarkerKind::Golden);
    let map = map
        .tile([26, 2], Tile::Dorayaki)
        .tile([28, 4], Tile::Brick)
        .mouse([50, 2], Mouse);
    let mut rig = map.fill([32, 0], [40, 1], Tile::Air).start();
    rig.give(Item::Cannon)
        .give(Item::SmallLight)
        .play(POCKET, 1);
    assert_eq!(rig.next_news(RIGHT).1, [Event::Checkpoint]);
    rig.next_news(RIGHT);
    let at = vec2(27.5, 2.5) * TILE;
    assert_eq!(rig.next_news(RIGHT).1, [Event::Golden { index: 0, at }]);
    rig.bump(ivec2(28, 4)).world.enemies.alive.clear();
    rig.hero.pocket = None;
    assert_eq!(
        rig.next_news(RIGHT).1,
        [Event::Began(PlayState::Dying(Death::Pit))]
    );
    assert_eq!(
        rig.next_news(STILL),
        (30, vec![Event::Began(PlayState::Playing)])
    );

    assert_eq!(rig.x(), 24.5 * TILE);
    assert!(rig.hero.gadgets.has_cannon && rig.hero.pocket.is_some());
    assert_eq!(
        [rig.tile_at(26, 2), rig.tile_at(28, 4)],
        [Tile::Air, Tile::Brick]
    );
    assert_eq!(rig.world.enemies.alive.len(), 1);
    assert_eq!(
        rig.stats()[11..],
        [("level", 0), ("golden", 1), ("deaths", 1)]
    );
}

#[test]
fn there_is_no_end_of_lives_or_of_time() {
    let mut rig = map().start();
    (0..10).for_each(|_| _ = rig.put(START, -99.0).play(STILL, 31));
    assert_eq!(rig.play(STILL, 20_000).outcome(), Outcome::Unfinished);
    assert_eq!(rig.journey.as_ref().unwrap().deaths, 10);
}

#[test]
fn a_checkpoint_and_the_flagpole_do_not_count_from_another_floor() {
    let mut map = map()
        .fill([30, 7], [95, 7], Tile::Hard)
        .place([40, 8], MarkerKind::Checkpoint);
    map.0.markers[1].cell.y = 8;
    assert_eq!(map.start().play(RIGHT, 900).news(), []);
}

#[test]
fn a_cleared_level_is_won_and_its_score_and_best_are_its_time() {
    let mut rig = built_in(3);
    rig.play(STILL, 89);
    let golden = rig.level.parts.goldens[1];
    rig.put(golden.x, golden.y).play(STILL, 1);
    let bests = |rig: &Rig| {
        Vec::from_iter(
            rig.personal_bests()
                .into_iter()
                .map(|it| (it.name.to_string(), it.value)),
        )
    };
    assert_eq!(bests(&rig), [("level-3-golden-2".into(), 1)]);
    let pole = rig.level.flagpole;
    rig.play(STILL, 0).put(pole.x, pole.y);
    assert_eq!(rig.until(STILL, |rig| rig.outcome() == Outcome::Won), 139);
    assert_eq!((rig.score(), rig.assisted()), (1516, false));
    assert_eq!(bests(&rig)[1], ("level-3-time".into(), 1516));
    assert!(records::stored_best("level-3-time", 1).unwrap().lowest_wins);
}

#[test]
fn a_medal_is_for_its_time_or_less() {
    let mut map = map();
    assert_eq!(
        Medal::for_time(0, &Level::new(map.0.clone()).unwrap()),
        None
    );
    map.0.course.medals = [30, 40, 60];
    let level = Level::new(map.0).unwrap();
    let medals = [30_000, 30_001, 60_000, 60_001].map(|time| Medal::for_time(time, &level));
    assert_eq!(
        medals,
        [
            Some(Medal::Gold),
            Some(Medal::Silver),
            Some(Medal::Bronze),
            None
        ]
    );
}

#[test]
fn only_a_gold_time_earns_its_challenge() {
    for (wait, earns) in [(0, true), (6000, false)] {
        let mut rig = built_in(1);
        let pole = rig.level.flagpole;
        rig.play(STILL, wait)
            .put(pole.x, pole.y)
            .until(STILL, |rig| rig.outcome() == Outcome::Won);
        let challenge = DorayakiDash::CHALLENGES
            .iter()
            .find(|it| it.id == "gold-medal")
            .unwrap();
        assert_eq!(challenge.steps(&rig, &[]), u32::from(earns));
    }
}

#[test]
fn the_records_prove_levels_and_golden_dorayaki() {
    let mut career = Career::default();
    let names = [
        "level-1-time",
        "level-2-time",
        "level-2-golden-3",
        "level-12-golden-1",
        "level-13-golden-1",
    ];
    career.personal_bests = names.map(|name| (name.into(), 1)).into();
    let proven = DorayakiDash::CHALLENGES
        .iter()
        .map(|it| (it.id, it.steps_proven(&career), it.goal));
    assert_eq!(
        Vec::from_iter(proven.filter(|it| it.1 > 0)),
        [("journey", 2, 12), ("all-golden", 2, 36)]
    );
}

#[test]
fn assist_marks_the_run_and_the_first_edition_and_adventure_refuse_journey() {
    let mut setup = Setup::new::<DorayakiDash>("journey", 1);
    setup.set_option(&modes::ASSIST, 1);
    assert!(start(&setup).assisted());
    setup.edition = 1;
    assert!(DorayakiDash::start(&setup).is_err());
    let error = DorayakiDash::start(&map().tile([5, 5], Tile::Spring).setup("adventure")).err();
    assert_eq!(
        error.unwrap(),
        "its level has things that only the mode journey has"
    );
}

#[test]
fn a_thumb_that_leaves_the_jump_for_the_shot_has_a_fifth_of_a_second_to_clear_the_widest_gap() {
    let clears = |take_off, shot| {
        let mut rig = map().fill([30, 0], [37, 1], Tile::Air).start();
        rig.give(Item::Cannon).play(RIGHT, take_off);
        rig.play(Input { run: 1, ..PRESS }, 1)
            .play(Input { run: 1, ..HOLD }, 20);
        rig.play(RIGHT, 8).play(
            Input {
                run: 1,
                fire: shot,
                ..HOLD
            },
            45,
        );
        rig.y() == GROUND && rig.x() > 37.0 * TILE
    };
    let window = |shot| (50..130).filter(|&tick| clears(tick, shot)).count();
    assert!(window(-1) >= 12 && window(0) == 0, "{}", window(-1));
}

#[test]
fn only_a_jumps_first_shot_behind_him_lifts_him() {
    let rises_after = |shots: &[Input]| {
        let mut rig = map().start();
        rig.give(Item::Cannon).put(START, 25.0 * TILE);
        shots
            .iter()
            .for_each(|&shot| _ = rig.play(STILL, 21).play(shot, 1));
        rig.hero.body.velocity.y > 0.0
    };
    assert!(rises_after(&[FIRE_BACK]) && rises_after(&[FIRE, FIRE_BACK]));
    assert!(!rises_after(&[FIRE]) && !rises_after(&[FIRE_BACK, FIRE_BACK]));
}
