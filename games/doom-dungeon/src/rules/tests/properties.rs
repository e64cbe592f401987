use super::*;
use shared::sim::{Input as _, Run, verify};

pub fn random_input(random: &mut Random, cheats: bool) -> Input {
    let mut channels = [(); 7].map(|()| random.below(1 << 16) as i16);
    channels[3] /= 16;
    channels[5] %= 6;
    channels[6] = if cheats && random.chance(0.03) {
        channels[6] % 45
    } else {
        0
    };
    Input::unpack(channels)
}

#[test]
fn any_input_survives_packing() {
    let mut random = Random::new(1);
    let cheats: Vec<_> = (0..40).map(Cheat::unpack).collect();
    let weapons: Vec<_> = NEWEST
        .rosters
        .weapons
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .collect();
    for _ in 0..5000 {
        let input = Input {
            walk: random.within_cube().truncate().clamp_length_max(1.0),
            aim: random.within_cube().truncate() * vec2(3.1, Input::MAX_PITCH),
            fire: random.chance(0.5),
            scope: random.chance(0.5),
            jump: random.chance(0.5),
            jump_pressed: random.chance(0.5),
            sprint: random.chance(0.5),
            crouch: random.chance(0.5),
            reload: random.chance(0.5),
            use_item: random.chance(0.5),
            buy: random.chance(0.5),
            draw: weapons[random.below(weapons.len() as u32) as usize],
            choice: (random.below(4) as u8).checked_sub(1),
            cheat: cheats[random.below(cheats.len() as u32) as usize],
        };
        let unpacked = Input::unpack(input.pack());
        assert!(Input::is_packed(input.pack()), "{input:?}");
        // The axes are rounded to the nearest step, and all else is exact.
        assert!(unpacked.walk.distance(input.walk) < 0.045, "{input:?}");
        assert!(unpacked.aim.distance(input.aim) < 0.0001, "{input:?}");
        assert_eq!(
            Input {
                walk: input.walk,
                aim: input.aim,
                ..unpacked
            },
            input
        );
    }
}

#[test]
fn any_stored_channels_give_an_input_that_the_rules_can_take() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        let input = Input::unpack([(); 7].map(|()| random.below(1 << 16) as i16));
        assert!(input.walk.length() <= 1.001 && input.aim.y.abs() <= 1.5);
        assert_eq!(Input::unpack(input.pack()).aim.x, input.aim.x);
    }
}

#[test]
fn each_cheat_keeps_its_stored_number() {
    let cheats: Vec<_> = (0..40).map(Cheat::unpack).collect();
    assert_eq!(
        (
            cheats[0],
            cheats[9],
            cheats[30],
            cheats[39],
            Cheat::unpack(400)
        ),
        (
            None,
            Some(Cheat::Wave(7)),
            Some(Cheat::BossRoom(Act::Incinerator)),
            Some(Cheat::Bring(EnemyKind::Matriarch)),
            None
        )
    );
    assert!((1..40).all(|number| cheats[number as usize].unwrap().pack() == number));
}

#[test]
fn random_play_stays_inside_the_world_and_replays_exactly() {
    for seed in 0..40 {
        let mut run =
            Run::<DoomDungeon>::start(Setup::new::<DoomDungeon>("shuffle", seed)).unwrap();
        let mut random = Random::new(seed);
        let mut input = Input::default();
        for _ in 0..6000 {
            input = if random.chance(0.08) {
                random_input(&mut random, seed % 2 == 0)
            } else {
                Input {
                    cheat: None,
                    ..input
                }
            };
            run.tick(input, &mut Vec::new());
            let game = run.rules();
            for position in game
                .horde
                .list
                .iter()
                .map(|enemy| enemy.body.position)
                .chain([game.player.body.position])
            {
                assert!(
                    position.x.abs() < 16.0
                        && (position.z.abs() < 16.0
                            || (position.x.abs() < 1.8 && position.z.abs() < 26.0))
                        && (0.0..3.0).contains(&position.y),
                    "{seed}: {position}"
                );
            }
            assert!(
                [game.player.health, game.player.stamina]
                    .iter()
                    .all(|value| (0.0..=100.0).contains(value)),
                "{seed}"
            );
        }
        assert_eq!(
            verify::<DoomDungeon>(&run.replay().encode())
                .unwrap()
                .summary,
            run.summary()
        );
    }
}

#[test]
fn there_is_room_for_26_enemies_60_bullets_and_40_shots() {
    let mut fixture = Fixture::armed(Weapon::Shotgun);
    fixture.input.aim.y = 1.5;
    for index in 0..40 {
        let enemy = if index < 26 {
            *fixture.add_dummy(EnemyKind::Shooter, index as f32 - 13.0, -12.0)
        } else {
            fixture.enemy()
        };
        fixture.shoot_orb(enemy);
    }
    for _ in 0..8 {
        let game = &mut fixture.game;
        game.projectiles.bullets.fire(
            &game.inventory.arsenal,
            projectiles::ShotBonus::NONE,
            &game.player,
            &mut game.random,
        );
        fixture.run(1);
    }
    assert_eq!(
        (
            fixture.game.horde.list.len(),
            fixture.game.projectiles.bullets.list.len(),
            fixture.game.hazards.list.len()
        ),
        (26, 64, 40)
    );
}
