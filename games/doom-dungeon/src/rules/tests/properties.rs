use super::*;
use shared::sim::{Input as _, Run, verify};

fn random_input(random: &mut Random, cheats: bool) -> Input {
    let mut channels = [(); 7].map(|()| random.below(1 << 16) as i16);
    (channels[3], channels[5]) = (channels[3] / 16, channels[5] % 6);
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
    for _ in 0..5000 {
        let input = Input::unpack([(); 7].map(|()| random.below(1 << 16) as i16));
        assert!(input.walk.length() <= 1.001 && input.aim.y.abs() <= 1.5);
        assert_eq!(Input::unpack(input.pack()).aim.x, input.aim.x);
    }
    let cheats: Vec<_> = (0..=40).map(Cheat::unpack).collect();
    assert_eq!(
        (cheats[0], cheats[9], cheats[39], cheats[40]),
        (
            None,
            Some(Cheat::Wave(7)),
            Some(Cheat::Bring(Kind::Matriarch)),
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
        let (mut random, mut input) = (Random::new(seed), Input::default());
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
            for at in game
                .enemies
                .iter()
                .map(|enemy| enemy.body.at)
                .chain([game.player.body.at])
            {
                assert!(
                    at.x.abs() < 16.0
                        && (at.z.abs() < 16.0 || (at.x.abs() < 1.8 && at.z.abs() < 26.0))
                        && (0.0..3.0).contains(&at.y),
                    "{seed}: {at}"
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
    let mut rig = Rig::armed(Weapon::Shotgun);
    rig.input.aim.y = 1.5;
    for index in 0..40 {
        let enemy = if index < 26 {
            *rig.add_dummy(Kind::Shooter, index as f32 - 13.0, -12.0)
        } else {
            rig.enemy()
        };
        rig.game.shoot(&enemy, Danger::Orb, Vec2::Y);
    }
    for _ in 0..8 {
        rig.game.arsenal.refill(Weapon::Shotgun);
        rig.game.arsenal.cooling = 0.0;
        rig.press(|input| input.fire = true);
    }
    assert_eq!(
        (
            rig.game.enemies.len(),
            rig.game.bullets.len(),
            rig.game.hazards.len()
        ),
        (26, 64, 40)
    );
}
