use super::*;

fn use_item(fixture: &mut Fixture, item: Item) {
    fixture.game.inventory.slot = ItemSlot::Ready(item);
    fixture.press(|input| input.use_item = true);
    assert_eq!(fixture.game.inventory.slot, ItemSlot::Empty);
}

#[test]
fn a_box_spins_into_the_one_slot_and_nine_give_all_nine() {
    let mut fixture = Fixture::new();
    let mut seen = Vec::new();
    for _ in 0..9 {
        fixture.game.inventory.slot = ItemSlot::Empty;
        fixture
            .game
            .pickups
            .drop_at(Loot::ItemBox, fixture.position());
        fixture.until(|game| game.inventory.slot != ItemSlot::Empty);
        assert_eq!(
            fixture.until(|game| matches!(game.inventory.slot, ItemSlot::Ready(_))),
            54
        );
        seen.push(fixture.game.inventory.slot);
    }
    assert!(
        NEWEST
            .rosters
            .items
            .iter()
            .all(|&item| seen.contains(&ItemSlot::Ready(item)))
    );
    fixture
        .game
        .pickups
        .drop_at(Loot::ItemBox, fixture.position());
    fixture.run(100);
    assert_eq!(fixture.game.pickups.list.len(), 1);
}

#[test]
fn heal_gives_40_ammunition_3_magazines_and_speed_half_again() {
    let mut fixture = Fixture::armed(Weapon::Rifle);
    fixture.hurt_player(70.0);
    use_item(&mut fixture, Item::Heal);
    assert_eq!(fixture.health(), 70.0);
    use_item(&mut fixture, Item::Ammunition);
    assert_eq!(
        fixture.game.inventory.arsenal.ammo(Weapon::Rifle).reserve,
        240
    );
    use_item(&mut fixture, Item::Speed);
    fixture.input.walk = Vec2::Y;
    fixture.run(30);
    assert_near(fixture.game.player.velocity.length(), 9.0, 0.001);
}

#[test]
fn a_bomb_does_80_within_5_metres() {
    let mut fixture = Fixture::new();
    use_item(&mut fixture, Item::Bomb);
    fixture.until(|game| game.projectiles.missiles.list.is_empty());
    let Some(&Event::Exploded { at, radius: 5.0 }) = fixture.events.last() else {
        panic!("{:?}", fixture.events)
    };
    for x in [4.9, -5.9] {
        fixture.add_dummy(EnemyKind::Brute, x, at.z);
    }
    use_item(&mut fixture, Item::Bomb);
    fixture.until(|game| game.projectiles.missiles.list.is_empty());
    assert_eq!(
        [0, 1].map(|index| fixture.game.horde.list[index].health),
        [220.0, 300.0]
    );
}

#[test]
fn a_rocket_flies_straight_and_a_missile_finds_its_target() {
    for (item, x, hits) in [
        (Item::Rocket, 0.0, vec![160.0]),
        (Item::Rocket, 6.0, vec![]),
        (Item::Homing, 6.0, vec![200.0]),
    ] {
        let mut fixture = Fixture::new();
        fixture.add_dummy(EnemyKind::Brute, x, 0.0);
        use_item(&mut fixture, item);
        fixture.until(|game| game.projectiles.missiles.list.is_empty());
        assert_eq!(fixture.damage_dealt(), hits, "{item:?}");
    }
}

#[test]
fn lightning_hurts_and_slows_every_enemy() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Grunt, 0.0, -12.0);
    fixture.add(EnemyKind::Runner, 12.0, -12.0);
    use_item(&mut fixture, Item::Lightning);
    fixture.run(59);
    assert_eq!(fixture.damage_dealt(), [40.0; 2]);
    assert_near(fixture.enemy().body.position.z, -12.0 + 2.6 * 0.4, 0.01);
}

#[test]
fn a_star_is_5_seconds_of_safety() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Grunt, 0.0, 10.5);
    use_item(&mut fixture, Item::Star);
    assert_eq!(
        fixture.until(|game| game.player.timers.invincible == 0),
        299
    );
    assert!(
        fixture.health() == 100.0 && fixture.count(|event| matches!(event, Event::Struck(..))) >= 3
    );
    fixture.until(|game| game.player.health < 100.0);
}

#[test]
fn for_4_seconds_a_ghost_is_neither_attacked_nor_followed() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Grunt, 0.0, 6.0);
    fixture.add(EnemyKind::Shooter, 3.0, 0.0);
    use_item(&mut fixture, Item::Ghost);
    fixture.input.walk = Vec2::X;
    fixture.run(238);
    assert!(
        fixture.count(|event| matches!(event, Event::WoundUp(..))) == 0
            && fixture.enemy().body.position.x.abs() < 1.0
            && fixture.position().x > 15.0
    );
    fixture.run(90);
    assert!(fixture.enemy().body.position.x > 2.0);
}
