use super::*;

#[test]
fn thirst_heals_for_a_close_kill_and_stops_health_returning() {
    let healths = compare(&[Thirst], |fixture| {
        fixture.bleed_to(50.0);
        let kills = [2.0, 6.0].map(|z| {
            fixture.add_dummy(Shooter, 0.0, z).health = 1.0;
            fixture.shoot_chest(0);
            fixture.health()
        });
        fixture.game.player.timers.health_regen_delay = 0;
        fixture.run(1200);
        (kills, fixture.health())
    });
    assert_eq!(healths, [([50.0, 50.0], 100.0), ([50.0, 54.0], 54.0)]);
}

#[test]
fn last_stand_hits_harder_the_less_health_is_left() {
    let damage = compare(&[LastStand], |fixture| {
        fixture.add_dummy(Brute, 0.0, 3.0);
        for health in [100.0, 50.0, 20.0] {
            fixture.bleed_to(health);
            fixture.shoot_chest(0);
        }
        Vec::from_iter(fixture.damage_dealt().iter().map(|it| it.round()))
    });
    assert_eq!(damage, [[25.0; 3], [25.0, 44.0, 55.0]]);
}

#[test]
fn spite_hurts_those_near_when_the_player_is_hit() {
    let results = compare(&[Spite], |fixture| {
        fixture.add_dummy(Brute, 4.0, 12.0);
        fixture.add_dummy(Brute, -7.0, 12.0);
        fixture.take_a_swipe();
        (fixture.wounds(), fixture.health())
    });
    assert_eq!(results, [(vec![0, 0, 0], 90.0), (vec![50, 0, 50], 90.0)]);
}

#[test]
fn payback_wins_back_a_hit_in_time_and_no_more_than_it_took() {
    let healths = |wait, shots| {
        compare(&[Payback], |fixture| {
            fixture.bleed_to(60.0);
            fixture.add_dummy(Brute, 6.0, 12.0);
            fixture.take_a_swipe();
            fixture.run(wait);
            for _ in 0..shots {
                fixture.shoot_chest(0);
            }
            fixture.health()
        })
    };
    assert_eq!(
        [healths(30, 2), healths(30, 10), healths(240, 2)],
        [[50.0, 52.5], [50.0, 60.0], [50.0, 50.0]]
    );
}

#[test]
fn blood_price_fills_an_empty_gun_for_health_that_it_can_spare() {
    let results = |health| {
        compare(&[BloodPrice], |fixture| {
            fixture.draw(Weapon::Rifle);
            fixture.bleed_to(health);
            fixture
                .game
                .inventory
                .arsenal
                .ammo_mut(Weapon::Rifle)
                .loaded = 1;
            fixture.fire_at(Vec3::Y);
            let ammo = fixture.game.inventory.arsenal.ammo(Weapon::Rifle);
            (ammo.loaded, ammo.reserve, fixture.health())
        })
    };
    assert_eq!(results(80.0), [(0, 150, 80.0), (30, 150, 75.0)]);
    assert_eq!(results(24.0), [(0, 150, 24.0); 2]);
}

#[test]
fn cleaver_finishes_a_weakened_enemy_in_reach_and_its_blast_does_no_harm() {
    let results = compare(&[Cleaver], |fixture| {
        fixture.add_dummy(Grunt, 0.0, 10.0).health = 30.0;
        fixture.add_dummy(Brute, 0.0, 15.0);
        fixture.add_dummy(Shooter, 6.0, 12.0).health = 1.0;
        fixture.run(90);
        let finishes = fixture.count(|event| matches!(event, Event::Finished(_)));
        (fixture.game.scoreboard.kills, finishes, fixture.health())
    });
    assert_eq!(results, [(0, 0, 100.0), (1, 1, 100.0)]);
}

#[test]
fn the_capstone_survives_one_fatal_blow() {
    let results = compare_capstone([LastStand, BloodPrice, Cleaver], |fixture| {
        [(); 2].map(|()| {
            fixture.hurt_player(500.0);
            fixture.run(200);
            (fixture.health(), fixture.game.dungeon.phase)
        })
    });
    let dead = (0.0, RoomPhase::Dying);
    assert_eq!(results, [[dead; 2], [(25.0, RoomPhase::Fighting), dead]]);
}
