use super::*;

#[test]
fn short_fuse_carries_a_blast_down_a_row_of_grunts() {
    let kills = compare(&[ShortFuse], |fixture| {
        for x in [0.0, 2.5, 5.0, 7.5] {
            fixture.add_dummy(Grunt, x, 0.0);
        }
        fixture.damage_enemy(0, 100.0);
        fixture.run(60 + 3 * 22);
        (fixture.game.scoreboard.kills, fixture.explosions())
    });
    assert_eq!(kills, [(1, 1), (4, 4)]);
}

#[test]
fn blast_rider_is_thrown_and_not_hurt() {
    let results = compare(&[BlastRider], |fixture| {
        fixture.add_dummy(Grunt, 0.0, 10.0);
        fixture.damage_enemy(0, 100.0);
        fixture.run(60 + 25);
        (fixture.health(), fixture.position().y > 1.8)
    });
    assert_eq!(results, [(85.0, false), (100.0, true)]);
}

#[test]
fn tinder_burns_only_an_enemy_that_was_unhurt() {
    let wounds = compare(&[Tinder], |fixture| {
        fixture.add_dummy(Brute, -3.0, 4.0);
        fixture.add_dummy(Brute, 3.0, 4.0).health -= 1.0;
        fixture.shoot_chest(0);
        fixture.shoot_chest(1);
        fixture.run(300);
        fixture.wounds()
    });
    assert_eq!(wounds, [[25, 26], [25 + 72, 26]]);
}

#[test]
fn hot_magazine_throws_a_grenade_once_half_a_magazine_is_spent() {
    let explosions = |shots| {
        compare(&[HotMagazine], |fixture| {
            for _ in 0..shots {
                fixture.fire_at(Vec3::Y);
            }
            fixture.press(|input| input.reload = true);
            fixture.run(200);
            fixture.explosions()
        })
    };
    assert_eq!([explosions(5), explosions(6)], [[0, 0], [0, 1]]);
}

#[test]
fn powder_keg_blows_up_the_dead_and_spares_the_player() {
    let results = compare(&[PowderKeg], |fixture| {
        fixture.add_dummy(Runner, 0.0, 10.0).health = 1.0;
        fixture.add_dummy(Brute, 0.0, 7.5);
        fixture.shoot_chest(0);
        (fixture.wounds(), fixture.health())
    });
    assert_eq!(results, [(vec![0], 100.0), (vec![55], 100.0)]);
}

#[test]
fn minelayer_leaves_one_mine_for_a_crouch_and_it_waits_for_an_enemy() {
    let results = compare(&[Minelayer], |fixture| {
        for _ in 0..3 {
            fixture.press(|input| input.crouch = true);
            fixture.run(30);
        }
        let laid = fixture.game.relics.mines.len();
        fixture.add_dummy(Brute, 2.0, 12.0);
        fixture.run(1);
        (laid, fixture.wounds(), fixture.game.relics.mines.len())
    });
    assert_eq!(results, [(0, vec![0], 0), (1, vec![120], 0)]);
}

#[test]
fn the_capstone_sets_fire_with_a_blast_and_blows_up_what_dies_burning() {
    let results = compare_capstone([BlastRider, Minelayer, HotMagazine], |fixture| {
        fixture.add_dummy(Grunt, 0.0, 0.0);
        fixture.add_dummy(Shooter, 2.0, 0.0);
        fixture.damage_enemy(0, 100.0);
        fixture.run(300);
        (fixture.game.scoreboard.kills, fixture.explosions())
    });
    assert_eq!(results, [(1, 1), (2, 2)]);
}

#[test]
fn an_arc_sets_off_a_burning_grunt() {
    let explosions = [&[Tinder][..], &[Fork], &[Tinder, Fork]].map(|relics| {
        let mut fixture = Fixture::descent(relics);
        fixture.add_dummy(Brute, -3.0, 4.0);
        fixture.add_dummy(Grunt, 3.0, 4.0);
        fixture.shoot_chest(1);
        fixture.shoot_head(0);
        (fixture.explosions(), fixture.game.scoreboard.kills)
    });
    assert_eq!(explosions, [(0, 0), (0, 0), (1, 1)]);
}
