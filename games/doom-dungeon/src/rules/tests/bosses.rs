use super::*;
use Attack::*;

fn halve(rig: &mut Rig) {
    rig.game.wound(
        0,
        rig.enemy().full_health / 2.0,
        (Vec3::ZERO, false),
        Vec2::ZERO,
        &mut rig.events,
    );
}

#[test]
fn each_boss_punches_charges_throws_and_has_its_own_signature() {
    for (kind, signature) in Kind::BOSSES.into_iter().zip([Quake, Firestorm, Brood]) {
        let mut rig = Rig::new();
        rig.game.player.is_god = true;
        rig.add(kind, 0.0, -5.0);
        for leg in 0..60 {
            rig.game.player.body = Body::new(vec3(0.0, 0.0, [12.0, -12.0][leg % 2]));
            rig.run(420);
        }
        let used = |attack| {
            rig.count(|event| matches!(event, Event::Struck(enemy, own) if enemy.kind == kind && *own == attack)) > 0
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
fn volley(kind: Kind, attack: Attack, is_enraged: bool) -> usize {
    let mut rig = Rig::new();
    rig.game.player.is_god = true;
    let boss = rig.add(kind, 0.0, -10.0);
    (boss.phase, boss.is_enraged) = (Phase::WindUp(attack), is_enraged);
    rig.until_phase(Phase::Stagger(attack));
    rig.game.hazards.len()
}

#[test]
fn at_half_health_a_boss_roars_calls_help_and_throws_more() {
    for (kind, signature) in Kind::BOSSES.into_iter().zip([Quake, Firestorm, Brood]) {
        let mut rig = Rig::new();
        rig.add(kind, 0.0, 0.0);
        halve(&mut rig);
        assert!(
            rig.enemy().is_enraged
                && rig.enemy().phase == Phase::Roaring
                && rig.game.enemies.len() == 4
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
        let mut rig = Rig::new();
        rig.add(Kind::Wrecker, 0.0, 3.0).phase = Phase::WindUp(Quake);
        rig.until(|game| {
            game.hazards
                .first()
                .is_some_and(|quake| quake.quake_radius(game.tuning) > 7.0)
        });
        rig.input.jump = true;
        rig.press(|input| input.jump_pressed = jumps);
        rig.run(40);
        assert_eq!(rig.wounds().is_empty(), jumps);
    }
}

#[test]
fn a_low_wall_stops_a_firestorm_and_a_rock_lands_where_it_is_marked() {
    for is_covered in [false, true] {
        let mut rig = Rig::with(Feature::LowWall, -2, if is_covered { 10 } else { -10 });
        rig.add(Kind::Stoker, 0.0, 3.0).phase = Phase::WindUp(Firestorm);
        rig.until_phase(Phase::Chasing);
        assert_eq!(rig.wounds().is_empty(), is_covered);
    }
    for walk in [Vec2::ZERO, Vec2::X] {
        let mut rig = Rig::new();
        rig.add(Kind::Wrecker, 0.0, -5.0).phase = Phase::WindUp(Rock);
        rig.until(|game| !game.hazards.is_empty());
        rig.input.walk = walk;
        rig.until(|game| game.hazards.is_empty());
        assert_eq!(rig.wounds().is_empty(), walk == Vec2::X);
    }
}

#[test]
fn the_brood_is_worth_nothing() {
    let mut rig = Rig::new();
    rig.add(Kind::Matriarch, 0.0, 0.0).phase = Phase::WindUp(Brood);
    rig.until_phase(Phase::Lunge(Brood));
    assert_eq!(
        rig.game
            .enemies
            .iter()
            .map(|enemy| enemy.kind)
            .collect::<Vec<_>>(),
        [Kind::Matriarch, Kind::Runner, Kind::Runner]
    );
    rig.game
        .wound(1, 999.0, (Vec3::ZERO, false), Vec2::ZERO, &mut rig.events);
    assert!(rig.game.tally.kills == 1 && rig.game.score() == 0 && rig.game.pickups.is_empty());
}
