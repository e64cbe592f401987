use super::*;

fn use_item(rig: &mut Rig, item: Item) {
    rig.game.slot = Slot::Ready(item);
    rig.press(|input| input.use_item = true);
    assert_eq!(rig.game.slot, Slot::Empty);
}

#[test]
fn a_box_spins_into_the_one_slot_and_nine_give_all_nine() {
    let (mut rig, mut seen) = (Rig::new(), Vec::new());
    for _ in 0..9 {
        rig.game.slot = Slot::Empty;
        rig.game.drop(Loot::ItemBox, rig.at());
        rig.until(|game| game.slot != Slot::Empty);
        assert_eq!(rig.until(|game| matches!(game.slot, Slot::Ready(_))), 54);
        seen.push(rig.game.slot);
    }
    assert!(
        Item::ALL
            .iter()
            .all(|&item| seen.contains(&Slot::Ready(item)))
    );
    rig.game.drop(Loot::ItemBox, rig.at());
    rig.run(100);
    assert_eq!(rig.game.pickups.len(), 1);
}

#[test]
fn heal_gives_40_ammunition_3_magazines_and_speed_half_again() {
    let mut rig = Rig::armed(Weapon::Rifle);
    rig.game.hurt(70.0, Vec3::ZERO, 0.0, &mut Vec::new());
    use_item(&mut rig, Item::Heal);
    assert_eq!(rig.health(), 70.0);
    use_item(&mut rig, Item::Ammunition);
    assert_eq!(rig.game.arsenal.gun().reserve, 240);
    use_item(&mut rig, Item::Speed);
    rig.input.walk = Vec2::Y;
    rig.run(30);
    assert_near(rig.game.player.velocity.length(), 9.0, 0.001);
}

#[test]
fn a_bomb_does_80_within_5_metres() {
    let mut rig = Rig::new();
    use_item(&mut rig, Item::Bomb);
    rig.until(|game| game.missiles.is_empty());
    let Some(&Event::Exploded { at, radius: 5.0 }) = rig.events.last() else {
        panic!("{:?}", rig.events)
    };
    for x in [4.9, -5.9] {
        rig.add_dummy(Kind::Brute, x, at.z);
    }
    use_item(&mut rig, Item::Bomb);
    rig.until(|game| game.missiles.is_empty());
    assert_eq!(
        [0, 1].map(|index| rig.game.enemies[index].health),
        [220.0, 300.0]
    );
}

#[test]
fn a_rocket_flies_straight_and_a_missile_finds_its_prey() {
    for (item, x, hits) in [
        (Item::Rocket, 0.0, vec![160.0]),
        (Item::Rocket, 6.0, vec![]),
        (Item::Homing, 6.0, vec![200.0]),
    ] {
        let mut rig = Rig::new();
        rig.add_dummy(Kind::Brute, x, 0.0);
        use_item(&mut rig, item);
        rig.until(|game| game.missiles.is_empty());
        assert_eq!(rig.hits(), hits, "{item:?}");
    }
}

#[test]
fn lightning_hurts_and_slows_every_enemy() {
    let mut rig = Rig::new();
    rig.add(Kind::Grunt, 0.0, -12.0);
    rig.add(Kind::Runner, 12.0, -12.0);
    use_item(&mut rig, Item::Lightning);
    rig.run(59);
    assert_eq!(rig.hits(), [40.0; 2]);
    assert_near(rig.enemy().body.at.z, -12.0 + 2.6 * 0.4, 0.01);
}

#[test]
fn a_star_is_5_seconds_of_safety() {
    let mut rig = Rig::new();
    rig.add(Kind::Grunt, 0.0, 10.5);
    use_item(&mut rig, Item::Star);
    assert_eq!(rig.until(|game| game.player.timers.star == 0), 299);
    assert!(rig.health() == 100.0 && rig.count(|event| matches!(event, Event::Struck(..))) >= 3);
    rig.until(|game| game.player.health < 100.0);
}

#[test]
fn for_4_seconds_a_ghost_is_neither_attacked_nor_followed() {
    let mut rig = Rig::new();
    rig.add(Kind::Grunt, 0.0, 6.0);
    rig.add(Kind::Shooter, 3.0, 0.0);
    use_item(&mut rig, Item::Ghost);
    rig.input.walk = Vec2::X;
    rig.run(238);
    assert!(
        rig.count(|event| matches!(event, Event::WoundUp(..))) == 0
            && rig.enemy().body.at.x.abs() < 1.0
            && rig.at().x > 15.0
    );
    rig.run(90);
    assert!(rig.enemy().body.at.x > 2.0);
}
