use super::*;

fn jump(fixture: &mut Fixture) {
    fixture.input.jump = true;
    fixture.press(|input| input.jump_pressed = true);
}

fn sprint(fixture: &mut Fixture, ticks: u32) {
    fixture.input.walk = Vec2::Y;
    fixture.input.sprint = true;
    fixture.run(ticks);
}

#[test]
fn slide_outruns_a_sprint_crouched_and_reloads() {
    let results = compare(&[Slide], |fixture| {
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Pistol)
            .loaded = 3;
        sprint(fixture, 20);
        let start = fixture.position();
        fixture.press(|input| input.crouch = true);
        fixture.run(20);
        let player = &fixture.game.player;
        (
            player.distance_to(start) > 4.0,
            player.is_crouching,
            fixture.game.inventory.arsenal.loaded(),
        )
    });
    assert_eq!(results, [(false, false, 3), (true, true, 12)]);
}

#[test]
fn skyshot_pierces_only_from_the_air() {
    let wounds = compare(&[Skyshot], |fixture| {
        fixture.add_dummy(Brute, 0.0, 4.0);
        fixture.add_dummy(Brute, 0.0, 1.0);
        fixture.shoot_chest(0);
        jump(fixture);
        fixture.shoot_chest(0);
        fixture.wounds()
    });
    assert_eq!(wounds, [[50, 0], [63, 38]]);
}

#[test]
fn updraft_jumps_once_more_in_the_air_and_not_twice() {
    let heights = compare(&[Updraft], |fixture| {
        let mut highest = 0.0_f32;
        for tick in 0..46 * 2 {
            if [0, 23, 30].contains(&tick) {
                jump(fixture);
            }
            fixture.run(1);
            highest = highest.max(fixture.position().y);
        }
        (highest * 10.0).round()
    });
    assert_eq!(heights, [15.0, 30.0]);
}

#[test]
fn meteor_strikes_after_a_high_jump_and_not_after_a_hop() {
    let wounds = compare(&[Meteor], |fixture| {
        fixture.add_dummy(Brute, 0.0, 8.0);
        fixture.press(|input| input.jump_pressed = true);
        fixture.run(60);
        let after_hop = fixture.wounds()[0];
        jump(fixture);
        fixture.run(60);
        (after_hop, fixture.wounds()[0] / 10)
    });
    assert_eq!(wounds, [(0, 0), (0, 3)]);
}

#[test]
fn tailwind_gives_stamina_and_speed_for_a_kill_and_hurries_the_gun() {
    let results = compare(&[Tailwind], |fixture| {
        fixture.add_dummy(Shooter, 0.0, 4.0).health = 1.0;
        fixture.game.player.stamina = 0.0;
        fixture.shoot_chest(0);
        let is_rested = fixture.game.player.stamina == 100.0;
        fixture.input = Input {
            fire: true,
            walk: Vec2::Y,
            ..Input::default()
        };
        fixture.run(60);
        (
            is_rested,
            fixture.game.player.velocity.length().round(),
            fixture.game.scoreboard.bullets_fired,
        )
    });
    assert_eq!(results, [(false, 6.0, 6), (true, 9.0, 8)]);
}

#[test]
fn ram_throws_back_and_stuns_what_a_sprint_meets() {
    let results = compare(&[Ram], |fixture| {
        fixture.add_dummy(Grunt, 0.0, 6.0);
        sprint(fixture, 40);
        (fixture.wounds(), fixture.enemy().state)
    });
    assert_eq!(
        results,
        [
            (vec![0], EnemyState::Chasing),
            (vec![50], EnemyState::Stunned)
        ]
    );
}

#[test]
fn the_capstone_dodges_one_hit_on_the_move_and_none_at_rest() {
    let damage = compare_capstone([Slide, Skyshot, Ram], |fixture| {
        fixture.hurt_player(1.0);
        for damage in [2.0, 3.0] {
            sprint(fixture, 30);
            fixture.hurt_player(damage);
        }
        fixture.damage_taken()
    });
    assert_eq!(damage, [vec![1.0, 2.0, 3.0], vec![1.0, 3.0]]);
}
