use super::*;

/// Four brutes in a row across the room.
fn line_up(fixture: &mut Fixture) {
    for x in [0.0, 3.0, 6.0, 9.0] {
        fixture.add_dummy(Brute, x, 3.0);
    }
}

fn stunned(fixture: &Fixture) -> usize {
    let enemies = fixture.game.horde.alive();
    enemies.filter(|it| it.state == EnemyState::Stunned).count()
}

#[test]
fn fork_arcs_from_a_headshot_to_two_more_and_never_from_the_chest() {
    let wounds = compare(&[Fork], |fixture| {
        line_up(fixture);
        fixture.shoot_chest(0);
        fixture.shoot_head(0);
        fixture.wounds()
    });
    assert_eq!(wounds, [[75, 0, 0, 0], [75, 50, 50, 0]]);
}

#[test]
fn an_arc_with_nowhere_to_go_strikes_its_first_enemy_again() {
    let wounds = compare(&[Fork], |fixture| {
        fixture.add_dummy(Brute, 0.0, 3.0);
        fixture.shoot_head(0);
        fixture.wounds()
    });
    assert_eq!(wounds, [[50], [100]]);
}

#[test]
fn thunderclap_stuns_with_the_last_round_alone() {
    let results = compare(&[Thunderclap], |fixture| {
        line_up(fixture);
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Pistol)
            .loaded = 2;
        fixture.shoot_chest(0);
        let before = stunned(fixture);
        fixture.shoot_chest(0);
        (before, stunned(fixture), fixture.wounds())
    });
    assert_eq!(
        results,
        [(0, 0, vec![50, 0, 0, 0]), (0, 2, vec![100, 50, 0, 0])]
    );
}

#[test]
fn closed_circuit_returns_a_headshot_s_round() {
    let loaded = compare(&[ClosedCircuit], |fixture| {
        line_up(fixture);
        fixture.shoot_chest(0);
        fixture.shoot_head(0);
        fixture.shoot_head(0);
        fixture.game.inventory.arsenal.loaded()
    });
    assert_eq!(loaded, [9, 11]);
}

#[test]
fn capacitor_charges_in_a_second_and_a_half_for_one_shot() {
    let damage = compare(&[Capacitor], |fixture| {
        line_up(fixture);
        for wait in [90, 0, 70] {
            fixture.run(wait);
            fixture.shoot_chest(0);
        }
        fixture.damage_dealt()
    });
    assert_eq!(damage, [[25.0; 3], [75.0, 25.0, 25.0]]);
}

#[test]
fn lightning_rod_strikes_on_the_sixth_hit_since_a_miss() {
    let wounds = compare(&[LightningRod], |fixture| {
        line_up(fixture);
        fixture.game.horde.list[0].health = 999.0;
        fixture.game.horde.list[0].max_health = 999.0;
        for _ in 0..5 {
            fixture.shoot_chest(1);
        }
        fixture.fire_at(Vec3::Y * 9.0);
        for _ in 0..6 {
            fixture.shoot_chest(0);
        }
        fixture.wounds()
    });
    assert_eq!(wounds, [[150, 125, 0, 0], [300, 125, 0, 0]]);
}

#[test]
fn live_wire_arcs_after_a_swap_and_then_has_to_rest() {
    let wounds = compare(&[LiveWire], |fixture| {
        line_up(fixture);
        for _ in 0..2 {
            fixture.draw(Weapon::Rifle);
            fixture.draw(Weapon::Pistol);
            fixture.press(|input| input.draw = Some(Weapon::Rifle));
            fixture.run(20);
            fixture.shoot_chest(0);
        }
        fixture.wounds()
    });
    assert_eq!(wounds, [[68, 0, 0, 0], [68, 45, 45, 45]]);
}

#[test]
fn the_capstone_arcs_from_a_kill_and_stuns() {
    let results = compare_capstone([ClosedCircuit, Thunderclap, LightningRod], |fixture| {
        line_up(fixture);
        fixture.game.horde.list[0].health = 1.0;
        fixture.shoot_chest(0);
        (fixture.wounds(), stunned(fixture))
    });
    assert_eq!(results, [(vec![0, 0, 0], 0), (vec![35, 35, 35], 3)]);
}
