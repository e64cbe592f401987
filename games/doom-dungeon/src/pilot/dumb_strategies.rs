//! No way of playing without thought may pay for ever, and no spot may be safe.

use super::Marine;
use crate::rules::{DoomDungeon, Input, PieceKind, RoomPhase, Weapon, aim_along, modes};
use shared::sim::math::{Vec2, Vec3, vec2, vec3};
use shared::sim::{Outcome, Pilot, Rules, Setup, seconds};

type Strategy = fn(&DoomDungeon) -> Input;

fn walk_to(game: &DoomDungeon, point: Vec3) -> Input {
    let offset = (point - game.player.body.position).with_y(0.0);
    Input {
        aim: aim_along(offset),
        walk: Vec2::Y * offset.length().min(1.0),
        ..Input::default()
    }
}

fn hug(game: &DoomDungeon, x: f32, z: f32) -> Input {
    Input {
        crouch: true,
        ..walk_to(game, vec3(x, 0.0, z) * 16.0)
    }
}

fn walk_to_piece(game: &DoomDungeon, kind: PieceKind) -> Input {
    let mut pieces = game.dungeon.terrain.layout.pieces.iter();
    let center = pieces
        .find(|piece| piece.kind == kind)
        .map_or(Vec2::ZERO, |piece| piece.center());
    walk_to(game, vec3(center.x, 0.0, center.y))
}

fn hopping(input: Input) -> Input {
    Input {
        jump: true,
        jump_pressed: true,
        ..input
    }
}

fn circle(game: &DoomDungeon) -> Input {
    Input {
        aim: aim_along(-game.player.body.position),
        walk: vec2(
            1.0,
            (game.player.body.position.length() - 6.0).clamp(-0.5, 0.5),
        )
        .normalize(),
        sprint: true,
        ..Input::default()
    }
}

const STRATEGIES: &[(&str, Strategy)] = &[
    ("stand", |_| Input::default()),
    ("crouch", |_| Input {
        crouch: true,
        ..Input::default()
    }),
    ("hop", |_| hopping(Input::default())),
    ("north-west", |game| hug(game, -1.0, -0.8)),
    ("north-east", |game| hug(game, 0.8, -1.0)),
    ("south-west", |game| hug(game, -0.8, 1.0)),
    ("south-east", |game| hug(game, 1.0, 0.8)),
    ("entrance", |game| hug(game, 0.0, 2.0)),
    ("bridge", |game| Input {
        crouch: true,
        ..walk_to_piece(game, PieceKind::Bridge)
    }),
    ("platform", |game| {
        hopping(walk_to_piece(game, PieceKind::EnergyPlatform))
    }),
    ("circle", circle),
    ("spin and fire", |game| Input {
        aim: Vec2::X * (game.ticks % 90) as f32 * 0.07,
        fire: true,
        use_item: true,
        ..Input::default()
    }),
    ("swap and fire", |game| Input {
        fire: true,
        draw: Some(if game.ticks % 20 == 0 {
            Weapon::Pistol
        } else {
            Weapon::Sniper
        }),
        ..Input::default()
    }),
];

/// The start of the first, seventh and last waves and of each boss, as the pilot reaches them,
/// and the end of its run.
fn places(mode: &str, seed: u64) -> (Vec<DoomDungeon>, DoomDungeon) {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>(mode, seed)).unwrap();
    let mut pilot = Marine::default();
    let mut places = Vec::new();
    while game.outcome() == Outcome::Unfinished {
        game.tick(pilot.steer(&game), &mut Vec::new());
        let dungeon = &game.dungeon;
        let is_of_interest = dungeon.room.is_boss() || [1, 7, 24].contains(&dungeon.wave);
        if is_of_interest && dungeon.phase == RoomPhase::Fighting && dungeon.phase_ticks == 0 {
            places.push(game.clone());
        }
    }
    (places, game)
}

/// Hopping or circling outlasts the first wave's grunts, but that earns nothing.
#[test]
fn each_dies_or_stops_earning_within_two_minutes() {
    for mode in ["classic", "shuffle"] {
        let (places, _) = places(mode, 1);
        assert_eq!(places.len(), 6);
        for (place, (name, strategy)) in places
            .iter()
            .flat_map(|place| STRATEGIES.iter().map(move |it| (place, it)))
        {
            let mut game = place.clone();
            let mut play = |ticks| {
                for _ in 0..ticks {
                    if game.outcome() == Outcome::Unfinished {
                        game.tick(strategy(&game), &mut Vec::new());
                    }
                }
                (game.score(), game.inventory.coins, game.outcome())
            };
            let (score, coins, outcome) = play(seconds(120.0));
            let later = play(seconds(180.0));
            let case = format!("{name} in {mode}, {:?}", place.dungeon.room);
            assert_eq!((score, coins), (later.0, later.1), "{case}");
            assert!(score - place.score() < 5000, "{case}");
            let only_moves = ["hop", "platform", "circle"].contains(name);
            let has_cleared = game.dungeon.phase == RoomPhase::Cleared;
            assert!(
                outcome == Outcome::Lost || only_moves || has_cleared,
                "{case}"
            );
        }
    }
}

/// The pilot takes the cards and the doors, so a strategy is not let off by an open exit.
#[test]
fn in_a_descent_each_dies_with_any_kit_or_build_and_earns_little() {
    let kits = [0, 1, 2].map(|kit| {
        let mut setup = Setup::new::<DoomDungeon>("descent", kit as u64);
        setup.set_option(&modes::KIT, kit);
        DoomDungeon::start(&setup).unwrap()
    });
    // These four seeds each favour another family.
    let runs = [1, 2, 3, 4].map(|seed| places("descent", seed));
    let wins = runs.iter().filter(|(_, end)| end.outcome() == Outcome::Won);
    let least_win = wins.map(|(_, end)| end.score()).min().unwrap();
    let builds = runs.into_iter().flat_map(|(places, _)| places);
    // It sets off every relic of movement without a thought.
    let frenzy: (&str, Strategy) = ("frenzy", |game| Input {
        fire: true,
        crouch: game.ticks % 90 == 0,
        ..hopping(circle(game))
    });
    for place in kits.into_iter().chain(builds) {
        for (name, strategy) in STRATEGIES.iter().chain([&frenzy]) {
            let mut game = place.clone();
            let mut pilot = Marine::default();
            while game.outcome() == Outcome::Unfinished && game.ticks < place.ticks + seconds(600.0)
            {
                let is_fighting = game.dungeon.phase == RoomPhase::Fighting;
                let input = if is_fighting {
                    strategy(&game)
                } else {
                    pilot.steer(&game)
                };
                game.tick(input, &mut Vec::new());
            }
            let case = format!(
                "{name} from {:?} of seed {} to {:?}",
                place.dungeon.room, place.seed, game.dungeon.room
            );
            assert_eq!(game.outcome(), Outcome::Lost, "{case}");
            assert!(game.score() - place.score() < least_win / 4, "{case}");
        }
    }
}
