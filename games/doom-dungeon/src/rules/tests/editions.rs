//! What the second edition mends, and the first keeps.

use super::*;

fn with_every_weapon(edition: u32, equipped: Weapon) -> Fixture {
    let mut fixture = Fixture::of_edition(edition);
    for &weapon in NEWEST.rosters.weapons {
        fixture.game.inventory.arsenal.refill(weapon);
    }
    fixture.press(|input| input.draw = Some(equipped));
    fixture.run(20);
    fixture
}

/// From the first shot to the fifth, with the trigger held.
fn ticks_for_five_shots(edition: u32, weapon: Weapon, swaps: bool) -> u32 {
    let mut fixture = with_every_weapon(edition, weapon);
    fixture.input.fire = true;
    let first = fixture.game.ticks + 1;
    for shots in 1..=5 {
        let left = fixture.game.inventory.arsenal.loaded();
        if swaps && shots > 1 {
            fixture.press(|input| input.draw = Some(Weapon::Pistol));
            fixture.press(|input| input.draw = Some(weapon));
        }
        fixture.until(|game| game.inventory.arsenal.loaded() < left);
    }
    fixture.game.ticks - first
}

#[test]
fn changing_weapons_clears_a_cooldown_only_in_the_first_edition() {
    for (weapon, honest) in [(Weapon::Sniper, 267), (Weapon::Shotgun, 200)] {
        let ticks = |edition, swaps| ticks_for_five_shots(edition, weapon, swaps);
        assert!(ticks(1, false).abs_diff(honest) <= 1, "{weapon:?}");
        assert_eq!(ticks(1, true), 80);
        assert_eq!([ticks(2, false), ticks(2, true)], [ticks(1, false); 2]);
    }
}

#[test]
fn a_slow_weapon_s_cooldown_never_holds_up_another() {
    for edition in [1, 2] {
        let mut fixture = with_every_weapon(edition, Weapon::Sniper);
        fixture.input.fire = true;
        fixture.run(1);
        fixture.press(|input| input.draw = Some(Weapon::Rifle));
        assert_eq!(fixture.until(|game| game.scoreboard.bullets_fired == 2), 18);
    }
}

/// Creeps from the supply room's entrance to its exit, and returns the coins that are left of 60.
fn coins_after_crossing_the_shop(edition: u32, change: fn(&mut Input)) -> u32 {
    let mut fixture = Fixture::of_edition(edition);
    fixture.press(|input| input.cheat = Some(Cheat::Shop(Act::Alleys)));
    fixture.game.inventory.coins = 60;
    fixture.input.walk = Vec2::Y;
    fixture.input.crouch = true;
    change(&mut fixture.input);
    fixture.until(|game| game.dungeon.room.is_boss());
    fixture.game.inventory.coins
}

#[test]
fn walking_over_a_pad_buys_only_in_the_first_edition() {
    assert_eq!(coins_after_crossing_the_shop(1, |_| {}), 10);
    assert_eq!(coins_after_crossing_the_shop(2, |_| {}), 60);
    let holds_all_else = |input: &mut Input| {
        input.fire = true;
        input.reload = true;
        input.use_item = true;
    };
    assert_eq!(coins_after_crossing_the_shop(2, holds_all_else), 60);
    assert_eq!(
        coins_after_crossing_the_shop(2, |input| input.buy = true),
        10
    );
}

#[test]
fn a_press_buys_nothing_off_a_pad_or_in_the_first_edition() {
    for (edition, offset, coins) in [(2, 1.4, 10), (2, 1.6, 60), (1, 0.0, 60)] {
        let mut fixture = Fixture::of_edition(edition);
        fixture.press(|input| input.cheat = Some(Cheat::Shop(Act::Alleys)));
        fixture.game.inventory.coins = 60;
        fixture.game.player.body = Body::new(fixture.game.shop.pads[2].position - Vec3::Z * offset);
        fixture.press(|input| input.buy = true);
        assert_eq!(fixture.game.inventory.coins, coins);
    }
}
