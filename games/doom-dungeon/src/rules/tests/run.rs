use super::*;

fn cheat(fixture: &mut Fixture, cheat: Cheat) {
    fixture.press(|input| input.cheat = Some(cheat));
}

#[test]
fn the_exit_is_shut_until_the_room_is_cleared_and_then_leads_on() {
    let mut fixture = Fixture::new();
    fixture.input.walk = Vec2::Y;
    fixture.run(400);
    assert_near(fixture.position().z, -15.6, 0.001);
    fixture.game.dungeon.wave = 2;
    fixture.game.horde.pending = 0;
    fixture.until(|game| game.dungeon.room == Room(1));
    assert!(
        fixture.position().z > 20.0
            && fixture.game.dungeon.phase == RoomPhase::Arriving
            && fixture.game.score() == 500
            && fixture.game.inventory.coins == 8
    );
    fixture.until(|game| game.dungeon.phase == RoomPhase::Building);
    fixture.input.walk = Vec2::NEG_Y;
    fixture.run(60);
    assert!(fixture.game.dungeon.wave == 3 && fixture.position().z < 15.61);
}

#[test]
fn coins_fly_to_a_player_nearby() {
    let mut fixture = Fixture::new();
    fixture
        .game
        .pickups
        .drop_at(Loot::Coins(2), vec3(4.0, 0.0, 12.0));
    fixture
        .game
        .pickups
        .drop_at(Loot::Coins(5), vec3(0.0, 0.0, 4.0));
    fixture.run(60);
    assert_eq!(
        (
            fixture.game.inventory.coins,
            fixture.game.pickups.list.len()
        ),
        (2, 1)
    );
    let position = fixture.position();
    let game = &mut fixture.game;
    game.pickups
        .scatter_coins(position, 41, &mut game.inventory.coins, &mut game.random);
    fixture.run(90);
    assert_eq!(fixture.game.inventory.coins, 43);
}

#[test]
fn kills_in_quick_succession_multiply_up_to_3() {
    let mut fixture = Fixture::new();
    let mut kill = |wait| {
        fixture.run(wait);
        let before = fixture.game.score();
        fixture.add(EnemyKind::Shooter, 0.0, 0.0);
        fixture.damage_enemy(0, 80.0);
        fixture.game.score() - before
    };
    assert_eq!(
        [1, 239, 1, 1, 1, 1, 1, 1, 1, 1, 240].map(&mut kill),
        [160, 200, 240, 280, 320, 360, 400, 440, 480, 480, 160]
    );
}

#[test]
fn the_supply_room_heals_refills_holds_a_box_and_sells() {
    let mut fixture = Fixture::armed(Weapon::Rifle);
    fixture.hurt_player(60.0);
    cheat(&mut fixture, Cheat::Shop(Act::Alleys));
    assert!(
        fixture.health() == 100.0
            && fixture.events.contains(&Event::Resupplied)
            && fixture.game.pickups.list[0].loot == Loot::ItemBox
    );
    let products: Vec<_> = fixture
        .game
        .shop
        .pads
        .iter()
        .map(|pad| (matches!(pad.product, Some(Product::Item(_))), pad.price))
        .collect();
    assert_eq!(
        products,
        [
            (true, 15),
            (false, 50),
            (false, 50),
            (false, 50),
            (true, 15)
        ]
    );
    fixture.game.inventory.coins = 85;
    // The player cannot afford a second upgrade, has no room for a second item, and only stands on the first pad.
    for (pad, buy, coins) in [
        (3, false, 85),
        (1, true, 35),
        (1, true, 35),
        (2, true, 35),
        (0, true, 20),
        (4, true, 20),
    ] {
        fixture.game.player.body = Body::new(fixture.game.shop.pads[pad].position);
        fixture.press(|input| input.buy = buy);
        fixture.run(200);
        assert_eq!(fixture.game.inventory.coins, coins);
    }
    assert!(
        NEWEST
            .rosters
            .upgrades
            .iter()
            .map(|&upgrade| fixture.game.inventory.arsenal.level(upgrade))
            .sum::<u32>()
            == 1
            && matches!(fixture.game.inventory.slot, ItemSlot::Ready(_))
    );
    assert_eq!(fixture.count(|event| *event == Event::Refused), 2);
}

#[test]
fn a_crate_that_is_left_behind_comes_again() {
    let mut fixture = Fixture::new();
    director::load_room(
        Room(1),
        Plan::Square,
        Reward::AnyRelic,
        &mut fixture.game,
        &mut Vec::new(),
    );
    director::prepare_wave(3, &mut fixture.game, &mut Vec::new());
    let loot: Vec<_> = fixture
        .game
        .pickups
        .list
        .iter()
        .map(|pickup| pickup.loot)
        .collect();
    assert_eq!(
        loot,
        [
            Loot::Crate(Weapon::Rifle),
            Loot::Crate(Weapon::Shotgun),
            Loot::ItemBox
        ]
    );
}

#[test]
fn the_console_jumps_brings_protects_and_rebuilds_and_marks_the_run() {
    let mut fixture = Fixture::new();
    assert!(!fixture.game.assisted());
    cheat(&mut fixture, Cheat::Wave(13));
    assert!(
        fixture.game.assisted()
            && fixture.game.dungeon.wave == 13
            && fixture.game.dungeon.room == Room(8)
    );
    fixture.until(|game| game.dungeon.terrain.is_still());
    let before = fixture.game.dungeon.terrain.layout.clone();
    cheat(&mut fixture, Cheat::NewMap);
    fixture.until(|game| game.dungeon.terrain.is_still());
    assert_ne!(fixture.game.dungeon.terrain.layout, before);
    fixture.add(EnemyKind::Brute, 0.0, -14.0);
    for cheat_now in [
        Cheat::God,
        Cheat::Bring(EnemyKind::Brute),
        Cheat::Bring(EnemyKind::Stoker),
    ] {
        cheat(&mut fixture, cheat_now);
    }
    assert!(
        fixture.game.horde.list.len() == 2
            && fixture
                .game
                .player
                .distance_to(fixture.enemy().body.position)
                < 6.0
            && fixture.game.horde.boss().is_some()
    );
    fixture.run(900);
    assert!(
        fixture.health() == 100.0 && fixture.count(|event| matches!(event, Event::Struck(..))) > 5
    );
}
