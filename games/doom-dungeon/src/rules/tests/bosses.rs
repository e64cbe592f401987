use super::*;
use Attack::*;

fn halve(fixture: &mut Fixture) {
    fixture.damage_enemy(0, fixture.enemy().max_health / 2.0);
}

#[test]
fn each_boss_punches_charges_throws_and_has_its_own_signature() {
    for (kind, signature) in Act::ALL
        .map(Act::boss)
        .into_iter()
        .zip([Quake, Firestorm, Brood])
    {
        let mut fixture = Fixture::new();
        fixture.game.player.is_god = true;
        fixture.add(kind, 0.0, -5.0);
        for leg in 0..60 {
            fixture.game.player.body = Body::new(vec3(0.0, 0.0, [12.0, -12.0][leg % 2]));
            fixture.run(420);
        }
        let used = |attack| {
            fixture.count(|event| matches!(event, Event::Struck(enemy, own) if enemy.kind == kind && *own == attack)) > 0
        };
        assert_eq!(
            [Punch, Charge, Rock, Quake, Firestorm, Brood].map(used),
            [
                true,
                true,
                true,
                signature == Quake,
                signature == Firestorm,
                signature == Brood
            ]
        );
    }
}

/// The most hazards that are about at once, in one attack.
fn volley(kind: EnemyKind, attack: Attack, is_enraged: bool) -> usize {
    let mut fixture = Fixture::new();
    fixture.game.player.is_god = true;
    let boss = fixture.add(kind, 0.0, -10.0);
    boss.state = EnemyState::WindUp(attack);
    boss.is_enraged = is_enraged;
    fixture.until_state(EnemyState::Stagger(attack));
    fixture.game.hazards.list.len()
}

#[test]
fn at_half_health_a_boss_roars_calls_help_and_throws_more() {
    for (kind, signature) in Act::ALL
        .map(Act::boss)
        .into_iter()
        .zip([Quake, Firestorm, Brood])
    {
        let mut fixture = Fixture::new();
        fixture.add(kind, 0.0, 0.0);
        halve(&mut fixture);
        assert!(
            fixture.enemy().is_enraged
                && fixture.enemy().state == EnemyState::Roaring
                && fixture.game.horde.list.len() == 4
        );
        assert!(
            volley(kind, signature, true) > volley(kind, signature, false),
            "{kind:?}"
        );
        assert_eq!(
            [false, true].map(|is_enraged| volley(kind, Rock, is_enraged)),
            [1, 3]
        );
    }
}

#[test]
fn a_quake_is_jumped() {
    for jumps in [false, true] {
        let mut fixture = Fixture::new();
        fixture.add(EnemyKind::Wrecker, 0.0, 3.0).state = EnemyState::WindUp(Quake);
        fixture.until(|game| {
            game.hazards
                .list
                .first()
                .is_some_and(|quake| quake.shock_wave_radius(game.ruleset) > 7.0)
        });
        fixture.input.jump = true;
        fixture.press(|input| input.jump_pressed = jumps);
        fixture.run(40);
        assert_eq!(fixture.damage_taken().is_empty(), jumps);
    }
}

#[test]
fn a_low_wall_stops_a_firestorm_and_a_rock_lands_where_it_is_marked() {
    for is_covered in [false, true] {
        let mut fixture = Fixture::with(PieceKind::LowWall, -2, if is_covered { 10 } else { -10 });
        fixture.add(EnemyKind::Stoker, 0.0, 3.0).state = EnemyState::WindUp(Firestorm);
        fixture.until_state(EnemyState::Chasing);
        assert_eq!(fixture.damage_taken().is_empty(), is_covered);
    }
    for walk in [Vec2::ZERO, Vec2::X] {
        let mut fixture = Fixture::new();
        fixture.add(EnemyKind::Wrecker, 0.0, -5.0).state = EnemyState::WindUp(Rock);
        fixture.until(|game| !game.hazards.list.is_empty());
        fixture.input.walk = walk;
        fixture.until(|game| game.hazards.list.is_empty());
        assert_eq!(fixture.damage_taken().is_empty(), walk == Vec2::X);
    }
}

#[test]
fn the_brood_is_worth_nothing() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Matriarch, 0.0, 0.0).state = EnemyState::WindUp(Brood);
    fixture.until_state(EnemyState::Lunge(Brood));
    assert_eq!(
        fixture
            .game
            .horde
            .list
            .iter()
            .map(|enemy| enemy.kind)
            .collect::<Vec<_>>(),
        [EnemyKind::Matriarch, EnemyKind::Runner, EnemyKind::Runner]
    );
    fixture.damage_enemy(1, 999.0);
    assert!(
        fixture.game.scoreboard.kills == 1
            && fixture.game.score() == 0
            && fixture.game.pickups.list.is_empty()
    );
}
