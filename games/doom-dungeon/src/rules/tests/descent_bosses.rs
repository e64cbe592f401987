//! A descent's bosses.

use super::*;
use Attack::*;
use EnemyKind::{Matriarch, Stoker, Wrecker};

/// A person sees a wind-up this late.
const REACTION_TICKS: u32 = 18;

fn against(kind: EnemyKind, distance: f32) -> Fixture {
    let mut fixture = Fixture::descent(&[]);
    fixture.add(kind, 0.0, 12.0 - distance);
    fixture
}

fn opener(boss: &Enemy) -> Attack {
    match boss.spec.defense {
        Defense::WeakPoint { after } => after,
        _ => panic!("{:?} has no weak point", boss.kind),
    }
}

#[test]
fn no_two_bosses_share_an_attack() {
    let ruleset = Fixture::descent(&[]).game.ruleset;
    let attacks = Act::ALL
        .map(|act| ruleset.enemy(act.boss()).attacks)
        .concat();
    let distinct: BTreeSet<_> = attacks.iter().map(|&attack| attack as u32).collect();
    assert_eq!(distinct.len(), attacks.len());
}

#[test]
fn at_any_range_a_boss_varies_its_attacks_and_opens_its_weak_point() {
    for kind in Act::ALL.map(Act::boss) {
        let mut ever_used = BTreeSet::new();
        for distance in [3.2, 4.4, 8.0, 15.0, 24.0] {
            let mut fixture = against(kind, distance);
            fixture.game.player.is_god = true;
            let places = (fixture.game.player.body, fixture.enemy().body);
            for _ in 0..60 * 90 {
                fixture.game.horde.list.truncate(1);
                (fixture.game.player.body, fixture.game.horde.list[0].body) = places;
                fixture.run(1);
            }
            let attacks = fixture.enemy().spec.attacks.iter();
            let is_used = |attack: &&Attack| {
                fixture.count(|event| matches!(event, Event::Struck(_, it) if it == *attack)) > 0
            };
            let used: Vec<_> = attacks
                .filter(is_used)
                .map(|&attack| attack as u32)
                .collect();
            let openings = fixture.count(|event| matches!(event, Event::Exposed(_)));
            let least = if distance > 5.0 && distance < 18.0 {
                3
            } else {
                1
            };
            assert!(
                used.len() >= least && openings >= 2,
                "{kind:?} {distance}: {used:?} {openings}"
            );
            ever_used.extend(used);
        }
        assert_eq!(
            ever_used.len(),
            against(kind, 9.0).enemy().spec.attacks.len()
        );
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Nothing,
    Strafe,
    /// To the side, once the boss has stopped turning.
    Swerve,
    BackOff,
    /// The same, for a quarter of a second.
    Step,
    Crouch,
}

fn is_hurt_by(
    kind: EnemyKind,
    attack: Attack,
    distance: f32,
    is_enraged: bool,
    answer: Answer,
) -> bool {
    let mut fixture = against(kind, distance);
    let boss = &mut fixture.game.horde.list[0];
    boss.state = EnemyState::WindUp(attack);
    boss.is_enraged = is_enraged;
    let wind_up = fixture.game.ruleset.attack(attack).wind_up_ticks;
    fixture.game.player.body = Body::new(vec3(-12.0, 0.0, 12.0));
    fixture.game.horde.list[0].body = Body::new(vec3(-12.0, 0.0, 12.0 - distance));
    fixture.run(REACTION_TICKS);
    for tick in REACTION_TICKS..360 {
        let strafes = match answer {
            Answer::Strafe => true,
            Answer::Step => (wind_up - 12..wind_up + 4).contains(&tick),
            Answer::Swerve => tick > wind_up - 12,
            Answer::Nothing | Answer::Crouch | Answer::BackOff => false,
        };
        fixture.input.walk = vec2(strafes.into(), -f32::from(answer == Answer::BackOff));
        fixture.input.crouch = answer == Answer::Crouch;
        fixture.game.horde.list.truncate(1);
        fixture.game.horde.list[0].cooldown_ticks = u32::MAX;
        fixture.run(1);
    }
    !fixture.damage_taken().is_empty()
}

/// The attacks that classic has too are in `bosses`.
#[test]
fn each_new_attack_hits_a_player_who_stands_and_can_be_dodged_late() {
    for (kind, attack, distance, answer) in [
        (Stoker, Nova, 12.0, Answer::Step),
        (Stoker, Barrage, 12.0, Answer::Strafe),
        (Matriarch, Stab, 3.2, Answer::BackOff),
        (Matriarch, Leap, 4.0, Answer::Swerve),
        (Matriarch, Leap, 20.0, Answer::Swerve),
        (Matriarch, Spit, 8.0, Answer::Crouch),
        (Matriarch, Spit, 20.0, Answer::Crouch),
    ] {
        for is_enraged in [false, true] {
            let hurts = |answer| is_hurt_by(kind, attack, distance, is_enraged, answer);
            assert!(
                hurts(Answer::Nothing) && !hurts(answer),
                "{attack:?} {distance} {is_enraged}"
            );
        }
    }
}

#[test]
fn a_nova_is_blamed_for_its_own_flames() {
    let mut fixture = against(Stoker, 10.0);
    fixture.game.horde.list[0].state = EnemyState::WindUp(Nova);
    fixture.until(|game| game.tally.last_cause.is_some());
    assert_eq!(
        fixture.game.tally.last_cause,
        Some(Cause::Attack(Stoker, Nova))
    );
}

#[test]
fn the_matriarch_catches_a_player_who_keeps_a_steady_course() {
    for attack in [Leap, Brood] {
        let mut fixture = Fixture::descent(&[]);
        fixture.game.player.body = Body::new(vec3(-10.0, 0.0, 3.0));
        fixture.add_dummy(Matriarch, 0.0, -6.0).state = EnemyState::WindUp(attack);
        fixture.input.walk = Vec2::X;
        fixture.run(200);
        let cause = Cause::Attack(Matriarch, attack);
        let is_hit = |event: &Event| matches!(event, Event::Hurt { cause: it, .. } if *it == cause);
        assert!(fixture.count(is_hit) > 0, "{attack:?}");
    }
}

#[test]
fn a_leap_lands_on_its_mark_even_with_a_wall_in_the_way() {
    for wall_z in [-14, 9] {
        let mut fixture = Fixture::descent(&[]);
        fixture.build(&[Piece::new(PieceKind::LowWall, ivec2(-2, wall_z), false)]);
        fixture.add(Matriarch, 0.0, -4.0).state = EnemyState::WindUp(Leap);
        fixture.until_state(EnemyState::Lunge(Leap));
        let mark = fixture.enemy().attack_point;
        fixture.until_state(EnemyState::Stagger(Leap));
        assert!(fixture.enemy().body.position.distance(mark) < 0.5);
    }
}

#[test]
fn a_weak_point_opens_after_one_attack_takes_more_damage_and_closes() {
    for kind in Act::ALL.map(Act::boss) {
        let factors = [Weapon::Rifle, Weapon::Sniper].map(|weapon| {
            let mut fixture = Fixture::descent(&[]).holding(weapon);
            let ruleset = fixture.game.ruleset;
            fixture.game.player.is_god = true;
            let boss = fixture.add_dummy(kind, 0.0, 2.0);
            boss.state = EnemyState::Stagger(opener(boss));
            assert_eq!(fixture.enemy().weak_point(ruleset), None);
            fixture.until_state(EnemyState::Exposed);
            let point = fixture.enemy().weak_point(ruleset).unwrap();
            let open = fixture.shoot_at(point);
            fixture.until_state(EnemyState::Chasing);
            let closed = fixture.shoot_at(point);
            assert_eq!(
                fixture.count(|event| matches!(event, Event::HitWeakPoint { .. })),
                1
            );
            assert!(fixture.game.horde.list.len() > 1, "it calls an escort");
            open / closed
        });
        assert!(1.0 < factors[0] && factors[0] < factors[1], "{kind:?}");
    }
}

#[test]
fn a_wrecker_that_charges_into_a_wall_turns_its_weak_point_to_the_player() {
    let mut fixture = against(Wrecker, 10.0);
    fixture.game.horde.list[0].state = EnemyState::WindUp(Charge);
    fixture.until_state(EnemyState::Lunge(Charge));
    fixture.game.player.body = Body::new(vec3(4.0, 0.0, 0.0));
    fixture.until_state(EnemyState::Exposed);
    fixture.run(40);
    fixture.shoot_at(fixture.enemy().weak_point(fixture.game.ruleset).unwrap());
    assert_eq!(
        fixture.count(|event| matches!(event, Event::HitWeakPoint { .. })),
        1
    );
}
