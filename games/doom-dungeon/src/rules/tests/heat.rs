//! Each level of heat against the one below it, and the other options of a descent.

use super::*;
use shared::sim::{Day, seconds};

fn at_heat(heat: usize) -> Setup {
    let mut setup = setup("descent", 1, 2);
    setup.set_option(&modes::HEAT, heat);
    setup
}

/// What a scene gives one level below that heat, and at it.
fn compare<T>(heat: usize, scene: impl Fn(&mut Fixture) -> T) -> [T; 2] {
    [heat - 1, heat].map(|heat| scene(&mut Fixture::descent_of(&at_heat(heat), &[])))
}

/// The first wave, as it comes up. The fixture's own ticks would hold it back.
fn first_wave(fixture: &mut Fixture) -> &DoomDungeon {
    let game = &mut fixture.game;
    director::prepare_wave(1, game, &mut Vec::new());
    for _ in 0..3 {
        game.tick(Input::default(), &mut Vec::new());
    }
    game
}

fn elites(game: &DoomDungeon) -> usize {
    game.horde.alive().filter(|it| it.elite.is_some()).count()
}

#[test]
fn heat_1_puts_an_elite_in_every_wave() {
    assert_eq!(compare(1, |fixture| elites(first_wave(fixture))), [0, 1]);
}

#[test]
fn heat_2_speeds_up_enemies_and_their_shots() {
    let [slow, fast] = compare(2, |fixture| {
        let grunt = *fixture.add(EnemyKind::Grunt, 0.0, -10.0);
        fixture.shoot_orb(grunt);
        fixture.run(30);
        let shot = fixture.game.hazards.list[0].position;
        vec2(fixture.enemy().body.position.z, shot.z) + 10.0
    });
    assert_near(fast.x / slow.x, 1.3, 0.02);
    assert_near(fast.y / slow.y, 1.3, 0.02);
}

#[test]
fn heat_3_halves_the_ammunition_after_a_wave() {
    let [full, half] = compare(3, |fixture| {
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Rifle)
            .loaded = 30;
        fixture.game.horde.pending = 0;
        fixture.run(1);
        fixture.game.inventory.arsenal.ammo(Weapon::Rifle).reserve
    });
    assert!(half > 0 && full.abs_diff(2 * half) <= 1, "{full} {half}");
}

#[test]
fn heat_4_shortens_the_wait_between_attacks() {
    let orbs = compare(4, |fixture| {
        fixture.game.player.is_god = true;
        fixture.add(EnemyKind::Shooter, 0.0, -4.0).speed = 0.0;
        fixture.run(seconds(20.0));
        fixture.count(|event| matches!(event, Event::Struck(_, Attack::Orb)))
    });
    assert!(orbs[1] * 10 >= orbs[0] * 14 && orbs[0] > 5, "{orbs:?}");
}

#[test]
fn heat_5_lets_health_return_only_to_half() {
    let healths = compare(5, |fixture| {
        fixture.hurt_player(70.0);
        fixture.run(seconds(60.0));
        fixture.health().floor()
    });
    assert_eq!(healths, [100.0, 50.0]);
}

#[test]
fn heat_6_sends_more_enemies_and_more_at_once() {
    let counts = compare(6, |fixture| {
        let horde = &first_wave(fixture).horde;
        (horde.list.len(), horde.remaining())
    });
    assert_eq!(counts, [(4, 7), (6, 9)]);
}

#[test]
fn heat_7_makes_every_hit_worse() {
    let healths = compare(7, |fixture| {
        fixture.hurt_player(20.0);
        fixture.health()
    });
    assert_eq!(healths, [80.0, 65.0]);
}

#[test]
fn heat_8_has_a_boss_call_an_elite() {
    let called = compare(8, |fixture| {
        let health = fixture.add_dummy(EnemyKind::Wrecker, 0.0, -8.0).health;
        fixture.damage_enemy(0, health * 0.6);
        (fixture.game.horde.list.len(), elites(&fixture.game))
    });
    assert_eq!(called, [(4, 0), (4, 1)]);
}

#[test]
fn each_level_of_heat_adds_a_quarter_to_the_score() {
    for heat in 0..=8 {
        let mut fixture = Fixture::descent_of(&at_heat(heat), &[]);
        fixture.add_dummy(EnemyKind::Grunt, 0.0, 0.0);
        fixture.damage_enemy(0, 100.0);
        assert_eq!(fixture.game.score(), 100 + 25 * heat as u64);
    }
}

#[test]
fn a_win_opens_the_next_heat_and_no_further_one() {
    let challenge = DoomDungeon::CHALLENGES
        .iter()
        .find(|it| it.id == "heat")
        .unwrap();
    for heat in 0..8 {
        let mut fixture = Fixture::descent_of(&at_heat(heat), &[]);
        assert_eq!(challenge.steps(&fixture.game, &[]), 0);
        fixture
            .game
            .dungeon
            .begin(RoomPhase::Triumph, &mut Vec::new());
        fixture.until(|game| game.outcome() == Outcome::Won);
        let steps = challenge.steps(&fixture.game, &[]);
        let is_open =
            |value: &&shared::sim::OptionValue| value.lock.is_none_or(|lock| lock.steps <= steps);
        assert_eq!(modes::HEAT.values.iter().filter(is_open).count(), heat + 2);
    }
}

#[test]
fn assist_halves_the_damage_and_sets_no_record() {
    let results = [0, 1].map(|assist| {
        let mut setup = at_heat(0);
        setup.set_option(&modes::ASSIST, assist);
        let mut fixture = Fixture::of(DoomDungeon::start(&setup).unwrap());
        fixture.hurt_player(30.0);
        (fixture.health(), fixture.game.assisted())
    });
    assert_eq!(results, [(70.0, false), (85.0, true)]);
}

#[test]
fn each_kit_starts_with_its_gun_in_hand_and_its_relic() {
    let starts = [0, 1, 2].map(|kit| {
        let mut setup = at_heat(0);
        setup.set_option(&modes::KIT, kit);
        let game = DoomDungeon::start(&setup).unwrap();
        let arsenal = game.inventory.arsenal;
        assert_eq!(arsenal.owned().count(), 2);
        (
            arsenal.equipped,
            arsenal.loaded(),
            Vec::from_iter(game.player.build.relics()),
        )
    });
    assert_eq!(
        starts,
        [
            (Weapon::Rifle, 30, vec![Relic::ShortFuse]),
            (Weapon::Shotgun, 6, vec![Relic::Thirst]),
            (Weapon::Sniper, 5, vec![Relic::Fork])
        ]
    );
}

#[test]
fn the_daily_run_is_a_descent_with_every_pair_of_kit_and_twist_in_24_days() {
    let pairs: BTreeSet<_> = (21_000..21_024)
        .map(|day| {
            let setup = Setup::daily::<DoomDungeon>(Day(day));
            let game = DoomDungeon::start(&setup).unwrap();
            let descent = game.ruleset.descent.as_ref().unwrap();
            assert_eq!(
                (descent.twists.len(), game.ruleset.scoring.factor),
                (1, 1.0)
            );
            (
                game.inventory.arsenal.equipped as u32,
                descent.twists[0] as u32,
            )
        })
        .collect();
    assert_eq!(pairs.len(), 24);
}

#[test]
fn edition_1_keeps_its_shuffled_daily_run_and_has_no_descent() {
    let mut daily = setup("shuffle", 1, 1);
    DoomDungeon::set_up_daily(&mut daily, Day(21_000));
    assert_eq!(daily, setup("shuffle", 1, 1));
    let refusal = DoomDungeon::start(&setup("descent", 1, 1)).err();
    assert_eq!(refusal.unwrap(), "edition 1 of the rules has no descent");
}
