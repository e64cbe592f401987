use super::rooms::Room;
use super::*;

fn cheat(rig: &mut Rig, cheat: Cheat) {
    rig.press(|input| input.cheat = Some(cheat));
}

#[test]
fn the_exit_is_shut_until_the_room_is_cleared_and_then_leads_on() {
    let mut rig = Rig::new();
    rig.input.walk = Vec2::Y;
    rig.run(400);
    assert_near(rig.at().z, -15.6, 0.001);
    (rig.game.wave, rig.game.reserve) = (2, 0);
    rig.until(|game| game.room == Room(1));
    assert!(
        rig.at().z > 20.0
            && rig.game.stage == Stage::Arriving
            && rig.game.score() == 500
            && rig.game.coins == 8
    );
    rig.until(|game| game.stage == Stage::Building);
    rig.input.walk = Vec2::NEG_Y;
    rig.run(60);
    assert!(rig.game.wave == 3 && rig.at().z < 15.61);
}

#[test]
fn coins_fly_to_a_player_nearby() {
    let mut rig = Rig::new();
    rig.game.drop(Loot::Coins(2), vec3(4.0, 0.0, 12.0));
    rig.game.drop(Loot::Coins(5), vec3(0.0, 0.0, 4.0));
    rig.run(60);
    assert_eq!((rig.game.coins, rig.game.pickups.len()), (2, 1));
    rig.game.scatter_coins(rig.at(), 41);
    rig.run(90);
    assert_eq!(rig.game.coins, 43);
}

#[test]
fn kills_in_quick_succession_multiply_up_to_3() {
    let mut rig = Rig::new();
    let mut kill = |wait| {
        rig.run(wait);
        let before = rig.game.score();
        rig.add(Kind::Shooter, 0.0, 0.0);
        rig.game
            .wound(0, 80.0, (Vec3::ZERO, false), Vec2::ZERO, &mut Vec::new());
        rig.game.score() - before
    };
    assert_eq!(
        [1, 239, 1, 1, 1, 1, 1, 1, 1, 1, 240].map(&mut kill),
        [160, 200, 240, 280, 320, 360, 400, 440, 480, 480, 160]
    );
}

#[test]
fn the_supply_room_heals_refills_holds_a_box_and_sells() {
    let mut rig = Rig::armed(Weapon::Rifle);
    rig.game.hurt(60.0, Vec3::ZERO, 0.0, &mut Vec::new());
    cheat(&mut rig, Cheat::Shop(0));
    assert!(
        rig.health() == 100.0
            && rig.events.contains(&Event::Resupplied)
            && rig.game.pickups[0].loot == Loot::ItemBox
    );
    let wares: Vec<_> = rig
        .game
        .stalls
        .iter()
        .map(|stall| (matches!(stall.ware, Some(Ware::Item(_))), stall.price))
        .collect();
    assert_eq!(
        wares,
        [
            (true, 15),
            (false, 50),
            (false, 50),
            (false, 50),
            (true, 15)
        ]
    );
    rig.game.coins = 85;
    // He cannot afford a second upgrade, has no room for a second item, and only passes the first stall.
    for (stall, ticks, coins) in [
        (3, 20, 85),
        (1, 200, 35),
        (2, 50, 35),
        (0, 50, 20),
        (4, 50, 20),
    ] {
        rig.game.player.body = Body::new(rig.game.stalls[stall].at);
        rig.run(ticks);
        assert_eq!(rig.game.coins, coins);
    }
    assert!(
        rig.game.arsenal.levels.iter().sum::<u32>() == 1 && matches!(rig.game.slot, Slot::Ready(_))
    );
    assert_eq!(rig.count(|event| *event == Event::Refused), 2);
}

#[test]
fn a_crate_that_is_left_behind_comes_again() {
    let mut rig = Rig::new();
    rig.game.move_to(Room(1), &mut Vec::new());
    rig.game.prepare_wave(3, &mut Vec::new());
    let loot: Vec<_> = rig.game.pickups.iter().map(|pickup| pickup.loot).collect();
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
    let mut rig = Rig::new();
    assert!(!rig.game.assisted());
    cheat(&mut rig, Cheat::Wave(13));
    assert!(rig.game.assisted() && rig.game.wave == 13 && rig.game.room == Room(8));
    rig.until(|game| game.terrain.is_still());
    let before = rig.game.terrain.layout.clone();
    cheat(&mut rig, Cheat::NewMap);
    rig.until(|game| game.terrain.is_still());
    assert_ne!(rig.game.terrain.layout, before);
    rig.add(Kind::Brute, 0.0, -14.0);
    for cheat_now in [
        Cheat::God,
        Cheat::Bring(Kind::Brute),
        Cheat::Bring(Kind::Stoker),
    ] {
        cheat(&mut rig, cheat_now);
    }
    assert!(
        rig.game.enemies.len() == 2
            && rig.game.distance_to(rig.enemy().body.at) < 6.0
            && rig.game.boss().is_some()
    );
    rig.run(900);
    assert!(rig.health() == 100.0 && rig.count(|event| matches!(event, Event::Struck(..))) > 5);
}
