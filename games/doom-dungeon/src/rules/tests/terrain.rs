use super::*;
use Feature::*;

fn overlap(a: &Piece, b: &Piece) -> bool {
    (a.min.cmplt(b.min + b.size) & b.min.cmplt(a.min + a.size)).all()
}

/// A plain flood fill, which shares no code with the game's own check.
fn unreached(layout: &Layout) -> usize {
    let fixtures = layout::FIXTURES.map(|min| Piece {
        feature: LowWall,
        min: min.into(),
        size: ivec2(2, 2),
    });
    let mut closed = [[false; 32]; 32];
    for piece in layout
        .0
        .iter()
        .filter(|piece| !piece.feature.is_low())
        .chain(&fixtures)
    {
        for (x, z) in (0..piece.size.x).flat_map(|x| (0..piece.size.y).map(move |z| (x, z))) {
            closed[(piece.min.x + x + 16) as usize][(piece.min.y + z + 16) as usize] = true;
        }
    }
    let mut stack = vec![(16_usize, 31_usize)];
    while let Some((x, z)) = stack.pop() {
        if x < 32 && z < 32 && !std::mem::replace(&mut closed[x][z], true) {
            stack.extend([
                (x + 1, z),
                (x.wrapping_sub(1), z),
                (x, z + 1),
                (x, z.wrapping_sub(1)),
            ]);
        }
    }
    closed
        .as_flattened()
        .iter()
        .filter(|&&closed| !closed)
        .count()
}

#[test]
fn over_10_000_seeds_no_wave_has_an_overlap_or_unreachable_floor() {
    let mut random = Random::new(0);
    for (turn, seed) in (0..10_000).map(|turn| (turn, random.seed())) {
        // Each seed takes every fourth wave, and all the bosses.
        for layout in (1 + turn % 4..=24)
            .step_by(4)
            .map(|wave| Layout::of_wave(wave, seed))
            .chain((0..3).map(|act| Layout::of_boss(act, seed)))
        {
            let pieces = &layout.0;
            assert!(
                pieces.len() >= 3
                    && (0..pieces.len()).all(|a| (0..a).all(|b| !overlap(&pieces[a], &pieces[b]))),
                "{seed}"
            );
            assert_eq!(unreached(&layout), 0, "{seed}");
        }
    }
}

#[test]
fn a_bad_map_falls_back_to_the_previous_waves() {
    let walls = |places: &[(i32, i32, bool)]| {
        Layout(
            places
                .iter()
                .map(|&(x, z, is_turned)| Piece::new(LowWall, ivec2(x, z), is_turned))
                .collect(),
        )
    };
    let pen = walls(&[(0, 0, false), (4, 0, true), (1, 4, false), (0, 1, true)]);
    assert_eq!(unreached(&pen), 9);
    for bad in [
        pen,
        walls(&[(0, 0, false), (1, -1, true)]),
        walls(&[(6, 7, false)]),
    ] {
        assert_eq!(
            Layout::first_sound(8, |wave| if wave == 8 {
                bad.clone()
            } else {
                Layout::of_wave(wave, 0)
            }),
            Layout::of_wave(7, 0)
        );
    }
}

#[test]
fn kinds_unlock_as_the_waves_go_on() {
    let first = |feature| {
        (1..=24).find(|&wave| {
            Layout::of_wave(wave, 0)
                .0
                .iter()
                .any(|piece| piece.feature == feature)
        })
    };
    assert_eq!(
        [LowPlatform, JumpPlatform, LowWall, Bridge, EnergyPlatform].map(first),
        [1, 2, 3, 5, 7].map(Some)
    );
}

#[test]
fn wave_7_is_the_same_place_in_classic_but_not_in_shuffle_or_the_daily_run() {
    let wave_7 = |mut game: DoomDungeon| {
        game.tick(
            Input {
                cheat: Some(Cheat::Wave(7)),
                ..Input::default()
            },
            &mut Vec::new(),
        );
        (0..400).for_each(|_| game.tick(Input::default(), &mut Vec::new()));
        (game.terrain.layout.clone(), game.enemies[0].body.at)
    };
    let daily =
        |day| DoomDungeon::start(&Setup::daily::<DoomDungeon>(shared::sim::Day(day))).unwrap();
    let (a, b) = (wave_7(start("classic", 1)), wave_7(start("classic", 2)));
    assert!(a.0 == b.0 && a.1 != b.1);
    assert_ne!(wave_7(start("shuffle", 1)).0, wave_7(start("shuffle", 2)).0);
    assert_ne!(wave_7(daily(1)).0, wave_7(daily(2)).0);
}

/// Walks at a piece whose near side is at 9. Returns where he is a second after meeting it.
fn approach(feature: Feature, jump_held: Option<bool>, ticks: u32) -> Rig {
    let depth = Piece::new(feature, ivec2(0, 0), false).size.y;
    let mut rig = Rig::with(feature, -1, 9 - depth);
    rig.input.walk = Vec2::Y;
    rig.run(60);
    rig.input.jump = jump_held == Some(true);
    rig.press(|input| input.jump_pressed = jump_held.is_some());
    rig.run(ticks);
    rig.input = Input::default();
    rig.run(60);
    rig
}

#[test]
fn a_hop_reaches_0_6_and_only_a_high_jump_1_2() {
    for (feature, heights) in [
        (LowPlatform, [0.0, 0.6, 0.6]),
        (JumpPlatform, [0.0, 0.6, 0.6]),
        (EnergyPlatform, [0.0, 0.0, 1.2]),
    ] {
        assert_eq!(
            [None, Some(false), Some(true)].map(|jump| approach(feature, jump, 20).at().y),
            heights,
            "{feature:?}"
        );
    }
}

#[test]
fn a_low_wall_is_vaulted_but_never_stood_on() {
    assert!(
        approach(LowWall, Some(false), 60).at().z > 9.0
            && approach(LowWall, Some(true), 60).at().z < 7.0
    );
    let mut rig = Rig::with(LowWall, -2, 8);
    assert_eq!(rig.game.terrain.blocks.last().unwrap().max.y, 1.35);
    rig.game.player.body = Body::new(vec3(0.0, 1.5, 8.5));
    rig.run(40);
    assert!(rig.at().y == 0.0 && (rig.at().z - 8.5).abs() > 0.69);
}

/// Whether a shooter that cannot move ever hurts him, from across the piece.
fn is_shot(rig: &mut Rig, z: f32) -> bool {
    rig.add(Kind::Shooter, rig.at().x, z).speed = 0.0;
    rig.run(400);
    !rig.wounds().is_empty()
}

#[test]
fn a_low_wall_hides_a_crouching_player_but_not_a_standing_one() {
    for crouch in [false, true] {
        let mut rig = Rig::with(LowWall, -2, 10);
        rig.input.crouch = crouch;
        assert_eq!(is_shot(&mut rig, -3.0), !crouch);
        assert_eq!(rig.enemy().sees_player, !crouch);
    }
}

#[test]
fn a_bridge_is_passed_crouching_and_blocks_orbs_and_sight() {
    let mut rig = approach(Bridge, None, 30);
    rig.game.player.body.at.x = 1.5;
    assert!(rig.at().z > 9.39 && rig.game.terrain.ceiling(vec3(1.5, 0.0, 8.0), 0.4) == 1.3);
    (rig.input.crouch, rig.input.walk) = (true, Vec2::Y);
    rig.until(|game| game.player.body.at.z < 8.1);
    rig.input = Input {
        jump: true,
        jump_pressed: true,
        ..Input::default()
    };
    rig.run(30);
    assert!(rig.game.player.is_crouching && rig.at().y <= 0.2);
    rig.input = Input::default();
    assert!(!is_shot(&mut rig, -2.0) && !rig.enemy().sees_player);
    rig.game.shoot(&rig.enemy(), Danger::Orb, Vec2::Y);
    rig.until(|game| game.hazards.is_empty());
    assert!(matches!(rig.events.last(), Some(Event::Burst { at, .. }) if at.z < 7.2));
    rig.input.walk = Vec2::Y;
    rig.until(|game| !game.player.is_crouching);
    assert!(rig.at().z < 6.65);
}

#[test]
fn on_the_energy_platform_shooters_hit_and_blows_do_not_until_it_overloads() {
    let on_top = || {
        let mut rig = Rig::with(EnergyPlatform, -2, -2);
        rig.game.player.body = Body::new(vec3(0.0, 1.2, 1.5));
        rig
    };
    assert!(is_shot(&mut on_top(), 15.0));
    let mut rig = on_top();
    rig.add(Kind::Grunt, 0.0, 5.0);
    rig.run(479);
    assert!(
        rig.wounds().is_empty()
            && rig.game.distance_to(rig.enemy().body.at) < 2.0
            && rig.count(|event| *event == Event::Overloading) == 1
    );
    rig.run(1);
    assert_eq!(rig.wounds(), [15.0]);
}

#[test]
fn from_every_spot_of_a_map_any_one_enemy_can_hurt_him() {
    let mut random = Random::new(3);
    for kind in Kind::COMMON.into_iter().chain(Kind::BOSSES) {
        let layout = if kind.is_boss() {
            Layout::of_boss(0, random.seed())
        } else {
            Layout::of_wave(24, random.seed())
        };
        let mut map = Rig::new();
        map.build(&layout.0);
        let corners = [
            vec2(15.6, 13.6),
            vec2(-13.6, -15.6),
            vec2(0.0, -15.6),
            vec2(9.4, 9.4),
        ];
        let on_pieces = layout.0.iter().flat_map(|piece| {
            [-0.45, 0.0, 0.3].map(|out| piece.center() + piece.size.as_vec2() * out)
        });
        for spot in on_pieces.chain(corners) {
            let mut rig = Rig {
                game: map.game.clone(),
                input: Input {
                    crouch: true,
                    ..Input::default()
                },
                events: Vec::new(),
            };
            rig.game.player.body =
                Body::new(flat(spot).with_y(rig.game.terrain.floor(flat(spot).with_y(2.0), 0.4)));
            let from = rig.game.spawn_spot().unwrap();
            rig.add(kind, from.x, from.z);
            rig.run(2400);
            assert!(
                !rig.wounds().is_empty(),
                "{kind:?} is at {} and he is at {}",
                rig.enemy().body.at,
                rig.at()
            );
        }
    }
}

#[test]
fn a_rising_piece_lifts_him_or_moves_him_aside_and_never_traps_him() {
    for feature in Feature::ALL {
        let piece = Piece::new(feature, ivec2(-2, -2), false);
        for (x, z, crouch) in
            (0..9).flat_map(|x| (0..5).flat_map(move |z| [(x, z, false), (x, z, true)]))
        {
            let mut rig = Rig::new();
            rig.game.player.body = Body::new(flat(
                piece.min.as_vec2() + piece.size.as_vec2() * vec2(x as f32 / 8.0, z as f32 / 4.0),
            ));
            rig.input.crouch = crouch;
            assert!(rig.game.terrain.depth > 3.0);
            rig.build(&[piece]);
            let is_inside = |block: &super::super::terrain::Block| {
                rig.game.chest().cmpgt(block.min - 0.3).all()
                    && rig
                        .game
                        .chest()
                        .cmplt(block.max + vec3(0.3, 0.0, 0.3))
                        .all()
            };
            assert!(
                !rig.game.terrain.blocks.iter().any(is_inside),
                "{feature:?} at {}",
                rig.at()
            );
        }
    }
}
