use super::*;
use PieceKind::*;

fn overlap(a: &Piece, b: &Piece) -> bool {
    (a.min.cmplt(b.min + b.size) & b.min.cmplt(a.min + a.size)).all()
}

/// A plain flood fill, which shares no code with the game's own check.
fn unreached(layout: &Layout) -> usize {
    let pillars = dimensions::PILLARS.map(|min| Piece {
        kind: LowWall,
        min: min.into(),
        size: ivec2(2, 2),
    });
    let mut closed = [[false; 32]; 32];
    for piece in layout
        .pieces
        .iter()
        .filter(|piece| !piece.kind.is_low())
        .chain(&pillars)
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
            .map(|wave| Layout::of_wave(&NEWEST, wave, seed))
            .chain(Act::ALL.map(|act| Layout::of_boss(&NEWEST, act, seed)))
        {
            let pieces = &layout.pieces;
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
    let walls = |positions: &[(i32, i32, bool)]| Layout {
        pieces: positions
            .iter()
            .map(|&(x, z, is_turned)| Piece::new(LowWall, ivec2(x, z), is_turned))
            .collect(),
    };
    let pen = walls(&[(0, 0, false), (4, 0, true), (1, 4, false), (0, 1, true)]);
    assert_eq!(unreached(&pen), 9);
    for bad in [
        pen,
        walls(&[(0, 0, false), (1, -1, true)]),
        walls(&[(6, 7, false)]),
    ] {
        assert_eq!(
            Layout::first_valid(8, |wave| if wave == 8 {
                bad.clone()
            } else {
                Layout::of_wave(&NEWEST, wave, 0)
            }),
            Layout::of_wave(&NEWEST, 7, 0)
        );
    }
}

#[test]
fn kinds_unlock_as_the_waves_go_on() {
    let first = |kind| {
        (1..=24).find(|&wave| {
            Layout::of_wave(&NEWEST, wave, 0)
                .pieces
                .iter()
                .any(|piece| piece.kind == kind)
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
        (
            game.dungeon.terrain.layout.clone(),
            game.horde.list[0].body.position,
        )
    };
    let daily =
        |day| DoomDungeon::start(&Setup::daily::<DoomDungeon>(shared::sim::Day(day))).unwrap();
    let a = wave_7(start("classic", 1));
    let b = wave_7(start("classic", 2));
    assert!(a.0 == b.0 && a.1 != b.1);
    assert_ne!(wave_7(start("shuffle", 1)).0, wave_7(start("shuffle", 2)).0);
    assert_ne!(wave_7(daily(1)).0, wave_7(daily(2)).0);
}

/// Walks at a piece whose near side is at 9. Returns where the player is a second after meeting it.
fn approach(kind: PieceKind, jump_held: Option<bool>, ticks: u32) -> Fixture {
    let depth = Piece::new(kind, ivec2(0, 0), false).size.y;
    let mut fixture = Fixture::with(kind, -1, 9 - depth);
    fixture.input.walk = Vec2::Y;
    fixture.run(60);
    fixture.input.jump = jump_held == Some(true);
    fixture.press(|input| input.jump_pressed = jump_held.is_some());
    fixture.run(ticks);
    fixture.input = Input::default();
    fixture.run(60);
    fixture
}

#[test]
fn a_hop_reaches_0_6_and_only_a_high_jump_1_2() {
    for (kind, heights) in [
        (LowPlatform, [0.0, 0.6, 0.6]),
        (JumpPlatform, [0.0, 0.6, 0.6]),
        (EnergyPlatform, [0.0, 0.0, 1.2]),
    ] {
        assert_eq!(
            [None, Some(false), Some(true)].map(|jump| approach(kind, jump, 20).position().y),
            heights,
            "{kind:?}"
        );
    }
}

#[test]
fn a_low_wall_is_vaulted_but_never_stood_on() {
    assert!(
        approach(LowWall, Some(false), 60).position().z > 9.0
            && approach(LowWall, Some(true), 60).position().z < 7.0
    );
    let mut fixture = Fixture::with(LowWall, -2, 8);
    assert_eq!(
        fixture
            .game
            .dungeon
            .terrain
            .colliders()
            .last()
            .unwrap()
            .max
            .y,
        1.35
    );
    fixture.game.player.body = Body::new(vec3(0.0, 1.5, 8.5));
    fixture.run(40);
    assert!(fixture.position().y == 0.0 && (fixture.position().z - 8.5).abs() > 0.69);
}

/// Whether a shooter that cannot move ever hurts the player, from across the piece.
fn is_shot(fixture: &mut Fixture, z: f32) -> bool {
    fixture
        .add(EnemyKind::Shooter, fixture.position().x, z)
        .speed = 0.0;
    fixture.run(400);
    !fixture.damage_taken().is_empty()
}

#[test]
fn a_low_wall_hides_a_crouching_player_but_not_a_standing_one() {
    for crouch in [false, true] {
        let mut fixture = Fixture::with(LowWall, -2, 10);
        fixture.input.crouch = crouch;
        assert_eq!(is_shot(&mut fixture, -3.0), !crouch);
        assert_eq!(fixture.enemy().sees_player, !crouch);
    }
}

#[test]
fn a_bridge_is_passed_crouching_and_blocks_orbs_and_sight() {
    let mut fixture = approach(Bridge, None, 30);
    fixture.game.player.body.position.x = 1.5;
    assert!(
        fixture.position().z > 9.39
            && fixture
                .game
                .dungeon
                .terrain
                .ceiling(vec3(1.5, 0.0, 8.0), 0.4)
                == 1.3
    );
    fixture.input.crouch = true;
    fixture.input.walk = Vec2::Y;
    fixture.until(|game| game.player.body.position.z < 8.1);
    fixture.input = Input {
        jump: true,
        jump_pressed: true,
        ..Input::default()
    };
    fixture.run(30);
    assert!(fixture.game.player.is_crouching && fixture.position().y <= 0.2);
    fixture.input = Input::default();
    assert!(!is_shot(&mut fixture, -2.0) && !fixture.enemy().sees_player);
    fixture.shoot_orb(fixture.enemy());
    fixture.until(|game| game.hazards.list.is_empty());
    assert!(matches!(fixture.events.last(), Some(Event::Burst { at, .. }) if at.z < 7.2));
    fixture.input.walk = Vec2::Y;
    fixture.until(|game| !game.player.is_crouching);
    assert!(fixture.position().z < 6.65);
}

#[test]
fn on_the_energy_platform_shooters_hit_and_blows_do_not_until_it_overloads() {
    let on_top = || {
        let mut fixture = Fixture::with(EnergyPlatform, -2, -2);
        fixture.game.player.body = Body::new(vec3(0.0, 1.2, 1.5));
        fixture
    };
    assert!(is_shot(&mut on_top(), 15.0));
    let mut fixture = on_top();
    fixture.add(EnemyKind::Grunt, 0.0, 5.0);
    fixture.run(479);
    assert!(
        fixture.damage_taken().is_empty()
            && fixture
                .game
                .player
                .distance_to(fixture.enemy().body.position)
                < 2.0
            && fixture.count(|event| *event == Event::Overloading) == 1
    );
    fixture.run(1);
    assert_eq!(fixture.damage_taken(), [15.0]);
}

#[test]
fn from_every_spot_of_a_map_any_one_enemy_can_hurt_the_player() {
    let mut random = Random::new(3);
    for &kind in NEWEST.rosters.enemies {
        let layout = if Act::ALL.map(Act::boss).contains(&kind) {
            Layout::of_boss(&NEWEST, Act::Alleys, random.seed())
        } else {
            Layout::of_wave(&NEWEST, 24, random.seed())
        };
        let mut map = Fixture::new();
        map.build(&layout.pieces);
        let corners = [
            vec2(15.6, 13.6),
            vec2(-13.6, -15.6),
            vec2(0.0, -15.6),
            vec2(9.4, 9.4),
        ];
        let on_pieces = layout.pieces.iter().flat_map(|piece| {
            [-0.45, 0.0, 0.3].map(|out| piece.center() + piece.size.as_vec2() * out)
        });
        for spot in on_pieces.chain(corners) {
            let mut fixture = Fixture {
                earned: BTreeSet::new(),
                game: map.game.clone(),
                input: Input {
                    crouch: true,
                    ..Input::default()
                },
                events: Vec::new(),
            };
            fixture.game.player.body = Body::new(
                from_xz(spot).with_y(
                    fixture
                        .game
                        .dungeon
                        .terrain
                        .floor(from_xz(spot).with_y(2.0), 0.4),
                ),
            );
            let from =
                spawning::find_spawn_point(&mut fixture.game.arena(&mut Vec::new())).unwrap();
            fixture.add(kind, from.x, from.z);
            fixture.run(2400);
            assert!(
                !fixture.damage_taken().is_empty(),
                "{kind:?} is at {} and the player is at {}",
                fixture.enemy().body.position,
                fixture.position()
            );
        }
    }
}

#[test]
fn a_rising_piece_lifts_the_player_or_moves_them_aside_and_never_traps_them() {
    for &kind in NEWEST.rosters.pieces {
        let piece = Piece::new(kind, ivec2(-2, -2), false);
        for (x, z, crouch) in
            (0..9).flat_map(|x| (0..5).flat_map(move |z| [(x, z, false), (x, z, true)]))
        {
            let mut fixture = Fixture::new();
            fixture.game.player.body = Body::new(from_xz(
                piece.min.as_vec2() + piece.size.as_vec2() * vec2(x as f32 / 8.0, z as f32 / 4.0),
            ));
            fixture.input.crouch = crouch;
            assert!(fixture.game.dungeon.terrain.depth > 3.0);
            fixture.build(&[piece]);
            let chest = fixture.game.player.chest();
            let is_inside = fixture
                .game
                .dungeon
                .terrain
                .colliders()
                .iter()
                .any(|collider| {
                    chest.cmpgt(collider.min - 0.3).all()
                        && chest.cmplt(collider.max + vec3(0.3, 0.0, 0.3)).all()
                });
            assert!(!is_inside, "{kind:?} at {}", fixture.position());
        }
    }
}
