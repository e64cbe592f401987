use super::*;
use Weapon::*;

fn shots_in(rig: &mut Rig, ticks: u32) -> usize {
    rig.game.arsenal.guns[rig.game.arsenal.in_hand as usize].loaded =
        rig.game.arsenal.magazine(rig.game.arsenal.in_hand);
    rig.input.fire = true;
    rig.run(ticks);
    rig.count(|event| matches!(event, Event::Fired(_)))
}

/// At a brute two metres away.
fn damage(rig: &mut Rig, in_head: bool) -> Vec<f32> {
    let brute = *rig.add_dummy(Kind::Brute, 0.0, 10.0);
    rig.aim_at(if in_head {
        brute.head(rig.game.tuning)
    } else {
        raised(brute.body.at, 1.0)
    });
    rig.press(|input| input.fire = true);
    rig.run(5);
    rig.hits()
}

#[test]
fn each_gun_does_its_damage_and_double_to_the_head() {
    for (weapon, pellets, each) in [
        (Pistol, 1, 25.0),
        (Rifle, 1, 34.0),
        (Shotgun, 8, 13.0),
        (Sniper, 1, 110.0),
    ] {
        assert_eq!(damage(&mut Rig::armed(weapon), false), vec![each; pellets]);
        assert_eq!(
            damage(&mut Rig::armed(weapon), true),
            vec![each * 2.0; pellets]
        );
    }
}

#[test]
fn each_gun_has_its_rate_magazine_reserve_and_reload() {
    for (weapon, ticks, shots, magazine, reserve, reload) in [
        (Pistol, 119, 10, 12, 0, 72),
        (Rifle, 179, 27, 30, 150, 96),
        (Shotgun, 249, 5, 6, 36, 144),
        (Sniper, 199, 3, 5, 20, 120),
    ] {
        let mut rig = Rig::armed(weapon);
        assert_eq!(
            (
                rig.game.arsenal.gun().loaded,
                rig.game.arsenal.gun().reserve
            ),
            (magazine, reserve)
        );
        assert_eq!(shots_in(&mut rig, ticks), shots as usize, "{weapon:?}");
        rig.input.fire = false;
        rig.press(|input| input.reload = true);
        assert_eq!(
            rig.until(|game| game.arsenal.gun().loaded == magazine),
            reload
        );
        assert_eq!(
            rig.game.arsenal.gun().reserve,
            reserve.saturating_sub(shots)
        );
    }
}

#[test]
fn an_empty_gun_gives_way_to_the_endless_pistol() {
    let mut rig = Rig::armed(Sniper);
    rig.input.fire = true;
    rig.run(6000);
    assert_eq!(rig.count(|event| *event == Event::Fired(Sniper)), 25);
    assert!(rig.count(|event| *event == Event::Fired(Pistol)) > 150);
    rig.press(|input| input.draw = Some(Rifle));
    assert_eq!(rig.game.arsenal.in_hand, Pistol);
}

#[test]
fn the_shotgun_is_a_cone_that_knocks_back_and_the_scope_is_exact() {
    let mut rig = Rig::armed(Shotgun);
    rig.add_dummy(Kind::Grunt, 0.0, 9.0).health = 500.0;
    rig.aim_at(vec3(0.0, 1.0, 9.0));
    rig.press(|input| input.fire = true);
    rig.run(40);
    assert!(rig.enemy().body.at.z < 7.2);

    let scatter = |weapon, scope| {
        let mut rig = Rig::armed(weapon);
        (rig.input.fire, rig.input.scope) = (true, scope);
        rig.run(200);
        rig.events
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
fn between_waves_the_gun_in_hand_is_refilled_and_the_others_gain_30_percent() {
    let mut rig = Rig::armed(Shotgun);
    for (weapon, reserve) in [(Rifle, 10), (Shotgun, 0), (Sniper, 18)] {
        rig.game.arsenal.guns[weapon as usize] = super::super::weapons::Gun {
            is_owned: true,
            loaded: 1,
            reserve,
        };
    }
    rig.game.reserve = 0;
    rig.run(1);
    assert_eq!(
        rig.game.arsenal.guns.map(|gun| (gun.loaded, gun.reserve)),
        [(12, 0), (1, 55), (6, 36), (1, 20)]
    );
}

#[test]
fn upgrades_work_at_once_and_stop_at_level_3() {
    for (taken, level) in [(1, 1.0), (3, 3.0), (5, 3.0)] {
        let upgraded = |upgrade| {
            let mut rig = Rig::armed(Rifle);
            (0..taken).for_each(|_| _ = rig.game.take(Loot::Upgrade(upgrade), &mut Vec::new()));
            rig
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
            upgraded(Upgrade::Magazine).game.arsenal.gun().loaded as f32,
            30.0 * (1.0 + 0.5 * level)
        );
        assert_near(
            upgraded(Upgrade::Spread).game.arsenal.spread(false)
                / Rig::armed(Rifle).game.arsenal.spread(false),
            if taken == 1 { 0.7 } else { 0.343 },
            0.001,
        );
    }
}
