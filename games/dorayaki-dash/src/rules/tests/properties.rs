use super::*;
use shared::sim::{Input as _, Run, verify};

pub fn any_input(random: &mut Random) -> Input {
    let mut channels = [0; 7].map(|_| random.below(3) as i16 - 1);
    channels[0] += i16::from(random.chance(0.5));
    Input::unpack(channels)
}

#[test]
fn with_any_input_and_any_items_nothing_is_inside_a_wall_or_out_of_bounds() {
    for seed in 0..24 {
        let mut rig = world(seed);
        let mut random = Random::new(seed);
        (0..seed % 12).for_each(|_| _ = rig.clear_loop());
        rig.scoreboard.lives = 999;
        for _ in 0..400 {
            if rig.flow.state == PlayState::Playing && random.chance(0.1) {
                rig.give(Item::ALL[random.below(5) as usize]);
            }
            let input = any_input(&mut random);
            for _ in 0..random.below(20) {
                let Rig { game, events } = rig.play(input, 1);
                events.clear();
                let hero = &game.hero;
                let grid = &game.world.blocks.grid;
                if game.flow.state == PlayState::Playing {
                    assert!(
                        grid.fits(hero.body.position, hero.hitbox()),
                        "seed {seed}: {:?}",
                        hero.body
                    );
                    assert!(
                        (game.bounds().min.x..game.bounds().max.x).contains(&hero.body.position.x)
                            && hero.body.position.y < game.bounds().max.y
                    );
                }
                assert!(game.world.enemies.alive.len() <= 160 && game.world.waves.len() <= 2);
                assert!(
                    game.world
                        .enemies
                        .alive
                        .iter()
                        .all(|enemy| enemy.body.position.is_finite()
                            && grid.fits(enemy.body.position, enemy.spec.hitbox))
                );
            }
        }
    }
}

#[test]
fn a_replay_of_random_play_ends_as_the_run_did() {
    for seed in 0..6 {
        let mut run =
            Run::<DorayakiDash>::start(Setup::new::<DorayakiDash>("adventure", seed)).unwrap();
        let mut random = Random::new(seed);
        for _ in 0..300 {
            let input = any_input(&mut random);
            (0..12).for_each(|_| run.tick(input, &mut Vec::new()));
        }
        assert_eq!(
            verify::<DorayakiDash>(&run.replay().encode())
                .unwrap()
                .summary,
            run.summary()
        );
    }
}

#[test]
fn a_replays_level_that_is_cut_or_altered_is_refused_or_plays() {
    let good = dorayaki_tiled::read_map(
        include_bytes!("../../../../../assets/dorayaki-dash/world-1-1.tmj"),
        &|_| Err(String::new()),
    )
    .unwrap();
    let start = |content: &[u8]| {
        let mut setup = Setup::new::<DorayakiDash>("adventure", 1);
        setup.content = content.into();
        DorayakiDash::start(&setup)
    };
    assert!(start(&good).unwrap().assisted() && !world(1).assisted());
    assert!((1..good.len()).all(|length| start(&good[..length]).is_err()));
    let mut random = Random::new(1);
    let played = (0..600).filter_map(|_| {
        let mut content = good.clone();
        content[random.below(400) as usize] = random.below(40) as u8;
        let mut rig = Rig {
            game: start(&content).ok()?,
            events: Vec::new(),
        };
        (0..30).for_each(|_| _ = rig.play(any_input(&mut random), 10));
        Some(())
    });
    assert!((1..600).contains(&played.count()));
}
