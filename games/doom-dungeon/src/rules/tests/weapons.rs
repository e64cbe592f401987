use super::*;
use Weapon::*;

fn shots_in(fixture: &mut Fixture, ticks: u32) -> usize {
    let arsenal = &mut fixture.game.inventory.arsenal;
    arsenal.ammo_mut(arsenal.equipped).loaded = arsenal.magazine_size(arsenal.equipped);
    fixture.input.fire = true;
    fixture.run(ticks);
    fixture.count(|event| matches!(event, Event::Fired(_)))
}

/// At a brute two metres away.
fn damage(fixture: &mut Fixture, in_head: bool) -> Vec<f32> {
    let brute = *fixture.add_dummy(EnemyKind::Brute, 0.0, 10.0);
    fixture.aim_at(if in_head {
        brute.head(fixture.game.ruleset)
    } else {
        raised(brute.body.position, 1.0)
    });
    fixture.press(|input| input.fire = true);
    fixture.run(5);
    fixture.damage_dealt()
}

#[test]
fn each_weapon_does_its_damage_and_double_to_the_head() {
    for (weapon, pellets, each) in [
        (Pistol, 1, 25.0),
        (Rifle, 1, 34.0),
        (Shotgun, 8, 13.0),
        (Sniper, 1, 110.0),
    ] {
        assert_eq!(
            damage(&mut Fixture::armed(weapon), false),
            vec![each; pellets]
        );
        assert_eq!(
            damage(&mut Fixture::armed(weapon), true),
            vec![each * 2.0; pellets]
        );
    }
}

#[test]
fn each_weapon_has_its_rate_magazine_reserve_and_reload() {
    for (weapon, ticks, shots, magazine, reserve, reload) in [
        (Pistol, 119, 10, 12, 0, 72),
        (Rifle, 179, 27, 30, 150, 96),
        (Shotgun, 249, 5, 6, 36, 144),
        (Sniper, 199, 3, 5, 20, 120),
    ] {
        let mut fixture = Fixture::armed(weapon);
        assert_eq!(
            (
                fixture.game.inventory.arsenal.loaded(),
                fixture.game.inventory.arsenal.ammo(weapon).reserve
            ),
            (magazine, reserve)
        );
        assert_eq!(shots_in(&mut fixture, ticks), shots as usize, "{weapon:?}");
        fixture.input.fire = false;
        fixture.press(|input| input.reload = true);
        assert_eq!(
            fixture.until(|game| game.inventory.arsenal.loaded() == magazine),
            reload
        );
        assert_eq!(
            fixture.game.inventory.arsenal.ammo(weapon).reserve,
            reserve.saturating_sub(shots)
        );
    }
}

#[test]
fn an_empty_weapon_gives_way_to_the_endless_pistol() {
    let mut fixture = Fixture::armed(Sniper);
    fixture.input.fire = true;
    fixture.run(6000);
    assert_eq!(fixture.count(|event| *event == Event::Fired(Sniper)), 25);
    assert!(fixture.count(|event| *event == Event::Fired(Pistol)) > 150);
    fixture.press(|input| input.draw = Some(Rifle));
    assert_eq!(fixture.game.inventory.arsenal.equipped, Pistol);
}

#[test]
fn the_shotgun_is_a_cone_that_knocks_back_and_the_scope_is_exact() {
    let mut fixture = Fixture::armed(Shotgun);
    fixture.add_dummy(EnemyKind::Grunt, 0.0, 9.0).health = 500.0;
    fixture.aim_at(vec3(0.0, 1.0, 9.0));
    fixture.press(|input| input.fire = true);
    fixture.run(40);
    assert!(fixture.enemy().body.position.z < 7.2);

    let scatter = |weapon, scope| {
        let mut fixture = Fixture::armed(weapon);
        fixture.input.fire = true;
        fixture.input.scope = scope;
        fixture.run(200);
        fixture
            .events
            .iter()
            .map(|event| {
                if let Event::Ricocheted { at } = event {
                    at.x.abs()
                } else {
                    0.0
                }
            })
            .fold(0.0, f32::max)
    };
    assert!(
        scatter(Shotgun, false) > 1.5
            && scatter(Sniper, false) > 0.1
            && scatter(Sniper, true) == 0.0
    );
}

#[test]
fn between_waves_the_equipped_weapon_is_refilled_and_the_others_gain_30_percent() {
    let mut fixture = Fixture::armed(Shotgun);
    for (weapon, reserve) in [(Rifle, 10), (Shotgun, 0), (Sniper, 18)] {
        *fixture.game.inventory.arsenal.ammo_mut(weapon) = player::Ammo { loaded: 1, reserve };
    }
    fixture.game.horde.pending = 0;
    fixture.run(1);
    assert_eq!(
        [Pistol, Rifle, Shotgun, Sniper]
            .map(|weapon| fixture.game.inventory.arsenal.ammo(weapon))
            .map(|ammo| (ammo.loaded, ammo.reserve)),
        [(12, 0), (1, 55), (6, 36), (1, 20)]
    );
}

#[test]
fn upgrades_work_at_once_and_stop_at_level_3() {
    for (taken, level) in [(1, 1.0), (3, 3.0), (5, 3.0)] {
        let upgraded = |upgrade| {
            let mut fixture = Fixture::armed(Rifle);
            (0..taken).for_each(|_| {
                _ = fixture
                    .game
                    .inventory
                    .pick_up(Loot::Upgrade(upgrade), &mut Vec::new())
            });
            fixture
        };
        assert_near(
            damage(&mut upgraded(Upgrade::Damage), false)[0],
            34.0 * (1.0 + 0.2 * level),
            0.001,
        );
        assert_eq!(
            shots_in(&mut upgraded(Upgrade::Rate), 120) as f32,
            (18.0 * (1.0 + 0.15 * level)).floor() + f32::from(taken == 1)
        );
        assert_eq!(
            upgraded(Upgrade::Magazine).game.inventory.arsenal.loaded() as f32,
            30.0 * (1.0 + 0.5 * level)
        );
        assert_near(
            upgraded(Upgrade::Spread)
                .game
                .inventory
                .arsenal
                .spread(false)
                / Fixture::armed(Rifle).game.inventory.arsenal.spread(false),
            if taken == 1 { 0.7 } else { 0.343 },
            0.001,
        );
    }
}
